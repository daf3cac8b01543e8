//! Shares a day's minutes among the blocks that are wanted.

use itertools::Itertools;

use super::block::{LONGEST_BLOCK, Want};
use super::{Block, Purpose};
use crate::base::ordering::{OrderBy, OrderedBy};

/// Spare time stretches every block to each of these lengths in turn.
const STRETCHES: [usize; 3] = [5, 10, LONGEST_BLOCK];
/// Fewer rounds than this of something optional are not worth starting.
const FEWEST_OPTIONAL_ROUNDS: u32 = 3;

/// What one role wants, or what spaced review does, with its fair share of the day.
pub struct Claim {
    /// The most pressing comes first.
    pub wants: Vec<Want>,
    pub share_ms: u64,
}

impl Claim {
    fn given_ms(&self) -> u64 {
        self.wants.iter().map(|want| want.block.ms()).sum()
    }

    /// The block that its next round goes to, if one is short of rounds and fits the time.
    fn next(&mut self, left_ms: u64, rounds_for: impl Fn(&Want) -> usize) -> Option<&mut Block> {
        let is_open = |want: &&mut Want| {
            (want.block.rounds as usize) < rounds_for(want)
                && u64::from(want.block.round_ms) <= left_ms
        };
        let open = self.wants.iter_mut().filter(is_open).map(|want| &mut want.block);
        // The ways of asking a fact take turns. Other blocks are filled in order.
        open.min_by_key(|block| if block.drill.review.is_some() { block.rounds } else { 0 })
    }
}

/// The blocks that get rounds, in the order to play them.
pub fn share(mut claims: Vec<Claim>, day_ms: u64) -> Vec<Block> {
    let mut left_ms = day_ms;
    let mut give =
        |rounds_for: &dyn Fn(&Want) -> usize| give_rounds(&mut claims, &mut left_ms, rounds_for);
    give(&|want| usize::from(want.is_essential && want.block.purpose.plays_the_whole_trick()));
    give(&|want| usize::from(want.is_essential));
    give(&|want| if want.block.purpose == Purpose::Due { want.needs } else { 0 });
    give(&|want| want.needs);
    for stretch in STRETCHES {
        give(&|want| want.can_use.min(stretch));
    }
    let is_worth_starting =
        |want: &Want| want.needs > 0 || want.block.rounds >= FEWEST_OPTIONAL_ROUNDS;
    let parts_before_the_whole = |claim: Claim| {
        let blocks = claim.wants.into_iter().filter(is_worth_starting).map(|want| want.block);
        blocks.ordered_by(|block| block.purpose == Purpose::Rehearsal)
    };
    let mut blocks = claims.into_iter().flat_map(parts_before_the_whole).collect_vec();
    let nothing_fits = blocks.iter().all(|block| block.rounds == 0);
    if nothing_fits && let Some(shortest) = blocks.iter_mut().min_by_key(|block| block.round_ms) {
        shortest.rounds = 1;
    }
    blocks.retain(|block| block.rounds > 0);
    blocks.order_by(|block| block.purpose.place_in_the_day());
    blocks
}

/// Gives out rounds one at a time, each to the claim that has had least of its share.
fn give_rounds(claims: &mut [Claim], left_ms: &mut u64, rounds_for: &dyn Fn(&Want) -> usize) {
    loop {
        let candidates = claims.iter_mut().filter_map(|claim| {
            let (given_ms, share_ms) = (claim.given_ms(), claim.share_ms.max(1));
            let block = claim.next(*left_ms, rounds_for)?;
            // Judging it halfway through the round is fair to long rounds and short ones alike.
            let halfway_ms = given_ms + u64::from(block.round_ms) / 2;
            Some((halfway_ms as f64 / share_ms as f64, block))
        });
        let Some((_, block)) = candidates.min_by(|(one, _), (other, _)| one.total_cmp(other))
        else {
            return;
        };
        block.rounds += 1;
        *left_ms -= u64::from(block.round_ms);
    }
}
