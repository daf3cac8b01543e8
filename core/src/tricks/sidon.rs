//! Two Summers, and the dealing that its drills share.

mod check;
mod cue;
pub mod engine;
mod lesson;
mod live;
mod memorize;
pub(crate) mod method;
mod own;
mod pair;
mod pictures;
mod remembering;
mod report;
mod reveal;
mod rules;
mod scanning;
pub(crate) mod scoring;
mod search;
pub(crate) mod settings;
mod show;
mod spectators;
mod spot;
mod steps;
mod sum_only;
mod sums;
mod terms;
mod total;
pub mod working;

use itertools::Itertools;
use rand::RngExt;
use rand::seq::SliceRandom;
use settings::CardSource;
pub use settings::Convention;

use super::{Drill, Trick};
use crate::base::Term;
use crate::cards::{Card, Rank, Suit, Table};
use crate::drill::dealing::{any, first_that_suits, skills};
use crate::drill::terms::MEMORIZE;
use crate::drill::{Dice, Level, LevelSpec, Step};
use crate::scoring::terms::{ARITHMETIC, FORGOT_A_CARD, WRONG_SUIT};
use crate::tricks::more::More;
use crate::tricks::sidon::engine::{Hands, Larger, Report};
use crate::tricks::sidon::terms::{
    COURT_CARDS, FORGOT_TO_HALVE, FOUR_CARDS, HOLD, MISSED_A_CLASH, MISSED_A_REPEAT, OTHER_HAND,
    RECALL, REVEAL, SCAN, SPOT, SPOT_CARDS, SUMS_SWAPPED, THREE_LARGER, TIE, TWO_LARGER,
    WRONG_PAIR,
};
use crate::tricks::{Conventions, Easier, Easing, RealDeck, Role, Syllabus, Version};

pub(crate) static TRICK: Trick = Trick {
    id: "sidon",
    title: "Two Summers",
    credit: "Colm Mulcahy, 2009",
    effect: message!("sidon-effect"),
    lessons: lesson::LESSONS,
    versions: &[
        Version {
            title: message!("sidon-version-planted"),
            work: message!("sidon-version-planted-work"),
            about: message!("sidon-version-planted-about"),
            change: "sidon.cards=planted",
        },
        Version {
            title: message!("sidon-version-shuffled"),
            work: message!("sidon-version-shuffled-work"),
            about: message!("sidon-version-shuffled-about"),
            change: "sidon.cards=shuffled",
        },
        Version {
            title: message!("sidon-version-stack"),
            work: message!("sidon-version-stack-work"),
            about: message!("sidon-version-stack-about"),
            change: "sidon.cards=stack",
        },
    ],
    more: More { text: cardwit_data::more::SIDON, figure: None },
    drills: &[
        Drill::of::<sums::Sums>(),
        Drill::of::<pair::Pair>(),
        Drill::of::<total::Total>(),
        Drill::of::<memorize::Memorize>(),
        Drill::of::<reveal::Reveal>(),
        Drill::of::<check::Check>(),
        Drill::of::<spot::Spot>(),
        Drill::of::<show::Show>(),
        Drill::of::<live::Live>(),
    ],
    roles: &[Role {
        id: "sidon-show",
        name: "performer",
        task: message!("sidon-role-task"),
        work: message!("sidon-role-work"),
        syllabus,
        easier,
        cue: cue::performer,
        causes: CAUSES,
    }],
    steps: steps::ALL,
    terms: terms::ALL,
    settings: settings::ALL,
    crib: None,
    duet: None,
    extras: &[],
    patter: Some(|all, rounds_played| all.sidon.patter(rounds_played).into()),
    reminder: None,
};

const CAUSES: &[(Term, &str)] = &[
    (steps::TOTAL, "sidon-total"),
    (steps::WHICH_WAY, "sidon-sums"),
    (steps::DIFFERENCE, "sidon-sums"),
    (steps::HALVE, "sidon-sums"),
    (steps::HALF_TOTAL, "sidon-sums"),
    (steps::HALF_DIFFERENCE, "sidon-sums"),
    (steps::IS_EVEN, "sidon-reveal"),
    (steps::FIRST_TRY, "sidon-pair"),
    (steps::SECOND_CARD, "sidon-pair"),
    (steps::LOW_CHECK, "sidon-check"),
    (steps::HIGH_CHECK, "sidon-check"),
    (steps::SEARCH, "sidon-spot"),
    (WRONG_SUIT, "sidon-memorize"),
    (FORGOT_A_CARD, "sidon-memorize"),
    (MISSED_A_CLASH, "sidon-spot"),
    (MISSED_A_REPEAT, "sidon-spot"),
    (SUMS_SWAPPED, "sidon-sums"),
    (FORGOT_TO_HALVE, "sidon-sums"),
    (ARITHMETIC, "sidon-sums"),
    (WRONG_PAIR, "sidon-sums"),
    (SPOT, "sidon-spot"),
    (SCAN, "sidon-spot"),
    (MEMORIZE, "sidon-memorize"),
    (RECALL, "sidon-memorize"),
    (OTHER_HAND, "sidon-memorize"),
    (OTHER_HAND, "sidon-pair"),
    (REVEAL, "sidon-reveal"),
    (REVEAL, "sidon-pair"),
];

fn syllabus(all: &Conventions) -> Syllabus {
    let (parts, rounds): (&[&str], _) = match own::version(&all.into()) {
        None => (
            &[
                "sidon-sums",
                "sidon-pair",
                "sidon-total",
                "sidon-memorize",
                "sidon-reveal",
                "sidon-check",
                "sidon-spot",
            ],
            5,
        ),
        _ if all.sidon.is_sum_only() => (&["sidon-pair"], 0),
        Some(_) => (&["sidon-sums", "sidon-pair", "sidon-reveal"], 0),
    };
    let real_deck = Some(RealDeck { drill: "sidon-live", rounds, cards_of: live::run_of_five });
    Syllabus { real_deck, ..Syllabus::of(parts, &["sidon-show"]) }
}

/// Every easier version uses the performer's own planted cards.
fn easier(all: &Conventions) -> Option<Easier> {
    let words = match (all.sidon.source, all.sidon.planted.len()) {
        (CardSource::Planted, 6) => return None,
        (CardSource::Planted, _) => return Some(Easier::WITH_THE_CRIB),
        (_, 6) => message!("sidon-easier-six"),
        _ => message!("sidon-easier-five"),
    };
    Some(Easier { words, easing: Easing::OtherCards("sidon.cards=planted") })
}

/// The wait while the spectators mix and add, with a line to say.
fn patter(level_spec: LevelSpec) -> Option<Step> {
    Some(Step::hold(HOLD, Table::Patter, level_spec.patter?))
}

/// Cards with these values, in random suits.
fn suited(values: &[u64], dice: &mut Dice) -> Vec<Card> {
    let ranks = values.iter().filter_map(|&value| Rank::new(value)).collect_vec();
    first_that_suits(dice, |dice| {
        let cards =
            ranks.iter().map(|&rank| Card { rank, suit: *any(&Suit::ALL, dice) }).collect_vec();
        cards.iter().all_unique().then_some(cards)
    })
}

/// An ascending run whose highest value is in `top`.
fn any_run(size: usize, top: std::ops::RangeInclusive<u64>, dice: &mut Dice) -> Vec<Card> {
    let suits = |set: &&Vec<u64>| set.last().is_some_and(|last| top.contains(last));
    let set = first_that_suits(dice, |dice| Some(any(engine::sets(size), dice)).filter(suits));
    suited(set, dice)
}

/// The highest values that a run may reach: level 1 keeps to spot cards.
fn tops(level: Level) -> std::ops::RangeInclusive<u64> {
    if level == Level::One { 1..=10 } else { 1..=13 }
}

fn unsorted(mut cards: Vec<Card>, dice: &mut Dice) -> Vec<Card> {
    while cards.is_sorted() {
        cards.shuffle(dice);
    }
    cards
}

/// A split of a run. By nature ties are rare and three cards are mostly larger, so that always
/// subtracting would pay. Here ties are favoured, and either hand is as likely to be larger.
fn any_split(run: &[Card], dice: &mut Dice) -> Hands {
    let splits = Hands::all(run).collect_vec();
    let tie = splits.iter().find(|hands| hands.report().diff == 0);
    let takes_the_tie = tie.is_some() && dice.random_bool(0.25);
    let larger = Some(*any(&[Larger::Two, Larger::Three], dice));
    let one_way =
        splits.iter().filter(|hands| hands.report().larger == larger).cloned().collect_vec();
    match tie {
        Some(tie) if takes_the_tie => tie.clone(),
        _ if one_way.is_empty() => any(&splits, dice).clone(),
        _ => any(&one_way, dice).clone(),
    }
}

fn card_skills(cards: &[Card]) -> Vec<String> {
    let courts = cards.iter().any(|card| card.is_court());
    skills([(courts, COURT_CARDS), (!courts, SPOT_CARDS), (cards.len() == 4, FOUR_CARDS)])
}

fn report_skills(cards: &[Card], report: Report) -> Vec<String> {
    [halving_skills(report), card_skills(cards)].concat()
}

fn halving_skills(report: Report) -> Vec<String> {
    skills([
        (report.diff == 0, TIE),
        (report.larger == Some(Larger::Two), TWO_LARGER),
        (report.larger == Some(Larger::Three), THREE_LARGER),
    ])
}

/// Whether cards from a stored deal are a run of a size that the drills use.
fn is_playable(cards: &[Card]) -> bool {
    (4..=6).contains(&cards.len()) && engine::is_run(cards)
}
