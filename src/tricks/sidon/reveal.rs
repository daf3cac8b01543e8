//! From the report to the two-card hand.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::own::Known;
use super::{
    Convention, HALVING, LevelSpec, PAIRING, any_run, any_split, card_skills, is_playable, own,
    patter, report, report_skills, rule, tops, unsorted,
};
use crate::cards::{Card, Face};
use crate::drill::dealing::any;
use crate::drill::terms::SPECTATORS_SLIP;
use crate::drill::{Aloud, Design, Dice, Guide, Info, Level, LevelSpecs, Step, Variant, secs};
use crate::tricks::sidon::engine::Report;
use crate::tricks::sidon::report::Side;
use crate::tricks::sidon::terms::REVEAL;
use crate::tricks::sidon::{engine, scoring};

pub struct Reveal;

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

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: "Low cards, their total and the rule in sight",
        think: secs(8),
        keys: 4,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Any run, its total and the rule in sight",
        think: secs(9),
        keys: 4,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "You add the total, and see who takes two",
        think: secs(12),
        keys: 4,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Cards memorized; spectators may slip",
        think: secs(22),
        keys: 4,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "A look of {glimpse}, patter, then a deadline",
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
        title: "Reveal",
        task: "Hear the report, and name the two-card hand, like 8c 9h. With only four cards, \
               name the larger hand. From level 4, type x if the report cannot be true.",
        has_worksheet: true,
        levels: &LEVELS,
    };

    fn deal(level: Level, convention: &Convention, dice: &mut Dice) -> Deal {
        let (cards, known) = match own::cards(convention, dice) {
            Some((cards, known)) if !convention.is_sum_only() => (cards, Some(known)),
            _ if level.shows_rule() => (any_run(5, tops(level), dice), None),
            _ => {
                let size = if dice.random_bool(0.15) { 4 } else { 5 };
                (unsorted(any_run(size, 1..=13, dice), dice), None)
            }
        };
        let slips = level.is_performance() && dice.random_bool(0.1);
        let honest = any_split(&cards, dice).report();
        let report = if slips { *any(&report::slips(&cards, honest), dice) } else { honest };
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

    fn steps(Deal { cards, report, known, two_on, .. }: &Deal, level: Level) -> Option<Vec<Step>> {
        is_playable(cards).then_some(())?;
        let may_slip = level.is_performance();
        let judge = scoring::Reveal {
            cards: cards.clone(),
            report: *report,
            two_on: *two_on,
            visible: !may_slip,
            may_slip,
        };
        let (mut steps, mut table) = own::staging(cards, *known, level, LEVELS[level].glimpse);
        if level.shows_rule() {
            table = table.beside(Face::Figure(engine::total(cards)), "total");
        }
        steps.extend(two_on.map(|side| side.sharing(cards.len())));
        steps.extend(patter(LEVELS[level]));
        let hand = if cards.len() == 4 { "larger" } else { "two-card" };
        let prompt = format!("Name the {hand} hand{}", if may_slip { ", or x" } else { "" });
        let ask = Step::ask(REVEAL, table, &prompt, judge)
            .with_line(report::heard(*report, *two_on))
            .voiced(report::voiced(*report, *two_on));
        steps.push(ask.aided(level, HALVING).within(LEVELS[level].deadline));
        Some(steps)
    }

    fn guide(deal: &Deal, level: Level, guide: &mut Guide) -> Option<()> {
        if deal.known.is_none() && !level.shows_rule() {
            super::method::total(guide, &deal.cards);
        }
        let judge = scoring::Reveal {
            cards: deal.cards.clone(),
            report: deal.report,
            two_on: deal.two_on,
            visible: true,
            may_slip: level.is_performance(),
        };
        super::method::revealing(guide, judge);
        Some(())
    }

    fn aloud(deal: &Deal) -> Option<Aloud> {
        Some(own::aloud(&deal.cards, deal.known, report::aloud(&deal.cards, deal.report, false)))
    }

    fn rule(_: &Convention) -> Vec<String> {
        let more = [
            PAIRING,
            "With four cards, the larger hand has (total + difference) / 2.",
            "If the halving leaves a half, or no pair fits, the spectator slipped: x.",
        ];
        rule(&[&HALVING, &more])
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
