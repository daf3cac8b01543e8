//! cardwit as the partner. The audience may see this screen, so it shows no method and keeps no record.

use std::time::Duration;

use ratatui::text::Span;

use crate::base::text::{capitalized, printable, quoted};
use crate::cards::{Face, Speech, Table};
use crate::settings::Mode;
use crate::tricks::duet::{Duet, Secret, Stumble};
use crate::tui::burst::Listening;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, Field, felt, poster};

const PAUSE: Duration = Duration::from_millis(1500);
const TABLE_ROWS: usize = 13;
const BEAT: Duration = Duration::from_millis(300);
const CLOUDED: &str =
    "The picture will not come clear. Look at them once more, and tell me again, slowly.";

enum Stage {
    /// With a line in character about the last try.
    Asking(Option<String>),
    /// Since this instant. `None` is a row that cannot be right.
    Thinking(Duration, Option<Secret>),
    Named(Secret),
}

pub struct Perform {
    duet: &'static Duet,
    stage: Stage,
    line: Field,
    /// For the magician alone, afterwards.
    diagnoses: Vec<String>,
}

impl Perform {
    pub fn new(duet: &'static Duet) -> Self {
        Self { duet, stage: Stage::Asking(None), line: Field::default(), diagnoses: Vec::new() }
    }

    fn submit(&mut self, _: Key, context: &mut Context) {
        let typed = self.line.text().trim().to_owned();
        if typed.is_empty() {
            return;
        }
        let secret = match (self.duet.name)(&typed, &context.settings.conventions) {
            Ok(secret) => Some(secret),
            Err(Stumble::Typo(hint)) => {
                self.stage = Stage::Asking(Some(format!("I did not quite catch that. {hint}")));
                return;
            }
            Err(Stumble::Impossible(why)) => {
                self.diagnoses.push(format!("{}: {}.", quoted(&typed), why.trim_end_matches('.')));
                None
            }
        };
        self.line = Field::default();
        self.stage = Stage::Thinking(context.now.steady, secret);
    }

    fn leave(&mut self, _: Key, context: &mut Context) {
        if self.diagnoses.is_empty() {
            context.close();
        } else {
            context.replace(Backstage(std::mem::take(&mut self.diagnoses)));
        }
    }

    /// Whether there is a prompt to type at. Typing over an answer starts afresh.
    fn make_ready_to_type(&mut self) -> bool {
        if matches!(self.stage, Stage::Named(_)) {
            self.stage = Stage::Asking(None);
        }
        matches!(self.stage, Stage::Asking(_))
    }
}

impl Screen for Perform {
    fn title(&self) -> String {
        "The mind reader".into()
    }

    fn is_public(&self) -> bool {
        true
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let close = bind(&[Key::Esc], ("esc", "close"), Self::leave);
        match self.stage {
            Stage::Asking(_) => vec![Binding::enter("tell me", Self::submit), close],
            Stage::Thinking(..) => vec![close],
            Stage::Named(_) => vec![
                Binding::enter("again", |this: &mut Self, _, _| this.stage = Stage::Asking(None)),
                close,
            ],
        }
    }

    fn listening(&self) -> Listening {
        Listening::Answers
    }

    fn typed(&mut self, key: Key, _: &mut Context) {
        let is_text = matches!(key, Key::Char(c) if c.is_alphanumeric());
        if matches!(self.stage, Stage::Asking(_)) || is_text && self.make_ready_to_type() {
            self.line.edit(key);
        }
    }

    fn pasted(&mut self, text: &str, _: &mut Context) {
        if self.make_ready_to_type() {
            self.line.paste(text);
        }
    }

    fn tick(&mut self, context: &mut Context) {
        let Stage::Thinking(since, secret) = self.stage else { return };
        if context.now.steady < since + PAUSE {
            return;
        }
        self.stage = secret.map_or(Stage::Asking(Some(CLOUDED.into())), Stage::Named);
        if context.settings.mode != Mode::Read {
            match secret {
                Some(Secret::Card(card)) => context.say(Speech::of(card)),
                Some(Secret::Number(number)) => context.say(Speech::of(number)),
                None => {}
            }
        }
    }

    fn wake(&self, view: &View) -> Option<Duration> {
        let Stage::Thinking(since, _) = self.stage else { return None };
        Some(BEAT.min((since + PAUSE).saturating_sub(view.now.steady)))
    }

    fn body(&self, view: &View) -> Column {
        let theme = view.theme;
        let mut words = view.prose();
        let card = |face| felt(&Table::row(&[face]), view.width, TABLE_ROWS, theme);
        let mut body = match &self.stage {
            Stage::Asking(remark) => {
                words.say(self.duet.invitation, theme.heading).prompt("", &self.line).gap();
                match remark {
                    Some(remark) => words.say(&printable(remark), theme.accent),
                    None => words.say(self.duet.example, theme.dim),
                };
                card(Face::Back)
            }
            Stage::Thinking(since, _) => {
                let beats = view.now.steady.saturating_sub(*since).as_millis() / BEAT.as_millis();
                words.push(Span::styled(
                    format!("Concentrate{:<10}", " .".repeat(beats.min(5) as usize)),
                    theme.heading,
                ));
                words = words.shrunk();
                card(Face::Back)
            }
            Stage::Named(secret) => {
                let said = format!("{} {}.", self.duet.announcement, secret.in_words());
                words.say(&capitalized(&said), theme.heading);
                words = words.shrunk();
                match *secret {
                    Secret::Card(named) => card(Face::Card(named)),
                    Secret::Number(number) => {
                        poster(&[number.to_string()], view.width, TABLE_ROWS, theme)
                    }
                }
            }
        };
        body.gap().centre(words);
        body
    }
}

/// What went wrong in a performance, once the audience's screen has been left.
struct Backstage(Vec<String>);

impl Screen for Backstage {
    fn title(&self) -> String {
        "Backstage".into()
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        vec![
            Binding::enter("go on", |_, _, context| context.close()),
            Binding::back(),
            Binding::quit(),
        ]
    }

    fn body(&self, view: &View) -> Column {
        let mut page = view.prose();
        page.gap().say("What could not be right", view.theme.heading).gap();
        for diagnosis in &self.0 {
            page.say(diagnosis, view.theme.plain).gap();
        }
        page.say(
            "Either it was mistyped, or it was laid wrongly. None of this is in your records.",
            view.theme.dim,
        );
        page.centred_in(view.width)
    }
}
