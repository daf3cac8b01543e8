//! A new stack: from typed cards or a file, shown as read, and then named.

use std::path::PathBuf;
use std::sync::Arc;

use crate::coach::Schedule;
use crate::queries::{Answer, Query};
use crate::tricks::stack::flashcards::Way;
use crate::wording::cost_of_stack;

use itertools::Itertools;
use ratatui::text::Span;

use crate::base::text::{capitalized, counted};
use crate::cards::{DeckFile, Stack, Table};
use crate::tui::burst::Listening;
use crate::tui::context::Context;
use crate::tui::disk_job::DiskJob;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, Field, felt};

/// The screen that reads a stack of the user's own.
#[derive(Default)]
pub struct AddStack {
    field: Field,
    deck: Option<DeckFile>,
    fault: Option<String>,
    schedule: Option<Arc<Schedule>>,
}

/// A path as a terminal types it when a file is dropped on it, or as a person does.
fn dropped_path(typed: &str) -> PathBuf {
    let typed = typed.trim().trim_start_matches("& ");
    let inside = |quote: char| typed.strip_prefix(quote)?.strip_suffix(quote);
    let bare = match inside('\'').or(inside('"')) {
        Some(quoted) => quoted.replace(r"'\''", "'"),
        None if cfg!(windows) => typed.into(),
        None => typed.split(r"\\").map(|part| part.replace('\\', "")).join(r"\"),
    };
    match (bare.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => bare.into(),
    }
}

impl AddStack {
    pub fn from_paste(text: &str, context: &mut Context) -> Self {
        let mut screen = Self::default();
        screen.pasted(text, context);
        screen
    }

    fn take(&mut self, deck: Result<DeckFile, String>) {
        match deck {
            Ok(deck) if deck.cards.len() < 2 => {
                self.fault = Some("a stack has two cards or more".into())
            }
            Ok(deck) => {
                *self = Self { deck: Some(deck), schedule: self.schedule.take(), ..Self::default() }
            }
            Err(fault) => self.fault = Some(fault),
        }
    }

    fn accept(&mut self, _: Key, context: &mut Context) {
        let Some(DeckFile { cards, .. }) = &self.deck else {
            return context
                .queue(DiskJob::ReadDeck(context.ticket, dropped_path(self.field.text())));
        };
        let user_stacks = &context.settings.conventions.user_stacks;
        let typed = self.field.text().trim();
        let name = if typed.is_empty() { user_stacks.name_for(&[]) } else { typed.into() };
        if let Err(fault) = user_stacks.new_name(&name) {
            return self.fault = Some(fault);
        }
        context.queue(DiskJob::AddStack(name.clone(), cards.clone()));
        context.change_settings(|settings| {
            settings.conventions.user_stacks.0.push((name.clone(), Ok(cards.clone())));
            settings.conventions.own_stack = Some(Stack::Named(name, cards.clone()));
        });
        context.close();
    }
}

impl Screen for AddStack {
    fn title(&self) -> String {
        "Add your own stack".into()
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        vec![
            Binding::enter(if self.deck.is_some() { "save it" } else { "read it" }, Self::accept),
            bind(&[Key::Esc], ("esc", "cancel"), |_, _, context| context.close()),
        ]
    }

    fn shown(&mut self, context: &mut Context) {
        context.ask(Query::DrillHistory(Way::Card.drill()));
    }

    fn answered(&mut self, answer: Answer, _: &mut Context) {
        if let Answer::DrillHistory(history) = answer {
            self.schedule = history.schedule;
        }
    }

    fn listening(&self) -> Listening {
        Listening::Field
    }

    fn typed(&mut self, key: Key, _: &mut Context) {
        self.field.edit(key);
    }

    /// Several lines can only be the deck itself, and its lines may matter.
    fn pasted(&mut self, text: &str, _: &mut Context) {
        if self.deck.is_none() && text.trim().contains(['\n', '\r']) {
            self.take(DeckFile::read(text.as_bytes()).map_err(|error| error.0));
        } else {
            self.field.paste(text);
        }
    }

    fn deck_read(&mut self, deck: Option<Result<DeckFile, String>>, _: &mut Context) {
        let typed = || {
            DeckFile::parse(self.field.text())
                .map_err(|error| format!("there is no such file, and as cards: {error}"))
        };
        if self.deck.is_none() {
            self.take(deck.unwrap_or_else(typed));
        }
    }

    fn body(&self, view: &View) -> Column {
        let mut words = view.prose();
        let theme = view.theme;
        let prompt = match &self.deck {
            None => {
                words.gap().say("Type or paste your stack, top card first, or drop its file on this window.", theme.strong).gap();
                words.say("A list, a spreadsheet saved as CSV, JSON or YAML will do, and so will part of a stack. You will see it as read before anything is saved.", theme.plain).gap();
                "Cards or file › "
            }
            Some(DeckFile { cards, notes }) => {
                words.say(
                    &format!(
                        "Read {}. Check them against your deck: you may know them for life.",
                        counted(cards.len(), "card")
                    ),
                    theme.strong,
                );
                let more = (notes.len() > 3).then(|| format!("and {} more", notes.len() - 3));
                if !notes.is_empty() {
                    words.say(
                        &capitalized(&notes.iter().take(3).chain(&more).join("; ")),
                        theme.accent,
                    );
                }
                let cost = self.schedule.as_ref().and_then(|schedule| {
                    cost_of_stack(schedule, &Stack::Own(cards.clone()), view.settings)
                });
                words.say_all(cost.as_slice(), theme.accent);
                "Its name › "
            }
        };
        words.push(
            [
                vec![Span::styled(prompt, theme.heading)],
                self.field.spans(words.width - prompt.len(), theme),
            ]
            .concat(),
        );
        words.say_all(
            self.fault.as_ref().map(|fault| format!("✗ {}.", capitalized(fault))).as_slice(),
            theme.bad,
        );
        let Some(deck) = &self.deck else { return words.centred_in(view.width) };
        let mut body = felt(
            &Table::deck(&deck.cards),
            view.width,
            view.height.saturating_sub(words.height() + 1),
            theme,
        );
        body.gap().centre(words);
        body
    }
}
