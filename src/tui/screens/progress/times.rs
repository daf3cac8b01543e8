//! For each drill, level and convention: the figures, a chart and, on request, the averages.

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::text::{Line, Span};

use super::{Progress, nothing_yet, times_chart};
use crate::base::figures::seconds;
use crate::stats::{Digest, DrillFigures, Period};
use crate::tricks::Drill;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, Listing, fitted, safe, tabs};
use crate::wording;

/// The state of the view of times.
#[derive(Default)]
pub struct Times {
    /// Until a key moves it, the row that was practised last.
    chosen: Option<usize>,
    /// Its place in [`Period::ALL`].
    period: usize,
    shows_averages: bool,
}

fn period_name(period: Period) -> &'static str {
    match period {
        Period::Latest => "latest rounds",
        Period::Week => "week",
        Period::Month => "month",
        Period::Year => "year",
        Period::All => "all",
    }
}

fn averages(row: &DrillFigures, words: &mut Column) {
    let theme = words.theme;
    for (rounds, best) in [(5, row.tally.best.ao5), (12, row.tally.best.ao12)] {
        let sentence = match (row.tally.average_of(rounds), best) {
            (Some(latest), _) => {
                say!("findings-average", rounds, latest = seconds(latest), best = seconds(best))
            }
            (None, Some(best)) => say!("findings-average-spoilt", rounds, best = seconds(best)),
            (None, None) => say!("findings-average-none", rounds),
        };
        words.say(&sentence, theme.strong);
    }
    words.say(&say!("findings-average-explained"), theme.dim);
}

impl Times {
    fn chosen(&self, rows: &[DrillFigures]) -> usize {
        let latest = || rows.iter().position_max_by_key(|row| row.last.micros);
        self.chosen.or_else(latest).unwrap_or(0).min(rows.len().saturating_sub(1))
    }

    fn table(&self, rows: &[DrillFigures], room: usize, body: &mut Column) {
        let theme = body.theme;
        let chosen = self.chosen(rows);
        let cells = |name: String, figures: [String; 5]| {
            let figures = figures.map(|figure| Line::raw(figure).right_aligned());
            [safe(name, theme.plain)].into_iter().chain(figures).collect_vec()
        };
        let row = |row: &DrillFigures| {
            let mark = if row.key.variant.is_empty() { "" } else { " *" };
            cells(Drill::title_of(&row.key.drill) + mark, row.cells())
        };
        let widths = [Fill(1), Length(5), Length(7), Length(6), Length(9), Length(8)];
        let listing = Listing::new(widths, rows.iter().map(row))
            .headed(cells(say!("findings-head-drill"), wording::figure_heads()));
        body.table_within(listing.choosing(chosen), room + 1);
        match rows[chosen].key.variant.as_str() {
            "" => body.gap(),
            settings => {
                let note = format!("  * {}", say!("findings-played-with", settings));
                body.push(Span::styled(fitted(&note, body.width), theme.dim))
            }
        };
    }

    pub fn draw(&self, Digest { rows, .. }: &Digest, view: &View, body: &mut Column) {
        let Some(row) = rows.get(self.chosen(rows)) else {
            return nothing_yet(&say!("findings-empty-times"), body);
        };
        self.table(rows, view.height / 4, body);
        body.append(tabs(&Period::ALL.map(period_name), self.period, view.theme));
        let mut beneath = view.column();
        if self.shows_averages {
            averages(row, &mut beneath);
        }
        let target =
            Drill::find(&row.key.drill).map(|drill| view.settings.targets(drill).ms(row.level));
        let room = view.height.saturating_sub(body.height() + beneath.height());
        body.append(times_chart::draw(&row.trends[self.period], target, room, view));
        body.pad_to(view.height.saturating_sub(beneath.height())).append(beneath);
    }
}

fn rows(progress: &Progress) -> &[DrillFigures] {
    progress.digest.as_ref().map_or(&[], |digest| &digest.rows)
}

pub fn keys(progress: &Progress) -> Vec<Binding<Progress>> {
    if rows(progress).is_empty() {
        return Vec::new();
    }
    let does = if progress.times.shows_averages { "less" } else { "averages" };
    vec![
        bind(Key::VERTICAL, ("↑↓", "drill"), |this, key, _| {
            this.times.chosen = Some(key.moved(this.times.chosen(rows(this)), rows(this).len()));
        }),
        bind(Key::SIDEWAYS, ("←→", "period"), |this, key, _| {
            this.times.period = key.cycled(this.times.period, Period::ALL.len());
        }),
        Binding::enter(does, |this, _, _| this.times.shows_averages = !this.times.shows_averages),
    ]
}
