//! The partner's task: the row arrives in words, a card at a time.

use std::time::Duration;

use rand::RngExt;

use super::{Convention, Deal, settings};
use crate::cards::Table;
use crate::drill::terms::{DECODE, READY};
use crate::drill::{
    Aloud, Design, Dice, Guide, Info, Level, LevelSpec, LevelSpecs, Step, Variant, millis, secs,
};
use crate::script::paragraphs;
use crate::tricks::poker::terms::LISTEN;
use crate::tricks::poker::{checking, crib, naming, scoring};

/// The drill in which the partner takes the whole call.
pub struct Phone;

const TIME_TO_SAY_A_CARD: Duration = millis(1300);

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: message!("poker-phone-level-1"),
        think: secs(9),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("poker-phone-level-2"),
        think: secs(13),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("poker-phone-level-3"),
        think: secs(12),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("poker-phone-level-4"),
        think: secs(12),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("poker-phone-level-5"),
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
        task: message!("poker-phone-task"),
        has_worksheet: true,
        levels: &LEVELS,
    };

    const FIRST_CASES: &[fn(&Deal) -> bool] = super::decode::Decode::FIRST_CASES;

    fn deal(level: Level, &convention: &Convention, dice: &mut Dice) -> Deal {
        if level.is_performance() && dice.random_bool(0.1) {
            return Deal::mistaken(convention, dice);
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

    fn steps(deal: &Deal, level: Level) -> Option<Vec<Step>> {
        let each_card = match level {
            Level::One | Level::Two => secs(3),
            Level::Three => millis(2500),
            Level::Four | Level::Five => secs(2),
        };
        let heard = |at: usize| {
            Table::speech(
                &say!("poker-caller-at-card", number = at + 1),
                &say!("poker-caller-reads", card = deal.cards[at].in_words()),
            )
        };
        let ringing = Table::speech(&say!("poker-phone-rings"), &say!("poker-caller-begins"));
        let waiting = Table::speech(&say!("poker-caller"), &say!("poker-caller-asks"));
        let mut steps = vec![Step::hold(READY, ringing, secs(1)).skipped_by_ear()];
        steps.extend((0..4).map(|at| Step::hold(LISTEN, heard(at), each_card).skipped_by_ear()));

        let judge = judge(deal, level);
        let aid = match judge.may_be_mistaken {
            true => Self::rule(&deal.convention),
            false => paragraphs(&crib::rule(deal.convention)),
        };
        let mut ask = Step::ask(DECODE, heard(4), &judge.prompt(), judge)
            .voiced_over(deal.call(each_card - TIME_TO_SAY_A_CARD), waiting.clone());
        ask.fade = Some((each_card, waiting));
        steps.push(ask);
        // Nobody can see a crib down a phone, so it stays in sight at every level.
        for step in &mut steps {
            step.aid = aid.clone();
        }
        Some(steps)
    }

    fn guide(deal: &Deal, level: Level, guide: &mut Guide) -> Option<()> {
        naming::teach(guide, judge(deal, level));
        Some(())
    }

    fn aloud(deal: &Deal) -> Option<Aloud> {
        Some(deal.decoding_aloud())
    }

    fn rule(&convention: &Convention) -> Vec<String> {
        paragraphs(&[crib::on_screen(convention), checking::rule(convention)].join("\n"))
    }

    fn variant(convention: &Convention) -> Variant {
        settings::variant(convention)
    }
}

fn judge(deal: &Deal, level: Level) -> scoring::DecodeJudge {
    let may_be_mistaken = level.is_performance() || deal.from_partner;
    scoring::DecodeJudge { heard: deal.heard(), visible: false, may_be_mistaken }
}
