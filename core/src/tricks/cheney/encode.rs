//! The performer's task: hide one card and lay out four.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{any_deal, has_equal_values, settings, signal_skills, wraps};
use crate::base::text::spaced;
use crate::cards::{Card, Speech, Table};
use crate::drill::terms::ENCODE;
use crate::drill::{
    Aloud, Design, Dice, Guide, Info, Level, LevelSpec, LevelSpecs, Step, Variant, secs,
};
use crate::script::paragraphs;
use crate::tricks::cheney::engine::{Convention, Shown, Signal};
use crate::tricks::cheney::working::rule_for_hiding;
use crate::tricks::cheney::{engine, scoring};

/// The drill in which the performer hides a card.
pub struct Encode;

/// The five cards that the performer is handed.
#[derive(Serialize, Deserialize)]
pub struct Deal {
    pub cards: [Card; 5],
    /// The card that the model answer hides. Any right arrangement passes.
    pub hidden: Card,
    #[serde(flatten)]
    pub convention: Convention,
}

impl Deal {
    /// Whether every right row for this hand is of this sort.
    fn always(&self, is_of_the_sort: impl Fn(Signal) -> bool) -> bool {
        let rows = engine::encodings(self.cards, self.convention);
        rows.map(|shown| engine::read(shown, self.convention)).all(is_of_the_sort)
    }

    fn model(&self) -> Option<Shown> {
        engine::encodings(self.cards, self.convention).find(|shown| !shown.contains(&self.hidden))
    }
}

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: message!("cheney-encode-level-1"),
        think: secs(12),
        keys: 8,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("cheney-encode-level-2"),
        think: secs(14),
        keys: 8,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("cheney-encode-level-3"),
        think: secs(11),
        keys: 8,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("cheney-encode-level-4"),
        think: secs(8),
        keys: 8,
        deadline: Some(secs(30)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("cheney-encode-level-5"),
        think: secs(8),
        keys: 8,
        glimpse: Some(secs(6)),
        deadline: Some(secs(30)),
        ..LevelSpec::PLAIN
    },
];

impl Design for Encode {
    type Deal = Deal;
    type Convention = Convention;

    const INFO: Info = Info {
        id: "cheney-encode",
        title: "Hide a card",
        task: message!("cheney-encode-task"),
        has_worksheet: true,
        levels: &LEVELS,
    };

    const FIRST_CASES: &[fn(&Deal) -> bool] = &[
        // One or two steps leave the cards nearly in order, and so would hide the method.
        |deal| deal.always(|signal| signal.steps > 2),
        |deal| deal.always(wraps),
        |deal| deal.always(|signal| has_equal_values(signal, deal.convention)),
        |deal| deal.always(|signal| signal.steps <= 2),
    ];

    fn deal(level: Level, &convention: &Convention, dice: &mut Dice) -> Deal {
        let (cards, shown) = any_deal(level, convention, dice);
        Deal { cards, hidden: engine::read(shown, convention).hidden, convention }
    }

    fn skills(deal: &Deal) -> Vec<String> {
        signal_skills(
            &engine::encodings(deal.cards, deal.convention).collect_vec(),
            deal.convention,
        )
    }

    fn steps(deal: &Deal, level: Level) -> Option<Vec<Step>> {
        let hand = deal.cards;
        let convention = deal.convention;
        let judge = scoring::EncodeJudge {
            hand,
            model: deal.model()?,
            convention,
            visible: level < Level::Five,
        };
        let ask = Step::ask(ENCODE, Table::row(&hand), &say!("cheney-lay-ask"), judge)
            .aided(level, paragraphs(&rule_for_hiding(convention)))
            .within(LEVELS[level].deadline);
        Some(ask.wiping().glimpsed(5, LEVELS[level].glimpse))
    }

    fn guide(deal: &Deal, _: Level, guide: &mut Guide) -> Option<()> {
        let judge = scoring::EncodeJudge {
            hand: deal.cards,
            model: deal.model()?,
            convention: deal.convention,
            visible: true,
        };
        super::method::hiding(guide, judge)
    }

    fn aloud(deal: &Deal) -> Option<Aloud> {
        let model = deal.model()?;
        let also = engine::encodings(deal.cards, deal.convention)
            .filter(|&way| way != model)
            .map(spaced)
            .collect_vec();
        let answer = Speech::default().list(&model);
        let answer = if also.is_empty() {
            answer
        } else {
            answer.and(Speech::of("any right order will do"))
        };
        Some(Aloud {
            pull: deal.cards.into(),
            question: Speech::of("show four of them"),
            answer,
            also,
        })
    }

    fn rule(&convention: &Convention) -> Vec<String> {
        paragraphs(&rule_for_hiding(convention))
    }

    fn variant(convention: &Convention) -> Variant {
        settings::variant(convention)
    }
}
