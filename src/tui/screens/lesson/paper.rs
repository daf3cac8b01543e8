//! A trick's lessons as one page of plain text, to learn from on paper.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::base::passage::{Portion, as_lines, portions};
use crate::cards::Table;
use crate::drill::{Backdrop, GuideStep, Method};
use crate::settings::Settings;
use crate::tricks::Trick;
use crate::tricks::lesson::{Lesson, LessonPage, Performance};
use crate::tui::terminal_caps::Colours;
use crate::tui::theme::Theme;
use crate::tui::widgets::felt_on_paper;

const PAGE_WIDTH: usize = 78;

pub fn lessons_on_paper(trick: &Trick, settings: &Settings) -> Vec<String> {
    let mut paper = Printout::new(settings);
    paper.heading(trick.title, "=");
    paper.passage(&say!("tutor-paper-opening", effect = trick.effect, credit = trick.credit));
    for lesson in trick.lessons {
        paper.lesson(lesson, settings);
    }
    paper.lines
}

/// A page that is being written.
pub struct Printout {
    pub lines: Vec<String>,
    theme: Theme,
    /// What the screen would still be showing, and so need not be printed again.
    in_sight: Vec<Vec<String>>,
}

impl Printout {
    pub fn new(settings: &Settings) -> Self {
        let theme = Theme::new(settings, Colours::None, false);
        Self { lines: Vec::new(), theme, in_sight: Vec::new() }
    }

    pub fn heading(&mut self, words: &str, underline: &str) {
        self.in_sight.clear();
        self.paragraph(vec![words.into(), underline.repeat(words.chars().count())]);
    }

    fn paragraph(&mut self, lines: Vec<String>) {
        if !lines.is_empty() && !self.in_sight.contains(&lines) {
            self.lines.extend(lines.iter().cloned().chain([String::new()]));
            self.in_sight.push(lines);
        }
    }

    pub fn passage(&mut self, passage: &str) {
        let is_paragraph = |line: &str| matches!(portions(line)[..], [Portion::Paragraph(_)]);
        let parts = passage.lines().map(String::from).coalesce(|above, below| {
            let go_together = !is_paragraph(&below) && above.chars().next() == below.chars().next();
            if go_together { Ok(format!("{above}\n{below}")) } else { Err((above, below)) }
        });
        parts.for_each(|part| self.paragraph(as_lines(&part, PAGE_WIDTH)));
    }

    pub fn table(&mut self, table: &Table) {
        let felt = felt_on_paper(table, PAGE_WIDTH, self.theme);
        let mut buffer = Buffer::empty(Rect::new(0, 0, PAGE_WIDTH as u16, felt.height() as u16));
        felt.render(buffer.area, &mut buffer);
        let rows = buffer.content.chunks(PAGE_WIDTH);
        let rows = rows.map(|row| row.iter().map(|cell| cell.symbol()).join(""));
        let rows = rows.map(|row| row.trim_end().to_owned()).filter(|row| !row.is_empty());
        self.paragraph(rows.collect());
    }

    fn backdrop(&mut self, backdrop: &Backdrop) {
        self.table(&backdrop.scene.table);
        for passage in [&backdrop.explanation, &backdrop.reference, &backdrop.scene.line] {
            self.passage(passage);
        }
    }

    pub fn step(&mut self, step: &GuideStep) {
        let GuideStep { question, backdrop, .. } = step;
        self.backdrop(backdrop);
        self.passage(&question.how);
        let marked = |words: &str, mark| {
            let hanging = textwrap::Options::new(PAGE_WIDTH).initial_indent(mark);
            let lines = textwrap::wrap(words, hanging.subsequent_indent("    "));
            lines.into_iter().map(String::from).collect_vec()
        };
        self.lines.extend(marked(&question.ask, "  ? "));
        self.lines.extend(marked(&question.why, "  → "));
        self.lines.push(String::new());
    }

    fn method(&mut self, method: &Method) {
        method.steps.iter().for_each(|step| self.step(step));
        self.backdrop(&method.ending);
    }

    fn lesson(&mut self, lesson: &Lesson, settings: &Settings) {
        self.heading(&lesson.title.text(), "-");
        let conventions = (lesson.version)(&settings.conventions);
        for (page, number) in lesson.pages(&conventions, &settings.aids).into_iter().zip(1..) {
            self.in_sight.clear();
            self.paragraph(vec![say!("tutor-paper-page", number)]);
            match page {
                LessonPage::Teaching(guide) => self.method(&guide.into_method()),
                LessonPage::Performance(performance) => self.performance(&performance, settings),
            }
        }
    }

    /// Paper cannot explain a miss, so every step is printed.
    fn performance(&mut self, performance: &Performance, settings: &Settings) {
        let Performance { introduction, question, level, applause, .. } = performance;
        self.passage(introduction);
        if let Some(method) = performance.drill().method_for(question, *level, &[], &settings.aids)
        {
            self.method(&method);
        }
        self.passage(applause);
    }
}
