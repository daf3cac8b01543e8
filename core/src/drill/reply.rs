//! The right reply to one step of a method, and how a typed one is checked.

use itertools::Itertools;

use crate::base::text::spaced;
use crate::cards::{Card, codes, read_values};
use crate::scoring::terms::WRONG_SUIT;
use crate::scoring::{Judge, Typo, Verdict, exact_cards, exact_numbers, same_cards};

/// What a step takes as right.
pub enum Reply {
    Number(u32),
    /// In order. Ace and the court cards may be given by letter.
    Values(Vec<u32>),
    /// In any order. Any one of these sets is right.
    Cards(Vec<Vec<Card>>),
    /// These cards in any order, where the step is about values, so that "9" does for 9♥.
    CardsByValue(Vec<Card>),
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
    pub(crate) fn card(card: Card) -> Self {
        Self::Cards(vec![vec![card]])
    }

    pub(crate) fn cards(cards: &[Card]) -> Self {
        Self::Cards(vec![cards.into()])
    }

    pub(crate) fn yes_or_no(is_yes: bool) -> Self {
        Self::either(is_yes, &["yes", "no"])
    }

    pub(crate) fn either(is_first: bool, among: &'static [&'static str; 2]) -> Self {
        Self::Word { right: if is_first { among[0] } else { among[1] }, among }
    }

    pub(crate) fn judged(judge: impl Judge + 'static) -> Self {
        Self::Judged { model: judge.solution().reply, judge: Box::new(judge) }
    }

    /// One right reply, as it would be typed.
    pub fn model(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Values(values) => spaced(values),
            Self::Cards(sets) => codes(&sets[0]),
            Self::Row(cards) | Self::CardsByValue(cards) => codes(cards),
            Self::Word { right, .. } => (*right).into(),
            Self::Letters { right, .. } => right.clone(),
            Self::Place { right, .. } => (right[0] + 1).to_string(),
            Self::Judged { model, .. } => model.clone(),
        }
    }

    /// What to say of a reply whose values are right, if only a suit is wrong.
    pub fn wrong_suit_in(&self, typed: &str) -> Option<String> {
        let Self::Judged { judge, .. } = self else { return None };
        match judge.judge(typed) {
            Ok(Verdict::Wrong(slip)) if slip.kind == WRONG_SUIT => Some(slip.why),
            _ => None,
        }
    }

    pub(crate) fn is_right(&self, typed: &str) -> Result<bool, Typo> {
        Ok(match self {
            Self::Number(number) => exact_numbers(typed, 1)?[0] == *number,
            Self::Values(values) => exact_values(typed, values.len())? == *values,
            Self::CardsByValue(cards) => {
                let named = exact_values(typed, cards.len())?;
                named.into_iter().sorted().eq(cards.iter().map(|card| card.value()).sorted())
            }
            Self::Cards(sets) => {
                let named = exact_cards(typed, sets[0].len())?;
                sets.iter().any(|set| same_cards(set, &named))
            }
            Self::Row(cards) => exact_cards(typed, cards.len())? == *cards,
            Self::Word { right, among } => chosen_word(typed, among)? == *right,
            Self::Letters { right, alphabet } => letters(typed, right.len(), alphabet)? == *right,
            Self::Place { right, spread } => {
                right.contains(&crate::scoring::pointed_at(typed, spread)?)
            }
            Self::Judged { judge, .. } => judge.judge(typed)? == Verdict::Right,
        })
    }
}

fn exact_values(typed: &str, count: usize) -> Result<Vec<u32>, Typo> {
    let values = read_values(typed)?;
    if values.len() != count {
        return Err(Typo(say!("tutor-wants-values", count)));
    }
    Ok(values.into_iter().map(|value| u32::try_from(value).unwrap_or(u32::MAX)).collect())
}

fn chosen_word(typed: &str, among: &[&'static str]) -> Result<&'static str, Typo> {
    let start = typed.trim().to_lowercase();
    let meant = among.iter().copied().filter(|word| word.starts_with(&start)).exactly_one();
    meant.map_err(|_| {
        let (last, others) = among.split_last().unwrap_or((&"", &[]));
        Typo(say!("tutor-wants-word", others = others.join(", "), last))
    })
}

/// So many letters, or as many words that start with them, as in "low high middle".
fn letters(typed: &str, count: usize, alphabet: &str) -> Result<String, Typo> {
    let typed = typed.to_uppercase();
    let words = typed.split([' ', ',', '-']).filter(|word| !word.is_empty()).collect_vec();
    let letters: String = if words.len() == count {
        words.iter().filter_map(|word| word.chars().next()).collect()
    } else {
        words.concat()
    };
    if letters.len() != count || !letters.chars().all(|letter| alphabet.contains(letter)) {
        return Err(Typo(say!("tutor-wants-letters", count, letters = spaced(alphabet.chars()))));
    }
    Ok(letters)
}
