//! Readiness for each role, the practice calendar and the streak.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::text::{Line, Span};

use crate::base::figures::duration;
use crate::base::text::counted;
use crate::base::time::Day;
use crate::settings::Profile;
use crate::stats::{Calendar, Digest, Readiness};
use crate::tricks::{Role, TRICKS, Trick};
use crate::tui::event::Key;
use crate::tui::screen::{Binding, bind};
use crate::tui::screens::progress::Progress;
use crate::tui::screens::standing;
use crate::tui::view::View;
use crate::tui::widgets::{Column, Listing, banner, safe};

const WEEKDAYS: [&str; 7] = ["Mon", "", "Wed", "", "Fri", "", "Sun"];

fn headline(digest: &Digest, view: &View) -> Vec<Span<'static>> {
    let calendar = &digest.calendar;
    let theme = view.theme;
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

pub type Partners = Vec<(Profile, Vec<(&'static Role, Readiness)>)>;

/// A partner's readiness, for each role of the tricks that take two.
fn partner(profile: &Profile, readiness: &[(&Role, Readiness)], body: &mut Column) {
    let theme = body.theme;
    let cell = |(role, readiness): &(&Role, Readiness)| {
        let (words, style) = match readiness.tests.len() {
            _ if readiness.is_ready() => ("Ready".into(), theme.good.bold()),
            0 => ("untested".into(), theme.dim),
            _ => (format!("{} of 40 points", readiness.points.count), theme.plain),
        };
        Line::from(vec![Span::raw(format!("{}: ", role.name)), Span::styled(words, style)])
    };
    let row = |trick: &Trick| {
        let own = readiness.iter().filter(|(role, _)| role.trick() == trick);
        [safe(trick.title, theme.strong)].into_iter().chain(own.map(cell)).collect()
    };
    let rows = TRICKS.into_iter().filter(|trick| trick.duet.is_some()).map(row);
    body.gap()
        .say(&format!("And {}?", profile.name), theme.heading)
        .table(Listing::new([Length(16), Length(28), Fill(1)], rows));
}

fn readiness(roles: &[&(&Role, Readiness)], shows_rule: bool, body: &mut Column) {
    let theme = body.theme;
    body.say("Ready to perform?", theme.heading);
    if shows_rule {
        body.say(crate::wording::READY_RULE, theme.dim).gap();
    }
    let cells = if body.width >= 106 { 20 } else { 10 };
    let row = |(role, readiness): &(&Role, Readiness)| {
        vec![
            safe(role.title(), theme.strong),
            standing::points_bar(readiness, cells, theme),
            standing::verdict(readiness, theme),
            safe(readiness.rate().map(crate::wording::odds).unwrap_or_default(), theme.dim)
                .right_aligned(),
        ]
    };
    body.table(Listing::new(
        [Length(26), Length(cells as u16), Fill(1), Length(10)],
        roles.iter().copied().map(row),
    ));
}

/// A column for each week up to this one, shaded by the share of the daily minutes practised.
fn calendar(calendar: &Calendar, view: &View, body: &mut Column) {
    let today = view.now.wall.day();
    let theme = view.theme;
    let weeks = ((view.width - 4) / 2).min(53) as i32;
    let this_monday = today.monday().0;
    let mondays = || (0..weeks).map(|week| this_monday - 7 * (weeks - 1 - week));
    let mut months = String::new();
    for (week, monday) in mondays().map(|day| Day(day).date()).enumerate() {
        if monday.day() <= 7 && week + 1 < weeks as usize {
            months = format!("{months:width$}{}", monday.strftime("%b"), width = 4 + 2 * week);
        }
    }
    body.push(Span::styled(months, theme.dim));

    for (weekday, name) in (0..).zip(WEEKDAYS) {
        let days = mondays().map(|monday| Day(monday + weekday)).filter(|&day| day <= today);
        let cells = days.map(|day| day_cell(calendar, day, view));
        body.push(
            [Span::styled(format!("{name:4}"), theme.dim)]
                .into_iter()
                .chain(cells)
                .collect::<Line>(),
        );
    }
    body.push(legend(view));
}

pub fn keys(progress: &Progress) -> Vec<Binding<Progress>> {
    let mut keys: Vec<Binding<Progress>> = Vec::new();
    if progress.partners.len() > 1 {
        keys.push(bind(Key::SIDEWAYS, ("←→", "partner"), |this, _, _| {
            this.partners.rotate_left(1)
        }));
    }
    if !progress.is_unfolded {
        keys.push(bind(&[Key::Char('o')], ("o", "other tricks"), |this, _, _| {
            this.is_unfolded = true
        }));
    }
    keys
}

pub fn draw(digest: &Digest, progress: &Progress, view: &View, body: &mut Column) {
    let partners = &progress.partners;
    let is_in_sight =
        |role: &Role| progress.is_unfolded || view.settings.goal.includes(role.trick());
    let in_sight: Vec<_> = digest.readiness.iter().filter(|(role, _)| is_in_sight(role)).collect();
    let headline = headline(digest, view);
    let mut weeks = view.column();
    calendar(&digest.calendar, view, &mut weeks);
    let mut roles = view.column();
    readiness(&in_sight, partners.is_empty() || view.height > 26, &mut roles);
    if let Some((profile, readiness)) = partners.first() {
        partner(profile, readiness, &mut roles);
    }
    // The roles come first, and the calendar has what is left.
    let spare = view.height.saturating_sub(roles.height() + 1);
    let has_weeks = spare >= weeks.height() + 2;
    let is_roomy = spare >= 3 + if has_weeks { weeks.height() + 1 } else { 4 };
    body.append(banner(
        if is_roomy { vec![vec![], headline, vec![]] } else { vec![headline] },
        view.width,
        view.theme,
    ));
    body.pad_to(body.height() + usize::from(is_roomy)).append(roles);
    if has_weeks {
        body.gap().append(weeks);
    } else {
        strip(&digest.calendar, view, body.gap());
    }
}

/// The latest days in one line, for a window with no room for the weeks.
fn strip(calendar: &Calendar, view: &View, body: &mut Column) {
    let today = view.now.wall.day();
    let days = (view.width / 2) as i32;
    body.push(Span::styled(format!("The last {days} days"), view.theme.heading));
    body.push(
        (1 - days..=0).map(|ago| day_cell(calendar, today.plus(ago), view)).collect::<Line>(),
    );
    body.push(legend(view));
}

fn full_day_ms(view: &View) -> u64 {
    u64::from(view.settings.minutes) * 60_000 / 2
}

fn day_cell(calendar: &Calendar, day: Day, view: &View) -> Span<'static> {
    match calendar.ms_on(day) {
        None => Span::styled("· ", view.theme.dim),
        Some(ms) if ms < full_day_ms(view) => Span::styled("• ", view.theme.good),
        Some(_) => Span::styled("■ ", view.theme.good),
    }
}

fn legend(view: &View) -> Span<'static> {
    Span::styled(
        format!("    • some practice   ■ {} or more on the clock", duration(full_day_ms(view))),
        view.theme.dim,
    )
}
