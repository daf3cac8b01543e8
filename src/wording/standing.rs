//! How a role stands.

use itertools::Itertools;

use crate::base::text::counted;
use crate::cards::Stack;
use crate::coach::{LearnerState, Schedule};
use crate::settings::Settings;
use crate::stats::{Points, Readiness};
use crate::tricks::review::Fact;
use crate::tricks::{Conventions, Drill};

pub const READY_RULE: &str = "A day's first 15 whole tricks at level 4 are your test: a point for each right one, \
    15 off for a miss. At 40 you are Ready, until they run out.";

/// The first three, and how many more.
pub fn listed(facts: &[Fact]) -> String {
    let named = facts.iter().take(3).map(|fact| &fact.label).join(", ");
    if facts.len() > 3 { format!("{named} and {} more", facts.len() - 3) } else { named }
}

pub fn standing(readiness: &Readiness) -> String {
    let points = readiness.points.count;
    match readiness {
        _ if readiness.is_shaky() => format!("Ready, a little shaky: {points} points"),
        _ if readiness.is_ready() => format!("Ready: {points} points"),
        Readiness { stuck, .. } if !stuck.is_empty() => format!("stuck on {}", listed(stuck)),
        Readiness { unrecalled, .. } if unrecalled.len() > 3 => {
            format!("{} still to learn", counted(unrecalled.len(), "card"))
        }
        Readiness { unrecalled, .. } if !unrecalled.is_empty() => {
            format!("waits for {}", listed(unrecalled))
        }
        Readiness { real_rounds_wanted: wanted @ 1.., .. } if readiness.points.hold => {
            format!("needs {wanted} with a real deck")
        }
        Readiness { tests, .. } if tests.is_empty() => "points begin at level 4".into(),
        Readiness { has_lapsed: true, .. } => {
            format!("{points} of {} points, after a break", Points::READY)
        }
        _ => format!("{points} of {} points", Points::READY),
    }
}

/// No finer than the share deserves: tenths, then twentieths, then hundredths.
fn so_many_in(share: f64) -> (f64, f64) {
    let out_of: f64 = if share > 0.975 {
        100.0
    } else if share > 0.875 {
        20.0
    } else {
        10.0
    };
    ((share * out_of).round().min(out_of - 1.0), out_of)
}

/// "works about 19 times in 20".
pub fn rate(share: f64) -> String {
    let (times, out_of) = so_many_in(share);
    if share == 1.0 {
        "has worked every time".into()
    } else {
        format!("works about {times} times in {out_of}")
    }
}

/// The same for a table: "19 in 20".
pub fn odds(share: f64) -> String {
    let (times, out_of) = so_many_in(share);
    if share == 1.0 { "every time".into() } else { format!("{times} in {out_of}") }
}

/// What choosing this stack would do to what is known.
pub fn cost_of_stack(schedule: &Schedule, stack: &Stack, settings: &Settings) -> Option<String> {
    let all = &settings.conventions;
    let whole = |stack: &Stack| Conventions {
        own_stack: Some(stack.clone()),
        range: Default::default(),
        ..all.clone()
    };
    let known = schedule.items_under(&whole(all.stack()));
    let kept = schedule.items_under(&whole(stack));
    let cost = format!(
        "With this stack you would keep {kept} of your {known} review items, and start its \
         points afresh."
    );
    (known > 0).then_some(cost)
}

/// What the present rules change for someone who has just upgraded.
pub fn upgrade_news(learner: &LearnerState, settings: &Settings) -> Vec<String> {
    let mut news = Vec::new();
    for (role, readiness) in &learner.readiness {
        let real_rounds =
            (role.syllabus)(&settings.conventions).real_deck.map_or(0, |real| real.rounds);
        if readiness.was_ready_before_points(real_rounds) != readiness.is_ready() {
            news.push(format!("{} has changed ({}).", role.title(), standing(readiness)));
        }
    }
    if !news.is_empty() {
        news.insert(0, "Ready now goes by points, so that one slip cannot end it: one for a right test round, and 15 off for a miss.".into());
    }
    if learner.schedule.items_under(&settings.conventions) > 0 {
        let due: usize = Drill::all().map(|drill| learner.schedule.due(drill).len()).sum();
        news.push(format!("Reviews now count only real recall, and not a card that was just shown. So your due dates may have moved: {due} due today."));
    }
    news
}
