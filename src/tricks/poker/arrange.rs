//! The performer's task: lay out five cards.

use super::{Convention, Deal, hands, settings};
use crate::cards::{Speech, Table};
use crate::drill::dealing::any;
use crate::drill::{
    Aloud, Design, Dice, Guide, Info, Level, LevelSpec, LevelSpecs, Step, Variant, secs,
};
use crate::tricks::poker::scoring;
use crate::tricks::poker::terms::{ARRANGE, ONE_OF_A_KIND, SO_MANY_OF_A_KIND};
use crate::tricks::poker::working::arranging_rule;

pub struct Arrange;

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: "The three ascending cases, with the rule",
        think: secs(10),
        keys: 10,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "All six cases, with the rule",
        think: secs(12),
        keys: 10,
        ..LevelSpec::PLAIN
    },
    LevelSpec { about: "No rule", think: secs(10), keys: 10, ..LevelSpec::PLAIN },
    LevelSpec {
        about: "Mostly a poker fan's hands, within {deadline}",
        think: secs(7),
        keys: 10,
        deadline: Some(secs(30)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "The hand is turned over after {glimpse}",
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
        title: "Arrange",
        task: "You are handed five cards. Type them in the order that you would lay them, like \
               qs ad 10c qh ac.",
        has_worksheet: true,
        levels: &LEVELS,
    };

    fn deal(level: Level, &convention: &Convention, dice: &mut Dice) -> Deal {
        let cases: &[usize] = if level == Level::One { &[0, 3, 4] } else { &[0, 1, 2, 3, 4, 5] };
        let reds = *any(cases, dice);
        let fancy = if level.is_performance() { 0.8 } else { 0.5 };
        Deal::new(hands::with_reds(reds, fancy, convention, dice), convention)
    }

    fn skills(&Deal { cards, convention, .. }: &Deal) -> Vec<String> {
        let reds = convention.reds(cards);
        let case = match (reds, convention.split.name(true)) {
            (1, kind) => ONE_OF_A_KIND.with(kind),
            (reds, kind) => SO_MANY_OF_A_KIND.with(format_args!("{reds} {kind}")),
        };
        [case].into_iter().chain(hands::name(cards).map(Into::into)).collect()
    }

    fn steps(&Deal { cards, convention, .. }: &Deal, level: Level) -> Option<Vec<Step>> {
        let judge = scoring::Arrange { hand: cards, convention, visible: level < Level::Five };
        let ask = Step::ask(ARRANGE, Table::row(&cards), "Lay them out", judge)
            .aided(level, arranging_rule(convention))
            .within(LEVELS[level].deadline);
        Some(ask.wiping().glimpsed(5, LEVELS[level].glimpse))
    }

    fn guide(deal: &Deal, _: Level, guide: &mut Guide) -> Option<()> {
        super::method::arranging(guide, deal.cards, deal.convention);
        Some(())
    }

    fn aloud(deal: &Deal) -> Option<Aloud> {
        let row = Speech::default().list(&super::engine::arrange(deal.cards, deal.convention));
        Some(Aloud { pull: deal.cards.into(), ..Aloud::new(Speech::of("arrange them"), row) })
    }

    fn rule(&convention: &Convention) -> Vec<String> {
        arranging_rule(convention)
    }

    fn variant(convention: &Convention) -> Variant {
        settings::variant(convention)
    }
}
