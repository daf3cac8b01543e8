//! The assistant's task: hide one card and lay out four.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{any_deal, settings, signal_skills};
use crate::base::text::spaced;
use crate::cards::{Card, Speech, Table};
use crate::drill::terms::ENCODE;
use crate::drill::{
    Aloud, Design, Dice, Guide, Info, Level, LevelSpec, LevelSpecs, Step, Variant, secs,
};
use crate::tricks::cheney::engine::{Convention, Shown};
use crate::tricks::cheney::working::rule;
use crate::tricks::cheney::{engine, scoring};

pub struct Encode;

#[derive(Serialize, Deserialize)]
pub struct Deal {
    pub cards: [Card; 5],
    /// The card that the model answer hides. Any right arrangement passes.
    hidden: Card,
    #[serde(flatten)]
    pub convention: Convention,
}

impl Deal {
    fn model(&self) -> Option<Shown> {
        engine::encodings(self.cards, self.convention).find(|shown| !shown.contains(&self.hidden))
    }
}

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: "No need to count past the king; rule in sight",
        think: secs(12),
        keys: 8,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Any hand, with the rule in sight",
        think: secs(14),
        keys: 8,
        ..LevelSpec::PLAIN
    },
    LevelSpec { about: "No rule", think: secs(11), keys: 8, ..LevelSpec::PLAIN },
    LevelSpec {
        about: "While the audience waits: {deadline}",
        think: secs(8),
        keys: 8,
        deadline: Some(secs(30)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Awkward hands, turned over after {glimpse}",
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
        title: "Encode",
        task: "You are handed five cards. Keep one back, and type the other four in the order \
               that names it. Any right arrangement passes.",
        has_worksheet: true,
        levels: &LEVELS,
    };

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
        let judge = scoring::Encode {
            hand,
            model: deal.model()?,
            convention,
            visible: level < Level::Five,
        };
        let ask = Step::ask(ENCODE, Table::row(&hand), "Show four, in order", judge)
            .aided(level, rule(convention))
            .within(LEVELS[level].deadline);
        Some(ask.wiping().glimpsed(5, LEVELS[level].glimpse))
    }

    fn guide(deal: &Deal, _: Level, guide: &mut Guide) -> Option<()> {
        let judge = scoring::Encode {
            hand: deal.cards,
            model: deal.model()?,
            convention: deal.convention,
            visible: true,
        };
        super::method::encoding(guide, judge)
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
        rule(convention)
    }

    fn variant(convention: &Convention) -> Variant {
        settings::variant(convention)
    }
}
