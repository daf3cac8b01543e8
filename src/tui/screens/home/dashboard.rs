//! The right of the home screen: how the goal stands, and what today brings.

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length};

use crate::coach::Plan;
use crate::tricks::Role;
use crate::tui::screens::standing::{self, Partner, Standings};
use crate::tui::screens::trick;
use crate::tui::view::View;
use crate::tui::widgets::{Column, Listing, felt};
use crate::wording;

/// What Home keeps of the learner's state, which is too large to hold beneath every drill.
pub struct Known {
    pub is_newcomer: bool,
    pub streak: usize,
    pub plan: Plan,
    pub standings: Standings,
    /// A word or two for each trick.
    pub badges: Vec<String>,
}

impl Known {
    /// In full if they fit in `room` rows, or else a line each.
    pub fn roles(&self, roles: &[&'static Role], room: usize, pane: &mut Column) {
        let theme = pane.theme;
        let standings = roles
            .iter()
            .filter_map(|&role| Some((role, standing::of(role, &self.standings)?)))
            .collect_vec();
        let forecast = |role| self.plan.forecasts.iter().find(|forecast| forecast.role == role);
        let mut in_full = Column::new(pane.width, theme);
        for &(role, readiness) in &standings {
            standing::role(role, readiness, forecast(role), &mut in_full);
            in_full.gap();
        }
        if in_full.height() <= room {
            pane.append(in_full);
            return;
        }
        let row = |(role, readiness): (&'static Role, _)| {
            let track =
                forecast(role).map(|forecast| standing::track(forecast, theme)).unwrap_or_default();
            vec![
                role.title().into(),
                standing::points_bar(readiness, 10, theme),
                track.right_aligned(),
            ]
        };
        pane.table_within(
            Listing::new([Fill(1), Length(10), Length(8)], standings.into_iter().map(row)),
            room.saturating_sub(1),
        )
        .gap();
    }

    fn today(&self, words: &mut Column) {
        let theme = words.theme;
        let mut titles =
            self.plan.blocks.iter().map(|block| block.drill.info.title).unique().take(3);
        match self.plan.blocks.first() {
            Some(_) if self.plan.is_day_done => {
                words.say("You have done today's practice.", theme.heading)
            }
            Some(first) => words.say(&format!("Today: {}", titles.join(" · ")), theme.heading).say(
                &format!("{} first, because {}.", first.drill.info.title, wording::reason(first)),
                theme.plain,
            ),
            None => words.say("Nothing more is needed today.", theme.heading),
        };
    }

    pub fn draw(
        &self,
        partner: Option<&Partner>,
        news: &[String],
        finding: Option<&str>,
        view: &View,
        pane: &mut Column,
    ) {
        let theme = view.theme;
        let mut words = Column::new(pane.width, theme);
        if news.is_empty() {
            if let Some(partner) = partner {
                partner.draw(&self.plan, &self.standings, &mut words);
            }
            standing::advice(&self.plan, &self.standings, &mut words);
        } else {
            words.say(&news.join(" "), theme.accent);
        }
        if words.height() > 0 {
            words.gap();
        }
        self.today(&mut words);
        // Advice and news come first, and a finding waits for a quieter day.
        if let Some(finding) = finding
            && words.height() <= view.height / 3
        {
            words.gap().say(finding, theme.accent);
        }
        let mut roles = Column::new(pane.width, theme);
        let goal = self.plan.forecasts.iter().map(|forecast| forecast.role).collect_vec();
        self.roles(&goal, view.height.saturating_sub(words.height()), &mut roles);
        let spare = view.height.saturating_sub(words.height() + roles.height() + 1);
        if spare >= 3
            && let Some(table) =
                goal.first().and_then(|role| trick::emblem(role.trick(), view.settings))
        {
            pane.append(felt(&table, pane.width, spare.min(13), theme)).gap();
        }
        pane.append(roles).append(words);
    }
}
