//! A row of white cards: what each card scores, and how the row is drawn.

use itertools::Itertools;

use super::engine::ORDERS;
use crate::cards::{Face, Table};
use crate::tricks::order;

/// One card's part in the number that its row says.
#[derive(Clone, Copy)]
pub struct ScoredCard {
    pub card: u32,
    /// Its place in the row, from 0.
    pub place: usize,
    /// How many smaller numbers lie to its right, which is how many the host passed over.
    pub smaller: u32,
    /// What each of those scores in this place: 24, 6, 2 or 1.
    pub worth: u32,
    /// What the cards to its right score between them.
    pub left_over: u32,
}

impl ScoredCard {
    pub(crate) fn score(self) -> u32 {
        self.smaller * self.worth
    }

    /// What the host has still to score, just before laying this card.
    pub(crate) fn still_to_score(self) -> u32 {
        self.score() + self.left_over
    }
}

/// Every card but the last, which has nothing to its right.
pub fn scored(row: &[u32]) -> Vec<ScoredCard> {
    let digits = order::digits(row).take(row.len().saturating_sub(1));
    let scored_card = |(place, digit): (usize, order::Digit)| ScoredCard {
        card: row[place],
        place,
        smaller: digit.smaller_to_the_right as u32,
        worth: digit.weight as u32,
        left_over: number_said(&row[place + 1..]) - 1,
    };
    digits.enumerate().map(scored_card).collect()
}

pub fn number_said(row: &[u32]) -> u32 {
    order::number(row) as u32
}

pub fn low_to_high(cards: &[u32]) -> Vec<u32> {
    cards.iter().copied().sorted().collect()
}

/// "7, 3, 91". In a sentence, numbers with only spaces between them run together.
pub fn with_commas(cards: &[u32]) -> String {
    cards.iter().join(", ")
}

/// "24 + 0 + 4 + 1".
pub fn sum_of_scores(row: &[u32]) -> String {
    scored(row).iter().map(|card| card.score()).join(" + ")
}

/// The row, with scores under so many of its cards.
pub fn with_first_scores(row: &[u32], count: usize) -> Table {
    let caption = |card: &ScoredCard| say!("blue-caption-score", score = card.score());
    Table::row(row).captioned(scored(row).iter().take(count).map(caption))
}

pub fn with_scores(row: &[u32]) -> Table {
    with_first_scores(row, row.len())
}

/// The row with so many cards laid and scored, beside the cards that are still in the hand.
pub fn part_laid(row: &[u32], laid: usize) -> Table {
    let (on_the_table, in_hand) = row.split_at(laid);
    let faces = on_the_table.iter().map(|&card| Face::Number(card));
    let faces = faces.pad_using(row.len(), |_| Face::Place(' ')).collect_vec();
    // The title takes the line that the word "scores" would need.
    let scores = scored(row).into_iter().take(laid).map(ScoredCard::score);
    Table::groups([
        (say!("blue-title-row"), Table::row(&faces).captioned(scores)),
        (say!("blue-title-hand"), Table::row(&low_to_high(in_hand))),
    ])
}

/// The white cards from low to high, over the numbers from 121 to 125 that they stand for.
pub fn counted_from_121(whites: &[u32]) -> Table {
    Table::row(&low_to_high(whites)).captioned(ORDERS + 1..)
}

/// With `None`, the blue card is face down.
pub fn beside_the_blue(table: Table, blue: Option<u32>) -> Table {
    table.beside(Face::Blue(blue), &say!("blue-caption-blue"))
}
