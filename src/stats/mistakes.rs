//! What goes wrong most. The coach, the summary, Progress and the cue card all ask here.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::base::ordering::OrderedBy;
use crate::drill::{Round, Use};

/// Only the latest misses are looked at, so that a fault that has been mended is soon forgotten.
const MISSES_JUDGED: usize = 10;
/// They must lie within so many rounds of the latest round.
const ROUNDS_SEARCHED: usize = 200;
/// They must also lie within so many days of it.
const DAYS_SEARCHED: i32 = 14;

/// One way of going wrong, and how many of the latest misses it explains.
pub struct Mistake<'a> {
    /// The step at which the misses began if that is known, and otherwise the kind of mistake.
    pub key: &'a str,
    pub times: usize,
    /// The latest round that went wrong in this way.
    pub latest: &'a Round,
}

/// A person's latest misses, sorted by what went wrong.
pub struct Mistakes<'a> {
    pub commonest_first: Vec<Mistake<'a>>,
    /// How many misses were looked at.
    pub misses: usize,
}

/// Takes the rounds of a drill, a role or a session, in any order.
pub fn what_goes_wrong<'a>(rounds: impl IntoIterator<Item = &'a Round>) -> Mistakes<'a> {
    let latest_first = rounds
        .into_iter()
        .ordered_by(|round| Reverse(round.at.moment.micros))
        .take(ROUNDS_SEARCHED)
        .collect_vec();
    let is_recent = |round: &&Round| {
        latest_first[0].at.moment.day().since(round.at.moment.day()) < DAYS_SEARCHED
    };
    let misses = latest_first
        .iter()
        .copied()
        .take_while(is_recent)
        .filter(|round| round.counts_for(Use::Method))
        .filter_map(|round| Some((round.wrong_step.as_deref().or(round.slip.as_deref())?, round)))
        .take(MISSES_JUDGED)
        .collect_vec();
    let commonest_first = misses
        .iter()
        .copied()
        .into_group_map()
        .into_iter()
        .map(|(key, rounds)| Mistake { key, times: rounds.len(), latest: rounds[0] })
        .ordered_by(|each| (Reverse((each.times, each.latest.at.moment.micros)), each.key))
        .collect();
    Mistakes { commonest_first, misses: misses.len() }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A dot is a right round, a letter is a miss at that step, and a capital is a missed retry.
    fn after(play: &str, seconds_apart: i64) -> Vec<(String, usize)> {
        let round = |(number, c): (i64, char)| Round {
            wrong_step: (c != '.').then(|| c.to_lowercase().to_string()),
            retry: c.is_uppercase(),
            ..Round::sample(number * seconds_apart, (c == '.').then_some(900))
        };
        let rounds = (0..).zip(play.chars()).map(round).collect_vec();
        let mistakes = what_goes_wrong(&rounds).commonest_first;
        mistakes.iter().map(|mistake| (mistake.key.into(), mistake.times)).collect()
    }

    #[test]
    fn the_commonest_of_the_last_ten_misses_comes_first() {
        assert_eq!(after("aaaaaaaaaaaa..bbbbbb.AAA", 1), [("b".into(), 6), ("a".into(), 4)]);
        assert_eq!(after("ab", 1), [("b".into(), 1), ("a".into(), 1)]);
    }

    #[test]
    fn old_misses_are_forgotten() {
        assert_eq!(after(&format!("aab{}", ".".repeat(199)), 1), [("b".into(), 1)]);
        assert_eq!(after("aab.", 7 * 86_400), [("b".into(), 1)]);
    }
}
