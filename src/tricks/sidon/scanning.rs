//! Judges for recognizing and finding runs.

use itertools::Itertools;

use crate::base::text::spaced;
use crate::cards::{Card, Table, codes, read_cards};
use crate::scoring::terms::FALSE_ALARM;
use crate::scoring::{Judge, Solution, Typo, Verdict, pointed_at, same_cards, wrong};
use crate::tricks::sidon::terms::{MISSED_A_CLASH, MISSED_A_REPEAT, NOT_IN_THE_STACK};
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
            (true, false) if engine::repeated(&engine::values(&self.0)).is_some() => {
                wrong(MISSED_A_REPEAT, "Look first for a value that comes twice.")
            }
            (true, false) => {
                wrong(MISSED_A_CLASH, "Take both looks: the bottom gap, and then the top gap.")
            }
            (false, true) => wrong(FALSE_ALARM, "Equal gaps that share a card do no harm."),
            _ => Ok(Verdict::Right),
        }
    }

    fn solution(&self) -> Solution {
        let cards = self.0.iter().copied().sorted().collect_vec();
        let values = engine::values(&self.0);
        let table = Table::row(&cards);
        let Some(flaw) = working::flaw_by_eye(&values) else {
            let working = vec![working::harmless_gaps(&values)];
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
            (None, Some(&clash)) => {
                let [low, high] = working::gapped_pairs(clash);
                table.marking(&with(&low), "pair 1").marking(&with(&high), "pair 2")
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

/// Any run in a spread, named by its first card or position.
pub struct Spot {
    pub cards: Vec<Card>,
    pub size: usize,
    /// A whole stack's runs may pass from its last card to its first.
    pub is_cycle: bool,
}

impl Spot {
    pub fn of(cards: &[Card]) -> Self {
        Self { cards: cards.into(), size: 5, is_cycle: false }
    }

    pub fn runs(&self) -> Vec<usize> {
        if self.is_cycle {
            engine::cyclic_runs(&self.cards, self.size)
        } else {
            engine::runs(&self.cards, self.size)
        }
    }

    /// The cards that an answer points at.
    pub fn chosen(&self, typed: &str) -> Result<Vec<Card>, Typo> {
        let start = pointed_at(typed, &self.cards)?;
        if !self.is_cycle && start + self.size > self.cards.len() {
            return Err(Typo("Too few cards are left there. Name the run's first card.".into()));
        }
        Ok(engine::around(&self.cards, start, self.size))
    }
}

impl Judge for Spot {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        judge_run(&self.chosen(typed)?)
    }

    fn solution(&self) -> Solution {
        let runs = self.runs();
        let five = |start: usize| engine::around(&self.cards, start, self.size);
        let end_card =
            |start: usize| five(start).into_iter().find(|card| matches!(card.value(), 1 | 13));
        let start =
            runs.iter().copied().find(|&start| end_card(start).is_some()).or(runs.first().copied());
        let tip = start.map(|start| {
            let values = engine::values(&five(start));
            let near = end_card(start)
                .map_or(format!("From {}", start + 1), |card| format!("Near {card}"));
            format!(
                "{near}: {}. {}",
                spaced(values.iter().sorted()),
                working::harmless_gaps(&values)
            )
        });
        Solution {
            reply: runs.first().map_or(0, |start| start + 1).to_string(),
            answer: working::runs_found(self.size, &runs),
            working: tip.into_iter().collect(),
            table: Table::Spread { cards: self.cards.clone(), runs, run_size: self.size },
        }
    }
}

fn judge_run(cards: &[Card]) -> Result<Verdict, Typo> {
    let values = engine::values(cards);
    let kind = if engine::repeated(&values).is_some() { MISSED_A_REPEAT } else { MISSED_A_CLASH };
    match working::flaw_by_eye(&values) {
        Some(flaw) => wrong(kind, format!("In {}, {flaw}.", spaced(cards))),
        None => Ok(Verdict::Right),
    }
}

/// A run from a real deck, which can only be checked for being one.
pub struct OwnRun {
    pub four_will_do: bool,
    pub example: Vec<Card>,
    /// Empty for a shuffled deck.
    pub stack: Vec<Card>,
}

impl Judge for OwnRun {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let cards = read_cards(typed)?;
        if cards.len() != 5 && !(self.four_will_do && cards.len() == 4) {
            let or_four = if self.four_will_do { ", or four" } else { "" };
            return Err(Typo(format!("Name five cards{or_four}, not {}.", cards.len())));
        }
        let is_in_stack =
            |start: usize| same_cards(&engine::around(&self.stack, start, cards.len()), &cards);
        if engine::is_run(&cards)
            && !self.stack.is_empty()
            && !engine::stack_runs(&self.stack, cards.len()).into_iter().any(is_in_stack)
        {
            return wrong(
                NOT_IN_THE_STACK,
                "Those are sum-rich, but they do not lie together in your stack.",
            );
        }
        judge_run(&cards)
    }

    fn solution(&self) -> Solution {
        let (answer, working) = match self.stack.is_empty() {
            true => (
                "Here is what a run looks like.",
                working::harmless_gaps(&engine::values(&self.example)),
            ),
            false => ("Here is one of your stack's runs.", working::best_runs(&self.stack)),
        };
        Solution {
            reply: codes(&self.example),
            answer: answer.into(),
            working: vec![working],
            table: Table::row(&self.example),
        }
    }

    /// Shows the player's own cards, with any flaw marked.
    fn solution_for(&self, typed: &str) -> Solution {
        let Ok(cards) = read_cards(typed) else { return self.solution() };
        let answer = match self.judge(typed) {
            Ok(Verdict::Right) => "That is a run.",
            _ if engine::is_run(&cards) => return self.solution(),
            _ => "That is no run.",
        };
        Solution { reply: codes(&self.example), answer: answer.into(), ..Check(cards).solution() }
    }
}
