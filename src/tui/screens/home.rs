//! The home screen: the tricks at the left, and at the right how the user stands.

mod dashboard;

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::text::Line;

use super::advice::{self, AdviceScreen};
use super::after_show::AfterShow;
use super::goal::GoalScreen;
use super::progress::Progress;
use super::settings::SettingsScreen;
use super::sheet::SheetScreen;
use super::standing::{self, Partner};
use super::trick::{self, TrickPage};
use super::{Dress, LessonScreen, Today};
use crate::base::figures::duration;
use crate::base::text::counted;
use crate::cards::Table;
use crate::coach::{Footing, Plan, is_in_the_last_week};
use crate::queries::{Answer, Query};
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
use dashboard::Dashboard;

/// One row of the menu.
#[derive(Clone, Copy, Default, PartialEq)]
enum MenuRow {
    #[default]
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

/// The screen beneath all others.
#[derive(Default)]
pub struct Home {
    /// The pointer keeps to its row, and not to its place, because rows come and go with the act.
    chosen: MenuRow,
    /// Whether the tricks outside the goal are in sight.
    is_unfolded: bool,
    is_show_near: bool,
    dashboard: Option<Dashboard>,
    /// Whom `dashboard` is about.
    whose: Option<u64>,
    partners: Vec<Partner>,
    /// The most useful finding, in words.
    finding: Option<String>,
    /// What an upgrade has changed, until the user moves on.
    news: Vec<String>,
}

impl Home {
    fn items(&self, settings: &Settings) -> Vec<MenuRow> {
        let in_the_goal = settings
            .goal
            .roles
            .iter()
            .map(|role| role.trick())
            .unique_by(|trick| trick.id)
            .collect_vec();
        let others = TRICKS.into_iter().filter(|trick| !in_the_goal.contains(trick)).collect_vec();
        let mut items = vec![MenuRow::Today];
        if self.is_show_near {
            items.extend([MenuRow::Dress, MenuRow::CueCard]);
        }
        items.extend(in_the_goal.iter().copied().map(MenuRow::Trick));
        if self.is_unfolded || in_the_goal.is_empty() || others.is_empty() {
            items.extend(others.into_iter().map(MenuRow::Trick));
        } else {
            items.push(MenuRow::OtherTricks);
        }
        items.extend([MenuRow::Goal, MenuRow::Progress, MenuRow::Settings, MenuRow::Profiles]);
        items
    }

    /// The pointer's place in the menu. If its row has gone, it is at the top.
    fn place(&self, settings: &Settings) -> usize {
        self.items(settings).iter().position(|&item| item == self.chosen).unwrap_or(0)
    }

    fn item(&self, settings: &Settings) -> MenuRow {
        self.items(settings)[self.place(settings)]
    }

    fn unfold_other_tricks(&mut self, settings: &Settings) {
        let place = self.place(settings);
        self.is_unfolded = true;
        self.chosen = self.items(settings)[place];
    }

    /// A newcomer's first lesson stands in for the day's practice until it is over.
    fn first_lesson(&self, settings: &Settings) -> Option<&'static Trick> {
        let is_newcomer = self.dashboard.as_ref().is_some_and(|dashboard| dashboard.is_newcomer);
        let is_under_way = settings.goal.lessons.contains_key(TRICKS[0].id);
        (settings.goal.is_still_to_come() && (is_newcomer || is_under_way)).then_some(TRICKS[0])
    }

    fn open(&mut self, item: MenuRow, context: &mut Context) {
        self.news.clear();
        match item {
            MenuRow::Today => match self.first_lesson(&context.settings) {
                Some(trick) => context.open(LessonScreen::new(trick)),
                None => context.open(Today::new(None)),
            },
            MenuRow::Dress => context.open(Dress::new(None)),
            MenuRow::CueCard => context.open(SheetScreen::of_the_cue_card()),
            MenuRow::Trick(trick) => context.open(TrickPage::new(trick)),
            MenuRow::OtherTricks => self.unfold_other_tricks(&context.settings),
            MenuRow::Goal => context.open(GoalScreen::new(TRICKS[0], context)),
            MenuRow::Progress => context.open(Progress::default()),
            MenuRow::Profiles => context.open(Profiles::default()),
            MenuRow::Settings => context.open(SettingsScreen::new(&context.settings)),
        }
    }

    fn plan(&self) -> Option<&Plan> {
        Some(&self.dashboard.as_ref()?.plan)
    }

    fn duet(&self) -> Option<(&Partner, &'static Role)> {
        self.partners.iter().find_map(|partner| Some((partner, partner.duet(self.plan()?)?)))
    }

    /// The trick's roles that the user has taken on or, if there are none, its inventor.
    fn standings_in(&self, trick: &'static Trick, view: &View, text: &mut Column) {
        const ROWS_OF_CARDS: usize = 7;
        let is_taken_on = |plan: &Plan, role: &Role| {
            plan.standing(role).footing > Footing::NotBegun
                || view.settings.goal.roles.contains(&role)
        };
        match self.plan() {
            Some(plan) if trick.roles.iter().any(|role| is_taken_on(plan, role)) => {
                let roles = trick.roles.iter().filter(|role| is_taken_on(plan, role)).collect_vec();
                standing::roles(
                    &roles,
                    plan,
                    view.height.saturating_sub(text.height() + ROWS_OF_CARDS),
                    text,
                );
            }
            _ => _ = text.say(trick.credit, view.theme.dim),
        }
    }

    fn menu(&self, menu: &mut Column, view: &View) {
        let theme = view.theme;
        // The dashboard gives the words for the goal, so the menu says only which tricks are Ready.
        let badge = |trick: &Trick| {
            let plan = self.plan()?;
            let ready =
                trick.roles.iter().find(|role| plan.standing(role).footing == Footing::Ready)?;
            Some(wording::standing_words(ready, plan).word)
        };
        let time = |Dashboard { plan, .. }: &Dashboard| {
            if plan.is_done() { "done".into() } else { duration(plan.ms_left()) }
        };
        let row = |item| {
            let (title, style, note) = match item {
                MenuRow::Today if self.first_lesson(view.settings).is_some() => {
                    ("Your first trick", theme.strong, None)
                }
                MenuRow::Today => {
                    ("Today's practice", theme.strong, self.dashboard.as_ref().map(time))
                }
                MenuRow::Trick(trick) => (trick.title, theme.heading, badge(trick)),
                MenuRow::Dress => ("Dress rehearsal", theme.strong, None),
                MenuRow::CueCard => ("Cue card", theme.strong, None),
                MenuRow::OtherTricks => ("Other tricks", theme.dim, None),
                MenuRow::Goal => (
                    "Your act",
                    theme.strong,
                    view.settings
                        .goal
                        .show(view.now.wall.day())
                        .map(|day| day.date().strftime("%-d %b").to_string()),
                ),
                MenuRow::Progress => ("Progress", theme.strong, None),
                MenuRow::Settings => ("Settings", theme.strong, None),
                MenuRow::Profiles if view.others.is_empty() => {
                    ("Add a partner", theme.strong, None)
                }
                MenuRow::Profiles => ("Switch profile", theme.strong, None),
            };
            vec![safe(title, style), safe(note.unwrap_or_default(), theme.dim).right_aligned()]
        };
        // A blank row stands between the tricks and the rest.
        let items = self.items(view.settings);
        let gap = items.iter().take_while(|&&item| item != MenuRow::Goal).count();
        let mut rows = items.into_iter().map(row).collect_vec();
        rows.insert(gap, Vec::new());
        let place = self.place(view.settings);
        menu.table(
            Listing::new([Fill(1), Length(7)], rows).choosing(place + usize::from(place >= gap)),
        );
    }

    fn preview(&self, pane: &mut Column, view: &View) {
        let item = self.item(view.settings);
        let theme = view.theme;
        let dashboard = self.dashboard.as_ref();
        let (title, words) = match (item, dashboard) {
            (MenuRow::Today, _) if self.first_lesson(view.settings).is_some() => {
                ("Press Enter", say!("coach-home-first-trick"))
            }
            (MenuRow::Today, Some(dashboard)) => {
                return dashboard.draw(
                    &self.partners,
                    &self.news,
                    self.finding.as_deref(),
                    view,
                    pane,
                );
            }
            (MenuRow::Today, None) => ("Today's practice", say!("coach-home-today")),
            (MenuRow::OtherTricks, _) => ("Other tricks", say!("coach-home-other-tricks")),
            (MenuRow::Dress, _) => ("Dress rehearsal", say!("coach-home-dress")),
            (MenuRow::CueCard, _) => ("Cue card", say!("coach-home-cue-card")),
            (MenuRow::Trick(trick), _) => (trick.title, trick.effect.text()),
            (MenuRow::Goal, _) => ("Your act", say!("coach-home-act")),
            (MenuRow::Progress, _) => ("Progress", say!("coach-home-progress")),
            (MenuRow::Profiles, _) => ("Profiles", say!("coach-home-profiles")),
            (MenuRow::Settings, _) => ("Settings", say!("coach-home-settings")),
        };
        let mut text = Column::new(pane.width, theme);
        text.say(title, theme.heading).say(&words, theme.plain).gap();
        let mut table = Table::row(&view.settings.conventions.sidon.planted);
        if let MenuRow::Trick(trick) = item {
            table = trick::emblem(trick, view.settings).unwrap_or(table);
            self.standings_in(trick, view, &mut text);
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
        let Some(dashboard) = self.dashboard.as_ref().filter(|dashboard| !dashboard.is_newcomer)
        else {
            return chips("card tricks, done in your head   ♣ ♥ ♠ ♦", view.theme.dim, view.theme)
                .into();
        };
        let streak =
            (dashboard.streak > 0).then(|| format!("★ {}", counted(dashboard.streak, "day")));
        safe(
            streak.into_iter().chain(view.settings.goal.countdown(view.now.wall.day())).join(" · "),
            view.theme.accent,
        )
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let mut keys: Vec<Binding<Self>> = vec![
            bind(Key::VERTICAL, ("↑↓", "move"), |this, key, context| {
                let items = this.items(&context.settings);
                this.chosen = items[key.moved(this.place(&context.settings), items.len())];
            }),
            Binding::enter("open", |this, _, context| {
                this.open(this.item(&context.settings), context)
            }),
            bind(&[Key::Char('g')], ("g", "your act"), |this, _, context| {
                this.open(MenuRow::Goal, context)
            }),
            bind(&[Key::Char('p')], ("p", "progress"), |this, _, context| {
                this.open(MenuRow::Progress, context)
            }),
            bind(&[Key::Char('s')], ("s", "settings"), |this, _, context| {
                this.open(MenuRow::Settings, context)
            }),
        ];
        if self.plan().is_some_and(advice::has_choices) {
            keys.push(bind(&[Key::Char('a')], ("a", "advice"), |_, _, context| {
                context.open(AdviceScreen::default())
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
            // Once the act is chosen, the next thing to do is the day's practice.
            self.chosen = MenuRow::Today;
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
        self.partners.clear();
        context.ask(Query::Plan);
        Partner::ask_after_each(context);
        context.ask(Query::Insights);
    }

    fn answered(&mut self, answer: Answer, context: &mut Context) {
        match answer {
            Answer::Readiness(profile, readiness) => {
                Partner::new(profile, readiness, &context.settings.goal).join(&mut self.partners)
            }
            Answer::Insights(insights) => {
                self.finding = insights.found.first().map(wording::finding)
            }
            Answer::Plan(plan, learner) => {
                if learner.is_just_upgraded && self.dashboard.is_none() {
                    self.news = wording::upgrade_news(&learner, &context.settings);
                    context.queue(DiskJob::NoteUpgradeTold(context.settings.profile.clone()));
                }
                let (is_newcomer, streak) = (learner.is_newcomer(), learner.streak);
                self.dashboard = Some(Dashboard { is_newcomer, streak, plan: *plan });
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
