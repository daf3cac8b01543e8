//! The settings, with a preview of what the chosen one does. Each change is saved at once.

use std::path::PathBuf;

use ratatui::text::Span;

use super::stacks::spread_with_runs;
use crate::cards::{DeckFile, codes};
use crate::drills::Drill;
use crate::engine::{cheney, poker, sidon};
use crate::level::Level;
use crate::settings::{self, CardSource, KEYS, Settings};
use crate::stats::seconds;
use crate::table::Table;
use crate::text::capitalized;
use crate::tui::event::Key;
use crate::tui::reply::Reply;
use crate::tui::screen::{Binding, Context, Screen, View, bind};
use crate::tui::widgets::{Column, Field, felt, fitted, window};

const LIST_WIDTH: usize = 35;

#[derive(Default)]
pub struct SettingsScreen {
    at: usize,
    typing: Option<Field>,
    deck_file: Option<Reply<DeckFile>>,
    /// Why the last value was refused, or what a deck file held beside cards.
    message: Option<Result<String, String>>,
}

impl SettingsScreen {
    fn key(&self) -> &'static settings::Key {
        &KEYS[self.at]
    }

    fn set(&mut self, value: &str, context: &mut Context) {
        let mut outcome = Ok(());
        context.change_settings(|settings| outcome = (self.key().set)(settings, value));
        self.typing = self.typing.take().filter(|_| outcome.is_err());
        self.message = outcome.err().map(Err);
    }

    fn step(&mut self, key: Key, context: &mut Context) {
        let (choices, value) = (self.key().choices, (self.key().get)(&context.settings));
        let at = choices.iter().position(|choice| *choice == value);
        if let Some(choice) = choices.get(at.map_or(0, |at| key.cycled(at, choices.len()))) {
            self.set(choice, context);
        }
    }

    fn accept(&mut self, _: Key, context: &mut Context) {
        let typed = self.typing.as_ref().map_or("", Field::text).trim().to_owned();
        if typed.is_empty() {
            (self.typing, self.message) = (None, None);
            return;
        }
        self.set(&typed, context);
        if let (true, Some(Err(refusal))) = (self.key().takes_a_file(), self.message.clone()) {
            self.message = Some(Ok("Looking for that file…".into()));
            self.deck_file.insert(Reply::default()).fetch(context, move |_| {
                let path = dropped_path(&typed);
                if path.is_file() {
                    DeckFile::open(&path).map_err(|error| error.0)
                } else {
                    Err(refusal)
                }
            });
        }
    }

    fn list(&self, view: &View) -> Column {
        let (mut list, theme) = (Column::new(LIST_WIDTH, view.theme), view.theme);
        for at in window(self.at, KEYS.len(), view.height) {
            let key = &KEYS[at];
            if view.height >= 24 && at > 0 && KEYS[at - 1].section != key.section {
                list.gap();
            }
            let value = match (key.get)(view.settings).as_str() {
                "true" => "on".into(),
                "false" => "off".into(),
                cards if key.takes_a_file() && cards.contains(' ') => "your own".into(),
                value => value.to_owned(),
            };
            let label = Span::raw(format!("{:19}", key.label));
            list.row(at == self.at, vec![label, Span::styled(fitted(&value, 14), theme.accent)]);
        }
        list.width += 2;
        list
    }
}

/// A path as a terminal types it when a file is dropped on it, or as a person does.
fn dropped_path(typed: &str) -> PathBuf {
    let bare = typed.trim_matches(['\'', '"']).replace("\\ ", " ");
    match (bare.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => bare.into(),
    }
}

/// Cards that show the effect of a section's settings, and a line about them.
fn preview(key: &settings::Key, settings: &Settings) -> (Table, String) {
    let sample = |text: &str| crate::cards::read_hand::<5>(text).unwrap_or(settings.planted);
    match (key.section, key.name, settings.source) {
        (_, "stack", _) | (_, "cards", CardSource::Stack) => {
            let (cards, (_, runs)) = (settings.stack.cards(), spread_with_runs(&settings.stack));
            let (size, starts) = sidon::best_runs(&cards);
            let first = starts.first().copied().unwrap_or(0);
            (
                Table::row(cards.get(first..first + size).unwrap_or_default())
                    .captioned(first + 1..),
                runs,
            )
        }
        (_, "cards", CardSource::Shuffled) => (Table::backs(5), "A new run in every round.".into()),
        ("sidon", ..) => (
            Table::row(&settings.planted),
            format!("Your total is {}.", sidon::total(&settings.planted)),
        ),
        ("poker", ..) => {
            let row = poker::arrange(sample("QH QS AD AC 10C"), settings.poker);
            (Table::row(&row).numbered(), "How you would lay these five.".into())
        }
        ("cheney", ..) => {
            let shown = cheney::encodings(sample("10H AC 2S KD KH"), settings.cheney).next();
            (
                Table::row(shown.as_ref().map_or(&[][..], |shown| shown)),
                "How you would signal K♥.".into(),
            )
        }
        _ => {
            let target = |drill: &Drill| {
                let ms = drill.target_ms(Level::Three, settings.pace);
                format!("At level 3 the target for {} is {}.", drill.info.title, seconds(ms))
            };
            let clock = if settings.hide_clock { "" } else { " · 4.2 s" };
            let words = match key.section {
                "display" => format!("round 4/10 · ✓ 3  ✗ 0{clock}"),
                _ => Drill::all().next().map(target).unwrap_or_default(),
            };
            (Table::row(&sample("AC 10H QS 7D KC")), words)
        }
    }
}

impl Screen for SettingsScreen {
    fn title(&self) -> String {
        "Settings".into()
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        if self.typing.is_some() {
            return vec![
                Binding::enter("save", Self::accept),
                bind(&[Key::Esc], ("esc", "cancel"), |this, _, _| {
                    *this = Self { at: this.at, ..Self::default() }
                }),
            ];
        }
        let mut keys = vec![bind(Key::VERTICAL, ("↑↓", "move"), |this: &mut Self, key, _| {
            *this = Self { at: key.moved(this.at, KEYS.len()), ..Self::default() };
        })];
        if !self.key().choices.is_empty() {
            keys.push(bind(Key::SIDEWAYS, ("←→", "change"), Self::step));
        }
        keys.push(match self.key().open {
            true => {
                Binding::enter("type your own", |this, _, _| this.typing = Some(Field::default()))
            }
            false => bind(&[Key::Enter, Key::Char(' ')], ("", ""), Self::step),
        });
        keys.extend([Binding::back(), Binding::quit()]);
        keys
    }

    fn typed(&mut self, key: Key, _: &mut Context) {
        self.typing.iter_mut().for_each(|field| _ = field.edit(key));
    }

    fn pasted(&mut self, text: &str, _: &mut Context) {
        self.typing.iter_mut().for_each(|field| field.paste(text));
    }

    fn tick(&mut self, context: &mut Context) {
        match self.deck_file.take_if(|reply| reply.has_come()).as_ref().and_then(Reply::result) {
            Some(Ok(DeckFile { cards, notes })) => {
                self.set(&codes(cards), context);
                let read =
                    format!("Read {} cards. {}", cards.len(), capitalized(&notes.join("; ")));
                self.message.get_or_insert(Ok(read));
            }
            Some(Err(fault)) => self.message = Some(Err(fault.clone())),
            None => {}
        }
    }

    fn body(&self, view: &View) -> Column {
        let (theme, width) = (view.theme, view.width - LIST_WIDTH - 2);
        let (table, about) = preview(self.key(), view.settings);
        let mut pane = felt(&table, width, 8, theme);
        pane.say(&about, theme.dim).gap().say(self.key().help, theme.plain).gap();
        if let Some(field) = &self.typing {
            pane.push(
                [vec![Span::styled("› ", theme.heading)], field.spans(width - 2, theme)].concat(),
            );
        }
        match &self.message {
            Some(Ok(note)) => pane.say(note, theme.good),
            Some(Err(fault)) => pane.say(&format!("✗ {}.", capitalized(fault)), theme.bad),
            None => &mut pane,
        };
        self.list(view).beside(pane)
    }
}
