//! Deals a session, by drawing candidate deals and picking among them by their skills.

use std::cell::OnceCell;

use itertools::Itertools;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{SkillRecord, skill_records};
use crate::base::time::Day;
use crate::coach::DrillHistory;
use crate::coach::review_queue::{ReviewAim, ReviewQueue};
use crate::drill::{Deal, Dice, Level, Round};
use crate::settings::{Length, Settings};
use crate::tricks::Drill;

/// A level's skills are found by drawing so many deals.
const SURVEY_DEALS: usize = 200;
const IN_NEARLY_EVERY_DEAL: usize = 180;
const MOST_CANDIDATES: usize = 2000;

/// What, besides chance, decides the deals.
pub enum Steering {
    /// The deals depend on the seed alone.
    None,
    /// Towards the skills that are weak in these earlier rounds and the session's own.
    Lean(DrillHistory, Day),
    Focus(String),
    Review(DrillHistory, ReviewAim),
}

/// The source of one session's deals.
pub struct Dealer {
    drill: &'static Drill,
    level: Level,
    settings: Settings,
    dice: Dice,
    steering: Steering,
    offered: OnceCell<Vec<String>>,
    dealt: usize,
    previous: Option<Deal>,
    /// Which round of the current pair is leaned.
    leaned: usize,
    review: Option<ReviewQueue>,
}

/// The skills that a level deals, less those in nearly every deal, which need no steering.
pub fn skills_on_offer(drill: &Drill, level: Level, settings: &Settings) -> Vec<String> {
    let dice = &mut Dice::seed_from_u64(0);
    let counts = (0..SURVEY_DEALS)
        .flat_map(|_| (drill.deal)(level, &settings.conventions, dice).skills)
        .counts();
    counts
        .into_iter()
        .filter(|(_, count)| *count < IN_NEARLY_EVERY_DEAL)
        .map(|(skill, _)| skill)
        .sorted()
        .collect()
}

impl Dealer {
    pub fn new(
        drill: &'static Drill,
        level: Level,
        settings: &Settings,
        seed: u64,
        steering: Steering,
    ) -> Self {
        let settings = settings.clone();
        let mut dice = Dice::seed_from_u64(seed);
        let review = match &steering {
            Steering::Lean(history, _) => {
                ReviewQueue::new(history, level, None, &settings, &mut dice)
            }
            Steering::Review(history, aim) => {
                ReviewQueue::new(history, level, Some(aim), &settings, &mut dice)
            }
            Steering::None | Steering::Focus(_) => None,
        };
        Self {
            drill,
            level,
            settings,
            dice,
            steering,
            offered: OnceCell::new(),
            dealt: 0,
            previous: None,
            leaned: 0,
            review,
        }
    }

    /// Says when the session will end, so that nothing is taught which there is no time to ask.
    pub fn lasting(mut self, length: Length) -> Self {
        if let Some(review) = &mut self.review {
            review.length = Some(length);
        }
        self
    }

    /// The next deal, given the session's rounds so far. It never repeats the one before.
    pub fn deal(&mut self, played: &[Round]) -> Deal {
        if let Some(review) = &mut self.review
            && let Some(deal) = review.deal(played, &self.settings, &mut self.dice)
        {
            return deal;
        }
        let wanted = self.wanted_skill(played);
        let mut candidates = 0;
        let deal = loop {
            let deal = (self.drill.deal)(self.level, &self.settings.conventions, &mut self.dice);
            candidates += 1;
            // A skill with only one deal gives way, rather than come twice running.
            let has_skill = candidates > MOST_CANDIDATES
                || wanted.as_ref().is_none_or(|skill| deal.skills.contains(skill));
            // A drill with only one deal at all must repeat it in the end.
            if has_skill && !self.is_a_repeat(&deal) || candidates > 2 * MOST_CANDIDATES {
                break deal;
            }
        };
        self.dealt += 1;
        self.previous = Some(deal.clone());
        deal
    }

    /// A deal that merely looks like the last one is a repeat only in a leaned session. A seed must
    /// always give the same deals, and a test's deals are left to chance.
    fn is_a_repeat(&self, deal: &Deal) -> bool {
        let Some(previous) = &self.previous else { return false };
        let is_leaned = matches!(self.steering, Steering::Lean(..)) && !self.level.is_performance();
        previous == deal || is_leaned && self.drill.asks_the_same(previous, deal, self.level)
    }

    fn wanted_skill(&mut self, played: &[Round]) -> Option<String> {
        let (history, today) = match &self.steering {
            Steering::Focus(skill) => return Some(skill.clone()),
            Steering::Lean(history, today) if !self.level.is_performance() => (history, *today),
            _ => return None,
        };
        // One round of each pair, so that the lean takes half at most and cannot be foreseen.
        // The first round is never leaned, which keeps to half at any length and starts at once.
        if self.dealt % 2 == 1 {
            self.leaned = self.dealt + usize::from(self.dealt > 1 && self.dice.random());
        }
        if self.dealt == 0 || self.dealt != self.leaned {
            return None;
        }
        let records =
            skill_records(history.rounds.iter().chain(played), self.drill, &self.settings, today);
        let offered =
            self.offered.get_or_init(|| skills_on_offer(self.drill, self.level, &self.settings));
        let weight = |skill: &String| {
            records
                .iter()
                .find(|record| record.skill == *skill)
                .map_or(SkillRecord::UNSEEN, SkillRecord::weight)
        };
        offered.choose_weighted(&mut self.dice, weight).ok().cloned()
    }
}
