//! Findings about a person's practice. `docs/progress.md` states the method.
//!
//! Each file proposes claims of its kind, every one with the chance that luck alone would make it.
//! Only here is it decided which of them to believe, since that depends on how many were tried.

mod chance;
mod confusion;
mod parts;
mod time_of_day;
mod trend;

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::base::time::Day;
use crate::drill::{Level, Round, Use};
use crate::settings::Settings;
use crate::tricks::Drill;
use crate::tricks::review::Fact;

/// How many of each drill's latest rounds are looked at.
pub const ROUNDS_READ: u32 = 1000;
/// Practice from longer than this before the latest is another person's.
pub const DAYS_READ: i32 = 90;
/// The chance of any false claim at all.
const RISK: f64 = 0.05;

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    /// Typical times, earlier and lately.
    Faster(Change),
    Slower(Change),
    /// Shares right, earlier and lately.
    Surer(Change),
    SlowSkill {
        skill: String,
        ms: f64,
        others_ms: f64,
    },
    /// Every phase's mean time, in the order played.
    SlowPhase {
        phase: String,
        phases: Vec<(String, f64)>,
    },
    WrongStep {
        step: String,
        misses: usize,
        traced: usize,
    },
    Confusion {
        facts: [Fact; 2],
        times: usize,
        asked: usize,
    },
    /// Its times over those of the rest of the day.
    SlowerAt {
        hours: Hours,
        ratio: f64,
    },
    /// The share by which it is less often right.
    LessSureAt {
        hours: Hours,
        drop: f64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Change {
    pub earlier: f64,
    pub lately: f64,
    pub days_between: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hours {
    Morning,
    Afternoon,
    Evening,
}

#[derive(Clone)]
pub struct Insight {
    pub finding: Finding,
    /// `None` where it concerns several.
    pub drill: Option<&'static Drill>,
    pub level: Option<Level>,
}

#[derive(Clone, Default)]
pub struct Insights {
    /// The most useful first.
    pub found: Vec<Insight>,
    /// How many more days of one drill at one level it takes before a trend could show.
    pub days_wanted: usize,
}

struct Claim {
    insight: Insight,
    /// The chance of a difference this large where there is none.
    chance: f64,
    /// Whether it is large enough to be worth a person's time.
    matters: bool,
}

/// Rounds that may be compared: one drill, level and convention, and nothing helped or paused.
struct Like<'a> {
    drill: &'static Drill,
    level: Level,
    days: BTreeMap<Day, Vec<&'a Round>>,
}

impl Like<'_> {
    fn claim(&self, finding: Finding, chance: f64, matters: bool) -> Claim {
        Claim {
            insight: Insight { finding, drill: Some(self.drill), level: Some(self.level) },
            chance,
            matters,
        }
    }
}

/// The logarithm of a right round's time, which makes ratios into differences.
fn log_time(round: &Round) -> Option<f64> {
    round.correct.then(|| f64::from(round.ms.max(1)).ln())
}

fn rightness(round: &Round) -> Option<f64> {
    Some(round.correct.into())
}

impl Finding {
    /// Its name in JSON.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Faster(_) => "faster",
            Self::Slower(_) => "slower",
            Self::Surer(_) => "surer",
            Self::SlowSkill { .. } => "slow-skill",
            Self::SlowPhase { .. } | Self::WrongStep { .. } => "slow-phase",
            Self::Confusion { .. } => "confusion",
            Self::SlowerAt { .. } | Self::LessSureAt { .. } => "time-of-day",
        }
    }

    /// What makes a trick fail comes before what slows it, and good news comes last.
    fn urgency(&self) -> usize {
        match self {
            Self::Confusion { .. } => 0,
            Self::WrongStep { .. } => 1,
            Self::SlowSkill { .. } => 2,
            Self::Slower(_) => 3,
            Self::LessSureAt { .. } => 4,
            Self::SlowerAt { .. } => 5,
            Self::SlowPhase { .. } => 6,
            Self::Surer(_) => 7,
            Self::Faster(_) => 8,
        }
    }
}

impl Insights {
    /// Takes rounds in any order.
    pub fn new(rounds: &[Round], settings: &Settings) -> Self {
        let known = rounds.iter().filter_map(|round| Some((Drill::find(&round.drill)?, round)));
        let mut rounds =
            known.filter(|(drill, _)| settings.goal.includes(drill.trick())).collect_vec();
        if let Some(latest) = rounds.iter().map(|(_, round)| round.at.moment.day()).max() {
            rounds.retain(|(_, round)| latest.since(round.at.moment.day()) < DAYS_READ);
        }
        let likes = likes(&rounds);
        let mut claims = Vec::new();
        for like in &likes {
            claims.extend(trend::claims(like));
            claims.extend(parts::slow_skills(like));
            claims.extend(parts::slow_phase(like));
        }
        claims.extend(parts::wrong_steps(&rounds));
        claims.extend(confusion::claims(&rounds, settings));
        claims.extend(time_of_day::claims(&likes));
        let most_days = likes.iter().map(|like| like.days.len()).max().unwrap_or(0);
        Self { found: believed(claims), days_wanted: trend::FEWEST_DAYS.saturating_sub(most_days) }
    }
}

fn likes<'a>(rounds: &[(&'static Drill, &'a Round)]) -> Vec<Like<'a>> {
    let mut likes = BTreeMap::new();
    for &(drill, round) in rounds.iter().filter(|(_, round)| round.counts_for(Use::Records)) {
        let key = (drill.info.id, &round.variant, round.level, round.heard);
        let like = likes.entry(key).or_insert_with(|| Like {
            drill,
            level: round.level,
            days: BTreeMap::new(),
        });
        like.days.entry(round.at.moment.day()).or_default().push(round);
    }
    likes.into_values().collect()
}

/// Bonferroni's rule, and then the strongest claim of each kind about each drill.
fn believed(claims: Vec<Claim>) -> Vec<Insight> {
    let bar = RISK / claims.len() as f64;
    let sound = claims.into_iter().filter(|claim| claim.matters && claim.chance <= bar);
    let strongest_first = sound.sorted_by(|one, other| one.chance.total_cmp(&other.chance));
    strongest_first
        .map(|claim| claim.insight)
        .unique_by(|Insight { finding, drill, .. }| {
            let pair = match finding {
                Finding::Confusion { facts, .. } => Some(facts.clone().map(|fact| fact.key)),
                _ => None,
            };
            (finding.urgency(), drill.map(|drill| drill.info.id), pair)
        })
        .sorted_by_key(|insight| insight.finding.urgency())
        .collect()
}

#[cfg(test)]
pub mod tests;
