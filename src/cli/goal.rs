//! `goal`: the act, and the date of the show.

use itertools::Itertools;
use serde_json::{Value, json};

use super::failure::{Failure, Outcome};
use super::invocation::Invocation;
use crate::base::ordering::OrderedBy;
use crate::base::time::{Day, Moment};
use crate::script::paragraphs;
use crate::settings::{ActItem, Company, Goal, Settings, show_date};
use crate::tricks::{Role, TRICKS, Trick};
use crate::{queries, wording};

// The options of `cardwit goal`.
#[derive(clap::Args)]
pub struct Args {
    /// Each role by its id, in running order, such as sidon-show or poker-phone
    #[arg(value_name = "ROLE", value_parser = Role::named)]
    roles: Vec<&'static Role>,
    /// The date of the show, such as "15 March" or 2027-03-15
    #[arg(long, value_name = "DATE")]
    by: Option<String>,
    /// Who does the other half: a profile, or cardwit. With no trick, it serves every trick for two
    #[arg(long, value_name = "[TRICK=]NAME")]
    with: Vec<String>,
    /// Perform this role in its easier version
    #[arg(long, value_name = "ROLE", value_parser = Role::named)]
    easier: Vec<&'static Role>,
    /// Go back to this role's full version
    #[arg(long, value_name = "ROLE", value_parser = Role::named)]
    full: Vec<&'static Role>,
    /// Forget the act and its date
    #[arg(long)]
    clear: bool,
}

/// Parts `cheney=cardwit`. A profile's name may hold an equals sign too, so the trick must be real.
fn trick_and_name(text: &str) -> (Option<&'static Trick>, &str) {
    let with_a_trick = text.split_once('=').and_then(|(id, name)| {
        let trick = TRICKS.into_iter().find(|trick| trick.id.eq_ignore_ascii_case(id.trim()))?;
        Some((Some(trick), name.trim()))
    });
    with_a_trick.unwrap_or((None, text))
}

fn partner_called(name: &str, invocation: &Invocation) -> Result<String, String> {
    if name.eq_ignore_ascii_case(Goal::CARDWIT) {
        return Ok(Goal::CARDWIT.into());
    }
    let found = invocation.data_dirs.profile_called(name).map(|profile| profile.name);
    found.map_err(|fault| match name.contains('=') {
        true => format!("{fault}. Before an equals sign, give poker, blue or cheney"),
        false => fault,
    })
}

fn set_partner(goal: &mut Goal, trick: &Trick, name: String) -> Result<(), String> {
    let Trick { id, title, roles, .. } = trick;
    if trick.duet.is_none() {
        Err(format!("{title} has one performer, and so no partner"))
    } else if !goal.roles.iter().any(|role| role.trick() == trick) {
        Err(format!("{title} is not in your act; add a role of it, such as {}", roles[0].id))
    } else if name == Goal::CARDWIT && !goal.roles.contains(&&roles[0]) {
        Err(format!("cardwit can only do the naming in {title}; your role must be {}", roles[0].id))
    } else {
        goal.partners.insert(id, name);
        Ok(())
    }
}

impl Args {
    fn apply(
        &self,
        settings: &mut Settings,
        today: Day,
        invocation: &Invocation,
    ) -> Result<(), String> {
        let Settings { goal, conventions, .. } = settings;
        if self.clear {
            let lessons = std::mem::take(&mut goal.lessons);
            *goal = Goal { lessons, was_offered: goal.was_offered, ..Goal::default() };
        }
        if !self.roles.is_empty() {
            goal.set_roles(self.roles.iter().copied().unique_by(|role| role.id).collect());
        }
        if let Some(date) = &self.by {
            goal.date = Some(show_date(date, today)?);
        }
        // A name for one trick overrides a name for all, whichever was typed first.
        let partners = self.with.iter().map(|text| trick_and_name(text));
        for (trick, name) in partners.ordered_by(|(trick, _)| trick.is_some()) {
            let name = partner_called(name, invocation)?;
            if let Some(trick) = trick {
                set_partner(goal, trick, name)?;
            } else {
                goal.partners.clear();
                goal.usual_partner = name;
            }
        }
        for role in self.easier.iter().chain(&self.full) {
            if !goal.roles.contains(role) {
                return Err(format!("{} is not in your act; name it as a role too", role.id));
            }
            goal.easier.remove(role.id);
        }
        for role in &self.easier {
            if self.full.contains(role) {
                return Err(format!("give {} either --easier or --full, but not both", role.id));
            }
            if (role.easier)(conventions).is_none() {
                return Err(format!("{} has no easier version", role.id));
            }
            goal.easier.insert(role.id);
        }
        Ok(())
    }

    pub fn run(self, invocation: &Invocation) -> Outcome {
        let now = Moment::now();
        let mut changed = invocation.settings()?;
        self.apply(&mut changed, now.day(), invocation).map_err(Failure::Usage)?;
        let settings = invocation.change_settings(|settings| settings.goal = changed.goal)?;
        let goal = &settings.goal;
        let json = json!({
            "roles": goal.roles.iter().map(|role| role.id).collect_vec(),
            "date": goal.date.map(|day| day.date().to_string()),
            "act": settings.act().iter().map(item_json).collect_vec(),
        });
        let mut lines = described(&settings, now.day());
        if !invocation.json && !goal.roles.is_empty() && goal.show(now.day()).is_some() {
            lines.extend(minutes_needed(&settings, now, invocation));
        }
        invocation.answer(json, lines)
    }
}

fn item_json(item: &ActItem) -> Value {
    let partner = match &item.company {
        Company::Cardwit => Some(Goal::CARDWIT),
        Company::Profile(name) => Some(name.as_str()),
        Company::Nobody | Company::SomeoneElse => None,
    };
    json!({"role": item.role.id, "easier": item.easier.is_some(), "partner": partner})
}

fn described(settings: &Settings, today: Day) -> Vec<String> {
    let ids = settings.goal.roles.iter().map(|role| role.id);
    let with_id = |(id, line)| format!("{id:15} {line}");
    let mut lines = ids.zip(settings.running_order()).map(with_id).collect_vec();
    if lines.is_empty() {
        lines = paragraphs(&say!("act-none", roles = Role::all().map(|role| role.id).join(", ")));
    }
    lines.extend(settings.deck_warnings());
    lines.extend(settings.date_of_the_show(today));
    lines
}

/// The act has been saved by now, so a history that cannot be read only costs this one line.
fn minutes_needed(settings: &Settings, now: Moment, invocation: &Invocation) -> Option<String> {
    let store = invocation.history.read().ok()?;
    let learner = queries::learner(&store, settings, now).ok()?;
    wording::minutes_needed(&queries::plan(&store, &learner, settings, now).ok()?, settings)
}
