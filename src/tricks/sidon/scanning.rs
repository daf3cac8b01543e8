//! Judges for recognizing and finding runs.

use itertools::Itertools;

use crate::base::text::spaced;
use crate::cards::{Card, Table, codes, read_cards};
use crate::scoring::terms::FALSE_ALARM;
use crate::scoring::{Judge, Solution, Typo, Verdict, pointed_at, wrong};
use crate::tricks::sidon::terms::{MISSED_A_CLASH, MISSED_A_REPEAT};
use crate::tricks::sidon::{engine, working};

/// Are these values sum-rich?
pub struct Check(pub Vec<Card>);

impl Judge for Check {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let says_rich = match typed.trim().to_lowercase().as_str() {
            "y" | "yes" => true,
            "n" | "no" => false,
            _ => return Err(Typo("Type y or n.".into())),
        };
        match (says_rich, engine::is_run(&self.0)) {
            (true, false) => {
                wrong(MISSED_A_CLASH, "Look for two separate pairs with the same gap.")
            }
            (false, true) => wrong(FALSE_ALARM, "Equal gaps that share a card do no harm."),
            _ => Ok(Verdict::Right),
        }
    }

    fn solution(&self) -> Solution {
        let (cards, values) =
            (self.0.iter().copied().sorted().collect_vec(), engine::values(&self.0));
        let table = Table::row(&cards);
        let Some(flaw) = working::flaw(&values) else {
            let working = vec![working::pair_sums(&values)];
            return Solution {
                reply: "y".into(),
                answer: "The set is sum-rich.".into(),
                working,
                table,
            };
        };
        let with = |values: &[u64]| {
            cards.iter().copied().filter(|card| values.contains(&card.value().into())).collect_vec()
        };
        let table = match (engine::repeated(&values), engine::clashes(&values).first()) {
            (None, Some([outer, inner])) => {
                table.marking(&with(outer), "outer").marking(&with(inner), "inner")
            }
            (twice, _) => table.marking(&with(twice.as_slice()), "twice"),
        };
        Solution {
            reply: "n".into(),
            answer: format!("Not sum-rich: {flaw}."),
            working: Vec::new(),
            table,
        }
    }
}

/// Any run of five in a spread, named by its first card or position.
pub struct Spot(pub Vec<Card>);

impl Spot {
    /// The five cards that an answer points at.
    pub fn chosen(&self, typed: &str) -> Result<&[Card], Typo> {
        let start = pointed_at(typed, &self.0)?;
        let too_late =
            || Typo("Fewer than five cards are left there. Name the run's first card.".into());
        self.0.get(start..start + 5).ok_or_else(too_late)
    }
}

impl Judge for Spot {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        judge_run(self.chosen(typed)?)
    }

    fn solution(&self) -> Solution {
        let runs = engine::runs(&self.0, 5);
        let low_card = |value| {
            let mut in_runs = runs.iter().flat_map(|&start| &self.0[start..start + 5]);
            in_runs.find(|card| card.value() == value)
        };
        let tip = (low_card(1)
            .map(|ace| format!("Look around the aces first: {ace} is in a run.")))
        .or_else(|| {
            low_card(2).map(|two| format!("After the aces, try the twos: {two} is in a run."))
        });
        Solution {
            reply: runs.first().map_or(0, |start| start + 1).to_string(),
            answer: working::runs_found(5, &runs),
            working: tip.into_iter().collect(),
            table: Table::Spread { cards: self.0.clone(), runs, run_size: 5 },
        }
    }
}

fn judge_run(cards: &[Card]) -> Result<Verdict, Typo> {
    let values = engine::values(cards);
    let kind = if engine::repeated(&values).is_some() { MISSED_A_REPEAT } else { MISSED_A_CLASH };
    match working::flaw(&values) {
        Some(flaw) => wrong(kind, format!("In {}, {flaw}.", spaced(cards))),
        None => Ok(Verdict::Right),
    }
}

/// A run from a real deck, which can only be checked for being one.
pub struct OwnRun {
    pub four_will_do: bool,
    pub example: Vec<Card>,
}

impl Judge for OwnRun {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let cards = read_cards(typed)?;
        if cards.len() != 5 && !(self.four_will_do && cards.len() == 4) {
            let or_four = if self.four_will_do { ", or four" } else { "" };
            return Err(Typo(format!("Name five cards{or_four}, not {}.", cards.len())));
        }
        judge_run(&cards)
    }

    fn solution(&self) -> Solution {
        Solution {
            reply: codes(&self.example),
            answer: "Here is what a run looks like.".into(),
            working: vec![working::pair_sums(&engine::values(&self.example))],
            table: Table::row(&self.example),
        }
    }
}
