//! The one screen that shows the act and changes it. Each change is saved as it is made.

mod questions;

use itertools::Itertools;
use questions::{ActChoice, ActQuestion, Choice};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::text::Line;

use super::advice::AdviceScreen;
use super::sheet::SheetScreen;
use crate::base::text::capitalized;
use crate::cards::Table;
use crate::queries::{Answer, Query};
use crate::settings::{Goal, Settings, show_date};
use crate::tricks::{Extra, Role, TRICKS, Trick};
use crate::tui::burst::Listening;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, Field, Listing, Spacing, felt_over, fitted, safe};
use crate::wording;

/// The list scrolls beyond so many rows.
const MOST_ROWS: usize = 8;
/// The words take at least so many rows, so that the cards above them keep still.
const ROWS_OF_WORDS: usize = 11;
/// The width of the longest guess at the work, "three or four weeks".
const WORK_WIDTH: u16 = 19;

/// The act's screen: a list of its tricks, and the few questions that change it.
pub struct GoalScreen {
    question: ActQuestion,
    choices: Vec<Choice>,
    at: usize,
    date: Field,
    fault: Option<String>,
    has_tricks: bool,
    /// What is wrong with the running order.
    warnings: Vec<String>,
    /// How many minutes a day the act needs, once that is known.
    minutes: Option<String>,
}

impl GoalScreen {
    /// For someone with no act, `suggested` is where the cursor starts.
    pub fn new(suggested: &Trick, context: &Context) -> Self {
        let mut screen = Self::asking(ActQuestion::WholeAct, context);
        if screen.question == ActQuestion::WhichTrick {
            screen.at = TRICKS.iter().take_while(|trick| **trick != suggested).count();
        }
        screen
    }

    pub fn at_the_date(context: &Context) -> Self {
        Self::asking(ActQuestion::When, context)
    }

    fn asking(question: ActQuestion, context: &Context) -> Self {
        let settings = &context.settings;
        let question = match question {
            ActQuestion::WholeAct if settings.goal.roles.is_empty() => ActQuestion::WhichTrick,
            question => question,
        };
        let choices = question.choices(context);
        let at = match question {
            ActQuestion::WholeAct => settings.goal.roles.len(),
            _ => choices.iter().position(|it| it.reply.is_in_force(settings)).unwrap_or(0),
        };
        let mut date = Field::default();
        if let Some(day) = settings.goal.show(context.now.wall.day()) {
            date.paste(&day.date().strftime("%-d %B %Y").to_string());
        }
        Self {
            question,
            choices,
            at,
            date,
            fault: None,
            has_tricks: !settings.goal.roles.is_empty(),
            warnings: settings.deck_warnings(),
            minutes: None,
        }
    }

    fn ask(&mut self, question: ActQuestion, context: &mut Context) {
        *self = Self::asking(question, context);
        self.shown(context);
    }

    fn choose(&mut self, _: Key, context: &mut Context) {
        let reply = self.choices[self.at].reply.clone();
        if matches!(reply, ActChoice::SeeTheCueCard) {
            return context.open(SheetScreen::of_the_cue_card());
        }
        let next = question_after(&reply, context);
        context.change_settings(|settings| change_the_act(reply.clone(), settings));
        self.ask(next, context);
        // The cursor follows a trick that has moved, since it may have further to go.
        if let ActChoice::Swap(_, new_place) = reply {
            self.at = new_place;
        }
    }

    fn accept_date(&mut self, _: Key, context: &mut Context) {
        let typed = self.date.text().trim();
        let date = match show_date(typed, context.now.wall.day()) {
            _ if typed.is_empty() || typed.eq_ignore_ascii_case("no") => None,
            Ok(date) => Some(date),
            Err(fault) => {
                self.date.refuse();
                return self.fault = Some(fault);
            }
        };
        context.change_settings(|settings| settings.goal.date = date);
        // That screen says how many minutes a day the act needs, and offers to give them.
        if date.is_some() { context.replace(AdviceScreen::default()) } else { context.close() }
    }

    fn go_back(&mut self, _: Key, context: &mut Context) {
        match (self.question, self.has_tricks) {
            (ActQuestion::WholeAct, _) | (ActQuestion::WhichTrick, false) => context.close(),
            _ => self.ask(ActQuestion::WholeAct, context),
        }
    }

    /// The trick whose cards lie on the table.
    fn trick_in_sight(&self, settings: &Settings) -> &'static Trick {
        let roles = &settings.goal.roles;
        let at_place = |place| roles.get(place).or(roles.first()).map(|role: &&Role| role.trick());
        match self.question {
            ActQuestion::WhichTrick => TRICKS[self.at],
            ActQuestion::How(trick) | ActQuestion::WithWhom(trick) => trick,
            ActQuestion::KnowsTheStack(role) => role.trick(),
            ActQuestion::OneTrick(place) => at_place(place).unwrap_or(TRICKS[0]),
            ActQuestion::WholeAct | ActQuestion::When => at_place(self.at).unwrap_or(TRICKS[0]),
        }
    }

    fn draw_the_date(&self, view: &View, page: &mut Column) {
        let theme = view.theme;
        page.prompt(&self.question.words(view.settings), &self.date).gap();
        match (&self.fault, show_date(self.date.text(), view.now.wall.day())) {
            (Some(fault), _) => page.say(&format!("✗ {}.", capitalized(fault)), theme.bad),
            (None, Ok(day)) => {
                page.say(&say!("act-when-understood", date = day.in_full()), theme.accent)
            }
            (None, Err(_)) => page.say(&say!("act-when-note"), theme.dim),
        };
    }

    fn draw_the_choices(&self, view: &View, page: &mut Column) {
        let theme = view.theme;
        let work_width = if self.choices[0].work.is_empty() { 0 } else { WORK_WIDTH };
        let room = page.width - Listing::POINTER_WIDTH - 1;
        let row = |choice: &Choice| {
            let words = safe(fitted(&choice.words, room), theme.plain);
            vec![words, safe(&choice.work, theme.dim).right_aligned()]
        };
        let listing = Listing::new([Fill(1), Length(work_width)], self.choices.iter().map(row));
        page.say(&self.question.words(view.settings), theme.heading);
        page.table_within(listing.choosing(self.at), MOST_ROWS).gap();
        page.passage(&self.choices[self.at].note, theme.dim, Spacing::Close);
        if self.question == ActQuestion::WholeAct {
            page.say_all(&self.warnings, theme.accent)
                .say_all(self.minutes.as_slice(), theme.plain);
        }
    }
}

/// It is judged before the reply has changed anything.
fn question_after(reply: &ActChoice, context: &Context) -> ActQuestion {
    match reply {
        ActChoice::Ask(question) => *question,
        ActChoice::Roles(roles) => {
            let trick = roles[0].trick();
            let is_new = context.settings.goal.roles.iter().all(|role| role.trick() != trick);
            if trick.duet.is_some() && !context.others.is_empty() {
                ActQuestion::WithWhom(trick)
            } else if is_new && trick.extras.contains(&Extra::Stacks) {
                ActQuestion::KnowsTheStack(roles[0])
            } else {
                ActQuestion::WholeAct
            }
        }
        _ => ActQuestion::WholeAct,
    }
}

fn change_the_act(reply: ActChoice, settings: &mut Settings) {
    let goal = &mut settings.goal;
    match reply {
        ActChoice::Version(trick, version) => {
            goal.take_on(trick, &trick.roles.iter().collect_vec());
            *settings = settings.in_version(Some(version.change));
        }
        ActChoice::Roles(roles) => {
            let trick = roles[0].trick();
            goal.take_on(trick, &roles);
            if trick.duet.is_some() {
                goal.partners.insert(trick.id, String::new());
            }
        }
        ActChoice::WithCardwit(trick) => {
            goal.take_on(trick, &[&trick.roles[0]]);
            goal.partners.insert(trick.id, Goal::CARDWIT.into());
        }
        ActChoice::Partner(trick, name) => _ = goal.partners.insert(trick.id, name),
        ActChoice::KnowsIt(role) => settings.take_as_known(role),
        ActChoice::Easier(role) => _ = goal.easier.insert(role.id),
        ActChoice::Full(role) => _ = goal.easier.remove(role.id),
        ActChoice::Swap(place, other) => goal.roles.swap(place, other),
        ActChoice::TakeOut(place) => {
            let role = goal.roles.remove(place);
            goal.easier.remove(role.id);
        }
        ActChoice::Ask(_) | ActChoice::SeeTheCueCard => {}
    }
}

impl Screen for GoalScreen {
    fn title(&self) -> String {
        "Your act".into()
    }

    fn status(&self, view: &View) -> Line<'static> {
        let countdown = view.settings.goal.countdown(view.now.wall.day());
        safe(countdown.unwrap_or_default(), view.theme.accent)
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let is_a_first_offer = self.question == ActQuestion::WhichTrick && !self.has_tricks;
        let does = if is_a_first_offer { "skip" } else { "back" };
        let back = bind(&[Key::Esc], ("esc", does), Self::go_back);
        if self.question == ActQuestion::When {
            return vec![Binding::enter("done", Self::accept_date), back];
        }
        let choose = bind(Key::VERTICAL, ("↑↓", "move"), |this: &mut Self, key, _| {
            this.at = key.moved(this.at, this.choices.len())
        });
        vec![choose, Binding::enter("choose", Self::choose), back, Binding::quit()]
    }

    fn listening(&self) -> Listening {
        if self.question == ActQuestion::When { Listening::Field } else { Listening::Commands }
    }

    fn typed(&mut self, key: Key, _: &mut Context) {
        if self.question == ActQuestion::When {
            self.date.edit(key);
            self.fault = None;
        }
    }

    fn pasted(&mut self, text: &str, _: &mut Context) {
        if self.question == ActQuestion::When {
            self.date.paste(text);
            self.fault = None;
        }
    }

    fn shown(&mut self, context: &mut Context) {
        context.change_settings(|settings| settings.goal.was_offered = true);
        let has_a_show = context.settings.goal.show(context.now.wall.day()).is_some();
        if has_a_show && self.question == ActQuestion::WholeAct {
            context.ask(Query::Plan);
        }
    }

    fn answered(&mut self, answer: Answer, context: &mut Context) {
        if let Answer::Plan(plan, _) = answer {
            self.minutes = wording::minutes_needed(&plan, &context.settings);
        }
    }

    fn body(&self, view: &View) -> Column {
        let mut page = view.prose();
        if self.question == ActQuestion::When {
            self.draw_the_date(view, &mut page);
        } else {
            self.draw_the_choices(view, &mut page);
        }
        page.pad_to(ROWS_OF_WORDS);
        let version = self.choices.get(self.at).and_then(|choice| match choice.reply {
            ActChoice::Version(_, version) => Some(version.change),
            _ => None,
        });
        let as_chosen = view.settings.in_version(version);
        let emblem = super::trick::emblem(self.trick_in_sight(view.settings), &as_chosen);
        felt_over(&emblem.unwrap_or(Table::backs(5)), page, view)
    }
}
