//! The end of the trick, from a memorized run to both hands. The rehearsals share it.

use itertools::Itertools;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::engine::{self, Hands, Larger, Report};
use super::report::{self, Side};
use super::scoring::{Recall, Reveal};
use super::sum_only::{self, SumOnly};
use super::terms::{OTHER_HAND, REVEAL};
use super::working::ascending;
use super::{HALVING, PAIRING, card_skills, is_playable, method, moves, patter, report_skills};
use crate::base::text::spaced;
use crate::cards::{Card, Speech, Table};
use crate::drill::dealing::{any, draw};
use crate::drill::terms::SPECTATORS_SLIP;
use crate::drill::{Dice, Guide, Level, LevelSpec, Paper, Reply, Step};
use crate::scoring::Judge;

#[derive(Clone, Serialize, Deserialize)]
pub struct Performance {
    /// The order in which the spectators mix the run's cards; the first pair that suits is a hand.
    mix: Vec<usize>,
    /// The hand to make larger, if the run allows it.
    #[serde(skip_serializing_if = "Option::is_none")]
    favour: Option<Larger>,
    #[serde(skip_serializing_if = "Option::is_none")]
    two_on: Option<Side>,
    /// Picks the mistake of a spectator who slips.
    #[serde(skip_serializing_if = "Option::is_none")]
    mistake: Option<usize>,
    /// This and the rest follow from the run that the performer chooses.
    pub run: Vec<Card>,
    total: u32,
    #[serde(flatten)]
    report: Option<Report>,
    /// In the sum-only version, in place of a report.
    #[serde(skip_serializing_if = "Option::is_none")]
    sum: Option<u32>,
}

impl Performance {
    pub fn new(level: Level, cards: usize, dice: &mut Dice) -> Self {
        let mix = draw(0..cards.max(5), cards.max(5), dice);
        let favour = *any(&[Larger::Two, Larger::Three], dice);
        let two_on = Side::dealt(level, dice);
        let is_sum_only = cards == 6;
        Self {
            mix,
            favour: if is_sum_only { None } else { Some(favour) },
            two_on: if is_sum_only { None } else { two_on },
            mistake: (level.is_performance() && dice.random_ratio(1, 8))
                .then(|| dice.random_range(0..60)),
            run: Vec::new(),
            total: 0,
            report: None,
            sum: None,
        }
    }

    pub fn choose(&mut self, run: &[Card]) {
        self.run = run.into();
        self.total = engine::total(run);
        let Some(hands) = self.hands() else {
            self.report = None;
            self.sum = None;
            return;
        };
        if run.len() == 6 {
            let sum = engine::total(&hands.pair);
            self.sum = Some(self.mistaken(sum_only::slips(run, sum)).unwrap_or(sum));
        } else {
            self.report =
                Some(self.mistaken(report::slips(run, hands.report())).unwrap_or(hands.report()));
        }
    }

    fn mistaken<T: Copy>(&self, slips: Vec<T>) -> Option<T> {
        slips.get(self.mistake?.checked_rem(slips.len())?).copied()
    }

    fn hands(&self) -> Option<Hands> {
        if !is_playable(&self.run) {
            return None;
        }
        let mixed =
            self.mix.iter().filter_map(|&at| self.run.get(at).copied()).unique().collect_vec();
        let mut splits =
            mixed.into_iter().tuple_combinations().map(|(a, b)| Hands::split(&self.run, [a, b]));
        let first = splits.next()?;
        let suits = |hands: &Hands| {
            self.favour.is_none() || [self.favour, None].contains(&hands.report().larger)
        };
        if suits(&first) {
            Some(first)
        } else {
            splits.find(|hands| hands.report().larger == self.favour).or(Some(first))
        }
    }

    pub fn skills(&self) -> Vec<String> {
        match self.report {
            _ if self.run.is_empty() => Vec::new(),
            _ if self.mistake.is_some() => vec![SPECTATORS_SLIP.into()],
            Some(report) => report_skills(&self.run, report),
            None => self.hands().map(|hands| card_skills(&hands.pair)).unwrap_or_default(),
        }
    }

    /// The question and its answer, once a run is chosen.
    pub fn aloud(&self) -> Option<(Speech, Speech)> {
        let Some(sum) = self.sum else { return Some(report::aloud(&self.run, self.report?, true)) };
        let answer = engine::pair_with_sum(&self.run, sum)
            .map_or(Speech::of("that cannot be true"), |pair| Speech::default().list(&pair));
        Some((report::summed_aloud(sum), answer))
    }

    pub fn guide(&self, level: Level, guide: &mut Guide) -> Option<()> {
        let cards = ascending(&self.run);
        let may_slip = level.is_performance();
        if let Some(sum) = self.sum {
            guide.hear(report::summed(sum));
            method::finding(guide, &cards, sum);
            let judge = SumOnly { cards: cards.clone(), sum, visible: true, may_slip };
            let why = judge.solution().answer;
            let ask = if may_slip { "Name the pair, or x" } else { "Name the pair" };
            guide.show(Table::row(&cards)).answer(moves::PAIR, ask, Reply::judged(judge), why);
            return Some(());
        }
        let report = self.report?;
        method::revealing(
            guide,
            Reveal { cards: cards.clone(), report, two_on: self.two_on, visible: true, may_slip },
        );
        if let Ok(hands) = engine::reveal(&cards, report) {
            let why = format!("That leaves {}.", spaced(&hands.rest));
            guide.show(Table::row(&cards).marked(&hands.pair)).answer(
                moves::OTHER_HAND,
                "And the other hand",
                Reply::cards(&hands.rest),
                why,
            );
        }
        Some(())
    }

    /// No steps until a run is chosen.
    pub fn steps(&self, level: Level, level_spec: LevelSpec) -> Vec<Step> {
        let cards = &self.run;
        if !is_playable(cards) {
            return Vec::new();
        }
        let visible = level == Level::One;
        let may_slip = level.is_performance();
        let table = || if visible { Table::row(cards) } else { Table::backs(cards.len()) };
        let or_x = if may_slip { ", or x" } else { "" };
        if let Some(sum) = self.sum {
            let judge = SumOnly { cards: cards.clone(), sum, visible, may_slip };
            let ask = Step::ask(REVEAL, table(), &format!("Name the pair{or_x}"), judge)
                .aided(level, [PAIRING]);
            return patter(level_spec)
                .into_iter()
                .chain([ask.with_line(report::summed(sum)).voiced(report::summed_aloud(sum))])
                .collect();
        }
        let Some(report) = self.report else { return Vec::new() };
        let (first, second) =
            if cards.len() == 4 { ("larger", "smaller") } else { ("two-card", "three-card") };
        let pair = Reveal { cards: cards.clone(), report, two_on: self.two_on, visible, may_slip };
        // On paper one blank takes both hands, or a missing second blank would show a slip.
        let both = match (cards.len(), may_slip) {
            (4, false) => "Both hands, the larger first",
            (4, true) => "Both hands, the larger first, or x",
            (_, false) => "Both hands, two cards first",
            (_, true) => "Both hands, two cards first, or x",
        };
        let mut asks = vec![
            Step::ask(REVEAL, table(), &format!("Name the {first} hand{or_x}"), pair)
                .aided(level, HALVING)
                .on_paper(Paper::OnlyAsking(both)),
        ];
        if let Ok(hands) = engine::reveal(cards, report) {
            let rest = Recall { run: cards.clone(), wanted: hands.rest, visible };
            asks.push(
                Step::ask(OTHER_HAND, table(), &format!("And the {second} hand"), rest)
                    .on_paper(Paper::Omitted),
            );
        }
        // The report is said once, and has to be remembered for the other hand.
        let said = [report::voiced(report, self.two_on), Speech::default()];
        let asks = asks
            .into_iter()
            .zip(said)
            .map(|(ask, said)| ask.with_line(report::heard(report, self.two_on)).voiced(said));
        self.two_on
            .map(|side| side.sharing(cards.len()))
            .into_iter()
            .chain(patter(level_spec))
            .chain(asks)
            .collect()
    }
}
