//! The progress screen, whose views Tab steps through.

mod findings;
mod overview;
mod past_session;
mod sessions;
mod trends;
mod weak_spots;

use findings::Findings;
use sessions::Sessions;
use trends::Trends;
use weak_spots::WeakSpots;

use crate::history::{Answer, Query};
use crate::stats::Digest;
use crate::tricks::TRICKS;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, tabs};

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Findings,
    Overview,
    Drills,
    WeakSpots,
    Sessions,
}

impl Tab {
    const ALL: [Self; 5] =
        [Self::Findings, Self::Overview, Self::Drills, Self::WeakSpots, Self::Sessions];

    fn title(self) -> &'static str {
        match self {
            Self::Findings => "Findings",
            Self::Overview => "Overview",
            Self::Drills => "Drills",
            Self::WeakSpots => "Weak spots",
            Self::Sessions => "Sessions",
        }
    }

    fn place(self) -> usize {
        Self::ALL.iter().take_while(|&&tab| tab != self).count()
    }
}

#[derive(Default)]
pub struct Progress {
    tab: Tab,
    findings: Findings,
    digest: Option<Digest>,
    /// Whether the digest is known to be of the history as it is.
    is_current: bool,
    partners: overview::Partners,
    /// Whether the overview has the tricks outside the goal too.
    is_unfolded: bool,
    trends: Trends,
    weak_spots: WeakSpots,
    sessions: Sessions,
}

impl Progress {
    fn read(&mut self, context: &mut Context) {
        match self.tab {
            Tab::Findings => context.ask(Query::Report),
            Tab::Overview | Tab::Drills if self.is_current => {}
            Tab::Overview | Tab::Drills => {
                self.is_current = true;
                context.ask(Query::Digest);
                self.partners = overview::Partners::default();
                for other in context.others.clone() {
                    context.ask_about(context.settings.for_person(&other), Query::Readiness);
                }
            }
            Tab::WeakSpots => context.ask(Query::LearnerState),
            Tab::Sessions => self.sessions.read_again(context),
        }
    }

    fn turn(&mut self, key: Key, context: &mut Context) {
        self.tab = Tab::ALL[key.cycled(self.tab.place(), Tab::ALL.len())];
        self.read(context);
    }
}

impl Screen for Progress {
    fn title(&self) -> String {
        "Progress".into()
    }

    fn corner(&self, view: &View) -> Column {
        tabs(&Tab::ALL.map(Tab::title), self.tab.place(), view.theme)
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let mut keys = match self.tab {
            Tab::Findings => findings::keys(self),
            Tab::Overview => overview::keys(self),
            Tab::Drills => trends::keys(self),
            Tab::WeakSpots => weak_spots::keys(self),
            Tab::Sessions if self.sessions.is_confirming => return sessions::confirming_keys(),
            Tab::Sessions => sessions::keys(self),
        };
        keys.extend([
            bind(&[Key::Tab, Key::BackTab], ("tab", "next view"), Self::turn),
            Binding::back(),
            Binding::quit(),
        ]);
        keys
    }

    fn shown(&mut self, context: &mut Context) {
        self.is_unfolded |= TRICKS.iter().all(|trick| context.settings.goal.includes(trick));
        self.is_current = false;
        self.read(context);
    }

    fn answered(&mut self, answer: Answer, context: &mut Context) {
        match answer {
            Answer::Report(report) => self.findings.take(report),
            Answer::Digest(digest) => self.digest = Some(digest),
            Answer::LearnerState(learner) => {
                self.weak_spots = WeakSpots::new(learner.histories, context)
            }
            Answer::Readiness(profile, readiness) => self.partners.push((profile, readiness)),
            Answer::Sessions(page) => self.sessions.take(page, context),
            _ => {}
        }
    }

    fn done(&mut self, outcome: Result<String, String>, _: &mut Context) {
        self.findings.saved = Some(outcome);
    }

    fn body(&self, view: &View) -> Column {
        match self.tab {
            Tab::Findings => self.findings.body(view),
            Tab::Overview => {
                view.once(&self.digest, |digest, body| overview::draw(digest, self, view, body))
            }
            Tab::Drills => {
                view.once(&self.digest, |digest, body| self.trends.draw(digest, view, body))
            }
            Tab::WeakSpots => self.weak_spots.body(view),
            Tab::Sessions => self.sessions.body(view),
        }
    }
}

fn nothing_yet(what_comes_here: &str, body: &mut Column) {
    let mut words = Column::new(56, body.theme);
    words.pad_to(4).say("No rounds yet", body.theme.heading).gap();
    words.say(what_comes_here, body.theme.plain).gap();
    words.say("Press Esc, then choose Today's practice to begin.", body.theme.plain);
    body.centre(words);
}
