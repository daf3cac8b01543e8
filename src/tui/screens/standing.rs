//! How a role stands, as Home, Today and Progress show it, and the advice that goes with it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::text::{Line, Span};

use super::crib::CribSheet;
use super::{DuetStart, Invitation, Request, Start};
use crate::base::text::is_same_name;
use crate::coach::{Forecast, Outlook, Plan, Remedy};
use crate::drill::{Level, LevelChoice};
use crate::history::Query;
use crate::settings::Profile;
use crate::stats::{Points, Readiness};
use crate::tricks::Role;
use crate::tui::context::Context;
use crate::tui::theme::Theme;
use crate::tui::widgets::{Column, Listing, safe};
use crate::wording;

pub type Standings = Vec<(&'static Role, Readiness)>;

pub fn of<'a>(role: &Role, standings: &'a Standings) -> Option<&'a Readiness> {
    standings.iter().find(|(own, _)| *own == role).map(|(_, readiness)| readiness)
}

/// The points, out of those that make Ready.
pub fn points_bar(readiness: &Readiness, cells: usize, theme: Theme) -> Line<'static> {
    let filled = (readiness.points.count.min(Points::READY) as usize * cells)
        .div_ceil(Points::READY as usize);
    vec![
        Span::styled("█".repeat(filled), theme.good),
        Span::styled("░".repeat(cells - filled), theme.dim),
    ]
    .into()
}

pub fn verdict(readiness: &Readiness, theme: Theme) -> Line<'static> {
    safe(
        wording::standing(readiness),
        if readiness.is_ready() { theme.good.bold() } else { theme.plain },
    )
}

pub fn track(forecast: &Forecast, theme: Theme) -> Line<'static> {
    match (forecast.outlook, forecast.on_track) {
        (Outlook::Ready, _) => safe("Ready", theme.good.bold()),
        _ if forecast.verdict.is_some() => Line::default(),
        (_, Some(true)) => safe("on track", theme.good),
        (_, Some(false)) => safe("behind", theme.accent),
        (_, None) => Line::default(),
    }
}

/// A role's title over its points, its plain rate and any forecast.
pub fn role(role: &Role, readiness: &Readiness, forecast: Option<&Forecast>, pane: &mut Column) {
    let theme = pane.theme;
    let cells = if pane.width >= 70 { 20 } else { 10 };
    let track = forecast.map(|forecast| track(forecast, theme)).unwrap_or_default();
    pane.table(Listing::new(
        [Fill(1), Length(8)],
        [vec![safe(role.title(), theme.strong), track.right_aligned()]],
    ));
    pane.table(Listing::new(
        [Length(cells as u16), Fill(1)],
        [vec![points_bar(readiness, cells, theme), verdict(readiness, theme)]],
    ));
    for line in
        readiness.rate().map(wording::rate).into_iter().chain(forecast.map(wording::outlook))
    {
        pane.say(&line, theme.dim);
    }
}

/// The forecast that most needs a word: one with a remedy, or else one with anything to say.
fn pressing<'a>(plan: &'a Plan, standings: &Standings) -> Option<(&'a Forecast, String)> {
    let with_advice = |forecast: &'a Forecast| {
        Some((forecast, wording::advice(forecast, of(forecast.role, standings)?)?))
    };
    plan.forecasts
        .iter()
        .filter_map(with_advice)
        .min_by_key(|(forecast, _)| (forecast.remedy.is_none(), forecast.obstacle.is_none()))
}

pub fn advice(plan: &Plan, standings: &Standings, pane: &mut Column) {
    let Some((forecast, mut words)) = pressing(plan, standings) else { return };
    if plan.forecasts.len() > 1 {
        words = format!("{}: {words}", forecast.role.trick().title);
    }
    if let Some(remedy) = forecast.remedy {
        words += &format!(" Press a to {}.", wording::remedy(remedy));
    }
    pane.say(&words, pane.theme.accent);
}

pub fn has_remedy(plan: &Plan) -> bool {
    plan.forecasts.iter().any(|forecast| forecast.remedy.is_some())
}

pub fn take_advice(plan: &Plan, context: &mut Context) {
    let Some((role, remedy)) =
        plan.forecasts.iter().find_map(|forecast| Some((forecast.role, forecast.remedy?)))
    else {
        return;
    };
    match remedy {
        Remedy::Minutes(minutes) => context.change_settings(|settings| settings.minutes = minutes),
        Remedy::ThinkingPercent(percent) => {
            context.change_settings(|settings| settings.pace.thinking_percent = percent)
        }
        Remedy::Version(easier) if easier.change.is_some() => {
            context.change_settings(|settings| *settings = settings.in_version(easier.change))
        }
        Remedy::Version(_) => match role.trick().crib {
            Some(crib) => {
                context.open(CribSheet::new(role.trick(), crib(&context.settings.conventions)))
            }
            None => {
                let rehearsal = (role.syllabus)(&context.settings.conventions).rehearsal();
                context.open(Start::new(Request {
                    level: Some(LevelChoice::Fixed(Level::Two)),
                    ..rehearsal.into()
                }));
            }
        },
    }
    context.ask(Query::LearnerState);
}

/// Whoever does the other half of the goal's tricks for two. Their standings are empty if their
/// history cannot be read.
pub struct Partner {
    pub profile: Profile,
    pub standings: Standings,
}

impl Partner {
    /// The answer comes as [`Answer::Readiness`](crate::history::Answer), if there is such a person.
    pub fn ask(context: &mut Context) {
        let named = context
            .others
            .iter()
            .find(|other| is_same_name(&other.profile.name, &context.settings.goal.partner));
        if let Some(partner) = named {
            context.ask_about(context.settings.for_person(partner), Query::Readiness);
        }
    }

    fn halves<'a>(
        &'a self,
        plan: &'a Plan,
    ) -> impl Iterator<Item = (&'static Role, &'static Role, &'a Readiness)> {
        plan.forecasts.iter().filter_map(|forecast| {
            let theirs = forecast.role.other_half()?;
            Some((forecast.role, theirs, of(theirs, &self.standings)?))
        })
    }

    /// The user's role in a trick where both are near enough to rehearse together.
    pub fn duet(&self, plan: &Plan, own: &Standings) -> Option<&'static Role> {
        let is_near = |role| of(role, own).is_some_and(Readiness::is_near);
        self.halves(plan)
            .find(|&(role, _, theirs)| theirs.is_near() && is_near(role))
            .map(|(role, ..)| role)
    }

    pub fn open_duet(&self, role: &'static Role, context: &mut Context) {
        let trick = role.trick();
        let Some(duet) = &trick.duet else { return };
        let start = DuetStart::new(Invitation {
            trick,
            duet,
            partner: Some(self.profile.clone()),
            level: Some(Level::Four),
            rounds: None,
            seed: None,
        });
        context.open(start.swapped(trick.roles[0] != *role));
    }

    pub fn draw(&self, plan: &Plan, own: &Standings, pane: &mut Column) {
        let theme = pane.theme;
        let name = &self.profile.name;
        if self.standings.is_empty() {
            pane.say(&format!("{name}'s history cannot be read just now."), theme.dim);
        }
        for (_, theirs, readiness) in self.halves(plan) {
            pane.say(
                &format!("{name}, {}: {}", theirs.name, wording::standing(readiness)),
                theme.plain,
            );
        }
        if let Some(role) = self.duet(plan, own) {
            pane.say(
                &format!("You are both near. Press u for a duet of {}.", role.trick().title),
                theme.accent,
            );
        }
    }
}
