//! The end of the trick, from a memorized run to both hands. The rehearsals share it.

use serde::{Deserialize, Serialize};

use super::{HALVING, is_playable, patter, report_skills};
use crate::cards::{Card, Table};
use crate::drill::dealing::draw;
use crate::drill::{Dice, Level, Rung, Step};
use crate::tricks::sidon::engine;
use crate::tricks::sidon::engine::{Hands, Report};
use crate::tricks::sidon::scoring::{Recall, Reveal};
use crate::tricks::sidon::terms::{OTHER_HAND, REVEAL};
use crate::tricks::sidon::working::spoken;

#[derive(Serialize, Deserialize)]
pub struct Performance {
    /// The order in which the spectators mix the run's cards; the first two make a hand.
    mix: Vec<usize>,
    /// This and the rest follow from the run that the performer chooses.
    pub run: Vec<Card>,
    total: u32,
    #[serde(flatten)]
    report: Option<Report>,
}

impl Performance {
    pub fn new(dice: &mut Dice) -> Self {
        Self { mix: draw(0..5, 5, dice), run: Vec::new(), total: 0, report: None }
    }

    pub fn choose(&mut self, run: &[Card]) {
        (self.run, self.total) = (run.into(), engine::total(run));
        self.report = self.hands().map(|hands| hands.report());
    }

    fn hands(&self) -> Option<Hands> {
        let mut mixed = self.mix.iter().filter_map(|&at| self.run.get(at).copied());
        is_playable(&self.run).then_some(Hands::split(&self.run, [mixed.next()?, mixed.next()?]))
    }

    pub fn skills(&self) -> Vec<String> {
        self.report.map(|report| report_skills(&self.run, report)).unwrap_or_default()
    }

    /// No steps until a run is chosen.
    pub fn steps(&self, level: Level, rung: Rung) -> Vec<Step> {
        let Some(hands) = self.hands() else { return Vec::new() };
        let (cards, report, visible) = (&self.run, hands.report(), level == Level::One);
        let table = || if visible { Table::row(cards) } else { Table::backs(cards.len()) };
        let (first, second) =
            if cards.len() == 4 { ("larger", "smaller") } else { ("two-card", "three-card") };
        let pair = Reveal { cards: cards.clone(), report, visible, may_slip: false };
        let rest = Recall { run: cards.clone(), wanted: hands.rest };
        let asks = [
            Step::ask(REVEAL, table(), &format!("Name the {first} hand"), pair)
                .aided(level, HALVING),
            Step::ask(OTHER_HAND, table(), &format!("And the {second} hand"), rest),
        ];
        let hold = patter(cards, rung);
        hold.into_iter().chain(asks.map(|ask| ask.saying(spoken(report)))).collect()
    }
}
