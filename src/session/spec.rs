//! What a session is to play, and the steps that it makes of each deal.

use std::time::Duration;

use serde_json::Value;

use crate::cards::{Speech, Table};
use crate::drill::terms::{ALOUD, MARK, PULL};
use crate::drill::{Aloud, ByEar, Level, LevelSpec, Pace, Script, Step, Task, millis};
use crate::settings::{Length, Mode};
use crate::tricks::Drill;

const SHORTEST_ABSENCE: Duration = Duration::from_secs(60);
/// Time to find a called card in a real deck.
const TIME_TO_PULL: Duration = millis(2500);

pub struct SessionSpec {
    /// Unique across machines.
    pub id: String,
    pub drill: &'static Drill,
    pub level: Level,
    pub length: Length,
    pub variant: String,
    pub level_spec: LevelSpec,
    pub pace: Pace,
    pub mode: Mode,
    pub retry: bool,
    pub focus: bool,
    pub seeded: bool,
}

impl SessionSpec {
    /// The round as far as these answers have shaped it, with deadlines at the user's pace.
    pub(super) fn script(
        &self,
        question: &Value,
        answers: &[String],
        by_ear: bool,
    ) -> Option<Script> {
        let mut script = (self.drill.script)(question, self.level, answers)?;
        if self.mode == Mode::Aloud {
            script.steps = hands_free((self.drill.aloud)(question)?);
        } else if by_ear {
            script.steps.retain(|step| !matches!(step.by_ear, ByEar::Skipped));
        }
        for step in &mut script.steps {
            if let Task::Ask(ask) = &mut step.task {
                ask.deadline =
                    ask.deadline.map(|deadline| self.level_spec.stretched(deadline, self.pace));
            }
            match &step.by_ear {
                ByEar::Says(_, scene) if by_ear => (step.scene, step.fade) = (scene.clone(), None),
                _ if self.mode == Mode::Aloud => {}
                _ => step.by_ear = ByEar::Unchanged,
            }
        }
        Some(script)
    }

    /// With no key for this long, nobody is there.
    pub(super) fn patience(&self) -> Duration {
        Duration::from_millis(3 * u64::from(self.level_spec.target_ms(self.pace)))
            .max(SHORTEST_ABSENCE)
    }
}

fn hands_free(Aloud { pull, question, answer, also }: Aloud) -> Vec<Step> {
    let step = |phase, task, speech| Step::new(phase, task, Table::backs(0)).voiced(speech);
    let call = (!pull.is_empty())
        .then(|| Speech::of("take these cards from your deck").slowly(&pull, TIME_TO_PULL));
    let mark = Step { aid: also, ..step(MARK, Task::Mark, answer) };
    call.map(|call| step(PULL, Task::Prepare, call))
        .into_iter()
        .chain([step(ALOUD, Task::Study, question), mark])
        .collect()
}
