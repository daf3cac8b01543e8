//! The accomplice's task: the row arrives in words, a card at a time.

use std::time::Duration;

use rand::RngExt;

use super::{Convention, Deal, settings};
use crate::cards::Table;
use crate::drill::terms::{DECODE, READY};
use crate::drill::{
    Aloud, Design, Dice, Guide, Info, Level, LevelSpec, LevelSpecs, Step, Variant, millis, secs,
};
use crate::tricks::poker::scoring;
use crate::tricks::poker::terms::LISTEN;
use crate::tricks::poker::working::decoding_rule;

pub struct Phone;

const TIME_TO_SAY_A_CARD: Duration = millis(1300);

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: "Read slowly; easy patterns, rule in sight",
        think: secs(9),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Read slowly; all patterns, rule in sight",
        think: secs(13),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec { about: "Only your own pen and crib", think: secs(12), keys: 2, ..LevelSpec::PLAIN },
    LevelSpec {
        about: "At speaking pace; the caller may slip",
        think: secs(12),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "No pen and no crib; mostly hard patterns",
        think: secs(8),
        keys: 2,
        ..LevelSpec::PLAIN
    },
];

impl Design for Phone {
    type Deal = Deal;
    type Convention = Convention;

    const INFO: Info = Info {
        id: "poker-phone",
        title: "On the phone",
        task: "Five cards are read out, one at a time. Name the switched one. Use a pen and your \
               crib, except at level 5. From level 4, type x if the row cannot be true.",
        has_worksheet: true,
        levels: &LEVELS,
    };

    fn deal(level: Level, &convention: &Convention, dice: &mut Dice) -> Deal {
        if level.is_performance() && dice.random_bool(0.1) {
            return Deal::slipped(convention, dice);
        }
        let hard = match level {
            Level::One => 0.0,
            Level::Five => 0.75,
            _ => 0.5,
        };
        Deal::switched(dice.random_bool(hard), 0.5, convention, dice)
    }

    fn skills(deal: &Deal) -> Vec<String> {
        deal.decoding_skills()
    }

    fn steps(
        deal @ &Deal { cards, convention, from_partner }: &Deal,
        level: Level,
    ) -> Option<Vec<Step>> {
        let each_card = match level {
            Level::One | Level::Two => secs(3),
            Level::Three => millis(2500),
            Level::Four | Level::Five => secs(2),
        };
        let heard = |at: usize| {
            Table::speech(
                &format!("The caller, card {} of 5", at + 1),
                &format!("The {}.", cards[at].in_words()),
            )
        };
        let ring =
            Step::hold(READY, Table::speech("The phone rings", "Here are my five cards."), secs(1));
        let listening = (0..4).map(|at| Step::hold(LISTEN, heard(at), each_card));
        let may_slip = level.is_performance() || from_partner;
        let judge = scoring::Decode { row: cards, convention, visible: false, may_slip };
        let prompt =
            if may_slip { "Name the switched card, or x" } else { "Name the switched card" };
        let call = deal.call(each_card - TIME_TO_SAY_A_CARD);
        let mut ask = Step::ask(DECODE, heard(4), prompt, judge)
            .voiced_over(call, Table::speech("The caller", "Which of my five did I switch?"));
        ask.fade = Some((each_card, Table::speech("The caller", "So which did I switch?")));
        let aided = |step: Step| step.aided(level, decoding_rule(convention));
        Some(
            [ring]
                .into_iter()
                .chain(listening)
                .map(Step::skipped_by_ear)
                .chain([ask])
                .map(aided)
                .collect(),
        )
    }

    fn guide(
        &Deal { cards, convention, from_partner }: &Deal,
        level: Level,
        guide: &mut Guide,
    ) -> Option<()> {
        let may_slip = level.is_performance() || from_partner;
        super::method::decoding(
            guide,
            scoring::Decode { row: cards, convention, visible: false, may_slip },
        );
        Some(())
    }

    fn aloud(deal: &Deal) -> Option<Aloud> {
        Some(deal.decoding_aloud())
    }

    fn rule(&convention: &Convention) -> Vec<String> {
        let mut rule = decoding_rule(convention);
        rule.push("Change it back. No true row, or the other four out of order? Then x.".into());
        rule
    }

    fn variant(convention: &Convention) -> Variant {
        settings::variant(convention)
    }
}
