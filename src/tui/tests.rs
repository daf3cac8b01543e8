//! The whole app on a fake clock, with a real history in a temporary folder.

mod coaching;
mod drilling;
mod duet;
mod each_once;
mod first_launch;
mod goal;
mod hearing;
mod keeping;
mod layout;
mod lessons;
mod night;
mod pasting;
mod profiles;
mod progress;
mod robustness;
mod settings;
mod stacks;
mod transcripts;
mod tutor;

use std::time::Duration;

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use tempfile::TempDir;

use super::context::Effect;
use super::event::{Event, Key};
use super::{App, Opening, Request};
use crate::base::time::{Moment, Now};
use crate::cards::Speech;
use crate::coach::{Dealer, Steering};
use crate::data_dirs::DataDirs;
use crate::drill::{Level, LevelChoice, Round};
use crate::history::HistoryFile;
use crate::settings::{Length, Profile, Settings, SettingsFile};
use crate::stats::SeriesKey;
use crate::tricks::Drill;
use crate::tui::context::Flow;
use crate::tui::disk_job::Disk;
use crate::tui::widgets::cut_off::CUT_OFF;

const SEED: u64 = 7;

struct Player {
    app: App,
    now: Now,
    flow: Flow,
    folder: TempDir,
    /// What is being said, with its number.
    speech: Option<(u64, Speech)>,
}

fn level(number: u32) -> Level {
    number.try_into().unwrap()
}

fn request(drill: &'static Drill, number: u32, length: Length) -> Request {
    let level = Some(LevelChoice::Fixed(level(number)));
    Request { level, length: Some(length), seed: Some(SEED), ..drill.into() }
}

/// The right replies to each round that [`SEED`] deals, as a worksheet has them.
fn answers(
    drill: &'static Drill,
    number: u32,
    settings: &Settings,
) -> impl Iterator<Item = Vec<String>> + use<> {
    let mut dealer = Dealer::new(drill, level(number), settings, SEED, Steering::None);
    std::iter::repeat_with(move || drill.model_round(&dealer.deal(&[]), level(number)).unwrap().1)
}

fn drawn(app: &App) -> Buffer {
    let mut buffer = Buffer::empty((Position::ORIGIN, app.size()).into());
    app.draw(&mut buffer);
    buffer
}

impl Player {
    fn new(opening: Opening, settings: Settings, stored: &[Round]) -> Self {
        Self::with_dice(1, opening, settings, stored)
    }

    fn with_dice(seed: u64, opening: Opening, settings: Settings, stored: &[Round]) -> Self {
        let now = Now { steady: Duration::ZERO, wall: Moment::at("2026-03-02T19:00:00+01:00") };
        let app = App::new(opening, settings, super::terminal_caps::Colours::Many, seed);
        let folder = tempfile::tempdir().unwrap();
        let mut player = Self { app, now, flow: Flow::Continue, folder, speech: None };
        if !stored.is_empty() {
            player.history().write().unwrap().save(stored).unwrap();
        }
        player.send(Event::Tick);
        player
    }

    fn at_home(stored: &[Round]) -> Self {
        Self::new(Opening::Home, Settings::default(), stored)
    }

    /// In the first round of a seeded session.
    fn drilling(id: &str, level: u32, length: Length) -> Self {
        let request = request(Drill::find(id).unwrap(), level, length);
        let mut player = Self::new(Opening::Drill(request), Settings::default(), &[]);
        player.keys("\n");
        player
    }

    fn data_dirs(&self) -> DataDirs {
        DataDirs::within(self.folder.path())
    }

    fn history(&self) -> HistoryFile {
        self.data_dirs().history(&Profile::default(), Duration::ZERO)
    }

    fn settings_file(&self) -> SettingsFile {
        self.data_dirs().settings_file()
    }

    fn stored(&self) -> Vec<Round> {
        self.stored_by(0)
    }

    fn stored_by(&self, place: usize) -> Vec<Round> {
        let store = self
            .data_dirs()
            .history(&self.data_dirs().profiles()[place], Duration::ZERO)
            .read()
            .unwrap();
        let rounds = |key: &SeriesKey| store.recent(key, 10_000, Moment::END).unwrap();
        store.series().unwrap().iter().flat_map(rounds).collect()
    }

    /// Does what the runtime does, but all at once.
    fn send(&mut self, event: Event) -> &mut Self {
        self.flow = self.app.update(event, self.now);
        self.app.painted(self.now);
        let effects = self.app.take_effects();
        let data_dirs = self.data_dirs();
        let flow = self.flow;
        let mut answers = Vec::new();
        for effect in effects {
            match effect {
                Effect::Speak { number, speech, .. } => self.speech = Some((number, speech)),
                Effect::Hush => self.speech = None,
                Effect::Save(profile, rounds) => data_dirs
                    .history(&profile, Duration::ZERO)
                    .write()
                    .unwrap()
                    .save(&rounds)
                    .unwrap(),
                Effect::Disk(job) => Disk {
                    data_dirs: data_dirs.clone(),
                    patience: Duration::ZERO,
                    stop: Default::default(),
                }
                .carry_out(job, |event| answers.push(event)),
            }
        }
        for answer in answers {
            self.send(answer).flow = flow;
        }
        self
    }

    /// Types text. A line end is Enter, and the arrows and `⎋` are their keys.
    fn keys(&mut self, keys: &str) -> &mut Self {
        for c in keys.chars() {
            self.send(Event::Key(match c {
                '\n' => Key::Enter,
                '\t' => Key::Tab,
                '⎋' => Key::Esc,
                '⌫' => Key::Backspace,
                '↑' => Key::Up,
                '⇞' => Key::PageUp,
                '⇟' => Key::PageDown,
                '↓' => Key::Down,
                '←' => Key::Left,
                '→' => Key::Right,
                _ => Key::Char(c),
            }));
        }
        self
    }

    /// Goes down a list to the row that starts so.
    #[track_caller]
    fn choose(&mut self, row: &str) -> &mut Self {
        for _ in 0..40 {
            if self.screen().lines().any(|line| {
                line.split_once('▸').is_some_and(|(_, rest)| rest.trim().starts_with(row))
            }) {
                return self;
            }
            self.keys("↓");
        }
        panic!("no row {row:?} in:\n{}", self.screen())
    }

    /// Moves both clocks on without waking the app.
    fn jump(&mut self, by: Duration) -> &mut Self {
        self.now.steady += by;
        self.now.wall.micros += by.as_micros() as i64;
        self
    }

    /// Lets time pass, waking the app just when it asks.
    fn wait(&mut self, ms: u64) -> &mut Self {
        let end = self.now.steady + Duration::from_millis(ms);
        while let Some(at) = self.app.wake().filter(|&at| at <= end) {
            assert!(at > self.now.steady, "the app would spin");
            self.jump(at - self.now.steady).send(Event::Tick);
        }
        self.jump(end - self.now.steady)
    }

    /// Waits and presses on until a question is asked, showing `look` each screen on the way.
    fn reach_question(&mut self, mut look: impl FnMut(&mut Self)) -> &mut Self {
        for _ in 0..100 {
            look(self);
            match self.screen() {
                screen if screen.contains("tab give up") => return self,
                screen if screen.contains("enter ready") => self.wait(500).keys("\n"),
                screen if screen.contains("esc pause") && !screen.contains("go on") => {
                    self.wait(1000)
                }
                _ => break,
            };
        }
        panic!("no question follows:\n{}", self.screen())
    }

    /// Presses Enter, and asks to be shown every answer, until the screen has these words.
    #[track_caller]
    fn press_on_until(&mut self, words: &str) -> &mut Self {
        for _ in 0..200 {
            let screen = self.screen();
            if screen.split_whitespace().join(" ").contains(words) {
                return self;
            }
            self.wait(500).keys(if screen.contains("tab show me") { "\t" } else { "\n" });
        }
        panic!("{words:?} never came; the last screen was:\n{}", self.screen())
    }

    /// Lets the speech run for so long, and end.
    #[track_caller]
    fn hear(&mut self, ms: u64) -> String {
        let (number, speech) = self.wait(ms).speech.take().unwrap();
        self.send(Event::Spoken(number, Ok(())));
        speech.written()
    }

    fn answer(&mut self, ms: u64, typed: &str) -> &mut Self {
        self.reach_question(|_| {}).wait(ms).keys(typed).keys("\n")
    }

    fn screen(&self) -> String {
        let buffer = drawn(&self.app);
        let rows = buffer.content.chunks(buffer.area.width.max(1).into());
        rows.map(|row| row.iter().map(|cell| cell.symbol()).join("").trim_end().to_owned())
            .join("\n")
    }

    /// Nothing is cut off, and nothing needs scrolling.
    #[track_caller]
    fn fits(&mut self) -> &mut Self {
        self.shows_every_line_whole().lacks("↑↓ scroll").lacks("↓ more")
    }

    #[track_caller]
    fn shows_every_line_whole(&mut self) -> &mut Self {
        CUT_OFF.take();
        let screen = self.screen();
        assert_eq!(CUT_OFF.take(), [""; 0], "is cut off in:\n{screen}");
        self
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        // So every screen that any test looks at is checked.
        self.shows_every_line_whole();
        assert!(self.screen().contains(text), "no {text:?} in:\n{}", self.screen());
        self
    }

    /// The same, however the lines are broken.
    #[track_caller]
    fn reads(&mut self, words: &str) -> &mut Self {
        assert!(
            self.screen().split_whitespace().join(" ").contains(words),
            "no {words:?} in:\n{}",
            self.screen()
        );
        self
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.screen().contains(text), "{text:?} in:\n{}", self.screen());
        self
    }

    #[track_caller]
    fn snapshot(&mut self, name: &str) -> &mut Self {
        insta::with_settings!({ prepend_module_to_snapshot => false, snapshot_path => "tests/snapshots", omit_expression => true }, {
            insta::assert_snapshot!(name, self.screen());
        });
        self
    }
}
