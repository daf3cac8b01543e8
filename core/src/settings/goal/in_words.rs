//! The act in words. Its screen, its command, the dress rehearsal and the cue card all use these.

use itertools::Itertools;

use crate::base::text::printable;
use crate::base::time::Day;
use crate::settings::{ActItem, Company, Goal, Settings};
use crate::tricks::cue::DeckUse;
use crate::tricks::{Easier, Easing};

impl Settings {
    /// A numbered line for each trick, with its partner and its version.
    pub fn running_order(&self) -> Vec<String> {
        let line = |(number, item): (usize, ActItem)| {
            let company = match &item.company {
                Company::Nobody => None,
                Company::Cardwit => Some(say!("act-line-with", partner = Goal::CARDWIT)),
                Company::Profile(name) => Some(say!("act-line-with", partner = printable(name))),
                Company::SomeoneElse => Some(say!("act-line-with-a-partner")),
            };
            let version = match item.easier {
                Some(easier) => Some(say!("act-line-easier", version = easier.words)),
                None => item.role.trick().version(&self.conventions).map(|it| it.title.text()),
            };
            let labels =
                [Some(item.role.title()), company, version].into_iter().flatten().join(" · ");
            format!("{number}. {labels}")
        };
        (1..).zip(self.act()).map(line).collect()
    }

    pub fn date_of_the_show(&self, today: Day) -> Option<String> {
        let day = self.goal.date?;
        let date = day.in_full();
        Some(match day.since(today) {
            days @ 0.. => say!("act-date", date, days),
            _ => say!("act-date-passed", date),
        })
    }

    /// A sentence for each trick whose deck an earlier trick would spoil.
    pub fn deck_warnings(&self) -> Vec<String> {
        let deck_use = |item: ActItem| {
            let change = match item.easier {
                Some(Easier { easing: Easing::OtherCards(change), .. }) => Some(change),
                _ => None,
            };
            (item.role.trick().title, (item.role.cue)(&self.in_version(change).conventions).deck)
        };
        let uses = self.act().into_iter().map(deck_use).collect_vec();
        let warning = |place: usize| {
            let (later, need) = uses[place];
            let first_to = |wanted| uses[..place].iter().find(|(_, each)| *each == wanted);
            let other_set_up = match need {
                DeckUse::Stacked => DeckUse::Planted,
                DeckUse::Planted => DeckUse::Stacked,
                DeckUse::Mixed | DeckUse::NoDeck => return None,
            };
            if let Some((earlier, _)) = first_to(other_set_up) {
                return Some(say!("act-order-two-set-ups", earlier, later));
            }
            let (earlier, _) = first_to(DeckUse::Mixed)?;
            Some(match need {
                DeckUse::Stacked => say!("act-order-stack-after-mixing", earlier, later),
                _ => say!("act-order-planted-after-mixing", earlier, later),
            })
        };
        (0..uses.len()).filter_map(warning).unique().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_order_that_spoils_the_deck_gets_a_warning() {
        for (act, wanted) in [
            ("sidon-show,stack", Some("Do Memorized deck first, or bring a second deck")),
            ("stack,sidon-show", None),
            ("blue-encode,stack,stack-cut", None),
            ("sidon-show,stack sidon.cards=stack", None),
            ("cheney-encode,sidon-show", None),
            ("cheney-encode,sidon-show goal.easier=sidon-show", Some("Do Two Summers first")),
            ("stack,sidon-show goal.easier=sidon-show", Some("their own way. Bring a second deck")),
        ] {
            let warnings = Settings::with(&format!("goal.roles={act}")).deck_warnings();
            assert_eq!(warnings.len(), wanted.iter().count(), "{act}");
            assert!(wanted.is_none_or(|words| warnings[0].contains(words)), "{warnings:?}");
        }
    }
}
