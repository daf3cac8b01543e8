//! Memorized decks, each as a spread with its runs marked.

use itertools::Itertools;
use ratatui::text::Line;

use crate::cards::{Stack, Table};
use crate::settings::Settings;
use crate::tricks::sidon::{CardSource, engine, working};
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, felt};

pub struct Stacks {
    stacks: Vec<Stack>,
    at: usize,
}

impl Stacks {
    pub fn new(settings: &Settings) -> Self {
        let mut stacks = Stack::shipped().collect_vec();
        if !stacks.contains(&settings.conventions.sidon.stack) {
            stacks.push(settings.conventions.sidon.stack.clone());
        }
        Self {
            at: stacks
                .iter()
                .position(|stack| *stack == settings.conventions.sidon.stack)
                .unwrap_or(0),
            stacks,
        }
    }
}

/// The stack spread out, and where its runs are in words.
pub fn spread_with_runs(stack: &Stack) -> (Table, String) {
    let cards = stack.cards();
    let ((run_size, runs), words) = (engine::best_runs(&cards), working::best_runs(&cards));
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
                context.change_settings(|now| {
                    (now.conventions.sidon.source, now.conventions.sidon.stack) =
                        (CardSource::Stack, stack)
                });
            }),
            Binding::back(),
            Binding::quit(),
        ]
    }

    fn body(&self, view: &View) -> Column {
        let (stack, theme) = (&self.stacks[self.at], view.theme);
        let ((table, runs), mut words) = (spread_with_runs(stack), view.prose());
        words.say(&runs, theme.strong);
        if view.settings.conventions.sidon.source == CardSource::Stack
            && view.settings.conventions.sidon.stack == *stack
        {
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
