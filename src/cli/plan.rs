//! `today --json`: the plan that the screen would offer.

use itertools::Itertools;
use serde_json::json;

use super::failure::Outcome;
use super::invocation::Invocation;
use crate::base::time::Moment;
use crate::coach::{Block, Forecast, Plan};
use crate::settings::{Mode, Settings};
use crate::wording;

pub fn print(minutes: Option<u32>, settings: Settings, invocation: &Invocation) -> Outcome {
    let learner = invocation.store()?.learner(&settings, Moment::now())?;
    let mut plan = Plan::new(&learner, minutes.unwrap_or(settings.minutes), &settings);
    if settings.mode == Mode::Aloud {
        plan.keep_hands_free(&settings);
    }
    let block = |block: &Block| {
        let settings = settings.in_version(block.version.as_deref());
        json!({
            "purpose": wording::purpose(block.purpose), "guided": block.is_guided,
            "drill": block.drill.info.id,
            "variant": settings.variant(block.drill).key,
            "level": block.level,
            "rounds": block.rounds,
            "focus": block.focus,
            "target_ms": settings.targets(block.drill).ms(block.level),
            "round_ms": block.round_ms,
            "lesson": block.lesson.map(|trick| trick.id),
            "reason": wording::reason(block),
        })
    };
    let forecast = |forecast: &Forecast| {
        json!({
            "drill": forecast.role.id,
            "ready_on": forecast.ready_on.map(|day| day.date().to_string()),
            "on_track": forecast.on_track,
            "outlook": wording::outlook(forecast),
            "ready_between": forecast.ready_between.map(|days| days.map(|day| day.date().to_string())),
            "obstacle": forecast.obstacle.as_ref().map(wording::obstacle_key),
            "fallback": forecast.fallback.map(|easier| easier.words),
            "verdict": forecast.verdict.map(wording::verdict_key),
            "advice": wording::advice(forecast, learner.readiness(forecast.role)),
        })
    };
    let json = json!({
        "blocks": plan.blocks.iter().map(block).collect_vec(),
        "forecast": plan.forecasts.iter().map(forecast).collect_vec(),
        "minutes_needed": plan.minutes_needed,
    });
    invocation.answer(json, [])
}
