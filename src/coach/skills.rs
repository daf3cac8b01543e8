//! How each skill stands, judged on its last five rounds so that a bad start fades.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::base::figures::{divide, median};
use crate::base::time::Day;
use crate::drill::{Level, Round, Use};
use crate::settings::Settings;
use crate::tricks::Drill;

const ROUNDS_JUDGED: usize = 5;
const STALE_DAYS: i32 = 14;

/// From the most pressing to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Missed,
    Slow,
    Stale,
    None,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub skill: String,
    pub need: Need,
    /// The verdicts of the last five rounds, oldest first.
    pub marks: Vec<bool>,
    /// Their median time as a percentage of the target, if any were right.
    pub pace_percent: Option<u32>,
    /// The level at which the skill was last seen.
    pub level: Level,
}

impl Standing {
    /// The weight of a skill that has never come up.
    pub const UNSEEN: u32 = 1;
    /// The weight of a skill that is always missed.
    pub const HEAVIEST: u32 = 3 + 3 * ROUNDS_JUDGED as u32;

    pub fn misses(&self) -> u32 {
        self.marks.iter().filter(|&&right| !right).count() as u32
    }

    /// This skill's share of the lean.
    pub fn weight(&self) -> u32 {
        match self.need {
            Need::Missed => 3 + 3 * self.misses(),
            Need::Slow => 4,
            Need::Stale => Self::UNSEEN,
            Need::None => 0,
        }
    }
}

/// Every skill in these rounds, weakest first.
pub fn standings<'a>(
    rounds: impl DoubleEndedIterator<Item = &'a Round>,
    drill: &Drill,
    settings: &Settings,
    today: Day,
) -> Vec<Standing> {
    let targets = settings.targets(drill);
    let roles = drill.trick().roles;
    // A miss that is traced to a part says nothing of the deal's own skills.
    let is_traced = |round: &Round| {
        !round.correct
            && roles.iter().any(|role| role.cause_of(round, &settings.conventions).is_some())
    };
    let mut latest: BTreeMap<&str, Vec<&Round>> = BTreeMap::new();
    // A retry's answer has just been shown, so it proves nothing.
    for round in rounds.rev().filter(|round| !round.retry && !is_traced(round)) {
        for skill in &round.skills {
            let seen = latest.entry(skill).or_default();
            if seen.len() < ROUNDS_JUDGED {
                seen.push(round);
            }
        }
    }
    let standing = |(skill, rounds): (&str, Vec<&Round>)| {
        let of_target = |round: &&Round| {
            divide(100 * u64::from(round.ms), targets.ms(round.level).into()) as u32
        };
        let pace_percent = median(
            rounds
                .iter()
                .filter(|round| round.correct && round.counts_for(Use::Records))
                .map(of_target),
        );
        let marks = rounds.iter().rev().map(|round| round.correct).collect_vec();
        let need = if marks.contains(&false) {
            Need::Missed
        } else if pace_percent > Some(100) {
            Need::Slow
        } else if today.since(rounds[0].at.moment.day()) >= STALE_DAYS {
            Need::Stale
        } else {
            Need::None
        };
        Standing { skill: skill.into(), need, marks, pace_percent, level: rounds[0].level }
    };
    let weakest_first =
        |standing: &Standing| std::cmp::Reverse((standing.weight(), standing.pace_percent));
    latest.into_iter().map(standing).sorted_by_key(weakest_first).collect()
}
