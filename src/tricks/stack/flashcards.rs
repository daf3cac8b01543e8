//! From a position to its card, and back: the two drills that spaced review schedules.

use serde::{Deserialize, Serialize};

use super::engine::Cycle;
use super::scoring::Place;
use super::terms::{MEET, RECALL};
use super::working::PEGS;
use super::{Convention, band, figure, moves, shown, timed};
use crate::cards::pegs::number_peg;
use crate::cards::{Card, Speech, Table};
use crate::drill::{
    self, Aloud, Design, Dice, Guide, Info, Level, LevelSpec, LevelSpecs, Paper, Reply, Step, Task,
    Variant, millis, secs,
};
use crate::tricks::Drill;
use crate::tricks::registry::erased;

pub struct ToCard;
pub struct ToPosition;

/// What is asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Card,
    Position,
}

impl Way {
    pub const BOTH: [Self; 2] = [Self::Card, Self::Position];

    pub fn drill(self) -> &'static Drill {
        let id = match self {
            Self::Card => ToCard::INFO.id,
            Self::Position => ToPosition::INFO.id,
        };
        Drill::find(id).expect("both ways are drills")
    }

    /// The deal for one place, with what the coach knows of it.
    pub fn deal(
        self,
        stack: &Cycle,
        position: usize,
        meet: Vec<usize>,
        confused: Vec<usize>,
    ) -> drill::Deal {
        let deal = Deal { meet, confused, ..Deal::new(self, stack, position) };
        match self {
            Self::Card => erased::<ToCard>(&deal),
            Self::Position => erased::<ToPosition>(&deal),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Deal {
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cards: Option<[Card; 1]>,
    stack: Cycle,
    /// New places, shown before the question.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    meet: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    confused: Vec<usize>,
}

impl Deal {
    fn new(way: Way, stack: &Cycle, position: usize) -> Self {
        let cards = match way {
            Way::Card => None,
            Way::Position => stack.card(position).map(|card| [card]),
        };
        Self {
            position: (way == Way::Card).then_some(position),
            cards,
            stack: stack.clone(),
            meet: Vec::new(),
            confused: Vec::new(),
        }
    }

    fn place(&self) -> Option<(usize, Card)> {
        let position = self.position.or_else(|| self.stack.position(self.cards?[0]))?;
        Some((position, self.stack.card(position)?))
    }

    fn met(&self) -> Vec<(usize, Card)> {
        self.meet.iter().take(5).filter_map(|&at| Some((at, self.stack.card(at)?))).collect()
    }

    fn steps(&self, way: Way, level: Level) -> Option<Vec<Step>> {
        let (position, card) = self.place()?;
        let judge = Place {
            stack: self.stack.clone(),
            position,
            card,
            wants_card: way == Way::Card,
            confused: self.confused.clone(),
            from: None,
        };
        let (table, prompt, hint) = match way {
            Way::Card => (
                figure(position, "position"),
                "The card",
                format!("It is one of the {}.", card.suit.name()),
            ),
            Way::Position => {
                (shown(card, None), "Its position", format!("It is among {}.", band(position)))
            }
        };
        let ask = Step::ask(RECALL, table, prompt, judge)
            .voiced_over(self.question(way)?, Table::backs(1));
        let aid = (level == Level::One).then_some(hint).into_iter().chain(PEGS.map(Into::into));
        let (positions, cards): (Vec<_>, Vec<_>) = self.met().into_iter().unzip();
        let meeting = Step::new(
            MEET,
            Task::Prepare,
            Table::row(&cards).marking(&cards, "").captioned(positions),
        );
        let meeting = (!cards.is_empty()).then(|| {
            meeting
                .with_line("New cards. Tie each one to its number, and take your time.")
                .on_paper(Paper::Omitted)
        });
        Some(meeting.into_iter().chain(timed(ask.aided(level, aid), LEVELS[level])).collect())
    }

    fn guide(&self, way: Way, guide: &mut Guide) -> Option<()> {
        let (position, card) = self.place()?;
        let picture = guide.aids.picture(card).to_owned();
        let peg = number_peg(position);
        let number = Reply::Number(position as u32);
        let why = super::working::pegged(card, position, guide.aids);
        match way {
            Way::Card => {
                guide.show(figure(position, "position")).ask(
                    moves::NUMBER_PEG,
                    format!("Which number is \"{peg}\"?"),
                    number,
                    format!("{position} is {peg}."),
                );
                guide.hear(format!("Picture {peg} with \"{picture}\".")).answer(
                    moves::CARD_PEG,
                    "The card",
                    Reply::card(card),
                    why,
                );
            }
            Way::Position => {
                guide.show(shown(card, None)).ask(
                    moves::CARD_PEG,
                    format!("Which card is \"{picture}\"?"),
                    Reply::card(card),
                    format!("{card} is {picture}."),
                );
                guide.hear(format!("Picture \"{picture}\" with {peg}.")).answer(
                    moves::NUMBER_PEG,
                    "Its position",
                    number,
                    why,
                );
            }
        }
        Some(())
    }

    fn question(&self, way: Way) -> Option<Speech> {
        let (position, card) = self.place()?;
        Some(match way {
            Way::Card => Speech::of("position").then(position as u32),
            Way::Position => Speech::of(card),
        })
    }

    fn aloud(&self, way: Way) -> Option<Aloud> {
        let (position, card) = self.place()?;
        let met = self.met().into_iter().fold(Speech::default(), |said, (at, card)| {
            said.then(at as u32).then(card).then(secs(1))
        });
        let answer = if way == Way::Card { Speech::of(card) } else { Speech::of(position as u32) };
        Some(Aloud::new(Speech([met.0, self.question(way)?.0].concat()), answer))
    }
}

const LEVELS: LevelSpecs = [
    LevelSpec {
        about: "New and due cards, with a hint and the pegs",
        think: secs(5),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "New and due cards, with the pegs in sight",
        think: secs(5),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "New and due cards, from memory alone",
        think: secs(4),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "Any card, as a spectator would choose, in {deadline}",
        think: secs(3),
        keys: 2,
        deadline: Some(secs(10)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: "A mere glimpse of the question, and {deadline}",
        think: secs(2),
        keys: 2,
        glimpse: Some(millis(600)),
        deadline: Some(secs(5)),
        ..LevelSpec::PLAIN
    },
];

/// The two drills differ only in their names and their way.
macro_rules! flashcard_drill {
    ($drill:ty, $way:expr, $id:literal, $title:literal, $task:literal) => {
        impl Design for $drill {
            type Deal = Deal;
            type Convention = Convention;

            const INFO: Info =
                Info { id: $id, title: $title, task: $task, has_worksheet: true, levels: &LEVELS };

            fn deal(_: Level, convention: &Convention, dice: &mut Dice) -> Deal {
                Deal::new($way, &convention.cycle, convention.any(dice).0)
            }

            fn skills(deal: &Deal) -> Vec<String> {
                Vec::from_iter(deal.place().map(|(position, _)| band(position)))
            }

            fn steps(deal: &Deal, level: Level) -> Option<Vec<Step>> {
                deal.steps($way, level)
            }

            fn guide(deal: &Deal, _: Level, guide: &mut Guide) -> Option<()> {
                deal.guide($way, guide)
            }

            fn aloud(deal: &Deal) -> Option<Aloud> {
                deal.aloud($way)
            }

            fn rule(_: &Convention) -> Vec<String> {
                PEGS.map(Into::into).into()
            }

            fn variant(convention: &Convention) -> Variant {
                convention.variant()
            }
        }
    };
}

flashcard_drill!(
    ToCard,
    Way::Card,
    "stack-card",
    "Name the card",
    "You are given a position. Name its card, like qh. New cards are shown first."
);
flashcard_drill!(
    ToPosition,
    Way::Position,
    "stack-position",
    "Name the position",
    "You are given a card. Type its position. New cards are shown first."
);
