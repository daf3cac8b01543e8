//! Bars and charts in block characters.

use itertools::Itertools;
use ratatui::text::{Line, Span};

use super::Column;
use crate::base::figures::{divide, seconds};
use crate::base::text::counted;
use crate::stats::{Bucket, Trend};
use crate::tui::theme::Theme;

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const AXIS: usize = 9;

/// A bar for `part` of `whole`, padded to its full width.
pub fn bar(part: u64, whole: u64, width: usize) -> String {
    let cells = (divide(part.min(whole) * width as u64, whole) as usize).max((part > 0).into());
    format!("{:width$}", "■".repeat(cells))
}

/// Times as upright bars against the target, over a strip for accuracy.
pub fn trend_chart(
    trend: &Trend,
    target_ms: Option<u32>,
    size: (usize, usize),
    theme: Theme,
) -> Column {
    let mut chart = Column::new(size.0, theme);
    let columns = &trend.columns;
    let pitch = ((size.0 - AXIS) / columns.len().max(1)).clamp(1, 8);
    let cells = |symbol: &str| format!("{:pitch$}", symbol.repeat(pitch - usize::from(pitch > 1)));
    let label = |words: String, axis| Span::styled(format!("{words:>7} {axis}"), theme.dim);
    let accuracy_rows = if size.1 >= 14 { 3 } else { 1 };
    let rows = size.1.saturating_sub(2 + accuracy_rows).max(2) as u64;
    let times = columns.iter().filter_map(|bucket| bucket.median_ms);
    let top = times.chain(target_ms).max().unwrap_or(0).max(1);
    let eighths = |ms: u32| divide(u64::from(ms) * rows * 8, top.into()).max(1);
    let slice = |height: u64, row: u64| EIGHTHS[height.saturating_sub(row * 8).min(8) as usize];
    for row in (0..rows).rev() {
        let target = target_ms.filter(|&ms| (eighths(ms) - 1) / 8 == row);
        let mark = target.or((row == rows - 1).then_some(top));
        let mut line = Line::from(mark.map_or(label("".into(), '│'), |ms| label(seconds(ms), '┤')));
        line.extend(columns.iter().map(|bucket| {
            let is_slow = target_ms.is_some() && bucket.median_ms > target_ms;
            match bucket.median_ms.map_or(" ", |ms| slice(eighths(ms), row)) {
                " " if target.is_some() => Span::styled("┄".repeat(pitch), theme.dim),
                symbol => {
                    Span::styled(cells(symbol), if is_slow { theme.accent } else { theme.good })
                }
            }
        }));
        chart.push(line);
    }
    let span = size.0 - AXIS;
    chart.push(vec![label("time".into(), '└'), Span::styled("─".repeat(span), theme.dim)]);
    let Some(days) = trend.days_a_column else {
        let marks = columns
            .iter()
            .flat_map(|round| [theme.mark(round.correct > 0), Span::raw(" ".repeat(pitch - 1))]);
        chart.push([label("right".into(), ' ')].into_iter().chain(marks).collect_vec());
        chart.push(Span::styled(
            format!("{:AXIS$}a bar for each round; ┄ is the target", ""),
            theme.dim,
        ));
        return chart;
    };
    for row in (0..accuracy_rows as u64).rev() {
        let strip = columns.iter().map(|&Bucket { rounds, correct, .. }| {
            let height = divide(correct * accuracy_rows as u64 * 8, rounds).max(rounds.min(1));
            let style = if correct * 10 >= rounds * 9 { theme.good } else { theme.bad };
            Span::styled(cells(slice(height, row)), style)
        });
        let name = if row == 0 {
            "right"
        } else if row == 2 {
            "100%"
        } else {
            ""
        };
        chart.push([label(name.into(), ' ')].into_iter().chain(strip).collect_vec());
    }
    let since = trend.first_day.date().strftime("%-d %b %Y");
    let each = counted(days as usize, "day");
    let each = each.strip_prefix("1 ").unwrap_or(&each);
    let legend = format!("{:AXIS$}from {since}, the median of each {each}; ┄ is the target", "");
    chart.push(Span::styled(legend, theme.dim));
    chart
}
