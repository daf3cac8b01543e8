//! The cards that will not stick: each beside the one it is taken for, with pegs and a new picture.

use itertools::Itertools;
use ratatui::text::Line;

use super::play::{Play, Setup};
use crate::cards::pegs::{card_peg, number_peg};
use crate::cards::{Card, Table};
use crate::coach::{DrillHistory, Extra, Schedule};
use crate::drill::Level;
use crate::history::{Answer, Query};
use crate::settings::Length;
use crate::tricks::stack::flashcards::Way;
use crate::tricks::stack::notes::LONGEST_NOTE;
use crate::tricks::stack::{TRICK, review};
use crate::tui::burst::Listening;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen};
use crate::tui::view::View;
use crate::tui::widgets::{Column, Field, felt_over};

/// A pair is named once it has been confused so often.
const CONFUSED_TIMES: usize = 2;
const MOST_AT_A_SITTING: usize = 3;

#[derive(Default)]
pub struct StickingPoints {
    history: Option<DrillHistory>,
    /// The card to picture first, and any that it is taken for.
    knots: Vec<Vec<(usize, Card)>>,
    at: usize,
    picture: Field,
    leads_on: bool,
}

fn knots(schedule: &Schedule) -> Vec<Vec<(usize, Card)>> {
    let stuck = schedule.stuck(TRICK.drills.iter()).into_iter().map(|fact| {
        let other = schedule.confused_with(&fact.key).into_iter().next();
        [fact.key].into_iter().chain(other).collect_vec()
    });
    let is_in_the_stack =
        |key: &String| schedule.facts(Way::Card.drill()).iter().any(|fact| fact.key == *key);
    let confused = schedule
        .confusions()
        .into_iter()
        .filter(|&(pair, times)| times >= CONFUSED_TIMES && pair.iter().all(is_in_the_stack));
    let all = stuck
        .chain(confused.map(|(pair, _)| pair.to_vec()))
        .unique_by(|keys| keys.iter().cloned().sorted().collect_vec());
    all.take(MOST_AT_A_SITTING)
        .map(|keys| keys.iter().filter_map(|key| review::place(key)).collect())
        .collect()
}

impl StickingPoints {
    pub fn within_today() -> Self {
        Self { leads_on: true, ..Self::default() }
    }

    /// A knot is one stuck card, or that and the card that it is taken for.
    fn picturing(&self, knot: &[(usize, Card)], view: &View) -> Column {
        let theme = view.theme;
        let mut words = view.prose();
        let (position, card) = knot[0];
        let trouble = match knot.get(1) {
            Some((_, other)) => format!("You take {card} and {other} for each other."),
            None => format!("{card} at {position} keeps slipping away."),
        };
        words.say(&trouble, theme.strong);
        for &(position, card) in knot {
            let mut pegs = format!(
                "{card} is {}, and {position} is {}.",
                card_peg(card),
                number_peg(position)
            );
            if let Some(note) = view.settings.aids.notes.get(&card) {
                pegs += &format!(" Your note: {note}");
            }
            words.say(&pegs, theme.plain);
        }
        let invitation = format!(
            "Make one silly, vivid scene of {card} with {position}, in these words or your own. \
             It is kept as your note. Enter alone skips."
        );
        words.gap().say(&invitation, theme.plain).prompt("Your picture", &self.picture);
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
            extra: Some(Extra::Against(facts)),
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
            self.knots = history.schedule.as_deref().map(knots).unwrap_or_default();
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
                    words.say(
                        "No card is stuck, and you are confusing none. Well done.",
                        view.theme.strong,
                    );
                    felt_over(&Table::backs(2), words, view)
                }
            });
        })
    }
}
