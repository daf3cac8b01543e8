//! The progress screen, whose views Tab steps through.

mod entries;
mod findings;
mod overview;
mod past_session;
mod sessions;
mod times;
mod times_chart;
mod weak_spots;

use findings::Findings;
use overview::Overview;
use sessions::Sessions;
use times::Times;
use weak_spots::WeakSpots;

use super::standing::Partner;
use crate::queries::{Answer, Query};
use crate::stats::Digest;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, tabs};

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Overview,
    Findings,
    Times,
    WeakSpots,
    Sessions,
}

impl Tab {
    const ALL: [Self; 5] =
        [Self::Overview, Self::Findings, Self::Times, Self::WeakSpots, Self::Sessions];

    fn title(self) -> &'static str {
        match self {
            Self::Overview => "Where you stand",
            Self::Findings => "Findings",
            Self::Times => "Times",
            Self::WeakSpots => "Weak spots",
            Self::Sessions => "Sessions",
        }
    }

    fn place(self) -> usize {
        Self::ALL.iter().take_while(|&&tab| tab != self).count()
    }
}

/// How the user is getting on, from a word for each trick down to a single round.
#[derive(Default)]
pub struct Progress {
    tab: Tab,
    overview: Overview,
    findings: Findings,
    digest: Option<Digest>,
    /// Whether the plan, the findings and the digest have been asked for since the history last changed.
    is_current: bool,
    times: Times,
    weak_spots: WeakSpots,
    sessions: Sessions,
}

impl Progress {
    fn read(&mut self, context: &mut Context) {
        match self.tab {
            Tab::Overview | Tab::Findings | Tab::Times if self.is_current => {}
            Tab::Overview | Tab::Findings | Tab::Times => {
                self.is_current = true;
                context.ask(Query::Plan);
                context.ask(Query::Insights);
                // The digest reads every round, so it comes last and nothing waits for it.
                context.ask(Query::Digest);
            }
            Tab::WeakSpots => context.ask(Query::LearnerState),
            Tab::Sessions => self.sessions.read_again(context),
        }
    }

    fn is_history_empty(&self) -> bool {
        self.digest.as_ref().is_some_and(|digest| digest.rows.is_empty())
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
            Tab::Overview => overview::keys(self),
            Tab::Findings => findings::keys(self),
            Tab::Times => times::keys(self),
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
        self.is_current = false;
        self.read(context);
    }

    fn answered(&mut self, answer: Answer, context: &mut Context) {
        match answer {
            Answer::Plan(plan, _) => self.overview.take(plan, context),
            Answer::Insights(insights) => self.findings.take(insights),
            Answer::Readiness(profile, readiness) => {
                Partner::new(profile, readiness, &context.settings.goal)
                    .join(&mut self.overview.partners)
            }
            Answer::Report(report) => overview::save(&report, context),
            Answer::Digest(digest) => self.digest = Some(digest),
            Answer::LearnerState(learner) => {
                self.weak_spots = WeakSpots::new(learner.histories, context)
            }
            Answer::Sessions(page) => self.sessions.take(page, context),
            _ => {}
        }
    }

    fn done(&mut self, outcome: Result<String, String>, _: &mut Context) {
        self.overview.saved = Some(outcome);
    }

    fn body(&self, view: &View) -> Column {
        match self.tab {
            Tab::Overview => overview::body(self, view),
            Tab::Findings => self.findings.body(self.is_history_empty(), view),
            Tab::Times => {
                view.once(&self.digest, |digest, body| self.times.draw(digest, view, body))
            }
            Tab::WeakSpots => self.weak_spots.body(view),
            Tab::Sessions => self.sessions.body(view),
        }
    }
}

fn nothing_yet(what_comes_here: &str, body: &mut Column) {
    let mut words = Column::new(56, body.theme);
    words.pad_to(4).say(&say!("findings-empty"), body.theme.heading).gap();
    words.say(what_comes_here, body.theme.plain).gap();
    words.say(&say!("findings-empty-what-to-do"), body.theme.plain);
    body.centre(words);
}
