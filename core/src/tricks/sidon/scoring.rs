//! Judges for remembering the cards and for working out the hands.

use itertools::Itertools;

use super::engine::{self, Hands, Larger, Report};
use super::pictures;
use super::report::Side;
use super::terms::{
    COURTS_AS_TEN, DROPPED_A_TEN, FORGOT_TO_HALVE, LEFT_OUT_A_CARD, SUMS_SWAPPED, WRONG_PAIR,
    WRONG_TOTAL,
};
use super::working::{self, ascending, listed};
use crate::cards::{Bar, Card, Table, codes, read_values};
use crate::scoring::terms::{ARITHMETIC, FORGOT_A_CARD};
use crate::scoring::{
    IMPOSSIBLE, Judge, Solution, Typo, Verdict, among, exact_cards, exact_numbers,
    judge_impossibility, same_cards, says_impossible, wrong, wrong_suit,
};

/// So many cards, as typed. Where the cards are face up, their values alone will do.
pub(crate) fn named_cards(
    typed: &str,
    count: usize,
    cards: &[Card],
    is_face_up: bool,
) -> Result<Vec<Card>, Typo> {
    let bare_values = read_values(typed).ok().filter(|values| values.len() == count);
    match (exact_cards(typed, count), bare_values) {
        (Ok(named), _) if is_face_up => among(&named, cards).map(|()| named),
        (Err(_), Some(values)) if is_face_up => Some(pictures::worth(cards, &values))
            .filter(|named| named.len() == count)
            .ok_or_else(|| Typo(say!("sidon-wants-values-in-sight"))),
        (Err(_), Some(_)) => Err(Typo(say!("sidon-wants-suits"))),
        (Err(_), None) if is_face_up && typed.trim().is_empty() => {
            Err(Typo(say!("tutor-wants-values", count)))
        }
        (read, _) => read,
    }
}

/// Judges the total of these cards.
pub struct TotalJudge(pub Vec<Card>);

impl Judge for TotalJudge {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let said = exact_numbers(typed, 1)?[0];
        let total = engine::total(&self.0);
        let courts_as_ten: u32 = self.0.iter().map(|card| card.value().min(10)).sum();
        if said == total {
            Ok(Verdict::Right)
        } else if said == courts_as_ten {
            wrong(COURTS_AS_TEN, say!("sidon-miss-courts-as-ten"))
        } else if said.abs_diff(total) == 10 {
            wrong(DROPPED_A_TEN, say!("sidon-miss-out-by-ten"))
        } else if let Some(card) = self.0.iter().find(|card| said + card.value() == total) {
            wrong(LEFT_OUT_A_CARD, say!("sidon-miss-left-out", card))
        } else {
            wrong(WRONG_TOTAL, say!("sidon-miss-out-by", error = said.abs_diff(total)))
        }
    }

    fn solution(&self) -> Solution {
        let total = engine::total(&self.0);
        let highest_first = self.0.iter().copied().sorted().rev().collect_vec();
        Solution {
            reply: total.to_string(),
            answer: say!("sidon-total-answer", total),
            working: vec![working::adding(&self.0)],
            table: pictures::with_values(&highest_first),
        }
    }
}

/// Judges some of the cards in play, named in any order.
pub struct RecallJudge {
    pub run: Vec<Card>,
    pub wanted: Vec<Card>,
    pub visible: bool,
}

impl Judge for RecallJudge {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let named = named_cards(typed, self.wanted.len(), &self.run, self.visible)?;
        if same_cards(&named, &self.wanted) {
            return Ok(Verdict::Right);
        }
        let cards = listed(self.wanted.iter().filter(|card| !named.contains(card)));
        wrong_suit(&named, &self.wanted)
            .unwrap_or_else(|| wrong(FORGOT_A_CARD, say!("sidon-miss-forgot", cards)))
    }

    fn solution(&self) -> Solution {
        let wanted = ascending(&self.wanted);
        let cards = listed(&wanted);
        let named_first = self.run.iter().copied().filter(|card| !wanted.contains(card));
        let (answer, table) = match named_first.collect_array() {
            Some(pair) => {
                let hands = Hands::split(&self.run, pair);
                (say!("sidon-other-hand-why", cards), pictures::hands(&hands))
            }
            None => (say!("sidon-cards-were", cards), Table::row(&wanted)),
        };
        Solution { reply: codes(&wanted), answer, working: Vec::new(), table }
    }

    fn cards_to_hold(&self) -> Vec<Card> {
        self.run.clone()
    }
}

/// Judges what each hand adds up to, with the hand of two first.
pub struct SumsJudge(pub Hands);

impl SumsJudge {
    fn sums(&self) -> [u32; 2] {
        [engine::total(&self.0.pair), engine::total(&self.0.rest)]
    }

    /// The two sums as bars, with the difference shaded.
    pub(crate) fn bars(&self) -> Table {
        let [two, three] = self.sums();
        let length = two.min(three);
        let bar =
            |label, sum: u32| Bar { label, length, extra: sum - length, note: sum.to_string() };
        Table::Bars(vec![bar(say!("sidon-label-two"), two), bar(say!("sidon-label-three"), three)])
    }
}

impl Judge for SumsJudge {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let said = exact_numbers(typed, 2)?;
        let [two, three] = self.sums();
        let total = two + three;
        let difference = self.0.report().diff;
        let apart = said[0].abs_diff(said[1]);
        if said == [two, three] {
            Ok(Verdict::Right)
        } else if said == [three, two] {
            wrong(SUMS_SWAPPED, say!("sidon-miss-swapped"))
        } else if said.contains(&(total + difference)) || said == [2 * two, 2 * three] {
            wrong(FORGOT_TO_HALVE, say!("sidon-miss-not-halved"))
        } else if said[0] + said[1] != total {
            wrong(ARITHMETIC, say!("sidon-miss-not-the-total", said = said[0] + said[1], total))
        } else {
            // Halving the total, and then adding the whole difference, doubles the gap.
            let kind = if apart == 2 * difference { FORGOT_TO_HALVE } else { ARITHMETIC };
            wrong(kind, say!("sidon-miss-not-the-difference", said = apart, difference))
        }
    }

    fn solution(&self) -> Solution {
        let [sum, other] = self.sums();
        let total = sum + other;
        Solution {
            reply: format!("{sum} {other}"),
            answer: say!("sidon-both-hands-why", sum, other),
            working: vec![
                working::halving(total, self.0.report()),
                say!("sidon-both-hands-working", total, sum, other),
            ],
            table: self.bars(),
        }
    }
}

/// Judges the two cards that add up to a given number.
pub struct PairJudge {
    pub cards: Vec<Card>,
    pub pair: [Card; 2],
    pub is_face_up: bool,
}

fn wrong_pair(named: &[Card], pair: &[Card], cards: &[Card]) -> Result<Verdict, Typo> {
    let (said, sum) = (engine::total(named), engine::total(pair));
    wrong_suit(named, pair).unwrap_or_else(|| {
        match named.iter().find(|card| !cards.contains(card)) {
            Some(card) => wrong(FORGOT_A_CARD, say!("sidon-miss-stray-card", card)),
            None => wrong(WRONG_PAIR, say!("sidon-miss-wrong-two", said, sum)),
        }
    })
}

impl Judge for PairJudge {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let named = named_cards(typed, 2, &self.cards, self.is_face_up)?;
        if same_cards(&named, &self.pair) {
            return Ok(Verdict::Right);
        }
        wrong_pair(&named, &self.pair, &self.cards)
    }

    fn solution(&self) -> Solution {
        Solution {
            reply: codes(&self.pair),
            answer: working::two_cards(self.pair),
            working: vec![working::finding(&self.cards, engine::total(&self.pair))],
            table: pictures::in_order(&self.cards).marked(&self.pair),
        }
    }
}

/// Judges the hand of two or, with four cards, the bigger hand.
pub struct RevealJudge {
    pub cards: Vec<Card>,
    pub report: Report,
    pub two_on: Option<Side>,
    pub is_face_up: bool,
    /// Whether this level's spectators sometimes add up wrongly.
    pub may_be_wrong: bool,
}

impl RevealJudge {
    pub(crate) fn question(&self) -> String {
        match (self.cards.len(), self.may_be_wrong) {
            (4, false) => say!("sidon-reveal-four-ask"),
            (4, true) => say!("sidon-reveal-four-or-x-ask"),
            (_, false) => say!("sidon-reveal-ask"),
            (_, true) => say!("sidon-reveal-or-x-ask"),
        }
    }

    /// A reminder of what the performer saw, where it matters.
    pub(crate) fn who_took_two(&self) -> Option<String> {
        self.report.larger?;
        Some(match self.two_on? {
            Side::Left => say!("sidon-two-on-left"),
            Side::Right => say!("sidon-two-on-right"),
        })
    }
}

impl Judge for RevealJudge {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let hands = engine::reveal(&self.cards, self.report).ok();
        if says_impossible(typed) {
            return judge_impossibility(true, hands.is_none(), self.may_be_wrong);
        }
        let named = named_cards(typed, 2, &self.cards, self.is_face_up)?;
        let Some(Hands { pair, .. }) = &hands else {
            return judge_impossibility(false, true, self.may_be_wrong);
        };
        if same_cards(&named, pair) {
            return Ok(Verdict::Right);
        }
        let said = engine::total(&named);
        let sum = engine::total(pair);
        let are_in_play = named.iter().all(|card| self.cards.contains(card));
        let is_the_other_sum = are_in_play && said + sum == engine::total(&self.cards);
        match self.report.larger {
            _ if are_in_play && said == 2 * sum && !is_the_other_sum => {
                wrong(FORGOT_TO_HALVE, say!("sidon-miss-two-not-halved", said))
            }
            _ if !is_the_other_sum => wrong_pair(&named, pair, &self.cards),
            Some(Larger::Two) => wrong(SUMS_SWAPPED, say!("sidon-miss-took-away", said)),
            Some(Larger::Three) => wrong(SUMS_SWAPPED, say!("sidon-miss-added", said)),
            None => wrong(SUMS_SWAPPED, say!("sidon-miss-smaller-hand")),
        }
    }

    fn solution(&self) -> Solution {
        let seen = self.who_took_two().into_iter();
        match engine::reveal(&self.cards, self.report) {
            Ok(hands) => Solution {
                reply: codes(&hands.pair),
                answer: working::two_cards(hands.pair),
                working: seen.chain(working::reveal(&hands)).collect(),
                table: pictures::hands(&hands),
            },
            Err(_) => Solution {
                reply: IMPOSSIBLE.into(),
                answer: say!("sidon-impossible"),
                working: seen.chain(working::mistake_found(&self.cards, self.report)).collect(),
                table: pictures::in_order(&self.cards),
            },
        }
    }
}

#[cfg(test)]
mod tests;
