//! A walk through the method for one deal, or through a lesson's page, a step at a time.

use crate::cards::pegs::MemoryAids;
use crate::drill::{Backdrop, Deal, GuideStep, Level, Method};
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

/// How one step of a walk went.
#[derive(Clone, Debug, PartialEq)]
pub enum StepOutcome {
    Right,
    /// With what was typed, which is empty if the user asked to be shown.
    Wrong(String),
    /// Worked for the user.
    Shown,
    /// Left to the user's head, and kept out of sight.
    Skipped,
}

/// The round of a drill that a walk goes through.
pub struct WalkedRound {
    pub drill: &'static Drill,
    pub level: Level,
    pub deal: Deal,
    aids: MemoryAids,
}

impl WalkedRound {
    fn method_after(&self, replies: &[String]) -> Option<Method> {
        self.drill.method_for(&self.deal.question, self.level, replies, &self.aids)
    }
}

/// A method, and how far a person has got with it.
pub struct Walk {
    /// `None` for a lesson's page.
    pub round: Option<WalkedRound>,
    pub help: Help,
    method: Method,
    /// A right reply to each step that is done: the user's own, where it was right.
    replies: Vec<String>,
    outcomes: Vec<StepOutcome>,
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
        let round = WalkedRound { drill, level, deal, aids: aids.clone() };
        let page = Self::through_a_page(round.method_after(&[])?);
        let mut walk = Self { round: Some(round), help, ..page };
        walk.skip_the_unasked();
        Some(walk)
    }

    pub fn through_a_page(method: Method) -> Self {
        let help = Help::EveryStep;
        Self { round: None, help, method, replies: Vec::new(), outcomes: Vec::new() }
    }

    /// `None` once every step is done.
    pub fn step(&self) -> Option<&GuideStep> {
        self.steps().get(self.outcomes.len())
    }

    pub fn steps(&self) -> &[GuideStep] {
        &self.method.steps
    }

    pub fn ending(&self) -> &Backdrop {
        &self.method.ending
    }

    pub fn done(&self) -> impl DoubleEndedIterator<Item = (&GuideStep, &StepOutcome)> {
        self.steps().iter().zip(&self.outcomes)
    }

    pub fn first_wrong(&self) -> Option<&GuideStep> {
        self.done()
            .find(|(_, outcome)| matches!(outcome, StepOutcome::Wrong(_)))
            .map(|(step, _)| step)
    }

    /// The first step that was seen to go wrong. A wrong answer that was worked out unseen could
    /// have gone wrong at any step, and so blames none.
    pub fn step_to_blame(&self) -> Option<&GuideStep> {
        let at =
            self.outcomes.iter().position(|outcome| matches!(outcome, StepOutcome::Wrong(_)))?;
        let step = self.steps().get(at)?;
        let follows_unasked_steps = self.outcomes[..at].last() == Some(&StepOutcome::Shown);
        (!(step.is_answer && follows_unasked_steps)).then_some(step)
    }

    /// Whether the answers that an audience would hear at the end were right, whatever was put
    /// right on the way.
    pub fn has_ended_well(&self) -> bool {
        let mut finish = self.done().rev().take_while(|(step, _)| step.is_answer);
        self.step().is_none() && finish.all(|(_, outcome)| *outcome == StepOutcome::Right)
    }

    /// The replies to the drill's own questions.
    pub(crate) fn answers(&self) -> Vec<String> {
        let replied = self.steps().iter().zip(&self.replies);
        replied.filter(|(step, _)| step.is_answer).map(|(_, reply)| reply.clone()).collect()
    }

    /// Returns whether the reply was right. A wrong one is put right, and the walk goes on.
    pub fn reply(&mut self, typed: &str) -> Result<bool, Typo> {
        let Some(step) = self.step() else { return Ok(true) };
        let is_right = step.question.reply.is_right(typed)?;
        if is_right {
            self.finish_step(typed.into(), StepOutcome::Right);
            self.skip_the_unasked();
        } else {
            self.put_right(typed);
        }
        Ok(is_right)
    }

    /// Works the step for the user. Outside an example, that makes it a wrong one.
    pub fn show(&mut self) {
        if self.help == Help::Example {
            self.take_the_model(StepOutcome::Shown)
        } else {
            self.put_right("")
        }
    }

    fn put_right(&mut self, typed: &str) {
        self.reveal_the_skipped();
        self.take_the_model(StepOutcome::Wrong(typed.into()));
        self.skip_the_unasked();
    }

    fn take_the_model(&mut self, outcome: StepOutcome) {
        if let Some(step) = self.step() {
            self.finish_step(step.question.reply.model(), outcome);
        }
    }

    fn finish_step(&mut self, reply: String, outcome: StepOutcome) {
        self.replies.push(reply);
        self.outcomes.push(outcome);
        // The steps that are left may depend on which right way the person has taken.
        let followed = self.round.as_ref().and_then(|round| round.method_after(&self.replies));
        if let Some(method) = followed {
            self.method = method;
        }
    }

    /// Brings into sight the steps that were skipped on the way to the present one.
    fn reveal_the_skipped(&mut self) {
        let latest = self.outcomes.iter_mut().rev();
        for outcome in latest.take_while(|outcome| **outcome == StepOutcome::Skipped) {
            *outcome = StepOutcome::Shown;
        }
    }

    fn skip_the_unasked(&mut self) {
        while let Some(step) = self.step().filter(|step| !step.is_answer) {
            match &self.help {
                Help::Example | Help::EveryStep => return,
                // A weak step builds on those before it, so they are worked for the user.
                Help::WeakSteps(keys) if keys.iter().any(|key| step.question.step.is(key)) => {
                    return self.reveal_the_skipped();
                }
                Help::WeakSteps(_) | Help::None => self.take_the_model(StepOutcome::Skipped),
            }
        }
    }
}
