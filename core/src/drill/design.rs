//! The rules of one drill.

use itertools::Itertools;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Dice, Guide, Level, LevelSpecs, Step};
use crate::cards::{Card, Speech};
use crate::drill::millis;
use crate::script::Message;

/// What is known of a drill before anything is dealt.
pub struct Info {
    /// Stored with each round, and never changed.
    pub id: &'static str,
    pub title: &'static str,
    /// What to do, for the start page.
    pub task: Message,
    pub has_worksheet: bool,
    pub levels: &'static LevelSpecs,
}

/// How a convention bears on a drill.
#[derive(Default)]
pub struct Variant {
    /// Stored with each round. It names only what differs from the defaults, so it stays the
    /// same when a release adds a setting.
    pub key: String,
    /// The keys of other conventions that give all the same answers.
    pub alike: Vec<String>,
    /// Shown on screen.
    pub label: String,
    /// What to do, where the drill's usual words no longer hold.
    pub task: Option<Message>,
    /// The levels, where the drill's usual ones no longer hold.
    pub levels: Option<&'static LevelSpecs>,
    /// Why the drill cannot be played under this convention.
    pub unfit: Option<&'static str>,
}

impl Variant {
    /// The variant whose key lists the named parts in which a convention departs from its default.
    pub(crate) fn of<C: Default + ToString, const N: usize>(
        convention: &C,
        parts: fn(&C) -> [(&'static str, String); N],
    ) -> Self {
        let usual = parts(&C::default());
        let departures = parts(convention).into_iter().filter(|part| !usual.contains(part));
        let key = departures.map(|(name, value)| format!("{name}={value}")).sorted().join(" ");
        // Someone who has chosen no convention need not hear that there are any.
        let label = if key.is_empty() { String::new() } else { convention.to_string() };
        Self { key, label, ..Self::default() }
    }
}

/// One drill's rules, in terms of its own kind of deal.
pub trait Design {
    /// Holds all chance, and every convention that the steps need. Stored as `question`.
    type Deal: Serialize + DeserializeOwned + 'static;
    /// The settings that bear on this drill.
    type Convention;

    const INFO: Info;

    /// What the worked example must be like, and then each of the first step-by-step rounds, so
    /// that between them they show every ordinary case. One that the level never deals is passed over.
    const FIRST_CASES: &[fn(&Self::Deal) -> bool] = &[];

    fn deal(level: Level, convention: &Self::Convention, dice: &mut Dice) -> Self::Deal;

    /// The keys of the skills that this deal needs.
    fn skills(deal: &Self::Deal) -> Vec<String>;

    /// `None` for a deal that this version cannot have dealt, such as an odd imported one.
    fn steps(deal: &Self::Deal, level: Level) -> Option<Vec<Step>>;

    fn rule(convention: &Self::Convention) -> Vec<String>;

    /// Adds the steps by which a person solves this deal. `None` where there is no method to teach.
    fn guide(_deal: &Self::Deal, _level: Level, _guide: &mut Guide) -> Option<()> {
        None
    }

    /// The round without a screen or a keyboard, unless it needs eyes.
    fn aloud(_deal: &Self::Deal) -> Option<Aloud> {
        None
    }

    /// Writes into the deal what the right answers so far have chosen.
    fn apply_choices(_deal: &mut Self::Deal, _answers: &[String]) {}

    fn variant(_convention: &Self::Convention) -> Variant {
        Variant::default()
    }
}

/// One round's cards and chances, with its drill's type hidden.
#[derive(Clone, Debug, PartialEq)]
pub struct Deal {
    pub question: Value,
    pub skills: Vec<String>,
    /// Whether its answer was shown earlier in the session.
    pub is_retry: bool,
}

/// A round that is heard, and answered aloud.
pub struct Aloud {
    /// Real cards to take from a deck before the question.
    pub pull: Vec<Card>,
    pub question: Speech,
    pub answer: Speech,
    /// Any other right answers, in words.
    pub also: Vec<String>,
}

impl Aloud {
    pub(crate) fn new(question: Speech, answer: Speech) -> Self {
        Self { pull: Vec::new(), question, answer, also: Vec::new() }
    }

    /// "The cards are …", and then the question.
    pub fn about(cards: &[Card], question: Speech, answer: Speech) -> Self {
        Self::new(Speech::of("the cards are").slowly(cards, millis(700)).and(question), answer)
    }
}

/// A round as far as its answers have shaped it.
pub struct Script {
    pub deal: Deal,
    pub steps: Vec<Step>,
}
