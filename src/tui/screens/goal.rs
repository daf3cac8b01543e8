//! The goal, as a short conversation: which trick, which half and with whom, and when.

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length};

use crate::base::text::capitalized;
use crate::settings::{Goal, Settings, show_date};
use crate::tricks::{Conventions, Role, TRICKS, Trick, Version};
use crate::tui::burst::Listening;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, Field, Listing, felt_over, safe};

#[derive(Clone, Copy)]
enum Question {
    WhichTrick,
    How(&'static Trick),
    WithWhom,
    AnythingElse,
    When,
}

#[derive(Clone)]
enum Reply {
    Ask(Question),
    Roles(Vec<&'static Role>, Company),
    Version(&'static Trick, &'static Version),
    Partner(String),
    StartAfresh,
}

#[derive(Clone, Copy, PartialEq)]
enum Company {
    Nobody,
    Partner,
    Cardwit,
}

struct Choice {
    words: String,
    work: &'static str,
    reply: Reply,
}

pub struct GoalScreen {
    goal: Goal,
    conventions: Conventions,
    other_profiles: Vec<String>,
    question: Question,
    at: usize,
    date: Field,
    fault: Option<String>,
}

fn ways_to_perform(trick: &'static Trick) -> Vec<Choice> {
    let version = |version: &'static Version| Choice {
        words: version.title.into(),
        work: version.work,
        reply: Reply::Version(trick, version),
    };
    let role = |words, role: &'static Role, company| Choice {
        words,
        work: role.work,
        reply: Reply::Roles(vec![role], company),
    };
    match trick.roles {
        _ if !trick.versions.is_empty() => trick.versions.iter().map(version).collect(),
        [first, second] if trick.duet.is_some() => vec![
            role(
                format!("Alone: I {}, and cardwit is my partner", first.task),
                first,
                Company::Cardwit,
            ),
            role(format!("With a partner: I {}", first.task), first, Company::Partner),
            role(format!("With a partner: I {}", second.task), second, Company::Partner),
            Choice {
                words: "I want to learn both halves".into(),
                work: "three or four weeks",
                reply: Reply::Roles(vec![first, second], Company::Nobody),
            },
        ],
        roles => roles
            .iter()
            .map(|each| role(format!("I want to {}", each.task), each, Company::Nobody))
            .collect(),
    }
}

impl GoalScreen {
    /// `suggested` is where the cursor starts.
    pub fn new(suggested: &Trick, context: &Context) -> Self {
        let Settings { goal, conventions, .. } = context.settings.clone();
        let is_new = goal.roles.is_empty();
        let mut date = Field::default();
        date.paste(
            &goal
                .show(context.now.wall.day())
                .map(|day| day.date().to_string())
                .unwrap_or_default(),
        );
        Self {
            question: if is_new { Question::WhichTrick } else { Question::AnythingElse },
            at: if is_new {
                TRICKS.iter().take_while(|trick| **trick != suggested).count()
            } else {
                0
            },
            other_profiles: context.others.iter().map(|other| other.profile.name.clone()).collect(),
            goal,
            conventions,
            date,
            fault: None,
        }
    }

    pub fn at_the_date(context: &Context) -> Self {
        Self { question: Question::When, ..Self::new(TRICKS[0], context) }
    }

    fn choices(&self) -> Vec<Choice> {
        let plain = |words: &str, reply| Choice { words: words.into(), work: "", reply };
        match self.question {
            Question::WhichTrick => TRICKS
                .map(|trick| Choice {
                    words: trick.title.into(),
                    work: trick.roles[0].work,
                    reply: Reply::Ask(Question::How(trick)),
                })
                .into(),
            Question::How(trick) => ways_to_perform(trick),
            Question::WithWhom => {
                let here = self
                    .other_profiles
                    .iter()
                    .map(|name| plain(name, Reply::Partner(name.clone())));
                here.chain([plain(
                    "Someone who practises elsewhere",
                    Reply::Partner(String::new()),
                )])
                .collect()
            }
            Question::AnythingElse => vec![
                plain("That is my act", Reply::Ask(Question::When)),
                plain("Add or change a trick", Reply::Ask(Question::WhichTrick)),
                plain("Start afresh", Reply::StartAfresh),
            ],
            Question::When => Vec::new(),
        }
    }

    /// A trick that is chosen again keeps its place in the act.
    fn take_on(&mut self, roles: Vec<&'static Role>) {
        let trick = roles[0].trick();
        let place = self.goal.roles.iter().take_while(|role| role.trick() != trick).count();
        self.goal.roles.retain(|role| role.trick() != trick);
        self.goal.roles.splice(place..place, roles);
    }

    fn choose(&mut self, _: Key, _: &mut Context) {
        let reply = self.choices().swap_remove(std::mem::take(&mut self.at)).reply;
        self.question = Question::AnythingElse;
        match reply {
            Reply::Ask(question) => self.question = question,
            Reply::Version(trick, version) => {
                self.conventions = self
                    .conventions
                    .changed(version.change)
                    .expect("a version names real settings");
                self.take_on(trick.roles.iter().collect());
            }
            Reply::Roles(roles, company) => {
                self.take_on(roles);
                match company {
                    Company::Nobody => {}
                    Company::Cardwit => self.goal.partner = Goal::CARDWIT.into(),
                    Company::Partner if self.other_profiles.is_empty() => self.goal.partner.clear(),
                    Company::Partner => self.question = Question::WithWhom,
                }
            }
            Reply::Partner(name) => self.goal.partner = name,
            Reply::StartAfresh => {
                self.goal.roles.clear();
                self.question = Question::WhichTrick;
            }
        }
    }

    fn accept_date(&mut self, key: Key, context: &mut Context) {
        let typed = self.date.text().trim();
        self.goal.date = match show_date(typed, context.now.wall.day()) {
            _ if typed.is_empty() || typed.eq_ignore_ascii_case("no") => None,
            Ok(date) => Some(date),
            Err(fault) => {
                self.fault = Some(fault);
                return;
            }
        };
        self.leave(key, context);
    }

    /// What has been answered so far is kept.
    fn leave(&mut self, _: Key, context: &mut Context) {
        context.change_settings(|settings| {
            if !self.goal.roles.is_empty() {
                settings.goal = self.goal.clone();
                settings.conventions = self.conventions.clone();
            }
            settings.goal.was_offered = true;
        });
        context.close();
    }
}

impl Screen for GoalScreen {
    fn title(&self) -> String {
        "Your goal".into()
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let skip = bind(&[Key::Esc], ("esc", "skip"), Self::leave);
        if matches!(self.question, Question::When) {
            return vec![Binding::enter("done", Self::accept_date), skip];
        }
        let choose = bind(Key::VERTICAL, ("↑↓", "move"), |this: &mut Self, key, _| {
            this.at = key.moved(this.at, this.choices().len())
        });
        vec![choose, Binding::enter("choose", Self::choose), skip, Binding::quit()]
    }

    fn listening(&self) -> Listening {
        if matches!(self.question, Question::When) { Listening::Field } else { Listening::Commands }
    }

    fn typed(&mut self, key: Key, _: &mut Context) {
        if matches!(self.question, Question::When) {
            self.date.edit(key);
        }
    }

    fn pasted(&mut self, text: &str, _: &mut Context) {
        if matches!(self.question, Question::When) {
            self.date.paste(text);
        }
    }

    fn body(&self, view: &View) -> Column {
        let theme = view.theme;
        let mut page = view.prose();
        let act = self.goal.roles.iter().map(|role| role.trick().title).unique().join(", then ");
        let (trick, question, note) = match self.question {
            Question::WhichTrick => (
                TRICKS[self.at],
                "Which trick do you mean to perform?".into(),
                TRICKS[self.at].effect,
            ),
            Question::How(trick) => (
                trick,
                format!("How will you do {}?", trick.title),
                "The times are our rough guess, at ten minutes a day.",
            ),
            Question::WithWhom => (TRICKS[0], "Who does the other half?".into(), ""),
            Question::AnythingElse => {
                (TRICKS[0], format!("Your act: {act}."), "Each day's practice works towards it.")
            }
            Question::When => (
                TRICKS[0],
                "Is there a date?".into(),
                "Such as 15 March. Leave it empty if there is none yet.",
            ),
        };
        if matches!(self.question, Question::When) {
            page.prompt(&question, &self.date);
        } else {
            let row = |choice: Choice| {
                vec![safe(choice.words, theme.plain), safe(choice.work, theme.dim).right_aligned()]
            };
            page.say(&question, theme.heading).table_within(
                Listing::new([Fill(1), Length(21)], self.choices().into_iter().map(row))
                    .choosing(self.at),
                6,
            );
        }
        page.gap();
        match &self.fault {
            Some(fault) => page.say(&format!("✗ {}.", capitalized(fault)), theme.bad),
            None => page.say(note, theme.dim),
        };
        page.pad_to(10);
        felt_over(
            &super::trick::emblem(trick, view.settings).unwrap_or(crate::cards::Table::backs(5)),
            page,
            view,
        )
    }
}
