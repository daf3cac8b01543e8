//! Replays a stored round, for the screen after a miss and for the history alike.

use crate::base::text::{printable, spaced};
use crate::cards::{Card, read_cards};
use crate::drill::terms::{ABANDONED, GAVE_UP, OUT_OF_TIME};
use crate::drill::{Round, Scene, Task};
use crate::scoring::{Solution, Verdict};
use crate::tricks::Drill;

/// One question of a round, with what became of it.
pub struct ReplayedQuestion {
    /// The cards as they were last seen, and what was said about them.
    pub dealt: Scene,
    pub right: bool,
    /// "You said 8♣ 9♥."
    pub said: String,
    /// The slip, where one can be told.
    pub why: Option<String>,
    pub solution: Solution,
    pub cards_to_hold: Vec<Card>,
}

/// Each question that the round reached, as far as this version can replay it.
pub fn replay(drill: &Drill, round: &Round) -> Vec<ReplayedQuestion> {
    let unanswered = match round.slip.as_deref() {
        _ if round.self_graded => Some(say!("tutor-answered-aloud")),
        Some(slip) if GAVE_UP.is(slip) => Some(say!("tutor-gave-up")),
        Some(slip) if OUT_OF_TIME.is(slip) => Some(say!("tutor-out-of-time")),
        Some(slip) if ABANDONED.is(slip) => Some(say!("tutor-left")),
        _ => (!round.correct && round.answers.is_empty()).then(|| say!("tutor-no-answer")),
    };
    let reached = round.answers.len() + usize::from(unanswered.is_some());
    let one = |index: usize| {
        let script = (drill.script)(&round.question, round.level, &round.answers[..index])?;
        let mut asks =
            script.steps.iter().enumerate().filter_map(|(at, s)| Some((at, s.question()?)));
        let (at, ask) = asks.nth(index)?;
        let studied =
            script.steps[..at].iter().rfind(|s| matches!(s.task, Task::Study | Task::Look(_)));
        let table = studied.unwrap_or(&script.steps[at]).scene.table.clone();
        let typed = round.answers.get(index);
        let why = match typed.map(|typed| ask.judge.judge(typed)) {
            Some(Ok(Verdict::Wrong(slip))) => Some(slip.why),
            _ => None,
        };
        // A stored verdict is final, whatever this version would say.
        let right = round.correct || round.guided || index + 1 < reached;
        Some(ReplayedQuestion {
            dealt: Scene { table, line: script.steps[at].scene.line.clone() },
            right,
            cards_to_hold: ask.judge.cards_to_hold(),
            said: match typed {
                Some(_) if round.guided => say!("tutor-was-step-by-step"),
                Some(typed) => said(typed),
                None => unanswered.clone()?,
            },
            why: if right { None } else { why },
            solution: typed
                .map_or_else(|| ask.judge.solution(), |typed| ask.judge.solution_for(typed)),
        })
    };
    (0..reached).map_while(one).collect()
}

fn said(typed: &str) -> String {
    let typed = read_cards(typed).map_or_else(|_| printable(typed.trim()), spaced);
    say!("tutor-you-said", typed)
}
