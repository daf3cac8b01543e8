//! The settings, with a preview of what the chosen one does. Each change is saved at once.

use itertools::Itertools;
use ratatui::layout::Constraint;
use ratatui::text::Span;

use crate::base::text::capitalized;
use crate::cards::Speech;
use crate::drill::{Preview, WayToSet};
use crate::settings::{AnySetting, Settings};
use crate::tricks::{Conventions, Drill, TRICKS, Trick};
use crate::tui::burst::Listening;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::screens::add_stack::AddStack;
use crate::tui::view::View;
use crate::tui::widgets::{Column, Field, Listing, felt, fitted, safe};

const LIST_WIDTH: u16 = 36;

/// The screen on which settings are changed.
#[derive(Default)]
pub struct SettingsScreen {
    /// Whether the settings of tricks outside the goal are in sight.
    shows_all: bool,
    keys: Vec<AnySetting>,
    at: usize,
    typing: Option<Field>,

    /// Why the last value was refused, or what a deck file held beside cards.
    message: Option<Result<String, String>>,
}

impl SettingsScreen {
    fn key(&self) -> AnySetting {
        self.keys[self.at]
    }

    pub fn new(settings: &Settings) -> Self {
        Self {
            keys: in_sight(settings, false),
            shows_all: settings.goal.roles.is_empty(),
            ..Self::default()
        }
    }

    fn unfold(&mut self, _: Key, context: &mut Context) {
        self.shows_all = true;
        self.keys = in_sight(&context.settings, true);
    }

    fn move_to(&mut self, at: usize) {
        self.at = at;
        self.typing = None;
        self.message = None;
    }

    fn set(&mut self, value: &str, context: &mut Context) {
        let mut outcome = Ok(());
        let before = context.settings.clone();
        context.change_settings(|settings| outcome = self.key().set(settings, value));
        if outcome.is_ok() {
            self.typing = None;
        }
        self.message = outcome.err().map(Err).or_else(|| fresh_records(&before, context).map(Ok));
    }

    fn adopt(
        &mut self,
        agreed: Result<(&'static Trick, Conventions), String>,
        context: &mut Context,
    ) {
        let (trick, conventions) = match agreed {
            Ok(agreed) => agreed,
            Err(fault) => return self.message = Some(Err(fault)),
        };
        let before = context.settings.clone();
        context.change_settings(|settings| settings.conventions = conventions);
        let news = match fresh_records(&before, context) {
            Some(records) => format!("✓ Adopted. {records}"),
            None => format!("✓ You already play {} that way.", trick.title),
        };
        self.unfold(Key::Enter, context);
        self.move_to(self.keys.iter().position(|key| key.section == trick.id).unwrap_or(self.at));
        self.message = Some(Ok(news));
    }

    fn step(&mut self, key: Key, context: &mut Context) {
        let choices = self.key().offers(&context.settings);
        let value = match self.key().entry {
            WayToSet::Deck => self.key().shown(&context.settings),
            _ => self.key().get(&context.settings),
        };
        let at = choices.iter().position(|choice| *choice == value);
        if let Some(choice) = choices.get(at.map_or(0, |at| key.cycled(at, choices.len()))) {
            self.set(choice, context);
        }
    }

    fn accept(&mut self, _: Key, context: &mut Context) {
        let typed = self.typing.as_ref().map_or("", Field::text).trim().to_owned();
        if typed.is_empty() {
            self.typing = None;
            self.message = None;
            return;
        }
        match context.settings.conventions.adopting(&typed) {
            Some(agreed) => self.adopt(agreed, context),
            None => self.set(&typed, context),
        }
    }

    fn list(&self, mut list: Column, view: &View) -> Column {
        let theme = view.theme;
        let row = |key: AnySetting| {
            vec![key.label.into(), safe(fitted(&key.shown(view.settings), 14), theme.accent)]
        };
        let listing = Listing::new(
            [Constraint::Fill(1), Constraint::Length(14)],
            self.keys.iter().copied().map(row),
        );
        list.table_within(listing.choosing(self.at), view.height);
        list
    }
}

/// The goal's tricks come first, and the other tricks last or not at all.
fn in_sight(settings: &Settings, shows_all: bool) -> Vec<AnySetting> {
    let is_wanted = |key: &AnySetting| {
        TRICKS.iter().all(|trick| trick.id != key.section || settings.goal.includes(trick))
    };
    let (wanted, others): (Vec<_>, Vec<_>) =
        AnySetting::all().filter(|key| !key.label.is_empty()).partition(is_wanted);
    if shows_all { [wanted, others].concat() } else { wanted }
}

/// Says whose records a change of convention sets aside.
fn fresh_records(before: &Settings, context: &Context) -> Option<String> {
    let after = &context.settings;
    let names = context.profiles().into_iter().map(|profile| profile.name).join(" and ");
    let whose = if context.others.is_empty() { String::new() } else { format!(", for {names}") };
    let touched = Drill::all()
        .filter(|drill| !before.variant_keys(drill).contains(&after.variant(drill).key));
    let tricks = touched.map(Drill::trick).map(|trick| trick.title).unique().join(" and ");
    let warning = format!(
        "With a new choice, records and readiness in {tricks} start afresh{whose}, from a level \
         near the old one. Change back, and the old ones return."
    );
    (!tricks.is_empty()).then_some(warning)
}

impl Screen for SettingsScreen {
    fn title(&self) -> String {
        "Settings".into()
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        if self.typing.is_some() {
            return vec![
                Binding::enter("save", Self::accept),
                bind(&[Key::Esc], ("esc", "cancel"), |this, _, _| this.move_to(this.at)),
            ];
        }
        let mut keys = vec![bind(Key::VERTICAL, ("↑↓", "move"), |this: &mut Self, key, _| {
            this.move_to(key.moved(this.at, this.keys.len()));
        })];
        if !self.key().choices.is_empty() {
            keys.push(bind(Key::SIDEWAYS, ("←→", "change"), Self::step));
        }
        keys.push(match self.key().entry {
            WayToSet::Typed => {
                Binding::enter("type", |this, _, _| this.typing = Some(Field::default()))
            }
            WayToSet::Deck => {
                Binding::enter("add yours", |_, _, context| context.open(AddStack::default()))
            }
            _ => bind(&[Key::Enter, Key::Char(' ')], ("", ""), Self::step),
        });
        if !self.shows_all {
            keys.push(bind(&[Key::Char('a')], ("a", "all"), Self::unfold));
        }
        keys.push(bind(&[Key::Char('t')], ("t", "sound"), |this, _, context| {
            this.message = Some(Ok("Speaking…".into()));
            context.say(Speech::of("the sound is working"));
        }));
        keys.extend([Binding::back(), Binding::quit()]);
        keys
    }

    fn spoken(&mut self, outcome: Result<(), String>, _: &mut Context) {
        let played = |()| "✓ The player ran. If you heard nothing, turn the volume up.".into();
        self.message = Some(outcome.map(played).map_err(|cause| format!("no sound: {cause}")));
    }

    fn listening(&self) -> Listening {
        if self.typing.is_some() { Listening::Field } else { Listening::CommandsOrPaste }
    }

    fn typed(&mut self, key: Key, _: &mut Context) {
        self.typing.iter_mut().for_each(|field| _ = field.edit(key));
    }

    fn pasted(&mut self, text: &str, context: &mut Context) {
        if let Some(agreed) = context.settings.conventions.adopting(text) {
            self.adopt(agreed, context);
        } else if self.key().entry == WayToSet::Deck {
            let screen = AddStack::from_paste(text, context);
            context.open(screen);
        } else if let Some(field) = &mut self.typing {
            field.paste(text);
        } else {
            self.message = Some(Err(
                "that was not a crib's last line. To paste a value, press Enter first".into(),
            ));
        }
    }

    fn body(&self, view: &View) -> Column {
        let [list, pane] =
            view.column().split([Constraint::Length(LIST_WIDTH), Constraint::Fill(1)]);
        let theme = view.theme;
        let width = pane.width;
        let Preview { table, words: about } = self.key().preview(view.settings);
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
        self.list(list, view).beside(pane)
    }
}
