//! Today's practice: the day's minutes, shared among the roles of the goal.

use itertools::Itertools;

use super::block::{BREATH_MS, Pricing, Want};
use super::countdown::days_to_go;
use super::course::Course;
use super::last_days::WARM_UP_MS;
use super::{Block, Forecast, LearnerState, Purpose, Reason, forecast, review_course};
use crate::settings::Settings;
use crate::tricks::{Drill, Role};

pub struct Plan {
    pub blocks: Vec<Block>,
    /// One for each role of the goal.
    pub forecasts: Vec<Forecast>,
    /// The daily minutes that would bring every role in before the show, if today's will not.
    pub minutes_needed: Option<u32>,
    /// Whether the day's time has been put in already, so that any blocks are extra.
    pub is_day_done: bool,
}

impl Plan {
    pub fn new(learner: &LearnerState, minutes: u32, settings: &Settings) -> Self {
        let settings = &Settings { minutes, ..settings.clone() };
        let pricing = Pricing { settings, pace: learner.pace(settings) };
        let courses = learner
            .goal(settings)
            .into_iter()
            .map(|role| Course::new(role, learner, pricing))
            .collect_vec();
        let (forecasts, minutes_needed) = forecast::all(&courses, minutes);
        let is_the_day = days_to_go(settings, learner.today) == Some(0);
        let mut day_ms = u64::from(minutes) * 60_000;
        if is_the_day {
            day_ms = day_ms.min(WARM_UP_MS);
        }
        let blocks = blocks(&courses, learner, pricing, day_ms, is_the_day);
        // Waits are not stored as practice, and come to about a third of the time.
        let is_day_done = blocks.is_empty() || practised_today_ms(learner) * 3 >= day_ms * 2;
        Self { blocks, forecasts, minutes_needed, is_day_done }
    }

    /// Drops what needs eyes, or moves a rehearsal to real cards. A test cannot be self-graded, so
    /// what is left of one is practice.
    pub fn keep_hands_free(&mut self, Settings { conventions, .. }: &Settings) {
        for block in &mut self.blocks {
            let real_deck = Role::named(block.drill.info.id)
                .ok()
                .and_then(|role| Drill::find((role.syllabus)(conventions).real_deck?.drill));
            if let Some(real_deck) = real_deck
                && !block.drill.can_be_aloud(conventions)
            {
                block.drill = real_deck;
            }
            block.is_guided = false;
            if block.purpose.is_test() {
                block.purpose = Purpose::Rehearsal;
                block.reason = Reason::HandsFree;
            }
        }
        self.blocks.retain(|block| block.drill.can_be_aloud(conventions));
    }

    pub fn ms(&self) -> u64 {
        self.blocks.iter().map(Block::ms).sum()
    }
}

fn practised_today_ms(learner: &LearnerState) -> u64 {
    let rounds = learner.histories.iter().flat_map(|history| &history.rounds);
    rounds
        .filter(|round| round.at.moment.day() == learner.today)
        .map(|round| u64::from(round.ms) + u64::from(BREATH_MS))
        .sum()
}

fn blocks(
    courses: &[Course],
    learner: &LearnerState,
    pricing: Pricing,
    day_ms: u64,
    is_the_day: bool,
) -> Vec<Block> {
    let learning = courses.iter().filter(|course| !course.readiness.is_ready()).count().max(1);
    let share_ms = day_ms / learning as u64;
    let mut queues: Vec<Vec<Want>> = Vec::new();
    // Where not every role fits in a day, the one that has waited longest goes first.
    for course in courses
        .iter()
        .sorted_by_key(|course| course.rehearsals().first().map(|last| last.at.moment.day()))
    {
        let mut wants = match course.verdict() {
            Some(verdict) => course.last_wants(verdict, share_ms),
            None => course.wants(share_ms),
        };
        // Two roles may share a part.
        wants.retain(|want| {
            queues.iter().flatten().all(|other| other.block.drill != want.block.drill)
        });
        queues.push(wants);
    }
    if !is_the_day {
        queues.insert(0, review_course::wants(courses, learner, pricing, share_ms));
    }
    share_the_day(&mut queues, day_ms);
    let in_order = |wants: Vec<Want>| {
        wants
            .into_iter()
            .map(|want| want.block)
            .sorted_by_key(|block| block.purpose == Purpose::Rehearsal)
    };
    let mut blocks =
        queues.into_iter().flat_map(in_order).filter(|block| block.rounds > 0).collect_vec();
    blocks.sort_by_key(|block| block.purpose.turn());
    for block in blocks.iter_mut().unique_by(|block| block.drill.trick().id) {
        block.lesson = Some(block.drill.trick()).filter(|trick| !learner.has_begun(trick));
    }
    blocks
}

fn share_the_day(queues: &mut [Vec<Want>], day_ms: u64) {
    let mut left_ms = day_ms;
    let is_whole = |want: &Want| {
        matches!(
            want.block.purpose,
            Purpose::WarmUp | Purpose::Test | Purpose::Upkeep | Purpose::Rehearsal
        )
    };
    share_out(queues, &mut left_ms, |want| if is_whole(want) { want.least } else { 0 });
    share_out(queues, &mut left_ms, |want| want.least);
    share_out(queues, &mut left_ms, |want| {
        if want.block.purpose == Purpose::Due { want.needs } else { 0 }
    });
    share_out(queues, &mut left_ms, |want| want.needs);
    for stretch in [5, 10, 15] {
        share_out(queues, &mut left_ms, |want| want.can_use.min(stretch));
    }
    for wants in queues.iter_mut() {
        // A round or two of something optional is not worth starting.
        wants.retain(|want| want.needs > 0 || want.block.rounds >= 3);
    }
    if queues.iter().flatten().all(|want| want.block.rounds == 0)
        && let Some(shortest) = queues.iter_mut().flatten().min_by_key(|want| want.block.round_ms)
    {
        shortest.block.rounds = 1;
    }
}

/// Gives out rounds one at a time, each to the role that has had least time, while they fit.
fn share_out(queues: &mut [Vec<Want>], left_ms: &mut u64, wanted: impl Fn(&Want) -> usize) {
    loop {
        let offers = queues.iter_mut().filter_map(|wants| {
            let spent: u64 = wants.iter().map(|want| want.block.ms()).sum();
            let is_open = |want: &&mut Want| {
                (want.block.rounds as usize) < wanted(want)
                    && u64::from(want.block.round_ms) <= *left_ms
            };
            // The ways of asking a fact share what time there is. Other blocks are filled in order.
            let turn = |want: &&mut Want| {
                if want.block.drill.review.is_some() { want.block.rounds } else { 0 }
            };
            Some((spent, &mut wants.iter_mut().filter(is_open).min_by_key(turn)?.block))
        });
        let Some((_, block)) = offers.min_by_key(|(spent, _)| *spent) else { return };
        block.rounds += 1;
        *left_ms -= u64::from(block.round_ms);
    }
}
