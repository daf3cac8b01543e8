//! What goes wrong most, in words.

use crate::base::text::printable;
use crate::drill::Round;
use crate::stats::what_goes_wrong;
use crate::tricks::Drill;

/// Names the step or the mistake behind most of the latest misses in these rounds.
pub fn commonest_mistake<'a>(rounds: impl IntoIterator<Item = &'a Round>) -> Option<String> {
    let mistakes = what_goes_wrong(rounds);
    let worst = mistakes.commonest_first.first()?;
    let name = printable(&Drill::label_in(&worst.latest.drill, worst.key));
    let (times, misses) = (worst.times, mistakes.misses);
    Some(match (worst.latest.wrong_step.is_some(), times) {
        (true, 1) => say!("findings-last-step", name),
        (false, 1) => return None,
        (true, _) => say!("findings-commonest-step", name, times, misses),
        (false, _) => say!("findings-commonest-mistake", name, times, misses),
    })
}
