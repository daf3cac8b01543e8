//! Judges for recognizing and finding good cards.

use super::terms::{MISSED_A_CLASH, MISSED_A_REPEAT, NOT_IN_THE_STACK};
use super::working::{how_many, listed};
use super::{engine, pictures, working};
use crate::base::text::spaced;
use crate::cards::{Card, Table, codes, read_cards};
use crate::scoring::terms::FALSE_ALARM;
use crate::scoring::{Judge, Solution, Typo, Verdict, pointed_at, same_cards, wrong};

/// Judges whether these cards were rightly called good or no good.
pub struct CheckJudge(pub Vec<Card>);

fn has_a_repeat(cards: &[Card]) -> bool {
    engine::repeated(&engine::values(cards)).is_some()
}

impl Judge for CheckJudge {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let says_good = match typed.trim().to_lowercase().as_str() {
            "y" | "ye" | "yes" => true,
            "n" | "no" => false,
            _ => return Err(Typo(say!("sidon-wants-yes-or-no"))),
        };
        match (says_good, engine::is_run(&self.0)) {
            (true, false) if has_a_repeat(&self.0) => {
                wrong(MISSED_A_REPEAT, say!("sidon-miss-repeat"))
            }
            (true, false) => wrong(MISSED_A_CLASH, say!("sidon-miss-gap")),
            (false, true) => wrong(FALSE_ALARM, say!("sidon-miss-good")),
            _ => Ok(Verdict::Right),
        }
    }

    fn solution(&self) -> Solution {
        let (reply, answer, working) = match working::failed_check(&self.0) {
            Some(flaw) => ("n", say!("sidon-no-good"), vec![flaw]),
            None => ("y", say!("sidon-good"), working::passed_checks(&self.0)),
        };
        Solution { reply: reply.into(), answer, working, table: pictures::flaw(&self.0) }
    }
}

/// Judges any good cards in a spread, named by the first of them or by its place.
pub struct SpotJudge {
    pub cards: Vec<Card>,
    /// How many good cards are wanted side by side.
    pub size: usize,
    /// A whole stack's good cards may pass from its last card to its first.
    pub is_cycle: bool,
}

impl SpotJudge {
    pub fn of(cards: &[Card]) -> Self {
        Self { cards: cards.into(), size: 5, is_cycle: false }
    }

    pub fn question(&self) -> String {
        say!("sidon-spot-ask", size = how_many(self.size))
    }

    /// Where good cards start, from 0.
    pub fn runs(&self) -> Vec<usize> {
        if self.is_cycle {
            engine::cyclic_runs(&self.cards, self.size)
        } else {
            engine::runs(&self.cards, self.size)
        }
    }

    pub fn cards_from(&self, start: usize) -> Vec<Card> {
        engine::around(&self.cards, start, self.size)
    }

    /// Where a search from the left stops to check the gaps. The last stop is at good cards.
    pub fn starts_worth_checking(&self) -> Vec<usize> {
        let Some(&first_good) = self.runs().first() else { return Vec::new() };
        (0..=first_good).filter(|&start| !has_a_repeat(&self.cards_from(start))).collect()
    }

    pub fn spread_marking(&self, starts: Vec<usize>) -> Table {
        Table::Spread { cards: self.cards.clone(), runs: starts, run_size: self.size }
    }

    /// The cards that an answer points at.
    pub fn chosen(&self, typed: &str) -> Result<Vec<Card>, Typo> {
        let start = pointed_at(typed, &self.cards)?;
        if !self.is_cycle && start + self.size > self.cards.len() {
            return Err(Typo(say!("sidon-wants-first-place", size = how_many(self.size))));
        }
        Ok(self.cards_from(start))
    }
}

impl Judge for SpotJudge {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        judge_chosen(&self.chosen(typed)?)
    }

    fn solution(&self) -> Solution {
        let runs = self.runs();
        let in_order = runs.first().map(|&start| {
            let values = listed(engine::values(&working::ascending(&self.cards_from(start))));
            say!("sidon-spot-working", place = start + 1, values)
        });
        let checks = runs.first().map(|&start| working::passed_checks(&self.cards_from(start)));
        let sentences: Vec<_> = in_order.into_iter().chain(checks.into_iter().flatten()).collect();
        Solution {
            reply: runs.first().map_or(0, |start| start + 1).to_string(),
            answer: working::runs_found(self.size, &runs),
            working: vec![sentences.join(" ")],
            table: self.spread_marking(runs),
        }
    }
}

fn judge_chosen(cards: &[Card]) -> Result<Verdict, Typo> {
    let kind = if has_a_repeat(cards) { MISSED_A_REPEAT } else { MISSED_A_CLASH };
    match working::failed_check(cards) {
        Some(flaw) => wrong(kind, say!("sidon-miss-chosen", cards = spaced(cards), flaw)),
        None => Ok(Verdict::Right),
    }
}

/// Judges cards from a real deck, which can only be checked for being good.
pub struct OwnRunJudge {
    pub four_will_do: bool,
    pub example: Vec<Card>,
    /// Empty for a shuffled deck.
    pub stack: Vec<Card>,
}

impl Judge for OwnRunJudge {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let cards = read_cards(typed)?;
        match (cards.len(), self.four_will_do) {
            (5, _) | (4, true) => {}
            (_, true) => return Err(Typo(say!("sidon-wants-five-or-four"))),
            (_, false) => return Err(Typo(say!("sidon-wants-five"))),
        }
        let is_in_stack =
            |start: usize| same_cards(&engine::around(&self.stack, start, cards.len()), &cards);
        if engine::is_run(&cards)
            && !self.stack.is_empty()
            && !engine::stack_runs(&self.stack, cards.len()).into_iter().any(is_in_stack)
        {
            return wrong(NOT_IN_THE_STACK, say!("sidon-miss-not-in-the-stack"));
        }
        judge_chosen(&cards)
    }

    fn solution(&self) -> Solution {
        let (answer, working) = match self.stack.is_empty() {
            true => (say!("sidon-live-example"), working::passed_checks(&self.example)),
            false => (say!("sidon-live-stack-example"), vec![working::best_runs(&self.stack)]),
        };
        Solution { reply: codes(&self.example), answer, working, table: Table::row(&self.example) }
    }

    /// Shows the player's own cards, with any flaw marked.
    fn solution_for(&self, typed: &str) -> Solution {
        let Ok(cards) = read_cards(typed) else { return self.solution() };
        let is_good = engine::is_run(&cards);
        if is_good && self.judge(typed) != Ok(Verdict::Right) {
            return self.solution();
        }
        let checked = CheckJudge(cards).solution();
        // The judge has said what the flaw is already.
        let working = if is_good { checked.working } else { Vec::new() };
        Solution { reply: codes(&self.example), working, ..checked }
    }
}
