//! The performer's method: laying a hand by the table of six patterns.

use itertools::Itertools;

use super::engine::{self, Convention, Direction, Order, Row};
use super::{steps, words};
use crate::base::passage::with_cell_lit;
use crate::base::text::spaced;
use crate::cards::{Card, Face, Table};
use crate::drill::{Guide, Question, Reply};
use crate::script::paragraphs;

/// One hand on its way into its row.
pub struct Laying {
    pub hand: Row,
    convention: Convention,
    pub reds: usize,
    /// The row that the table gives, before any agreed reordering.
    pub by_the_table: Row,
    pub laid: Row,
}

pub(crate) fn rule(convention: Convention) -> Vec<String> {
    paragraphs(&words::passage([
        Some(say!("poker-laying-rule", red = convention.split.name(true))),
        Some(reference(convention)),
        words::reordering(convention),
    ]))
}

/// All that a performer looks things up in.
pub(crate) fn reference(convention: Convention) -> String {
    words::passage([
        Some(words::table_of_patterns(convention)),
        Some(words::card_order(convention)),
        words::split_meaning(convention),
    ])
}

/// The same, with the entry for so many reds lit.
pub(crate) fn lit_reference(reds: usize, convention: Convention) -> String {
    with_cell_lit(&reference(convention), &words::table_entry(reds, convention))
}

impl Laying {
    pub fn new(hand: Row, convention: Convention) -> Self {
        let laid = engine::arrange(hand, convention);
        let by_the_table = convention.order.unlay(&laid);
        Self { hand, convention, reds: convention.reds(hand), by_the_table, laid }
    }

    pub(crate) fn pattern(&self) -> String {
        words::pattern_for(self.reds, self.convention)
    }

    /// The reds or the blacks, in the order that they go into their places.
    pub(crate) fn in_order(&self, is_red: bool) -> Vec<Card> {
        let is_wanted = |&card: &Card| self.convention.is_red(card) == is_red;
        self.by_the_table.into_iter().filter(is_wanted).collect()
    }

    /// What is left in the hand, beside the row in which these cards have been laid.
    pub(crate) fn table_with(&self, placed: &[Card]) -> Table {
        let held = self.hand.into_iter().filter(|card| !placed.contains(card)).collect_vec();
        let letters = self.pattern().chars().collect_vec();
        if held.is_empty() {
            return Table::row(&self.by_the_table).captioned(letters);
        }
        let face = |(card, &letter)| match placed.contains(card) {
            true => Face::Card(*card),
            false => Face::Place(letter),
        };
        let row = self.by_the_table.iter().zip(&letters).map(face).collect_vec();
        Table::groups([
            (say!("poker-your-hand"), Table::row(&held)),
            (say!("poker-the-row"), Table::row(&row)),
        ])
    }

    pub(crate) fn counting(&self) -> Question {
        let red = self.convention.split.name(true);
        Question {
            step: steps::COUNT,
            how: say!("poker-count-how", red),
            ask: say!("poker-count-ask", red),
            reply: Reply::Number(self.reds as u32),
            why: say!("poker-count-why", red, reds = self.reds),
        }
    }

    pub(crate) fn finding_the_pattern(&self) -> Question {
        let (red, reds, pattern) = (self.convention.split.name(true), self.reds, self.pattern());
        Question {
            step: steps::FIND_PATTERN,
            how: say!("poker-find-pattern-how", red, reds),
            ask: say!("poker-find-pattern-ask"),
            reply: words::pattern_reply(&pattern, self.convention),
            why: say!("poker-find-pattern-why", red, reds, pattern),
        }
    }

    pub(crate) fn finding_the_direction(&self) -> Question {
        let pattern = self.pattern();
        let ascends = Direction::for_reds(self.reds) == Direction::Ascending;
        Question {
            step: steps::DIRECTION,
            how: say!("poker-direction-how", pattern),
            ask: say!("poker-direction-ask"),
            reply: Reply::either(ascends, &["lowest", "highest"]),
            why: say!("poker-direction-why", pattern, direction = words::direction(self.reds)),
        }
    }

    pub(crate) fn sorting(&self, is_red: bool) -> Question {
        let in_order = self.in_order(is_red);
        let (colour, letter) =
            (self.convention.split.name(is_red), self.convention.split.letter(is_red));
        let (cards, direction) = (spaced(&in_order), words::direction(self.reds));
        let why = match in_order.iter().map(|card| card.suit).all_equal() {
            true => say!("poker-sort-why-one-suit", cards, direction),
            false => say!("poker-sort-why", cards, direction),
        };
        Question {
            step: steps::SORT,
            how: say!("poker-sort-how", colour, letter),
            ask: say!("poker-sort-ask", colour, direction),
            reply: Reply::Row(in_order),
            why,
        }
    }

    /// Whether the reds are the larger part of the hand, and so go down first.
    fn is_mostly_red(&self) -> bool {
        self.reds >= 3
    }

    fn filling(&self) -> Question {
        let split = self.convention.split;
        let (is_red, direction) = (!self.is_mostly_red(), words::direction(self.reds));
        let colour = split.name(is_red);
        let how = match self.in_order(is_red).len() {
            0 => say!("poker-fill-how-all-alike", colour = split.name(!is_red), direction),
            1 => say!("poker-fill-how-one-left", colour),
            _ => say!("poker-fill-how", colour, letter = split.letter(is_red), direction),
        };
        Question {
            step: steps::FILL,
            how,
            ask: say!("poker-fill-ask"),
            reply: Reply::Row(self.by_the_table.into()),
            why: say!("poker-fill-why", row = spaced(self.by_the_table)),
        }
    }

    pub(crate) fn reordering(&self) -> Question {
        Question {
            step: steps::REORDER,
            how: words::reordering(self.convention).unwrap_or_default(),
            ask: say!("poker-reorder-ask"),
            reply: Reply::Row(self.laid.into()),
            why: say!("poker-lay-this", row = spaced(self.laid)),
        }
    }

    pub(crate) fn teach(&self, guide: &mut Guide) {
        guide.show(Table::row(&self.hand)).refer_to(reference(self.convention));
        guide.ask(self.counting()).then_show(Table::row(&self.hand).marked(&self.in_order(true)));
        guide.ask(self.finding_the_pattern()).then_show(self.table_with(&[]));
        guide.refer_to(lit_reference(self.reds, self.convention)).ask(self.finding_the_direction());
        let first_down = self.in_order(self.is_mostly_red());
        if first_down.len() < self.hand.len() {
            guide.ask(self.sorting(self.is_mostly_red())).then_show(self.table_with(&first_down));
            guide.keep_from_hints();
        }
        guide.refer_to(reference(self.convention));
        if self.convention.order == Order::SYMMETRIC {
            guide.answer(self.filling()).then_show(self.table_with(&self.hand));
        } else {
            guide.ask(self.filling()).then_show(Table::row(&self.by_the_table).numbered());
            guide.keep_from_hints().answer(self.reordering()).then_show(Table::row(&self.laid));
        }
        guide.if_asked_alone(Table::row(&self.hand));
    }

    /// How the row comes about, for after a miss and for the solver.
    pub fn working(&self) -> Vec<String> {
        let Convention { order, split, .. } = self.convention;
        let (pattern, direction) = (self.pattern(), words::direction(self.reds));
        let (red, reds) = (split.name(true), self.reds);
        let mut lines = vec![say!("poker-laying-working", red, reds, pattern, direction)];
        for is_red in [true, false] {
            let (colour, cards) = (split.name(is_red), self.in_order(is_red));
            match cards[..] {
                [] => {}
                [card] => lines.push(say!("poker-laying-working-one", colour, card)),
                _ => lines.push(say!("poker-laying-working-some", colour, cards = spaced(cards))),
            }
        }
        if order != Order::SYMMETRIC {
            let (row, order) = (spaced(self.by_the_table), spaced(order.places()));
            lines.push(say!("poker-laying-working-reorder", row, order));
        }
        lines
    }
}
