//! How a role stands, as the home screen, a trick's page and today's practice show it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::text::{Line, Span};

use crate::coach::{Forecast, Outlook, Plan};
use crate::stats::Readiness;
use crate::tricks::Role;
use crate::tui::theme::Theme;
use crate::tui::widgets::{Column, Listing, safe};

/// The last 40 test rounds in so many cells. A cell with a miss in it shows the miss.
pub fn test_bar(readiness: &Readiness, cells: usize, theme: Theme) -> Line<'static> {
    let mut played = readiness.window.chunks(Readiness::WINDOW / cells);
    let cell = |_| match played.next() {
        Some(rounds) if rounds.iter().all(|round| round.correct) => Span::styled("■", theme.good),
        Some(_) => Span::styled("×", theme.bad),
        None => Span::styled("·", theme.dim),
    };
    (0..cells).map(cell).collect()
}

pub fn verdict(readiness: &Readiness, theme: Theme) -> Line<'static> {
    let style = if readiness.is_ready() {
        theme.good.bold()
    } else if readiness.is_lost() {
        theme.bad
    } else {
        theme.plain
    };
    safe(readiness.verdict(), style)
}

pub fn track(forecast: &Forecast, theme: Theme) -> Line<'static> {
    match (forecast.outlook, forecast.on_track) {
        (Outlook::Ready, _) => safe("Ready", theme.good.bold()),
        (_, Some(true)) => safe("on track", theme.good),
        (_, Some(false)) => safe("behind", theme.bad),
        (_, None) => Line::default(),
    }
}

/// A role's title over its test and, where there is one, its forecast.
pub fn role(role: &Role, readiness: &Readiness, forecast: Option<&Forecast>, pane: &mut Column) {
    let theme = pane.theme;
    let cells = if pane.width >= 80 {
        40
    } else if pane.width >= 60 {
        20
    } else {
        10
    };
    let track = forecast.map(|forecast| track(forecast, theme)).unwrap_or_default();
    pane.table(Listing::new(
        [Fill(1), Length(8)],
        [vec![safe(role.title(), theme.strong), track.right_aligned()]],
    ));
    pane.table(Listing::new(
        [Length(cells as u16), Fill(1)],
        [vec![test_bar(readiness, cells, theme), verdict(readiness, theme)]],
    ));
    if let Some(forecast) = forecast {
        pane.say(&forecast.in_words(), theme.dim);
    }
}

/// What to do about a show that comes too soon.
pub fn remedy(plan: &Plan) -> Option<String> {
    let is_late = |forecast: &Forecast| {
        forecast.on_track == Some(false)
            && matches!(forecast.outlook, Outlook::On(_) | Outlook::TooLittleTime)
    };
    plan.forecasts.iter().any(is_late).then(|| match plan.minutes_needed {
        Some(minutes) => format!("{minutes} minutes a day would get you there in time."),
        None => "More minutes will not do it in time: a day's test is 15 rounds at most.".into(),
    })
}
