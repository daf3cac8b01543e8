//! Times as upright bars against the target, over a strip for accuracy.

use ratatui::text::{Line, Span};

use crate::base::figures::{divide, seconds};
use crate::stats::{Bucket, TrendColumns};
use crate::tui::theme::Theme;
use crate::tui::view::View;
use crate::tui::widgets::Column;

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
/// The columns taken by the labels and the axis.
const AXIS_WIDTH: usize = 9;
const WIDEST_BAR: usize = 8;
/// One bar shows no change, so it is not drawn.
const FEWEST_BARS: usize = 2;
/// In the strip, a day with a smaller share right than this is red.
const GOOD_SHARE: f64 = 0.9;

/// The part of a bar so many eighths high that lies in this row, counted from the bottom.
fn slice(eighths: u64, row: u64) -> &'static str {
    EIGHTHS[eighths.saturating_sub(row * 8).min(8) as usize]
}

/// The bars of one chart, and the room that each has.
struct Bars<'a> {
    columns: &'a [Bucket],
    pitch: usize,
    theme: Theme,
}

impl Bars<'_> {
    /// A bar's width of this symbol, with a space after it if there is room.
    fn cell(&self, symbol: &str) -> String {
        let pitch = self.pitch;
        format!("{:pitch$}", symbol.repeat(pitch - usize::from(pitch > 1)))
    }

    fn label(&self, words: &str, axis: char) -> Line<'static> {
        Span::styled(format!("{words:>7} {axis}"), self.theme.dim).into()
    }

    fn times(&self, target_ms: Option<u32>, rows: u64, chart: &mut Column) {
        let theme = self.theme;
        let times = self.columns.iter().filter_map(|bucket| bucket.median_ms);
        let top = times.chain(target_ms).max().unwrap_or(0).max(1);
        let eighths = |ms: u32| divide(u64::from(ms) * rows * 8, top.into()).max(1);
        for row in (0..rows).rev() {
            let target_here = target_ms.filter(|&ms| (eighths(ms) - 1) / 8 == row);
            let mut line = match target_here.or((row == rows - 1).then_some(top)) {
                Some(ms) => self.label(&seconds(ms), '┤'),
                None => self.label("", '│'),
            };
            line.extend(self.columns.iter().map(|bucket| {
                let is_slow = target_ms.is_some() && bucket.median_ms > target_ms;
                match bucket.median_ms.map_or(" ", |ms| slice(eighths(ms), row)) {
                    " " if target_here.is_some() => Span::styled("┄".repeat(self.pitch), theme.dim),
                    symbol => Span::styled(
                        self.cell(symbol),
                        if is_slow { theme.accent } else { theme.good },
                    ),
                }
            }));
            chart.push(line);
        }
        let mut axis = self.label("", '└');
        axis.push_span(Span::styled("─".repeat(chart.width - AXIS_WIDTH), theme.dim));
        chart.push(axis);
    }

    /// A tick or a cross for each round.
    fn marks(&self) -> Line<'static> {
        let mut line = self.label(&say!("findings-head-right"), ' ');
        for round in self.columns {
            line.extend([
                self.theme.mark(round.correct > 0),
                Span::raw(" ".repeat(self.pitch - 1)),
            ]);
        }
        line
    }

    fn shares_right(&self) -> Line<'static> {
        let mut line = self.label(&say!("findings-head-right"), ' ');
        line.extend(self.columns.iter().map(|bucket| {
            let eighths = divide(8 * bucket.correct, bucket.rounds).max(bucket.rounds.min(1));
            let style =
                if bucket.share_right() >= GOOD_SHARE { self.theme.good } else { self.theme.bad };
            Span::styled(self.cell(slice(eighths, 0)), style)
        }));
        line
    }
}

pub fn draw(trend: &TrendColumns, target_ms: Option<u32>, height: usize, view: &View) -> Column {
    let theme = view.theme;
    let mut chart = view.column();
    if trend.columns.iter().filter(|bucket| bucket.median_ms.is_some()).count() < FEWEST_BARS {
        let why = match trend.days_a_column {
            None => say!("findings-chart-needs-rounds"),
            Some(_) => say!("findings-chart-needs-days"),
        };
        chart.gap().say(&why, theme.plain);
        return chart;
    }
    let mut legend = view.column();
    let since = trend.first_day.date().strftime("%-d %B %Y").to_string();
    let bars_explained = match trend.days_a_column {
        None => say!("findings-chart-of-rounds"),
        Some(days) => say!("findings-chart-of-days", days, since),
    };
    legend.say(&bars_explained, theme.dim);
    if let Some(ms) = target_ms {
        legend.say(&say!("findings-chart-target", target = seconds(ms)), theme.dim);
    }
    let pitch = ((view.width - AXIS_WIDTH) / trend.columns.len()).clamp(1, WIDEST_BAR);
    let bars = Bars { columns: &trend.columns, pitch, theme };
    let axis_and_strip = 2;
    let rows = height.saturating_sub(legend.height() + axis_and_strip).max(2);
    bars.times(target_ms, rows as u64, &mut chart);
    chart.push(if trend.days_a_column.is_some() { bars.shares_right() } else { bars.marks() });
    chart.append(legend);
    chart
}
