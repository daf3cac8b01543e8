//! Lesson text from `data/lessons`, joined with worked examples that the drills deal.
//!
//! `# Title` starts a page. A line is a paragraph, a `- ` bullet, a `> ` line of patter, an
//! indented figure, or one of these:
//!
//! - `@example DRILL LEVEL [section.key=value …] [| skill]` works one deal
//! - `@figure WORDS` shows an example that the trick works out for itself
//! - `@rule DRILL` gives that drill's rule
//! - `@drill DRILL` offers that drill from this page

use itertools::Itertools;
use rand::SeedableRng;

use super::Conventions;
use crate::cards::Table;
use crate::drill::{Dice, Level};
use crate::tricks::{Drill, Trick};

/// Deals to try for an example with the wanted skill.
const TRIES: usize = 5000;

pub struct Lesson {
    pub text: &'static str,
    pub figure: Option<Figure>,
}

/// One try at the example for the words of a `@figure` line.
pub type Figure = fn(&str, &mut Dice) -> Option<Example>;

#[derive(Default)]
pub struct Page {
    pub title: &'static str,
    pub text: Vec<Text>,
    example: Option<Recipe>,
    pub drill: Option<&'static Drill>,
}

pub enum Text {
    Paragraph(&'static str),
    Bullet(&'static str),
    Patter(&'static str),
    Figure(String),
    Gap,
}

enum Recipe {
    Drill {
        drill: &'static Drill,
        level: Level,
        conventions: Box<Conventions>,
        skill: Option<String>,
    },
    Figure(Figure, &'static str),
}

pub struct Example {
    pub table: Table,
    /// What is said or asked.
    pub line: String,
    pub working: Vec<String>,
    pub answer: String,
}

pub fn pages(trick: &Trick) -> Vec<Page> {
    let mut pages: Vec<Page> = Vec::new();
    for line in trick.lesson.text.lines() {
        match (line.strip_prefix("# "), pages.last_mut()) {
            (Some(title), _) => pages.push(Page { title, ..Page::default() }),
            (None, Some(page)) => page.add(line, trick.lesson.figure),
            (None, None) => {}
        }
    }
    for page in &mut pages {
        while page.text.pop_if(|text| matches!(text, Text::Gap)).is_some() {}
    }
    pages
}

impl Page {
    fn add(&mut self, line: &'static str, figure: Option<Figure>) {
        match line.split_once(' ').unwrap_or((line, "")) {
            ("@example", recipe) => self.example = Recipe::of_drill(recipe),
            ("@figure", words) => self.example = figure.map(|figure| Recipe::Figure(figure, words)),
            ("@drill", id) => self.drill = Drill::find(id),
            ("@rule", id) => {
                let rule = Drill::find(id).map(|drill| (drill.rule)(&Conventions::default()));
                self.text.extend(rule.into_iter().flatten().map(Text::Figure));
            }
            ("-", words) => self.text.push(Text::Bullet(words)),
            (">", words) => self.text.push(Text::Patter(words)),
            ("", "") => self.text.push(Text::Gap),
            ("", figure) => self.text.push(Text::Figure(figure.trim_start().into())),
            _ => self.text.push(Text::Paragraph(line)),
        }
    }

    /// Examples follow the conventions that the text describes, whatever the user's settings.
    pub fn example(&self, seed: u64) -> Option<Example> {
        let recipe = self.example.as_ref()?;
        let dice = &mut Dice::seed_from_u64(seed);
        (0..TRIES).find_map(|_| recipe.attempt(dice))
    }
}

impl Recipe {
    fn of_drill(recipe: &str) -> Option<Self> {
        let (recipe, skill) =
            recipe.split_once(" | ").map_or((recipe, None), |(left, skill)| (left, Some(skill)));
        let mut words = recipe.split(' ');
        Some(Self::Drill {
            drill: Drill::find(words.next()?)?,
            level: words.next()?.parse::<u32>().ok()?.try_into().ok()?,
            conventions: Box::new(Conventions::try_with(&words.join(" "))?),
            skill: skill.map(Into::into),
        })
    }

    fn attempt(&self, dice: &mut Dice) -> Option<Example> {
        match self {
            Self::Drill { drill, level, conventions, skill } => {
                let deal = (drill.deal)(*level, conventions, dice);
                skill.as_ref().is_none_or(|skill| deal.skills.contains(skill)).then_some(())?;
                let (script, _) = drill.model_round(&deal, *level)?;
                let step = script.steps.iter().rfind(|step| step.question().is_some())?;
                let solution = step.question()?.judge.solution();
                Some(Example {
                    table: solution.table,
                    line: step.scene.line.clone(),
                    working: solution.working,
                    answer: solution.answer,
                })
            }
            Self::Figure(figure, words) => figure(words, dice),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tricks::TRICKS;

    #[test]
    fn every_directive_works_and_each_lesson_leads_into_a_drill_of_its_trick() {
        for trick in TRICKS {
            let id = trick.id;
            let text = trick.lesson.text;
            let pages = pages(trick);
            let count = |directive| text.matches(directive).count();
            let examples = pages.iter().filter_map(|page| page.example(1)).count();
            assert_eq!(examples, count("@example") + count("@figure"), "{id}");
            assert_eq!(pages.iter().filter_map(|page| page.drill).count(), count("@drill"), "{id}");
            assert!(trick.drills.contains(pages.last().unwrap().drill.unwrap()));
        }
    }

    #[test]
    fn another_seed_deals_another_example() {
        for page in TRICKS.into_iter().flat_map(pages).filter(|page| page.example.is_some()) {
            let shown = |seed| page.example(seed).map(|example| example.table);
            assert!(!(0..6).map(shown).all_equal(), "{}", page.title);
        }
    }
}
