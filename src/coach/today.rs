//! Today's practice: a warm-up, weak spots, reviews that are due, and a rehearsal.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Dealer, Need, Past, Steering, advise, standings};
use crate::base::figures::median;
use crate::base::time::Day;
use crate::drill::{Level, Round, Step};
use crate::settings::Settings;
use crate::tricks::Drill;

/// A trick is being learnt if it was practised within this many days of the latest practice.
const LEARNING_DAYS: i32 = 45;
const LONGEST_INTERVAL: i32 = 32;
/// For reading the screen between rounds.
const BREATH_MS: u32 = 1500;

pub struct Block {
    pub purpose: &'static str,
    pub drill: &'static Drill,
    pub level: Level,
    /// Why the level has changed, if the coach has just changed it.
    pub level_news: Option<String>,
    pub reason: String,
    pub focus: Option<String>,
    pub rounds: u32,
    pub round_ms: u32,
    /// Its part of the time, against the other blocks'.
    share: u32,
}

impl Past {
    fn last_day(&self) -> Option<Day> {
        self.rounds.last().map(|round| round.at.moment.day())
    }

    fn recent_misses(&self) -> usize {
        self.rounds.iter().rev().take(20).filter(|round| !round.correct).count()
    }

    /// The days until a review is due: doubled by each good day in a row, reset by a bad one.
    pub(super) fn interval(&self) -> i32 {
        let is_good =
            |day: &&[Round]| day.iter().filter(|round| round.correct).count() * 5 >= day.len() * 4;
        let days = self.rounds.chunk_by(|a, b| a.at.moment.day() == b.at.moment.day());
        days.rev()
            .take_while(is_good)
            .skip(1)
            .fold(1, |interval, _| LONGEST_INTERVAL.min(2 * interval))
    }

    fn block(
        &self,
        purpose: &'static str,
        share: u32,
        reason: String,
        settings: &Settings,
    ) -> Block {
        let drill = self.drill;
        let (level, level_news) = match settings.level(drill.info.id).fixed() {
            Some(level) => (level, None),
            None => {
                let advice = advise(&self.rounds, settings.targets(drill));
                (advice.level, advice.moved.then_some(advice.reason))
            }
        };
        let at_level =
            self.rounds.iter().rev().filter(|round| round.level == level && round.correct);
        let working = median(at_level.take(20).map(|round| round.ms))
            .unwrap_or(settings.targets(drill).ms(level));
        let sample = drill
            .model_round(&Dealer::new(drill, level, settings, 0, Steering::None).deal(&[]), level);
        let steps = sample.iter().flat_map(|(script, _)| &script.steps);
        let waits = steps.filter(|step| !step.is_on_the_clock()).filter_map(Step::limit);
        let round_ms = working
            .saturating_add(BREATH_MS + waits.map(|wait| wait.as_millis() as u32).sum::<u32>());
        Block { purpose, drill, level, level_news, reason, focus: None, rounds: 0, round_ms, share }
    }
}

/// Takes the past of every drill. Empty for a newcomer.
pub fn plan_today(all: &[Past], minutes: u32, settings: &Settings, today: Day) -> Vec<Block> {
    let Some(latest) = all.iter().filter_map(Past::last_day).max() else { return Vec::new() };
    let trick = |past: &Past| past.drill.trick().map(|trick| trick.id);
    let is_current =
        |past: &&Past| past.last_day().is_some_and(|day| latest.since(day) <= LEARNING_DAYS);
    let tricks = all.iter().filter(is_current).map(trick).collect_vec();
    let learning = || all.iter().filter(|past| tricks.contains(&trick(past)));
    let practised = || learning().filter(|past| !past.rounds.is_empty());
    let mut blocks = Vec::new();

    let warm_up = practised()
        .min_by_key(|past| (past.drill.info.role.is_some(), past.recent_misses(), past.last_day()));
    blocks
        .extend(warm_up.map(|past| past.block("Warm-up", 3, "your surest drill".into(), settings)));

    let weakest = |past: &Past| {
        standings(past.rounds.iter(), settings.targets(past.drill), today)
            .into_iter()
            .find(|skill| skill.need <= Need::Slow)
    };
    let weak = practised().filter_map(|past| Some((past, weakest(past)?)));
    for (past, skill) in weak.sorted_by_key(|(_, skill)| Reverse(skill.weight())).take(2) {
        let block = past.block("Weak spot", 4, skill.skill.clone(), settings);
        // The lean stops at level 3, so above it only a focus reaches the skill.
        let needs_focus = block.level.is_performance() && block.level == skill.level;
        blocks.push(Block { focus: needs_focus.then_some(skill.skill), ..block });
    }

    let roles = learning().filter(|past| past.drill.info.role.is_some());
    let rehearsal = roles.min_by_key(|past| (past.rounds.is_empty(), past.last_day()));
    let is_free = |past: &&Past, blocks: &[Block]| {
        let mut taken =
            blocks.iter().map(|block| block.drill).chain(rehearsal.map(|past| past.drill));
        taken.all(|drill| drill.info.id != past.drill.info.id)
    };
    let away = |past: &Past| past.last_day().map_or(0, |day| today.since(day));
    let due = practised().filter(|past| is_free(past, &blocks) && away(past) >= past.interval());
    for past in due.sorted_by_key(|past| past.interval() - away(past)).take(2) {
        let reason = format!(
            "last practised {} ago",
            crate::base::text::counted(away(past) as usize, "day")
        );
        blocks.push(past.block("Review", 3, reason, settings));
    }

    let new = learning().find(|past| {
        past.rounds.is_empty() && past.drill.info.has_worksheet && is_free(past, &blocks)
    });
    blocks.extend(new.map(|past| past.block("New", 3, "the next step".into(), settings)));
    blocks.extend(rehearsal.map(|past| {
        past.block(
            "Rehearsal",
            6,
            format!("as the {}", past.drill.info.role.unwrap_or_default()),
            settings,
        )
    }));
    share_out(blocks, u64::from(minutes) * 60_000)
}

/// Gives out rounds one at a time, each to the block furthest behind its share, while they fit.
fn share_out(mut blocks: Vec<Block>, mut left_ms: u64) -> Vec<Block> {
    let behind = |block: &&mut Block| {
        (
            u64::from(block.rounds) * u64::from(block.round_ms) / u64::from(block.share),
            Reverse(block.share),
        )
    };
    // The first block always gets a round, so that no plan is empty.
    if let Some(first) = blocks.first_mut() {
        first.rounds = 1;
        left_ms = left_ms.saturating_sub(first.round_ms.into());
    }
    while let Some(block) =
        blocks.iter_mut().filter(|block| u64::from(block.round_ms) <= left_ms).min_by_key(behind)
    {
        block.rounds += 1;
        left_ms -= u64::from(block.round_ms);
    }
    blocks.retain(|block| block.rounds > 0);
    blocks
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_warm_up_comes_out_of_the_time_rather_than_on_top() {
        let past = Past { drill: Drill::find("sidon-sums").unwrap(), rounds: Vec::new() };
        let block = |share, round_ms| Block {
            round_ms,
            ..past.block("", share, String::new(), &Settings::default())
        };
        let plan = share_out(vec![block(3, 40_000), block(6, 30_000), block(4, 20_000)], 60_000);
        let rounds = plan.iter().map(|block| (block.rounds, block.round_ms)).collect_vec();
        assert_eq!(rounds, [(1, 40_000), (1, 20_000)]);
    }
}
