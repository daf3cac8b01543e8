//! The stacks on offer, each with its good cards for Two Summers marked.

use std::sync::Arc;

use crate::coach::Schedule;
use crate::queries::{Answer, Query};
use crate::tricks::stack::flashcards::Way;
use crate::wording::cost_of_stack;
use ratatui::text::Line;

use super::add_stack::AddStack;
use crate::cards::{Stack, Table};
use crate::settings::Settings;
use crate::tricks::sidon::engine;
use crate::tui::burst::Listening;
use crate::tui::context::Context;
use crate::tui::disk_job::DiskJob;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, felt, spread_slots};

/// The screen on which a stack is looked at, chosen, added or removed.
#[derive(Default)]
pub struct Stacks {
    stacks: Vec<Stack>,
    at: usize,
    chosen: usize,
    is_confirming: bool,
    /// Whether a setting of anyone's names each stack.
    in_use: Vec<bool>,
    schedule: Option<Arc<Schedule>>,
}

impl Stacks {
    pub fn new(Settings { conventions, .. }: &Settings) -> Self {
        let stacks = conventions.user_stacks.stacks();
        let chosen = stacks.iter().position(|stack| stack == conventions.stack()).unwrap_or(0);
        Self { stacks, at: chosen, chosen, ..Self::default() }
    }

    fn choose(&mut self, _: Key, context: &mut Context) {
        context.change_settings(|settings| {
            settings.conventions.own_stack = Some(self.stacks[self.at].clone())
        });
        self.shown(context);
    }

    fn remove(&mut self, _: Key, context: &mut Context) {
        let name = self.stacks[self.at].to_string();
        context.settings.conventions.user_stacks.0.retain(|(known, _)| *known != name);
        context.queue(DiskJob::RemoveStack(name));
        self.shown(context);
    }
}

impl Screen for Stacks {
    fn title(&self) -> String {
        format!("Stacks › {}", self.stacks[self.at].title())
    }

    fn status(&self, view: &View) -> Line<'static> {
        Line::styled(format!("{} of {}", self.at + 1, self.stacks.len()), view.theme.dim)
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        if self.is_confirming {
            return vec![
                bind(&[Key::Char('y')], ("y", "remove"), Self::remove),
                bind(&[Key::Char('n'), Key::Esc], ("n", "keep"), |this, _, _| {
                    this.is_confirming = false
                }),
            ];
        }
        let mut keys = vec![
            bind(Key::SIDEWAYS, ("←→", "stack"), |this: &mut Self, key, _| {
                this.at = key.cycled(this.at, this.stacks.len())
            }),
            Binding::enter("choose", Self::choose),
            bind(&[Key::Char('a')], ("a", "add yours"), |_, _, context| {
                context.open(AddStack::default())
            }),
        ];
        if self.in_use.get(self.at) == Some(&false)
            && matches!(self.stacks[self.at], Stack::Named(..))
        {
            keys.push(bind(&[Key::Char('d'), Key::Delete], ("d", "remove"), |this, _, _| {
                this.is_confirming = true
            }));
        }
        keys.extend([Binding::back(), Binding::quit()]);
        keys
    }

    fn shown(&mut self, context: &mut Context) {
        *self = Self::new(&context.settings);
        let everyone = || context.others.iter().chain([&context.settings]);
        self.in_use = self
            .stacks
            .iter()
            .map(|stack| {
                everyone().any(|person| person.conventions.names_stack(&stack.to_string()))
            })
            .collect();
        context.ask(Query::DrillHistory(Way::Card.drill()));
    }

    fn answered(&mut self, answer: Answer, _: &mut Context) {
        if let Answer::DrillHistory(history) = answer {
            self.schedule = history.schedule;
        }
    }

    fn listening(&self) -> Listening {
        Listening::CommandsOrPaste
    }

    fn pasted(&mut self, text: &str, context: &mut Context) {
        let screen = AddStack::from_paste(text, context);
        context.open(screen);
    }

    fn body(&self, view: &View) -> Column {
        let cards = self.stacks[self.at].cards();
        let theme = view.theme;
        let mut words = view.prose();
        match self.is_confirming {
            true => words.say(&format!(" {} ", say!("stack-remove-ask")), theme.alarm),
            false if self.at == self.chosen => words.say(&say!("stack-is-chosen"), theme.good),
            false => words.say(&say!("stack-is-not-chosen"), theme.plain),
        };
        let (size, starts) = engine::best_runs(&cards);
        match starts[..] {
            [] => words.say(&say!("stack-has-no-good-cards"), theme.dim),
            _ => words.say(&say!("stack-has-good-cards", size), theme.dim),
        };
        if let Some(schedule) = &self.schedule
            && self.at != self.chosen
        {
            words.say_all(
                cost_of_stack(schedule, &self.stacks[self.at], view.settings).as_slice(),
                theme.accent,
            );
        }
        for fault in view
            .settings
            .conventions
            .user_stacks
            .0
            .iter()
            .filter_map(|(_, cards)| cards.as_ref().err())
            .take(1)
        {
            words.say(&format!("✗ {fault}"), theme.bad);
        }
        let mut body = felt(
            &Table::Deck(spread_slots(&cards, &starts, size)),
            view.width,
            view.height.saturating_sub(words.height() + 1),
            theme,
        );
        body.gap().centre(words.shrunk());
        body
    }
}
