//! The right of the home screen: where each role of the goal stands, and what to do about it.

use itertools::Itertools;

use crate::coach::{Plan, is_time_for_a_dress_rehearsal};
use crate::tui::screens::standing::{self, Partner};
use crate::tui::screens::{advice, trick};
use crate::tui::view::View;
use crate::tui::widgets::{Column, felt};

/// The cards above the roles are drawn if they can have so many rows, and take no more than so many.
const FEWEST_ROWS_OF_CARDS: usize = 5;
const MOST_ROWS_OF_CARDS: usize = 13;

/// What Home keeps of the coach's answer. The learner's state is too large to hold beneath every drill.
pub struct Dashboard {
    pub is_newcomer: bool,
    pub streak: usize,
    pub plan: Plan,
}

impl Dashboard {
    pub fn draw(
        &self,
        partners: &[Partner],
        news: &[String],
        finding: Option<&str>,
        view: &View,
        pane: &mut Column,
    ) {
        let theme = view.theme;
        let plan = &self.plan;
        let mut notes = Column::new(pane.width, theme);
        if news.is_empty() {
            for partner in partners {
                partner.draw(plan, &mut notes);
            }
            advice::invitation(plan, view.settings, &mut notes);
            if is_time_for_a_dress_rehearsal(view.settings, view.now.wall.day()) {
                notes.say(&say!("coach-home-do-a-dress"), theme.accent);
            }
        } else {
            notes.say(&news.join(" "), theme.accent);
        }
        let goal = plan.roles().collect_vec();
        let mut words = Column::new(pane.width, theme);
        standing::roles(&goal, plan, view.height.saturating_sub(notes.height() + 1), &mut words);
        // A finding waits for a day with no advice, and with room for it.
        if let Some(finding) = finding.filter(|_| notes.height() == 0) {
            notes.say(finding, theme.accent);
            if words.height() + notes.height() >= view.height {
                notes = Column::new(pane.width, theme);
            }
        }
        words.gap().append(notes).trim_end();
        let spare = view.height.saturating_sub(words.height() + 1);
        if spare >= FEWEST_ROWS_OF_CARDS
            && let Some(table) =
                goal.first().and_then(|role| trick::emblem(role.trick(), view.settings))
        {
            pane.append(felt(&table, pane.width, spare.min(MOST_ROWS_OF_CARDS), theme)).gap();
        }
        pane.append(words);
    }
}
