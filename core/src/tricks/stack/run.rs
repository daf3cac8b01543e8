//! Two Summers from a stack: a glimpse of the bottom card, a cut, and five known cards.

use serde::{Deserialize, Serialize};

use super::engine::{Cycle, NextRun, top_above};
use super::terms::{CUT, RECALL, TOTAL};
use super::{Convention, band, method, scoring, shown, steps, working};
use crate::base::text::spaced;
use crate::cards::{Card, Speech, Table};
use crate::drill::{
    Aloud, Design, Dice, Guide, Info, Level, LevelSpec, LevelSpecs, Question, Reply, Step, Variant,
    millis, secs,
};
use crate::tricks::sidon;
use crate::tricks::sidon::engine::total;
use crate::tricks::sidon::scoring::{RecallJudge, TotalJudge};

/// The drill that cuts to the next good cards for Two Summers.
pub struct Run;

/// The card that is seen on the bottom.
#[derive(Serialize, Deserialize)]
pub struct Deal {
    cards: [Card; 1],
    stack: Cycle,
}

impl Deal {
    fn run(&self) -> Option<(usize, NextRun)> {
        let bottom = self.stack.position(self.cards[0])?;
        Some((bottom, self.stack.next_run(bottom)?))
    }

    fn needs_52(&self) -> bool {
        self.run().is_some_and(|(bottom, run)| run.start < top_above(bottom))
    }

    fn is_a_plain_cut(&self) -> bool {
        !self.needs_52() && self.run().is_some_and(|(_, run)| run.cut > 0)
    }

    fn judge_of_the_cut(&self) -> Option<scoring::CutJudge> {
        let (bottom, run) = self.run()?;
        Some(scoring::CutJudge {
            stack: self.stack.clone(),
            position: run.start,
            number: top_above(bottom),
            glimpsed: Some(bottom),
        })
    }

    /// The steps from the bottom card's position to the cut.
    fn finding_the_cut(&self, guide: &mut Guide) -> Option<()> {
        let (bottom, NextRun { start, .. }) = self.run()?;
        let top = top_above(bottom);
        guide.ask(Question {
            step: steps::TOP,
            how: say!("stack-top-how", bottom),
            ask: say!("stack-top-ask"),
            reply: Reply::Number(top as u32),
            why: say!("stack-top-why", bottom, top),
        });
        guide.ask(Question {
            step: steps::NEXT_RUN,
            how: [working::run_starts(&self.stack), say!("stack-next-good-how", top)].join(" "),
            ask: say!("stack-next-good-ask"),
            reply: Reply::Number(start as u32),
            why: say!("stack-next-good-why", start),
        });
        let how = if self.needs_52() {
            say!("stack-cut-to-good-with-52-how", start, top)
        } else {
            say!("stack-cut-to-good-how", start, top)
        };
        guide.answer(Question {
            step: steps::CUT_TO_RUN,
            how,
            ask: say!("stack-cut-prompt"),
            reply: Reply::judged(self.judge_of_the_cut()?),
            why: working::cutting_to_a_run(start, top),
        });
        Some(())
    }

    /// The steps that name the good cards, add them up, and name them again.
    fn knowing_the_cards(&self, cards: &[Card], guide: &mut Guide) {
        let positions = cards.iter().filter_map(|&card| self.stack.position(card));
        let face_down = Table::backs(cards.len()).captioned(positions);
        let naming = |how| Question {
            step: steps::RUN_CARDS,
            how,
            ask: say!("stack-run-cards-prompt"),
            reply: Reply::cards(cards),
            why: say!("stack-good-cards-why", cards = spaced(cards)),
        };
        let (first, last) = (cards[0], cards[cards.len() - 1]);
        let [first, last] = [first, last].map(|card| self.stack.position(card).unwrap_or_default());
        guide.show(face_down.clone()).hear("");
        guide.ask(naming(say!("stack-good-cards-how", first, last))).keep_from_hints();
        sidon::method::adding(guide, cards);
        guide.show(face_down).cover_the_working();
        guide.answer(naming(say!("stack-good-cards-again-how", first, last)));
    }
}

fn rule(stack: &Cycle) -> Vec<String> {
    vec![say!("stack-run-rule"), working::run_starts(stack)]
}

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: message!("stack-run-level-1"),
        think: secs(22),
        keys: 13,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("stack-run-level-2"),
        think: secs(24),
        keys: 13,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("stack-run-level-3"),
        think: secs(22),
        keys: 13,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("stack-run-level-4"),
        think: secs(15),
        keys: 13,
        glimpse: Some(secs(2)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("stack-run-level-5"),
        think: secs(11),
        keys: 13,
        glimpse: Some(millis(600)),
        deadline: Some(secs(15)),
        ..LevelSpec::PLAIN
    },
];

impl Design for Run {
    type Deal = Deal;
    type Convention = Convention;

    const INFO: Info = Info {
        id: "stack-run",
        title: "Cut to good cards",
        task: message!("stack-run-task"),
        has_worksheet: true,
        levels: &LEVELS,
    };

    const FIRST_CASES: &[fn(&Deal) -> bool] =
        &[Deal::is_a_plain_cut, Deal::is_a_plain_cut, Deal::needs_52];

    fn deal(level: Level, convention: &Convention, dice: &mut Dice) -> Deal {
        // The shortest of a few cuts, since a small range may have no short one.
        let tries = std::iter::repeat_with(|| convention.any(dice)).take(if level == Level::One {
            3
        } else {
            1
        });
        let shortest =
            tries.min_by_key(|&(bottom, _)| convention.cycle.next_run(bottom).map(|run| run.cut));
        Deal {
            cards: [shortest.map_or(convention.cycle.0[0], |(_, card)| card)],
            stack: convention.cycle.clone(),
        }
    }

    fn skills(deal: &Deal) -> Vec<String> {
        Vec::from_iter(deal.run().map(|(_, run)| band(run.start)))
    }

    fn steps(deal: &Deal, level: Level) -> Option<Vec<Step>> {
        let (bottom, NextRun { cards, .. }) = deal.run()?;
        let table = shown(deal.cards[0], level.shows_rule().then_some(bottom));
        let cut = Step::ask(CUT, table, &say!("stack-cut-prompt"), deal.judge_of_the_cut()?)
            .with_line(say!("stack-run-line"))
            .aided(level, rule(&deal.stack))
            .voiced_over(Speech::of("the bottom card is").then(deal.cards[0]), Table::backs(1));
        let mut steps = super::timed(cut, LEVELS[level]);
        let backs = || Table::backs(cards.len());
        let recall = RecallJudge { run: cards.clone(), wanted: cards.clone(), visible: false };
        steps.push(Step::ask(
            TOTAL,
            backs(),
            &say!("stack-run-total-prompt"),
            TotalJudge(cards.clone()),
        ));
        steps.push(Step::ask(RECALL, backs(), &say!("stack-run-cards-prompt"), recall));
        Some(steps)
    }

    fn guide(deal: &Deal, level: Level, guide: &mut Guide) -> Option<()> {
        let [card] = deal.cards;
        let (bottom, run) = deal.run()?;
        guide.hear(say!("stack-run-line"));
        if !level.shows_rule() {
            guide.show(shown(card, None));
            method::recalling_the_position(guide, bottom, card);
        }
        deal.finding_the_cut(guide.show(shown(card, Some(bottom))))?;
        deal.knowing_the_cards(&run.cards, guide);
        Some(())
    }

    fn aloud(deal: &Deal) -> Option<Aloud> {
        let (_, run) = deal.run()?;
        let question = Speech::of("the bottom card is")
            .then(deal.cards[0])
            .and(Speech::of("cut to the next good cards"));
        let answer = Speech::of("cut")
            .then(run.cut as u32)
            .and(Speech::of("the total is").then(total(&run.cards)))
            .list(&run.cards);
        Some(Aloud::new(question, answer))
    }

    fn rule(convention: &Convention) -> Vec<String> {
        rule(&convention.cycle)
    }

    fn variant(convention: &Convention) -> Variant {
        convention.variant_for_cutting(true)
    }
}
