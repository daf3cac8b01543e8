//! Readiness for each role, the practice calendar and the streak.

use ratatui::text::{Line, Span};

use crate::base::figures::duration;
use crate::base::text::counted;
use crate::base::time::Day;
use crate::stats::{Calendar, Digest, Readiness};
use crate::tui::view::View;
use crate::tui::widgets::{Column, banner};

const WEEKDAYS: [&str; 7] = ["Mon", "", "Wed", "", "Fri", "", "Sun"];

fn headline(digest: &Digest, view: &View) -> Vec<Span<'static>> {
    let (calendar, theme) = (&digest.calendar, view.theme);
    if digest.rows.is_empty() {
        let words = "No rounds yet. Press Esc, then choose Today's practice to begin.";
        return vec![Span::styled(words, theme.felt_accent)];
    }
    let totals = format!(
        "     {} practised · {} on {}",
        duration(calendar.total_ms()),
        counted(digest.rounds() as usize, "round"),
        counted(calendar.days(), "day")
    );
    let streak = format!("★ {}-day streak", calendar.streak(view.now.wall));
    vec![Span::styled(streak, theme.felt_accent), Span::styled(totals, theme.felt)]
}

fn readiness(digest: &Digest, body: &mut Column) {
    let theme = body.theme;
    let rule = "  3 good days in 14: 19 of 20 right, on pace, from level 4";
    body.push(vec![
        Span::styled("Ready to perform?", theme.heading),
        Span::styled(rule, theme.dim),
    ]);
    let mut previous = "";
    for (drill, readiness) in &digest.readiness {
        let trick = drill.trick().map_or("", |trick| trick.title);
        let name = if std::mem::replace(&mut previous, trick) == trick { "" } else { trick };
        let passed = readiness.passed_days.min(Readiness::DAYS_NEEDED);
        body.push(vec![
            Span::styled(format!("{name:15}"), theme.strong),
            Span::raw(format!("{:12}", drill.info.role.unwrap_or_default())),
            Span::styled("● ".repeat(passed), theme.good),
            Span::styled("○ ".repeat(Readiness::DAYS_NEEDED - passed), theme.dim),
            Span::styled(
                format!(" {}", readiness.verdict()),
                if readiness.is_ready() { theme.good.bold() } else { theme.plain },
            ),
        ]);
    }
}

/// A column for each week up to this one, shaded by the share of the daily minutes practised.
fn calendar(calendar: &Calendar, view: &View, body: &mut Column) {
    let (today, theme) = (view.now.wall.day(), view.theme);
    let weeks = ((view.width - 4) / 2).min(53) as i32;
    let this_monday = today.0 - i32::from(today.date().weekday().to_monday_zero_offset());
    let mondays = || (0..weeks).map(|week| this_monday - 7 * (weeks - 1 - week));
    let mut months = String::new();
    for (week, monday) in mondays().map(|day| Day(day).date()).enumerate() {
        if monday.day() <= 7 && week + 1 < weeks as usize {
            months = format!("{months:width$}{}", monday.strftime("%b"), width = 4 + 2 * week);
        }
    }
    body.push(Span::styled(months, theme.dim));
    let goal = u64::from(view.settings.minutes) * 60_000;
    for (weekday, name) in (0..).zip(WEEKDAYS) {
        let days = mondays().map(|monday| Day(monday + weekday)).filter(|&day| day <= today);
        let cells = days.map(|day| match calendar.ms_on(day) {
            None => Span::styled("· ", theme.dim),
            Some(ms) if ms * 2 < goal => Span::styled("• ", theme.good),
            Some(_) => Span::styled("■ ", theme.good),
        });
        body.push(
            [Span::styled(format!("{name:4}"), theme.dim)]
                .into_iter()
                .chain(cells)
                .collect::<Line>(),
        );
    }
    let legend = format!("    • some practice   ■ {} or more on the clock", duration(goal / 2));
    body.push(Span::styled(legend, theme.dim));
}

pub fn draw(digest: &Digest, view: &View, body: &mut Column) {
    let headline = headline(digest, view);
    let rows = if view.height >= 22 { vec![vec![], headline, vec![]] } else { vec![headline] };
    body.append(banner(rows, view.width, view.theme)).gap();
    readiness(digest, body);
    calendar(&digest.calendar, view, body.gap());
}
