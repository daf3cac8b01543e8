//! Decks in rows and named columns, from a sheet or from records. What a column holds says more
//! than its name does.

use itertools::Itertools;

use super::cell::{SUIT_NAMES, VALUE_NAMES, card, key, rank, suit, whole};
use super::entry::{DeckEntry, in_order};
use super::{Card, DeckFile, Rank, ReadError};
use crate::base::text::quoted;

const POSITION_NAMES: [&str; 10] =
    ["position", "pos", "stacknumber", "order", "place", "number", "no", "nr", "index", "#"];
const ORDER_WORDS: [&str; 4] = ["pos", "stack", "order", "place"];
pub const CARD_NAMES: [&str; 4] = ["card", "cards", "cardname", "name"];

/// A table whose columns have names.
#[derive(Default)]
pub struct Grid {
    pub names: Vec<String>,
    /// Each with its line or its record's number, and one cell for each name.
    pub rows: Vec<(usize, Vec<String>)>,
}

fn is_in_factory_order(cards: &[Card]) -> bool {
    let is_grouped = |key: fn(&Card) -> u32| {
        cards.iter().map(key).dedup().all_unique()
            && cards.iter().map(key).dedup().count() * 2 <= cards.len()
    };
    is_grouped(|card| card.suit as u32) || is_grouped(|card| card.value())
}

impl Grid {
    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |(_, row)| row[column].as_str())
    }

    fn mostly(&self, holds: impl Fn(&str) -> bool) -> Vec<usize> {
        (0..self.names.len())
            .filter(|&column| {
                2 * self.cells(column).filter(|cell| holds(cell)).count() >= self.rows.len().max(1)
            })
            .collect()
    }

    fn named(&self, names: &[&str], among: &[usize]) -> Option<usize> {
        names.iter().find_map(|name| {
            among.iter().copied().find(|&column| key(&self.names[column]) == *name)
        })
    }

    fn either(&self, what: &str, one: usize, other: usize) -> ReadError {
        ReadError(format!(
            "either {} or {} could give {what}; keep only one",
            quoted(&self.names[one]),
            quoted(&self.names[other])
        ))
    }

    fn parsed<T>(
        &self,
        column: usize,
        what: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Vec<T>, ReadError> {
        let cell = |(line, row): &(usize, Vec<String>)| {
            read(&row[column]).ok_or_else(|| {
                let fault = match row[column].as_str() {
                    "" => format!("the column {} is empty", quoted(&self.names[column])),
                    cell => format!("{} is not {what}", quoted(cell)),
                };
                ReadError(fault).on_line(*line)
            })
        };
        self.rows.iter().map(cell).collect()
    }

    pub fn holds_cards(&self) -> bool {
        !self.mostly(|cell| card(cell).is_ok()).is_empty()
            || !self.mostly(|cell| suit(cell).is_some()).is_empty()
            || self.has_numbered_suits()
    }

    /// Programs number the suits in every possible order, so a number names none.
    fn has_numbered_suits(&self) -> bool {
        let numbers = self.mostly(|cell| whole(cell).is_some());
        self.named(&SUIT_NAMES, &numbers).is_some()
    }

    /// Whether the column holds numbers that follow from the cards' values, such as a game's scores.
    fn holds_scores(&self, column: usize, cards: &[Card]) -> bool {
        let Some(numbers) = self.cells(column).map(whole).collect::<Option<Vec<u64>>>() else {
            return false;
        };
        let scores = cards.iter().map(|card| card.rank).zip(numbers).unique().collect_vec();
        let is_own_value = |&(rank, score): &(Rank, u64)| {
            !(2..=10).contains(&rank.value()) || score == u64::from(rank.value())
        };
        let has_evidence = scores.len() + 2 <= cards.len() || scores.iter().all(is_own_value);
        scores.iter().map(|(rank, _)| rank).all_unique() && has_evidence
    }

    /// Reads columns that have no names, if one holds the cards and the rest plainly do not order them.
    pub fn read_unnamed(&self) -> Option<DeckFile> {
        let column = self.mostly(|cell| card(cell).is_ok()).into_iter().exactly_one().ok()?;
        let cards = self.parsed(column, "a card", |cell| card(cell).ok()).ok()?;
        // In "2, 3, 4 of hearts", the 2 and the 3 are cards whose suit is named only once.
        let values = self.mostly(|cell| cell.split(' ').next_back().and_then(rank).is_some());
        let has_many_values = cards.iter().map(|card| card.rank).unique().count() > 2;
        let could_be_more_cards = |other: usize| {
            let own_values = cards.iter().map(|card| Some(card.rank));
            values.contains(&other)
                && !self.cells(other).map(rank).eq(own_values)
                && (other < column || !has_many_values)
        };
        let is_understood = |other: usize| {
            let is_text = !could_be_more_cards(other)
                && self.cells(other).all(|cell| whole(cell).is_none() && card(cell).is_err());
            let is_scores = self.holds_scores(other, &cards) && !could_be_more_cards(other);
            let is_order = self.ordering(other).is_some();
            other == column || is_text || is_scores != is_order
        };
        if (0..self.names.len()).all(is_understood) { self.read().ok() } else { None }
    }

    /// The cards in the order of the rows, and the columns that gave them.
    fn cards(&self) -> Result<(Vec<Card>, Vec<usize>), ReadError> {
        let all = (0..self.names.len()).collect_vec();
        let whole_cards = self.mostly(|cell| card(cell).is_ok());
        let suits = self.mostly(|cell| suit(cell).is_some());
        let has_no_cards = whole_cards.is_empty() && suits.is_empty();
        let by_name = if has_no_cards { self.named(&CARD_NAMES[..1], &all) } else { None };
        let named = self.named(&CARD_NAMES, &whole_cards);
        if let Some(column) = named.or(whole_cards.first().copied()).or(by_name) {
            let differs = |&&other: &&usize| {
                self.cells(other)
                    .map(card)
                    .zip(self.cells(column).map(card))
                    .any(|pair| matches!(pair, (Ok(a), Ok(b)) if a != b))
            };
            // Beside a named column, only cards that it lacks can be more of the deck.
            let own = self.cells(column).flat_map(card).collect_vec();
            let adds = |&&other: &&usize| {
                named.is_none()
                    || self.cells(other).flat_map(card).filter(|card| !own.contains(card)).count()
                        > 1
            };
            if let Some(&other) = whole_cards.iter().filter(differs).find(adds) {
                return Err(ReadError::two_decks(&self.names[column], &self.names[other]));
            }
            return Ok((self.parsed(column, "a card", |cell| card(cell).ok())?, vec![column]));
        }

        if suits.is_empty() && self.has_numbered_suits() {
            return Err(ReadError::numbered_suits());
        }
        let suits = self
            .named(&SUIT_NAMES, &suits)
            .or(suits.first().copied())
            .ok_or_else(ReadError::no_cards)?;
        // A column with "ace" or "K" in it names the card. Bare numbers may be a game's score.
        let values = self.mostly(|cell| rank(cell).is_some());
        let worded = values
            .iter()
            .copied()
            .filter(|&column| {
                self.cells(column).any(|cell| whole(cell).is_none() && rank(cell).is_some())
            })
            .collect_vec();
        let values = if worded.is_empty() {
            values.into_iter().filter(|&column| !self.is_named_for_order(column)).collect()
        } else {
            worded
        };
        let is_blank = |&column: &usize| self.cells(column).all(str::is_empty);
        let values = match (
            self.named(&VALUE_NAMES[..2], &all)
                .filter(is_blank)
                .or(self.named(&VALUE_NAMES, &values)),
            &values[..],
        ) {
            (Some(column), _) | (None, &[column]) => column,
            (None, &[one, other, ..]) => return Err(self.either("the values", one, other)),
            (None, []) => self.named(&VALUE_NAMES, &all).ok_or_else(|| {
                ReadError("there is a column of suits, but none of the cards' values".into())
            })?,
        };
        let cards = self
            .parsed(values, "a card's value", rank)?
            .into_iter()
            .zip(self.parsed(suits, "a suit", suit)?);
        Ok((cards.map(|(rank, suit)| Card { rank, suit }).collect(), vec![values, suits]))
    }

    fn is_named_for_order(&self, column: usize) -> bool {
        ORDER_WORDS.iter().any(|word| key(&self.names[column]).contains(word))
    }

    /// The column's numbers from 1, if they count each row once.
    fn ordering(&self, column: usize) -> Option<Vec<u64>> {
        let numbers: Vec<u64> = self.cells(column).map(whole).collect::<Option<_>>()?;
        let first = numbers.iter().copied().min().filter(|&first| first <= 1)?;
        numbers
            .iter()
            .copied()
            .sorted()
            .eq(first..first + numbers.len() as u64)
            .then(|| numbers.iter().map(|number| number + 1 - first).collect())
    }

    fn position_column(&self, cards: &[Card], used: &[usize]) -> Result<Option<usize>, ReadError> {
        let is_score = |column: usize| {
            ["value", "points", "score"].contains(&key(&self.names[column]).as_str())
                || self.ordering(column).is_none()
                    && self.holds_scores(column, cards)
                    && !self.is_named_for_order(column)
        };
        let spare = (0..self.names.len())
            .filter(|&column| !used.contains(&column) && !is_score(column))
            .collect_vec();
        // A column that nearly counts the rows is a position column with a fault, to be told.
        let nearly_counts = |column: usize| {
            5 * self
                .cells(column)
                .filter_map(whole)
                .filter(|&at| at <= cards.len() as u64 + 1)
                .unique()
                .count()
                >= 4 * cards.len().max(8)
        };
        let numeric = self.mostly(|cell| whole(cell).is_some());
        let strong = spare
            .iter()
            .copied()
            .filter(|column| self.is_named_for_order(*column) && numeric.contains(column))
            .collect_vec();
        let counting = spare
            .iter()
            .copied()
            .filter(|&column| self.ordering(column).is_some() || nearly_counts(column))
            .collect_vec();
        let is_counted = |column: &&usize| counting.contains(column);
        let mut rivals = match strong.iter().filter(is_counted).copied().collect_vec() {
            none if none.is_empty() && strong.is_empty() => counting.clone(),
            none if none.is_empty() => strong.clone(),
            some => some,
        };
        let is_row_number =
            |column: usize| self.ordering(column).is_some_and(|order| order.is_sorted());
        if is_in_factory_order(cards) && !rivals.iter().all(|&column| is_row_number(column)) {
            rivals.retain(|&column| !is_row_number(column));
        }
        let Some(&column) = rivals.first() else {
            return Ok(self.named(&POSITION_NAMES[..2], &spare).or(self
                .named(&POSITION_NAMES, &spare)
                .filter(|column| numeric.contains(column))));
        };
        if let Some(&other) =
            rivals.iter().find(|&&other| self.ordering(other) != self.ordering(column))
        {
            return Err(self.either("the order", column, other));
        }
        let ordered = self.ordering(column).map(|order| {
            order.into_iter().zip(cards).sorted().map(|(_, &card)| card).collect_vec()
        });
        if strong.is_empty()
            && !is_in_factory_order(cards)
            && ordered.is_some_and(|cards| is_in_factory_order(&cards))
        {
            let name = quoted(&self.names[column]);
            return Err(ReadError(format!(
                "the rows give one order and {name} another; call that column Position, or remove it"
            )));
        }
        Ok(Some(column))
    }

    /// A fault counts as yes, so that reading tells it.
    pub fn has_positions(&self) -> bool {
        !matches!(
            self.cards().and_then(|(cards, used)| self.position_column(&cards, &used)),
            Ok(None)
        )
    }

    pub fn read(&self) -> Result<DeckFile, ReadError> {
        let (cards, mut used) = self.cards()?;
        let position = self.position_column(&cards, &used)?;
        let positions = position
            .map(|column| {
                self.ordering(column).map_or_else(|| self.parsed(column, "a position", whole), Ok)
            })
            .transpose()?;
        let entry = |(at, card)| DeckEntry {
            line: self.rows[at as usize].0,
            position: positions.as_ref().map(|positions| positions[at as usize]),
            card,
        };
        used.extend(position);
        let skipped = self
            .names
            .iter()
            .enumerate()
            .filter(|(column, name)| !used.contains(column) && !name.is_empty());
        Ok(DeckFile {
            cards: in_order((0_u32..).zip(cards).map(entry).collect())?,
            notes: skipped
                .map(|(_, name)| format!("skipped the column {}", quoted(name)))
                .collect(),
        })
    }
}
