//! Finished rounds: as a list, as phases, and one at a time with the working.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::text::Line;

use super::{Column, bar, felt_over, fitted};
use crate::base::figures::seconds;
use crate::cards::Table;
use crate::drill::Round;
use crate::session::ReplayedQuestion;
use crate::stats::Splits;
use crate::tricks::Drill;
use crate::tui::view::View;
use crate::tui::widgets::{Listing, safe};

const COSTLIEST: &str = " takes longest";

pub fn round_rows(rounds: &[Round], chosen: usize, room: usize, column: &mut Column) {
    let theme = column.theme;
    let slowest = rounds.iter().map(|round| round.ms).max().unwrap_or(0);
    let bar_width = column.width / 10;
    let widths = [Length(3), Length(1), Length(7), Length(bar_width as u16), Length(20), Fill(1)];
    let note_width = column.split(widths)[5].width - Listing::POINTER_WIDTH;
    let row = |(round, number): (&Round, usize)| {
        let style = if round.has_ended_well() { theme.good } else { theme.bad };
        let label = |key: &String| Drill::label_in(&round.drill, key);
        let note = match round.wrong_step.as_ref().or(round.slip.as_ref()) {
            Some(_) if round.has_ended_well() => safe(say!("tutor-row-put-right"), theme.dim),
            Some(slip) => safe(fitted(&label(slip), note_width), theme.bad),
            None if round.hinted => safe(say!("tutor-row-hinted"), theme.dim),
            None if round.paused => safe(say!("tutor-row-paused"), theme.dim),
            None => safe(as_many_as_fit(round.skills.iter().map(label), note_width), theme.dim),
        };
        vec![
            safe(number.to_string(), theme.dim).right_aligned(),
            theme.mark(round.has_ended_well()).into(),
            Line::raw(seconds(round.ms)).right_aligned(),
            safe(bar(round.ms.into(), slowest.into(), bar_width), style),
            fitted(&answers_shown(round), 20).into(),
            note,
        ]
    };
    column
        .table_within(Listing::new(widths, rounds.iter().zip(1..).map(row)).choosing(chosen), room);
}

fn as_many_as_fit(names: impl Iterator<Item = String>, width: usize) -> String {
    let mut fitting = Vec::new();
    for name in names {
        fitting.push(name);
        if fitting.join(", ").chars().count() > width {
            fitting.pop();
        }
    }
    fitting.join(", ")
}

/// A step-by-step round stores its answers as they were put right, and those are not what was said.
fn answers_shown(round: &Round) -> String {
    if round.guided && !round.has_ended_well() { String::new() } else { round.answers.join(" / ") }
}

/// Draws nothing for a drill of one phase.
pub fn phase_bars(drill: &str, splits: &Splits, column: &mut Column) {
    let (theme, phases) = (column.theme, &splits.usual_phases);
    if phases.len() < 2 {
        return;
    }
    let longest = phases.iter().map(|(_, ms)| *ms).max().unwrap_or(0);
    let widths = [Length(20), Length(7), Fill(1)];
    let [_, _, bars] = column.split(widths);
    let row = |(phase, ms): &(String, u32)| {
        let (style, note) =
            if *ms == longest { (theme.accent, COSTLIEST) } else { (theme.dim, "") };
        let bar =
            bar((*ms).into(), longest.into(), bars.width.saturating_sub(COSTLIEST.len()).min(30));
        vec![
            safe(Drill::label_in(drill, phase), theme.plain),
            Line::raw(seconds(*ms)).right_aligned(),
            safe(format!("{}{note}", bar.trim_end()), style),
        ]
    };
    column.table(Listing::new(widths, phases.iter().map(row)));
}

/// A table, and under it what was said and the working.
pub fn review(review: &ReplayedQuestion, table: &Table, notes: &[String], view: &View) -> Column {
    let theme = view.theme;
    let ReplayedQuestion { dealt, right, said, why, solution, .. } = review;
    let mut words = view.prose();
    if !dealt.line.is_empty() {
        words.say(&dealt.line, theme.dim).gap();
    }
    let mut mark = theme.mark(*right);
    mark.content += " ";
    words.hang(mark, &format!("{said} {}", solution.answer), theme.strong).gap();
    words
        .say_all(why.as_slice(), theme.accent)
        .say_all(&solution.working, theme.plain)
        .say_all(notes, theme.heading);
    felt_over(table, words.shrunk(), view)
}
