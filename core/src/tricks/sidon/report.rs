//! The spectators: how they share the cards, and what they say, rightly or not.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::engine::{self, Larger, Report};
use super::terms::SHARE;
use crate::cards::{Card, Speech, Table};
use crate::drill::{Dice, Level, Step, secs};

/// Where the spectator with two cards stands.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Left,
    Right,
}

impl Side {
    /// Below level 3 the report itself says who holds two.
    pub(crate) fn dealt(level: Level, dice: &mut Dice) -> Option<Self> {
        (!level.shows_rule()).then(|| if dice.random() { Self::Left } else { Self::Right })
    }

    fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The side that has the larger sum, and so speaks.
    pub(crate) fn speaker(self, report: Report) -> Self {
        if report.larger == Some(Larger::Three) { self.other() } else { self }
    }

    /// The moment in which the performer must notice who takes two.
    pub(crate) fn sharing(self, cards: usize) -> Step {
        let (left, right) = match self {
            Self::Left => (2, cards - 2),
            Self::Right => (cards - 2, 2),
        };
        let line = if cards == 4 { say!("sidon-sharing-four") } else { say!("sidon-sharing") };
        Step::hold(SHARE, Table::Sharing { left, right }, secs(2)).with_line(line)
    }
}

/// The report as the performer hears it.
pub fn heard(report: Report, two_on: Option<Side>) -> String {
    let difference = report.diff;
    match (two_on.map(|side| side.speaker(report)), report.larger) {
        _ if difference == 0 => say!("sidon-says-tie"),
        (Some(Side::Left), _) => say!("sidon-says-left", difference),
        (Some(Side::Right), _) => say!("sidon-says-right", difference),
        (None, Some(Larger::Two)) => say!("sidon-says-two", difference),
        (None, Some(Larger::Three)) => say!("sidon-says-three", difference),
        (None, None) => say!("sidon-says-one", difference),
    }
}

/// Reports from a spectator who added up wrongly, in ways that no split explains. There is always one.
pub fn mistakes(cards: &[Card], honest: Report) -> Vec<Report> {
    let larger = honest.larger.or((cards.len() == 5).then_some(Larger::Two));
    let diffs =
        [1, -1, 2, -2, 4, -4].into_iter().filter_map(|error| honest.diff.checked_add_signed(error));
    let reports = diffs.map(|diff| Report { diff, larger });
    reports.filter(|&report| report.diff > 0 && engine::reveal(cards, report).is_err()).collect()
}

pub fn summed(sum: u32) -> String {
    say!("sidon-says-sum", sum)
}

pub fn summed_aloud(sum: u32) -> Speech {
    Speech::of("my two cards add up to").then(sum)
}

pub fn voiced(report: Report, two_on: Option<Side>) -> Speech {
    let speaker = match (two_on.map(|side| side.speaker(report)), report.larger) {
        _ if report.diff == 0 => return Speech::of("our totals are the same"),
        (Some(Side::Left), _) => "the spectator on your left says",
        (Some(Side::Right), _) => "the spectator on your right says",
        (None, Some(Larger::Two)) => "the spectator with two cards says",
        (None, Some(Larger::Three)) => "the spectator with three cards says",
        (None, None) => "one spectator says",
    };
    Speech::of(speaker).and(Speech::of("my total is bigger by").then(report.diff))
}

/// The report with its question, for someone who cannot see the sharing, and the hand or hands.
pub fn aloud(cards: &[Card], report: Report, both_hands: bool) -> (Speech, Speech) {
    let question =
        Speech::of(if cards.len() == 4 { "name the bigger hand" } else { "name the two cards" });
    let answer = match engine::reveal(cards, report) {
        Ok(hands) if both_hands => {
            Speech::default().list(&hands.pair).then(secs(1)).list(&hands.rest)
        }
        Ok(hands) => Speech::default().list(&hands.pair),
        Err(_) => Speech::of("that cannot be true"),
    };
    (voiced(report, None).and(question), answer)
}
