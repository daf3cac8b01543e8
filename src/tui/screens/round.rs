//! One finished round: each question as it was dealt, and then with its working.

use ratatui::text::{Line, Span};

use crate::base::figures::seconds;
use crate::drill::Round;
use crate::session::{ReplayedQuestion, replay};
use crate::tricks::Drill;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, review};

/// The screen that shows one finished round.
pub struct RoundView {
    round: Round,
    replay: Vec<ReplayedQuestion>,
    at: usize,
    shows_answer: bool,
}

impl RoundView {
    pub fn new(round: &Round) -> Self {
        let replay =
            Drill::find(&round.drill).map(|drill| replay(drill, round)).unwrap_or_default();
        let at = if round.correct { 0 } else { replay.len().saturating_sub(1) };
        Self { round: round.clone(), replay, at, shows_answer: false }
    }

    /// For a drill or a deal that this version cannot replay.
    fn as_stored(&self, view: &View) -> Column {
        let mut words = view.prose();
        let theme = view.theme;
        let label = |name| Span::styled(format!("{name:9}"), theme.dim);
        let question: String = self.round.question.to_string().chars().take(600).collect();
        let answers: String = self.round.answers.join(" / ").chars().take(300).collect();
        words.say("This version cannot deal this round again. It is stored as:", theme.plain).gap();
        words.hang(label("Question"), &question, theme.plain).hang(
            label("Answers"),
            &answers,
            theme.plain,
        );
        words.centred_in(view.width)
    }
}

impl Screen for RoundView {
    fn title(&self) -> String {
        Drill::title_of(&self.round.drill)
    }

    fn status(&self, view: &View) -> Line<'static> {
        let Round { at, level, ms, .. } = &self.round;
        let part = match self.replay.len() {
            count @ 2.. => format!("part {}/{count}", self.at + 1),
            _ => at.moment.format("%-d %b %Y"),
        };
        let words = format!("{part} · level {level} · {} ", seconds(*ms));
        vec![Span::styled(words, view.theme.dim), view.theme.mark(self.round.has_ended_well())]
            .into()
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let mut keys = Vec::new();
        if self
            .replay
            .get(self.at)
            .is_some_and(|review| review.dealt.table != review.solution.table)
        {
            let other = if self.shows_answer { "cards as dealt" } else { "mark the answer" };
            keys.push(Binding::enter(other, |this: &mut Self, _, _| this.shows_answer ^= true));
        }
        if self.replay.len() > 1 {
            keys.push(bind(Key::SIDEWAYS, ("←→", "part"), |this, key, _| {
                this.at = key.moved(this.at, this.replay.len());
            }));
        }
        keys.extend([Binding::back(), Binding::quit()]);
        keys
    }

    fn body(&self, view: &View) -> Column {
        match self.replay.get(self.at) {
            Some(part) if self.shows_answer => review(part, &part.solution.table, &[], view),
            Some(part) => review(part, &part.dealt.table, &[], view),
            None => self.as_stored(view),
        }
    }
}
