//! The performer's task: lay out five cards.

use super::{Convention, Deal, hands, settings};
use crate::cards::{Speech, Table};
use crate::drill::dealing::any;
use crate::drill::{
    Aloud, Design, Dice, Guide, Info, Level, LevelSpec, LevelSpecs, Step, Variant, secs,
};
use crate::tricks::poker::laying::{self, Laying};
use crate::tricks::poker::scoring;
use crate::tricks::poker::terms::{ARRANGE, ONE_RED, SO_MANY_REDS};

/// The drill in which the performer lays a hand in its row.
pub struct Arrange;

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: message!("poker-arrange-level-1"),
        think: secs(10),
        keys: 10,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("poker-arrange-level-2"),
        think: secs(12),
        keys: 10,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("poker-arrange-level-3"),
        think: secs(10),
        keys: 10,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("poker-arrange-level-4"),
        think: secs(7),
        keys: 10,
        deadline: Some(secs(30)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("poker-arrange-level-5"),
        think: secs(7),
        keys: 10,
        glimpse: Some(secs(5)),
        deadline: Some(secs(30)),
        ..LevelSpec::PLAIN
    },
];

impl Design for Arrange {
    type Deal = Deal;
    type Convention = Convention;

    const INFO: Info = Info {
        id: "poker-arrange",
        title: "Lay the row",
        task: message!("poker-arrange-task"),
        has_worksheet: true,
        levels: &LEVELS,
    };

    const FIRST_CASES: &[fn(&Deal) -> bool] = &[
        |deal| deal.reds() == 3,
        |deal| deal.reds() == 2,
        |deal| deal.reds() == 4,
        |deal| matches!(deal.reds(), 0 | 5),
        |deal| deal.reds() == 1,
    ];

    fn deal(level: Level, &convention: &Convention, dice: &mut Dice) -> Deal {
        let cases: &[usize] = if level == Level::One { &[0, 3, 4] } else { &[0, 1, 2, 3, 4, 5] };
        let reds = *any(cases, dice);
        let fancy = if level.is_performance() { 0.8 } else { 0.5 };
        Deal::new(hands::with_reds(reds, fancy, convention, dice), convention)
    }

    fn skills(&Deal { cards, convention, .. }: &Deal) -> Vec<String> {
        let reds = convention.reds(cards);
        let case = match (reds, convention.split.name(true)) {
            (1, colour) => ONE_RED.with(colour),
            (reds, colour) => SO_MANY_REDS.with(format_args!("{reds} {colour}")),
        };
        [case].into_iter().chain(hands::name(cards).map(Into::into)).collect()
    }

    fn steps(&Deal { cards, convention, .. }: &Deal, level: Level) -> Option<Vec<Step>> {
        let judge = scoring::ArrangeJudge { hand: cards, convention, visible: level < Level::Five };
        let ask = Step::ask(ARRANGE, Table::row(&cards), &say!("poker-arrange-ask"), judge)
            .aided(level, laying::rule(convention))
            .within(LEVELS[level].deadline);
        Some(ask.wiping().glimpsed(5, LEVELS[level].glimpse))
    }

    fn guide(deal: &Deal, _: Level, guide: &mut Guide) -> Option<()> {
        Laying::new(deal.cards, deal.convention).teach(guide);
        Some(())
    }

    fn aloud(deal: &Deal) -> Option<Aloud> {
        let row = Speech::default().list(&super::engine::arrange(deal.cards, deal.convention));
        Some(Aloud { pull: deal.cards.into(), ..Aloud::new(Speech::of("arrange them"), row) })
    }

    fn rule(&convention: &Convention) -> Vec<String> {
        laying::rule(convention)
    }

    fn variant(convention: &Convention) -> Variant {
        settings::variant(convention)
    }
}
