//! Guided rounds: each step of the method is asked in turn, with help that fades.

use std::time::Duration;

use ratatui::text::{Line, Span};

use super::play::Setup;
use super::summary::{Finished, Summary};
use crate::coach::help_for;
use crate::drill::Round;
use crate::session::{Help, NextDeal, SessionSpec, Walk};
use crate::settings::Length;
use crate::tui::burst::Listening;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::exit::{Exit, Score, Wish};
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, Walker};

/// There is no deadline, so a longer silence is taken for absence and is not counted as practice.
const LONGEST_STEP: Duration = Duration::from_secs(60);
/// Someone who is sent here, or asks to be, gets so many rounds with steps however able they were.
const ALWAYS_STEPPED: usize = 2;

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

    fn deal(&mut self, context: &mut Context) {
        if self.rounds.len() >= self.length() {
            return self.finish(Key::Enter, context);
        }
        let help = self.help();
        self.has_seen_an_example |= help == Help::Example;
        let deal = (self.next_deal)(&self.rounds);
        let walk = deal.and_then(|deal| {
            Walk::new(self.spec.drill, self.spec.level, deal, help, &context.settings.aids)
        });
        self.walker = walk.map(Walker::from);
        self.spent = Duration::ZERO;
        self.step_began = context.now.steady;
    }

    fn take_step(&mut self, key: Key, context: &mut Context) {
        let Some(walker) = &mut self.walker else { return };
        if key == Key::Tab {
            walker.show_me()
        } else {
            walker.enter()
        }
        self.spent += context.now.steady.saturating_sub(self.step_began).min(LONGEST_STEP);
        self.step_began = context.now.steady;
        if !walker.is_done() || walker.is_example() {
            return;
        }
        let round = self.spec.guided_round(
            self.rounds.len() + 1,
            &walker.walk,
            self.spent.as_millis() as u32,
            context.now,
        );
        let is_right = round.correct;
        context.save(vec![round.clone()]);
        self.rounds.push(round);
        // A round with a correction in it stays until it has been read.
        if is_right {
            self.deal(context);
        }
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
            tests_left: 0,
            leads_on: self.setup.leads_on,
        };
        let summary = Summary::new(finished, false, context);
        context.open(summary);
    }
}

impl Screen for Guided {
    fn title(&self) -> String {
        self.spec.drill.full_title()
    }

    fn status(&self, view: &View) -> Line<'static> {
        let Some(walker) = &self.walker else { return Line::default() };
        let number = self.rounds.len() + usize::from(!walker.is_done());
        let round = if walker.is_example() {
            String::new()
        } else {
            format!("round {number}/{} · ", self.length())
        };
        let last = self.rounds.last().map(|round| view.theme.mark(round.correct));
        last.into_iter()
            .chain([Span::styled(format!(" guided · {round}{}", walker.place()), view.theme.dim)])
            .collect()
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let mut keys = match &self.walker {
            Some(walker) if walker.is_done() => {
                vec![Binding::enter("go on", |this: &mut Self, _, context| {
                    if !context.enter_bounced() {
                        this.deal(context)
                    }
                })]
            }
            Some(walker) if walker.is_example() => {
                vec![Binding::enter("next step", Self::take_step)]
            }
            _ => vec![
                Binding::enter("answer", Self::take_step),
                bind(&[Key::Tab], ("tab", "show me"), Self::take_step),
            ],
        };
        keys.push(bind(&[Key::Esc], ("esc", "stop here"), Self::finish));
        keys
    }

    fn listening(&self) -> Listening {
        Listening::Answers
    }

    fn typed(&mut self, key: Key, _: &mut Context) {
        if let Some(walker) = &mut self.walker {
            walker.typed(key);
        }
    }

    fn pasted(&mut self, text: &str, _: &mut Context) {
        if let Some(walker) = &mut self.walker {
            walker.pasted(text);
        }
    }

    fn returned(&mut self, exit: Exit, context: &mut Context) {
        let Exit::Reviewed { wish, .. } = exit else { return };
        match wish {
            Wish::Again | Wish::RetryMisses => {
                *self = Self::dealt(self.setup.clone(), None, context)
            }
            Wish::Onward | Wish::Back => context.close_with(Exit::Played(Score::of(&self.rounds))),
        }
    }

    fn body(&self, view: &View) -> Column {
        let Some(walker) = &self.walker else { return view.column() };
        let closing = match walker.walk.first_wrong() {
            Some(step) => format!("The step to watch is {}.", step.kind.term.label),
            None => "That is the whole method. Now you try.".into(),
        };
        walker.body("", &closing, view)
    }
}
