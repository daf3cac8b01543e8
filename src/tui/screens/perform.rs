//! cardwit as the partner. The audience may see this screen, so it shows no method, names no way
//! out, and keeps no record.

mod backstage;

use std::time::Duration;

pub use backstage::Backstage;

use crate::base::text::quoted;
use crate::cards::{Face, Speech, Table};
use crate::settings::Mode;
use crate::tricks::duet::{Duet, Secret, Stumble, without_small_talk};
use crate::tui::burst::Listening;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, Field, banner, felt, poster};

/// Each thing that is told of the answer waits so long after the last.
const PAUSE_MS: u64 = 1500;
/// A dot is added to "Concentrate" so often.
const BEAT_MS: u64 = 300;
const TABLE_ROWS: usize = 13;
/// The keys that the footer does not name.
const UNADVERTISED: (&str, &str) = ("", "");

enum ShowStage {
    /// With a line in character about the last try.
    Asking(Option<String>),
    /// Since this instant. `None` is a row that cannot be right.
    Thinking(Duration, Option<Secret>),
    Named(Secret),
    BlankTable,
}

/// The audience's screen.
pub struct Perform {
    duet: &'static Duet,
    stage: ShowStage,
    line: Field,
    /// The row that was last answered.
    last_row: String,
    /// For the magician alone, afterwards.
    diagnoses: Vec<String>,
}

fn ms_since(since: Duration, now: Duration) -> u64 {
    now.saturating_sub(since).as_millis() as u64
}

/// Whether a spectator agrees with the answer, if that is what they typed.
fn agreement(typed: &str) -> Option<bool> {
    match typed.to_lowercase().split(|c: char| !c.is_alphanumeric()).next()? {
        "y" | "yes" | "right" | "correct" => Some(true),
        "n" | "no" | "nope" | "wrong" => Some(false),
        _ => None,
    }
}

impl Perform {
    pub fn new(duet: &'static Duet) -> Self {
        Self {
            duet,
            stage: ShowStage::Asking(None),
            line: Field::default(),
            last_row: String::new(),
            diagnoses: Vec::new(),
        }
    }

    fn start_again(&mut self, remark: Option<String>) {
        self.line = Field::default();
        self.stage = ShowStage::Asking(remark);
    }

    fn submit(&mut self, _: Key, context: &mut Context) {
        let typed = self.line.text().trim().to_owned();
        match (&self.stage, agreement(&typed)) {
            (ShowStage::Named(_), Some(true)) => self.start_again(Some(say!("act-perform-thanks"))),
            (ShowStage::Named(answer), Some(false)) => {
                self.diagnoses.push(say!(
                    "act-backstage-denied",
                    typed = quoted(&self.last_row),
                    answer
                ));
                self.start_again(Some(self.duet.another_go.text()));
            }
            (ShowStage::Named(_), None) if typed.is_empty() => self.start_again(None),
            _ if typed.is_empty() => {}
            _ => self.think_about(typed, context),
        }
    }

    fn think_about(&mut self, row: String, context: &Context) {
        let secret =
            match (self.duet.name)(&without_small_talk(&row), &context.settings.conventions) {
                Ok(secret) => Some(secret),
                Err(Stumble::Typo(hint)) => {
                    self.line.refuse();
                    return self.stage = ShowStage::Asking(Some(say!("act-perform-typo", hint)));
                }
                Err(Stumble::Impossible(why)) => {
                    let (typed, why) = (quoted(&row), why.trim_end_matches('.'));
                    self.diagnoses.push(say!("act-backstage-impossible", typed, why));
                    None
                }
            };
        self.last_row = row;
        self.line = Field::default();
        self.stage = ShowStage::Thinking(context.now.steady, secret);
    }

    fn go_backstage(&mut self, _: Key, context: &mut Context) {
        let diagnoses = std::mem::take(&mut self.diagnoses);
        context.replace(Backstage { duet: self.duet, diagnoses });
    }

    fn has_a_prompt(&self) -> bool {
        matches!(self.stage, ShowStage::Asking(_) | ShowStage::Named(_))
    }
}

impl Screen for Perform {
    fn title(&self) -> String {
        match self.stage {
            ShowStage::BlankTable => String::new(),
            _ => say!("act-perform-title"),
        }
    }

    fn is_public(&self) -> bool {
        true
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let mut keys = vec![
            bind(&[Key::Esc], UNADVERTISED, |this: &mut Self, _, _| {
                this.stage = ShowStage::BlankTable
            }),
            bind(&[Key::Ctrl('x')], UNADVERTISED, Self::go_backstage),
        ];
        match self.stage {
            ShowStage::Asking(_) | ShowStage::Named(_) => {
                keys.push(Binding::enter("tell me", Self::submit))
            }
            ShowStage::BlankTable => {
                keys.push(bind(&[Key::Enter], UNADVERTISED, |this, _, _| this.start_again(None)))
            }
            ShowStage::Thinking(..) => {}
        }
        keys
    }

    fn listening(&self) -> Listening {
        Listening::Answers
    }

    fn typed(&mut self, key: Key, _: &mut Context) {
        if self.has_a_prompt() {
            self.line.edit(key);
        }
    }

    fn pasted(&mut self, text: &str, _: &mut Context) {
        if self.has_a_prompt() {
            self.line.paste(text);
        }
    }

    fn tick(&mut self, context: &mut Context) {
        let ShowStage::Thinking(since, secret) = self.stage else { return };
        let pauses = 1 + secret.map_or(0, |secret| secret.first_impressions().len()) as u64;
        if ms_since(since, context.now.steady) < pauses * PAUSE_MS {
            return;
        }
        let Some(secret) = secret else {
            return self.start_again(Some(say!("act-perform-clouded")));
        };
        self.stage = ShowStage::Named(secret);
        if context.settings.mode != Mode::Read {
            context.say(match secret {
                Secret::Card(card) => Speech::of(card),
                Secret::Number(number) => Speech::of(number),
            });
        }
    }

    fn wake(&self, view: &View) -> Option<Duration> {
        let ShowStage::Thinking(since, _) = self.stage else { return None };
        Some(Duration::from_millis(BEAT_MS - ms_since(since, view.now.steady) % BEAT_MS))
    }

    fn leaving(&mut self, context: &mut Context) {
        if !self.diagnoses.is_empty() {
            context.parting_words.push(say!("act-backstage-failures"));
            context.parting_words.append(&mut self.diagnoses);
        }
    }

    fn body(&self, view: &View) -> Column {
        let theme = view.theme;
        let mut words = view.prose();
        let card = |face| felt(&Table::row(&[face]), view.width, TABLE_ROWS, theme);
        let mut body = match &self.stage {
            ShowStage::BlankTable => {
                return banner(vec![Vec::new(); view.height], view.width, theme);
            }
            ShowStage::Asking(remark) => {
                words.say(&self.duet.invitation.text(), theme.heading).prompt("", &self.line).gap();
                match remark {
                    Some(remark) => words.say(remark, theme.accent),
                    None => words.say(&self.duet.example.text(), theme.dim),
                };
                card(Face::Back)
            }
            ShowStage::Thinking(since, secret) => {
                let ms = ms_since(*since, view.now.steady);
                let dots = " .".repeat((ms.min(PAUSE_MS) / BEAT_MS) as usize);
                words.say(&(say!("act-perform-concentrate") + &dots), theme.dim);
                let impressions = secret.map(Secret::first_impressions).unwrap_or_default();
                for impression in impressions.iter().take((ms / PAUSE_MS) as usize) {
                    words.say(impression, theme.heading);
                }
                card(Face::Back)
            }
            ShowStage::Named(secret) => {
                words.say(&(self.duet.announcement)(&secret.in_words()), theme.heading).gap();
                words.prompt(&say!("act-perform-am-i-right"), &self.line);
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
