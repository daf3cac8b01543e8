//! What can lie on the card table. Drills, explanations and lessons describe it; the screen and
//! the worksheet draw it.

use crate::cards::{Card, Rank};

/// All that lies on the table at one moment.
#[derive(Clone, Debug, PartialEq)]
pub enum Table {
    /// Nothing, so that the words have the whole screen.
    Bare,
    Row(Vec<Slot>),
    /// Rows side by side, each under its title, such as two hands, or a hand and the row laid from it.
    Groups(Vec<Group>),
    /// A row with brackets under it, which say how far apart cards are.
    Gaps {
        slots: Vec<Slot>,
        brackets: Vec<Bracket>,
    },
    Bars(Vec<Bar>),
    /// A few cards beside the thirteen values in a ring, on which so many steps have been counted.
    Clock {
        slots: Vec<Slot>,
        start: Option<Rank>,
        steps: u32,
    },
    /// Many small cards, numbered from 1. `runs` holds the starts of those to mark, from 0.
    Spread {
        cards: Vec<Card>,
        runs: Vec<usize>,
        run_size: usize,
    },
    /// A deck to copy or to check, in rows of thirteen, with each card once.
    Deck(Vec<Slot>),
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

/// Some cards that belong together.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub title: String,
    pub slots: Vec<Slot>,
}

/// A bracket from one slot of a row to a later one. Slots count from 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Bracket {
    pub from: usize,
    pub to: usize,
    pub label: String,
}

/// An amount drawn as a bar: a solid length, and then a shaded extra.
#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    pub label: String,
    pub length: u32,
    pub extra: u32,
    /// Written after the bar's end.
    pub note: String,
}

/// One place in a row.
#[derive(Clone, Debug, PartialEq)]
pub struct Slot {
    pub face: Face,
    /// Written under it. It may have more than one line.
    pub caption: String,
    pub marked: bool,
}

/// What a slot shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Face {
    Card(Card),
    Back,
    Number(u32),
    /// A number that means nothing without its caption, such as a total.
    Figure(u32),
    /// The blue card, face up or down.
    Blue(Option<u32>),
    /// A place where no card lies yet, with a letter in it or a space.
    Place(char),
}

impl Face {
    /// Whether the eye can follow it from one table to the next.
    pub fn can_be_followed(self) -> bool {
        matches!(self, Self::Card(_) | Self::Number(_))
    }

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

    pub(crate) fn spread(cards: &[Card]) -> Self {
        Self::Spread { cards: cards.to_vec(), runs: Vec::new(), run_size: 5 }
    }

    /// These cards, numbered from 1.
    pub fn deck(cards: &[Card]) -> Self {
        Self::Deck(Self::row(cards).captioned(1..).into_slots())
    }

    pub fn speech(speaker: &str, words: &str) -> Self {
        Self::Speech { speaker: speaker.into(), words: words.into() }
    }

    /// Each title with its row.
    pub fn groups(rows: impl IntoIterator<Item = (String, Self)>) -> Self {
        let group = |(title, row): (String, Self)| Group { title, slots: row.into_slots() };
        Self::Groups(rows.into_iter().map(group).collect())
    }

    /// This row, with one more bracket under it.
    pub(crate) fn bracketed(self, from: usize, to: usize, label: String) -> Self {
        let (slots, mut brackets) = match self {
            Self::Gaps { slots, brackets } => (slots, brackets),
            row => (row.into_slots(), Vec::new()),
        };
        brackets.push(Bracket { from, to, label });
        Self::Gaps { slots, brackets }
    }

    /// This row, of five cards at most, beside the clock.
    pub(crate) fn beside_a_clock(self, start: Option<Rank>, steps: u32) -> Self {
        Self::Clock { slots: self.into_slots(), start, steps }
    }

    /// Captions a row's slots, from the left.
    pub fn captioned<T: ToString>(mut self, captions: impl IntoIterator<Item = T>) -> Self {
        for (slot, caption) in self.slots_mut().into_iter().zip(captions) {
            slot.caption = caption.to_string();
        }
        self
    }

    pub(crate) fn numbered(self) -> Self {
        self.captioned(1..=5)
    }

    /// Marks these faces in a row, and captions them.
    pub(crate) fn marking<T: Into<Face> + Copy>(mut self, faces: &[T], caption: &str) -> Self {
        for slot in self.slots_mut() {
            if faces.iter().any(|&face| slot.face == face.into()) {
                slot.marked = true;
                slot.caption = caption.into();
            }
        }
        self
    }

    /// Marks these faces in a row, and leaves their captions.
    pub fn marked<T: Into<Face> + Copy>(mut self, faces: &[T]) -> Self {
        for slot in self.slots_mut() {
            slot.marked |= faces.iter().any(|&face| slot.face == face.into());
        }
        self
    }

    /// Adds one more slot to the right of a row.
    pub(crate) fn beside(mut self, face: impl Into<Face>, caption: &str) -> Self {
        if let Self::Row(slots) = &mut self {
            slots.push(Slot { face: face.into(), caption: caption.into(), marked: false });
        }
        self
    }

    pub fn shares_a_card_with(&self, other: &Self) -> bool {
        let others = other.clone().into_slots();
        let is_shared = |slot: &Slot| others.iter().any(|other| other.face == slot.face);
        self.clone().into_slots().iter().any(|slot| slot.face.can_be_followed() && is_shared(slot))
    }

    /// Every slot, from the left. A spread has none.
    pub(crate) fn into_slots(mut self) -> Vec<Slot> {
        self.slots_mut().into_iter().map(|slot| slot.clone()).collect()
    }

    fn slots_mut(&mut self) -> Vec<&mut Slot> {
        match self {
            Self::Row(slots) | Self::Gaps { slots, .. } | Self::Clock { slots, .. } => {
                slots.iter_mut().collect()
            }
            Self::Groups(groups) => groups.iter_mut().flat_map(|group| &mut group.slots).collect(),
            _ => Vec::new(),
        }
    }
}
