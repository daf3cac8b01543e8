//! Findings about a person's practice. `docs/rules.md` states the method.
//!
//! Each file proposes claims of its kind, every one with its p-value. Only here is it decided which
//! of them to believe, since that depends on how many were tried.

mod confusion;
mod finding;
mod p_value;
mod parts;
mod time_of_day;
mod trend;

use std::collections::BTreeMap;

pub use finding::{Finding, Hours, ThenAndNow};
use itertools::Itertools;

use crate::base::ordering::OrderedBy;
use crate::base::time::Day;
use crate::drill::{Level, Round, Use};
use crate::settings::Settings;
use crate::tricks::Drill;

/// How many of each drill's latest rounds are looked at.
pub const ROUNDS_READ: u32 = 1000;
/// Practice from longer than this before the latest says little about the person now.
pub const DAYS_READ: i32 = 90;
/// What was last seen longer ago than this is told in the past tense.
const DAYS_IN_THE_PRESENT: i32 = 7;

/// A finding that can be believed, with what it is about.
#[derive(Clone)]
pub struct Insight {
    pub finding: Finding,
    /// `None` where it concerns several.
    pub drill: Option<&'static Drill>,
    pub level: Option<Level>,
    /// The last day on which it was seen, if that is so long ago that it may no longer be true.
    pub true_until: Option<Day>,
}

/// All that a history shows for certain.
#[derive(Clone, Default)]
pub struct Insights {
    /// The most useful first.
    pub found: Vec<Insight>,
    /// How many more days of one drill at one level it takes before a trend could show.
    pub days_wanted: usize,
}

/// A finding that may yet turn out to be luck.
struct Candidate {
    finding: Finding,
    drill: Option<&'static Drill>,
    level: Option<Level>,
    last_seen: Day,
    p_value: f64,
    /// Whether it is large enough to be worth a person's time.
    matters: bool,
}

/// Claims that share one allowance for being wrong. Trends have their own, so that the many claims
/// about kinds of deal cannot drown the news that a beginner most wants, or the warning that a
/// performer most needs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Family {
    Faster,
    LessSure,
    OtherTrends,
    WeakSpots,
}

impl Family {
    fn of(finding: &Finding) -> Self {
        match finding {
            Finding::Faster(_) => Self::Faster,
            Finding::LessSure(_) => Self::LessSure,
            Finding::Slower(_) | Finding::Surer(_) => Self::OtherTrends,
            _ => Self::WeakSpots,
        }
    }

    /// The chance that any claim of the family is believed falsely. The four add up to 4.5%, which
    /// leaves room within the promised 5% for tests that are only approximate.
    fn risk(self) -> f64 {
        match self {
            Self::Faster | Self::LessSure => 0.015,
            Self::OtherTrends => 0.005,
            Self::WeakSpots => 0.01,
        }
    }
}

/// Rounds that may be compared: one drill, level and convention, and all counting for records.
struct Comparable<'a> {
    drill: &'static Drill,
    level: Level,
    days: BTreeMap<Day, Vec<&'a Round>>,
    last_day: Day,
}

impl<'a> Comparable<'a> {
    /// Sorts a drill's rounds, oldest first, into the groups that may be compared.
    fn groups(drill: &'static Drill, rounds: &[&'a Round]) -> Vec<Self> {
        let mut groups = BTreeMap::new();
        for &round in rounds.iter().filter(|round| round.counts_for(Use::Records)) {
            let (level, day) = (round.level, round.at.moment.day());
            let group = groups
                .entry((&round.variant, level, round.heard))
                .or_insert_with(|| Self { drill, level, days: BTreeMap::new(), last_day: day });
            group.days.entry(day).or_default().push(round);
            group.last_day = day;
        }
        groups.into_values().collect()
    }

    /// Oldest first.
    fn all(&self) -> impl Iterator<Item = &'a Round> {
        self.days.values().flatten().copied()
    }

    fn claim(&self, finding: Finding, p_value: f64, matters: bool) -> Candidate {
        let (drill, level) = (Some(self.drill), Some(self.level));
        Candidate { finding, drill, level, last_seen: self.last_day, p_value, matters }
    }
}

/// The logarithm of a right round's time, which makes ratios into differences.
fn log_time(round: &Round) -> Option<f64> {
    round.correct.then(|| f64::from(round.ms.max(1)).ln())
}

impl Insights {
    /// Takes rounds in any order.
    pub fn new(rounds: &[Round], settings: &Settings, today: Day) -> Self {
        let by_drill = recent_by_drill(rounds, settings);
        let groups = by_drill
            .iter()
            .flat_map(|(drill, rounds)| Comparable::groups(drill, rounds))
            .collect_vec();
        let mut claims = Vec::new();
        for group in &groups {
            claims.extend(trend::claims(group));
            claims.extend(parts::slow_skills(group));
            claims.extend(parts::slow_phase(group));
        }
        claims
            .extend(by_drill.iter().filter_map(|(drill, rounds)| parts::wrong_step(drill, rounds)));
        claims.extend(confusion::claims(&by_drill, settings));
        claims.extend(time_of_day::claims(&groups));
        let most_days = groups.iter().map(|group| group.days.len()).max().unwrap_or(0);
        Self {
            found: most_useful_first(believed(claims), today),
            days_wanted: trend::FEWEST_DAYS.saturating_sub(most_days),
        }
    }

    /// The order for reading them all: one thing that has gone well, and then the most useful first.
    pub fn good_news_first(&self) -> impl Iterator<Item = &Insight> {
        let is_good_news =
            |insight: &Insight| insight.true_until.is_none() && insight.finding.is_good_news();
        let leader = self.found.iter().position(is_good_news);
        let in_order = self.found.iter().enumerate().ordered_by(|&(at, _)| Some(at) != leader);
        in_order.map(|(_, insight)| insight)
    }
}

/// The recent rounds of each drill of the goal, oldest first.
fn recent_by_drill<'a>(
    rounds: &'a [Round],
    settings: &Settings,
) -> Vec<(&'static Drill, Vec<&'a Round>)> {
    let oldest_first = rounds.iter().ordered_by(|round| round.at.moment.micros);
    let mut by_id = oldest_first.into_group_map_by(|round| round.drill.as_str());
    let mut by_drill = Drill::all()
        .filter(|drill| settings.goal.includes(drill.trick()))
        .filter_map(|drill| Some((drill, by_id.remove(drill.info.id)?)))
        .collect_vec();
    let lasts = by_drill.iter().filter_map(|(_, rounds)| rounds.last());
    if let Some(latest) = lasts.map(|round| round.at.moment.day()).max() {
        for (_, rounds) in &mut by_drill {
            rounds.retain(|round| latest.since(round.at.moment.day()) < DAYS_READ);
        }
    }
    by_drill
}

/// Bonferroni's rule: each family's risk is shared evenly among its claims.
fn believed(mut claims: Vec<Candidate>) -> Vec<Candidate> {
    let tried = claims.iter().counts_by(|claim| Family::of(&claim.finding));
    claims.retain(|claim| {
        let family = Family::of(&claim.finding);
        claim.matters && claim.p_value <= family.risk() / tried[&family] as f64
    });
    claims
}

/// Keeps one claim of each kind about each drill: the latest, and of those the surest.
fn most_useful_first(mut claims: Vec<Candidate>, today: Day) -> Vec<Insight> {
    claims.sort_by(|one, other| {
        other.last_seen.cmp(&one.last_seen).then(one.p_value.total_cmp(&other.p_value))
    });
    let insight = |Candidate { finding, drill, level, last_seen, .. }| {
        let is_past = today.since(last_seen) > DAYS_IN_THE_PRESENT;
        Insight { finding, drill, level, true_until: is_past.then_some(last_seen) }
    };
    let subject = |Insight { finding, drill, .. }: &Insight| {
        let pair = match finding {
            Finding::Confusion { facts, .. } => Some(facts.clone().map(|fact| fact.key)),
            _ => None,
        };
        (finding.rank(), drill.map(|drill| drill.info.id), pair)
    };
    claims
        .into_iter()
        .map(insight)
        .unique_by(subject)
        .ordered_by(|insight| (insight.true_until.is_some(), insight.finding.rank()))
        .collect()
}

#[cfg(test)]
pub mod tests;
