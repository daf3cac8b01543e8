//! How a role stands. Home, Today, Progress and the report all take their words from here.

use itertools::Itertools;

use super::{advice, outlook};
use crate::coach::{Block, Count, Footing, Plan, Purpose, Reason, Standing, Suggestion};
use crate::stats::{Points, Readiness};
use crate::tricks::Role;
use crate::tricks::review::Fact;

/// No more facts than this are named in a sentence.
const FACTS_NAMED: usize = 3;

/// The three things that a person needs to know of a role.
pub struct StandingWords {
    /// Where they are, in a word or two.
    pub word: String,
    /// The plain fact behind that.
    pub count: String,
    /// The one thing to do about it. A role outside the goal has none.
    pub to_do: Option<String>,
}

pub fn standing_words(role: &Role, plan: &Plan) -> StandingWords {
    let standing = plan.standing(role);
    let forecast = plan.forecast(role);
    let is_good_enough = standing.footing < Footing::Ready
        && forecast.is_some_and(|it| it.suggestion == Some(Suggestion::Perform));
    let to_do = |forecast| {
        advice(forecast).unwrap_or_else(|| {
            [todays_work(role, plan)].into_iter().chain(what_ready_wants(standing)).join(" ")
        })
    };
    StandingWords {
        word: if is_good_enough { say!("coach-word-good-enough") } else { word(standing.footing) },
        count: plain_count(standing),
        to_do: forecast.map(to_do),
    }
}

/// What still lies between "nearly there" and Ready.
fn what_ready_wants(standing: &Standing) -> Option<String> {
    let Readiness { points, real_rounds_wanted, stuck, .. } = &standing.readiness;
    if standing.footing != Footing::NearlyThere || !standing.is_of_the_test {
        None
    } else if !points.hold {
        let wanted = (Points::READY.saturating_sub(points.count) as usize).max(*real_rounds_wanted);
        Some(say!("coach-ready-wants-tests", wanted))
    } else if stuck.is_empty() {
        Some(say!("coach-ready-wants-real-cards", wanted = real_rounds_wanted))
    } else {
        None
    }
}

/// The word for someone of whom only the test is known, such as a partner.
pub fn word_for(readiness: &Readiness) -> String {
    if readiness.tests.is_empty() {
        return say!("coach-word-untested");
    }
    word(Footing::by_the_test(readiness))
}

fn word(footing: Footing) -> String {
    match footing {
        Footing::NotBegun => say!("coach-word-not-begun"),
        Footing::Learning => say!("coach-word-learning"),
        Footing::Practising => say!("coach-word-practising"),
        Footing::NearlyThere => say!("coach-word-nearly-there"),
        Footing::Ready => say!("coach-word-ready"),
    }
}

fn plain_count(standing: &Standing) -> String {
    if standing.is_of_the_easier {
        let Count { right, of } = standing.count();
        return say!("act-count-easier", right, total = of);
    }
    match (standing.facts_known, standing.count(), standing.footing) {
        (None, Count { of: 0, .. }, Footing::Practising) if standing.is_of_the_test => {
            say!("coach-count-every-card")
        }
        (Some(Count { right: 0, .. }) | None, Count { of: 0, .. }, Footing::Practising) => {
            say!("coach-count-untested")
        }
        (_, _, Footing::NotBegun) => say!("coach-count-not-begun"),
        (Some(Count { right: 0, .. }), ..) => say!("coach-count-no-cards-yet"),
        (Some(Count { right, of }), ..) => say!("coach-count-cards", known = right, cards = of),
        (None, Count { of: 0, .. }, _) => say!("coach-count-only-with-help"),
        (None, Count { right, of }, _) if standing.is_of_the_test => {
            say!("coach-count-tests", right, total = of)
        }
        (None, Count { right, of }, _) if standing.leaves_out_hints => {
            say!("coach-count-without-hints", right, total = of)
        }
        (None, Count { right, of }, _) => say!("coach-count", right, total = of),
    }
}

/// The most telling of what is left of this role's practice today.
fn todays_work(role: &Role, plan: &Plan) -> String {
    let is_this_roles = |block: &&Block| block.role == Some(role);
    let left = plan.blocks_left().filter(is_this_roles).collect_vec();
    if left.is_empty() {
        let has_had_its_turn =
            plan.is_done() || plan.blocks.iter().any(|block| is_this_roles(&block));
        return if has_had_its_turn { say!("coach-do-done") } else { say!("coach-do-rests") };
    }
    let mends_the_whole =
        |block: &Block| matches!(block.reason, Reason::KeepsMissing | Reason::WeakSkill(_));
    let wholes =
        left.iter().filter(|block| block.purpose.plays_the_whole_trick() || mends_the_whole(block));
    let rounds: u32 = wholes.map(|block| block.rounds_left()).sum();
    let is_a_test = left.iter().any(|block| block.purpose.is_test());
    let is_by_heart =
        left.iter().all(|block| block.drill.review.is_some() || block.reason == Reason::PutToUse);
    let special = |block: &&Block| {
        let part = block.drill.info.title;
        Some(match &block.reason {
            Reason::Stuck(facts) => (0, say!("coach-do-stuck", cards = first_few_named(facts))),
            Reason::Missed { times } => (0, say!("coach-do-mend", part, times)),
            // Once the block is begun, some of its new cards have been learnt.
            Reason::Reviews { new: new @ 1.., .. } if block.played.of == 0 => {
                (1, say!("coach-do-new-cards", new))
            }
            Reason::Proving { .. } => (1, say!("coach-do-prove")),
            Reason::RealCards { .. } => (1, say!("coach-do-real-cards")),
            Reason::NewPart => (1, say!("coach-do-new-part", part)),
            Reason::Slowest => (2, say!("coach-do-speed", part)),
            _ => return None,
        })
    };
    match left.iter().filter_map(special).min_by_key(|(rank, _)| *rank) {
        Some((_, words)) => words,
        None if is_by_heart && is_a_test => say!("coach-do-test-of-cards", rounds),
        None if is_by_heart => say!("coach-do-review"),
        None if left.iter().any(|block| block.purpose == Purpose::Upkeep) => {
            say!("coach-do-upkeep", rounds)
        }
        None if is_a_test => say!("coach-do-test", rounds),
        None if rounds > 0 => say!("coach-do-whole-trick", rounds),
        None => say!("coach-do-part", part = left[0].drill.info.title),
    }
}

/// For those who want more than the three things: the level, the points and the dates.
pub fn details(role: &Role, plan: &Plan) -> Vec<String> {
    let Standing { level, readiness, .. } = plan.standing(role);
    let level_and_points = say!("coach-details", level, points = standing(readiness));
    [level_and_points].into_iter().chain(plan.forecast(role).map(outlook)).collect()
}

/// The first few, and how many more.
pub fn first_few_named(facts: &[Fact]) -> String {
    let cards = facts.iter().take(FACTS_NAMED).map(|fact| &fact.label).join(", ");
    match facts.len().saturating_sub(FACTS_NAMED) {
        0 => cards,
        more => say!("coach-cards-and-more", cards, more),
    }
}

/// The points, or whatever else Ready waits for.
pub fn standing(readiness: &Readiness) -> String {
    let Readiness { stuck, unrecalled, real_rounds_wanted, .. } = readiness;
    let points = readiness.points.count;
    if readiness.is_shaky() {
        say!("coach-points-shaky", points)
    } else if readiness.is_ready() {
        say!("coach-points-ready", points)
    } else if !stuck.is_empty() {
        say!("coach-points-stuck", cards = first_few_named(stuck))
    } else if unrecalled.len() > FACTS_NAMED {
        say!("coach-points-cards-to-learn", cards = unrecalled.len())
    } else if !unrecalled.is_empty() {
        say!("coach-points-waits-for", cards = first_few_named(unrecalled))
    } else if readiness.points.hold {
        say!("coach-points-real-cards", wanted = real_rounds_wanted)
    } else if readiness.tests.is_empty() {
        say!("coach-points-none-yet")
    } else if readiness.has_lapsed {
        say!("coach-points-after-a-break", points, needed = Points::READY)
    } else {
        say!("coach-points", points, needed = Points::READY)
    }
}
