//! For each drill, level and convention: the figures, a chart and the records.

use itertools::Itertools;
use ratatui::text::{Line, Span};

use super::{Tab, Tabbed, nothing_yet};
use crate::base::figures::{percent, seconds};
use crate::base::text::counted;
use crate::stats::{Digest, Period, Row};
use crate::tricks::Drill;
use crate::tui::event::Key;
use crate::tui::reply::Reply;
use crate::tui::screen::{Binding, Context, View, bind};
use crate::tui::widgets::{Column, fitted, trend_chart, window};

const AVERAGES: &str = "ao5, ao12: the mean of the last 5 or 12 times without the best and the \
    worst. A miss is the worst, and two misses void it.";

#[derive(Default)]
pub struct Trends {
    digest: Reply<Digest>,
    /// Until a key moves it, the row that was practised last.
    at: Option<usize>,
    period: usize,
}

impl Trends {
    fn rows(&self) -> &[Row] {
        self.digest.get().map_or(&[], |digest| &digest.rows)
    }

    fn at(&self) -> usize {
        let latest = || self.rows().iter().position_max_by_key(|row| row.last.micros);
        self.at.or_else(latest).unwrap_or(0).min(self.rows().len().saturating_sub(1))
    }

    fn table(&self, room: usize, body: &mut Column) {
        let (rows, name_width) = (self.rows(), body.width - 42);
        let cells = |cells: [String; 5]| cells.iter().map(|cell| format!("{cell:>8}")).join("");
        let heads = cells(Row::HEADS.map(Into::into));
        let count = format!("{} of {}", self.at() + 1, rows.len());
        body.push(Span::styled(format!("  {count:name_width$}{heads}"), body.theme.dim));
        for at in window(self.at(), rows.len(), room) {
            let key = &rows[at].key;
            let mark = if key.variant.is_empty() { "" } else { " *" };
            let name = fitted(&(Drill::title_of(&key.drill) + mark), name_width);
            body.row(at == self.at(), vec![Span::raw(name + &cells(rows[at].figures()))]);
        }
        if let Some(row) = rows.get(self.at()).filter(|row| !row.key.variant.is_empty()) {
            body.push(Span::styled(
                fitted(&format!("  * with {}", row.key.variant), body.width),
                body.theme.dim,
            ));
        } else {
            body.gap();
        }
    }

    fn chart(&self, row: &Row, view: &View, body: &mut Column) {
        let (trend, theme) = (&row.trends[self.period], view.theme);
        let periods = Period::ALL.into_iter().enumerate().map(|(at, period)| {
            Span::styled(
                format!(" {} ", period.name()),
                if at == self.period { theme.selected } else { theme.dim },
            )
        });
        let whole = trend.whole;
        let figures = format!(
            "  {} · {} right · median {}",
            counted(whole.rounds as usize, "round"),
            percent(whole.correct, whole.rounds),
            seconds(whole.median_ms)
        );
        body.push(periods.chain([Span::raw(figures)]).collect::<Line>());
        let mut records = view.column();
        let (tally, best) = (&row.tally, row.tally.best);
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
}

impl Tabbed for Trends {
    const TAB: Tab = Tab::Drills;

    fn own_keys(&self) -> Vec<Binding<Self>> {
        let mut keys = vec![
            bind(Key::VERTICAL, ("↑↓", "drill"), |this: &mut Self, key, _| {
                this.at = Some(key.moved(this.at(), this.rows().len()));
            }),
            bind(Key::SIDEWAYS, ("←→", "period"), |this, key, _| {
                this.period = key.cycled(this.period, Period::ALL.len());
            }),
        ];
        keys.retain(|_| !self.rows().is_empty());
        keys
    }

    fn shown(&mut self, context: &mut Context) {
        let now = context.now.wall;
        self.digest.query(context, move |store, settings| Digest::new(store, settings, now));
    }

    fn body(&self, view: &View) -> Column {
        view.column().once(&self.digest, |digest, body| match digest.rows.get(self.at()) {
            Some(row) => {
                self.table(view.height / 4, body);
                self.chart(row, view, body);
            }
            None => nothing_yet("Each drill's times and records will be charted here.", body),
        })
    }
}
