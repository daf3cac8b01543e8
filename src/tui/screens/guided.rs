//! Guided rounds: each step of the method is asked in turn, with help that fades.

use std::time::Duration;

use ratatui::text::Line;

use super::play::Setup;
use super::summary::{Finished, Summary};
use super::tutor::Tutor;
use crate::coach::help_for;
use crate::drill::{Deal, Round};
use crate::session::{Help, NextDeal, SessionSpec, Walk};
use crate::settings::Length;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::exit::{Exit, Score, Wish};
use crate::tui::screen::{Binding, bind};
use crate::tui::view::View;
use crate::tui::widgets::Walker;

/// There is no deadline, so a longer silence is taken for absence and is not counted as practice.
const LONGEST_STEP: Duration = Duration::from_secs(60);
/// Someone who is sent here, or asks to be, gets so many rounds with steps however able they were.
const ALWAYS_STEPPED: usize = 2;
/// A case that does not come in so many deals is taken to be one that this level never deals.
const TRIES_FOR_A_CASE: usize = 200;

/// The screen that plays a drill step by step.
pub struct Guided {
    setup: Setup,
    spec: SessionSpec,
    next_deal: NextDeal,
    walker: Option<Walker>,
    rounds: Vec<Round>,
    has_seen_an_example: bool,
    spent: Duration,
    step_began: Duration,
}

impl Guided {
    pub fn dealt(setup: Setup, seed: Option<u64>, context: &mut Context) -> Self {
        let (spec, next_deal) = setup.dealt(seed, context);
        let mut screen = Self {
            setup,
            spec,
            next_deal,
            walker: None,
            rounds: Vec::new(),
            has_seen_an_example: false,
            spent: Duration::ZERO,
            step_began: context.now.steady,
        };
        screen.deal(context);
        screen
    }

    fn length(&self) -> usize {
        match self.spec.length {
            Length::Rounds(rounds) => rounds as usize,
            Length::Seconds(_) => 5,
        }
    }

    fn help(&self) -> Help {
        match help_for(self.setup.history.rounds.iter().chain(&self.rounds)) {
            // A seed must give everyone the same questions as its worksheet.
            _ if self.spec.seeded => Help::EveryStep,
            Help::Example if self.has_seen_an_example => Help::EveryStep,
            Help::None if self.rounds.len() < ALWAYS_STEPPED => Help::EveryStep,
            help => help,
        }
    }

    /// The example and a person's first few rounds each show a case that the drill has chosen.
    fn deal_to_teach(&self, help: &Help, context: &mut Context) -> Option<Deal> {
        let SessionSpec { drill, level, seeded, focus, .. } = self.spec;
        if seeded || focus {
            return None;
        }
        let rounds_before = self.setup.history.rounds.len() + self.rounds.len();
        let case = if *help == Help::Example { 0 } else { 1 + rounds_before };
        let conventions = self.setup.conventions_in_force(&context.settings);
        for _ in 0..TRIES_FOR_A_CASE {
            let deal = (drill.deal)(level, conventions, &mut context.dice);
            if (drill.is_first_case)(case, &deal.question)? {
                return Some(deal);
            }
        }
        None
    }

    /// The dealer has not seen a deal that was chosen to teach, and so could repeat it.
    fn ordinary_deal(&mut self) -> Option<Deal> {
        let SessionSpec { drill, level, seeded, .. } = self.spec;
        let deal = (self.next_deal)(&self.rounds)?;
        let last = self.walker.as_ref().and_then(|walker| walker.walk.round.as_ref());
        if !seeded && last.is_some_and(|last| drill.asks_the_same(&last.deal, &deal, level)) {
            return (self.next_deal)(&self.rounds);
        }
        Some(deal)
    }

    fn deal(&mut self, context: &mut Context) {
        if self.rounds.len() >= self.length() {
            return self.finish(Key::Enter, context);
        }
        let help = self.help();
        self.has_seen_an_example |= help == Help::Example;
        let deal = self.deal_to_teach(&help, context).or_else(|| self.ordinary_deal());
        let walk = deal.and_then(|deal| {
            Walk::new(self.spec.drill, self.spec.level, deal, help, &context.settings.aids)
        });
        self.walker = walk.map(Walker::from);
        if let Some(example) = self.walker.as_mut().filter(|walker| walker.is_example()) {
            example.introduction = say!("tutor-example-opening");
        }
        self.spent = Duration::ZERO;
        self.step_began = context.now.steady;
    }

    /// Whether this round is the first in which the person has brought off the whole trick.
    fn is_the_first_whole_trick(&self) -> bool {
        let drill = self.spec.drill;
        let is_whole = drill.trick().roles.iter().any(|role| role.id == drill.info.id);
        let rounds = self.setup.history.rounds.iter().chain(&self.rounds);
        is_whole && rounds.filter(|round| round.has_ended_well()).count() == 1
    }

    fn finish(&mut self, _: Key, context: &mut Context) {
        self.walker = None;
        if self.rounds.is_empty() {
            return context.close();
        }
        self.setup.history.add(self.rounds.clone());
        let finished = Finished {
            drill: self.spec.drill,
            level: self.spec.level,
            rounds: self.rounds.clone(),
            settings: self.setup.settings(&context.settings),
            coached: None,
            best_pass_ms: None,
            tests_left: 0,
            leads_on: self.setup.leads_on,
        };
        let summary = Summary::new(finished, false, context);
        context.open(summary);
    }
}

impl Tutor for Guided {
    fn heading(&self) -> String {
        self.spec.drill.full_title()
    }

    fn place(&self, view: &View) -> Line<'static> {
        let words = match &self.walker {
            None => String::new(),
            Some(walker) if walker.is_example() => walker.place(),
            Some(walker) => say!(
                "tutor-place-round",
                number = self.rounds.len() + usize::from(!walker.is_done()),
                count = self.length(),
                place = walker.place(),
            ),
        };
        Line::styled(words, view.theme.dim)
    }

    fn walker(&self) -> Option<&Walker> {
        self.walker.as_ref()
    }

    fn walker_mut(&mut self) -> Option<&mut Walker> {
        self.walker.as_mut()
    }

    fn closing(&self, walker: &Walker) -> String {
        if walker.is_example() {
            say!("tutor-example-over")
        } else if !walker.walk.has_ended_well() {
            say!("tutor-round-missed")
        } else if self.is_the_first_whole_trick() {
            say!("tutor-first-whole-trick")
        } else if walker.walk.first_wrong().is_some() {
            say!("tutor-round-ended-well")
        } else {
            say!("tutor-round-right")
        }
    }

    fn step_taken(&mut self, context: &mut Context) {
        let Some(walker) = &self.walker else { return };
        self.spent += context.now.steady.saturating_sub(self.step_began).min(LONGEST_STEP);
        self.step_began = context.now.steady;
        if walker.is_done() && !walker.is_example() {
            let number = self.rounds.len() + 1;
            let round = self.spec.guided_round(number, &walker.walk, self.spent, context.now);
            context.save(round.iter().cloned().collect());
            self.rounds.extend(round);
        }
    }

    fn go_on(&mut self, context: &mut Context) {
        self.deal(context);
    }

    fn other_keys(&self) -> Vec<Binding<Self>> {
        vec![bind(&[Key::Esc], ("esc", "stop here"), Self::finish)]
    }

    fn came_back(&mut self, exit: Exit, context: &mut Context) {
        let Exit::Reviewed { wish, .. } = exit else { return };
        match wish {
            Wish::Again | Wish::RetryMisses => {
                *self = Self::dealt(self.setup.clone(), None, context)
            }
            Wish::Onward | Wish::Back => context.close_with(Exit::Played(Score::of(&self.rounds))),
        }
    }
}
