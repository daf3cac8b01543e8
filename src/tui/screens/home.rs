//! The home screen: the tricks at the left, and at the right how the user stands.

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::text::Line;

use super::goal::GoalScreen;
use super::progress::Progress;
use super::settings::SettingsScreen;
use super::trick::{self, TrickPage};
use super::{Today, standing};
use crate::base::figures::duration;
use crate::base::text::counted;
use crate::cards::Table;
use crate::coach::{LearnerState, Plan, advise};
use crate::history::{Answer, Query};
use crate::settings::Settings;
use crate::stats::Readiness;
use crate::tricks::stack::flashcards::Way;
use crate::tricks::{Role, TRICKS, Trick};
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Exit, Screen, bind};
use crate::tui::screens::profiles::Profiles;
use crate::tui::view::View;
use crate::tui::widgets::{Column, Listing, chips, felt, safe};

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Today,
    Trick(&'static Trick),
    Goal,
    Progress,
    Profiles,
    Settings,
}

/// What the screen keeps of the learner's state, which is too large to hold beneath every drill.
struct Known {
    is_newcomer: bool,
    streak: usize,
    plan: Plan,
    readiness: Vec<(&'static Role, Readiness)>,
    /// A word or two for each trick.
    badges: Vec<String>,
}

#[derive(Default)]
pub struct Home {
    at: usize,
    known: Option<Known>,
    /// Whom `known` is about.
    whose: Option<u64>,
}

fn items() -> Vec<Item> {
    [Item::Today]
        .into_iter()
        .chain(TRICKS.map(Item::Trick))
        .chain([Item::Goal, Item::Progress, Item::Settings, Item::Profiles])
        .collect()
}

fn badge(trick: &Trick, learner: &LearnerState, settings: &Settings) -> String {
    let readiness = || trick.roles.iter().map(|role| learner.readiness(role));
    let played = trick
        .drills
        .iter()
        .map(|drill| learner.history_of(drill))
        .filter(|history| !history.rounds.is_empty());
    let due: usize =
        trick.drills.iter().filter_map(Way::of).map(|way| learner.memory.due(way).len()).sum();
    match played.max_by_key(|history| history.last_micros()) {
        _ if due > 0 => format!("{due} due"),
        _ if readiness().any(Readiness::is_lost) => "lapsed".into(),
        _ if readiness().any(Readiness::is_ready) => "Ready".into(),
        Some(history) => {
            format!("level {}", advise(history, settings.targets(history.drill)).level)
        }
        None => String::new(),
    }
}

impl Item {
    fn open(self, context: &mut Context) {
        match self {
            Self::Today => context.open(Today::new(None)),
            Self::Trick(trick) => context.open(TrickPage::new(trick)),
            Self::Goal => context.open(GoalScreen::new(TRICKS[0], context)),
            Self::Progress => context.open(Progress::default()),
            Self::Profiles => context.open(Profiles::default()),
            Self::Settings => context.open(SettingsScreen::new(&context.settings)),
        }
    }
}

impl Known {
    fn roles(&self, roles: &[&'static Role], room: usize, pane: &mut Column) {
        let standings = roles
            .iter()
            .filter_map(|role| self.readiness.iter().find(|(other, _)| other == role))
            .collect_vec();
        let forecast = |role| self.plan.forecasts.iter().find(|forecast| forecast.role == role);
        if 4 * roles.len() <= room {
            for (role, readiness) in standings {
                standing::role(role, readiness, forecast(*role), pane);
                pane.gap();
            }
            return;
        }
        let theme = pane.theme;
        let row = |(role, readiness): &(&'static Role, Readiness)| {
            let track = forecast(*role)
                .map(|forecast| standing::track(forecast, theme))
                .unwrap_or_default();
            vec![
                role.title().into(),
                standing::test_bar(readiness, 10, theme),
                track.right_aligned(),
            ]
        };
        pane.table(Listing::new([Fill(1), Length(10), Length(8)], standings.into_iter().map(row)))
            .gap();
    }

    fn dashboard(&self, view: &View, pane: &mut Column) {
        let theme = view.theme;
        let mut next = Column::new(pane.width, view.theme);
        if let Some(remedy) = standing::remedy(&self.plan) {
            next.say(&remedy, theme.accent).gap();
        }
        let mut titles =
            self.plan.blocks.iter().map(|block| block.drill.info.title).unique().take(4);
        match self.plan.blocks.first() {
            Some(first) => next.say(&format!("Today: {}", titles.join(" · ")), theme.heading).say(
                &format!("{} first, because {}.", first.drill.info.title, first.reason),
                theme.plain,
            ),
            None => next.say("Nothing more is needed today.", theme.heading),
        };
        let roles = self.plan.forecasts.iter().map(|forecast| forecast.role).collect_vec();
        let spare = view.height.saturating_sub(next.height() + 4 * roles.len() + 1);
        if let Some(table) = self
            .plan
            .blocks
            .first()
            .and_then(|block| trick::picture(block.drill, view.settings))
            .filter(|_| spare >= 3)
        {
            pane.append(felt(&table, pane.width, spare.min(13), theme)).gap();
        }
        self.roles(&roles, view.height.saturating_sub(next.height()), pane);
        pane.append(next);
    }
}

impl Home {
    fn menu(&self, menu: &mut Column, view: &View) {
        let theme = view.theme;
        let badge = |trick| {
            let at = TRICKS.iter().position(|other| *other == trick)?;
            Some(self.known.as_ref()?.badges[at].clone())
        };
        let row = |item| {
            let (title, style, note) = match item {
                Item::Today => (
                    "Today's practice",
                    theme.strong,
                    self.known.as_ref().filter(|known| !known.is_newcomer).map(|known| match known
                        .plan
                        .ms()
                    {
                        0 => "done".into(),
                        ms => duration(ms),
                    }),
                ),
                Item::Trick(trick) => (trick.title, theme.heading, badge(trick)),
                Item::Goal => (
                    "Goal",
                    theme.strong,
                    view.settings.goal.date.map(|day| day.date().strftime("%-d %b").to_string()),
                ),
                Item::Progress => ("Progress", theme.strong, None),
                Item::Settings => ("Settings", theme.strong, None),
                Item::Profiles if view.others.is_empty() => ("Add a partner", theme.strong, None),
                Item::Profiles => ("Switch profile", theme.strong, None),
            };
            vec![safe(title, style), safe(note.unwrap_or_default(), theme.dim).right_aligned()]
        };
        // A blank row stands between the tricks and the rest.
        let mut rows = items().into_iter().map(row).collect_vec();
        rows.insert(1 + TRICKS.len(), Vec::new());
        menu.table(
            Listing::new([Fill(1), Length(7)], rows)
                .choosing(self.at + usize::from(self.at > TRICKS.len())),
        );
    }

    fn preview(&self, pane: &mut Column, view: &View) {
        let item = items()[self.at];
        let theme = view.theme;
        let known = self.known.as_ref().filter(|known| !known.is_newcomer);
        let (title, words) = match (item, known) {
            (Item::Today, Some(known)) => return known.dashboard(view, pane),
            (Item::Today, None) if self.known.is_none() => {
                ("Today's practice", "The minutes that bring your show nearest.")
            }
            (Item::Today, None) => (
                "New here? Press Enter",
                "Choose a trick, read its lesson, and take your first drill. After that, ten minutes a day bring you to a show.",
            ),
            (Item::Trick(trick), _) => (trick.title, trick.effect),
            (Item::Goal, _) => (
                "Your goal",
                "The roles that you mean to perform, and the date of the show. Each day's practice works back from it.",
            ),
            (Item::Progress, _) => (
                "Progress",
                "Whether you are ready to perform, your times and records, your weak spots, and every past round.",
            ),
            (Item::Profiles, _) => (
                "Profiles",
                "Someone else who practises on this computer gets a history of their own, and the two of you can play duets.",
            ),
            (Item::Settings, _) => (
                "Settings",
                "The conventions that you share with your partner, your own cards, the pace and the display.",
            ),
        };
        let mut text = Column::new(pane.width, theme);
        text.say(title, theme.heading).say(words, theme.plain).gap();
        let mut table = Table::row(&view.settings.conventions.sidon.planted);
        if let Item::Trick(trick) = item {
            table = trick::emblem(trick, view.settings).unwrap_or(table);
            match known {
                Some(known) => known.roles(
                    &trick.roles.iter().collect_vec(),
                    view.height.saturating_sub(text.height() + 7),
                    &mut text,
                ),
                None => _ = text.say(trick.credit, theme.dim),
            }
        }
        let room = view.height.saturating_sub(text.height()).min(view.height / 2 - 1);
        pane.append(felt(&table, pane.width, room, theme)).gap().append(text);
        pane.trim_end();
    }
}

impl Screen for Home {
    fn title(&self) -> String {
        "cardwit".into()
    }

    fn status(&self, view: &View) -> Line<'static> {
        let Some(known) = self.known.as_ref().filter(|known| !known.is_newcomer) else {
            return chips("card tricks, done in your head   ♣ ♥ ♠ ♦", view.theme.dim, view.theme)
                .into();
        };
        let streak = (known.streak > 0).then(|| format!("★ {}", counted(known.streak, "day")));
        safe(
            streak.into_iter().chain(view.settings.goal.countdown(view.now.wall.day())).join(" · "),
            view.theme.accent,
        )
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        vec![
            bind(Key::VERTICAL, ("↑↓", "move"), |this, key, _| {
                this.at = key.moved(this.at, items().len())
            }),
            Binding::enter("open", |this, _, context| items()[this.at].open(context)),
            bind(&[Key::Char('g')], ("g", "goal"), |_, _, context| Item::Goal.open(context)),
            bind(&[Key::Char('p')], ("p", "progress"), |_, _, context| {
                Item::Progress.open(context)
            }),
            bind(&[Key::Char('s')], ("s", "settings"), |_, _, context| {
                Item::Settings.open(context)
            }),
            Binding::quit(),
        ]
    }

    fn returned(&mut self, exit: Exit, context: &mut Context) {
        if let Exit::Learnt(trick) = exit
            && context.settings.goal.is_still_to_come()
        {
            context.open(GoalScreen::new(trick, context));
        }
    }

    fn shown(&mut self, context: &mut Context) {
        if self.whose != context.settings.profile.id {
            *self = Self { whose: context.settings.profile.id, ..Self::default() };
        }
        context.ask(Query::LearnerState);
    }

    fn answered(&mut self, answer: Answer, Context { settings, .. }: &mut Context) {
        let Answer::LearnerState(learner) = answer else { return };
        self.known = Some(Known {
            is_newcomer: learner.is_newcomer(),
            streak: learner.streak,
            plan: Plan::new(&learner, settings.minutes, settings),
            badges: TRICKS.map(|trick| badge(trick, &learner, settings)).into(),
            readiness: learner.readiness,
        });
    }

    fn body(&self, view: &View) -> Column {
        let [mut menu, _, mut pane] = view.column().split([Length(26), Length(0), Fill(1)]);
        self.menu(&mut menu, view);
        self.preview(&mut pane, view);
        menu.beside(Column::new(0, view.theme)).beside(pane)
    }
}
