//! From the report to the two-card hand.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::own::Known;
use super::{
    Convention, LevelSpec, any_run, any_split, card_skills, is_playable, method, own, patter,
    pictures, report, report_skills, rules, tops, unsorted,
};
use crate::cards::Card;
use crate::drill::dealing::any;
use crate::drill::terms::SPECTATORS_SLIP;
use crate::drill::{Aloud, Design, Dice, Guide, Info, Level, LevelSpecs, Step, Variant, secs};
use crate::tricks::sidon::engine::{Larger, Report};
use crate::tricks::sidon::report::Side;
use crate::tricks::sidon::terms::REVEAL;
use crate::tricks::sidon::{engine, scoring};

/// The drill that asks for the hand of two, from what the spectators say.
pub struct Reveal;

/// The cards, and what the spectators do and say.
#[derive(Serialize, Deserialize)]
pub struct Deal {
    cards: Vec<Card>,
    total: u32,
    #[serde(flatten)]
    report: Report,
    #[serde(skip_serializing_if = "Option::is_none")]
    known: Option<Known>,
    #[serde(skip_serializing_if = "Option::is_none")]
    two_on: Option<Side>,
}

impl Deal {
    pub fn of(cards: Vec<Card>, report: Report) -> Self {
        Self { total: engine::total(&cards), cards, report, known: None, two_on: None }
    }

    fn judge(&self, level: Level) -> scoring::RevealJudge {
        scoring::RevealJudge {
            cards: self.cards.clone(),
            report: self.report,
            two_on: self.two_on,
            is_face_up: !level.is_performance(),
            may_be_wrong: level.is_performance(),
        }
    }

    fn is_truly_won_by(&self, larger: Larger) -> bool {
        self.report.larger == Some(larger) && engine::reveal(&self.cards, self.report).is_ok()
    }
}

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: message!("sidon-reveal-level-1"),
        think: secs(8),
        keys: 4,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-reveal-level-2"),
        think: secs(9),
        keys: 4,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-reveal-level-3"),
        think: secs(12),
        keys: 4,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-reveal-level-4"),
        think: secs(22),
        keys: 4,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("sidon-reveal-level-5"),
        think: secs(8),
        keys: 4,
        glimpse: Some(secs(5)),
        patter: Some(secs(8)),
        deadline: Some(secs(20)),
    },
];

const OWN_LEVELS: LevelSpecs = own::reworded(LEVELS);

impl Design for Reveal {
    type Deal = Deal;
    type Convention = Convention;

    const INFO: Info = Info {
        id: "sidon-reveal",
        title: "Name their cards",
        task: message!("sidon-reveal-task"),
        has_worksheet: true,
        levels: &LEVELS,
    };

    const FIRST_CASES: &[fn(&Deal) -> bool] = &[
        |deal| deal.is_truly_won_by(Larger::Two),
        |deal| deal.is_truly_won_by(Larger::Three),
        |deal| deal.report.diff == 0,
    ];

    fn deal(level: Level, convention: &Convention, dice: &mut Dice) -> Deal {
        let (cards, known) = match own::cards(convention, dice) {
            Some((cards, known)) if !convention.is_sum_only() => (cards, Some(known)),
            _ if level.shows_rule() => (any_run(5, tops(level), dice), None),
            _ => {
                let size = if dice.random_bool(0.15) { 4 } else { 5 };
                (unsorted(any_run(size, 1..=13, dice), dice), None)
            }
        };
        let is_mistaken = level.is_performance() && dice.random_bool(0.1);
        let honest = any_split(&cards, dice).report();
        let report =
            if is_mistaken { *any(&report::mistakes(&cards, honest), dice) } else { honest };
        Deal {
            total: engine::total(&cards),
            cards,
            report,
            known,
            two_on: Side::dealt(level, dice),
        }
    }

    fn skills(Deal { cards, report, known, .. }: &Deal) -> Vec<String> {
        let mut skills = match engine::reveal(cards, *report) {
            Ok(_) => report_skills(cards, *report),
            Err(_) => [vec![SPECTATORS_SLIP.into()], card_skills(cards)].concat(),
        };
        skills.extend(known.map(Known::skill));
        skills
    }

    fn steps(deal: &Deal, level: Level) -> Option<Vec<Step>> {
        let Deal { cards, report, known, two_on, .. } = deal;
        is_playable(cards).then_some(())?;
        let (mut steps, mut table) = own::staging(cards, *known, level, LEVELS[level].glimpse);
        if level.shows_rule() {
            table = pictures::beside_the_total(table, cards);
        }
        steps.extend(two_on.map(|side| side.sharing(cards.len())));
        steps.extend(patter(LEVELS[level]));
        let judge = deal.judge(level);
        let ask = Step::ask(REVEAL, table, &judge.question(), judge)
            .with_line(report::heard(*report, *two_on))
            .voiced(report::voiced(*report, *two_on));
        steps.push(ask.aided(level, rules::revealing(cards.len())).within(LEVELS[level].deadline));
        Some(steps)
    }

    fn guide(deal: &Deal, level: Level, guide: &mut Guide) -> Option<()> {
        if deal.known != Some(Known::Planted) && !level.shows_rule() {
            method::total(guide, &deal.cards);
        }
        method::revealing(guide, deal.judge(level), pictures::in_order(&deal.cards));
        if let Ok(hands) = engine::reveal(&deal.cards, deal.report) {
            guide.then_show(pictures::hands(&hands));
        }
        Some(())
    }

    fn aloud(deal: &Deal) -> Option<Aloud> {
        Some(own::aloud(&deal.cards, deal.known, report::aloud(&deal.cards, deal.report, false)))
    }

    fn rule(_: &Convention) -> Vec<String> {
        [rules::revealing(5), rules::halving(4), vec![say!("sidon-rule-mistakes")]].concat()
    }

    fn variant(convention: &Convention) -> Variant {
        // The sum-only version has no report, so the drill stays as it is with a shuffled deck.
        if convention.is_sum_only() {
            Variant::default()
        } else {
            own::variant(convention, &OWN_LEVELS)
        }
    }
}
