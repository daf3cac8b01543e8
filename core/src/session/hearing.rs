//! The part of a session that is spoken. A step's clock waits until its speech has ended.

use super::{Session, Stage};
use crate::base::time::Now;
use crate::cards::Speech;
use crate::drill::Step;
use crate::settings::Mode;

/// How far the current step's speech has got.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hearing {
    /// It has ended, or there is none.
    Over,
    Due,
    Begun,
    /// It has been heard once, so the clock runs.
    DueAgain,
    /// There was no sound, so the words are shown.
    Failed,
}

impl Session {
    pub(super) fn is_by_ear(&self) -> bool {
        self.spec.mode != Mode::Read && !self.is_mute
    }

    /// How a step that has just come up stands.
    pub(super) fn first_hearing(&self) -> Hearing {
        match self.step().and_then(Step::speech) {
            None => Hearing::Over,
            Some(_) if self.is_mute => Hearing::Failed,
            Some(_) => Hearing::Due,
        }
    }

    pub fn is_listening(&self) -> bool {
        matches!(self.hearing, Hearing::Due | Hearing::Begun)
    }

    /// What is to be said now. It is given once.
    pub fn take_speech(&mut self) -> Option<Speech> {
        self.hearing = match self.hearing {
            _ if self.is_paused() => return None,
            Hearing::Due => Hearing::Begun,
            Hearing::DueAgain => Hearing::Over,
            _ => return None,
        };
        self.step()?.speech().cloned()
    }

    /// Nothing was heard after all, so the clock waits again.
    pub fn speech_restarted(&mut self) {
        if self.hearing == Hearing::Over && self.step().and_then(Step::speech).is_some() {
            self.hearing = Hearing::Begun;
        }
    }

    pub fn speech_ended(&mut self, was_heard: bool, now: Now) {
        if self.is_listening() {
            self.began = self.paused_at.unwrap_or(now.steady);
            self.unseen = false;
        }
        self.hearing = if was_heard { Hearing::Over } else { Hearing::Failed };
        self.is_mute |= !was_heard;
        if let Stage::Playing(attempt) = &mut self.stage {
            attempt.heard |= was_heard;
        }
    }

    /// The words that could not be spoken.
    pub fn unspoken(&self) -> Option<&Speech> {
        if self.hearing == Hearing::Failed { self.step()?.speech() } else { None }
    }

    pub fn can_repeat(&self) -> bool {
        self.hearing == Hearing::Over && self.step().and_then(Step::speech).is_some()
    }

    /// On the night there is no asking again, so from level 4 it counts as a pause.
    pub fn repeat(&mut self, now: Now) {
        if !self.can_repeat() {
            return;
        }
        self.hearing = Hearing::DueAgain;
        self.last_key = self.elapsed(now);
        if let Stage::Playing(attempt) = &mut self.stage {
            attempt.paused |= self.spec.level.is_performance();
        }
    }
}
