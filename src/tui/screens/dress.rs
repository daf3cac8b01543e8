//! A dress rehearsal: the goal's tricks once each, cold, with no verdict until the end.

mod notes;

use std::time::Duration;

use rand::RngExt;
use ratatui::text::Line;

use super::play::Play;
use crate::cards::Table;
use crate::coach::{Dealer, Steering};
use crate::drill::{Level, Round};
use crate::settings::Settings;
use crate::tricks::{Drill, Role};
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::exit::Exit;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, felt_over};
use notes::DirectorsNotes;

const AS_ON_THE_NIGHT: &str = "Stand up, and say your lines aloud. There are no aids and no second tries, and a \
    spectator may slip. You hear how it went at the end. Each trick counts in today's test.";

pub struct Dress {
    seed: Option<u64>,
    played: Vec<(&'static Role, Round)>,
    began: Option<Duration>,
    awaits_a_round: bool,
}

fn rehearsal(role: &Role, settings: &Settings) -> &'static Drill {
    (role.syllabus)(&settings.conventions).rehearsal()
}

/// The goal's roles, less any that these conventions leave unplayable.
fn act(settings: &Settings) -> Vec<&'static Role> {
    let roles = settings.goal.roles.iter().copied();
    roles.filter(|role| settings.variant(rehearsal(role, settings)).unfit.is_none()).collect()
}

impl Dress {
    pub fn new(seed: Option<u64>) -> Self {
        Self { seed, played: Vec::new(), began: None, awaits_a_round: false }
    }

    fn place(&self, settings: &Settings) -> String {
        format!("dress {}/{}", self.played.len() + 1, act(settings).len())
    }

    fn play(&mut self, _: Key, context: &mut Context) {
        let Some(role) = act(&context.settings).get(self.played.len()).copied() else {
            return context.close();
        };
        if self.began.is_some() && context.enter_bounced() {
            return;
        }
        self.began.get_or_insert(context.now.steady);
        let drill = rehearsal(role, &context.settings);
        let seed = self.seed.unwrap_or_else(|| context.dice.random());
        let deal =
            Dealer::new(drill, Level::Four, &context.settings, seed, Steering::None).deal(&[]);
        let place = self.place(&context.settings);
        let play = Play::turn(drill, Level::Four, deal, self.seed.is_some(), place, context);
        context.open(play.unaided());
        self.awaits_a_round = true;
    }

    fn end(&mut self, _: Key, context: &mut Context) {
        match self.began {
            Some(began) if !self.played.is_empty() => {
                let length = context.now.steady.saturating_sub(began);
                context.replace(DirectorsNotes::new(
                    std::mem::take(&mut self.played),
                    length,
                    &context.settings,
                ));
            }
            _ => context.close(),
        }
    }
}

impl Screen for Dress {
    fn title(&self) -> String {
        "Dress rehearsal".into()
    }

    fn status(&self, view: &View) -> Line<'static> {
        Line::styled(self.place(view.settings), view.theme.dim)
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let does = if self.began.is_none() { "begin" } else { "go on" };
        vec![Binding::enter(does, Self::play), bind(&[Key::Esc], ("esc", "stop"), Self::end)]
    }

    fn returned(&mut self, exit: Exit, context: &mut Context) {
        // A warning about the history may come and go above this screen too.
        if !std::mem::take(&mut self.awaits_a_round) {
            return;
        }
        let Exit::Turn(round) = exit else { return self.end(Key::Esc, context) };
        let act = act(&context.settings);
        context.save(vec![*round.clone()]);
        self.played.push((act[self.played.len()], *round));
        if self.played.len() == act.len() {
            self.end(Key::Enter, context);
        }
    }

    fn body(&self, view: &View) -> Column {
        let theme = view.theme;
        let act = act(view.settings);
        let mut words = view.prose();
        let Some(next) = act.get(self.played.len()) else {
            words.say(
                "No trick of your goal can be played with your present settings.",
                theme.plain,
            );
            return words;
        };
        if self.began.is_none() {
            let titles: Vec<_> = act.iter().map(|role| role.title()).collect();
            words.say(&format!("Your act: {}.", titles.join("; then ")), theme.heading).gap();
            words.say(AS_ON_THE_NIGHT, theme.plain).gap();
        } else {
            words.say(&format!("Next: {}.", next.title()), theme.heading).gap();
        }
        words.say(view.settings.task(rehearsal(next, view.settings)), theme.dim);
        felt_over(&Table::backs(5), words, view)
    }
}
