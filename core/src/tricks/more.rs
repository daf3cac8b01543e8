//! "More about this trick": its proofs, handling, variants and credits, from `data/more`.
//!
//! `# Title` starts a page. A line is a paragraph, a `- ` bullet, a `> ` line of patter, an indented
//! figure, or `@figure WORDS`, which shows an example that the trick works out for itself.

use rand::SeedableRng;

use super::lesson::Tableau;
use crate::drill::Dice;

/// A trick's "More about it", as it is written.
pub struct More {
    pub text: &'static str,
    pub figure: Option<Figure>,
}

/// One try at the example for the words of a `@figure` line.
pub type Figure = fn(&str, &mut Dice) -> Option<Tableau>;

/// One screen of "More about it".
#[derive(Default)]
pub struct MorePage {
    pub title: &'static str,
    pub text: Vec<Text>,
    pub figure: Option<Tableau>,
}

/// One line of such a page.
pub enum Text {
    Paragraph(&'static str),
    Bullet(&'static str),
    Patter(&'static str),
    Figure(&'static str),
    Gap,
}

impl More {
    pub fn pages(&self) -> Vec<MorePage> {
        let mut pages: Vec<MorePage> = Vec::new();
        for line in self.text.lines() {
            match (line.strip_prefix("# "), pages.last_mut()) {
                (Some(title), _) => pages.push(MorePage { title, ..MorePage::default() }),
                (None, Some(page)) => page.add(line, self.figure),
                (None, None) => {}
            }
        }
        for page in &mut pages {
            while page.text.pop_if(|text| matches!(text, Text::Gap)).is_some() {}
        }
        pages
    }
}

impl MorePage {
    fn add(&mut self, line: &'static str, figure: Option<Figure>) {
        match line.split_once(' ').unwrap_or((line, "")) {
            ("@figure", words) => {
                let dice = &mut Dice::seed_from_u64(1);
                self.figure = figure.and_then(|figure| (0..100).find_map(|_| figure(words, dice)));
            }
            ("-", words) => self.text.push(Text::Bullet(words)),
            (">", words) => self.text.push(Text::Patter(words)),
            ("", "") => self.text.push(Text::Gap),
            ("", figure) => self.text.push(Text::Figure(figure.trim_start())),
            _ => self.text.push(Text::Paragraph(line)),
        }
    }
}
