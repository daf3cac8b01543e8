//! How each skill stands, judged on its last five rounds so that a bad start fades.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::pace;
use crate::base::figures::middle;
use crate::base::ordering::OrderedBy;
use crate::base::time::Day;
use crate::drill::{Level, Round, Use};
use crate::settings::Settings;
use crate::tricks::Drill;

const ROUNDS_JUDGED: usize = 5;
const STALE_DAYS: i32 = 14;
/// How strongly the deals lean to a skill, where one that has never come up weighs 1.
const WEIGHT_OF_A_MISS: u32 = 3;
const WEIGHT_OF_SLOWNESS: u32 = 4;

/// Why a skill wants practice, from the most pressing to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Missed,
    Slow,
    Stale,
    None,
}

/// How one skill has gone in its last five rounds.
#[derive(Clone, Debug, PartialEq)]
pub struct SkillRecord {
    pub skill: String,
    pub need: Need,
    /// Whether each of those rounds was right, oldest first.
    pub marks: Vec<bool>,
    /// Their median time as a percentage of the target, if any were right.
    pub pace_percent: Option<u32>,
    /// The level at which the skill was last seen.
    pub level: Level,
}

impl SkillRecord {
    /// The weight of a skill that has never come up.
    pub const UNSEEN: u32 = 1;

    pub fn misses(&self) -> u32 {
        self.marks.iter().filter(|&&right| !right).count() as u32
    }

    /// This skill's share of the lean.
    pub fn weight(&self) -> u32 {
        match self.need {
            Need::Missed => WEIGHT_OF_A_MISS * (1 + self.misses()),
            Need::Slow => WEIGHT_OF_SLOWNESS,
            Need::Stale => Self::UNSEEN,
            Need::None => 0,
        }
    }
}

/// Every skill in these rounds, weakest first.
pub fn skill_records<'a>(
    rounds: impl DoubleEndedIterator<Item = &'a Round>,
    drill: &Drill,
    settings: &Settings,
    today: Day,
) -> Vec<SkillRecord> {
    let roles = drill.trick().roles;
    // A miss that is traced to a part says nothing of the deal's own skills.
    let is_traced = |round: &Round| {
        !round.correct
            && roles.iter().any(|role| role.cause_of(round, &settings.conventions).is_some())
    };
    let mut latest: BTreeMap<&str, Vec<&Round>> = BTreeMap::new();
    for round in rounds.rev().filter(|round| round.counts_for(Use::Skills) && !is_traced(round)) {
        for skill in &round.skills {
            let seen = latest.entry(skill).or_default();
            if seen.len() < ROUNDS_JUDGED {
                seen.push(round);
            }
        }
    }
    let record = |(skill, rounds): (&str, Vec<&Round>)| {
        let paces = rounds.iter().filter_map(|round| pace::of_round(round, drill, settings));
        let pace_percent = middle(paces).map(|pace| (100.0 * pace).round() as u32);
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
        SkillRecord { skill: skill.into(), need, marks, pace_percent, level: rounds[0].level }
    };
    let weakest_first =
        |record: &SkillRecord| std::cmp::Reverse((record.weight(), record.pace_percent));
    latest.into_iter().map(record).ordered_by(weakest_first).collect()
}
