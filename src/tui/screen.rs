//! What a screen is, and what it may see and ask for.

use std::time::Duration;

use ratatui::text::Line;

use super::context::{AnyScreen, Context, Flow, Notice};
use super::event::Key;
use super::exit::Exit;
use super::frame::Page;
use super::offer::{KeyLabel, Offer, hints};
use super::widgets::Column;
use crate::base::time::Now;
use crate::cards::DeckFile;
use crate::queries::Answer;
use crate::tui::burst::Listening;
use crate::tui::view::View;

/// One of the trainer's screens: its keys, its body, and what it does when told things.
pub trait Screen: Sized + 'static {
    fn title(&self) -> String;

    /// The keys that work now. The footer is made from the same list.
    fn keys(&self) -> Vec<Binding<Self>>;

    /// A body that is too tall is scrolled.
    fn body(&self, view: &View) -> Column;

    /// The right-hand side of the header.
    fn status(&self, _: &View) -> Line<'static> {
        Line::default()
    }

    /// The same, where it is more than a line of text.
    fn corner(&self, view: &View) -> Column {
        let mut corner = view.column();
        corner.push(self.status(view));
        corner.shrunk()
    }

    fn listening(&self) -> Listening {
        Listening::Commands
    }

    /// Whether an audience may be looking.
    fn is_public(&self) -> bool {
        false
    }

    /// Whether the user did not ask for it. Such a screen takes no keys until it has been seen.
    fn opens_by_itself(&self) -> bool {
        false
    }

    /// Takes a key that has no binding.
    fn typed(&mut self, _: Key, _: &mut Context) {}

    /// Takes pasted text. Nothing in it is a command.
    fn pasted(&mut self, _: &str, _: &mut Context) {}

    /// Called whenever this screen comes to the front.
    fn shown(&mut self, _: &mut Context) {}

    /// Takes the answer to a query. Answers of one kind come in the order asked.
    fn answered(&mut self, _: Answer, _: &mut Context) {}

    /// Takes a deck file that was asked for, or `None` if there is no such file.
    fn deck_read(&mut self, _: Option<Result<DeckFile, String>>, _: &mut Context) {}

    /// Takes what came of a disk job.
    fn done(&mut self, _: Result<String, String>, _: &mut Context) {}

    /// Takes the end of what was last said, or why there was no sound.
    fn spoken(&mut self, _: Result<(), String>, _: &mut Context) {}

    /// Called when what was being said starts again, because its player hung.
    fn speech_restarted(&mut self) {}

    /// Takes the outcome of a screen that this one opened.
    fn returned(&mut self, _: Exit, _: &mut Context) {}

    /// Called before and after every event.
    fn tick(&mut self, _: &mut Context) {}

    /// How soon this screen needs a tick, if it has a clock running.
    fn wake(&self, _: &View) -> Option<Duration> {
        None
    }

    /// Called when the user quits with this screen in front.
    fn leaving(&mut self, _: &mut Context) {}

    fn painted(&mut self, _: Now) {}

    fn pause(&mut self, _: Now) {}
}

/// Some keys, their words in the footer, and what they do to a screen.
pub struct Binding<S> {
    offer: Offer,
    run: fn(&mut S, Key, &mut Context),
}

pub fn bind<S>(
    keys: &'static [Key],
    hint: KeyLabel,
    run: fn(&mut S, Key, &mut Context),
) -> Binding<S> {
    Binding { offer: Offer { keys, hint }, run }
}

impl<S> Binding<S> {
    pub fn enter(does: &'static str, run: fn(&mut S, Key, &mut Context)) -> Self {
        bind(&[Key::Enter], ("enter", does), run)
    }

    /// The same, and the forward pedal too.
    pub fn onward(does: &'static str, run: fn(&mut S, Key, &mut Context)) -> Self {
        bind(&[Key::Enter, Key::PageDown], ("enter", does), run)
    }

    pub fn back() -> Self {
        bind(&[Key::Esc], ("esc", "back"), |_, _, context| context.close())
    }

    pub fn quit() -> Self {
        bind(&[Key::Char('q')], ("q", "quit"), |_, _, context| context.flow = Flow::Quit)
    }
}

impl<S: Screen> AnyScreen for S {
    fn press(&mut self, key: Key, context: &mut Context) -> bool {
        let key = key.in_lower_case();
        for binding in self.keys() {
            if binding.offer.keys.contains(&key) {
                (binding.run)(self, key, context);
                return true;
            }
        }
        false
    }

    fn notify(&mut self, notice: Notice, context: &mut Context) {
        match notice {
            Notice::Typed(key) => self.typed(key, context),
            Notice::Pasted(text) => self.pasted(text, context),
            Notice::Shown => self.shown(context),
            Notice::Answered(answer) => self.answered(answer, context),
            Notice::DeckRead(deck) => self.deck_read(deck, context),
            Notice::Spoken(outcome) => self.spoken(outcome, context),
            Notice::SpeechRestarted => self.speech_restarted(),
            Notice::Done(outcome) => self.done(outcome, context),
            Notice::Returned(exit) => self.returned(exit, context),
            Notice::Tick => self.tick(context),
            Notice::Leaving => self.leaving(context),
            Notice::Painted => self.painted(context.now),
            Notice::Pause => {
                context.hush();
                self.pause(context.now);
            }
        }
    }

    fn offers(&self) -> Vec<Offer> {
        let mut offers = Vec::new();
        for binding in self.keys() {
            offers.push(binding.offer);
        }
        offers
    }

    fn listens_for(&self) -> Listening {
        self.listening()
    }

    fn faces_the_audience(&self) -> bool {
        self.is_public()
    }

    fn is_uninvited(&self) -> bool {
        self.opens_by_itself()
    }

    fn page(&self, view: &View) -> Page {
        Page {
            title: self.title(),
            status: self.corner(view),
            body: self.body(view),
            hints: hints(&self.offers()),
        }
    }

    fn next_tick(&self, view: &View) -> Option<Duration> {
        self.wake(view)
    }
}
