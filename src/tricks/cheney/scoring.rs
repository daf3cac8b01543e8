//! Judges for both roles in Fitch Cheney's trick.

use crate::base::text::spaced;
use crate::cards::{Card, Table, codes, read_hand};
use crate::scoring::terms::{DIRECTION_REVERSED, FALSE_ALARM, FORGOT_A_CARD, WRONG_ORDER};
use crate::scoring::{
    Judge, Solution, Typo, Verdict, among, exact_cards, says_impossible, wrong, wrong_suit,
};
use crate::tricks::cheney::engine::{Convention, Shown};
use crate::tricks::cheney::terms::{HID_THE_WRONG_CARD, WRONG_KEY};
use crate::tricks::cheney::{engine, working};

fn annotated(shown: Shown, convention: Convention) -> Table {
    let signal = engine::read(shown, convention);
    Table::row(&shown)
        .captioned(shown.map(|card| working::standing(card, signal, convention)))
        .marking(&[signal.key], "key")
        .beside(signal.hidden, "hidden")
}

pub struct Encode {
    pub hand: [Card; 5],
    /// One of the right arrangements, to show.
    pub model: Shown,
    pub convention: Convention,
    pub visible: bool,
}

impl Judge for Encode {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let shown = read_hand::<4>(typed)?;
        if self.visible {
            among(&shown, &self.hand)?;
        }
        if let Some(stray) = shown.iter().find(|card| !self.hand.contains(card)) {
            return wrong(FORGOT_A_CARD, format!("{stray} was not in the hand."));
        }
        let signal = engine::read(shown, self.convention);
        let Some(&kept) = self.hand.iter().find(|&&c| !shown.contains(&c) && c != signal.hidden)
        else {
            return Ok(Verdict::Right);
        };
        let effect = format!("Yours signals {}, but you kept {kept}.", signal.hidden);
        if kept.suit != signal.key.suit {
            wrong(WRONG_KEY, format!("{effect} The key must share its suit."))
        } else if signal.key.rank.steps_to(kept.rank) > 6 {
            wrong(HID_THE_WRONG_CARD, format!("{effect} That is over 6 steps: swap the two."))
        } else {
            wrong(WRONG_ORDER, effect)
        }
    }

    fn solution(&self) -> Solution {
        let signal = engine::read(self.model, self.convention);
        Solution {
            reply: codes(&self.model),
            answer: format!("Show {}.", spaced(self.model)),
            working: working::encoding(signal, self.convention),
            table: annotated(self.model, self.convention),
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

pub struct Decode {
    pub shown: Shown,
    pub convention: Convention,
    pub may_slip: bool,
}

impl Judge for Decode {
    fn judge(&self, typed: &str) -> Result<Verdict, Typo> {
        let is_impossible = engine::decode(self.shown, self.convention).is_none();
        if self.may_slip && says_impossible(typed) {
            return if is_impossible {
                Ok(Verdict::Right)
            } else {
                wrong(FALSE_ALARM, "These four do name a card.")
            };
        }
        let named = exact_cards(typed, 1)?[0];
        let engine::Signal { key, steps, hidden, .. } = engine::read(self.shown, self.convention);
        if named == hidden {
            Ok(Verdict::Right)
        } else if named.suit != key.suit {
            wrong_suit(&[named], &[hidden]).unwrap_or_else(|| {
                wrong(WRONG_KEY, format!("The hidden card has the suit of {key}."))
            })
        } else if named.rank.steps_to(key.rank) == steps {
            wrong(DIRECTION_REVERSED, "You counted down from the key; count up.")
        } else {
            wrong(
                WRONG_ORDER,
                format!("You counted on {}, not {steps}.", key.rank.steps_to(named.rank)),
            )
        }
    }

    fn solution(&self) -> Solution {
        let signal = engine::read(self.shown, self.convention);
        let answer = match engine::decode(self.shown, self.convention) {
            Some(hidden) => format!("The hidden card is {hidden}."),
            None => format!("These point at {}, which is on the table.", signal.hidden),
        };
        Solution {
            reply: signal.hidden.code(),
            answer,
            working: working::decoding(signal, self.convention),
            table: annotated(self.shown, self.convention),
        }
    }
}

#[cfg(test)]
mod tests;
