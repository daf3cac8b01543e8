//! A trick's convention as one line, which one partner sends and the other pastes.

use itertools::Itertools;

use super::{Conventions, TRICKS, Trick};
use crate::base::text::quoted;

const OPENING: &str = "cardwit convention:";

impl Conventions {
    /// `cardwit convention: poker order=symmetric split=colour suits=CHSD`.
    pub(crate) fn stated(&self, trick: &Trick) -> String {
        let parts =
            trick.settings.iter().map(|key| format!(" {}={}", key.about.name, (key.get)(self)));
        format!("{OPENING} {}{}", trick.id, parts.format(""))
    }

    /// These conventions as changed by such a line, if the text has one.
    pub fn adopting(&self, text: &str) -> Option<Result<(&'static Trick, Self), String>> {
        // Mail and chat programs wrap lines, quote them, and change their case and their spaces.
        let words = text
            .to_lowercase()
            .split(|c: char| c.is_whitespace() || "<>\"`“”".contains(c))
            .filter(|word| !word.is_empty())
            .join(" ");
        let (_, line) = words.rsplit_once(OPENING)?;
        Some(self.read(line.split_whitespace()))
    }

    fn read<'a>(
        &self,
        mut words: impl Iterator<Item = &'a str>,
    ) -> Result<(&'static Trick, Self), String> {
        let id = words.next().unwrap_or_default().trim_end_matches('.');
        let trick = TRICKS.into_iter().find(|trick| trick.id == id && trick.crib.is_some());
        let trick = trick.ok_or_else(|| format!("{} is not a trick with a partner", quoted(id)))?;
        let parts =
            words.map_while(|word| word.trim_end_matches(['.', ',']).split_once('=')).collect_vec();
        if let Some((name, _)) =
            parts.iter().find(|(name, _)| trick.settings.iter().all(|key| key.about.name != *name))
        {
            return Err(format!("this version knows no {} in {}", quoted(name), trick.title));
        }
        let mut adopted = self.clone();
        for key in trick.settings {
            let part = parts.iter().find(|(name, _)| *name == key.about.name);
            let (name, value) =
                part.ok_or_else(|| format!("the line is cut short: it has no {}", key.about.name))?;
            (key.set)(&mut adopted, value).map_err(|fault| format!("{name}: {fault}"))?;
        }
        Ok((trick, adopted))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_crib_ends_with_a_line_that_gives_its_convention() {
        let theirs = "poker.order=31524 poker.split=prime poker.suits=SHCD cheney.compare=suit cheney.ace=high cheney.key=third cheney.suits=DCHS";
        let theirs = Conventions::default().changed(theirs).unwrap();
        let mut ours = Conventions::default();
        for crib in TRICKS.iter().filter_map(|trick| Some(trick.crib?(&theirs))) {
            let mailed = format!(
                "> {}.\n\nSee you there",
                crib.text().lines().last().unwrap().replace(" suits", "\n> suits")
            );
            let adopted = ours.adopting(&mailed).unwrap().unwrap().1;
            assert_eq!(ours.adopting(&crib.html()).unwrap().unwrap().1, adopted);
            ours = adopted;
        }
        assert_eq!(ours, theirs);
    }

    #[test]
    fn a_line_that_is_not_whole_is_refused() {
        for (line, fault) in [
            ("poker order=one-ahead", "no split"),
            ("poker order=11111 split=colour suits=CHSD", "order:"),
            ("blue range=208", "knows no"),
            ("sidon", "not a trick"),
        ] {
            let refusal = Conventions::default()
                .adopting(&format!("{OPENING} {line}"))
                .unwrap()
                .err()
                .unwrap();
            assert!(refusal.contains(fault), "{refusal}");
        }
    }
}
