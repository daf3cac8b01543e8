//! The end of the whole trick, on the screen or with a real deck: from known cards to both hands.

use itertools::Itertools;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::engine::{self, Hands, Larger, Report};
use super::report::{self, Side};
use super::scoring::{RecallJudge, RevealJudge};
use super::sum_only::{self, SumOnlyJudge};
use super::terms::{OTHER_HAND, REVEAL};
use super::working::listed;
use super::{card_skills, is_playable, method, patter, pictures, report_skills, rules, steps};
use crate::cards::{Card, Speech, Table};
use crate::drill::dealing::{any, draw};
use crate::drill::terms::SPECTATORS_SLIP;
use crate::drill::{Dice, Guide, Level, LevelSpec, Paper, Question, Reply, Step};

/// What the spectators will do with whichever cards the performer deals them.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Spectators {
    /// The order in which the spectators mix the run's cards; the first pair that suits is a hand.
    mix: Vec<usize>,
    /// The hand to make larger, if the run allows it.
    #[serde(skip_serializing_if = "Option::is_none")]
    favour: Option<Larger>,
    #[serde(skip_serializing_if = "Option::is_none")]
    two_on: Option<Side>,
    /// Picks the mistake of a spectator who adds up wrongly.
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

impl Spectators {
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
            ..Self::default()
        }
    }

    /// Spectators who take exactly these hands, and add them up rightly.
    pub fn taking(hands: &Hands, run: &[Card]) -> Self {
        let in_hand_order = hands.pair.iter().chain(&hands.rest);
        let mix = in_hand_order.filter_map(|card| run.iter().position(|other| other == card));
        let mut spectators = Self { mix: mix.collect(), ..Self::default() };
        spectators.choose(run);
        spectators
    }

    pub fn report(&self) -> Option<Report> {
        self.report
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
            self.sum = Some(self.mistaken(sum_only::mistaken_sums(run, sum)).unwrap_or(sum));
        } else {
            self.report = Some(
                self.mistaken(report::mistakes(run, hands.report())).unwrap_or(hands.report()),
            );
        }
    }

    fn mistaken<T: Copy>(&self, mistakes: Vec<T>) -> Option<T> {
        mistakes.get(self.mistake?.checked_rem(mistakes.len())?).copied()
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

    fn sum_judge(&self, sum: u32, level: Level) -> SumOnlyJudge {
        let (is_face_up, may_be_wrong) = (is_face_up(level), level.is_performance());
        SumOnlyJudge { cards: self.run.clone(), sum, is_face_up, may_be_wrong }
    }

    fn first_hand_judge(&self, report: Report, level: Level) -> RevealJudge {
        let (is_face_up, may_be_wrong) = (is_face_up(level), level.is_performance());
        RevealJudge {
            cards: self.run.clone(),
            report,
            two_on: self.two_on,
            is_face_up,
            may_be_wrong,
        }
    }

    fn other_hand_judge(&self, hands: &Hands, level: Level) -> RecallJudge {
        RecallJudge {
            run: self.run.clone(),
            wanted: hands.rest.clone(),
            visible: is_face_up(level),
        }
    }

    /// Cards that are known by heart are named face down, at the levels that hide them.
    pub fn guide(&self, level: Level, is_known_by_heart: bool, guide: &mut Guide) -> Option<()> {
        let cards = &self.run;
        let is_hidden = is_known_by_heart && !is_face_up(level);
        let table = if is_hidden { Table::backs(cards.len()) } else { pictures::in_order(cards) };
        if is_hidden {
            let reminder = guide.aids.way_to_hold(cards);
            guide.refer_to(reminder);
        }
        if let Some(sum) = self.sum {
            method::finding(
                guide.hear(report::summed(sum)),
                &pictures::in_order(cards),
                cards,
                sum,
            );
            let judge = self.sum_judge(sum, level);
            let found = engine::pair_with_sum(cards, sum);
            let naming =
                method::naming(judge.question(), Reply::judged(judge), found, is_face_up(level));
            guide.show(table).answer(naming);
            guide.then_show(pictures::in_order(cards).marked(found.as_slice().as_flattened()));
            return Some(());
        }
        let report = self.report?;
        method::revealing(guide, self.first_hand_judge(report, level), table.clone());
        let Ok(hands) = engine::reveal(cards, report) else { return Some(()) };
        guide.hear("").then_show(match is_hidden {
            true => {
                let rest = Table::backs(hands.rest.len());
                pictures::as_hands(pictures::with_values(&hands.pair), rest, cards.len())
            }
            false => table.marked(&hands.pair),
        });
        guide.answer(Question {
            step: steps::OTHER_HAND,
            how: say!("sidon-other-hand-how"),
            ask: say!("sidon-other-hand-ask"),
            reply: Reply::judged(self.other_hand_judge(&hands, level)),
            why: say!("sidon-other-hand-why", cards = listed(&hands.rest)),
        });
        guide.then_show(pictures::hands(&hands));
        Some(())
    }

    fn table(&self, level: Level) -> Table {
        match is_face_up(level) {
            true if self.sum.is_some() => pictures::in_order(&self.run),
            true => pictures::beside_the_total(pictures::in_order(&self.run), &self.run),
            false => Table::backs(self.run.len()),
        }
    }

    /// No steps until the cards are chosen.
    pub fn steps(&self, level: Level, level_spec: LevelSpec) -> Vec<Step> {
        let questions = match (self.sum, self.report) {
            _ if !is_playable(&self.run) => return Vec::new(),
            (Some(sum), _) => vec![self.asking_for_two(sum, level)],
            (_, Some(report)) => self.asking_for_both_hands(report, level),
            (None, None) => return Vec::new(),
        };
        let sharing = self.two_on.map(|side| side.sharing(self.run.len()));
        sharing.into_iter().chain(patter(level_spec)).chain(questions).collect()
    }

    fn asking_for_two(&self, sum: u32, level: Level) -> Step {
        let judge = self.sum_judge(sum, level);
        Step::ask(REVEAL, self.table(level), &judge.question(), judge)
            .aided(level, rules::finding())
            .with_line(report::summed(sum))
            .voiced(report::summed_aloud(sum))
    }

    fn asking_for_both_hands(&self, report: Report, level: Level) -> Vec<Step> {
        let count = self.run.len();
        // On paper one blank takes both hands, or a missing second blank would show a mistake.
        let on_paper = match (count, level.is_performance()) {
            (4, false) => message!("sidon-paper-four"),
            (4, true) => message!("sidon-paper-four-or-x"),
            (_, false) => message!("sidon-paper-hands"),
            (_, true) => message!("sidon-paper-hands-or-x"),
        };
        let heard = report::heard(report, self.two_on);
        let judge = self.first_hand_judge(report, level);
        let first_hand = Step::ask(REVEAL, self.table(level), &judge.question(), judge)
            .aided(level, rules::revealing(count))
            .on_paper(Paper::OnlyAsking(on_paper))
            .with_line(&heard)
            .voiced(report::voiced(report, self.two_on));
        let other_hand = engine::reveal(&self.run, report).ok().map(|hands| {
            let judge = self.other_hand_judge(&hands, level);
            // The report is said once, and has to be remembered for the other hand.
            Step::ask(
                OTHER_HAND,
                self.table(level).marked(&hands.pair),
                &say!("sidon-other-hand-ask"),
                judge,
            )
            .on_paper(Paper::Omitted)
            .with_line(&heard)
            .voiced(Speech::default())
        });
        [first_hand].into_iter().chain(other_hand).collect()
    }
}

fn is_face_up(level: Level) -> bool {
    level == Level::One
}
