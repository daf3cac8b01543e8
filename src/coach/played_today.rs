//! The day is remembered. Nothing but rounds is stored, so this makes the morning's plan again,
//! and ticks off each session that has been played since.

use itertools::Itertools;

use super::pricing::Pricing;
use super::today::{day_ms, plan_blocks};
use super::{Block, Count, LearnerState, Purpose, Reason};
use crate::base::ordering::OrderedBy;
use crate::base::time::Moment;
use crate::drill::{Round, Use};
use crate::settings::Settings;
use crate::tricks::{Drill, Role};

/// Less than this share of the day is not worth planning again.
const SCRAP_OF_THE_DAY: f64 = 0.3;

/// The rounds of one drill that were played today at one sitting.
struct Sitting<'a> {
    drill: &'static Drill,
    rounds: Vec<&'a Round>,
}

impl<'a> Sitting<'a> {
    /// Oldest first. Playing a session's misses again is no sitting of its own.
    fn all_in(rounds: &'a [Round]) -> Vec<Self> {
        let by_session = rounds.iter().into_group_map_by(|round| (&round.drill, &round.session));
        let sitting =
            |((id, _), rounds): ((&String, _), _)| Some(Self { drill: Drill::find(id)?, rounds });
        let is_fresh = |round: &&Round| round.counts_for(Use::Method) || round.focus;
        let sittings = by_session.into_iter().filter_map(sitting);
        let sittings = sittings.filter(|sitting| sitting.rounds.iter().any(is_fresh));
        sittings.ordered_by(|sitting| (sitting.end().micros, sitting.drill.info.id)).collect()
    }

    fn end(&self) -> Moment {
        self.rounds[self.rounds.len() - 1].at.moment
    }

    fn count(&self) -> Count {
        let right = self.rounds.iter().filter(|round| round.has_ended_well()).count();
        Count { right, of: self.rounds.len() }
    }

    fn fits(&self, block: &Block) -> bool {
        let first = self.rounds[0];
        let is_focused = block.focus.is_some() || matches!(block.reason, Reason::Stuck(_));
        block.drill == self.drill
            && (block.level, block.is_guided, is_focused)
                == (first.level, first.guided, first.focus)
    }

    /// Returns whether any of these blocks asked for this sitting.
    fn tick_off(&self, blocks: &mut [Block]) -> bool {
        let fitting =
            blocks.iter_mut().filter(|block| block.reason != Reason::OwnChoice && self.fits(block));
        let Some(block) = fitting.min_by_key(|block| block.is_done()) else { return false };
        block.played = block.played + self.count();
        // The screen for stuck cards sets the length of its own drill.
        if matches!(block.reason, Reason::Stuck(_)) {
            block.rounds = block.played.of as u32;
        }
        true
    }

    fn as_a_block(&self, learner: &LearnerState, pricing: Pricing) -> Block {
        let first = self.rounds[0];
        let played = self.count();
        let ms_on_the_clock: u64 = self.rounds.iter().map(|round| u64::from(round.ms)).sum();
        let round_ms = (ms_on_the_clock / played.of as u64) as u32;
        let history = learner.history_of(self.drill);
        Block {
            is_guided: first.guided,
            level_news: None,
            rounds: played.of as u32,
            round_ms: round_ms.saturating_add(pricing.ms_off_the_clock(self.drill, first.level)),
            played,
            ..pricing.block(Purpose::Review, history, first.level, Reason::OwnChoice)
        }
    }
}

/// The day's blocks. Practice that the plan did not ask for counts too: after it, whatever is left
/// of the day is planned afresh. So it is after a lesson, whose rounds are in no block.
pub fn blocks<E>(
    roles: &[&'static Role],
    learner: &LearnerState,
    settings: &Settings,
    played: &[Round],
    learner_at: impl Fn(Moment) -> Result<LearnerState, E>,
) -> Result<Vec<Block>, E> {
    let day_ms = day_ms(learner, settings);
    let sittings = Sitting::all_in(played);
    let Some(first) = sittings.first() else {
        return Ok(plan_blocks(roles, learner, settings, day_ms, &[]));
    };
    let pricing = Pricing::new(learner, settings);
    let morning = learner_at(first.end().dawn())?;
    let mut blocks = plan_blocks(roles, &morning, settings, day_ms, &[]);
    for sitting in &sittings {
        let is_of_a_lesson = sitting.rounds[0].is_of_a_lesson();
        if !is_of_a_lesson && sitting.tick_off(&mut blocks) {
            continue;
        }
        let was_done = blocks.iter().all(Block::is_done);
        let mut so_far = only_what_was_played(&blocks);
        if !is_of_a_lesson {
            add_own_choice(&mut so_far, sitting.as_a_block(learner, pricing));
        }
        let left_ms = day_ms.saturating_sub(so_far.iter().map(Block::ms).sum());
        if !was_done && left_ms as f64 >= day_ms as f64 * SCRAP_OF_THE_DAY {
            let afresh =
                plan_blocks(roles, &learner_at(sitting.end())?, settings, left_ms, &so_far);
            blocks = [so_far, afresh].concat();
        } else if !is_of_a_lesson {
            blocks = so_far;
        }
    }
    blocks.retain(|block| block.played.of > 0 || !has_come_unstuck(block, learner));
    Ok(blocks)
}

fn only_what_was_played(blocks: &[Block]) -> Vec<Block> {
    let begun = blocks.iter().filter(|block| block.played.of > 0);
    begun.map(|block| Block { rounds: block.played.of as u32, ..block.clone() }).collect()
}

/// Each drill that the user chose is listed once.
fn add_own_choice(blocks: &mut Vec<Block>, chosen: Block) {
    let is_the_same =
        |block: &&mut Block| block.reason == chosen.reason && block.drill == chosen.drill;
    let Some(earlier) = blocks.iter_mut().find(is_the_same) else { return blocks.push(chosen) };
    let total_ms = earlier.ms() + chosen.ms();
    earlier.rounds += chosen.rounds;
    earlier.round_ms = (total_ms / u64::from(earlier.rounds)) as u32;
    earlier.played = earlier.played + chosen.played;
}

/// A card that was stuck this morning may since have been recalled in its review.
fn has_come_unstuck(block: &Block, learner: &LearnerState) -> bool {
    matches!(block.reason, Reason::Stuck(_))
        && learner.schedule.stuck(block.drill.trick().drills.iter()).is_empty()
}
