//! How a role stands, as Home, Today and Progress draw it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::text::{Line, Span};

use super::{DuetStart, Invitation};
use crate::coach::{Footing, Plan};
use crate::drill::Level;
use crate::queries::Query;
use crate::settings::{Company, Goal, Profile};
use crate::stats::Readiness;
use crate::tricks::Role;
use crate::tui::context::Context;
use crate::tui::theme::Theme;
use crate::tui::widgets::{Column, Listing, safe};
use crate::wording;

/// The width of the longest word for a standing, "nearly there".
pub const WORD_WIDTH: u16 = 12;

/// How much is drawn of a role, from the most to the least.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Fullness {
    WithMarks,
    WithWhatToDo,
    WithCount,
    WordAlone,
}

impl Fullness {
    pub const ALL: [Self; 4] =
        [Self::WithMarks, Self::WithWhatToDo, Self::WithCount, Self::WordAlone];
}

pub fn word(role: &Role, plan: &Plan, theme: Theme) -> Line<'static> {
    let style = match plan.standing(role).footing {
        Footing::Ready => theme.good.bold(),
        Footing::NearlyThere => theme.good,
        _ => theme.dim,
    };
    safe(wording::standing_words(role, plan).word, style)
}

/// A role's title and its word, over its plain count and the one thing to do.
pub fn role(role: &Role, plan: &Plan, fullness: Fullness, pane: &mut Column) {
    let theme = pane.theme;
    let words = wording::standing_words(role, plan);
    let standing = plan.standing(role);
    let heading = vec![safe(role.title(), theme.strong), word(role, plan, theme).right_aligned()];
    pane.table(Listing::new([Fill(1), Length(WORD_WIDTH)], [heading]));
    if fullness <= Fullness::WithCount {
        pane.say(&words.count, theme.plain);
    }
    if fullness == Fullness::WithMarks
        && standing.facts_known.is_none()
        && !standing.results.is_empty()
    {
        let marks: Vec<Span> =
            standing.results.iter().map(|&is_right| theme.mark(is_right)).collect();
        pane.push(marks);
    }
    if fullness <= Fullness::WithWhatToDo {
        let is_advice = plan.forecast(role).is_some_and(|forecast| forecast.suggestion.is_some());
        pane.say_all(words.to_do.as_slice(), if is_advice { theme.accent } else { theme.plain });
    }
}

/// These roles, as fully as they fit in `room` rows.
pub fn roles(roles: &[&'static Role], plan: &Plan, room: usize, pane: &mut Column) {
    let drawn = |fullness| {
        let mut column = Column::new(pane.width, pane.theme);
        for each in roles {
            role(each, plan, fullness, &mut column);
            if fullness != Fullness::WordAlone {
                column.gap();
            }
        }
        column.trim_end();
        column
    };
    let fitting = Fullness::ALL.into_iter().map(drawn).find(|column| column.height() <= room);
    let column = fitting.unwrap_or_else(|| drawn(Fullness::WordAlone));
    pane.append(column);
}

/// Someone on this computer who does the other half of some of the act's tricks.
pub struct Partner {
    pub profile: Profile,
    /// Empty if their history cannot be read.
    pub readiness: Vec<(&'static Role, Readiness)>,
    /// The user's own roles in those tricks.
    shared: Vec<&'static Role>,
}

fn roles_shared_with(profile: &Profile, goal: &Goal) -> Vec<&'static Role> {
    let is_shared = |role: &&Role| matches!(goal.company(role), Company::Profile(name) if profile.is_called(&name));
    goal.roles.iter().copied().filter(is_shared).collect()
}

impl Partner {
    pub fn new(profile: Profile, readiness: Vec<(&'static Role, Readiness)>, goal: &Goal) -> Self {
        Self { shared: roles_shared_with(&profile, goal), profile, readiness }
    }

    /// An answer comes as [`Answer::Readiness`](crate::queries::Answer) for each such person.
    pub fn ask_after_each(context: &mut Context) {
        for other in context.others.clone() {
            if !roles_shared_with(&other.profile, &context.settings.goal).is_empty() {
                context.ask_about(context.settings.for_person(&other), Query::Readiness);
            }
        }
    }

    /// Takes the place of anything that was known of the same person.
    pub fn join(self, partners: &mut Vec<Self>) {
        partners.retain(|known| known.profile != self.profile);
        partners.push(self);
    }

    /// Each of the user's roles in a trick for two, with how the other half stands.
    fn halves(&self) -> impl Iterator<Item = (&'static Role, &Readiness)> {
        self.shared.iter().filter_map(|&role| {
            let other_half = role.other_half()?;
            let (_, theirs) = self.readiness.iter().find(|(each, _)| *each == other_half)?;
            Some((role, theirs))
        })
    }

    /// The user's role in a trick where both are near enough to rehearse together.
    pub fn duet(&self, plan: &Plan) -> Option<&'static Role> {
        let are_both_near = |&(role, theirs): &(&Role, &Readiness)| {
            plan.standing(role).footing.min(Footing::by_the_test(theirs)) >= Footing::NearlyThere
        };
        self.halves().find(are_both_near).map(|(role, _)| role)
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

    pub fn draw(&self, plan: &Plan, pane: &mut Column) {
        let theme = pane.theme;
        let name = &self.profile.name;
        if self.readiness.is_empty() {
            pane.say(&say!("coach-partner-unreadable", name), theme.dim);
        }
        for (role, theirs) in self.halves() {
            let (trick, word) = (role.trick().title, wording::word_for(theirs));
            pane.say(&say!("coach-partner-standing", name, trick, word), theme.plain);
        }
        if let Some(role) = self.duet(plan) {
            pane.say(&say!("coach-partner-duet", trick = role.trick().title), theme.accent);
        }
    }
}
