//! A method as data: the steps by which a person solves one deal.

use super::reply::Reply;
use super::step::Scene;
use super::terms::LESSON_QUESTION;
use crate::base::Term;
use crate::cards::Table;
use crate::cards::pegs::MemoryAids;

/// One thing that the tutor asks. Its words speak of the cards on the table.
pub struct Question {
    /// Which step of the method this is. It is stored if the step goes wrong.
    pub step: Term,
    /// What to do, and why. It is shown above the question, and is the hint for this step.
    pub how: String,
    /// The question itself, which stands before the answer field.
    pub ask: String,
    pub reply: Reply,
    /// The result with its reason, in a sentence or two. It follows "✓" or "✗ You said 4."
    pub why: String,
}

/// What stays in sight from one step to the next.
#[derive(Clone)]
pub struct Backdrop {
    pub scene: Scene,
    /// The words of a lesson's page.
    pub explanation: String,
    /// A table or a rule to look things up in.
    pub reference: String,
}

/// A question, with all that surrounds it.
pub struct GuideStep {
    pub question: Question,
    pub backdrop: Backdrop,
    /// The table once the question has been answered, where the answer changes it.
    pub table_after: Option<Table>,
    /// The table when the steps before this one were left to the user's head, where the usual
    /// one would give their results away.
    pub table_alone: Option<Table>,
    /// Whether the drill itself asks this. Such steps match its questions one for one.
    pub is_answer: bool,
    /// Whether its words would give the next answer away, so that no hint may show them.
    pub is_kept_from_hints: bool,
    /// Whether it is asked with the earlier steps out of sight.
    pub is_from_memory: bool,
}

/// All that a [`Guide`] has collected.
pub struct Method {
    pub steps: Vec<GuideStep>,
    /// What is in sight once every step is done.
    pub ending: Backdrop,
}

/// Collects the steps of a method, or of a lesson's page. [`Self::chosen`] gives the reply that
/// stands, so that a method with several right ways reads as plain code that follows the person.
pub struct Guide<'a> {
    pub aids: &'a MemoryAids,
    /// A right reply to each step so far.
    replies: &'a [String],
    steps: Vec<GuideStep>,
    backdrop: Backdrop,
    is_kept_from_hints: bool,
    is_from_memory: bool,
}

impl<'a> Guide<'a> {
    pub(crate) fn new(replies: &'a [String], aids: &'a MemoryAids) -> Self {
        let scene = Scene { table: Table::Bare, line: String::new() };
        Self {
            aids,
            replies,
            steps: Vec::new(),
            backdrop: Backdrop { scene, explanation: String::new(), reference: String::new() },
            is_kept_from_hints: false,
            is_from_memory: false,
        }
    }

    /// Lays the table for the steps that follow. Cards that were there already slide to their places.
    pub(crate) fn show(&mut self, table: Table) -> &mut Self {
        self.backdrop.scene.table = table;
        self
    }

    /// The same, where the table shows the answer to the last step, and so serves its correction too.
    pub(crate) fn then_show(&mut self, table: Table) -> &mut Self {
        if let Some(step) = self.steps.last_mut() {
            step.table_after = Some(table.clone());
        }
        self.show(table)
    }

    /// Sets the table for the step just added, for when the steps before it are not asked.
    pub(crate) fn if_asked_alone(&mut self, table: Table) -> &mut Self {
        if let Some(step) = self.steps.last_mut() {
            step.table_alone = Some(table);
        }
        self
    }

    /// Sets the bold line that states the case, such as what a spectator says.
    pub(crate) fn hear(&mut self, line: impl Into<String>) -> &mut Self {
        self.backdrop.scene.line = line.into();
        self
    }

    /// Sets the paragraphs that stay above the questions that follow.
    pub(crate) fn explain(&mut self, passage: impl Into<String>) -> &mut Self {
        self.backdrop.explanation = passage.into();
        self
    }

    /// Sets the table or rule that stays in sight for the steps that follow, and for their hints.
    pub(crate) fn refer_to(&mut self, passage: impl Into<String>) -> &mut Self {
        self.backdrop.reference = passage.into();
        self
    }

    /// No hint shows the steps from here to the next answer, nor the result of the step before.
    pub(crate) fn keep_from_hints(&mut self) -> &mut Self {
        self.is_kept_from_hints = true;
        self
    }

    /// The next step is asked with the earlier ones out of sight.
    pub(crate) fn cover_the_working(&mut self) -> &mut Self {
        self.is_from_memory = true;
        self
    }

    /// The reply that stands for the next step: the person's own, or else the model.
    pub(crate) fn chosen(&self, reply: &Reply) -> String {
        self.replies.get(self.steps.len()).cloned().unwrap_or_else(|| reply.model())
    }

    /// A step on the way to an answer.
    pub(crate) fn ask(&mut self, question: Question) -> &mut Self {
        self.add(question, false)
    }

    /// A step that the drill itself asks.
    pub(crate) fn answer(&mut self, question: Question) -> &mut Self {
        self.add(question, true).is_kept_from_hints = false;
        self
    }

    /// A question on a lesson's page, where the page's own words say how.
    pub(crate) fn quiz(&mut self, ask: String, reply: Reply, why: String) -> &mut Self {
        self.ask(Question { step: LESSON_QUESTION, how: String::new(), ask, reply, why })
    }

    fn add(&mut self, question: Question, is_answer: bool) -> &mut Self {
        self.steps.push(GuideStep {
            question,
            backdrop: self.backdrop.clone(),
            table_after: None,
            table_alone: None,
            is_answer,
            is_kept_from_hints: self.is_kept_from_hints,
            is_from_memory: std::mem::take(&mut self.is_from_memory),
        });
        self
    }

    pub fn into_method(self) -> Method {
        Method { steps: self.steps, ending: self.backdrop }
    }
}

/// What one press of the hint key adds to the screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub words: String,
    /// The table or rule that the words rely on.
    pub reference: String,
}

/// Each further hint, on the way to the drill's question with this index. A hint gives the result
/// of one step, and says how to do the next.
pub fn hints(steps: &[GuideStep], question_index: usize) -> Vec<Hint> {
    let way = steps.split_inclusive(|step| step.is_answer).nth(question_index).unwrap_or_default();
    let mut hints = Vec::new();
    let mut result_so_far = "";
    for GuideStep { question, backdrop, is_answer, .. } in
        way.iter().take_while(|step| !step.is_kept_from_hints)
    {
        // The drill's own question is on the screen already, and no other is to be typed.
        let ask = match is_answer {
            true => String::new(),
            false => say!("tutor-hint-question", question = question.ask),
        };
        let words = [result_so_far, &question.how, &ask].join(" ");
        hints.push(Hint { words: words.trim().into(), reference: backdrop.reference.clone() });
        result_so_far = &question.why;
    }
    hints
}
