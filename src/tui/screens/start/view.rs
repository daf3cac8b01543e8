//! How the page before a drill looks.

use ratatui::layout::Constraint;
use ratatui::text::Span;

use super::untaught::{UntaughtCards, teacher_of};
use super::{Request, ShareHeard, Start};
use crate::base::figures::seconds;
use crate::coach::{PassOrder, help_for};
use crate::drill::{Level, LevelChoice};
use crate::session::Help;
use crate::settings::{Mode, Settings};
use crate::tricks::lesson::Lesson;
use crate::tui::screens::each_once;
use crate::tui::view::View;
use crate::tui::widgets::{Column, Listing, banner, safe};
use crate::wording;

impl Start {
    pub(super) fn task_and_choices(&self, view: &View) -> Column {
        let theme = view.theme;
        let task = view.settings.task(self.request.drill);
        let task = textwrap::wrap(&task, 66);
        let task = task.iter().map(|line| vec![Span::styled(line.to_string(), theme.felt.bold())]);
        let rows = [vec![]].into_iter().chain(task).chain([vec![]]);
        let mut page = banner(rows.collect(), view.width, theme);
        page.gap().centre(self.details(view));
        page
    }

    pub(super) fn kinds_to_pick_from(
        &self,
        choices: &[Option<String>],
        chosen: usize,
        view: &View,
    ) -> Column {
        let theme = view.theme;
        let mut list = view.prose();
        let drill = self.request.drill;
        let question = if drill.review.is_some() || teacher_of(drill).is_some() {
            say!("stack-start-choose-focus")
        } else {
            say!("tutor-start-choose-focus")
        };
        list.say(&question, theme.strong).gap();
        let name = |skill: &Option<String>| {
            skill
                .as_ref()
                .map_or(say!("tutor-start-no-focus"), |skill| self.request.drill.label(skill))
        };
        list.list(
            choices.iter().map(|skill| name(skill).into()).collect(),
            chosen,
            view.height - 2,
        );
        list.centred_in(view.width)
    }

    fn details(&self, view: &View) -> Column {
        let mut page = view.prose();
        let theme = view.theme;
        let settings = view.settings;
        let drill = self.request.drill;
        let choice = self.choice(settings);
        let level = self.level(settings);
        let row = |listed: Level| {
            vec![
                format!("{listed}  {}", settings.about(drill, listed)).into(),
                safe(
                    say!("tutor-start-target", time = seconds(settings.targets(drill).ms(listed))),
                    theme.dim,
                ),
            ]
        };
        page.table(
            Listing::new([Constraint::Fill(1), Constraint::Length(15)], Level::ALL.map(row))
                .choosing(level.index()),
        );
        let label = |name| Span::styled(format!("  {name:8}"), theme.dim);
        let level_words = match choice {
            LevelChoice::Auto => format!("‹ auto ›  {}", wording::level_advice(&self.advice())),
            fixed => format!("‹ {fixed} ›"),
        };
        page.gap().hang(label("Level"), &level_words, theme.plain);
        page.hang(label("Length"), &self.length_in_words(settings), theme.plain);
        let variant = self.as_played(settings).variant(drill).label;
        if !variant.is_empty() {
            page.hang(label("Using"), &variant, theme.plain);
        }
        if let Some(unfit) = self.unfit {
            page.gap().say(&say!("tutor-start-unfit", reason = unfit), theme.bad);
            return page;
        }
        let voice = self.voice(settings);
        if let Some(voice) = &voice {
            page.hang(label("Voice"), voice, theme.accent);
        }
        if let Some(order) = self.request.pass {
            page.hang(label("Record"), &self.about_the_pass(order, settings), theme.accent);
            return page;
        }
        let untaught = self.untaught_cards(settings);
        if let Some(UntaughtCards { notice, .. }) = &untaught {
            page.hang(label("Cards"), notice, theme.accent);
        }
        if let Some(Lesson { title, .. }) = self.lesson_on_offer(settings) {
            page.hang(label("Lesson"), &say!("tutor-start-lesson-first", title), theme.accent);
            return page;
        }
        match (&self.request.focus, self.request.seed) {
            _ if self.request.is_guided => {
                page.hang(label("Help"), &say!("tutor-start-step-by-step"), theme.accent)
            }
            (None, None)
                if drill.review.is_none()
                    && self.has_guide
                    && voice.is_none()
                    && untaught.is_none()
                    && help_for(self.history_of().rounds.iter()) != Help::None =>
            {
                page.hang(label("Coach"), &say!("tutor-start-try-step-by-step"), theme.accent)
            }
            (Some(skill), _) => page.hang(
                label("Kind"),
                &say!("tutor-start-focus", skill = drill.label(skill)),
                theme.accent,
            ),
            (_, Some(seed)) => {
                page.hang(label("Seed"), &say!("tutor-start-seed", seed), theme.plain)
            }
            _ if voice.is_some() || untaught.is_some() => &mut page,
            _ if drill.review.is_some() => {
                page.hang(label("Coach"), &say!("coach-how-cards-come"), theme.dim)
            }
            _ if teacher_of(drill).is_some() => {
                page.hang(label("Coach"), &say!("stack-start-how-questions-lean"), theme.dim)
            }
            _ => page.hang(label("Coach"), &say!("coach-how-deals-lean"), theme.dim),
        };
        page
    }

    fn length_in_words(&self, settings: &Settings) -> String {
        let Request { drill, pass, length, is_guided, .. } = self.request;
        match pass {
            Some(order) => each_once::length(drill, order, settings),
            None if drill.review.is_some() && length.is_none() && !is_guided => {
                say!("stack-pass-offer", length = self.length(settings))
            }
            None => self.length(settings).to_string(),
        }
    }

    fn about_the_pass(&self, order: PassOrder, settings: &Settings) -> String {
        // The chosen level is stored only once the drill begins, and it decides what is taught.
        let mut once_begun = settings.clone();
        once_begun.levels.insert(self.request.drill.info.id.into(), self.choice(settings));
        let is_seeded = self.request.seed.is_some();
        each_once::before(&self.history_of(), self.level(settings), order, is_seeded, &once_begun)
    }

    fn voice(&self, settings: &Settings) -> Option<String> {
        let drill = self.request.drill;
        let can_be_aloud = || drill.can_be_aloud(&settings.conventions);
        Some(match (settings.mode, ShareHeard::of(drill, settings)) {
            (Mode::Aloud, _) if can_be_aloud() => say!("tutor-voice-hands-free"),
            (Mode::Read, ShareHeard::Everything) => say!("tutor-voice-off-but-useful"),
            (Mode::Read, _) if !self.asked_of_voice => return None,
            (Mode::Read, _) if can_be_aloud() => say!("tutor-voice-off"),
            (Mode::Read, _) => say!("tutor-voice-needs-eyes"),
            (_, ShareHeard::Nothing) => say!("tutor-voice-on-but-silent"),
            _ => say!("tutor-voice-on"),
        })
    }
}
