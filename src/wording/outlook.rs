//! The forecast, and frank advice where it is poor.

use super::{listed, rate, standing};
use crate::base::text::counted;
use crate::base::time::Day;
use crate::coach::{Forecast, Obstacle, Outlook, Remedy, Setback, Verdict};
use crate::stats::Readiness;
use crate::tricks::Drill;

pub fn obstacle_key(obstacle: &Obstacle) -> &'static str {
    match obstacle {
        Obstacle::Accuracy { .. } => "accuracy",
        Obstacle::Pace { .. } => "pace",
        Obstacle::Days => "days",
        Obstacle::Unlearnt => "unlearnt",
    }
}

pub fn verdict_key(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Perform => "perform",
        Verdict::Easier(_) => "easier",
        Verdict::LeaveOut => "leave-out",
    }
}

/// One short line.
pub fn outlook(forecast: &Forecast) -> String {
    let date = |day: Day| day.date().strftime("%-d %b").to_string();
    match (forecast.verdict, forecast.outlook, &forecast.obstacle) {
        (Some(Verdict::Perform), ..) => "perform it".into(),
        (Some(Verdict::Easier(easier)), ..) => format!("perform {}", easier.words),
        (Some(Verdict::LeaveOut), ..) => "leave it out this time".into(),
        (_, Outlook::Ready, _) if forecast.is_firm => "a few rounds a day keep it so".into(),
        (_, Outlook::Ready, _) => "full tests will firm it up".into(),
        (_, Outlook::Between { early, late, .. }, _) if early == late => {
            format!("ready about {}", date(early))
        }
        (_, Outlook::Between { early, late, .. }, _) => {
            format!("ready between {} and {}", date(early), date(late))
        }
        (_, Outlook::TooEarly, _) => "too early to tell when".into(),
        (.., Some(Obstacle::Accuracy { .. })) => "no date yet: accuracy comes first".into(),
        (.., Some(Obstacle::Pace { .. })) => "no date yet: only pace is wanting".into(),
        (.., Some(Obstacle::Unlearnt)) => "no date yet: some cards are not in".into(),
        _ => "no date yet, at so little practice".into(),
    }
}

fn verdict_reason(verdict: Verdict, readiness: &Readiness) -> String {
    let state = match readiness.rate() {
        Some(share) if readiness.stuck.is_empty() && readiness.unrecalled.is_empty() => {
            format!("It {}", rate(share))
        }
        _ if readiness.tests.is_empty() && readiness.unrecalled.is_empty() => {
            "It has not been tested cold yet".into()
        }
        _ => format!("It is not there yet ({})", standing(readiness)),
    };
    match verdict {
        Verdict::Perform => format!("{state}: you have earned it."),
        Verdict::Easier(_) => format!("{state}, so take the surer way. Nobody watching will know."),
        Verdict::LeaveOut => {
            format!("{state}, and there is no time to mend that. Keep it for next time.")
        }
    }
}

/// What stands in the way and what would move it, or why the dates have moved.
pub fn advice(forecast: &Forecast, readiness: &Readiness) -> Option<String> {
    if let Some(verdict) = forecast.verdict {
        return Some(verdict_reason(verdict, readiness));
    }
    Some(match (&forecast.obstacle, forecast.setback) {
        (Some(Obstacle::Accuracy { right }), _) => {
            let right = readiness.rate().unwrap_or(*right);
            let state = if right > 0.925 {
                "You are near the mark, but each miss costs 15 points.".into()
            } else {
                format!("It {}, and staying Ready takes 19 in 20.", rate(right))
            };
            format!("{state} Slow down, and walk through each miss.")
        }
        (Some(Obstacle::Pace { times_target, phase }), _) => {
            let longest = phase.as_ref().map(|phase| {
                format!(", mostly in \"{}\"", Drill::label_in(forecast.role.id, phase))
            });
            format!(
                "You take {times_target:.1} times our guess{}, and over twice earns no point. A line such as \"Let me picture them\" covers the pause.",
                longest.unwrap_or_default()
            )
        }
        (Some(Obstacle::Unlearnt), _) if !readiness.stuck.is_empty() => {
            format!("A picture of your own will free {}.", listed(&readiness.stuck))
        }
        (Some(Obstacle::Unlearnt), _)
            if forecast.on_track == Some(false)
                && !matches!(forecast.remedy, Some(Remedy::Minutes(_))) =>
        {
            "The cards cannot all be learnt and tested by the show.".into()
        }
        (Some(Obstacle::Unlearnt), _) => "There are cards still to learn.".into(),
        (Some(Obstacle::Days), _) if forecast.on_track == Some(false) => {
            "At this rate there are too few days before the show.".into()
        }
        (Some(Obstacle::Days), _) => {
            "More days or more minutes would bring a date in sight.".into()
        }
        (None, _) if !matches!(forecast.outlook, Outlook::Between { .. }) => return None,
        (None, Some(Setback::Misses(misses))) => format!(
            "The dates take last time's {} into account.",
            if misses == 1 { "miss".into() } else { format!("{misses} misses") }
        ),
        (None, Some(Setback::DaysOff(days))) => {
            format!("The dates take your {} off into account.", counted(days as usize, "day"))
        }
        (None, None) => return None,
    })
}

/// To follow "Press a to".
pub fn remedy(remedy: Remedy) -> String {
    match remedy {
        Remedy::Minutes(minutes) => format!("practise {minutes} minutes a day, which would do it"),
        Remedy::ThinkingPercent(percent) => {
            format!("set your own pace, at {percent}% of our thinking time")
        }
        Remedy::Version(easier) => format!("try {}", easier.words),
    }
}
