//! What can lie on the card table. Drills, explanations and lessons describe it; the screen and
//! the worksheet draw it.

use crate::cards::Card;

#[derive(Clone, Debug, PartialEq)]
pub enum Table {
    Row(Vec<Slot>),
    /// Many small cards, numbered from 1. `runs` holds the starts of those to mark, from 0.
    Spread {
        cards: Vec<Card>,
        runs: Vec<usize>,
        run_size: usize,
    },
    /// Words said aloud, and who says them.
    Speech {
        speaker: String,
        words: String,
    },
    /// The performer talks while the spectators are busy.
    Patter,
    /// Cards face down, as two spectators have shared them.
    Sharing {
        left: usize,
        right: usize,
    },
    /// The numbers from 1 to `range`, some struck out and one picked.
    Grid {
        range: u32,
        struck: Vec<u32>,
        picked: u32,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Slot {
    pub face: Face,
    pub caption: String,
    pub marked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Face {
    Card(Card),
    Back,
    Number(u32),
    /// A number that means nothing without its caption, such as a total.
    Figure(u32),
    /// The blue card, face up or down.
    Blue(Option<u32>),
}

impl Face {
    pub fn card(self) -> Option<Card> {
        match self {
            Self::Card(card) => Some(card),
            _ => None,
        }
    }
}

impl From<Card> for Face {
    fn from(card: Card) -> Self {
        Self::Card(card)
    }
}

impl From<u32> for Face {
    fn from(number: u32) -> Self {
        Self::Number(number)
    }
}

impl Table {
    pub fn row<T: Into<Face> + Copy>(faces: &[T]) -> Self {
        let slot = |&face: &T| Slot { face: face.into(), caption: String::new(), marked: false };
        Self::Row(faces.iter().map(slot).collect())
    }

    pub fn backs(count: usize) -> Self {
        Self::row(&vec![Face::Back; count])
    }

    pub fn spread(cards: &[Card]) -> Self {
        Self::Spread { cards: cards.to_vec(), runs: Vec::new(), run_size: 5 }
    }

    pub fn speech(speaker: &str, words: &str) -> Self {
        Self::Speech { speaker: speaker.into(), words: words.into() }
    }

    /// Captions a row's slots, from the left.
    pub fn captioned<T: ToString>(mut self, captions: impl IntoIterator<Item = T>) -> Self {
        for (slot, caption) in self.slots().iter_mut().zip(captions) {
            slot.caption = caption.to_string();
        }
        self
    }

    pub fn numbered(self) -> Self {
        self.captioned(1..=5)
    }

    /// Marks these faces in a row, and captions them.
    pub fn marking<T: Into<Face> + Copy>(mut self, faces: &[T], caption: &str) -> Self {
        for slot in self.slots() {
            if faces.iter().any(|&face| slot.face == face.into()) {
                slot.marked = true;
                slot.caption = caption.into();
            }
        }
        self
    }

    /// Marks these faces in a row, and leaves their captions.
    pub fn marked<T: Into<Face> + Copy>(mut self, faces: &[T]) -> Self {
        for slot in self.slots() {
            slot.marked |= faces.iter().any(|&face| slot.face == face.into());
        }
        self
    }

    /// Adds one more slot to the right of a row.
    pub fn beside(mut self, face: impl Into<Face>, caption: &str) -> Self {
        if let Self::Row(slots) = &mut self {
            slots.push(Slot { face: face.into(), caption: caption.into(), marked: false });
        }
        self
    }

    fn slots(&mut self) -> &mut [Slot] {
        match self {
            Self::Row(slots) => slots,
            _ => &mut [],
        }
    }
}
