//! A duet: each partner plays a part in turn, with the table covered between them.

mod start;
mod view;

use rand::{RngExt, SeedableRng};
pub use start::{DuetStart, Invitation};

use super::play::Play;
use crate::coach::{Dealer, Steering};
use crate::drill::{Deal, Dice, Level, Round};
use crate::session::DuetRound;
use crate::settings::Profile;
use crate::tricks::Trick;
use crate::tricks::duet::Duet;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::exit::Exit;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, safe};

const LAYER: usize = 0;
const READER: usize = 1;

/// What the two have agreed to play.
#[derive(Clone)]
struct DuetSpec {
    trick: &'static Trick,
    duet: &'static Duet,
    /// The layer, then the reader.
    pair: [Profile; 2],
    level: Level,
    rounds: u32,
    seed: Option<u64>,
}

enum DuetStage {
    /// The table is covered until this part's player is ready for this deal.
    Covered(usize, Deal),
    /// With this part's working in sight.
    Verdict(usize),
    Summary,
}

struct DuetPlay {
    terms: DuetSpec,
    /// Who has the keyboard before and after.
    host: Profile,
    id: String,
    dealer: Dealer,
    spectator: Dice,
    stage: DuetStage,
    done: Vec<DuetRound>,
    /// While the reader's part is still to come.
    half_done: Option<DuetRound>,
    awaits_a_part: bool,
}

impl DuetPlay {
    fn new(terms: DuetSpec, context: &mut Context) -> Self {
        let seed = terms.seed.unwrap_or_else(|| context.dice.random());
        let mut dealer = Dealer::new(
            terms.duet.drills[LAYER],
            terms.level,
            &context.settings,
            seed,
            Steering::None,
        );
        Self {
            stage: DuetStage::Covered(LAYER, dealer.deal(&[])),
            host: context.settings.profile.clone(),
            id: format!("{:032x}", context.dice.random::<u128>()),
            spectator: Dice::seed_from_u64(!seed),
            done: Vec::new(),
            half_done: None,
            awaits_a_part: false,
            terms,
            dealer,
        }
    }

    fn go_on(&mut self, _: Key, context: &mut Context) {
        // A second Enter from one partner must not uncover the other's cards.
        if context.enter_bounced() {
            return;
        }
        match &self.stage {
            DuetStage::Covered(part, deal) => {
                let DuetSpec { duet, level, seed, .. } = &self.terms;
                let place = self.place();
                let play = Play::one_round(
                    duet.drills[*part],
                    *level,
                    deal.clone(),
                    context.settings.conventions.clone(),
                    seed.is_some(),
                    place,
                    context,
                );
                context.open(play);
                self.awaits_a_part = true;
            }
            DuetStage::Verdict(_) if self.done.len() < self.terms.rounds as usize => {
                self.stage = DuetStage::Covered(LAYER, self.dealer.deal(&[]))
            }
            DuetStage::Verdict(_) => self.stage = DuetStage::Summary,
            DuetStage::Summary => {
                *self = Self {
                    host: self.host.clone(),
                    ..Self::new(DuetSpec { seed: None, ..self.terms.clone() }, context)
                };
            }
        }
    }

    fn leave(&mut self, _: Key, context: &mut Context) {
        if self.done.is_empty() || matches!(self.stage, DuetStage::Summary) {
            context.switch_to(&self.host);
            context.close();
        } else {
            self.stage = DuetStage::Summary;
        }
    }

    fn place(&self) -> String {
        let number = self.done.len() + usize::from(matches!(self.stage, DuetStage::Covered(..)));
        format!("duet {number}/{}", self.terms.rounds)
    }

    /// Saves a part at once, in a session of its own player's.
    fn keep(&self, part: usize, round: Round, context: &mut Context) -> Round {
        let session = format!("{}-{}", self.id, part + 1);
        let round = Round { id: format!("{session}-{:04}", self.done.len() + 1), session, ..round };
        context.save(vec![round.clone()]);
        round
    }

    fn judge(&mut self, performance: DuetRound) {
        self.stage = DuetStage::Verdict(if performance.laid.correct { READER } else { LAYER });
        self.done.push(performance);
    }
}

impl Screen for DuetPlay {
    fn title(&self) -> String {
        format!("{} › Duet", self.terms.trick.title)
    }

    fn status(&self, view: &View) -> ratatui::text::Line<'static> {
        let place =
            if matches!(self.stage, DuetStage::Summary) { "summary".into() } else { self.place() };
        safe(format!("level {} · {place}", self.terms.level), view.theme.dim)
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let swap = bind(&[Key::Char('s')], ("s", "swap halves"), |this: &mut Self, _, _| {
            this.terms.pair.reverse()
        });
        let stop = bind(&[Key::Esc], ("esc", "stop"), Self::leave);
        match self.stage {
            DuetStage::Covered(LAYER, _) => vec![Binding::enter("ready", Self::go_on), swap, stop],
            DuetStage::Covered(..) => vec![Binding::enter("ready", Self::go_on), stop],
            DuetStage::Verdict(part) => {
                let other = bind(
                    &[Key::Left, Key::Right, Key::Tab],
                    ("←→", "the other's working"),
                    |this: &mut Self, _, _| {
                        if let DuetStage::Verdict(part) = &mut this.stage {
                            *part = 1 - *part;
                        }
                    },
                );
                let has_other =
                    part == READER || self.done.last().is_some_and(|last| last.read.is_some());
                [Binding::enter("go on", Self::go_on)]
                    .into_iter()
                    .chain(has_other.then_some(other))
                    .chain([stop])
                    .collect()
            }
            DuetStage::Summary => vec![
                Binding::enter("again", Self::go_on),
                swap,
                bind(&[Key::Esc], ("esc", "back"), Self::leave),
                Binding::quit(),
            ],
        }
    }

    fn returned(&mut self, exit: Exit, context: &mut Context) {
        // A warning about a history may come and go above the duet too.
        if !std::mem::take(&mut self.awaits_a_part) {
            return;
        }
        let Exit::Performed(round) = exit else { return self.leave(Key::Esc, context) };
        if let Some(performance) = self.half_done.take() {
            let read = Some(self.keep(READER, *round, context));
            return self.judge(DuetRound { read, ..performance });
        }
        let laid = self.keep(LAYER, *round, context);
        let passed = laid
            .answers
            .first()
            .and_then(|row| (self.terms.duet.pass)(&laid.question, row, &mut self.spectator));
        let performance = DuetRound {
            names: self.terms.pair.clone().map(|profile| profile.name),
            laid,
            read: None,
            secret: None,
        };
        match passed {
            Some(passed) => {
                self.half_done = Some(DuetRound { secret: passed.secret, ..performance });
                self.stage = DuetStage::Covered(READER, passed.deal);
            }
            None => self.judge(performance),
        }
    }

    fn tick(&mut self, context: &mut Context) {
        context.switch_to(match self.stage {
            DuetStage::Covered(part, _) => &self.terms.pair[part],
            DuetStage::Verdict(_) | DuetStage::Summary => &self.host,
        });
    }

    fn body(&self, view: &View) -> Column {
        match (&self.stage, self.done.last()) {
            (DuetStage::Covered(part, _), _) => self.cover(*part, view),
            (DuetStage::Verdict(part), Some(performance)) => self.verdict(performance, *part, view),
            _ => self.summary(view),
        }
    }
}
