//! Judges for remembering a run and for working out the hands.

use crate::base::text::{capitalized, spaced};
use crate::cards::{Card, Table, codes};
use crate::scoring::terms::{ARITHMETIC, FORGOT_A_CARD};
use crate::scoring::{
    IMPOSSIBLE, Judge, Solution, Typo, Verdict, among, exact_cards, exact_numbers,
    judge_impossibility, same_cards, says_impossible, wrong, wrong_suit,
};
use crate::tricks::sidon::engine;
use crate::tricks::sidon::engine::{Hands, Larger, Report};
use crate::tricks::sidon::report::Side;
use crate::tricks::sidon::terms::{
    COURTS_AS_TEN, DROPPED_A_TEN, FORGOT_TO_HALVE, LEFT_OUT_A_CARD, SUMS_SWAPPED, WRONG_PAIR,
    WRONG_TOTAL,
};
use crate::tricks::sidon::working::{self, ascending};

pub struct Total(pub Vec<Card>);

impl Judge for Total {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let said = exact_numbers(typed, 1)?[0];
        let total = engine::total(&self.0);
        let courts_as_ten: u32 = self.0.iter().map(|card| card.value().min(10)).sum();
        if said == total {
            Ok(Verdict::Right)
        } else if said == courts_as_ten {
            wrong(COURTS_AS_TEN, "Jack is 11, queen 12 and king 13.")
        } else if said.abs_diff(total) == 10 {
            wrong(DROPPED_A_TEN, "You were out by ten: count the tens again.")
        } else if let Some(card) = self.0.iter().find(|card| said + card.value() == total) {
            wrong(LEFT_OUT_A_CARD, format!("That is the total without {card}."))
        } else {
            wrong(WRONG_TOTAL, format!("You were out by {}.", said.abs_diff(total)))
        }
    }

    fn solution(&self) -> Solution {
        let total = engine::total(&self.0);
        Solution {
            reply: total.to_string(),
            answer: format!("The total is {total}."),
            working: vec![working::adding(&self.0)],
            table: Table::row(&ascending(&self.0)),
        }
    }
}

/// Some cards of a run, from memory and in any order.
pub struct Recall {
    pub run: Vec<Card>,
    pub wanted: Vec<Card>,
    pub visible: bool,
}

impl Judge for Recall {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let named = exact_cards(typed, self.wanted.len())?;
        if self.visible {
            among(&named, &self.run)?;
        }
        if same_cards(&named, &self.wanted) {
            return Ok(Verdict::Right);
        }
        let missed = spaced(self.wanted.iter().filter(|card| !named.contains(card)));
        wrong_suit(&named, &self.wanted)
            .unwrap_or_else(|| wrong(FORGOT_A_CARD, format!("You missed {missed}.")))
    }

    fn solution(&self) -> Solution {
        let run = ascending(&self.run);
        let wanted = ascending(&self.wanted);
        let part: &[Card] = if wanted == run { &[] } else { &wanted };
        Solution {
            reply: codes(&wanted),
            answer: format!("The cards were {}.", spaced(&wanted)),
            working: Vec::new(),
            table: Table::row(&run).marking(part, "held"),
        }
    }

    fn cards_to_hold(&self) -> Vec<Card> {
        self.run.clone()
    }
}

/// Both sums, the two-card hand's first.
pub struct Sums(pub Hands);

impl Sums {
    fn sums(&self) -> [u32; 2] {
        [engine::total(&self.0.pair), engine::total(&self.0.rest)]
    }
}

impl Judge for Sums {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let said = exact_numbers(typed, 2)?;
        let [two, three] = self.sums();
        let total = two + three;
        let diff = self.0.report().diff;
        if said == [two, three] {
            Ok(Verdict::Right)
        } else if said == [three, two] {
            wrong(SUMS_SWAPPED, "The sums are swapped: the two-card hand comes first.")
        } else if said.contains(&(total + diff)) || said == [2 * two, 2 * three] {
            wrong(FORGOT_TO_HALVE, "You forgot to halve.")
        } else if said[0] + said[1] != total {
            wrong(ARITHMETIC, format!("Your sums add to {}, not {total}.", said[0] + said[1]))
        } else if said[0].abs_diff(said[1]) == 2 * diff {
            wrong(FORGOT_TO_HALVE, "You halved the total but not the difference.")
        } else {
            wrong(
                ARITHMETIC,
                format!("Your sums differ by {}, not {diff}.", said[0].abs_diff(said[1])),
            )
        }
    }

    fn solution(&self) -> Solution {
        let [two, three] = self.sums();
        let total = two + three;
        Solution {
            reply: format!("{two} {three}"),
            answer: format!("The sums are {two} and {three}."),
            working: vec![
                working::halving(total, self.0.report(), two),
                format!("The three cards have the rest: {total} − {two} = {three}."),
            ],
            table: Table::row(&[total, two, three]).captioned(["total", "two", "three"]),
        }
    }
}

pub struct Pair {
    pub cards: Vec<Card>,
    pub pair: [Card; 2],
    pub visible: bool,
}

fn named_pair(typed: &str, cards: &[Card], visible: bool) -> Result<Vec<Card>, Typo> {
    let named = exact_cards(typed, 2)?;
    if visible {
        among(&named, cards)?;
    }
    Ok(named)
}

fn wrong_pair(named: &[Card], pair: &[Card], cards: &[Card]) -> Result<Verdict, Typo> {
    wrong_suit(named, pair).unwrap_or_else(|| {
        match named.iter().find(|card| !cards.contains(card)) {
            Some(stray) => wrong(FORGOT_A_CARD, format!("{stray} was not one of the cards.")),
            None => wrong(
                WRONG_PAIR,
                format!("Yours add up differently: {}.", working::addition(named)),
            ),
        }
    })
}

impl Judge for Pair {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let named = named_pair(typed, &self.cards, self.visible)?;
        if same_cards(&named, &self.pair) {
            return Ok(Verdict::Right);
        }
        wrong_pair(&named, &self.pair, &self.cards)
    }

    fn solution(&self) -> Solution {
        Solution {
            reply: codes(&self.pair),
            answer: format!("The pair is {}.", spaced(self.pair)),
            working: vec![working::finding(self.pair, &self.cards)],
            table: Table::row(&ascending(&self.cards)).marking(&self.pair, "held"),
        }
    }
}

/// The two-card hand, or the larger of two pairs.
pub struct Reveal {
    pub cards: Vec<Card>,
    pub report: Report,
    pub two_on: Option<Side>,
    pub visible: bool,
    pub may_slip: bool,
}

impl Judge for Reveal {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let says = says_impossible(typed);
        let named = if says { Vec::new() } else { named_pair(typed, &self.cards, self.visible)? };
        let hands = engine::reveal(&self.cards, self.report).ok();
        let (Some(Hands { pair, .. }), false) = (&hands, says) else {
            return judge_impossibility(says, hands.is_none(), self.may_slip);
        };
        if same_cards(&named, pair) {
            return Ok(Verdict::Right);
        }
        let said = engine::total(&named);
        let sum = engine::total(pair);
        let from_the_run = named.iter().all(|card| self.cards.contains(card));
        match self.report.larger {
            _ if from_the_run && said == 2 * sum => wrong(FORGOT_TO_HALVE, "You forgot to halve."),
            _ if !from_the_run || said + sum != engine::total(&self.cards) => {
                wrong_pair(&named, pair, &self.cards)
            }
            Some(Larger::Two) => wrong(SUMS_SWAPPED, "You subtracted."),
            Some(Larger::Three) => wrong(SUMS_SWAPPED, "You added."),
            None => wrong(SUMS_SWAPPED, "That is the smaller hand."),
        }
    }

    fn solution(&self) -> Solution {
        let (hand, caption) =
            if self.cards.len() == 4 { ("larger", "larger") } else { ("two-card", "two") };
        let mut seen = Vec::new();
        if let Some(side) = self.two_on
            && self.report.larger.is_some()
        {
            seen.push(format!("The spectator on your {} took two cards.", side.name()));
        }
        let table = Table::row(&ascending(&self.cards));
        match engine::reveal(&self.cards, self.report) {
            Ok(hands) => Solution {
                reply: codes(&hands.pair),
                answer: format!("The {hand} hand is {}.", spaced(hands.pair)),
                working: [seen, working::reveal(&hands)].concat(),
                table: table.marking(&hands.pair, caption),
            },
            Err(why) => Solution {
                reply: IMPOSSIBLE.into(),
                answer: "That report cannot be true.".into(),
                working: [
                    seen,
                    vec![
                        capitalized(&working::impossible(&self.cards, self.report.diff, &why))
                            + ".",
                    ],
                ]
                .concat(),
                table,
            },
        }
    }
}

#[cfg(test)]
mod tests;
