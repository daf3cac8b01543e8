//! What went well in a method, and what did not.

use crate::base::figures::divide;
use crate::base::text::{capitalized, counted};
use crate::drill::Round;
use crate::settings::Settings;
use crate::stats::{WeakStep, weakest_step};
use crate::tricks::Drill;

/// "Finding the matching pair never goes wrong; up or down costs you one round in 5."
pub fn about_the_steps(drill: &Drill, rounds: &[Round], settings: &Settings) -> Option<String> {
    let WeakStep { key, misses, rounds: judged } = weakest_step(rounds.iter())?;
    let cost = match divide(judged as u64, misses as u64) {
        _ if judged < 5 => format!("went wrong in {}", counted(misses, "round")),
        ..=1 => "costs you most rounds".into(),
        one_in => format!("costs you one round in {one_in}"),
    };
    let level = rounds.last()?.level;
    let steps = drill.guide(
        &drill.sample(level, &settings.conventions).question,
        level,
        &[],
        &settings.aids,
    )?;
    let is_sound = |key: &str| rounds.iter().all(|round| round.wrong_step.as_deref() != Some(key));
    // A miss that was never walked through could lie in any step.
    let is_all_traced = rounds.iter().all(|round| round.correct || round.wrong_step.is_some());
    let weak = drill.label(&key);
    Some(match steps.iter().map(|step| step.kind.term).find(|term| is_sound(term.key)) {
        Some(sound) if is_all_traced => {
            format!("{} never goes wrong; {weak} {cost}.", capitalized(sound.label))
        }
        _ => format!("{} {cost}.", capitalized(&weak)),
    })
}
