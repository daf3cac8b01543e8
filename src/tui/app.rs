//! The stack of screens, and the events that concern them all.

use std::time::Duration;

use rand::SeedableRng;
use ratatui::layout::Size;

use super::event::{Effect, Event, Key};
use super::frame;
use super::frame::Frame;
use super::picture::Picture;
use super::screen::{AnyScreen, Context, Notice, Route, Screen, View};
use super::screens::{Home, Lesson, Lessons, Request, Start, Today, Trouble};
use super::theme::Theme;
use crate::base::time::Now;
use crate::drill::Dice;
use crate::history::HistoryError;
use crate::settings::Settings;
use crate::tricks::Trick;

/// A running clock ticks at least once a second, so a longer silence means that the machine slept.
const SLEEP: Duration = Duration::from_secs(3);

pub enum Opening {
    Home,
    Today(Option<u32>),
    Lessons,
    Lesson(&'static Trick),
    Drill(Request),
}

/// What the app wants of its terminal after an event.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flow {
    Continue,
    Suspend,
    Quit,
}

pub struct App {
    /// The home screen is always at the bottom.
    screens: Vec<Box<dyn AnyScreen>>,
    /// Whether the front screen has yet to be told that it is.
    fresh: bool,
    context: Context,
    colour: bool,
    size: Size,
    scroll: usize,
    not_saving: Option<HistoryError>,
    warning: Option<String>,
}

impl App {
    pub fn new(opening: Opening, settings: Settings, colour: bool, seed: u64) -> Self {
        let context = Context {
            settings,
            dice: Dice::seed_from_u64(seed),
            now: Now::default(),
            previous_enter: None,
            last_score: None,
            effects: Vec::new(),
            route: None,
        };
        let app = Self {
            screens: vec![Box::new(Home::new())],
            fresh: true,
            context,
            colour,
            size: frame::SMALLEST,
            scroll: 0,
            not_saving: None,
            warning: None,
        };
        match opening {
            Opening::Home => app,
            Opening::Today(minutes) => app.with(Today::new(minutes)),
            Opening::Lessons => app.with(Lessons::default()),
            Opening::Lesson(trick) => app.with(Lesson::new(trick)),
            Opening::Drill(request) => app.with(Start::new(request)),
        }
    }

    pub(super) fn with(mut self, screen: impl Screen) -> Self {
        self.screens.push(Box::new(screen));
        self
    }

    pub(super) fn set_size(&mut self, width: u16, height: u16) {
        self.size = Size { width, height };
    }

    pub(super) fn update(&mut self, event: Event, now: Now) -> Flow {
        if now.longest_gap_since(self.context.now) > SLEEP && self.wake().is_some() {
            self.notify(Notice::Pause);
        }
        self.context.now = now;
        self.settle();
        match event {
            Event::Key(Key::Ctrl('c')) => self.context.route = Some(Route::Quit),
            Event::Key(Key::Ctrl('z')) => {
                self.notify(Notice::Pause);
                self.context.route = Some(Route::Suspend);
            }
            Event::Key(_) | Event::Paste(_) if !frame::fits(self.size) => {}
            Event::Key(key) => self.press(key),
            Event::Paste(text) => self.notify(Notice::Pasted(&text)),
            Event::Resize(width, height) => self.set_size(width, height),
            Event::Saving(outcome) => self.note_saving(outcome.err()),
            Event::Warning(warning) => self.warning = Some(warning),
            Event::Tick => {}
        }
        self.settle();
        if !frame::fits(self.size) {
            self.notify(Notice::Pause);
        }
        match self.context.route.take() {
            Some(Route::Quit) => Flow::Quit,
            Some(Route::Suspend) => Flow::Suspend,
            _ => Flow::Continue,
        }
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.context.effects)
    }

    /// Notes that the latest drawing has reached the terminal.
    pub(super) fn painted(&mut self, now: Now) {
        let updated = std::mem::replace(&mut self.context.now, now);
        self.notify(Notice::Painted);
        self.context.now = updated;
    }

    /// When the next tick is due, if any is.
    pub(super) fn wake(&self) -> Option<Duration> {
        Some(self.context.now.steady + self.screens.last()?.next_tick(&self.view())?)
    }

    /// Damage to the history outlasts the run, so it is told again afterwards.
    pub(super) fn lasting_trouble(&self) -> Option<&HistoryError> {
        self.not_saving.as_ref().filter(|error| error.is_lasting())
    }

    pub(super) fn draw(&self) -> Picture {
        let view = self.view();
        let Some(screen) = self.screens.last().filter(|_| frame::fits(self.size)) else {
            return frame::too_small(self.size, view.settings.ascii);
        };
        let (page, scroll, banner) = (screen.page(&view), self.scroll, self.banner());
        Frame { page, scroll, banner }.draw(&view, self.size)
    }

    fn banner(&self) -> Option<String> {
        let not_saving = |error: &HistoryError| {
            let hope = if error.is_lasting() { "" } else { " Retrying." };
            format!("Rounds are not being saved: {}.{hope}", error.brief())
        };
        self.not_saving.as_ref().map(not_saving).or(self.warning.clone())
    }

    fn view(&self) -> View<'_> {
        let Context { settings, now, .. } = &self.context;
        let (width, height) = frame::body_size(self.size);
        View { settings, theme: Theme::new(settings, self.colour), now: *now, width, height }
    }

    fn notify(&mut self, notice: Notice) {
        if let Some(screen) = self.screens.last_mut() {
            screen.notify(notice, &mut self.context);
        }
    }

    fn press(&mut self, key: Key) {
        self.warning = None;
        if self.screens.last_mut().is_some_and(|screen| screen.press(key, &mut self.context)) {
            self.scroll = 0;
        } else {
            self.notify(Notice::Typed(key));
            self.scroll_by(key);
        }
        if key == Key::Enter {
            self.context.previous_enter = Some(self.context.now.steady);
        }
    }

    fn scroll_by(&mut self, key: Key) {
        if let Some(screen) = self.screens.last().filter(|_| Key::VERTICAL.contains(&key)) {
            let view = self.view();
            let hidden = screen.page(&view).body.height().saturating_sub(view.height);
            self.scroll = key.moved(self.scroll, hidden + 1);
        }
    }

    /// Follows the screens' requests until the one in front is content.
    fn settle(&mut self) {
        loop {
            if self.context.route.is_none() {
                if std::mem::take(&mut self.fresh) {
                    self.notify(Notice::Shown);
                }
                self.notify(Notice::Tick);
            }
            match self.context.route.take() {
                Some(Route::Open(screen)) => self.screens.push(screen),
                Some(Route::Replace(screen)) => {
                    self.screens.pop();
                    self.screens.push(screen);
                }
                Some(Route::Close) => drop(self.screens.pop()),
                for_the_terminal => return self.context.route = for_the_terminal,
            }
            (self.fresh, self.scroll) = (true, 0);
        }
    }

    fn note_saving(&mut self, error: Option<HistoryError>) {
        let is_news = self.lasting_trouble().is_none();
        if let Some(error) = error.as_ref().filter(|error| error.is_lasting() && is_news) {
            self.notify(Notice::Pause);
            self.context.open(Trouble(error.to_string()));
        }
        self.not_saving = error;
    }
}
