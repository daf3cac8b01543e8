//! The stack of screens, and the events that concern them all.

mod drawing;
mod footer;
mod interruptions;
mod routes;

use std::collections::BTreeMap;
use std::time::Duration;

use rand::SeedableRng;
use ratatui::layout::Size;

use super::burst;
use super::context::{AnyScreen, Context, Effect, Notice};
use super::event::{Event, Key};
use super::frame::{self};
use super::screen::Screen;
use super::screens::{FaultScreen, Home, LessonScreen, Request, Start, Today, TrickList, Welcome};
use crate::base::text::counted;
use crate::base::time::{Day, Now};
use crate::drill::Dice;
use crate::history::HistoryError;
use crate::settings::Settings;
use crate::tricks::Trick;
use crate::tricks::duet::Duet;
use crate::tui::context::{Flow, Voice};
use crate::tui::disk_job::DiskJob;
use crate::tui::event::Ticket;
use crate::tui::frame::Banner;
use crate::tui::screens::{Dress, DuetStart, HistoryFault, Invitation, Perform};
use crate::tui::terminal_caps::Colours;

/// A running clock ticks at least once a second, so a longer silence means that the machine slept.
const SLEEP: Duration = Duration::from_secs(3);

/// The screen that the command line asked for. Home always lies beneath it.
pub enum Opening {
    Home,
    Welcome,
    Today(Option<u32>),
    Lessons,
    Lesson(&'static Trick),
    Drill(Request),
    Duet(Invitation),
    /// With a seed, if one is given.
    Dress(Option<u64>),
    Perform(&'static Duet),
}

/// An open screen, with what the app knows about it.
struct Stacked {
    screen: Box<dyn AnyScreen>,
    ticket: Ticket,
    unanswered: Option<String>,
    first_painted: Option<Duration>,
}

/// The whole interface as a value: events change it, and it asks for effects and draws itself.
pub struct App {
    /// The home screen is always at the bottom.
    screens: Vec<Stacked>,
    screens_opened: Ticket,
    /// Whether the front screen has yet to be told that it is.
    fresh: bool,
    context: Context,
    colours: Colours,
    needs_ascii: bool,
    size: Size,
    scroll: usize,
    in_footer: Option<usize>,
    /// By profile.
    not_saving: BTreeMap<Option<u64>, HistoryError>,
    /// By profile. Each opens once the user is between things.
    waiting_alarms: BTreeMap<Option<u64>, FaultScreen>,
    /// The profiles whose histories have been checked and backed up, each with the day.
    looked_after: Vec<(Option<u64>, Day)>,
    /// Shown until the next key.
    notice: Option<Banner>,
}

impl App {
    pub fn new(opening: Opening, settings: Settings, colours: Colours, seed: u64) -> Self {
        let context = Context {
            settings,
            others: Vec::new(),
            dice: Dice::seed_from_u64(seed),
            now: Now::default(),
            previous_enter: None,
            ticket: 0,
            flow: Flow::Continue,
            voice: Voice::default(),
            effects: Vec::new(),
            route: None,
            parting_words: Vec::new(),
        };
        let app = Self {
            screens: Vec::new(),
            screens_opened: 0,
            fresh: true,
            context,
            colours,
            needs_ascii: false,
            size: frame::SMALLEST,
            scroll: 0,
            in_footer: None,
            not_saving: BTreeMap::new(),
            waiting_alarms: BTreeMap::new(),
            looked_after: Vec::new(),
            notice: None,
        };
        let app = app.with(Home::default());
        match opening {
            Opening::Home => app,
            Opening::Today(minutes) => app.with(Today::new(minutes)),
            Opening::Welcome => app.with(Welcome::default()),
            Opening::Lessons => app.with(TrickList::default()),
            Opening::Lesson(trick) => app.with(LessonScreen::new(trick)),
            Opening::Drill(request) => app.with(Start::asked_by_name(request)),
            Opening::Duet(invitation) => app.with(DuetStart::new(invitation)),
            Opening::Dress(seed) => app.with(Dress::new(seed)),
            Opening::Perform(duet) => app.with(Perform::new(duet)),
        }
    }

    pub fn in_ascii(self, needs_ascii: bool) -> Self {
        Self { needs_ascii, ..self }
    }

    pub fn shared_with(mut self, others: Vec<Settings>) -> Self {
        self.context.others = others;
        self
    }

    /// Opens with this on the notice line.
    pub fn warning_of(self, warning: Option<String>) -> Self {
        Self { notice: warning.map(Banner::Alarm), ..self }
    }

    pub(super) fn with(mut self, screen: impl Screen) -> Self {
        self.push(Box::new(screen));
        self
    }

    fn front(&self) -> Option<&dyn AnyScreen> {
        Some(self.screens.last()?.screen.as_ref())
    }

    pub(super) fn set_size(&mut self, width: u16, height: u16) {
        self.size = Size { width, height };
    }

    pub(super) fn update(&mut self, event: Event, now: Now) -> Flow {
        if now.longest_gap_since(self.context.now) > SLEEP && self.wake().is_some() {
            self.notify(Notice::Pause);
        }
        self.context.now = now;
        self.follow_routes();
        match event {
            Event::Burst(keys) => return self.take_burst(&keys, now),
            Event::Key(Key::Ctrl('c')) => self.context.flow = Flow::Quit,
            Event::Key(Key::Ctrl('z')) => {
                self.notify(Notice::Pause);
                self.context.flow = Flow::Suspend;
            }
            Event::Key(_) | Event::Paste(_)
                if !frame::fits(self.size) || self.is_front_unseen() => {}
            Event::Key(key) => self.take_key(key),
            Event::Paste(text) => self.notify(Notice::Pasted(&text)),
            Event::Resize(width, height) => self.set_size(width, height),
            Event::Saving(profile, outcome) => self.note_saving(profile, outcome),
            Event::Warning(warning) => self.notice = Some(Banner::Alarm(warning)),
            Event::Lost(profile, rounds) => self.raise_alarm(profile, HistoryFault::Lost(rounds)),
            Event::Rescued(rounds) => {
                self.notice = Some(Banner::News(format!(
                    "✓ Took in {} that could not be saved last time.",
                    counted(rounds, "round")
                )));
                self.fresh = true;
            }
            Event::Restored(ticket, profile, outcome) => {
                if outcome.is_ok() {
                    self.not_saving.remove(&profile.id);
                    self.waiting_alarms.remove(&profile.id);
                    self.looked_after.retain(|(id, _)| *id != profile.id);
                }
                let words = outcome.map(|restored| {
                    let rounds = counted(restored.rounds, "round");
                    format!("✓ Restored {rounds}. {}", restored.caveats().join(" "))
                });
                self.hand_over(ticket, Ok(Notice::Done(words)));
            }
            Event::Answered(ticket, answer) => {
                self.hand_over(ticket, answer.map(|answer| Notice::Answered(*answer)))
            }
            Event::DeckRead(ticket, deck) => self.hand_over(ticket, Ok(Notice::DeckRead(deck))),
            Event::Done(ticket, outcome) => self.hand_over(ticket, Ok(Notice::Done(outcome))),
            Event::Spoken(number, outcome) => {
                let voice = &mut self.context.voice;
                if number == voice.latest && voice.is_speaking {
                    // A player may linger, and is still to be stopped or found to have hung.
                    voice.is_speaking = outcome.is_ok();
                    voice.is_mute = outcome.is_err();
                    self.notify(Notice::Spoken(outcome));
                }
            }
            Event::SpeechRestarted(number) => {
                if number == self.context.voice.latest && self.context.voice.is_speaking {
                    self.notify(Notice::SpeechRestarted);
                }
            }
            Event::Tick => {}
        }
        if self.context.flow == Flow::Quit {
            self.notify(Notice::Leaving);
        }
        self.follow_routes();
        self.open_a_waiting_alarm();
        if !frame::fits(self.size) {
            self.notify(Notice::Pause);
        }
        self.look_after_the_history();
        std::mem::take(&mut self.context.flow)
    }

    /// Each key may lead to another screen, which judges the rest afresh.
    fn take_burst(&mut self, mut keys: &[Key], now: Now) -> Flow {
        while let [key, ..] = *keys {
            let paste = self
                .front()
                .and_then(|screen| burst::paste(keys, screen.listens_for(), &screen.offers()));
            keys = &keys[paste.as_ref().map_or(1, |text| text.chars().count())..];
            match self.update(paste.map_or(Event::Key(key), Event::Paste), now) {
                Flow::Continue => {}
                flow => return flow,
            }
        }
        Flow::Continue
    }

    fn look_after_the_history(&mut self) {
        // What it finds might be shown to the audience, so it waits for the end.
        if self.front().is_some_and(|screen| screen.faces_the_audience()) {
            return;
        }
        let profile = &self.context.settings.profile;
        let today = self.context.now.wall.day();
        if !self.looked_after.contains(&(profile.id, today)) {
            self.looked_after.push((profile.id, today));
            self.context.queue(DiskJob::LookAfter(profile.clone(), today));
        }
    }

    /// Gives a screen what it asked for, unless it has closed since.
    fn hand_over(&mut self, ticket: Ticket, notice: Result<Notice, String>) {
        let Some(asker) = self.screens.iter_mut().find(|stacked| stacked.ticket == ticket) else {
            return;
        };
        self.context.ticket = ticket;
        asker.unanswered = notice.as_ref().err().cloned();
        if let Ok(notice) = notice {
            asker.screen.notify(notice, &mut self.context);
        }
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.context.effects)
    }

    /// Notes that the latest drawing has reached the terminal.
    pub(super) fn painted(&mut self, now: Now) {
        if let Some(front) = self.screens.last_mut() {
            front.first_painted.get_or_insert(now.steady);
        }
        let updated = std::mem::replace(&mut self.context.now, now);
        self.notify(Notice::Painted);
        self.context.now = updated;
    }

    /// When the next tick is due, if any is.
    pub(super) fn wake(&self) -> Option<Duration> {
        Some(self.context.now.steady + self.front()?.next_tick(&self.view())?)
    }

    /// Damage to the history outlasts the run, so it is told again afterwards.
    pub(super) fn lasting_trouble(&self) -> Option<&HistoryError> {
        self.not_saving.values().find(|error| error.is_lasting())
    }

    pub(super) fn parting_words(&self) -> &[String] {
        &self.context.parting_words
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    fn notify(&mut self, notice: Notice) {
        if let Some(front) = self.screens.last_mut() {
            self.context.ticket = front.ticket;
            front.screen.notify(notice, &mut self.context);
        }
    }

    fn press(&mut self, key: Key) {
        self.notice = None;
        let Some(front) = self.screens.last_mut() else { return };
        self.context.ticket = front.ticket;
        if front.screen.press(key, &mut self.context) {
            self.scroll = 0;
        } else {
            self.notify(Notice::Typed(key));
            self.scroll_by(key);
        }
        if matches!(key, Key::Enter | Key::PageDown | Key::PageUp) {
            self.context.previous_enter = Some(self.context.now.steady);
        }
    }

    fn scroll_by(&mut self, key: Key) {
        if let Some(screen) = self.front()
            && Key::VERTICAL.contains(&key)
        {
            let view = self.view();
            let hidden = screen.page(&view).body.height().saturating_sub(view.height);
            self.scroll = key.moved(self.scroll, hidden + 1);
        }
    }
}
