//! The director's notes on a dress rehearsal.

use std::time::Duration;

use ratatui::text::{Line, Span};

use super::Dress;
use crate::base::figures::{duration, seconds};
use crate::coach::Routine;
use crate::drill::terms::OUT_OF_TIME;
use crate::drill::{Level, Round};
use crate::session::replay;
use crate::tricks::{Conventions, Drill, Role};
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::exit::Exit;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::screens::miss_walk::MissWalk;
use crate::tui::screens::play::{Play, Setup};
use crate::tui::screens::{Request, Start};
use crate::tui::view::View;
use crate::tui::widgets::{Column, banner};

/// Our guess of the longest pause that an audience takes for drama.
const UNNOTICED_MS: u32 = 8000;
/// The list of tricks scrolls beyond so many rows.
const MOST_ROWS: usize = 5;

/// How one trick of the act went.
pub struct Note {
    role: &'static Role,
    drill: &'static Drill,
    /// Those of the version that was performed.
    conventions: Conventions,
    way_out: String,
    round: Round,
}

/// The screen that follows a dress rehearsal.
pub struct DirectorsNotes {
    notes: Vec<Note>,
    at: usize,
    length: Duration,
}

/// The one thing to work on, with the drill for it.
struct Homework<'a> {
    words: String,
    note: &'a Note,
    drill: &'static Drill,
}

impl Note {
    pub fn new(routine: &Routine, drill: &'static Drill, round: Round) -> Self {
        let settings = routine.packet.as_ref().unwrap_or(&routine.settings);
        Self {
            role: routine.role(),
            drill,
            conventions: settings.conventions.clone(),
            way_out: routine.cue().when_you_are_wrong,
            round,
        }
    }

    pub fn ran_out_of_time(&self) -> bool {
        self.round.slip.as_deref().is_some_and(|slip| OUT_OF_TIME.is(slip))
    }

    /// The longest time on the clock before a key was pressed, with its phase.
    fn longest_silence(&self) -> Option<(&str, u32)> {
        let counted = self.round.steps.iter().filter(|step| step.counted);
        counted
            .map(|step| (step.phase.as_str(), step.ms.saturating_sub(step.typing_ms)))
            .max_by_key(|&(_, ms)| ms)
    }

    fn draw(&self, page: &mut Column) {
        let theme = page.theme;
        if self.round.correct {
            if let Some((phase, ms)) = self.longest_silence() {
                let (time, phase) = (seconds(self.round.ms), self.drill.label(phase));
                page.say(
                    &say!("act-notes-silence", time, silence = seconds(ms), phase),
                    theme.plain,
                );
            }
            return;
        }
        if let Some(miss) = replay(self.drill, &self.round).pop() {
            page.say(&format!("{} {}", miss.said, miss.solution.answer), theme.plain);
            page.say_all(miss.why.as_slice(), theme.accent);
        }
        if let Some(step) = &self.round.wrong_step {
            page.say(&say!("act-notes-wrong-at", step = self.drill.label(step)), theme.accent);
        }
        page.gap().say(&say!("act-notes-way-out"), theme.strong).say(&self.way_out, theme.plain);
    }
}

impl DirectorsNotes {
    pub fn new(notes: Vec<Note>, length: Duration) -> Self {
        let at = notes.iter().position(|note| !note.round.correct).unwrap_or(0);
        Self { notes, at, length }
    }

    /// The first miss or, without one, a silence that would be noticed.
    fn homework(&self) -> Option<Homework<'_>> {
        if let Some(note) = self.notes.iter().find(|note| !note.round.correct) {
            let drill = note.role.cause_of(&note.round, &note.conventions).unwrap_or(note.drill);
            let words = say!("act-notes-work-on-a-miss", drill = drill.full_title());
            return Some(Homework { words, note, drill });
        }
        let silences = self.notes.iter().filter_map(|note| Some((note, note.longest_silence()?)));
        let (note, (phase, ms)) = silences.max_by_key(|&(_, (_, ms))| ms)?;
        let drill = note.role.part_for(phase, &note.conventions).unwrap_or(note.drill);
        let (phase, trick) = (note.drill.label(phase), note.role.trick().title);
        let words = say!("act-notes-work-on-a-silence", phase, trick);
        (ms > UNNOTICED_MS).then_some(Homework { words, note, drill })
    }

    fn walk_through(&mut self, _: Key, context: &mut Context) {
        if let Some(walk) = MissWalk::new(&self.notes[self.at].round, &context.settings) {
            context.open(walk);
        }
    }

    fn practise(&mut self, _: Key, context: &mut Context) {
        let Some(Homework { note, drill, .. }) = self.homework() else { return };
        if note.conventions == context.settings.conventions {
            let is_guided = !note.round.correct && drill.has_guide(&note.conventions);
            return context.open(Start::new(Request { is_guided, ..drill.into() }));
        }
        // A drill's start page knows only the user's own conventions.
        let setup = Setup::in_a_version(
            drill,
            note.conventions.clone(),
            Level::Two,
            context.settings.length,
        );
        let play = Play::dealt(setup, None, context);
        context.open(play);
    }
}

impl Screen for DirectorsNotes {
    fn title(&self) -> String {
        "Dress rehearsal › Director's notes".into()
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let mut keys = Vec::new();
        if self.notes.len() > 1 {
            keys.push(bind(Key::VERTICAL, ("↑↓", "move"), |this: &mut Self, key, _| {
                this.at = key.moved(this.at, this.notes.len())
            }));
        }
        if self.homework().is_some() {
            keys.push(bind(&[Key::Char('p')], ("p", "practise"), Self::practise));
        }
        let Note { round, drill, conventions, .. } = &self.notes[self.at];
        if !round.correct && drill.has_guide(conventions) {
            keys.push(bind(&[Key::Char('w')], ("w", "walk through"), Self::walk_through));
        }
        keys.extend([
            bind(&[Key::Char('r')], ("r", "again"), |_, _, context| {
                context.replace(Dress::new(None))
            }),
            Binding::back(),
            Binding::quit(),
        ]);
        keys
    }

    fn returned(&mut self, exit: Exit, _: &mut Context) {
        if let Exit::Walked(step) = exit {
            self.notes[self.at].round.wrong_step = step;
        }
    }

    fn body(&self, view: &View) -> Column {
        let theme = view.theme;
        let headline = say!(
            "act-notes-headline",
            length = duration(self.length.as_millis() as u64),
            worked = self.notes.iter().filter(|note| note.round.correct).count(),
            tricks = self.notes.len()
        );
        let mut body =
            banner(vec![vec![Span::styled(headline, theme.felt_accent)]], view.width, theme);
        let row = |note: &Note| {
            Line::from(vec![
                theme.mark(note.round.correct),
                Span::raw(format!(" {}", note.role.title())),
            ])
        };
        let homework = self.homework().map_or_else(|| say!("act-notes-nothing"), |it| it.words);
        let mut page = view.prose();
        page.gap().list(self.notes.iter().map(row).collect(), self.at, MOST_ROWS).gap();
        self.notes[self.at].draw(&mut page);
        page.gap().say(&homework, theme.heading);
        body.centre(page);
        body
    }
}
