//! The partner's task: name the hidden card.

use serde::{Deserialize, Serialize};

use super::{any_deal, has_equal_values, pictures, settings, signal_skills, wraps};
use crate::cards::{Speech, Table};
use crate::drill::terms::DECODE;
use crate::drill::{
    Aloud, Design, Dice, Guide, Info, Level, LevelSpec, LevelSpecs, Step, Variant, millis, secs,
};
use crate::script::paragraphs;
use crate::tricks::cheney::engine::{self, Convention, Shown, Signal};
use crate::tricks::cheney::scoring;
use crate::tricks::cheney::working::rule_for_naming;

/// The drill in which the partner names the hidden card.
pub struct Decode;

/// The row that the partner finds.
#[derive(Serialize, Deserialize)]
pub struct Deal {
    pub cards: Shown,
    #[serde(flatten)]
    pub convention: Convention,
    /// A partner may lay four cards that name none.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub from_partner: bool,
}

impl Deal {
    fn signal(&self) -> Signal {
        engine::read(self.cards, self.convention)
    }
}

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: message!("cheney-decode-level-1"),
        think: secs(7),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("cheney-decode-level-2"),
        think: secs(8),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("cheney-decode-level-3"),
        think: secs(6),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("cheney-decode-level-4"),
        think: secs(5),
        keys: 2,
        deadline: Some(secs(15)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("cheney-decode-level-5"),
        think: secs(4),
        keys: 2,
        glimpse: Some(secs(2)),
        deadline: Some(secs(15)),
        ..LevelSpec::PLAIN
    },
];

impl Design for Decode {
    type Deal = Deal;
    type Convention = Convention;

    const INFO: Info = Info {
        id: "cheney-decode",
        title: "Name the hidden card",
        task: message!("cheney-decode-task"),
        has_worksheet: true,
        levels: &LEVELS,
    };

    const FIRST_CASES: &[fn(&Deal) -> bool] = &[
        // One or two steps leave the cards nearly in order, and so would hide the method.
        |deal| deal.signal().steps > 2,
        |deal| wraps(deal.signal()),
        |deal| has_equal_values(deal.signal(), deal.convention),
        |deal| deal.signal().steps <= 2,
    ];

    fn deal(level: Level, &convention: &Convention, dice: &mut Dice) -> Deal {
        Deal { cards: any_deal(level, convention, dice).1, convention, from_partner: false }
    }

    fn skills(deal: &Deal) -> Vec<String> {
        signal_skills(&[deal.cards], deal.convention)
    }

    fn steps(&Deal { cards, convention, from_partner }: &Deal, level: Level) -> Option<Vec<Step>> {
        let judge = scoring::DecodeJudge { shown: cards, convention, may_slip: from_partner };
        let table = pictures::row_with_a_card_hidden(cards);
        let prompt = if from_partner {
            say!("cheney-name-card-or-x-ask")
        } else {
            say!("cheney-name-card-ask")
        };
        let mut ask = Step::ask(DECODE, table, &prompt, judge)
            .aided(level, paragraphs(&rule_for_naming(convention)))
            .within(LEVELS[level].deadline);
        if from_partner {
            ask = ask.voiced_over(
                Speech::of("the cards are").slowly(&cards, millis(700)),
                Table::backs(5),
            );
        }
        Some(ask.glimpsed(5, LEVELS[level].glimpse))
    }

    fn guide(deal: &Deal, _: Level, guide: &mut Guide) -> Option<()> {
        let judge = scoring::DecodeJudge {
            shown: deal.cards,
            convention: deal.convention,
            may_slip: deal.from_partner,
        };
        super::method::naming(guide, judge);
        Some(())
    }

    fn aloud(deal: &Deal) -> Option<Aloud> {
        let hidden = engine::decode(deal.cards, deal.convention)?;
        Some(Aloud::about(&deal.cards, Speech::of("name the hidden card"), Speech::of(hidden)))
    }

    fn rule(&convention: &Convention) -> Vec<String> {
        paragraphs(&rule_for_naming(convention))
    }

    fn variant(convention: &Convention) -> Variant {
        settings::variant(convention)
    }
}
