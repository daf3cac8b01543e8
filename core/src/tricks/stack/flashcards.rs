//! From a position to its card, and back: the two drills that spaced review schedules.

use serde::{Deserialize, Serialize};

use super::engine::Cycle;
use super::scoring::PlaceJudge;
use super::terms::{MEET, RECALL};
use super::{Convention, band, band_around, method, pictures, shown, timed};
use crate::cards::{Card, Face, Speech, Table};
use crate::drill::{
    self, Aloud, Design, Dice, Guide, Info, Level, LevelSpec, LevelSpecs, Paper, Step, Task,
    Variant, millis, secs,
};
use crate::script::paragraphs;
use crate::tricks::Drill;
use crate::tricks::registry::erased;

/// No deal teaches more cards than this, whatever an imported one may say.
const MOST_TO_MEET: usize = 5;

/// The drill that gives a position and asks for its card.
pub struct ToCard;
/// The drill that gives a card and asks for its position.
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
    pub fn deal(self, stack: &Cycle, position: usize, teaching: Teaching) -> drill::Deal {
        let deal = Deal { teaching, ..Deal::new(self, stack, position) };
        match self {
            Self::Card => erased::<ToCard>(&deal),
            Self::Position => erased::<ToPosition>(&deal),
        }
    }
}

/// One position or one card of a stack, for which the other is asked.
#[derive(Serialize, Deserialize)]
pub struct Deal {
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cards: Option<[Card; 1]>,
    stack: Cycle,
    #[serde(flatten)]
    teaching: Teaching,
}

/// What the coach adds to a deal, from what it knows of the learner.
#[derive(Default, Serialize, Deserialize)]
pub struct Teaching {
    /// The positions to teach before the question.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub meet: Vec<usize>,
    /// Whether the position that is asked has been taught in this session.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub taught: bool,
    /// The first position that is being learnt, where that is not 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub learning_from: Option<usize>,
    /// The positions that have been given for this one before.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub confused: Vec<usize>,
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
            teaching: Teaching::default(),
        }
    }

    fn place(&self) -> Option<(usize, Card)> {
        let position = self.position.or_else(|| self.stack.position(self.cards?[0]))?;
        Some((position, self.stack.card(position)?))
    }

    fn met(&self) -> Vec<(usize, Card)> {
        let positions = self.teaching.meet.iter().take(MOST_TO_MEET);
        positions.filter_map(|&at| Some((at, self.stack.card(at)?))).collect()
    }

    fn steps(&self, way: Way, level: Level) -> Option<Vec<Step>> {
        let (position, card) = self.place()?;
        let judge = PlaceJudge {
            stack: self.stack.clone(),
            position,
            card,
            wants_card: way == Way::Card,
            confused: self.teaching.confused.clone(),
            from: None,
        };
        let (first, last) = band_around(position);
        let (prompt, clue) = match way {
            Way::Card => {
                (say!("stack-card-prompt"), say!("stack-clue-suit", suit = card.suit.name()))
            }
            Way::Position => {
                (say!("stack-position-prompt"), say!("stack-clue-positions", first, last))
            }
        };
        let clue = (level == Level::One).then_some(clue);
        let ask = Step::ask(RECALL, self.table(way)?, &prompt, judge)
            .voiced_over(self.question(way)?, Table::backs(1))
            .aided(level, clue.into_iter().chain(paragraphs(&say!("stack-flashcards-rule"))));
        let lessons = self.met().into_iter().map(|(position, card)| self.teach(position, card));
        Some(lessons.chain(timed(ask, LEVELS[level])).collect())
    }

    /// The player puts the user's words and picture under a card that is marked with its position.
    fn teach(&self, position: usize, card: Card) -> Step {
        let first = self.teaching.learning_from.unwrap_or(1);
        let mut sentences = vec![say!("stack-card-to-learn", card, position)];
        sentences.extend(pictures::new_ideas(&self.stack, first, position));
        let table = Table::row(&[card]).marking(&[card], &position.to_string());
        let step = Step::new(MEET, Task::Prepare, table).with_line(sentences.join(" "));
        Step { aid: vec![say!("stack-see-it")], ..step }.on_paper(Paper::Omitted)
    }

    fn table(&self, way: Way) -> Option<Table> {
        let (position, card) = self.place()?;
        Some(match way {
            Way::Card => Table::row(&[Face::Figure(position as u32)])
                .captioned([say!("stack-label-position")]),
            Way::Position => shown(card, None),
        })
    }

    fn guide(&self, way: Way, guide: &mut Guide) -> Option<()> {
        let (position, card) = self.place()?;
        guide.show(self.table(way)?);
        match way {
            Way::Card => method::to_the_card(guide, position, card),
            Way::Position => method::to_the_position(guide, position, card),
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
        about: message!("stack-flashcards-level-1"),
        think: secs(5),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("stack-flashcards-level-2"),
        think: secs(5),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("stack-flashcards-level-3"),
        think: secs(4),
        keys: 2,
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("stack-flashcards-level-4"),
        think: secs(3),
        keys: 2,
        deadline: Some(secs(10)),
        ..LevelSpec::PLAIN
    },
    LevelSpec {
        about: message!("stack-flashcards-level-5"),
        think: secs(2),
        keys: 2,
        glimpse: Some(millis(600)),
        deadline: Some(secs(5)),
        ..LevelSpec::PLAIN
    },
];

/// The two drills differ only in their names and their way.
macro_rules! flashcard_drill {
    ($drill:ty, $way:expr, $id:literal, $title:literal, $task:expr) => {
        impl Design for $drill {
            type Deal = Deal;
            type Convention = Convention;

            const INFO: Info =
                Info { id: $id, title: $title, task: $task, has_worksheet: true, levels: &LEVELS };

            // The example needs only the first sounds. After it, the schedule chooses the cards.
            const FIRST_CASES: &[fn(&Deal) -> bool] =
                &[|deal| deal.place().is_some_and(|(position, _)| position <= 4)];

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
                paragraphs(&[say!("stack-flashcards-rule"), say!("stack-words-rule")].join("\n"))
            }

            fn variant(convention: &Convention) -> Variant {
                convention.variant()
            }
        }
    };
}

flashcard_drill!(ToCard, Way::Card, "stack-card", "Name the card", message!("stack-card-task"));
flashcard_drill!(
    ToPosition,
    Way::Position,
    "stack-position",
    "Name the position",
    message!("stack-position-task")
);
