//! What lies ahead: the minutes that an act needs, the coach's suggestions, and the dates.

use itertools::Itertools;

use crate::base::time::Day;
use crate::coach::{Forecast, Outlook, Plan, Suggestion, Trend};
use crate::settings::Settings;

/// How many minutes a day the act needs, beside those that it gets. Nothing is said of an act with
/// no date, or in the last days, when more minutes could change nothing.
pub fn minutes_needed(plan: &Plan, settings: &Settings) -> Option<String> {
    let (needed, given) = (plan.minutes_needed?, settings.minutes);
    if plan.forecasts.iter().any(|forecast| forecast.verdict.is_some()) {
        return None;
    }
    let behind = plan.forecasts.iter().filter(|forecast| forecast.may_be_late);
    let tricks = behind.map(|forecast| forecast.role.trick().title).unique().join(", ");
    Some(if plan.more_minutes().is_some() {
        say!("coach-minutes-too-few", needed, given)
    } else if tricks.is_empty() {
        say!("coach-minutes-enough", needed = needed.min(given), given)
    } else {
        say!("coach-minutes-not-the-trouble", tricks)
    })
}

/// What the coach suggests for a role, if anything, with the reason.
pub fn advice(forecast: &Forecast) -> Option<String> {
    let suggestion = forecast.suggestion?;
    let version = suggestion.easier().map(|easier| easier.words.to_string()).unwrap_or_default();
    let is_the_verdict = forecast.verdict.is_some();
    let warning = match (suggestion, forecast.trend) {
        (Suggestion::Perform, _) => return Some(say!("coach-verdict-perform")),
        (Suggestion::OwnPace { .. }, _) => return Some(say!("coach-advice-own-pace")),
        (Suggestion::LeaveOut, _) => say!("coach-verdict-leave-out"),
        _ if is_the_verdict => say!("coach-verdict-easier", version),
        (Suggestion::StudyTheMisses, Trend::Steady) => say!("coach-advice-study-the-misses"),
        (Suggestion::StudyTheMisses, _) => say!("coach-advice-go-through-the-steps"),
        (Suggestion::EasierForMisses(_), Trend::Steady) => {
            say!("coach-advice-easier-for-misses", version)
        }
        (Suggestion::EasierForMisses(_), Trend::Rising { .. }) => {
            say!("coach-advice-easier-for-earlier-misses", version)
        }
        (_, Trend::Steady) => say!("coach-advice-easier-for-the-show", version),
        (_, Trend::Rising { .. }) => say!("coach-advice-may-yet-do", version),
        (_, Trend::Fallen(_) | Trend::Lapsed) => say!("coach-advice-easier-is-safer", version),
    };
    Some(match forecast.trend {
        Trend::Steady => warning,
        Trend::Rising { .. } if is_the_verdict => warning,
        Trend::Rising { in_a_row } => say!("coach-trend-rising", in_a_row, warning),
        Trend::Fallen(count) => {
            say!("coach-trend-fallen", misses = count.misses(), total = count.of, warning)
        }
        Trend::Lapsed => say!("coach-trend-lapsed", warning),
    })
}

/// When Ready is expected.
pub fn outlook(forecast: &Forecast) -> String {
    let date = |day: Day| day.date().strftime("%-d %B").to_string();
    match forecast.outlook {
        Outlook::Ready => say!("coach-outlook-ready"),
        Outlook::Between { early, late, .. } if early == late => {
            say!("coach-outlook-one-day", day = date(early))
        }
        Outlook::Between { early, late, .. } => {
            say!("coach-outlook-between", early = date(early), late = date(late))
        }
        Outlook::TooEarly => say!("coach-outlook-too-early"),
        Outlook::NoDate => say!("coach-outlook-no-date"),
    }
}
