//! What a change of stack, or of cardwit itself, does to what is known.

use super::standing;
use crate::cards::Stack;
use crate::coach::{LearnerState, Schedule};
use crate::settings::Settings;
use crate::tricks::{Conventions, Drill};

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
    (known > 0).then(|| say!("coach-cost-of-stack", kept, known))
}

/// What the present rules change for someone who has just upgraded.
pub fn upgrade_news(learner: &LearnerState, settings: &Settings) -> Vec<String> {
    let mut news = Vec::new();
    for (role, readiness) in &learner.readiness {
        let real_rounds =
            (role.syllabus)(&settings.conventions).real_deck.map_or(0, |real| real.rounds);
        if readiness.was_ready_before_points(real_rounds) != readiness.is_ready() {
            news.push(say!(
                "coach-upgrade-role",
                role = role.title(),
                points = standing(readiness)
            ));
        }
    }
    if !news.is_empty() {
        news.insert(0, say!("coach-upgrade-points"));
    }
    if learner.schedule.items_under(&settings.conventions) > 0 {
        let due: usize = Drill::all().map(|drill| learner.schedule.due(drill).len()).sum();
        news.push(say!("coach-upgrade-reviews", due));
    }
    news
}
