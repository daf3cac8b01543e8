//! The first view of Progress: where each role stands and how far it has come.

use itertools::Itertools;
use ratatui::text::{Line, Span};

use super::entries::draw_entries;
use super::{Progress, nothing_yet};
use crate::coach::Plan;
use crate::queries::Query;
use crate::sheets::ProgressReport;
use crate::stats::{Calendar, Digest};
use crate::tricks::Role;
use crate::tui::context::Context;
use crate::tui::disk_job::DiskJob;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, bind};
use crate::tui::screens::standing::{self, Fullness, Partner};
use crate::tui::view::View;
use crate::tui::widgets::{Column, banner};
use crate::wording;

const DAYS_IN_THE_STRIP: i32 = 21;

/// The state of the first view.
#[derive(Default)]
pub struct Overview {
    plan: Option<Box<Plan>>,
    pub partners: Vec<Partner>,
    chosen: usize,
    /// Whether the chosen role's level, points and dates are in sight.
    shows_details: bool,
    shows_other_tricks: bool,
    pub saved: Option<Result<String, String>>,
}

impl Overview {
    pub fn take(&mut self, plan: Box<Plan>, context: &mut Context) {
        self.plan = Some(plan);
        self.chosen = self.chosen.min(self.roles().len().saturating_sub(1));
        self.partners.clear();
        for other in context.others.clone() {
            context.ask_about(context.settings.for_person(&other), Query::Readiness);
        }
    }

    /// The roles outside the goal.
    fn other_roles(&self) -> Vec<&'static Role> {
        let Some(plan) = &self.plan else { return Vec::new() };
        Role::all().filter(|role| plan.forecast(role).is_none()).collect()
    }

    fn roles(&self) -> Vec<&'static Role> {
        let mut roles = self.plan.iter().flat_map(|plan| plan.roles()).collect_vec();
        if self.shows_other_tricks {
            roles.extend(self.other_roles());
        }
        roles
    }

    fn draw_partners(&self, role: &Role, entry: &mut Column) {
        let Some(other_half) = role.other_half() else { return };
        for Partner { profile, readiness, .. } in &self.partners {
            let theirs = readiness.iter().find(|(each, _)| *each == other_half);
            if let Some((_, theirs)) = theirs.filter(|(_, theirs)| !theirs.tests.is_empty()) {
                let (name, word) = (&profile.name, wording::word_for(theirs));
                entry.say(
                    &say!("findings-partner", name, half = other_half.name, word),
                    entry.theme.plain,
                );
            }
        }
    }

    fn draw_role(
        &self,
        role: &Role,
        is_chosen: bool,
        digest: Option<&Digest>,
        view: &View,
        entry: &mut Column,
    ) {
        let Some(plan) = &self.plan else { return };
        standing::role(role, plan, Fullness::WithMarks, entry);
        let how_far = digest
            .and_then(|digest| wording::how_far(role, digest, view.settings, view.now.wall.day()));
        entry.say_all(how_far.as_slice(), view.theme.good);
        self.draw_partners(role, entry);
        if is_chosen && self.shows_details {
            entry.gap().say_all(&wording::details(role, plan), view.theme.strong);
            entry.say(&wording::how_points_work(), view.theme.dim);
        }
    }
}

pub fn body(progress: &Progress, view: &View) -> Column {
    let Progress { overview, digest, findings, .. } = progress;
    let (theme, digest) = (view.theme, digest.as_ref());
    view.once(&overview.plan, |_, body| {
        if progress.is_history_empty() {
            return nothing_yet(&say!("findings-empty-overview"), body);
        }
        let totals = digest.map(wording::totals).unwrap_or_default();
        body.append(banner(vec![vec![Span::styled(totals, theme.felt)]], view.width, theme));
        let mut page = view.prose();
        page.push(
            digest
                .map(|digest| days_practised(&digest.calendar, view))
                .unwrap_or_default()
                .centered(),
        );
        page.outcome(&overview.saved).trim_end();
        page.gap();
        let mut way_on = view.prose();
        if let count @ 1.. = findings.shown().len() {
            way_on.gap().hang(Span::raw("  "), &say!("findings-press-tab", count), theme.accent);
        }
        let roles = overview.roles();
        let room = view.height.saturating_sub(body.height() + page.height() + way_on.height());
        draw_entries(roles.len(), overview.chosen, room, &mut page, |at, entry| {
            overview.draw_role(roles[at], at == overview.chosen, digest, view, entry);
        });
        page.append(way_on);
        body.centre(page);
    })
}

/// A mark for each recent day, from the first of them that had practice. One day makes no strip.
fn days_practised(calendar: &Calendar, view: &View) -> Line<'static> {
    let today = view.now.wall.day();
    let was_practised = |day| calendar.ms_on(day).is_some();
    let recent = (0..DAYS_IN_THE_STRIP).rev().map(|ago| today.plus(-ago));
    let days = recent.skip_while(|&day| !was_practised(day)).collect_vec();
    if days.iter().filter(|&&day| was_practised(day)).count() < 2 {
        return Line::default();
    }
    let mut line = Line::from(Span::styled(
        say!("findings-days-practised", days = days.len()),
        view.theme.dim,
    ));
    line.extend(days.into_iter().map(|day| {
        if was_practised(day) {
            Span::styled(" ■", view.theme.good)
        } else {
            Span::styled(" ·", view.theme.dim)
        }
    }));
    line
}

pub fn save(report: &ProgressReport, context: &mut Context) {
    let name = "cardwit-progress.html".into();
    context.queue(DiskJob::SavePage { ticket: context.ticket, name, html: report.html() });
}

pub fn keys(progress: &Progress) -> Vec<Binding<Progress>> {
    let overview = &progress.overview;
    let mut keys = Vec::new();
    if overview.plan.is_none() || progress.is_history_empty() {
        return keys;
    }
    if overview.roles().len() > 1 {
        keys.push(bind(Key::VERTICAL, ("↑↓", "move"), |Progress { overview, .. }, key, _| {
            overview.chosen = key.moved(overview.chosen, overview.roles().len());
        }));
    }
    let does = if overview.shows_details { "less" } else { "details" };
    keys.push(Binding::enter(does, |Progress { overview, .. }, _, _| {
        overview.shows_details = !overview.shows_details;
    }));
    keys.push(bind(&[Key::Char('s')], ("s", "save"), |this, _, context| {
        this.overview.saved = Some(Ok(say!("findings-making-the-page")));
        context.ask(Query::Report);
    }));
    if !overview.shows_other_tricks && !overview.other_roles().is_empty() {
        keys.push(bind(&[Key::Char('o')], ("o", "others"), |this, _, _| {
            this.overview.shows_other_tricks = true;
        }));
    }
    keys
}
