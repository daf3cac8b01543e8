//! For each drill, level and convention: the figures, a chart and the records.

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::text::{Line, Span};

use super::nothing_yet;
use crate::base::figures::{percent, seconds};
use crate::base::text::counted;
use crate::stats::{Digest, Period, Row};
use crate::tricks::Drill;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, bind};
use crate::tui::screens::progress::Progress;
use crate::tui::view::View;
use crate::tui::widgets::{Column, Listing, fitted, safe, tabs, trend_chart};

const AVERAGES: &str = "ao5, ao12: the mean of the last 5 or 12 times without the best and the \
    worst. A miss is the worst, and two misses void it.";

#[derive(Default)]
pub struct Trends {
    /// Until a key moves it, the row that was practised last.
    at: Option<usize>,
    period: usize,
}

impl Trends {
    fn at(&self, rows: &[Row]) -> usize {
        let latest = || rows.iter().position_max_by_key(|row| row.last.micros);
        self.at.or_else(latest).unwrap_or(0).min(rows.len().saturating_sub(1))
    }

    fn table(&self, rows: &[Row], room: usize, body: &mut Column) {
        let cells = |name: String, figures: [String; 5]| {
            [safe(name, body.theme.plain)]
                .into_iter()
                .chain(figures.map(|figure| Line::raw(figure).right_aligned()))
                .collect_vec()
        };
        let row = |row: &Row| {
            cells(
                Drill::title_of(&row.key.drill)
                    + if row.key.variant.is_empty() { "" } else { " *" },
                row.figures(),
            )
        };
        let heads =
            cells(format!("{} of {}", self.at(rows) + 1, rows.len()), Row::HEADS.map(Into::into));
        let listing = Listing::new(
            [Fill(1), Length(5), Length(7), Length(7), Length(7), Length(7)],
            rows.iter().map(row),
        );
        body.table_within(listing.headed(heads).choosing(self.at(rows)), room + 1);
        if let Some(row) = rows.get(self.at(rows)).filter(|row| !row.key.variant.is_empty()) {
            body.push(Span::styled(
                fitted(&format!("  * with {}", row.key.variant), body.width),
                body.theme.dim,
            ));
        } else {
            body.gap();
        }
    }

    fn chart(&self, row: &Row, view: &View, body: &mut Column) {
        let trend = &row.trends[self.period];
        let theme = view.theme;
        let periods = tabs(&Period::ALL.map(Period::name), self.period, theme);
        let whole = trend.whole;
        let figures = format!(
            " {} · {} right · median {}",
            counted(whole.rounds as usize, "round"),
            percent(whole.correct, whole.rounds),
            seconds(whole.median_ms)
        );
        let mut summary = view.column();
        summary.push(figures);
        body.append(periods.beside(summary.shrunk()));
        let mut records = view.column();
        let tally = &row.tally;
        let best = row.tally.best;
        let average = |count, best| {
            format!("ao{count} {} (record {})", seconds(tally.average_of(count)), seconds(best))
        };
        let averages = format!("{}   {}", average(5, best.ao5), average(12, best.ao12));
        records.hang(Span::styled("★ ", theme.heading), &averages, theme.strong);
        records.hang(Span::raw("  "), AVERAGES, theme.dim);
        let target =
            Drill::find(&row.key.drill).map(|drill| view.settings.targets(drill).ms(row.level));
        let room = view.height - body.height() - records.height();
        body.append(trend_chart(trend, target, (view.width, room), theme));
        body.pad_to(view.height - records.height()).append(records);
    }

    pub fn draw(&self, Digest { rows, .. }: &Digest, view: &View, body: &mut Column) {
        let Some(row) = rows.get(self.at(rows)) else {
            return nothing_yet("Each drill's times and records will be charted here.", body);
        };
        self.table(rows, view.height / 4, body);
        self.chart(row, view, body);
    }
}

fn rows(progress: &Progress) -> &[Row] {
    progress.digest.as_ref().map_or(&[], |digest| &digest.rows)
}

pub fn keys(progress: &Progress) -> Vec<Binding<Progress>> {
    if rows(progress).is_empty() {
        return Vec::new();
    }
    vec![
        bind(Key::VERTICAL, ("↑↓", "drill"), |this, key, _| {
            this.trends.at = Some(key.moved(this.trends.at(rows(this)), rows(this).len()));
        }),
        bind(Key::SIDEWAYS, ("←→", "period"), |this, key, _| {
            this.trends.period = key.cycled(this.trends.period, Period::ALL.len());
        }),
    ]
}
