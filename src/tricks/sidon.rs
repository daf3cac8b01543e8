//! Two Summers, and the dealing that its drills share.

mod check;
mod cue;
pub mod engine;
mod lesson;
mod live;
mod memorize;
pub mod method;
pub mod moves;
mod own;
mod pair;
mod performance;
mod report;
mod reveal;
mod scanning;
pub mod scoring;
mod search;
pub mod settings;
mod show;
mod spot;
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
use crate::tricks::{Conventions, Easier, RealDeck, Role, Syllabus, Version};

pub static TRICK: Trick = Trick {
    id: "sidon",
    title: "Two Summers",
    credit: "Colm Mulcahy, 2009",
    effect: "Two spectators share five cards from a shuffled deck and tell you only how far apart \
             their totals are. You name every card.",
    lesson: lesson::LESSON,
    versions: &[
        Version {
            title: "With five planted cards",
            work: "about a week",
            change: "sidon.cards=planted",
        },
        Version {
            title: "From a deck that they shuffle",
            work: "three or four weeks",
            change: "sidon.cards=shuffled",
        },
        Version {
            title: "From my memorized deck",
            work: "two weeks more",
            change: "sidon.cards=stack",
        },
    ],
    more: More { text: include_str!("../../data/more/sidon.md"), figure: None },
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
        task: "name both hands",
        work: "a week or more",
        syllabus,
        easier,
        cue: cue::performer,
        causes: CAUSES,
    }],
    moves: moves::ALL,
    terms: terms::ALL,
    settings: settings::ALL,
    crib: None,
    duet: None,
    extras: &[],
};

const CAUSES: &[(Term, &str)] = &[
    (moves::TOTAL.term, "sidon-total"),
    (moves::HALF_TOTAL.term, "sidon-sums"),
    (moves::HALF_REPORT.term, "sidon-sums"),
    (moves::PAIR_SUM.term, "sidon-sums"),
    (moves::HALVES.term, "sidon-reveal"),
    (moves::WHICH_WAY.term, "sidon-reveal"),
    (moves::FIRST_TRY.term, "sidon-pair"),
    (moves::PARTNER.term, "sidon-pair"),
    (moves::FIRST_LOOK.term, "sidon-check"),
    (moves::SECOND_LOOK.term, "sidon-check"),
    (moves::WINDOW.term, "sidon-spot"),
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

fn easier(all: &Conventions) -> Option<Easier> {
    let (words, change) = match all.sidon.source {
        _ if all.sidon.is_sum_only() => return None,
        CardSource::Planted => {
            ("six planted cards, and only a sum to name", "sidon.planted=AC,2H,3S,5D,8C,KH")
        }
        CardSource::Shuffled | CardSource::Stack => ("five planted cards", "sidon.cards=planted"),
    };
    Some(Easier { words, change: Some(change) })
}

const HALVING: [&str; 3] = [
    "Halve the total and halve the report, dropping any halves.",
    "Two cards larger: add them, and 1 more if you dropped halves.",
    "Three cards larger: subtract. In a tie, half the total is the sum.",
];
const ADDING: [&str; 2] = [
    "A court card is ten and a bit: J 1, Q 2, K 3.",
    "Pair off what makes ten, add what is left, and add the tens last.",
];
const PAIRING: &str =
    "Try the highest card below the sum. No partner for it? Try the next one down.";
const MEMORIZING: [&str; 2] = [
    "Add the total first: a court card is ten and a bit.",
    "Then go from low to high, and make the five into fewer things.",
];
const CHECKING: [&str; 2] = [
    "No value twice. In order, the bottom gap must not be among the top three,",
    "nor the top gap among the bottom three. With four, the two gaps differ.",
];
const SCANNING: &str =
    "Go to an ace or a king, skip any five with a repeat, and take the two looks.";

fn rule(parts: &[&[&str]]) -> Vec<String> {
    parts.concat().into_iter().map(Into::into).collect()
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
