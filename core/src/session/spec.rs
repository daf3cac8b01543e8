//! What a session is to play, and the steps that it makes of each deal.

use std::time::Duration;

use serde_json::Value;

use super::Walk;
use crate::base::time::Now;
use crate::cards::{Speech, Table};
use crate::drill::terms::{ALOUD, MARK, PULL, PUT_RIGHT, WRONG_STEP};
use crate::drill::{Aloud, ByEar, Deal, Level, LevelSpec, Pace, Round, Script, Step, Task, millis};
use crate::settings::{Length, Mode};
use crate::tricks::Drill;

const SHORTEST_ABSENCE: Duration = Duration::from_secs(60);
/// Time to find a called card in a real deck.
const TIME_TO_PULL: Duration = millis(2500);

/// All that is settled before a session starts.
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
    /// The marks of a pass through every card, as a [`Round`] stores them.
    pub each_once: Option<String>,
    pub recited: bool,
    /// How many test rounds today still takes.
    pub tests_left: usize,
    /// Whether a last round that is missed earns another go, as in a warm-up for a show.
    pub ends_on_a_success: bool,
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

    /// This session's round with this number, as yet with no answers and no time.
    pub(crate) fn blank_round(&self, number: usize, deal: Deal, now: Now) -> Round {
        Round {
            id: format!("{}-{number:04}", self.id),
            at: now.wall.into(),
            drill: self.drill.info.id.into(),
            level: self.level,
            skills: deal.skills,
            question: deal.question,
            answers: Vec::new(),
            correct: false,
            ms: 0,
            variant: self.variant.clone(),
            session: self.id.clone(),
            slip: None,
            steps: Vec::new(),
            paused: false,
            retry: self.retry,
            focus: self.focus,
            seeded: self.seeded,
            heard: false,
            self_graded: self.mode == Mode::Aloud,
            guided: false,
            hinted: false,
            discarded: false,
            each_once: self.each_once.clone(),
            recited: self.recited,
            wrong_step: None,
            extra: Default::default(),
        }
    }

    /// The round that a finished walk makes. A lesson's page makes none.
    pub fn guided_round(
        &self,
        number: usize,
        walk: &Walk,
        took: Duration,
        now: Now,
    ) -> Option<Round> {
        let answers = walk.answers();
        let dealt = &walk.round.as_ref()?.deal;
        let script = (self.drill.script)(&dealt.question, self.level, &answers);
        let deal = script.map_or(dealt.clone(), |script| script.deal);
        let correct = walk.first_wrong().is_none();
        let slip = if walk.has_ended_well() { PUT_RIGHT } else { WRONG_STEP };
        Some(Round {
            answers,
            ms: took.as_millis() as u32,
            correct,
            slip: (!correct).then(|| slip.into()),
            wrong_step: walk.step_to_blame().map(|wrong| wrong.question.step.into()),
            guided: true,
            self_graded: false,
            ..self.blank_round(number, deal, now)
        })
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
