//! `goal`: the roles to perform, and the date of the show.

use itertools::Itertools;
use serde_json::json;

use super::failure::{Failure, Outcome};
use super::invocation::Invocation;
use crate::base::time::Moment;
use crate::settings::{Goal, show_date};
use crate::tricks::Role;

#[derive(clap::Args)]
pub struct Args {
    /// Each role by its rehearsal's id, such as sidon-show or poker-phone
    #[arg(value_name = "ROLE", value_parser = Role::named)]
    roles: Vec<&'static Role>,
    /// The date of the show, such as 2027-01-15
    #[arg(long, value_name = "DATE")]
    by: Option<String>,
    /// Who does the other half of a trick for two: a profile, or cardwit
    #[arg(long, value_name = "NAME")]
    with: Option<String>,
    /// Forget the goal
    #[arg(long)]
    clear: bool,
}

impl Args {
    pub fn run(self, invocation: &Invocation) -> Outcome {
        let today = Moment::now().day();
        let date =
            self.by.map(|text| show_date(&text, today)).transpose().map_err(Failure::Usage)?;
        let partner = match self.with {
            Some(name) if name.eq_ignore_ascii_case(Goal::CARDWIT) => Some(Goal::CARDWIT.into()),
            Some(name) => Some(super::profiles::named(&name, &invocation.data_dirs)?.name),
            None => None,
        };
        let settings = invocation.change_settings(|settings| {
            let goal = &mut settings.goal;
            if self.clear {
                goal.roles = Vec::new();
                goal.date = None;
                goal.partner.clear();
            }
            if !self.roles.is_empty() {
                goal.roles = self.roles.into_iter().unique_by(|role| role.id).collect();
            }
            goal.date = date.or(goal.date);
            if let Some(partner) = partner {
                goal.partner = partner;
            }
        })?;
        let Goal { roles, date, .. } = &settings.goal;
        let mut lines =
            roles.iter().map(|role| format!("{:15} {}", role.id, role.title())).collect_vec();
        if roles.is_empty() {
            lines.push(
                "No roles are set, so practice follows the tricks that you played lately.".into(),
            );
            lines.push(format!("The roles are {}.", Role::all().map(|role| role.id).join(", ")));
        }
        let countdown = settings.goal.countdown(today).unwrap_or("the show has passed".into());
        lines.extend(date.map(|date| format!("{}: {countdown}.", date.in_words())));
        let ids = roles.iter().map(|role| role.id).collect_vec();
        invocation
            .answer(json!({"roles": ids, "date": date.map(|day| day.date().to_string())}), lines)
    }
}
