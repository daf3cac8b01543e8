//! The cards that will not stick: each beside the one it is taken for, with pegs and a new picture.

use std::cmp::Reverse;

use itertools::Itertools;
use ratatui::text::Line;

use super::play::{Play, Setup};
use crate::base::ordering::OrderedBy;
use crate::cards::{Card, Table};
use crate::coach::{DrillHistory, ReviewAim, Schedule};
use crate::drill::Level;
use crate::queries::{Answer, Query};
use crate::settings::Length;
use crate::tricks::review::Fact;
use crate::tricks::stack::flashcards::Way;
use crate::tricks::stack::notes::LONGEST_NOTE;
use crate::tricks::stack::{TRICK, review};
use crate::tui::burst::Listening;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen};
use crate::tui::view::View;
use crate::tui::widgets::{Column, Field, felt_over};

const MOST_AT_A_SITTING: usize = 3;

/// The screen that asks for a new picture of each troublesome card, and then drills them.
#[derive(Default)]
pub struct StickingPoints {
    history: Option<DrillHistory>,
    /// The card to picture first, and any that it is taken for.
    knots: Vec<Vec<(usize, Card)>>,
    /// The keys of the pair that the user came to mend, if any.
    wanted_first: Vec<String>,
    at: usize,
    picture: Field,
    leads_on: bool,
}

fn knots(schedule: &Schedule, wanted_first: &[String]) -> Vec<Vec<(usize, Card)>> {
    let stuck = schedule.stuck(TRICK.drills.iter()).into_iter().map(|fact| {
        let other = schedule.confused_with(&fact.key).into_iter().next();
        [fact.key].into_iter().chain(other).collect_vec()
    });
    let all = stuck.chain(mistaken_cards(schedule)).unique_by(|keys| keys[0].clone());
    let is_wanted = |keys: &[String]| wanted_first.iter().all(|key| keys.contains(key));
    all.ordered_by(|keys| (!is_wanted(keys), !schedule.is_met(&keys[0])))
        .take(MOST_AT_A_SITTING)
        .map(|keys| keys.iter().filter_map(|key| review::place(key)).collect())
        .collect()
}

/// Each card of a confused pair that has itself been missed, with the card that was given for it.
/// A card that was only ever the wrong answer needs no new picture.
fn mistaken_cards(schedule: &Schedule) -> Vec<Vec<String>> {
    let is_in_the_stack =
        |key: &&str| schedule.facts(Way::Card.drill()).iter().any(|fact| fact.key == *key);
    let pairs = schedule.confusions.pairs().into_iter().map(|pair| pair.keys);
    let days_mistaken =
        |[asked, given]: [&str; 2]| schedule.confusions.days_mistaken_for(asked, given);
    pairs
        .filter(|keys| keys.iter().all(is_in_the_stack))
        .flat_map(|[one, other]| [[one, other], [other, one]])
        .filter(|&keys| days_mistaken(keys) > 0)
        .ordered_by(|&keys| Reverse(days_mistaken(keys)))
        .map(|keys| keys.map(String::from).into())
        .collect()
}

impl StickingPoints {
    pub fn within_today() -> Self {
        Self { leads_on: true, ..Self::default() }
    }

    pub fn starting_with(pair: &[Fact; 2]) -> Self {
        Self { wanted_first: pair.iter().map(|fact| fact.key.clone()).collect(), ..Self::default() }
    }

    /// A knot is one stuck card, or that and the card that it is taken for.
    fn picturing(&self, knot: &[(usize, Card)], view: &View) -> Column {
        let theme = view.theme;
        let mut words = view.prose();
        let (position, card) = knot[0];
        let trouble = match knot.get(1) {
            Some((_, other)) => say!("stack-sticking-confused", card, other),
            None => say!("stack-sticking-missed", card, position),
        };
        words.say(&trouble, theme.strong);
        let aids = &view.settings.aids;
        for &(position, card) in knot {
            let (card_word, number_word) = (aids.card_word(card), aids.number_word(position));
            let mut sentences =
                vec![say!("stack-sticking-words", card, card_word, position, number_word)];
            sentences.extend(aids.notes.get(&card).map(|note| say!("stack-picture-own", note)));
            words.say(&sentences.join(" "), theme.plain);
        }
        words.gap().say(&say!("stack-sticking-invitation", card, position), theme.plain);
        words.prompt(&say!("stack-picture-prompt"), &self.picture);
        let (positions, cards): (Vec<_>, Vec<_>) = knot.iter().copied().unzip();
        felt_over(&Table::row(&cards).captioned(positions).marked(&[card]), words, view)
    }

    fn go_on(&mut self, _: Key, context: &mut Context) {
        let (Some(history), Some(&(_, card))) =
            (&self.history, self.knots.get(self.at).and_then(|knot| knot.first()))
        else {
            return context.close();
        };
        let note: String =
            std::mem::take(&mut self.picture).text().trim().chars().take(LONGEST_NOTE).collect();
        if !note.is_empty() {
            context.change_settings(|settings| _ = settings.aids.notes.insert(card, note));
        }
        if self.at + 1 < self.knots.len() {
            self.at += 1;
            return;
        }
        let facts = self
            .knots
            .iter()
            .flatten()
            .map(|&(position, card)| review::key(position, card))
            .unique()
            .collect_vec();
        let length = Length::Rounds(2 * facts.len() as u32 + 2);
        let setup = Setup {
            aim: Some(ReviewAim::Against(facts)),
            leads_on: self.leads_on,
            ..Setup::by_itself(history.clone(), Level::Three, length)
        };
        let play = Play::dealt(setup, None, context);
        context.replace(play);
    }
}

impl Screen for StickingPoints {
    fn title(&self) -> String {
        "Cards that will not stick".into()
    }

    fn status(&self, view: &View) -> Line<'static> {
        if self.knots.is_empty() {
            return Line::default();
        }
        Line::styled(format!("{} of {}", self.at + 1, self.knots.len()), view.theme.dim)
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let does = match self.knots.len() {
            0 => "go on",
            count if self.at + 1 == count => "drill them",
            _ => "next",
        };
        vec![Binding::enter(does, Self::go_on), Binding::back()]
    }

    fn listening(&self) -> Listening {
        Listening::Field
    }

    fn typed(&mut self, key: Key, _: &mut Context) {
        self.picture.edit(key);
    }

    fn pasted(&mut self, text: &str, _: &mut Context) {
        self.picture.paste(text);
    }

    fn shown(&mut self, context: &mut Context) {
        context.ask(Query::DrillHistory(Way::Card.drill()));
    }

    fn answered(&mut self, answer: Answer, _: &mut Context) {
        if let Answer::DrillHistory(history) = answer {
            self.knots = history
                .schedule
                .as_deref()
                .map(|schedule| knots(schedule, &self.wanted_first))
                .unwrap_or_default();
            self.history = Some(history);
            self.at = 0;
        }
    }

    fn body(&self, view: &View) -> Column {
        view.once(&self.history, |_, body| {
            body.append(match self.knots.get(self.at) {
                Some(knot) => self.picturing(knot, view),
                None => {
                    let mut words = view.prose();
                    words.say(&say!("stack-sticking-none"), view.theme.strong);
                    felt_over(&Table::backs(2), words, view)
                }
            });
        })
    }
}
