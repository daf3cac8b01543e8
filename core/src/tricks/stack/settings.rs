//! The stack in force, and the part of it that is drilled.

use std::ops::RangeInclusive;

use rand::RngExt;

use super::engine::{Cycle, DECK};
use crate::base::text::quoted;
use crate::cards::{Card, Stack, Table};
use crate::drill::{About, Dice, Preview, Setting, Variant, WayToSet};
use crate::tricks::{Conventions, sidon};

/// The positions that a person has chosen to learn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    first: usize,
    last: usize,
}

impl Default for Range {
    fn default() -> Self {
        Self { first: 1, last: DECK }
    }
}

fn range(text: &str) -> Result<Range, String> {
    let text = text.replace(['–', '—'], "-").replace("to", "-");
    let (first, last) = text.split_once('-').unwrap_or((&text, &text));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first @ 1..), Ok(last @ ..=DECK)) if first <= last => Ok(Range { first, last }),
        _ => Err(format!("{} is not a range of positions such as 1-26", quoted(&text))),
    }
}

/// One person's stack, and the part of it that they are learning.
pub struct Convention {
    stack: Stack,
    pub cycle: Cycle,
    range: Range,
}

impl From<&Conventions> for Convention {
    fn from(all: &Conventions) -> Self {
        Self { stack: all.stack().clone(), cycle: Cycle(all.stack().cards()), range: all.range }
    }
}

impl Convention {
    /// The range as far as the stack reaches, or the whole stack if it stops short of the range.
    pub(crate) fn positions(&self) -> RangeInclusive<usize> {
        let cards = self.cycle.0.len();
        if self.range.first > cards {
            1..=cards
        } else {
            self.range.first..=self.range.last.min(cards)
        }
    }

    pub(crate) fn any(&self, dice: &mut Dice) -> (usize, Card) {
        let position = dice.random_range(self.positions());
        (position, self.cycle.0[position - 1])
    }

    /// The range is no part of the key: widening it must not forget what is known.
    pub(crate) fn variant(&self) -> Variant {
        let (first, last) = self.positions().into_inner();
        Variant {
            key: self.stack.key(),
            label: format!("{} · {first} to {last}", self.stack.title()),
            ..Variant::default()
        }
    }

    pub(crate) fn variant_for_cutting(&self, needs_a_run: bool) -> Variant {
        let no_run = (needs_a_run && self.cycle.run_starts().is_empty())
            .then_some("this stack has no good cards for Two Summers");
        Variant {
            unfit: if self.cycle.is_whole() {
                no_run
            } else {
                Some("cutting needs a stack of all 52 cards")
            },
            ..self.variant()
        }
    }
}

pub const ALL: &[Setting<Conventions>] = &[
    Setting {
        about: About {
            section: "stack",
            name: "name",
            label: "Your stack",
            help: "The memorized deck that you learn, and may do Two Summers from. Press Enter to add your own.",
            choices: &["mnemonica", "aronson", "si-stebbins", "eight-kings"],
            entry: WayToSet::Deck,
        },
        get: |all| all.own_stack.as_ref().map(Stack::to_string).unwrap_or_default(),
        set: |all, text| {
            all.own_stack = if text.is_empty() {
                None
            } else {
                Some(sidon::settings::stack(text, &all.user_stacks)?)
            };
            Ok(())
        },
        preview: sidon::settings::preview_stack,
    },
    Setting {
        about: About {
            section: "stack",
            name: "range",
            label: "  positions",
            help: "The part of your stack that is drilled. Type any range, such as 14-26.",
            choices: &["1-52", "1-13", "1-26", "1-39", "27-52"],
            entry: WayToSet::Typed,
        },
        get: |all| format!("{}-{}", all.range.first, all.range.last),
        set: |all, text| range(text).map(|range| all.range = range),
        preview: |all| {
            let convention = Convention::from(all);
            let cards: Vec<Card> =
                convention.positions().take(5).filter_map(|at| convention.cycle.card(at)).collect();
            Preview {
                table: Table::row(&cards).captioned(convention.positions()),
                words: convention.variant().label,
            }
        },
    },
];
