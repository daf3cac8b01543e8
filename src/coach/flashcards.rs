//! Spaced review: what is due today, and the order in which a session deals it.

use std::collections::VecDeque;
use std::sync::Arc;

use itertools::Itertools;
use rand::seq::{IndexedRandom, SliceRandom};

use super::block::{Purpose, working_level};
use super::course::Want;
use super::{Block, DrillHistory, LearnerState, Memory};
use crate::base::text::counted;
use crate::drill::{Deal, Dice, Level, Round};
use crate::settings::Settings;
use crate::tricks::stack::flashcards::Way;

pub const RULE: &str = "At levels 1 to 3, the cards that are due come first, and then new ones. A missed card comes back after three others.";
const GROUP: usize = 4;
/// A longer backlog waits for the next days, and so do new cards.
const MOST_DUE: usize = 20;
/// A missed card comes back after this many others.
const COMEBACK: usize = 3;

fn new_cards(memory: &Memory) -> Vec<usize> {
    if Way::BOTH.into_iter().any(|way| memory.due(way).len() > MOST_DUE) {
        Vec::new()
    } else {
        memory.new_today()
    }
}

/// Today's reviews, and new cards for someone who is learning the stack.
pub fn wants(learner: &LearnerState, is_learning: bool, settings: &Settings) -> Vec<Want> {
    let memory = &learner.memory;
    let want = |way: Way| {
        let due = memory.due(way).len();
        let history = learner.history_of(way.drill());
        let new =
            if is_learning { memory.half_met(way).len() + new_cards(memory).len() } else { 0 }
                .min(MOST_DUE);
        let reason = match (due, new) {
            (0, _) => format!("you have {} to learn this way", counted(new, "new card")),
            _ if due > MOST_DUE => {
                format!("{due} are due: these are the likeliest to slip, and the rest can wait")
            }
            (_, 0) => format!("you have {} to review", counted(due, "card")),
            _ => format!("you have {} to review, and {new} to learn", counted(due, "card")),
        };
        // Level 1's hint would flatter the schedule, and level 4 ignores it.
        let level = working_level(history, settings).clamp(Level::Two, Level::Three);
        // Some rounds go to misses that come back.
        let needs = ((due.min(MOST_DUE) + new) * 6).div_ceil(5);
        (needs > 0).then(|| Want {
            block: Block::new(
                if new > 0 { Purpose::Learn } else { Purpose::Due },
                history,
                level,
                reason,
                settings,
            ),
            needs,
            can_use: needs,
        })
    };
    Way::BOTH.into_iter().filter_map(want).collect()
}

pub struct Flashcards {
    way: Way,
    memory: Arc<Memory>,
    /// Each place to ask, with the new ones to show before it.
    queue: VecDeque<(usize, Vec<usize>)>,
    /// What is asked once the queue has run out.
    pool: Vec<usize>,
    asked: Vec<usize>,
    /// Each miss, as the place asked and the place given.
    mistakes: Vec<(usize, usize)>,
}

impl Flashcards {
    /// `None` for any other drill.
    pub fn new(
        history: &DrillHistory,
        level: Level,
        only_weakest: bool,
        dice: &mut Dice,
    ) -> Option<Self> {
        let way = Way::of(history.drill)?;
        let memory = history.memory.clone()?;
        let mut queue = VecDeque::new();
        let mut pool = memory.range.clone().collect_vec();
        let weakest = memory.weakest(way);
        if only_weakest && !weakest.is_empty() {
            pool = weakest.into_iter().take(Memory::WEAKEST).collect();
            queue.extend(pool.iter().map(|&at| (at, Vec::new())));
        } else if !level.is_performance() {
            let due = memory.due(way);
            let new = new_cards(&memory);
            let mut half_met = memory.half_met(way);
            half_met.shuffle(dice);
            queue.extend(
                due.iter().copied().take(MOST_DUE).chain(half_met).map(|at| (at, Vec::new())),
            );
            let has_nothing = weakest.is_empty() && queue.is_empty() && new.is_empty();
            let new =
                if has_nothing { memory.unmet().into_iter().take(GROUP).collect() } else { new };
            for group in new.chunks(GROUP) {
                let mut order = group.to_vec();
                order.shuffle(dice);
                queue.extend(
                    order
                        .into_iter()
                        .zip([group.to_vec()].into_iter().chain(std::iter::repeat(Vec::new()))),
                );
            }
            queue.extend(due.into_iter().skip(MOST_DUE).map(|at| (at, Vec::new())));
            let half = weakest.len().div_ceil(2).max(Memory::WEAKEST);
            pool = weakest
                .into_iter()
                .take(half)
                .chain(queue.iter().map(|&(at, _)| at))
                .unique()
                .collect();
        }
        let mistakes =
            history.rounds.iter().filter_map(|round| mistake(round, way, &memory)).collect();
        Some(Self { way, memory, queue, pool, asked: Vec::new(), mistakes })
    }

    pub fn deal(&mut self, played: &[Round], dice: &mut Dice) -> Deal {
        self.mistakes
            .extend(played.last().and_then(|round| mistake(round, self.way, &self.memory)));
        let waited = played.len().checked_sub(COMEBACK + 1).filter(|&at| !played[at].correct);
        let comeback = waited.map(|at| self.asked[at]).filter(|at| self.asked.last() != Some(at));
        let (position, meet) = comeback
            .map(|at| (at, Vec::new()))
            .or_else(|| self.queue.pop_front())
            .unwrap_or_else(|| {
                let others =
                    self.pool.iter().filter(|&at| self.asked.last() != Some(at)).collect_vec();
                (others.choose(dice).map_or(*self.memory.range.start(), |&&at| at), Vec::new())
            });
        self.asked.push(position);
        let partner = |&(asked, given): &(usize, usize)| {
            if asked == position { Some(given) } else { (given == position).then_some(asked) }
        };
        let confused = self.mistakes.iter().filter_map(partner).unique().collect();
        Deal {
            is_retry: comeback.is_some(),
            ..self.way.deal(&self.memory.stack, position, meet, confused)
        }
    }
}

fn mistake(round: &Round, way: Way, memory: &Memory) -> Option<(usize, usize)> {
    let given = way.named(round.answers.first().filter(|_| !round.correct)?, &memory.stack)?;
    Some((way.asked(&round.question, &memory.stack)?, given))
}
