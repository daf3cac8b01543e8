//! The rounds of one past session.

use ratatui::text::Line;

use crate::drill::Round;
use crate::history::SessionRow;
use crate::queries::{Answer, Query};
use crate::tricks::Drill;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::screens::round::RoundView;
use crate::tui::screens::summary::score;
use crate::tui::view::View;
use crate::tui::widgets::{Column, round_rows};

/// A screen that lists the rounds of a session, and opens any of them.
pub struct PastSession {
    row: SessionRow,
    rounds: Option<Vec<Round>>,
    at: usize,
}

impl PastSession {
    pub fn new(row: SessionRow) -> Self {
        Self { row, rounds: None, at: 0 }
    }

    fn rounds(&self) -> &[Round] {
        self.rounds.as_deref().unwrap_or_default()
    }
}

impl Screen for PastSession {
    fn title(&self) -> String {
        Drill::title_of(&self.row.drill)
    }

    fn status(&self, view: &View) -> Line<'static> {
        let ended = self.row.ended.format("%-d %b %Y, %H:%M");
        Line::styled(format!("level {} · {ended}", self.row.level), view.theme.dim)
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        vec![
            bind(Key::VERTICAL, ("↑↓", "round"), |this, key, _| {
                this.at = key.moved(this.at, this.rounds().len());
            }),
            bind(&[Key::Enter, Key::Right], ("enter", "look"), |this, _, context| {
                if let Some(round) = this.rounds().get(this.at) {
                    context.open(RoundView::new(round));
                }
            }),
            Binding::back(),
            Binding::quit(),
        ]
    }

    fn shown(&mut self, context: &mut Context) {
        context.ask(Query::SessionRounds(self.row.id.clone()));
    }

    fn answered(&mut self, answer: Answer, _: &mut Context) {
        if let Answer::SessionRounds(rounds) = answer {
            self.rounds = Some(rounds);
        }
    }

    fn body(&self, view: &View) -> Column {
        view.once(&self.rounds, |rounds, body| {
            let drill = Drill::find(&self.row.drill).zip(rounds.last());
            let target = drill.map(|(drill, round)| view.settings.targets(drill).ms(round.level));
            body.append(score(rounds, target, view)).gap();
            round_rows(rounds, self.at, view.height.saturating_sub(body.height()), body);
        })
    }
}
