//! Today's practice: the day's minutes, shared among the roles of the goal.

use itertools::Itertools;

use super::block::{Purpose, working_level};
use super::course::{Course, Want};
use super::{Block, DrillHistory, Forecast, LearnerState, forecast};
use crate::drill::Level;
use crate::settings::Settings;
use crate::tricks::stack::flashcards::Way;
use crate::tricks::{Drill, Role, stack};

const WARM_UP_ROUNDS: u32 = 3;
const LONGEST_WARM_UP_ROUND_MS: u32 = 12_000;

pub struct Plan {
    pub blocks: Vec<Block>,
    /// One for each role of the goal.
    pub forecasts: Vec<Forecast>,
    /// The daily minutes that would bring every role in before the show, if today's will not.
    pub minutes_needed: Option<u32>,
}

impl Plan {
    pub fn new(learner: &LearnerState, minutes: u32, settings: &Settings) -> Self {
        let courses = learner
            .goal(settings)
            .into_iter()
            .map(|role| Course::new(role, learner, settings))
            .collect_vec();
        let (forecasts, minutes_needed) = forecast::all(&courses, minutes);
        Self {
            blocks: blocks(&courses, learner, u64::from(minutes) * 60_000, settings),
            forecasts,
            minutes_needed,
        }
    }

    /// Drops what needs eyes, or moves a rehearsal to real cards. A test cannot be self-graded, so
    /// what is left of one is practice.
    pub fn keep_hands_free(&mut self, Settings { conventions, .. }: &Settings) {
        for block in &mut self.blocks {
            let real_deck = Role::named(block.drill.info.id)
                .ok()
                .and_then(|role| Drill::find((role.syllabus)(conventions).real_deck?));
            block.drill =
                real_deck.filter(|_| !block.drill.can_be_aloud(conventions)).unwrap_or(block.drill);
            if block.purpose < Purpose::WarmUp {
                block.purpose = Purpose::Rehearsal;
                block.reason =
                    "it is good practice, though only typed rounds count towards Ready".into();
            }
        }
        self.blocks.retain(|block| block.drill.can_be_aloud(conventions));
    }

    pub fn ms(&self) -> u64 {
        self.blocks.iter().map(Block::ms).sum()
    }
}

fn blocks(
    courses: &[Course],
    learner: &LearnerState,
    day_ms: u64,
    settings: &Settings,
) -> Vec<Block> {
    let learning = courses.iter().filter(|course| !course.readiness.is_ready()).count().max(1);
    let mut queues: Vec<Vec<Want>> = Vec::new();
    for course in courses {
        let mut wants = course.wants(day_ms / learning as u64, day_ms);
        // Two roles may share a part.
        wants.retain(|want| {
            queues.iter().flatten().all(|other| other.block.drill != want.block.drill)
        });
        queues.push(wants);
    }
    let is_learning_stack = courses.iter().any(|course| course.role.trick() == &stack::TRICK);
    queues.push(super::flashcards::wants(learner, is_learning_stack, settings));
    let warm_up = warm_up(courses, &queues, day_ms, settings);
    let mut left_ms = day_ms - warm_up.as_ref().map_or(0, Block::ms);
    share_out(&mut queues, &mut left_ms, |want| {
        if matches!(want.block.purpose, Purpose::Upkeep | Purpose::Due) { want.needs } else { 0 }
    });
    share_out(&mut queues, &mut left_ms, |want| want.needs);
    for stretch in (5..=25).step_by(5) {
        share_out(&mut queues, &mut left_ms, |want| want.can_use.min(stretch));
    }
    // A round or two of something optional is not worth starting.
    queues
        .iter_mut()
        .for_each(|wants| wants.retain(|want| want.needs > 0 || want.block.rounds >= 3));
    if queues.iter().flatten().all(|want| want.block.rounds == 0)
        && let Some(first) = queues.iter_mut().flatten().next()
    {
        first.block.rounds = 1;
    }
    let in_order = queues.into_iter().flat_map(|wants| {
        wants.into_iter().map(|want| want.block).sorted_by_key(|block| block.purpose)
    });
    let mut blocks =
        warm_up.into_iter().chain(in_order).filter(|block| block.rounds > 0).collect_vec();
    blocks.sort_by_key(|block| block.purpose > Purpose::WarmUp);
    for block in blocks.iter_mut().unique_by(|block| block.drill.trick().id) {
        block.lesson = Some(block.drill.trick()).filter(|trick| !learner.has_begun(trick));
    }
    blocks
}

/// Gives out rounds one at a time, each to the role that has had least time, while they fit.
fn share_out(queues: &mut [Vec<Want>], left_ms: &mut u64, wanted: impl Fn(&Want) -> usize) {
    loop {
        let offers = queues.iter_mut().filter_map(|wants| {
            let spent: u64 = wants.iter().map(|want| want.block.ms()).sum();
            // The two ways of a stack share what time there is. Other blocks are filled in order.
            let open = wants.iter_mut().filter(|want| (want.block.rounds as usize) < wanted(want));
            let next =
                open.min_by_key(|want| Way::of(want.block.drill).map_or(0, |_| want.block.rounds))?;
            (u64::from(next.block.round_ms) <= *left_ms).then_some((spent, &mut next.block))
        });
        let Some((_, block)) = offers.min_by_key(|(spent, _)| *spent) else { return };
        block.rounds += 1;
        *left_ms -= u64::from(block.round_ms);
    }
}

/// A few quick rounds of a part that the user is truly sure of, on a day without a test.
fn warm_up(
    courses: &[Course],
    queues: &[Vec<Want>],
    day_ms: u64,
    settings: &Settings,
) -> Option<Block> {
    if courses.iter().any(Course::is_testing) {
        return None;
    }
    let is_free = |history: &&DrillHistory| {
        queues.iter().flatten().all(|want| want.block.drill != history.drill)
    };
    let is_sure = |history: &&DrillHistory| {
        history.fair().rev().take(10).filter(|round| round.correct).count() >= 9
    };
    let parts = courses
        .iter()
        .flat_map(|course| course.histories(course.syllabus.parts))
        .filter(is_free)
        .filter(is_sure);
    let block = |history: &DrillHistory| {
        let level = working_level(history, settings).min(Level::Four);
        Block {
            rounds: WARM_UP_ROUNDS,
            ..Block::new(Purpose::WarmUp, history, level, "you are sure of it".into(), settings)
        }
    };
    let mut blocks = parts.sorted_by_key(|history| history.last_micros()).map(block);
    blocks.find(|block| block.round_ms <= LONGEST_WARM_UP_ROUND_MS && block.ms() * 10 <= day_ms)
}
