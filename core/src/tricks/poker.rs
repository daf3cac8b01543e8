//! Poker-Faced, and the dealing that its drills share.

mod arrange;
pub mod checking;
pub mod crib;
mod cue;
mod decode;
pub mod engine;
mod hands;
pub mod laying;
mod lesson;
mod mirroring;
pub mod naming;
mod phone;
mod scoring;
mod settings;
mod steps;
mod terms;
#[cfg(test)]
mod tests;
mod words;

use std::time::Duration;

use itertools::Itertools;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::duet::Duet;
use super::{Drill, Trick};
use crate::cards::{Rank, Speech, Suit, deck};
use crate::drill::dealing::{any, draw, first_that_suits};
use crate::drill::terms::SPECTATORS_SLIP;
use crate::drill::{Aloud, Dice, secs};
use crate::scoring::terms::DIRECTION_REVERSED;
use crate::tricks::duet::{Passed, Secret, Stumble};
use crate::tricks::more::More;
use crate::tricks::poker::engine::{Convention, Reading, Row};
use crate::tricks::poker::naming::Heard;
use crate::tricks::poker::terms::PATTERN;
use crate::tricks::registry::erased;
use crate::tricks::{Conventions, Role, Syllabus};

pub(crate) static TRICK: Trick = Trick {
    id: "poker",
    title: "Poker-Faced",
    credit: "Colm Mulcahy, 2009, after Earnest Hammingway",
    effect: message!("poker-effect"),
    lessons: lesson::LESSONS,
    more: More { text: cardwit_data::more::POKER, figure: None },
    versions: &[],
    drills: &[
        Drill::of::<arrange::Arrange>(),
        Drill::of::<decode::Decode>(),
        Drill::of::<phone::Phone>(),
    ],
    roles: &[
        Role {
            id: "poker-arrange",
            name: "performer",
            task: message!("poker-role-performer-task"),
            work: message!("poker-role-performer-work"),
            cue: cue::performer,
            easier: |_| Some(crate::tricks::Easier::WITH_THE_CRIB),
            syllabus: |_| Syllabus::of(&[], &["poker-arrange"]),
            causes: &[],
        },
        Role {
            id: "poker-phone",
            name: "partner",
            task: message!("poker-role-partner-task"),
            work: message!("poker-role-partner-work"),
            cue: cue::partner,
            // Nobody sees a crib on the phone, so the ordinary version has one already.
            easier: |_| None,
            syllabus: |_| Syllabus::of(&["poker-decode"], &["poker-phone"]),
            causes: &[
                (steps::WRITE_PATTERN, "poker-decode"),
                (steps::LOOK_UP, "poker-decode"),
                (steps::COMPARE, "poker-decode"),
                (steps::MATCHING_TWO, "poker-decode"),
                (steps::UP_OR_DOWN, "poker-decode"),
                (steps::FIRST_THREE, "poker-decode"),
                (steps::SIDE, "poker-decode"),
                (DIRECTION_REVERSED, "poker-decode"),
                (terms::WRONG_PATTERN, "poker-decode"),
            ],
        },
    ],
    steps: steps::ALL,
    terms: terms::ALL,
    settings: settings::ALL,
    crib: Some(|all| crib::sheet(all.poker)),
    duet: Some(Duet {
        drills: [&Drill::of::<arrange::Arrange>(), &Drill::of::<phone::Phone>()],
        reading: message!("poker-duet-reading"),
        pass,
        invitation: message!("poker-perform-invitation"),
        example: message!("poker-perform-example"),
        announcement: |card| say!("poker-perform-announcement", card),
        another_go: message!("poker-perform-another-go"),
        task_with_cardwit: message!("poker-role-alone-task"),
        cue_with_cardwit: cue::with_cardwit,
        name: switch_named,
    }),
    extras: &[],
    patter: None,
    reminder: None,
};

/// Five cards: a hand to lay, or a row that has been read out.
#[derive(Serialize, Deserialize)]
pub struct Deal {
    cards: Row,
    #[serde(flatten)]
    convention: Convention,
    /// A partner may lay the row wrongly at any level.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    from_partner: bool,
}

/// What a caller can get wrong.
#[derive(Clone, Copy)]
enum CallerSlip {
    LikeForLike,
    MisreadSuit,
    MisreadValue,
    Transposed,
    TwoSwitched,
}

impl CallerSlip {
    const ALL: [Self; 5] = [
        Self::LikeForLike,
        Self::MisreadSuit,
        Self::MisreadValue,
        Self::Transposed,
        Self::TwoSwitched,
    ];
}

impl Deal {
    fn new(cards: Row, convention: Convention) -> Self {
        Self { cards, convention, from_partner: false }
    }

    fn reds(&self) -> usize {
        self.convention.reds(self.cards)
    }

    fn heard(&self) -> Heard {
        Heard { row: self.cards, convention: self.convention }
    }

    fn needs_a_comparison(&self) -> bool {
        self.heard().comparison().is_some()
    }

    /// A row after a switch. Every reading of a class is as likely as any other, so guessing
    /// from the colours of a hard pattern is right only half the time.
    fn switched(hard: bool, fancy: f64, convention: Convention, dice: &mut Dice) -> Self {
        let readings = Reading::all().filter(|r| r.is_hard(convention.order) == hard).collect_vec();
        let Reading { reds, position } = *any(&readings, dice);
        let row = engine::arrange(hands::with_reds(reds, fancy, convention, dice), convention);
        Self::new(switch(row, position, convention, dice), convention)
    }

    /// A row after one of the mistakes that callers make, which the crib shows to be wrong.
    fn mistaken(convention: Convention, dice: &mut Dice) -> Self {
        let mistake = *any(&CallerSlip::ALL, dice);
        first_that_suits(dice, |dice| {
            let Reading { reds, position } = *any(&Reading::all().collect_vec(), dice);
            let laid = engine::arrange(hands::with_reds(reds, 0.5, convention, dice), convention);

            let mut cards = switch(laid, position, convention, dice);
            let places = draw(0..5, 2, dice);
            match mistake {
                CallerSlip::LikeForLike => {
                    cards =
                        swap(laid, position, convention.is_red(laid[position]), convention, dice)
                }
                CallerSlip::MisreadSuit => cards[places[0]].suit = *any(&Suit::ALL, dice),
                CallerSlip::MisreadValue => {
                    cards[places[0]].rank = Rank::ACE.after(dice.random_range(0..13))
                }
                CallerSlip::Transposed => cards.swap(places[0], places[1]),
                CallerSlip::TwoSwitched => {
                    let once = switch(laid, places[0], convention, dice);
                    cards = switch(once, places[1], convention, dice)
                }
            }
            (cards.iter().all_unique() && engine::decode(cards, convention).is_err())
                .then_some(Self::new(cards, convention))
        })
    }

    /// The caller's five cards, with this gap before each.
    fn call(&self, gap: Duration) -> Speech {
        Speech::of("here are my five cards").slowly(&self.cards, gap)
    }

    fn decoding_aloud(&self) -> Aloud {
        let switched =
            engine::decode(self.cards, self.convention).map(|reading| self.cards[reading.position]);
        Aloud::new(
            self.call(secs(1)).and(Speech::of("name the new card")),
            switched.map_or(Speech::of("that cannot be true"), Speech::of),
        )
    }

    fn decoding_skills(&self) -> Vec<String> {
        match engine::decode(self.cards, self.convention) {
            Ok(_) => vec![
                PATTERN.with(self.convention.pattern(self.cards).spelled(self.convention.split)),
            ],
            Err(_) => vec![SPECTATORS_SLIP.into()],
        }
    }
}

fn pass(question: &serde_json::Value, typed: &str, dice: &mut Dice) -> Option<Passed> {
    let (convention, row): (_, Row) =
        (Deal::deserialize(question).ok()?.convention, crate::cards::read_hand(typed).ok()?);
    let position = dice.random_range(0..row.len());
    let cards = switch(row, position, convention, dice);
    let deal = erased::<phone::Phone>(&Deal { cards, convention, from_partner: true });
    Some(Passed { deal, secret: Some(Secret::Card(cards[position])) })
}

fn switch_named(typed: &str, all: &Conventions) -> Result<Secret, Stumble> {
    let row = crate::cards::read_hand(typed)?;
    match engine::decode(row, all.poker) {
        Ok(reading) => Ok(Secret::Card(row[reading.position])),
        Err(fault) => {
            let heard = Heard { row, convention: all.poker };
            Err(Stumble::Impossible(checking::what_is_wrong(heard, fault)))
        }
    }
}

/// The spectator's switch, for a card of the other colour.
fn switch(row: Row, position: usize, convention: Convention, dice: &mut Dice) -> Row {
    swap(row, position, !convention.is_red(row[position]), convention, dice)
}

fn swap(mut row: Row, position: usize, red: bool, convention: Convention, dice: &mut Dice) -> Row {
    let spare = deck().filter(|&card| convention.is_red(card) == red && !row.contains(&card));
    row[position] = *any(&spare.collect_vec(), dice);
    row
}
