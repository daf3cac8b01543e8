//! Memorized decks, each as a spread with its runs marked.

use itertools::Itertools;
use ratatui::text::Line;

use crate::cards::Stack;
use crate::engine::sidon;
use crate::settings::{CardSource, Settings};
use crate::table::Table;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen, View, bind};
use crate::tui::widgets::{Column, felt};
use crate::working::sidon::runs_found;

pub struct Stacks {
    stacks: Vec<Stack>,
    at: usize,
}

impl Stacks {
    pub fn new(settings: &Settings) -> Self {
        let mut stacks = Stack::shipped().collect_vec();
        if !stacks.contains(&settings.stack) {
            stacks.push(settings.stack.clone());
        }
        Self { at: stacks.iter().position(|stack| *stack == settings.stack).unwrap_or(0), stacks }
    }
}

/// The stack spread out, and where its runs are in words.
pub fn spread_with_runs(stack: &Stack) -> (Table, String) {
    let cards = stack.cards();
    let (run_size, runs) = sidon::best_runs(&cards);
    let no_fives = (run_size < 5).then(|| runs_found(5, &[]));
    let words = no_fives.into_iter().chain([runs_found(run_size, &runs)]).join(" ");
    (Table::Spread { cards, runs, run_size }, words)
}

impl Screen for Stacks {
    fn title(&self) -> String {
        format!("Memorized decks › {}", self.stacks[self.at].title())
    }

    fn status(&self, view: &View) -> Line<'static> {
        Line::styled(format!("{} of {}", self.at + 1, self.stacks.len()), view.theme.dim)
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        vec![
            bind(Key::SIDEWAYS, ("←→", "deck"), |this, key, _| {
                this.at = key.cycled(this.at, this.stacks.len());
            }),
            Binding::enter("practise with it", |this, _, context| {
                let stack = this.stacks[this.at].clone();
                context.change_settings(|now| (now.source, now.stack) = (CardSource::Stack, stack));
            }),
            Binding::back(),
            Binding::quit(),
        ]
    }

    fn body(&self, view: &View) -> Column {
        let (stack, theme) = (&self.stacks[self.at], view.theme);
        let ((table, runs), mut words) = (spread_with_runs(stack), view.prose());
        words.say(&runs, theme.strong);
        if view.settings.source == CardSource::Stack && view.settings.stack == *stack {
            words
                .say("✓ Pair and Reveal deal from this stack. Settings can undo that.", theme.good);
        } else {
            words.say(
                "Know this deck? Cut to any ▲, and there is nothing to memorize.",
                theme.plain,
            );
        }
        words.say("To use your own deck, give its file in Settings.", theme.dim);
        let mut body = felt(&table, view.width, view.height - words.height() - 1, theme);
        body.gap().centre(words.shrunk());
        body
    }
}
