//! Screens that open by themselves, which must never take a key that was meant for another.

use std::time::Duration;

use super::{App, Stacked};
use crate::history::HistoryError;
use crate::settings::Profile;
use crate::tui::burst::Listening;
use crate::tui::context::Notice;
use crate::tui::screens::{FaultScreen, HistoryFault};

/// A key that comes sooner than this after a screen is painted was pressed before it was seen.
const TIME_TO_NOTICE: Duration = Duration::from_millis(600);

impl App {
    pub(super) fn note_saving(&mut self, profile: Profile, outcome: Result<(), HistoryError>) {
        let was_told = self.not_saving.remove(&profile.id).is_some_and(|error| error.is_lasting());
        let Err(error) = outcome else { return };
        if error.is_lasting() && !was_told {
            self.raise_alarm(profile.clone(), HistoryFault::Unusable(error.clone()));
        }
        self.not_saving.insert(profile.id, error);
    }

    /// It replaces any alarm about the same history that is still waiting.
    pub(super) fn raise_alarm(&mut self, profile: Profile, fault: HistoryFault) {
        self.waiting_alarms.insert(profile.id, FaultScreen::new(profile, fault));
    }

    pub(super) fn open_a_waiting_alarm(&mut self) {
        if !self.waiting_alarms.is_empty()
            && self.is_at_rest()
            && let Some((_, alarm)) = self.waiting_alarms.pop_first()
        {
            self.notify(Notice::Pause);
            self.context.open(alarm);
            self.follow_routes();
        }
    }

    /// Whether nothing is being typed, timed, spoken or performed, and nothing else has interrupted.
    fn is_at_rest(&self) -> bool {
        let is_menu_or_page = self.front().is_some_and(|screen| {
            matches!(screen.listens_for(), Listening::Commands | Listening::CommandsOrPaste)
                && !screen.faces_the_audience()
                && !screen.is_uninvited()
        });
        is_menu_or_page && self.wake().is_none() && !self.context.voice.is_speaking
    }

    /// Whether the screen in front opened by itself, too lately for the user to have seen it.
    pub(super) fn is_front_unseen(&self) -> bool {
        self.screens.last().is_some_and(|Stacked { screen, first_painted, .. }| {
            screen.is_uninvited()
                && first_painted.is_none_or(|at| self.context.now.steady < at + TIME_TO_NOTICE)
        })
    }
}
