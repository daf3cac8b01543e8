//! The right reply to one step of a method, and how a typed one is checked.

use itertools::Itertools;

use crate::base::text::{counted, spaced};
use crate::cards::{Card, codes, read_values};
use crate::scoring::{Judge, Typo, Verdict, exact_cards, exact_numbers, same_cards};

pub enum Reply {
    Number(u32),
    /// In order. Ace and the court cards may be given by letter.
    Values(Vec<u32>),
    /// In any order. Any one of these sets is right.
    Cards(Vec<Vec<Card>>),
    Row(Vec<Card>),
    /// One of these words, or a start of it that fits no other.
    Word {
        right: &'static str,
        among: &'static [&'static str],
    },
    /// These letters in order, out of an alphabet.
    Letters {
        right: String,
        alphabet: String,
    },
    /// Any of these positions in a spread, by number or by card. The first is the model.
    Place {
        right: Vec<usize>,
        spread: Vec<Card>,
    },
    /// Whatever a drill's own judge takes, with the reply to offer as the model.
    Judged {
        judge: Box<dyn Judge>,
        model: String,
    },
}

impl Reply {
    pub fn card(card: Card) -> Self {
        Self::Cards(vec![vec![card]])
    }

    pub fn cards(cards: &[Card]) -> Self {
        Self::Cards(vec![cards.into()])
    }

    pub fn yes_or_no(is_yes: bool) -> Self {
        Self::either(is_yes, &["yes", "no"])
    }

    pub fn either(is_first: bool, among: &'static [&'static str; 2]) -> Self {
        Self::Word { right: if is_first { among[0] } else { among[1] }, among }
    }

    pub fn judged(judge: impl Judge + 'static) -> Self {
        Self::Judged { model: judge.solution().reply, judge: Box::new(judge) }
    }

    /// One right reply, as it would be typed.
    pub fn model(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Values(values) => spaced(values),
            Self::Cards(sets) => codes(&sets[0]),
            Self::Row(cards) => codes(cards),
            Self::Word { right, .. } => (*right).into(),
            Self::Letters { right, .. } => right.clone(),
            Self::Place { right, .. } => (right[0] + 1).to_string(),
            Self::Judged { model, .. } => model.clone(),
        }
    }

    pub fn is_right(&self, typed: &str) -> Result<bool, Typo> {
        let plain = typed.trim().to_lowercase();
        Ok(match self {
            Self::Number(number) => exact_numbers(typed, 1)?[0] == *number,
            Self::Values(values) => {
                let named = read_values(typed)?;
                if named.len() != values.len() {
                    return Err(Typo(format!(
                        "Type {}, with spaces between.",
                        counted(values.len(), "value")
                    )));
                }
                named.into_iter().eq(values.iter().map(|&value| u64::from(value)))
            }
            Self::Cards(sets) => {
                let named = exact_cards(typed, sets[0].len())?;
                sets.iter().any(|set| same_cards(set, &named))
            }
            Self::Row(cards) => exact_cards(typed, cards.len())? == *cards,
            Self::Word { right, among } => {
                let meant = among.iter().filter(|word| word.starts_with(&plain)).exactly_one();
                meant.map_err(|_| Typo(format!("Type {}.", among.join(" or "))))? == right
            }
            Self::Letters { right, alphabet } => {
                let letters = plain.to_uppercase().replace([' ', ',', '-'], "");
                if letters.len() != right.len() || !letters.chars().all(|c| alphabet.contains(c)) {
                    return Err(Typo(format!(
                        "Type {} letters, out of {}.",
                        right.len(),
                        spaced(alphabet.chars())
                    )));
                }
                letters == *right
            }
            Self::Place { right, spread } => {
                right.contains(&crate::scoring::pointed_at(typed, spread)?)
            }
            Self::Judged { judge, .. } => judge.judge(typed)? == Verdict::Right,
        })
    }
}
