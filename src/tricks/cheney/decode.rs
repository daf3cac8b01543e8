//! The magician's task: name the hidden card.

use serde::{Deserialize, Serialize};

use super::{any_deal, settings, signal_skills};
use crate::cards::{Face, Speech, Table};
use crate::drill::terms::DECODE;
use crate::drill::{
    Aloud, Design, Dice, Guide, Info, Level, LevelSpec, LevelSpecs, Step, Variant, millis, secs,
};
use crate::tricks::cheney::engine::{Convention, Shown};
use crate::tricks::cheney::scoring;
use crate::tricks::cheney::working::rule;

pub struct Decode;

#[derive(Serialize, Deserialize)]
pub struct Deal {
    pub cards: Shown,
    #[serde(flatten)]
    pub convention: Convention,
    /// A partner may lay four cards that name none.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub from_partner: bool,
}

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: "No counting past the king; rule in sight",
        think: secs(7),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Any four cards, with the rule in sight",
        think: secs(8),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec { about: "No rule", think: secs(6), keys: 2, ..LevelSpec::PLAIN },
    LevelSpec {
        about: "While the audience waits: {deadline}",
        think: secs(5),
        keys: 2,
        deadline: Some(secs(15)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Awkward cards, turned over after {glimpse}",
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
        title: "Decode",
        task: "Your assistant has laid out four cards. Name the fifth, like kh.",
        has_worksheet: true,
        levels: &LEVELS,
    };

    fn deal(level: Level, &convention: &Convention, dice: &mut Dice) -> Deal {
        Deal { cards: any_deal(level, convention, dice).1, convention, from_partner: false }
    }

    fn skills(deal: &Deal) -> Vec<String> {
        signal_skills(&[deal.cards], deal.convention)
    }

    fn steps(&Deal { cards, convention, from_partner }: &Deal, level: Level) -> Option<Vec<Step>> {
        let judge = scoring::Decode { shown: cards, convention, may_slip: from_partner };
        let table = Table::row(&cards).beside(Face::Back, "hidden");
        let prompt = if from_partner { "The hidden card, or x" } else { "The hidden card" };
        let mut ask = Step::ask(DECODE, table, prompt, judge)
            .aided(level, rule(convention))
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
        let judge = scoring::Decode {
            shown: deal.cards,
            convention: deal.convention,
            may_slip: deal.from_partner,
        };
        super::method::decoding(guide, judge);
        Some(())
    }

    fn aloud(deal: &Deal) -> Option<Aloud> {
        let hidden = super::engine::decode(deal.cards, deal.convention)?;
        Some(Aloud::about(&deal.cards, Speech::of("name the hidden card"), Speech::of(hidden)))
    }

    fn rule(&convention: &Convention) -> Vec<String> {
        rule(convention)
    }

    fn variant(convention: &Convention) -> Variant {
        settings::variant(convention)
    }
}
