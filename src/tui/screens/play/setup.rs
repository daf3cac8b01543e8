//! All that is needed to play a session, and to play it again.

use rand::RngExt;

use crate::coach::{Dealer, DrillHistory, PassOrder, ReviewAim, Steering, advise, facts_of_a_pass};
use crate::drill::{Level, LevelChoice};
use crate::session::{NextDeal, SessionSpec};
use crate::settings::{Length, Mode, Settings};
use crate::tricks::{Conventions, Drill};
use crate::tui::context::Context;

/// All that is needed to play a session, and to play it again.
#[derive(Clone)]
pub struct Setup {
    pub drill: &'static Drill,
    pub level: LevelChoice,
    pub length: Length,
    pub focus: Option<String>,
    pub aim: Option<ReviewAim>,
    /// Where today's minutes are not the usual ones.
    pub minutes: Option<u32>,
    pub ends_on_a_success: bool,
    pub history: DrillHistory,
    /// Whether a next step waits after the summary.
    pub leads_on: bool,
    /// Where they are not the user's own, as for an easier version.
    pub conventions: Option<Conventions>,
    /// A crib to show in place of the rule.
    pub crib: Option<String>,
}

impl Setup {
    /// At a fixed level, with no next step waiting.
    pub fn by_itself(history: DrillHistory, level: Level, length: Length) -> Self {
        Self {
            drill: history.drill,
            level: LevelChoice::Fixed(level),
            length,
            focus: None,
            aim: None,
            minutes: None,
            ends_on_a_success: false,
            history,
            leads_on: false,
            conventions: None,
            crib: None,
        }
    }

    /// Its order, where the session goes through every fact once.
    pub fn pass(&self) -> Option<PassOrder> {
        match self.aim {
            Some(ReviewAim::EachOnce(order)) => Some(order),
            _ => None,
        }
    }

    /// The same, under conventions that need not be the user's own, and so with no history.
    pub fn in_a_version(
        drill: &'static Drill,
        conventions: Conventions,
        level: Level,
        length: Length,
    ) -> Self {
        Self {
            conventions: Some(conventions),
            ..Self::by_itself(DrillHistory::none(drill), level, length)
        }
    }

    pub fn conventions_in_force<'a>(&'a self, usual: &'a Settings) -> &'a Conventions {
        self.conventions.as_ref().unwrap_or(&usual.conventions)
    }

    pub fn settings(&self, usual: &Settings) -> Settings {
        Settings {
            conventions: self.conventions_in_force(usual).clone(),
            minutes: self.minutes.unwrap_or(usual.minutes),
            ..usual.clone()
        }
    }

    pub fn spec(&self, level: Level, Context { dice, settings, .. }: &mut Context) -> SessionSpec {
        let settings = self.settings(settings);
        let needs_eyes =
            settings.mode == Mode::Aloud && !self.drill.can_be_aloud(&settings.conventions);
        SessionSpec {
            id: format!("{:032x}", dice.random::<u128>()),
            drill: self.drill,
            level,
            length: self.length,
            variant: settings.variant(self.drill).key,
            level_spec: self.drill.level_specs(&settings.conventions)[level],
            pace: settings.pace,
            mode: if needs_eyes { Mode::Heard } else { settings.mode },
            retry: false,
            focus: self.focus.is_some()
                || matches!(self.aim, Some(ReviewAim::Weakest | ReviewAim::Against(_))),
            seeded: false,
            each_once: self
                .pass()
                .map(|order| order.key(&facts_of_a_pass(self.drill, &settings.conventions))),
            recited: self.pass().is_some_and(PassOrder::is_recited),
            tests_left: self.history.tests_left.unwrap_or(0),
            ends_on_a_success: self.ends_on_a_success,
        }
    }

    /// A given seed settles the deals, so the coach does not lean on them.
    pub fn dealt(&self, seed: Option<u64>, context: &mut Context) -> (SessionSpec, NextDeal) {
        let level = self.level.fixed().unwrap_or_else(|| advise(&self.history).level);
        let steering = match (&self.aim, &self.focus) {
            (Some(aim), _) if seed.is_some() => {
                Steering::Review(DrillHistory::none(self.drill), aim.clone())
            }
            (Some(aim), _) => Steering::Review(self.history.clone(), aim.clone()),
            (_, Some(skill)) if seed.is_none() && self.history.schedule.is_some() => {
                Steering::Review(self.history.clone(), ReviewAim::Skill(skill.clone()))
            }
            (_, Some(skill)) => Steering::Focus(skill.clone()),
            _ if seed.is_none() => Steering::Lean(self.history.clone(), context.now.wall.day()),
            _ => Steering::None,
        };
        let spec = SessionSpec { seeded: seed.is_some(), ..self.spec(level, context) };
        let seed = seed.unwrap_or_else(|| context.dice.random());
        let mut dealer =
            Dealer::new(self.drill, level, &self.settings(&context.settings), seed, steering)
                .lasting(self.length);
        (spec, Box::new(move |played| Some(dealer.deal(played))))
    }
}
