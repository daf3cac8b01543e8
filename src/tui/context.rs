//! All that passes between the app and its screens: what they share, are told and ask for.

use std::time::Duration;

use super::burst::Listening;
use super::disk_job::DiskJob;
use super::event::{Key, Ticket};
use super::exit::Exit;
use super::frame::Page;
use super::offer::Offer;
use super::view::View;
use crate::base::ordering::{OrderBy, OrderedBy};
use crate::base::time::Now;
use crate::cards::{DeckFile, Speech};
use crate::drill::{Dice, Round};
use crate::history::Unwanted;
use crate::queries::{Answer, Query};
use crate::session::BOUNCE;
use crate::settings::{Profile, Settings};

/// What the app asks of the world. Disk work is done in the order asked.
pub enum Effect {
    Save(Profile, Vec<Round>),
    Disk(DiskJob),
    /// Stops any speech before it.
    Speak {
        number: u64,
        speech: Speech,
        player: String,
    },
    Hush,
}

/// A screen with its type hidden, so that screens can be stacked.
pub trait AnyScreen {
    /// Returns whether the key had a binding.
    fn press(&mut self, key: Key, context: &mut Context) -> bool;
    fn notify(&mut self, notice: Notice, context: &mut Context);

    fn offers(&self) -> Vec<Offer>;
    fn listens_for(&self) -> Listening;
    fn faces_the_audience(&self) -> bool;
    fn is_uninvited(&self) -> bool;

    fn page(&self, view: &View) -> Page;
    fn next_tick(&self, view: &View) -> Option<Duration>;
}

/// Something that the app tells the screen in front.
pub enum Notice<'a> {
    Typed(Key),
    Pasted(&'a str),
    Shown,
    Answered(Answer),
    DeckRead(Option<Result<DeckFile, String>>),
    Done(Result<String, String>),
    Returned(Exit),
    Spoken(Result<(), String>),
    SpeechRestarted,
    Tick,
    Painted,
    Pause,
    Leaving,
}

/// A screen's request to open another, or to leave.
pub enum Route {
    Open(Box<dyn AnyScreen>),
    Replace(Box<dyn AnyScreen>),
    Close(Exit),
}

/// What the app wants of its terminal after an event.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Flow {
    #[default]
    Continue,
    Suspend,
    Quit,
}

/// How the voice stands.
#[derive(Default)]
pub struct Voice {
    /// Counts speeches, so that the end of a stopped one is not taken for the next one's.
    pub latest: u64,
    pub is_speaking: bool,
    /// Whether the sound has failed. It is not tried again until the user tests it.
    pub is_mute: bool,
}

/// The state that all screens share.
pub struct Context {
    /// Of whoever has the keyboard.
    pub settings: Settings,
    /// Everyone else's. Only their personal settings are up to date.
    pub others: Vec<Settings>,
    pub dice: Dice,
    pub now: Now,
    pub previous_enter: Option<Duration>,
    /// Of the screen that is being told something.
    pub ticket: Ticket,
    pub flow: Flow,
    pub voice: Voice,
    pub effects: Vec<Effect>,
    pub route: Option<Route>,
    /// Lines to print once the terminal has been given back.
    pub parting_words: Vec<String>,
}

impl Context {
    pub fn open(&mut self, screen: impl AnyScreen + 'static) {
        self.route = Some(Route::Open(Box::new(screen)));
    }

    pub fn replace(&mut self, screen: impl AnyScreen + 'static) {
        self.route = Some(Route::Replace(Box::new(screen)));
    }

    pub fn close(&mut self) {
        self.close_with(Exit::Back);
    }

    pub fn close_with(&mut self, exit: Exit) {
        self.route = Some(Route::Close(exit));
    }

    /// The answer sees every round saved so far, and comes back as [`Notice::Answered`].
    pub fn ask(&mut self, query: Query) {
        self.ask_about(self.settings.clone(), query);
    }

    pub fn ask_about(&mut self, person: Settings, query: Query) {
        self.queue(DiskJob::Ask {
            ticket: self.ticket,
            query,
            settings: Box::new(person),
            now: self.now.wall,
        });
    }

    pub fn save(&mut self, rounds: Vec<Round>) {
        self.effects.push(Effect::Save(self.settings.profile.clone(), rounds));
    }

    pub fn delete(&mut self, unwanted: Unwanted) {
        self.queue(DiskJob::Delete(self.settings.profile.clone(), unwanted));
    }

    /// Oldest first.
    pub fn profiles(&self) -> Vec<Profile> {
        self.others
            .iter()
            .chain([&self.settings])
            .map(|person| person.profile.clone())
            .ordered_by(|profile| profile.id)
            .collect()
    }

    /// Hands the keyboard to someone else.
    pub fn switch_to(&mut self, profile: &Profile) {
        if let Some(other) = self.others.iter_mut().find(|other| other.profile.id == profile.id) {
            let theirs = self.settings.for_person(other);
            *other = std::mem::replace(&mut self.settings, theirs);
            self.others.order_by(|other| other.profile.id);
        }
    }

    pub fn say(&mut self, speech: Speech) {
        self.voice.latest += 1;
        self.voice.is_speaking = true;
        self.effects.push(Effect::Speak {
            number: self.voice.latest,
            speech,
            player: self.settings.player.clone(),
        });
    }

    pub fn hush(&mut self) {
        if std::mem::take(&mut self.voice.is_speaking) {
            self.effects.push(Effect::Hush);
        }
    }

    pub fn queue(&mut self, job: DiskJob) {
        self.effects.push(Effect::Disk(job));
    }

    pub fn is_just_after(&self, instant: Duration) -> bool {
        self.now.steady.saturating_sub(instant) < BOUNCE
    }

    /// Whether this Enter looks like a bounce or a held key.
    pub fn enter_bounced(&self) -> bool {
        self.previous_enter.is_some_and(|previous| self.is_just_after(previous))
    }

    /// Saves only what `edit` changes, so that a flag for one run never reaches the file.
    pub fn change_settings(&mut self, edit: impl FnOnce(&mut Settings)) {
        let old = self.settings.clone();
        edit(&mut self.settings);
        let changes = self.settings.changes_from(&old);
        if !changes.is_empty() {
            self.queue(DiskJob::SaveSettings(self.settings.profile.clone(), changes));
        }
    }
}
