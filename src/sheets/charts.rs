//! SVG charts that read in black and white.

use itertools::Itertools;
use maud::{Markup, html};

use crate::base::time::Day;
use crate::coach::Grip;
use crate::drill::Level;
use crate::stats::Calendar;
use crate::tricks::review::Fact;
use crate::wording::FindingBar;

/// The edges of a line chart's plot, within 330 by 160.
const LEFT: f64 = 34.0;
const RIGHT: f64 = 318.0;
const TOP: f64 = 30.0;
const BOTTOM: f64 = 128.0;
const MOST_DOTS: usize = 40;
/// One dot shows no change, so it gets no chart.
pub const FEWEST_DOTS: usize = 2;
const FULL_DAY_MINUTES: u64 = 5;
const WEEKS_IN_A_ROW: usize = 53;
const WEEKS_SHOWN: usize = 3 * WEEKS_IN_A_ROW;
/// A month's name needs the width of so many weeks.
const WEEKS_FOR_A_NAME: usize = 3;

/// One value in a line chart.
pub struct Dot {
    pub day: Day,
    pub value: f64,
    pub level: Option<Level>,
}

/// A value over time, with a mark at each change of level.
pub struct LineChart {
    pub unit: String,
    pub along: String,
    /// Oldest first.
    pub dots: Vec<Dot>,
    /// Where the scale has a natural end.
    pub top: Option<f64>,
    pub goal: Option<(String, f64)>,
}

/// The least number at or above this one whose halves are round too.
fn round_above(value: f64) -> f64 {
    let tens = 10_f64.powf(value.max(1.0).log10().floor());
    [2.0, 4.0, 6.0, 8.0]
        .map(|step| step * tens)
        .into_iter()
        .find(|&top| top >= value)
        .unwrap_or(10.0 * tens)
}

impl LineChart {
    pub fn svg(&self) -> Markup {
        if self.dots.len() < FEWEST_DOTS {
            return html! {};
        }
        let (first, last) = (&self.dots[0], &self.dots[self.dots.len() - 1]);
        let span = last.day.since(first.day);
        let top = self.top.unwrap_or_else(|| {
            round_above(self.dots.iter().map(|dot| dot.value).fold(0.0, f64::max))
        });
        let x = |day: Day| {
            let along = f64::from(day.since(first.day)) / f64::from(span.max(1));
            (LEFT + 16.0 + along * (RIGHT - LEFT - 40.0)).round()
        };
        let y = |value: f64| (BOTTOM - value / top * (BOTTOM - TOP)).round();
        let date =
            |day: Day| day.date().strftime(if span > 300 { "%b %Y" } else { "%-d %b" }).to_string();
        let runs = self.dots.chunk_by(|one, next| one.level == next.level).collect_vec();
        // A level is named only where there is room before the next.
        let ends = runs.iter().skip(1).map(|run| x(run[0].day)).chain([f64::MAX]);
        let level_marks = runs
            .iter()
            .zip(ends)
            .filter_map(|(run, end)| Some((run[0].level?, x(run[0].day), end)));
        html! {
            svg viewBox="0 0 330 160" role="img" aria-label={ (self.unit) ", " (self.along) } {
                text x="0" y="12" font-weight="bold" { (self.unit) }
                @for value in [0.0, top / 2.0, top] {
                    line.rule x1=(LEFT) x2=(RIGHT) y1=(y(value)) y2=(y(value)) {}
                    text x=(LEFT - 4.0) y=(y(value) + 3.0) text-anchor="end" { (value) }
                }
                path.axis d={ "M" (LEFT) "," (TOP) "V" (BOTTOM) "H" (RIGHT) } {}
                @for day in [first.day, first.day.plus(span / 2), last.day].into_iter().dedup() {
                    line.axis x1=(x(day)) x2=(x(day)) y1=(BOTTOM) y2=(BOTTOM + 3.0) {}
                    text x=(x(day)) y=(BOTTOM + 14.0) text-anchor="middle" { (date(day)) }
                }
                text x=((LEFT + RIGHT) / 2.0) y=(BOTTOM + 27.0) text-anchor="middle" { (self.along) }
                @if let Some((name, value)) = self.goal.clone() {
                    line.mark x1=(LEFT) x2=(RIGHT) y1=(y(value)) y2=(y(value)) {}
                    text x=(LEFT + 4.0) y=(y(value) - 3.0) { (name) }
                }
                @for (at, (level, start, end)) in level_marks.enumerate() {
                    @if at > 0 { line.mark x1=(start - 4.0) x2=(start - 4.0) y1=(TOP - 12.0) y2=(BOTTOM) {} }
                    @if end - start > 40.0 {
                        text x=(start - 2.0) y=(TOP - 5.0) { (say!("findings-chart-level", level)) }
                    } @else if end - start > 8.0 {
                        text x=(start - 2.0) y=(TOP - 5.0) { (level) }
                    }
                }
                @for run in &runs {
                    polyline.line points=(run.iter().map(|dot| format!("{},{}", x(dot.day), y(dot.value))).join(" ")) {}
                    @if self.dots.len() <= MOST_DOTS || run.len() == 1 {
                        @for dot in *run { circle cx=(x(dot.day)) cy=(y(dot.value)) r="2.2" {} }
                    }
                }
            }
        }
    }
}

pub fn bars(bars: &[FindingBar]) -> Markup {
    let longest = bars.iter().map(|bar| bar.value).fold(f64::MIN_POSITIVE, f64::max);
    html! {
        @if !bars.is_empty() {
            svg width="560" height=(16 * bars.len()) viewBox={ "0 0 560 " (16 * bars.len()) } {
                @for (row, bar) in bars.iter().enumerate() {
                    @let length = (240.0 * bar.value / longest).round();
                    text x="220" y=(16 * row + 11) text-anchor="end" { (bar.label) }
                    rect x="226" y=(16 * row + 2) width=(length) height="11" stroke="#000" fill=(if bar.is_marked { "#000" } else { "#ddd" }) {}
                    text x=(232.0 + length) y=(16 * row + 11) { (bar.shown) }
                }
            }
        }
    }
}

/// A word, a fill and an ink. The worse a card is known, the darker it is.
fn shade(grip: Option<Grip>) -> (String, &'static str, &'static str) {
    match grip {
        Some(Grip::Missed) => (say!("findings-card-missed"), "#000", "#fff"),
        Some(Grip::Shaky) => (say!("findings-card-shaky"), "#666", "#fff"),
        Some(Grip::Slow) => (say!("findings-card-slow"), "#ccc", "#000"),
        Some(Grip::Sure) => (say!("findings-card-sure"), "#fff", "#000"),
        None => (say!("findings-card-not-met"), "#fff", "#888"),
    }
}

pub fn deck(facts: &[(Fact, Option<Grip>)]) -> Markup {
    const ACROSS: usize = 13;
    html! {
        figure {
            svg viewBox={ "0 0 676 " (50 * facts.len().div_ceil(ACROSS)) } role="img" aria-label="how well each card is known" {
                @for (at, (fact, grip)) in facts.iter().enumerate() {
                    @let (word, fill, ink) = shade(*grip);
                    g transform={ "translate(" (52 * (at % ACROSS)) "," (50 * (at / ACROSS)) ")" } fill=(ink) text-anchor="middle" font-size="9" {
                        rect x="1" y="1" width="49" height="46" rx="4" fill=(fill) stroke=(if grip.is_some() { "#000" } else { "#bbb" }) {}
                        text x="25" y="20" { (fact.label) }
                        text x="25" y="36" font-style="italic" { (word) }
                    }
                }
            }
            figcaption { (say!("findings-report-stack-explained")) }
        }
    }
}

/// A column for each of these weeks, under the names of their months.
fn weeks(mondays: &[Day], calendar: &Calendar, today: Day) -> Markup {
    let x = |week: usize| 30 + 12 * week;
    let month = |monday: Day| monday.date().first_of_month();
    let mut month_names = Vec::new();
    let mut week = 0;
    for in_one_month in mondays.chunk_by(|&one, &next| month(one) == month(next)) {
        let is_last = week + in_one_month.len() == mondays.len() && mondays.len() < WEEKS_IN_A_ROW;
        if is_last || in_one_month.len() >= WEEKS_FOR_A_NAME {
            let date = in_one_month[0].date();
            month_names.push((
                x(week),
                date.strftime(if date.month() == 1 { "%Y" } else { "%b" }).to_string(),
            ));
        }
        week += in_one_month.len();
    }
    html! {
        svg viewBox="0 0 676 102" role="img" aria-label="days practised" {
            @for (weekday, name) in [(0, "Mon"), (2, "Wed"), (4, "Fri"), (6, "Sun")] {
                text x="0" y=(24 + 12 * weekday) { (name) }
            }
            @for (x, name) in month_names { text x=(x) y="10" { (name) } }
            @for (week, monday) in mondays.iter().enumerate() {
                @for weekday in (0..7).filter(|&weekday| monday.plus(weekday) <= today) {
                    @let fill = match calendar.ms_on(monday.plus(weekday)) {
                        None => "#fff",
                        Some(ms) if ms < FULL_DAY_MINUTES * 60_000 => "#999",
                        Some(_) => "#000",
                    };
                    rect x=(x(week)) y=(15 + 12 * weekday) width="10" height="10" fill=(fill) stroke="#ccc" {}
                }
            }
        }
    }
}

/// The weeks of practice. A single day makes no calendar.
pub fn calendar(calendar: &Calendar, today: Day) -> Markup {
    let mondays = calendar.weeks(today).into_iter().tail(WEEKS_SHOWN).collect_vec();
    html! {
        @if calendar.days() >= FEWEST_DOTS {
            figure {
                @for row in mondays.chunks(WEEKS_IN_A_ROW) { (weeks(row, calendar, today)) }
                figcaption { (say!("findings-report-calendar-explained", minutes = FULL_DAY_MINUTES)) }
            }
        }
    }
}
