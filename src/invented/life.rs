//! An invented learner's life: each evening they play what the coach has planned.

use std::collections::HashMap;

use itertools::Itertools;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::InventedLearner;
use super::learner::Occasion;
use super::mind::Mind;
use crate::base::time::Moment;
use crate::coach::{Block, Dealer, Plan, Reason, ReviewAim, Steering};
use crate::drill::terms::GAVE_UP;
use crate::drill::{Dice, Round, StepTime};
use crate::history::Store;
use crate::queries;
use crate::settings::{Length, Settings};
use crate::tricks::stack::flashcards::Way;

/// Shuffled Two Summers, Cheney with cardwit and a new stack, for a show 21 days after the first day.
pub const THREE_WEEK_ACT: &str =
    "goal.roles=sidon-show,cheney-encode,stack goal.partner=cardwit goal.date=2026-03-23";
const STEP_BY_STEP_TAKES: f64 = 2.5;

/// 94% right and a little slow, and missing one day in four.
pub fn three_week_learner() -> InventedLearner {
    InventedLearner { rests_on: |day| day % 4 == 0, ..InventedLearner::steady(0.94, 1.3) }
}

/// One day of a life, as it stood before any practice.
pub struct Morning {
    /// Counted from 1, which is 2 March 2026.
    pub day: i64,
    pub moment: Moment,
    pub settings: Settings,
    pub plan: Plan,
    pub has_rested: bool,
}

/// Every day of an invented learner's practice, and the rounds that it made.
pub struct Life {
    pub mornings: Vec<Morning>,
    pub rounds: Vec<Round>,
    /// The day on which each place of the stack was first asked.
    pub first_asked: HashMap<usize, i64>,
    /// How many times a card of the stack was shown as new.
    pub cards_taught: usize,
}

impl Life {
    pub fn of(learner: InventedLearner, settings: &Settings, days: i64, seed: u64) -> Self {
        let life = Self {
            mornings: Vec::new(),
            rounds: Vec::new(),
            first_asked: HashMap::new(),
            cards_taught: 0,
        };
        let mut living = Living {
            learner,
            settings: settings.clone(),
            mind: Mind::new(learner.memory),
            dice: Dice::seed_from_u64(seed),
            store: Store::in_memory("history.db".as_ref()).unwrap(),
            practised: HashMap::new(),
            today: 0,
            now: Moment::END,
            is_a_bad_day: false,
            life,
        };
        (1..=days).for_each(|day| living.live(day));
        living.life
    }

    pub fn on(&self, day: i64) -> &Morning {
        &self.mornings[day as usize - 1]
    }

    pub fn since(&self, day: i64) -> &[Morning] {
        &self.mornings[day as usize - 1..]
    }
}

/// A life that is under way.
struct Living {
    learner: InventedLearner,
    settings: Settings,
    mind: Mind,
    dice: Dice,
    store: Store,
    /// Rounds so far, by trick.
    practised: HashMap<&'static str, i32>,
    today: i64,
    now: Moment,
    is_a_bad_day: bool,
    life: Life,
}

impl Living {
    fn plan(&self) -> Plan {
        let state = queries::learner(&self.store, &self.settings, self.now).unwrap();
        queries::plan(&self.store, &state, &self.settings, self.now).unwrap()
    }

    fn live(&mut self, day: i64) {
        let moment = Moment::at("2026-03-01T20:00:00+01:00").after_seconds(day * 24 * 3600);
        (self.today, self.now) = (day, moment);
        self.is_a_bad_day = self.dice.random_bool(self.learner.bad_days);
        let mut plan = self.plan();
        if let Some(minutes) =
            plan.more_minutes().filter(|_| self.learner.gives_the_minutes && day == 1)
        {
            self.settings.minutes = minutes;
            plan = self.plan();
        }
        let has_rested = (self.learner.rests_on)(day);
        if !has_rested {
            plan.blocks.iter().for_each(|block| self.play(block));
        }
        self.life.mornings.push(Morning {
            day,
            moment,
            settings: self.settings.clone(),
            plan,
            has_rested,
        });
    }

    fn play(&mut self, block: &Block) {
        let settings = self.settings.in_version(block.version.as_deref());
        let blank = Round {
            session: format!("{:032x}", self.dice.random::<u128>()),
            drill: block.drill.info.id.into(),
            level: block.level,
            variant: settings.variant(block.drill).key,
            guided: block.is_guided,
            focus: block.focus.is_some() || matches!(block.reason, Reason::Stuck(_)),
            ..Round::sample(0, None)
        };
        let rounds = match Way::BOTH.into_iter().find(|way| way.drill() == block.drill) {
            Some(way) => self.recall_cards(block, way, &blank, settings),
            None => self.work_rounds(block, &blank, &settings),
        };
        self.store.save(&rounds).unwrap();
        self.life.rounds.extend(rounds);
    }

    fn attempt(&mut self, block: &Block, blank: &Round, settings: &Settings) -> Round {
        let practised = self.practised.entry(block.drill.trick().id).or_default();
        let is_tested = |role: &crate::tricks::Role| {
            (role.syllabus)(&settings.conventions).tested().contains(&block.drill)
        };
        let occasion = Occasion {
            is_the_whole_trick: block.role.is_some_and(is_tested),
            level: block.level.into(),
            practised: *practised,
            is_a_bad_day: self.is_a_bad_day,
        };
        *practised += 1;
        let attempt = self.learner.attempt(occasion, &mut self.dice);
        let target_ms = f64::from(settings.targets(block.drill).ms(block.level));
        let ms = attempt.pace * target_ms * if block.is_guided { STEP_BY_STEP_TAKES } else { 1.0 };
        self.now = self.now.after_seconds(1 + ms as i64 / 1000);
        Round {
            id: format!("{}-{}", blank.session, self.now.micros),
            at: self.now.into(),
            correct: attempt.is_right,
            ms: ms as u32,
            ..blank.clone()
        }
    }

    /// A miss falls in any of the round's phases, whatever the coach may make of that.
    fn work_rounds(&mut self, block: &Block, blank: &Round, settings: &Settings) -> Vec<Round> {
        let deal = block.drill.sample(block.level, &settings.conventions);
        let script = block.drill.model_round(&deal, block.level).map(|(script, _)| script);
        let steps = script.iter().flat_map(|script| &script.steps);
        let phases =
            steps.filter(|step| step.is_on_the_clock()).map(|step| step.phase.key).collect_vec();
        let play = |_| {
            let round = self.attempt(block, blank, settings);
            let reached = if round.correct || phases.is_empty() {
                phases.len()
            } else {
                self.dice.random_range(1..=phases.len())
            };
            let step = |&phase: &&str| StepTime {
                phase: phase.into(),
                ms: round.ms / reached as u32,
                counted: true,
                typing_ms: 0,
                extra: Default::default(),
            };
            let steps = phases[..reached].iter().map(step).collect();
            let cards = crate::cards::deck().sample(&mut self.dice, 5);
            let slip = (!round.correct).then(|| GAVE_UP.into());
            Round { question: json!({ "cards": cards }), steps, slip, ..round }
        };
        (0..block.rounds).map(play).collect()
    }

    /// Cards of the stack are really dealt, since the order in which they come is under test.
    fn recall_cards(
        &mut self,
        block: &Block,
        way: Way,
        blank: &Round,
        mut settings: Settings,
    ) -> Vec<Round> {
        settings.minutes = block.review_minutes.unwrap_or(settings.minutes);
        let history =
            queries::drill_history(&self.store, block.drill, &settings, self.now).unwrap();
        let steering = match &block.reason {
            Reason::Stuck(facts) => Steering::Review(
                history,
                ReviewAim::Against(facts.iter().map(|fact| fact.key.clone()).collect()),
            ),
            _ => Steering::Lean(history, self.now.day()),
        };
        let mut dealer =
            Dealer::new(block.drill, block.level, &settings, self.dice.random(), steering)
                .lasting(Length::Rounds(block.rounds));
        let stack = settings.conventions.stack().cards();
        let mut rounds = Vec::new();
        for _ in 0..block.rounds {
            let deal = dealer.deal(&rounds);
            for met in deal.question["meet"].as_array().into_iter().flatten() {
                self.mind.see(met.as_u64().unwrap() as usize, self.today);
                self.life.cards_taught += 1;
            }
            let place = match way {
                Way::Card => deal.question["position"].as_u64().unwrap() as usize,
                Way::Position => {
                    1 + stack
                        .iter()
                        .position(|card| json!([card]) == deal.question["cards"])
                        .unwrap()
                }
            };
            self.life.first_asked.entry(place).or_insert(self.today);
            let round = self.attempt(block, blank, &settings);
            let correct =
                self.mind.recalls(place, way, self.today, &mut self.dice) && round.correct;
            rounds.push(Round { question: deal.question, retry: deal.is_retry, correct, ..round });
        }
        rounds
    }
}
