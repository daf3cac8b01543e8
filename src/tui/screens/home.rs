//! The home screen: the tricks at the left, and at the right how the user stands.

mod dashboard;

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::text::Line;

use super::after_show::AfterShow;
use super::cue_card::CueCardScreen;
use super::goal::GoalScreen;
use super::progress::Progress;
use super::settings::SettingsScreen;
use super::standing::{self, Partner};
use super::trick::{self, TrickPage};
use super::{Dress, Lesson, Today};
use crate::base::figures::duration;
use crate::base::text::counted;
use crate::cards::Table;
use crate::coach::{LearnerState, Plan, advise, is_in_the_last_week};
use crate::history::{Answer, Query};
use crate::settings::Settings;
use crate::tricks::{Role, TRICKS, Trick};
use crate::tui::context::Context;
use crate::tui::disk_job::DiskJob;
use crate::tui::event::Key;
use crate::tui::exit::Exit;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::screens::profiles::Profiles;
use crate::tui::view::View;
use crate::tui::widgets::{Column, Listing, chips, felt, safe};
use crate::wording;
use dashboard::Known;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Today,
    Dress,
    CueCard,
    Trick(&'static Trick),
    OtherTricks,
    Goal,
    Progress,
    Profiles,
    Settings,
}

#[derive(Default)]
pub struct Home {
    at: usize,
    /// Whether the tricks outside the goal are in sight.
    is_unfolded: bool,
    is_show_near: bool,
    known: Option<Known>,
    /// Whom `known` is about.
    whose: Option<u64>,
    partner: Option<Partner>,
    /// The most useful finding, in words.
    finding: Option<String>,
    /// What an upgrade has changed, until the user moves on.
    news: Vec<String>,
}

fn badge(trick: &Trick, learner: &LearnerState) -> String {
    let played = trick
        .drills
        .iter()
        .map(|drill| learner.history_of(drill))
        .filter(|history| !history.rounds.is_empty());
    let due: usize = trick.drills.iter().map(|drill| learner.schedule.due(drill).len()).sum();
    match played.max_by_key(|history| (history.tests_left.is_some(), history.last_micros())) {
        _ if due > 0 => format!("{due} due"),
        _ if trick.roles.iter().any(|role| learner.readiness(role).is_ready()) => "Ready".into(),
        Some(history) => format!("level {}", advise(history).level),
        None => String::new(),
    }
}

impl Home {
    fn items(&self, settings: &Settings) -> Vec<Item> {
        let in_the_goal = settings
            .goal
            .roles
            .iter()
            .map(|role| role.trick())
            .unique_by(|trick| trick.id)
            .collect_vec();
        let others = TRICKS.into_iter().filter(|trick| !in_the_goal.contains(trick)).collect_vec();
        let mut items = vec![Item::Today];
        if self.is_show_near {
            items.extend([Item::Dress, Item::CueCard]);
        }
        items.extend(in_the_goal.iter().copied().map(Item::Trick));
        if self.is_unfolded || in_the_goal.is_empty() || others.is_empty() {
            items.extend(others.into_iter().map(Item::Trick));
        } else {
            items.push(Item::OtherTricks);
        }
        items.extend([Item::Goal, Item::Progress, Item::Settings, Item::Profiles]);
        items
    }

    fn item(&self, settings: &Settings) -> Item {
        self.items(settings).get(self.at).copied().unwrap_or(Item::Today)
    }

    /// A newcomer's first lesson stands in for the day's practice until it is over.
    fn first_lesson(&self, settings: &Settings) -> Option<&'static Trick> {
        let is_newcomer = self.known.as_ref().is_some_and(|known| known.is_newcomer);
        let is_under_way = settings.goal.lessons.contains_key(TRICKS[0].id);
        (settings.goal.is_still_to_come() && (is_newcomer || is_under_way)).then_some(TRICKS[0])
    }

    fn open(&mut self, item: Item, context: &mut Context) {
        self.news.clear();
        match item {
            Item::Today => match self.first_lesson(&context.settings) {
                Some(trick) => context.open(Lesson::new(trick)),
                None => context.open(Today::new(None)),
            },
            Item::Dress => context.open(Dress::new(None)),
            Item::CueCard => context.open(CueCardScreen::default()),
            Item::Trick(trick) => context.open(TrickPage::new(trick)),
            Item::OtherTricks => self.is_unfolded = true,
            Item::Goal => context.open(GoalScreen::new(TRICKS[0], context)),
            Item::Progress => context.open(Progress::default()),
            Item::Profiles => context.open(Profiles::default()),
            Item::Settings => context.open(SettingsScreen::new(&context.settings)),
        }
    }

    fn duet(&self) -> Option<(&Partner, &'static Role)> {
        let known = self.known.as_ref()?;
        let partner = self.partner.as_ref()?;
        Some((partner, partner.duet(&known.plan, &known.standings)?))
    }

    fn menu(&self, menu: &mut Column, view: &View) {
        let theme = view.theme;
        let badge = |trick| {
            Some(
                self.known.as_ref()?.badges[TRICKS.iter().position(|other| *other == trick)?]
                    .clone(),
            )
        };
        let time = |known: &Known| {
            if known.plan.is_day_done { "done".into() } else { duration(known.plan.ms()) }
        };
        let row = |item| {
            let (title, style, note) = match item {
                Item::Today if self.first_lesson(view.settings).is_some() => {
                    ("Your first trick", theme.strong, None)
                }
                Item::Today => ("Today's practice", theme.strong, self.known.as_ref().map(time)),
                Item::Trick(trick) => (trick.title, theme.heading, badge(trick)),
                Item::Dress => ("Dress rehearsal", theme.strong, None),
                Item::CueCard => ("Cue card", theme.strong, None),
                Item::OtherTricks => ("Other tricks", theme.dim, None),
                Item::Goal => (
                    "Goal",
                    theme.strong,
                    view.settings
                        .goal
                        .show(view.now.wall.day())
                        .map(|day| day.date().strftime("%-d %b").to_string()),
                ),
                Item::Progress => ("Progress", theme.strong, None),
                Item::Settings => ("Settings", theme.strong, None),
                Item::Profiles if view.others.is_empty() => ("Add a partner", theme.strong, None),
                Item::Profiles => ("Switch profile", theme.strong, None),
            };
            vec![safe(title, style), safe(note.unwrap_or_default(), theme.dim).right_aligned()]
        };
        // A blank row stands between the tricks and the rest.
        let items = self.items(view.settings);
        let gap = items.iter().take_while(|&&item| item != Item::Goal).count();
        let mut rows = items.into_iter().map(row).collect_vec();
        rows.insert(gap, Vec::new());
        menu.table(
            Listing::new([Fill(1), Length(7)], rows)
                .choosing(self.at + usize::from(self.at >= gap)),
        );
    }

    fn preview(&self, pane: &mut Column, view: &View) {
        let item = self.item(view.settings);
        let theme = view.theme;
        let known = self.known.as_ref();
        let (title, words) = match (item, known) {
            (Item::Today, _) if self.first_lesson(view.settings).is_some() => (
                "Press Enter",
                "See a trick, and learn to do it. It takes ten minutes, and you can show it tonight.",
            ),
            (Item::OtherTricks, _) => {
                ("Other tricks", "Press Enter to see those that are not in your act.")
            }
            (Item::Today, Some(known)) => {
                return known.draw(
                    self.partner.as_ref(),
                    &self.news,
                    self.finding.as_deref(),
                    view,
                    pane,
                );
            }
            (Item::Today, None) => {
                ("Today's practice", "The minutes that bring your show nearest.")
            }
            (Item::Dress, _) => (
                "Dress rehearsal",
                "Your whole act, once through and cold, as on the night. Then the director's notes.",
            ),
            (Item::CueCard, _) => {
                ("Cue card", "All that you need on the night, to print for your pocket.")
            }
            (Item::Trick(trick), _) => (trick.title, trick.effect),
            (Item::Goal, _) => (
                "Your goal",
                "The tricks that you mean to perform, and the date of the show. Each day's practice works back from it.",
            ),
            (Item::Progress, _) => (
                "Progress",
                "Whether you are getting better, what holds you back and what to do about it. Then your times, and every past round.",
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
            match known.filter(|known| !known.is_newcomer) {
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
        let mut keys: Vec<Binding<Self>> = vec![
            bind(Key::VERTICAL, ("↑↓", "move"), |this, key, context| {
                this.at = key.moved(this.at, this.items(&context.settings).len())
            }),
            Binding::enter("open", |this, _, context| {
                this.open(this.item(&context.settings), context)
            }),
            bind(&[Key::Char('g')], ("g", "goal"), |this, _, context| {
                this.open(Item::Goal, context)
            }),
            bind(&[Key::Char('p')], ("p", "progress"), |this, _, context| {
                this.open(Item::Progress, context)
            }),
            bind(&[Key::Char('s')], ("s", "settings"), |this, _, context| {
                this.open(Item::Settings, context)
            }),
        ];
        if self.known.as_ref().is_some_and(|known| standing::has_remedy(&known.plan)) {
            keys.push(bind(&[Key::Char('a')], ("a", "advice"), |this, _, context| {
                if let Some(known) = &this.known {
                    standing::take_advice(&known.plan, context);
                }
            }));
        }
        if self.duet().is_some() {
            keys.push(bind(&[Key::Char('u')], ("u", "duet"), |this, _, context| {
                if let Some((partner, role)) = this.duet() {
                    partner.open_duet(role, context);
                }
            }));
        }
        keys.push(Binding::quit());
        keys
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
        let today = context.now.wall.day();
        let settings = &context.settings;
        self.is_show_near = is_in_the_last_week(settings, today) && !settings.goal.roles.is_empty();
        if settings.goal.has_just_passed(today) {
            context.open(AfterShow::default());
        }
        self.at = self.at.min(self.items(&context.settings).len() - 1);
        self.partner = None;
        context.ask(Query::LearnerState);
        Partner::ask(context);
        context.ask(Query::Insights);
    }

    fn answered(&mut self, answer: Answer, context: &mut Context) {
        match answer {
            Answer::Readiness(profile, standings) => {
                self.partner = Some(Partner { profile, standings })
            }
            Answer::Insights(insights) => {
                self.finding = insights.found.first().map(wording::finding)
            }
            Answer::LearnerState(learner) => {
                if learner.is_just_upgraded && self.known.is_none() {
                    self.news = wording::upgrade_news(&learner, &context.settings);
                    context.queue(DiskJob::NoteUpgradeTold(context.settings.profile.clone()));
                }
                let settings = &context.settings;
                self.known = Some(Known {
                    is_newcomer: learner.is_newcomer(),
                    streak: learner.streak,
                    plan: Plan::new(&learner, settings.minutes, settings),
                    badges: TRICKS.map(|trick| badge(trick, &learner)).into(),
                    standings: learner.readiness,
                });
            }
            _ => {}
        }
    }

    fn body(&self, view: &View) -> Column {
        let [mut menu, _, mut pane] = view.column().split([Length(26), Length(0), Fill(1)]);
        self.menu(&mut menu, view);
        self.preview(&mut pane, view);
        menu.beside(Column::new(0, view.theme)).beside(pane)
    }
}
