//! The changes that the coach advises. Each says what it will do, and the user chooses.

use itertools::Itertools;
use ratatui::layout::Constraint::Fill;
use ratatui::text::Span;

use super::goal::GoalScreen;
use crate::coach::{Forecast, Plan, Suggestion};
use crate::queries::{Answer, Query};
use crate::settings::Settings;
use crate::tricks::{Easier, Role, TRICKS};
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, Listing, safe};
use crate::wording;

/// One thing that the user may do about the advice.
#[derive(Clone, Copy)]
enum Remedy {
    Easier(&'static Role, Easier),
    LeaveOut(&'static Role),
    OwnPace { thinking_percent: u32 },
    Minutes(u32),
    SmallerAct,
    Nothing,
}

impl Remedy {
    fn for_a_role(forecast: &Forecast) -> Option<Self> {
        match forecast.suggestion? {
            Suggestion::OwnPace { thinking_percent } => Some(Self::OwnPace { thinking_percent }),
            Suggestion::LeaveOut => Some(Self::LeaveOut(forecast.role)),
            _ if forecast.has_taken_the_easier => None,
            suggestion => Some(Self::Easier(forecast.role, suggestion.easier()?)),
        }
    }

    fn all(plan: &Plan) -> Vec<Self> {
        let mut remedies: Vec<Self> = plan.forecasts.iter().filter_map(Self::for_a_role).collect();
        if let Some(minutes) = plan.more_minutes() {
            remedies.extend([Self::Minutes(minutes), Self::SmallerAct]);
        }
        remedies.push(Self::Nothing);
        remedies
    }

    fn title(self) -> String {
        match self {
            Self::Easier(role, _) => say!("coach-choice-easier", trick = role.trick().title),
            Self::LeaveOut(role) => say!("coach-choice-leave-out", trick = role.trick().title),
            Self::OwnPace { .. } => say!("coach-choice-own-pace"),
            Self::Minutes(minutes) => say!("coach-choice-minutes", minutes),
            Self::SmallerAct => say!("coach-choice-smaller-act"),
            Self::Nothing => say!("coach-choice-nothing"),
        }
    }

    fn effect(self) -> String {
        match self {
            Self::Easier(_, easier) => say!("coach-choice-easier-effect", version = easier.words),
            Self::LeaveOut(_) => say!("act-take-out-note"),
            Self::OwnPace { thinking_percent } => {
                say!("coach-choice-own-pace-effect", percent = thinking_percent)
            }
            Self::Minutes(_) => say!("coach-choice-minutes-effect"),
            Self::SmallerAct => say!("coach-choice-smaller-act-effect"),
            Self::Nothing => say!("coach-choice-nothing-effect"),
        }
    }

    fn take(self, plan: &Plan, context: &mut Context) {
        context.close();
        match self {
            Self::Easier(role, _) => context.change_settings(|settings| {
                // With no act, the advice was for the tricks that were played lately.
                settings.goal.roles = plan.roles().collect();
                settings.goal.easier.insert(role.id);
            }),
            Self::LeaveOut(role) => context.change_settings(|settings| {
                settings.goal.roles = plan.roles().filter(|other| *other != role).collect();
                settings.goal.easier.remove(role.id);
            }),
            Self::OwnPace { thinking_percent } => context
                .change_settings(|settings| settings.pace.thinking_percent = thinking_percent),
            Self::Minutes(minutes) => {
                context.change_settings(|settings| settings.minutes = minutes)
            }
            Self::SmallerAct => context.replace(GoalScreen::new(TRICKS[0], context)),
            Self::Nothing => {}
        }
    }
}

/// Whether there is anything to choose, and so whether Home and Today offer the key.
pub fn has_choices(plan: &Plan) -> bool {
    Remedy::all(plan).len() > 1
}

/// The tricks that have advice which one key can take.
pub fn tricks_advised(plan: &Plan) -> Vec<&'static str> {
    let advised = plan.forecasts.iter().filter(|it| Remedy::for_a_role(it).is_some());
    advised.map(|forecast| forecast.role.trick().title).unique().collect()
}

/// What Home says beneath the roles. Advice for one role comes before more minutes.
pub fn invitation(plan: &Plan, settings: &Settings, pane: &mut Column) {
    let theme = pane.theme;
    if tricks_advised(plan).is_empty() {
        if plan.more_minutes().is_none() || !plan.is_a_day_to_mention_minutes {
            return;
        }
        pane.say_all(wording::minutes_needed(plan, settings).as_slice(), theme.accent);
    }
    pane.say(&say!("coach-choices-key"), theme.accent);
}

/// The advice and its choices. It also follows the setting of a date, to say what the act needs.
#[derive(Default)]
pub struct AdviceScreen {
    plan: Option<Plan>,
    at: usize,
}

impl AdviceScreen {
    fn remedies(&self) -> Vec<Remedy> {
        self.plan.as_ref().map(Remedy::all).unwrap_or_default()
    }

    fn choose(&mut self, _: Key, context: &mut Context) {
        if let Some(plan) = &self.plan
            && let Some(remedy) = self.remedies().get(self.at)
            && !context.enter_bounced()
        {
            remedy.take(plan, context);
        }
    }

    fn draw(&self, plan: &Plan, view: &View, body: &mut Column) {
        let theme = view.theme;
        let mut page = view.prose();
        // With nothing to choose, there is room for the advice that needs no choice.
        let is_told = |it: &&Forecast| Remedy::for_a_role(it).is_some() || !has_choices(plan);
        for forecast in plan.forecasts.iter().filter(is_told) {
            if let Some(advice) = wording::advice(forecast) {
                let label = format!("{}: ", forecast.role.trick().title);
                page.hang(Span::styled(label, theme.strong), &advice, theme.plain);
            }
        }
        page.gap();
        if plan.more_minutes().is_some() || !has_choices(plan) {
            page.say_all(wording::minutes_needed(plan, view.settings).as_slice(), theme.strong)
                .gap();
        }
        if has_choices(plan) {
            let remedies = Remedy::all(plan);
            let rows = remedies.iter().map(|remedy| vec![safe(remedy.title(), theme.plain)]);
            page.say(&say!("coach-choices-question"), theme.heading)
                .table(Listing::new([Fill(1)], rows).choosing(self.at))
                .gap()
                .say(&remedies[self.at].effect(), theme.dim);
        }
        body.centre(page);
    }
}

impl Screen for AdviceScreen {
    fn title(&self) -> String {
        "Advice".into()
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        if self.remedies().len() < 2 {
            return vec![Binding::enter("go on", Self::choose), Binding::back(), Binding::quit()];
        }
        let choose = bind(Key::VERTICAL, ("↑↓", "move"), |this: &mut Self, key, _| {
            this.at = key.moved(this.at, this.remedies().len())
        });
        vec![choose, Binding::enter("choose", Self::choose), Binding::back(), Binding::quit()]
    }

    fn shown(&mut self, context: &mut Context) {
        context.ask(Query::Plan);
    }

    fn answered(&mut self, answer: Answer, _: &mut Context) {
        if let Answer::Plan(plan, _) = answer {
            *self = Self { plan: Some(*plan), at: 0 };
        }
    }

    fn body(&self, view: &View) -> Column {
        view.once(&self.plan, |plan, body| self.draw(plan, view, body))
    }
}
