//! `today --json`: what is left of the plan that the screen would offer.

use itertools::Itertools;
use serde_json::{Value, json};

use super::failure::Outcome;
use super::invocation::Invocation;
use crate::base::time::{Day, Moment};
use crate::coach::{Block, Forecast, Obstacle, Outlook, Plan, Purpose, ShowVerdict, Suggestion};
use crate::settings::Settings;
use crate::{queries, wording};

pub fn print(minutes: Option<u32>, settings: Settings, invocation: &Invocation) -> Outcome {
    let settings = Settings { minutes: minutes.unwrap_or(settings.minutes), ..settings };
    let now = Moment::now();
    let store = invocation.store()?;
    let learner = queries::learner(&store, &settings, now)?;
    let plan = queries::plan(&store, &learner, &settings, now)?;
    let blocks = plan.blocks_left().chain(&plan.extra);
    let json = json!({
        "blocks": blocks.map(|block| block_json(block, &settings)).collect_vec(),
        "done": plan.is_done(),
        "forecast": plan.forecasts.iter().map(|it| forecast_json(it, &plan, now.day())).collect_vec(),
        "minutes_needed": plan.minutes_needed,
    });
    invocation.answer(json, [])
}

fn block_json(block: &Block, settings: &Settings) -> Value {
    let settings = settings.in_version(block.version.as_deref());
    json!({
        "purpose": purpose_key(block.purpose),
        "guided": block.is_guided,
        "drill": block.drill.info.id,
        "variant": settings.variant(block.drill).key,
        "level": block.level,
        "rounds": block.rounds_left(),
        "focus": block.focus,
        "target_ms": settings.targets(block.drill).ms(block.level),
        "round_ms": block.round_ms,
        "lesson": block.lesson.map(|trick| trick.id),
        "reason": wording::reason(block),
    })
}

fn forecast_json(forecast: &Forecast, plan: &Plan, today: Day) -> Value {
    let date = |day: Day| day.date().to_string();
    let (ready_on, ready_between) = match forecast.outlook {
        Outlook::Ready => (Some(today), Some([today, today])),
        Outlook::Between { early, likely, late } => (Some(likely), Some([early, late])),
        Outlook::TooEarly | Outlook::NoDate => (None, None),
    };
    let words = wording::standing_words(forecast.role, plan);
    json!({
        "drill": forecast.role.id,
        "standing": words.word,
        "count": words.count,
        "to_do": words.to_do,
        "ready_on": ready_on.map(date),
        "ready_between": ready_between.map(|days| days.map(date)),
        "on_track": forecast.on_track,
        "outlook": wording::outlook(forecast),
        "obstacle": forecast.obstacle.map(obstacle_key),
        "fallback": forecast.suggestion.and_then(Suggestion::easier).map(|easier| easier.words.to_string()),
        "verdict": forecast.verdict.map(verdict_key),
        "advice": wording::advice(forecast),
    })
}

fn purpose_key(purpose: Purpose) -> &'static str {
    match purpose {
        Purpose::Test => "Test",
        Purpose::Upkeep => "Upkeep",
        Purpose::WarmUp => "Warm-up",
        Purpose::Due => "Due",
        Purpose::Mend => "Mend",
        Purpose::Speed => "Speed",
        Purpose::WeakSpot => "Weak spot",
        Purpose::Review => "Review",
        Purpose::Learn => "Learn",
        Purpose::Rehearsal => "Rehearsal",
    }
}

fn obstacle_key(obstacle: Obstacle) -> &'static str {
    match obstacle {
        Obstacle::Accuracy => "accuracy",
        Obstacle::Pace => "pace",
        Obstacle::Days => "days",
        Obstacle::Unlearnt => "unlearnt",
    }
}

fn verdict_key(verdict: ShowVerdict) -> &'static str {
    match verdict {
        ShowVerdict::Perform => "perform",
        ShowVerdict::Easier(_) => "easier",
        ShowVerdict::LeaveOut => "leave-out",
    }
}
