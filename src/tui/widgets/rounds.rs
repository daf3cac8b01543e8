//! Finished rounds: as a list, as phases, and one at a time with the working.

use itertools::Itertools;
use ratatui::text::Span;

use super::{Column, bar, felt, fitted, window};
use crate::base::figures::seconds;
use crate::cards::Table;
use crate::drill::Round;
use crate::session::Review;
use crate::stats::Splits;
use crate::tui::screen::View;

pub fn round_rows(rounds: &[Round], chosen: usize, room: usize, column: &mut Column) {
    let theme = column.theme;
    let slowest = rounds.iter().map(|round| round.ms).max().unwrap_or(0);
    let bar_width = (column.width - 18) / 4;
    for at in window(chosen, rounds.len(), room) {
        let round = &rounds[at];
        let style = if round.correct { theme.good } else { theme.bad };
        let (note, note_style) = match &round.slip {
            Some(slip) => (slip.clone(), theme.bad),
            None if round.paused => ("paused, so no record".into(), theme.dim),
            None => (round.skills.iter().join(", "), theme.dim),
        };
        let spans = vec![
            Span::styled(format!("{:>3} ", at + 1), theme.dim),
            theme.mark(round.correct),
            Span::raw(format!(" {:>7} ", seconds(round.ms))),
            Span::styled(bar(round.ms.into(), slowest.into(), bar_width), style),
            Span::raw(format!(" {} ", fitted(&round.answers.join(" / "), 20))),
            Span::styled(fitted(&note, column.width - 39 - bar_width), note_style),
        ];
        column.row(at == chosen, spans);
    }
}

/// Draws nothing for a drill of one phase.
pub fn phase_bars(splits: &Splits, column: &mut Column) {
    let (theme, Some(costliest)) = (column.theme, splits.costliest()) else { return };
    let longest = splits.phases.iter().map(|(_, ms)| *ms).max().unwrap_or(0);
    let bar_width = column.width.saturating_sub(31).min(30);
    for (phase, ms) in &splits.phases {
        let (style, note) =
            if phase == costliest { (theme.accent, " costs most") } else { (theme.dim, "") };
        let bar = bar((*ms).into(), longest.into(), bar_width);
        column.push(vec![
            Span::raw(format!("{} {:>7} ", fitted(phase, 11), seconds(*ms))),
            Span::styled(format!("{}{note}", bar.trim_end()), style),
        ]);
    }
}

/// A table, and under it what was said and the working.
pub fn review(review: &Review, table: &Table, view: &View) -> Column {
    let (theme, Review { dealt, right, said, why, solution }) = (view.theme, review);
    let mut words = view.prose();
    if !dealt.line.is_empty() {
        words.say(&dealt.line, theme.dim).gap();
    }
    let mut mark = theme.mark(*right);
    mark.content += " ";
    words.hang(mark, &format!("{said} {}", solution.answer), theme.strong).gap();
    words.say_all(why.as_slice(), theme.accent).say_all(&solution.working, theme.plain);
    let room = view.height.saturating_sub(words.height() + 1).min(view.table_room(table));
    let mut whole = felt(table, view.width, room, theme);
    whole.gap().centre(words.shrunk());
    whole
}
