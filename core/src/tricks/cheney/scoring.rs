//! Judges for both roles in Fitch Cheney's trick.

use crate::base::text::spaced;
use crate::cards::{Card, codes, read_hand};
use crate::scoring::terms::{DIRECTION_REVERSED, FALSE_ALARM, FORGOT_A_CARD, WRONG_ORDER};
use crate::scoring::{
    Judge, Solution, Typo, Verdict, among, exact_cards, says_impossible, wrong, wrong_suit,
};
use crate::tricks::cheney::engine::{Convention, MOST_STEPS, Shown, Signal};
use crate::tricks::cheney::terms::{HID_THE_WRONG_CARD, WRONG_KEY, WRONG_STEPS};
use crate::tricks::cheney::{engine, pictures, working};

/// Judges the row that the performer lays.
pub struct EncodeJudge {
    pub hand: [Card; 5],
    /// One of the right arrangements, to show.
    pub model: Shown,
    pub convention: Convention,
    pub visible: bool,
}

impl Judge for EncodeJudge {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let shown = read_hand::<4>(typed)?;
        if self.visible {
            among(&shown, &self.hand)?;
        }
        if let Some(stray) = shown.iter().find(|card| !self.hand.contains(card)) {
            return wrong(FORGOT_A_CARD, say!("cheney-miss-not-in-hand", stray));
        }
        let Signal { key, steps: said, hidden: named, .. } = engine::read(shown, self.convention);
        let kept_back = self.hand.into_iter().find(|card| !shown.contains(card));
        let Some(hidden) = kept_back.filter(|&card| card != named) else {
            return Ok(Verdict::Right);
        };
        let steps = key.rank.steps_to(hidden.rank);
        if hidden.suit != key.suit {
            let place = self.convention.key.name();
            wrong(WRONG_KEY, say!("cheney-miss-suit-card", hidden, named, place))
        } else if steps > MOST_STEPS {
            wrong(
                HID_THE_WRONG_CARD,
                say!("cheney-miss-hid-the-wrong-card", start = key, hidden, steps),
            )
        } else {
            wrong(WRONG_ORDER, say!("cheney-miss-order", hidden, named, said, steps))
        }
    }

    fn solution(&self) -> Solution {
        let signal = engine::read(self.model, self.convention);
        Solution {
            reply: codes(&self.model),
            answer: say!("cheney-laid", row = spaced(self.model), hidden = signal.hidden),
            working: working::encoding(signal, self.convention),
            table: pictures::explained_row(self.model, self.convention),
        }
    }

    /// Keeps as much of the player's own choice of pair as can be kept.
    fn solution_for(&self, typed: &str) -> Solution {
        let Ok(shown) = read_hand::<4>(typed) else { return self.solution() };
        let key = engine::read(shown, self.convention).key;
        let kept = self.hand.into_iter().find(|card| !shown.contains(card));
        let likeness = |way: &Shown| {
            let signal = engine::read(*way, self.convention);
            let pair = [signal.key, signal.hidden];
            (pair.contains(&key), kept.is_some_and(|kept| pair.contains(&kept)), *way == self.model)
        };
        let model = engine::encodings(self.hand, self.convention)
            .max_by_key(likeness)
            .unwrap_or(self.model);
        Self { model, ..*self }.solution()
    }
}

/// Judges the card that the partner names.
pub struct DecodeJudge {
    pub shown: Shown,
    pub convention: Convention,
    pub may_slip: bool,
}

impl Judge for DecodeJudge {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let is_impossible = engine::decode(self.shown, self.convention).is_none();
        if self.may_slip && says_impossible(typed) {
            return if is_impossible {
                Ok(Verdict::Right)
            } else {
                wrong(FALSE_ALARM, say!("cheney-miss-false-alarm"))
            };
        }
        let named = exact_cards(typed, 1)?[0];
        let Signal { key, steps, hidden, .. } = engine::read(self.shown, self.convention);
        if named == hidden {
            Ok(Verdict::Right)
        } else if named.suit != key.suit {
            wrong_suit(&[named], &[hidden])
                .unwrap_or_else(|| wrong(WRONG_KEY, say!("cheney-miss-suit", start = key)))
        } else if named.rank.steps_to(key.rank) == steps {
            wrong(DIRECTION_REVERSED, say!("cheney-miss-backwards", named, steps, start = key))
        } else {
            // The order may have been misread, or the steps miscounted. The answer cannot show which.
            let said = key.rank.steps_to(named.rank);
            wrong(WRONG_STEPS, say!("cheney-miss-steps", named, said, start = key, steps))
        }
    }

    fn solution(&self) -> Solution {
        let signal = engine::read(self.shown, self.convention);
        let answer = match engine::decode(self.shown, self.convention) {
            Some(hidden) => say!("cheney-answer", hidden),
            None => say!("cheney-answer-in-the-row", hidden = signal.hidden),
        };
        Solution {
            reply: signal.hidden.code(),
            answer,
            working: working::decoding(signal),
            table: pictures::explained_row(self.shown, self.convention),
        }
    }
}

#[cfg(test)]
mod tests;
