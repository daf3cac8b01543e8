//! The goal: the roles to perform, and the date of the show.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::text::Span;

use crate::base::text::capitalized;
use crate::settings::{Goal, show_date};
use crate::tricks::Role;
use crate::tui::burst::Listening;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, Field, Listing, safe};

pub struct GoalScreen {
    goal: Goal,
    at: usize,
    /// A newcomer may skip, and Enter alone picks the role under the cursor.
    is_offer: bool,
    date: Option<Field>,
    fault: Option<String>,
}

impl GoalScreen {
    pub fn new(goal: &Goal, is_offer: bool) -> Self {
        Self { goal: goal.clone(), at: 0, is_offer, date: None, fault: None }
    }

    fn tick_role(&mut self) {
        let Some(role) = Role::all().nth(self.at) else { return };
        match self.goal.roles.iter().position(|chosen| *chosen == role) {
            Some(at) => _ = self.goal.roles.remove(at),
            None => self.goal.roles.push(role),
        }
    }

    fn save(&mut self, _: Key, context: &mut Context) {
        if self.is_offer && self.goal.roles.is_empty() {
            self.tick_role();
        }
        context.change_settings(|settings| settings.goal = self.goal.clone());
        context.close();
    }

    fn accept_date(&mut self, _: Key, context: &mut Context) {
        let typed = self.date.as_ref().map_or("", Field::text).trim();
        match (!typed.is_empty()).then(|| show_date(typed, context.now.wall.day())).transpose() {
            Ok(date) => (self.goal.date, self.date, self.fault) = (date, None, None),
            Err(fault) => self.fault = Some(fault),
        }
    }
}

impl Screen for GoalScreen {
    fn title(&self) -> String {
        "What do you mean to perform?".into()
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        if self.date.is_some() {
            return vec![
                Binding::enter("set the date", Self::accept_date),
                bind(&[Key::Esc], ("esc", "cancel"), |this, _, _| {
                    (this.date, this.fault) = (None, None)
                }),
            ];
        }
        vec![
            bind(Key::VERTICAL, ("↑↓", "move"), |this, key, _| {
                this.at = key.moved(this.at, Role::all().count())
            }),
            bind(&[Key::Char(' ')], ("space", "tick"), |this, _, _| this.tick_role()),
            bind(&[Key::Char('d')], ("d", "date"), |this, _, _| this.date = Some(Field::default())),
            Binding::enter(
                if self.is_offer && self.goal.roles.is_empty() { "this one" } else { "save" },
                Self::save,
            ),
            bind(
                &[Key::Esc],
                ("esc", if self.is_offer { "skip" } else { "cancel" }),
                |_, _, context| context.close(),
            ),
            Binding::quit(),
        ]
    }

    fn listening(&self) -> Listening {
        if self.date.is_some() { Listening::Field } else { Listening::Commands }
    }

    fn typed(&mut self, key: Key, _: &mut Context) {
        self.date.iter_mut().for_each(|field| _ = field.edit(key));
    }

    fn pasted(&mut self, text: &str, _: &mut Context) {
        self.date.iter_mut().for_each(|field| field.paste(text));
    }

    fn body(&self, view: &View) -> Column {
        let mut page = view.prose();
        let theme = view.theme;
        page.say("Each day's practice works back from this. With no role ticked, it follows the tricks that you have practised lately.", theme.plain).gap();
        let row = |role: &'static Role| {
            let tick = if self.goal.roles.contains(&role) { "[✓]" } else { "[ ]" };
            vec![
                safe(tick, theme.good),
                safe(role.trick().title, theme.strong),
                format!("as the {}", role.name).into(),
            ]
        };
        page.table(
            Listing::new([Length(3), Length(16), Fill(1)], Role::all().map(row)).choosing(self.at),
        )
        .gap();
        if let Some(role) = Role::all().nth(self.at) {
            let top = page.height();
            page.hang(Span::raw("  "), role.trick().effect, theme.dim).pad_to(top + 3);
        }
        let label = Span::styled("  The show  ", theme.heading);
        match (&self.date, self.goal.date) {
            (Some(field), _) => page.push([vec![label], field.spans(30, theme)].concat()),
            (None, Some(date)) => page.hang(
                label,
                &format!("{} {}", date.in_words(), date.date().year()),
                theme.strong,
            ),
            (None, None) => page.hang(label, "no date; press d if you have one", theme.dim),
        };
        match &self.fault {
            Some(fault) => {
                page.hang(Span::raw("  "), &format!("✗ {}.", capitalized(fault)), theme.bad)
            }
            None if self.date.is_some() => page.hang(
                Span::raw("  "),
                "Such as 15 March. Leave it empty for no date.",
                theme.dim,
            ),
            None => &mut page,
        };
        page.centred_in(view.width)
    }
}
