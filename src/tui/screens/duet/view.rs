//! How a duet looks between its parts.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::text::{Line, Span};

use super::{DuetPlay, LAYER};
use crate::base::figures::seconds;
use crate::base::text::printable;
use crate::cards::Table;
use crate::drill::Round;
use crate::session::{DuetRound, replay};
use crate::tui::view::View;
use crate::tui::widgets::{Column, Listing, banner, felt, fitted, review, safe, table_room};

impl DuetPlay {
    pub(super) fn cover(&self, part: usize, view: &View) -> Column {
        let player = &self.terms.pair[part].name;
        let other = &self.terms.pair[1 - part].name;
        let theme = view.theme;
        let table = Table::backs(5);
        let (turn, task) = match part {
            LAYER => (
                say!("tutor-duet-first-half", player, other),
                self.terms.duet.drills[part].info.task.text(),
            ),
            _ => (say!("tutor-duet-second-half", player), self.terms.duet.reading.text()),
        };
        let mut heading = view.prose();
        let mut words = view.prose();
        heading.say(&turn, theme.heading);
        words.say(&task, theme.plain);
        let mut body = felt(&table, view.width, table_room(&table, view), theme);
        body.gap().centre(heading.shrunk()).gap().centre(words.shrunk());
        body
    }

    pub(super) fn verdict(&self, performance: &DuetRound, part: usize, view: &View) -> Column {
        let mut body = view.column();
        let theme = view.theme;
        let outcome = match (performance.worked(), performance.secret) {
            (true, _) if performance.laid.correct => say!("tutor-duet-worked"),
            (true, _) => say!("tutor-duet-worked-by-luck"),
            (false, Some(secret)) => say!("tutor-duet-failed-it-was", secret),
            (false, None) => say!("tutor-duet-failed"),
        };
        body.hang(theme.mark(performance.worked()), &format!(" {outcome}"), theme.heading);
        body.hang(Span::raw("  "), &performance.blame(), theme.strong);
        let round = match &performance.read {
            Some(read) if part != LAYER => read,
            _ => &performance.laid,
        };
        if let Some(mut shown) = replay(self.terms.duet.drills[part], round).pop() {
            shown.said = shown.said.replacen("You", &performance.names[part], 1);
            let rest = View { height: view.height - body.height(), ..*view };
            body.append(review(&shown, &shown.solution.table, &[], &rest));
        }
        body
    }

    pub(super) fn summary(&self, view: &View) -> Column {
        let theme = view.theme;
        let count = self.done.len();
        let worked = self.done.iter().filter(|performance| performance.worked()).count();
        let headline = say!("tutor-duet-score", worked, count);
        let slips = self.terms.pair.each_ref().map(|player| {
            let parts = self.done.iter().flat_map(|done| done.names.iter().zip(done.slips()));
            format!(
                "{} {}",
                printable(&player.name),
                parts.filter(|&(name, slipped)| slipped && *name == player.name).count()
            )
        });
        let slips =
            Span::styled(say!("tutor-duet-mistakes", counts = slips.join(" · ")), theme.felt);
        let mut body = banner(
            vec![vec![], vec![Span::styled(headline, theme.felt_accent)], vec![slips], vec![]],
            view.width,
            theme,
        );
        let part = |name: &str, round: &Round| {
            Line::from(vec![
                theme.mark(round.correct),
                Span::raw(format!(" {} {:>7}", fitted(name, 16), seconds(round.ms))),
            ])
        };
        let row = |(done, number): (&DuetRound, usize)| {
            vec![
                safe(number.to_string(), theme.dim).right_aligned(),
                if done.worked() { safe("worked", theme.good) } else { safe("failed", theme.bad) },
                part(&done.names[0], &done.laid),
                done.read.as_ref().map(|read| part(&done.names[1], read)).unwrap_or_default(),
            ]
        };
        let [layer, reader] = &self.terms.pair;
        body.gap()
            .say(&say!("tutor-duet-next", layer = layer.name, reader = reader.name), theme.plain)
            .gap();
        let rows = Listing::new(
            [Length(4), Length(10), Fill(1), Fill(1)],
            self.done.iter().zip(1..).map(row),
        );
        body.table(rows.headed(["", "", "laid by", "read by"]));
        body
    }
}
