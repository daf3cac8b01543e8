//! The partner's method: naming the new card by the crib.

use super::engine::{self, Comparison, Convention, Reading, Row};
use super::{checking, crib, scoring, steps, words};
use crate::cards::Table;
use crate::drill::{Guide, Question, Reply};
use crate::scoring::Judge;

/// A row that has been read out to the partner.
#[derive(Clone, Copy)]
pub struct Heard {
    pub row: Row,
    pub convention: Convention,
}

impl Heard {
    pub(crate) fn pattern(self) -> String {
        words::pattern_of(self.row, self.convention)
    }

    /// The two cards that the crib asks about, unless it names a card at once.
    pub(crate) fn comparison(self) -> Option<Comparison> {
        self.convention.pattern(self.row).comparison(self.convention.order)
    }

    pub(crate) fn lettered(self) -> Table {
        words::lettered(self.row, self.convention)
    }

    pub(crate) fn lit_crib(self) -> String {
        crib::with_line_lit(self.convention.pattern(self.row), self.convention)
    }

    fn is_first_lower(self, Comparison { positions: [first, second], .. }: Comparison) -> bool {
        self.convention.height(self.row[first]) < self.convention.height(self.row[second])
    }

    pub(crate) fn writing_the_pattern(self) -> Question {
        let [red, black] = words::colour_names(self.convention);
        let [r, b] = words::colour_letters(self.convention);
        let pattern = self.pattern();
        Question {
            step: steps::WRITE_PATTERN,
            how: say!("poker-write-pattern-how", red, black, r, b),
            ask: say!("poker-write-pattern-ask"),
            reply: words::pattern_reply(&pattern, self.convention),
            why: say!("poker-write-pattern-why", pattern),
        }
    }

    pub(crate) fn comparing(self, comparison: Comparison) -> Question {
        let cards @ [first_card, second_card] = comparison.positions.map(|at| self.row[at]);
        let [first, second] = comparison.positions.map(|at| at + 1);
        let is_lower = self.is_first_lower(comparison);
        let reason = words::which_is_lower(cards, self.convention);
        Question {
            step: steps::COMPARE,
            how: say!("poker-compare-how", pattern = self.pattern(), first, second),
            ask: say!("poker-compare-ask", first_card, second_card),
            reply: Reply::yes_or_no(is_lower),
            why: if is_lower { say!("poker-yes", reason) } else { say!("poker-no", reason) },
        }
    }

    /// The step in which the crib gives a card.
    pub(crate) fn looking_up(self, reading: Reading) -> Question {
        let pattern = self.pattern();
        let (place, card) = (reading.position + 1, self.row[reading.position]);
        let (how, why) = match self.comparison().map(|each| self.is_first_lower(each)) {
            None => (
                say!("poker-look-up-how", pattern),
                say!("poker-look-up-why", pattern, place, card),
            ),
            Some(is_lower) => {
                let answer = if is_lower { "yes" } else { "no" };
                (
                    say!("poker-look-up-how-compared", pattern, answer),
                    say!("poker-look-up-why-compared", answer, place, card),
                )
            }
        };
        let reply = Reply::Place { right: vec![reading.position], spread: self.row.into() };
        Question { step: steps::LOOK_UP, how, ask: say!("poker-look-up-ask"), reply, why }
    }

    /// How the crib leads to its card, for after a miss and for the solver.
    pub fn working(self) -> Vec<String> {
        let mut lines = vec![self.writing_the_pattern().why];
        if let Some(comparison) = self.comparison() {
            let Question { how, why, .. } = self.comparing(comparison);
            lines.extend([how, why]);
        }
        let reading = engine::look_up(self.row, self.convention);
        lines.extend(reading.map(|reading| self.looking_up(reading).why));
        lines
    }
}

pub(crate) fn teach(guide: &mut Guide, judge: scoring::DecodeJudge) {
    let heard @ Heard { row, convention } = judge.heard;
    let reading = engine::look_up(row, convention);
    guide.show(Table::row(&row).numbered()).refer_to(crib::on_screen(convention));
    guide.ask(heard.writing_the_pattern()).then_show(heard.lettered());
    if judge.may_be_mistaken || reading.is_none() {
        guide.ask(checking::pattern_check(heard)).keep_from_hints();
    }
    let Some(reading) = reading else {
        return answer(guide, judge, say!("poker-answer-how-check-failed"));
    };
    if let Some(comparison) = heard.comparison() {
        guide.show(heard.lettered().marked(&comparison.positions.map(|at| row[at])));
        guide.refer_to(heard.lit_crib()).ask(heard.comparing(comparison)).keep_from_hints();
    }
    guide.refer_to(crib::on_screen(convention));
    let looking_up = heard.looking_up(reading);
    if !judge.may_be_mistaken {
        return answer(guide, judge, looking_up.how);
    }
    guide.ask(looking_up);
    checking::teach(guide, heard, reading);
    let how = match engine::decode(row, convention) {
        Ok(_) => say!("poker-answer-how-checks-passed", place = reading.position + 1),
        Err(_) => say!("poker-answer-how-check-failed"),
    };
    guide.show(heard.lettered()).refer_to(crib::on_screen(convention));
    answer(guide, judge, how);
}

/// The drill's own question, with which every method for the partner ends.
pub(crate) fn answer(guide: &mut Guide, judge: scoring::DecodeJudge, how: String) {
    let (ask, solution) = (judge.prompt(), judge.solution());
    let as_heard = Table::row(&judge.heard.row).numbered();
    let reply = Reply::judged(judge);
    guide.answer(Question { step: steps::NAME_THE_CARD, how, ask, reply, why: solution.answer });
    guide.if_asked_alone(as_heard).then_show(solution.table);
}
