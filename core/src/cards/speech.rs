//! What can be said aloud. Drills describe it; `voice` makes the sound.

use std::time::Duration;

use itertools::Itertools;

use super::Card;

/// Between the items of a list.
const BEAT: Duration = Duration::from_millis(350);

/// One piece of a speech.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Card(Card),
    Number(u32),
    /// A line of `data/voice/phrases.txt`.
    Phrase(&'static str),
    Pause(Duration),
}

impl From<Card> for Sound {
    fn from(card: Card) -> Self {
        Self::Card(card)
    }
}

impl From<u32> for Sound {
    fn from(number: u32) -> Self {
        Self::Number(number)
    }
}

impl From<&'static str> for Sound {
    fn from(phrase: &'static str) -> Self {
        Self::Phrase(phrase)
    }
}

impl From<Duration> for Sound {
    fn from(pause: Duration) -> Self {
        Self::Pause(pause)
    }
}

impl Sound {
    /// `None` for a pause.
    pub fn words(self) -> Option<String> {
        match self {
            Self::Card(card) => Some(format!("the {}", card.in_words())),
            Self::Number(number) => Some(number.to_string()),
            Self::Phrase(phrase) => Some(phrase.into()),
            Self::Pause(_) => None,
        }
    }
}

/// What the voice says, piece by piece.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Speech(pub Vec<Sound>);

impl Speech {
    pub fn of(sound: impl Into<Sound>) -> Self {
        Self::default().then(sound)
    }

    pub fn then(mut self, sound: impl Into<Sound>) -> Self {
        self.0.push(sound.into());
        self
    }

    pub(crate) fn list<T: Into<Sound> + Copy>(self, items: &[T]) -> Self {
        self.slowly(items, BEAT)
    }

    /// A list with this gap before each item.
    pub(crate) fn slowly<T: Into<Sound> + Copy>(self, items: &[T], gap: Duration) -> Self {
        items.iter().fold(self, |speech, &item| {
            if speech.0.is_empty() { speech.then(item) } else { speech.then(gap).then(item) }
        })
    }

    /// Another sentence.
    pub fn and(self, next: Self) -> Self {
        Self([self.0, vec![BEAT.into()], next.0].concat())
    }

    /// For when there is no sound.
    pub fn written(&self) -> String {
        self.0.iter().filter_map(|sound| sound.words()).join(" · ")
    }
}
