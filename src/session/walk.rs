//! A walk through the method for one deal, a step at a time.

use crate::cards::pegs::MemoryAids;
use crate::drill::{Deal, GuideStep, Level};
use crate::scoring::Typo;
use crate::tricks::Drill;

/// How much of the method is asked. The drill's own questions always are, but for an example.
#[derive(Clone, Debug, PartialEq)]
pub enum Help {
    /// Every step is shown, and none asked.
    Example,
    EveryStep,
    /// The keys of the steps to ask.
    WeakSteps(Vec<String>),
    None,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Right,
    /// With what was typed, which is empty if the user asked to be shown.
    Wrong(String),
    /// Worked for the user.
    Shown,
    /// Left to the user's head, and kept out of sight.
    Skipped,
}

pub struct Walk {
    pub drill: &'static Drill,
    pub level: Level,
    pub deal: Deal,
    pub help: Help,
    aids: MemoryAids,
    steps: Vec<GuideStep>,
    /// A right reply to each step that is done: the user's own, where it was right.
    replies: Vec<String>,
    outcomes: Vec<Outcome>,
}

impl Walk {
    /// `None` for a drill with no method.
    pub fn new(
        drill: &'static Drill,
        level: Level,
        deal: Deal,
        help: Help,
        aids: &MemoryAids,
    ) -> Option<Self> {
        let steps = drill.guide(&deal.question, level, &[], aids)?;
        let mut walk = Self {
            drill,
            level,
            deal,
            help,
            aids: aids.clone(),
            steps,
            replies: Vec::new(),
            outcomes: Vec::new(),
        };
        walk.skip_the_unasked();
        Some(walk)
    }

    /// `None` once every step is done.
    pub fn step(&self) -> Option<&GuideStep> {
        self.steps.get(self.outcomes.len())
    }

    pub fn steps(&self) -> &[GuideStep] {
        &self.steps
    }

    pub fn done(&self) -> impl DoubleEndedIterator<Item = (&GuideStep, &Outcome)> {
        self.steps.iter().zip(&self.outcomes)
    }

    pub fn first_wrong(&self) -> Option<&GuideStep> {
        self.done().find(|(_, outcome)| matches!(outcome, Outcome::Wrong(_))).map(|(step, _)| step)
    }

    /// The replies to the drill's own questions.
    pub fn answers(&self) -> Vec<String> {
        self.steps
            .iter()
            .zip(&self.replies)
            .filter(|(step, _)| step.is_answer)
            .map(|(_, reply)| reply.clone())
            .collect()
    }

    /// A wrong reply is put right, and the walk goes on.
    pub fn reply(&mut self, typed: &str) -> Result<(), Typo> {
        let Some(step) = self.step() else { return Ok(()) };
        if step.reply.is_right(typed)? {
            self.finish_step(typed.into(), Outcome::Right);
            self.skip_the_unasked();
        } else {
            self.put_right(typed);
        }
        Ok(())
    }

    /// Works the step for the user. Outside an example, that makes it a wrong one.
    pub fn show(&mut self) {
        if self.help == Help::Example {
            self.take_the_model(Outcome::Shown)
        } else {
            self.put_right("")
        }
    }

    fn put_right(&mut self, typed: &str) {
        self.reveal_the_skipped();
        self.take_the_model(Outcome::Wrong(typed.into()));
        self.skip_the_unasked();
    }

    fn take_the_model(&mut self, outcome: Outcome) {
        if let Some(step) = self.step() {
            self.finish_step(step.reply.model(), outcome);
        }
    }

    fn finish_step(&mut self, reply: String, outcome: Outcome) {
        self.replies.push(reply);
        self.outcomes.push(outcome);
        if let Some(steps) =
            self.drill.guide(&self.deal.question, self.level, &self.replies, &self.aids)
        {
            self.steps = steps;
        }
    }

    fn reveal_the_skipped(&mut self) {
        for outcome in self.outcomes.iter_mut().filter(|outcome| **outcome == Outcome::Skipped) {
            *outcome = Outcome::Shown;
        }
    }

    fn skip_the_unasked(&mut self) {
        while let Some(step) = self.step().filter(|step| !step.is_answer) {
            match &self.help {
                Help::Example | Help::EveryStep => return,
                // A weak step builds on those before it, so they are worked for the user.
                Help::WeakSteps(keys) if keys.iter().any(|key| step.kind.term.is(key)) => {
                    return self.reveal_the_skipped();
                }
                Help::WeakSteps(_) | Help::None => self.take_the_model(Outcome::Skipped),
            }
        }
    }
}
