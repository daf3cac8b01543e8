//! Playing cards, and the one reader of cards as people write them.

mod audit;
mod card;
mod cell;
mod deck_file;
mod entry;
mod file_text;
mod foreign;
mod grid;
mod list;
pub mod pegs;
mod read;
mod records;
mod sheet;
mod speech;
mod spelled;
mod stacks;
mod table;
pub mod word_file;
mod words;

pub use card::{Card, Rank, Suit, SuitOrder, codes, deck};
pub use deck_file::DeckFile;
pub use file_text::decode_text;
pub use read::{ReadError, read_cards, read_hand, read_numbers, read_values};
pub use speech::{Sound, Speech};
pub use spelled::spelled_number;
pub use stacks::{Stack, UserStacks};
pub use table::{Bar, Bracket, Face, Group, Slot, Table};

#[cfg(any(test, feature = "testing"))]
pub use crate::testing::hand;

#[cfg(test)]
mod deck_tests;
#[cfg(test)]
mod tests;
