//! Two Summers from a stack: a glimpse of the bottom card, a cut, and five known cards.

use serde::{Deserialize, Serialize};

use super::engine::{Cycle, DECK, NextRun};
use super::terms::{CUT, RECALL, TOTAL};
use super::working::{TO_THE_RUN, run_starts};
use super::{Convention, band, moves, scoring, shown, working};
use crate::base::text::spaced;
use crate::cards::{Card, Speech, Table};
use crate::drill::{
    Aloud, Design, Dice, Guide, Info, Level, LevelSpec, LevelSpecs, Reply, Step, Variant, millis,
    secs,
};
use crate::tricks::sidon;
use crate::tricks::sidon::engine::total;
use crate::tricks::sidon::scoring::{Recall, Total};

pub struct Run;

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
}

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: "Short cuts, with the position and the runs given",
        think: secs(22),
        keys: 13,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Any cut, with the position and the runs given",
        think: secs(24),
        keys: 13,
        ..LevelSpec::PLAIN
    },
    LevelSpec { about: "From the card alone", think: secs(22), keys: 13, ..LevelSpec::PLAIN },
    LevelSpec {
        about: "A glimpse of {glimpse}",
        think: secs(15),
        keys: 13,
        glimpse: Some(secs(2)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "A flash of the card, and {deadline} for the cut",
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
        title: "Cut to a run",
        task: "Two Summers from your stack. You glimpse the bottom card. Say how many to cut to bring the next run to the top, then its total, then its cards.",
        has_worksheet: true,
        levels: &LEVELS,
    };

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
        let (bottom, NextRun { start, cards, .. }) = deal.run()?;
        let judge = scoring::Cut {
            stack: deal.stack.clone(),
            position: start,
            number: bottom % DECK + 1,
            glimpsed: Some(bottom),
        };
        let table = shown(deal.cards[0], level.shows_rule().then_some(bottom));
        let cut = Step::ask(CUT, table, "How many to cut", judge)
            .with_line("The bottom card.")
            .aided(level, [TO_THE_RUN.into(), run_starts(&deal.stack)]);
        let cut =
            cut.voiced_over(Speech::of("the bottom card is").then(deal.cards[0]), Table::backs(1));
        let mut steps = super::timed(cut, LEVELS[level]);
        let backs = || Table::backs(cards.len());
        steps.push(Step::ask(TOTAL, backs(), "The run's total", Total(cards.clone())));
        steps.push(Step::ask(
            RECALL,
            backs(),
            "Its cards",
            Recall { run: cards.clone(), wanted: cards.clone(), visible: false },
        ));
        Some(steps)
    }

    fn guide(deal: &Deal, level: Level, guide: &mut Guide) -> Option<()> {
        let [card] = deal.cards;
        let (bottom, NextRun { start, cut, cards }) = deal.run()?;
        let top = bottom % DECK + 1;
        guide.hear("The bottom card.");
        if !level.shows_rule() {
            let why = working::pegged(card, bottom, guide.aids);
            guide.show(shown(card, None)).ask(
                moves::POSITION,
                format!("Where is {card}?"),
                Reply::Number(bottom as u32),
                why,
            );
        }
        guide.show(shown(card, Some(bottom))).ask(
            moves::TOP,
            "Which position is on top?",
            Reply::Number(top as u32),
            format!("{top} is on top."),
        );
        guide.hear(run_starts(&deal.stack)).keep_from_hints();
        guide.ask(
            moves::NEXT_RUN,
            "Where does the next run start?",
            Reply::Number(start as u32),
            format!("The next run is at {start}."),
        );
        let judge = scoring::Cut {
            stack: deal.stack.clone(),
            position: start,
            number: top,
            glimpsed: Some(bottom),
        };
        let why = format!("{start} − {top}{} = {cut}.", if start < top { " + 52" } else { "" });
        guide.answer(moves::CUT_TO_RUN, "How many to cut", Reply::judged(judge), why);
        let backs = Table::backs(cards.len())
            .captioned(cards.iter().filter_map(|&card| deal.stack.position(card)));
        let named = format!("The run is {}.", spaced(&cards));
        guide.show(backs.clone()).hear("").keep_from_hints().ask(
            moves::RUN_CARDS,
            "The run's cards",
            Reply::cards(&cards),
            named.clone(),
        );
        sidon::method::adding(guide, &cards);
        guide.show(backs).cover_the_working().answer(
            moves::RUN_CARDS,
            "Its cards, from memory",
            Reply::cards(&cards),
            named,
        );
        Some(())
    }

    fn aloud(deal: &Deal) -> Option<Aloud> {
        let (_, run) = deal.run()?;
        let question = Speech::of("the bottom card is")
            .then(deal.cards[0])
            .and(Speech::of("cut to the next run"));
        let answer = Speech::of("cut")
            .then(run.cut as u32)
            .and(Speech::of("the total is").then(total(&run.cards)))
            .list(&run.cards);
        Some(Aloud::new(question, answer))
    }

    fn rule(convention: &Convention) -> Vec<String> {
        vec![TO_THE_RUN.into(), run_starts(&convention.cycle)]
    }

    fn variant(convention: &Convention) -> Variant {
        convention.variant_for_cutting(true)
    }
}
