//! Plays a drill's steps against a given clock, and yields finished rounds.

mod duet;
mod hearing;
mod replay;
mod spec;
mod walk;

use std::time::Duration;

pub use duet::DuetRound;
use hearing::Hearing;
pub use replay::{ReplayedQuestion, replay};
pub use spec::SessionSpec;
pub use walk::{Help, StepOutcome, Walk};

use crate::base::Term;
use crate::base::time::Now;
use crate::cards::pegs::MemoryAids;
use crate::drill::terms::{ABANDONED, GAVE_UP, MARKED_WRONG, OUT_OF_TIME, READY};
use crate::drill::{Deal, Round, Script, Step, StepTime, Task, Use, hints};
use crate::scoring::{Typo, Verdict};
use crate::settings::Length;

/// A bounced or held Enter comes sooner than this after a screen, or after the Enter before.
pub const BOUNCE: Duration = Duration::from_millis(400);

/// Gives the next deal, knowing this session's rounds so far.
pub type NextDeal = Box<dyn FnMut(&[Round]) -> Option<Deal>>;

/// What a session is doing now.
pub enum Stage {
    Playing(Attempt),
    /// A miss stays on screen until it is dismissed.
    Explaining(Box<ReplayedQuestion>),
    Over,
}

/// The round in progress.
pub struct Attempt {
    script: Script,
    answers: Vec<String>,
    /// One for each finished step.
    times: Vec<StepTime>,
    first_key: Option<Duration>,
    paused: bool,
    heard: bool,
    is_hinted: bool,
    is_retry: bool,
    /// As when the round began, so that its steps stay the same if the sound fails.
    is_by_ear: bool,
}

impl Attempt {
    pub(crate) fn step(&self) -> Option<&Step> {
        self.script.steps.get(self.times.len())
    }
}

/// A run of rounds in one drill, played against a clock that it is given.
pub struct Session {
    pub spec: SessionSpec,
    next_deal: NextDeal,
    stage: Stage,
    rounds: Vec<Round>,
    /// When the current step appeared, moved on by any pauses.
    began: Duration,
    /// Whether the current step still waits for the frame that shows it.
    unseen: bool,
    paused_at: Option<Duration>,
    /// How far into the current step the last key came.
    last_key: Duration,
    /// Whether the pause is the session's own doing.
    is_deserted: bool,
    hearing: Hearing,
    is_mute: bool,
    /// What finished steps have taken out of a sprint.
    spent: Duration,
    /// Counts steps and explanations, so that the screen can tell when one gives way to another.
    turn: u64,
}

impl Session {
    pub fn start(spec: SessionSpec, next_deal: NextDeal, is_mute: bool, now: Now) -> Self {
        let mut session = Self {
            spec,
            next_deal,
            stage: Stage::Over,
            rounds: Vec::new(),
            began: now.steady,
            unseen: true,
            paused_at: None,
            last_key: Duration::ZERO,
            is_deserted: false,
            hearing: Hearing::Over,
            is_mute,
            spent: Duration::ZERO,
            turn: 0,
        };
        session.next_round(now);
        session
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    pub fn turn(&self) -> u64 {
        self.turn
    }

    pub fn step(&self) -> Option<&Step> {
        match &self.stage {
            Stage::Playing(attempt) => attempt.step(),
            _ => None,
        }
    }

    /// Whether the miss being explained was a deadline's doing, so that typing may run on.
    pub fn has_just_timed_out(&self) -> bool {
        let slip = self.rounds.last().and_then(|round| round.slip.as_deref());
        matches!(self.stage, Stage::Explaining(_)) && slip.is_some_and(|slip| OUT_OF_TIME.is(slip))
    }

    pub fn is_paused(&self) -> bool {
        self.paused_at.is_some()
    }

    /// How long the current step or explanation has been on screen.
    pub fn elapsed(&self, now: Now) -> Duration {
        if self.is_listening() {
            return Duration::ZERO;
        }
        self.paused_at.unwrap_or(now.steady).saturating_sub(self.began)
    }

    /// The round's time so far.
    pub fn clock_ms(&self, now: Now) -> u32 {
        let Stage::Playing(attempt) = &self.stage else { return 0 };
        let running = attempt.step().is_some_and(Step::is_on_the_clock);
        counted_ms(&attempt.times).saturating_add(if running {
            millis(self.elapsed(now))
        } else {
            0
        })
    }

    pub fn sprint_left(&self, now: Now) -> Option<Duration> {
        let Length::Seconds(seconds) = self.spec.length else { return None };
        let running = if self.is_running() { self.elapsed(now) } else { Duration::ZERO };
        Some(Duration::from_secs(seconds.into()).saturating_sub(self.spent + running))
    }

    /// Whether the stage is one in which time matters.
    pub fn is_running(&self) -> bool {
        self.step().is_some_and(|step| !matches!(step.task, Task::Prepare | Task::Mark))
    }

    /// A step's clock starts with the frame that shows it.
    pub fn painted(&mut self, now: Now) {
        if self.unseen && !self.is_paused() {
            self.began = now.steady;
            self.unseen = false;
        }
    }

    pub fn pause(&mut self, now: Now) {
        let running = self.is_running();
        if let Stage::Playing(attempt) = &mut self.stage {
            attempt.paused |= running;
        }
        self.paused_at.get_or_insert(now.steady);
        if self.hearing == Hearing::Begun {
            self.hearing = Hearing::Due;
        }
    }

    pub fn is_deserted(&self) -> bool {
        self.is_deserted
    }

    pub fn resume(&mut self, now: Now) {
        self.is_deserted = false;
        if let Some(since) = self.paused_at.take() {
            self.began += now.steady.saturating_sub(since);
        }
    }

    /// Ends whatever has run out of time.
    pub fn tick(&mut self, now: Now) {
        if self.is_paused() {
            return;
        }
        let Some(step) = self.step() else { return };
        let is_question = step.question().is_some();
        let expired = step.limit().filter(|&limit| self.elapsed(now) >= limit);
        if expired.is_none()
            && step.is_on_the_clock()
            && self.elapsed(now) >= self.last_key + self.spec.patience()
        {
            // The pause is dated back to the last key, which drops the idle time.
            self.is_deserted = true;
            return self.pause(Now { steady: self.began + self.last_key, ..now });
        }
        match expired {
            Some(limit) if is_question => self.miss(OUT_OF_TIME, limit, now),
            _ if self.sprint_left(now) == Some(Duration::ZERO) => {
                // Sitting out a hard question until the bell is no way round the test.
                if self.clock_ms(now) > 2 * self.spec.level_spec.target_ms(self.spec.pace) {
                    self.abandon(now);
                }
                self.enter(Stage::Over, now)
            }
            Some(limit) => self.advance(limit, now),
            None => {}
        }
    }

    pub fn key_typed(&mut self, now: Now) {
        let elapsed = self.elapsed(now);
        self.last_key = elapsed;
        if let Stage::Playing(attempt) = &mut self.stage {
            attempt.first_key.get_or_insert(elapsed);
        }
    }

    /// Ends a study phase or an explanation, unless it has only just appeared.
    pub fn proceed(&mut self, now: Now) {
        let elapsed = self.elapsed(now);
        match (&self.stage, self.step().map(|step| &step.task)) {
            (_, Some(Task::Prepare)) if self.is_listening() => self.advance(elapsed, now),
            _ if elapsed < BOUNCE => {}
            (Stage::Explaining(_), _) => self.next_round(now),
            (_, Some(Task::Prepare | Task::Study | Task::Look(_))) => self.advance(elapsed, now),
            _ => {}
        }
    }

    pub fn answer(&mut self, typed: &str, now: Now) -> Result<(), Typo> {
        if self.is_listening() {
            return Err(Typo("Hear it out, then press Enter.".into()));
        }
        let elapsed = self.elapsed(now);
        let Stage::Playing(attempt) = &mut self.stage else { return Ok(()) };
        let Some(ask) = attempt.step().and_then(Step::question) else { return Ok(()) };
        let verdict = ask.judge.judge(typed)?;
        attempt.answers.push(typed.into());
        match verdict {
            Verdict::Wrong(slip) => self.miss(slip.kind, elapsed, now),
            Verdict::Right => {
                if let Some(next) = self.spec.script(
                    &attempt.script.deal.question,
                    &attempt.answers,
                    attempt.is_by_ear,
                ) {
                    attempt.script = next;
                }
                self.advance(elapsed, now);
            }
        }
        Ok(())
    }

    pub fn give_up(&mut self, now: Now) {
        if self.step().and_then(Step::question).is_some() {
            self.miss(GAVE_UP, self.elapsed(now), now);
        }
    }

    /// Whether the round in play is part of the day's test.
    pub fn is_in_a_test(&self) -> bool {
        let Stage::Playing(attempt) = &self.stage else { return false };
        let tests_played = self.rounds.iter().filter(|round| round.counts_for(Use::Test)).count();
        let mut marks =
            self.spec.blank_round(0, attempt.script.deal.clone(), Now::default()).marks();
        marks.retry |= attempt.is_retry;
        tests_played < self.spec.tests_left && marks.counts_for(Use::Test)
    }

    /// Whether leaving now would be a miss, because something of a test round has been seen.
    pub fn would_leaving_miss(&self) -> bool {
        let Stage::Playing(attempt) = &self.stage else { return false };
        let mut seen = attempt.script.steps.iter().take(attempt.times.len() + 1);
        self.is_in_a_test()
            && seen.any(|step| step.phase != READY && !matches!(step.task, Task::Prepare))
    }

    pub fn abandon(&mut self, now: Now) {
        if self.would_leaving_miss()
            && let Some(attempt) = self.close_step(self.elapsed(now))
        {
            self.record(attempt, Some(ABANDONED), now);
        }
    }

    /// Makes the round in play the last.
    pub fn stop_after_this_round(&mut self) {
        self.spec.length = Length::Rounds(self.rounds.len() as u32 + 1);
        self.spec.ends_on_a_success = false;
    }

    /// The hints for the question that is being asked. Having them marks the round.
    pub fn take_hints(&mut self, aids: &MemoryAids) -> Vec<crate::drill::Hint> {
        let Stage::Playing(attempt) = &mut self.stage else { return Vec::new() };
        let steps =
            self.spec.drill.guide(&attempt.script.deal.question, self.spec.level, &[], aids);
        let hints = hints(&steps.unwrap_or_default(), attempt.answers.len());
        attempt.is_hinted |= !hints.is_empty();
        hints
    }

    /// Notes the step that went wrong in the last round.
    pub fn blame_step(&mut self, key: String) {
        if let Some(round) = self.rounds.last_mut() {
            round.wrong_step = Some(key);
        }
    }

    /// The user's own verdict on an answer given aloud.
    pub fn mark(&mut self, is_right: bool, now: Now) {
        if let Some(attempt) = self.close_step(self.elapsed(now)) {
            self.record(attempt, (!is_right).then_some(MARKED_WRONG), now);
            self.next_round(now);
        }
    }

    fn enter(&mut self, stage: Stage, now: Now) {
        self.stage = stage;
        self.began = now.steady;
        self.unseen = true;
        self.turn += 1;
        self.hearing = self.first_hearing();
        self.last_key = Duration::ZERO;
    }

    /// Books the current step's time, and hands over the round.
    fn close_step(&mut self, took: Duration) -> Option<Attempt> {
        if self.is_running() {
            self.spent += took;
        }
        let Stage::Playing(mut attempt) = std::mem::replace(&mut self.stage, Stage::Over) else {
            return None;
        };
        let typing = attempt.first_key.take().map(|first| took.saturating_sub(first));
        let step = attempt.step()?;
        attempt.times.push(StepTime {
            phase: step.phase.into(),
            ms: millis(took),
            counted: step.is_on_the_clock(),
            typing_ms: millis(typing.unwrap_or_default()),
            extra: Default::default(),
        });
        Some(attempt)
    }

    fn advance(&mut self, took: Duration, now: Now) {
        let Some(attempt) = self.close_step(took) else { return };
        if attempt.step().is_some() {
            return self.enter(Stage::Playing(attempt), now);
        }
        self.record(attempt, None, now);
        self.next_round(now);
    }

    fn miss(&mut self, slip: Term, took: Duration, now: Now) {
        let Some(attempt) = self.close_step(took) else { return };
        self.record(attempt, Some(slip), now);
        match self.rounds.last().and_then(|round| replay(self.spec.drill, round).pop()) {
            Some(review) => self.enter(Stage::Explaining(Box::new(review)), now),
            None => self.next_round(now),
        }
    }

    fn record(&mut self, attempt: Attempt, slip: Option<Term>, now: Now) {
        let blank = self.spec.blank_round(self.rounds.len() + 1, attempt.script.deal, now);
        self.rounds.push(Round {
            answers: attempt.answers,
            correct: slip.is_none(),
            ms: counted_ms(&attempt.times),
            slip: slip.map(Into::into),
            steps: attempt.times,
            paused: attempt.paused,
            retry: blank.retry || attempt.is_retry,
            heard: attempt.heard,
            hinted: attempt.is_hinted,
            ..blank
        });
    }

    fn next_round(&mut self, now: Now) {
        let done = match self.spec.length {
            Length::Rounds(rounds) => self.rounds.len() >= rounds as usize,
            Length::Seconds(seconds) => self.spent >= Duration::from_secs(seconds.into()),
        };
        let wants_a_success =
            self.spec.ends_on_a_success && self.rounds.last().is_some_and(|last| !last.correct);
        let deal = if done && !wants_a_success { None } else { (self.next_deal)(&self.rounds) };
        let is_retry = deal.as_ref().is_some_and(|deal| deal.is_retry);
        let script = deal.and_then(|deal| self.spec.script(&deal.question, &[], self.is_by_ear()));
        let attempt = |script| Attempt {
            script,
            answers: Vec::new(),
            times: Vec::new(),
            first_key: None,
            paused: false,
            heard: false,
            is_hinted: false,
            is_retry,
            is_by_ear: self.is_by_ear(),
        };
        self.enter(script.map(attempt).map_or(Stage::Over, Stage::Playing), now);
    }
}

fn millis(duration: Duration) -> u32 {
    u32::try_from((duration.as_micros() + 500) / 1000).unwrap_or(u32::MAX)
}

fn counted_ms(times: &[StepTime]) -> u32 {
    times.iter().filter(|time| time.counted).fold(0, |sum, time| sum.saturating_add(time.ms))
}
