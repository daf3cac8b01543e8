//! Help that fades: how much of the method a guided round asks of this person.

use itertools::Itertools;

use crate::drill::{Round, Use};
use crate::session::Help;

/// So many right in a row earn less help, and so many missed in a row bring some back.
const STREAK: usize = 2;
/// A step is still weak while it went wrong within so many rounds.
const LATELY: usize = 8;

/// Takes a drill's rounds, oldest first.
pub fn help_for<'a>(rounds: impl Iterator<Item = &'a Round>) -> Help {
    let rounds = rounds.filter(|round| round.counts_for(Use::Method)).collect_vec();
    if rounds.is_empty() {
        return Help::Example;
    }
    let mut help = Help::EveryStep;
    let mut streak: Vec<bool> = Vec::new();
    for (at, round) in rounds.iter().enumerate() {
        let is_right = round.marks().passes();
        streak.retain(|&earlier| earlier == is_right);
        streak.push(is_right);
        let lately = &rounds[(at + 1).saturating_sub(LATELY)..=at];
        let weak =
            lately.iter().filter_map(|round| round.wrong_step.clone()).unique().collect_vec();
        let has_streak = streak.len() == STREAK;
        help = match (help, has_streak, is_right) {
            (Help::EveryStep, true, true) | (Help::None, true, false) if !weak.is_empty() => {
                Help::WeakSteps(weak)
            }
            (_, true, true) => Help::None,
            (_, true, false) => Help::EveryStep,
            (Help::WeakSteps(_), false, _) => Help::WeakSteps(weak),
            (help, false, _) => help,
        };
        if has_streak {
            streak.clear();
        }
    }
    help
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A dot is a right round, and a letter a miss at that step.
    fn after(play: &str) -> Help {
        let round = |c| Round {
            correct: c == '.',
            wrong_step: (c != '.').then(|| String::from(c)),
            ..Round::sample(0, None)
        };
        help_for(play.chars().map(round).collect_vec().iter())
    }

    #[test]
    fn help_fades_with_right_answers_and_comes_back_after_misses() {
        let weak = |step: &str| Help::WeakSteps(vec![step.into()]);
        for (play, help) in [
            ("", Help::Example),
            (".", Help::EveryStep),
            ("..", Help::None),
            ("a..", weak("a")),
            ("a....", Help::None),
            ("..b", Help::None),
            ("..bb", weak("b")),
            ("..bbbb", Help::EveryStep),
        ] {
            assert_eq!(after(play), help, "{play}");
        }
    }
}
