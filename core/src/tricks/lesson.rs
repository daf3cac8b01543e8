//! A lesson: cardwit does the trick, pages teach it one idea at a time, and the learner performs.

use serde_json::Value;

use super::{Conventions, Drill, TRICKS, Trick};
use crate::cards::Table;
use crate::cards::pegs::MemoryAids;
use crate::drill::{Guide, Level};
use crate::script::Message;

/// cardwit performs for the learner. It is given what they have replied so far.
pub type Demonstration = fn(&[String], &Conventions) -> Beat;

/// One of a trick's lessons.
pub struct Lesson {
    /// Stored with the place that has been reached. A trick's first lesson has the trick's own id.
    pub id: &'static str,
    /// At most 28 letters, for the trick's menu.
    pub title: Message,
    /// A sentence or two on what it teaches, for where it is offered.
    pub about: Message,
    /// The user's conventions, changed to the version that this lesson teaches.
    pub version: fn(&Conventions) -> Conventions,
    /// Whether a drill relies on this lesson, so that the lesson is offered before it, once.
    pub is_needed_by: fn(&Drill, Level, &Conventions) -> bool,
    pub demonstration: Option<Demonstration>,
    pub write: fn(&mut LessonPages, &Conventions),
}

/// Something on the table, and a few lines about it.
pub struct Tableau {
    pub table: Table,
    pub words: Vec<String>,
}

/// What comes next when cardwit performs for the learner.
pub enum Beat {
    /// With the question that stands before the answer field.
    Asks(Tableau, String),
    /// The last reply will not do, and is asked for again with this remark.
    Again(String),
    /// The replies cannot all be true, so the questions start over with this remark.
    StartsOver(String),
    /// The climax, in stages a moment apart. The words of earlier stages stay on the screen.
    Reveals(Vec<Tableau>),
}

/// One screen of a lesson.
pub enum LessonPage<'a> {
    /// Something to read, with any number of questions on it.
    Teaching(Guide<'a>),
    Performance(Performance),
}

/// The learner plays one round of a drill, on a deal chosen for the purpose. It is saved.
pub struct Performance {
    /// It stays above the questions, and so is the place for a rule that must stay in sight.
    pub introduction: String,
    pub drill: &'static str,
    pub level: Level,
    /// The deal, in the form that the drill stores.
    pub question: Value,
    /// Whether each step of the method is asked, or only the drill's own questions.
    pub is_stepped: bool,
    /// What is said when it ends well.
    pub applause: String,
}

/// Collects the pages of a lesson.
pub struct LessonPages<'a> {
    pub aids: &'a MemoryAids,
    pages: Vec<LessonPage<'a>>,
}

impl<'a> LessonPages<'a> {
    /// Adds a page with this table and these words. Its questions are then asked of the guide.
    pub(crate) fn page(&mut self, table: Table, explanation: String) -> &mut Guide<'a> {
        let mut guide = Guide::new(&[], self.aids);
        guide.show(table).explain(explanation);
        match self.pages.push_mut(LessonPage::Teaching(guide)) {
            LessonPage::Teaching(guide) => guide,
            LessonPage::Performance(_) => unreachable!("a teaching page has just been added"),
        }
    }

    pub(crate) fn performance(&mut self, performance: Performance) {
        self.pages.push(LessonPage::Performance(performance));
    }
}

impl Performance {
    pub fn drill(&self) -> &'static Drill {
        Drill::find(self.drill).expect("a lesson names real drills")
    }
}

impl Tableau {
    pub(crate) fn new(table: Table, passage: &str) -> Self {
        Self { table, words: crate::script::paragraphs(passage) }
    }
}

impl PartialEq for Lesson {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Lesson {
    /// `conventions` are those of the lesson's own version.
    pub fn pages<'a>(
        &self,
        conventions: &Conventions,
        aids: &'a MemoryAids,
    ) -> Vec<LessonPage<'a>> {
        let mut pages = LessonPages { aids, pages: Vec::new() };
        (self.write)(&mut pages, conventions);
        pages.pages
    }

    pub fn trick(&self) -> &'static Trick {
        let owner = TRICKS.into_iter().find(|trick| trick.lessons.contains(self));
        owner.expect("every lesson belongs to a trick")
    }
}
