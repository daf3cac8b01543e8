//! The director's notes on a dress rehearsal.

use std::time::Duration;

use ratatui::text::Span;

use super::Dress;
use crate::base::figures::{duration, seconds};
use crate::drill::Round;
use crate::session::replay;
use crate::settings::Settings;
use crate::tricks::{Drill, Role};
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::exit::Exit;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::screens::miss_walk::MissWalk;
use crate::tui::screens::{Request, Start};
use crate::tui::view::View;
use crate::tui::widgets::{Column, banner};

/// Our guess of the longest pause that an audience takes for drama.
const UNNOTICED_MS: u32 = 8000;

struct Note {
    role: &'static Role,
    drill: &'static Drill,
    round: Round,
}

pub struct DirectorsNotes {
    notes: Vec<Note>,
    length: Duration,
}

impl Note {
    /// The longest time on the clock before a key was pressed, with its phase.
    fn longest_silence(&self) -> Option<(&str, u32)> {
        let counted = self.round.steps.iter().filter(|step| step.counted);
        counted
            .map(|step| (step.phase.as_str(), step.ms.saturating_sub(step.typing_ms)))
            .max_by_key(|&(_, ms)| ms)
    }

    /// The step of the method, if it has been found, or else the phase in which the round ended.
    fn wrong_at(&self) -> Option<String> {
        let last_phase = self.round.steps.last().map(|step| &step.phase);
        Some(self.drill.label(self.round.wrong_step.as_ref().or(last_phase)?))
    }

    fn draw(&self, page: &mut Column) {
        let theme = page.theme;
        let indent = || Span::raw("  ");
        let silence = self.longest_silence().map(|(phase, ms)| {
            format!(". Longest silence: {}, at \"{}\"", seconds(ms), self.drill.label(phase))
        });
        let heading = format!(
            " {}: {}{}.",
            self.role.title(),
            seconds(self.round.ms),
            silence.unwrap_or_default()
        );
        page.hang(theme.mark(self.round.correct), &heading, theme.strong);
        if !self.round.correct
            && let Some(miss) = replay(self.drill, &self.round).pop()
        {
            let at = self
                .wrong_at()
                .map(|at| format!("It went wrong at \"{at}\". "))
                .unwrap_or_default();
            page.hang(
                indent(),
                &format!("{at}{} {}", miss.said, miss.solution.answer),
                theme.plain,
            );
            if let Some(why) = miss.why {
                page.hang(indent(), &why, theme.accent);
            }
        }
    }
}

impl DirectorsNotes {
    pub fn new(played: Vec<(&'static Role, Round)>, length: Duration, settings: &Settings) -> Self {
        let note = |(role, round)| Note { role, drill: super::rehearsal(role, settings), round };
        Self { notes: played.into_iter().map(note).collect(), length }
    }

    fn first_miss(&self) -> Option<&Note> {
        self.notes.iter().find(|note| !note.round.correct)
    }

    /// The first miss or, without one, a silence that would be noticed.
    fn to_work_on(&self, settings: &Settings) -> Option<(String, Request)> {
        let conventions = &settings.conventions;
        if let Some(Note { role, drill, round }) = self.first_miss() {
            let part = role.cause_of(round, conventions).unwrap_or(drill);
            let request = Request { is_guided: part.has_guide(conventions), ..part.into() };
            return Some((
                format!("{}, slowly, until it cannot go wrong.", part.full_title()),
                request,
            ));
        }
        let silences = self.notes.iter().filter_map(|note| Some((note, note.longest_silence()?)));
        let (note, (phase, ms)) = silences.max_by_key(|&(_, (_, ms))| ms)?;
        let part = note.role.part_for(phase, conventions).unwrap_or(note.drill);
        let words = format!(
            "the silence at \"{}\" in {}. Have a line ready to cover it.",
            note.drill.label(phase),
            note.role.trick().title
        );
        (ms > UNNOTICED_MS).then(|| (words, part.into()))
    }

    fn walk_through(&mut self, _: Key, context: &mut Context) {
        if let Some(walk) =
            self.first_miss().and_then(|note| MissWalk::new(&note.round, &context.settings))
        {
            context.open(walk);
        }
    }

    fn practise(&mut self, _: Key, context: &mut Context) {
        if let Some((_, request)) = self.to_work_on(&context.settings) {
            context.open(Start::new(request));
        }
    }
}

impl Screen for DirectorsNotes {
    fn title(&self) -> String {
        "Dress rehearsal › Director's notes".into()
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let mut keys = Vec::new();
        let has_a_silence =
            |note: &Note| note.longest_silence().is_some_and(|(_, ms)| ms > UNNOTICED_MS);
        if self.first_miss().is_some() || self.notes.iter().any(has_a_silence) {
            keys.push(bind(&[Key::Char('p')], ("p", "practise it"), Self::practise));
        }
        if self.first_miss().is_some() {
            keys.push(bind(&[Key::Char('w')], ("w", "walk me through it"), Self::walk_through));
        }
        keys.extend([
            bind(&[Key::Char('r')], ("r", "run it again"), |_, _, context| {
                context.replace(Dress::new(None))
            }),
            Binding::back(),
            Binding::quit(),
        ]);
        keys
    }

    fn returned(&mut self, exit: Exit, _: &mut Context) {
        if let Exit::Walked(step) = exit
            && let Some(note) = self.notes.iter_mut().find(|note| !note.round.correct)
        {
            note.round.wrong_step = step;
        }
    }

    fn body(&self, view: &View) -> Column {
        let theme = view.theme;
        let worked = self.notes.iter().filter(|note| note.round.correct).count();
        let headline = format!(
            "The act ran for {}, and {worked} of {} worked",
            duration(self.length.as_millis() as u64),
            self.notes.len()
        );
        let mut body = banner(
            vec![vec![], vec![Span::styled(headline, theme.felt_accent)], vec![]],
            view.width,
            theme,
        );
        let mut page = view.prose();
        page.gap();
        for note in &self.notes {
            note.draw(&mut page);
            page.gap();
        }
        let advice = match self.to_work_on(view.settings) {
            Some((words, _)) => format!("The one thing to work on: {words}"),
            None => "Nothing to work on. Do it just so on the night.".into(),
        };
        page.say(&advice, theme.heading);
        body.centre(page);
        body
    }
}
