//! The end of the trick, from a memorized run to both hands. The rehearsals share it.

use serde::{Deserialize, Serialize};

use super::{HALVING, is_playable, patter, report_skills};
use crate::cards::Card;
use crate::drills::Step;
use crate::drills::dealing::draw;
use crate::engine::Dice;
use crate::engine::sidon::{self, Hands, Report};
use crate::level::Level;
use crate::scoring::sidon::{Recall, Reveal};
use crate::table::Table;
use crate::working::sidon::spoken;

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
        (self.run, self.total) = (run.into(), sidon::total(run));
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
    pub fn steps(&self, level: Level) -> Vec<Step> {
        let Some(hands) = self.hands() else { return Vec::new() };
        let (cards, report, visible) = (&self.run, hands.report(), level == Level::One);
        let table = || if visible { Table::row(cards) } else { Table::backs(cards.len()) };
        let (first, second) =
            if cards.len() == 4 { ("larger", "smaller") } else { ("two-card", "three-card") };
        let pair = Reveal { cards: cards.clone(), report, visible, may_slip: false };
        let rest = Recall { run: cards.clone(), wanted: hands.rest };
        let asks = [
            Step::ask("reveal", table(), &format!("Name the {first} hand"), pair)
                .aided(level, HALVING),
            Step::ask("other hand", table(), &format!("And the {second} hand"), rest),
        ];
        let hold = patter(cards, level.pick([3.0, 3.0, 5.0, 10.0, 20.0]));
        hold.into_iter().chain(asks.map(|ask| ask.saying(spoken(report)))).collect()
    }
}
