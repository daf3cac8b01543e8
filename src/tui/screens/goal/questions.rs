//! The questions that the act's screen asks, each with its choices.

use crate::base::text::capitalized;
use crate::settings::{Company, Goal, Settings};
use crate::tricks::{Role, TRICKS, Trick, Version};
use crate::tui::context::Context;

/// What the act's screen is asking.
#[derive(Clone, Copy, PartialEq)]
pub enum ActQuestion {
    WholeAct,
    /// About the role at this place in the running order.
    OneTrick(usize),
    WhichTrick,
    How(&'static Trick),
    WithWhom(&'static Trick),
    KnowsTheStack(&'static Role),
    When,
}

/// What a choice does.
#[derive(Clone)]
pub enum ActChoice {
    Ask(ActQuestion),
    Version(&'static Trick, &'static Version),
    Roles(Vec<&'static Role>),
    WithCardwit(&'static Trick),
    Partner(&'static Trick, String),
    KnowsIt(&'static Role),
    Easier(&'static Role),
    Full(&'static Role),
    Swap(usize, usize),
    TakeOut(usize),
    SeeTheCueCard,
}

impl ActChoice {
    /// Whether the act has a trick in this way already.
    pub fn is_in_force(&self, settings: &Settings) -> bool {
        let goal = &settings.goal;
        match self {
            Self::Version(trick, version) => {
                let in_force = trick.version(&settings.conventions).map(|it| it.change);
                goal.roles.contains(&&trick.roles[0]) && in_force == Some(version.change)
            }
            Self::WithCardwit(trick) => goal.company(&trick.roles[0]) == Company::Cardwit,
            Self::Roles(roles) => {
                let is_as_in_the_act =
                    |role: &Role| goal.roles.contains(&role) == roles.contains(&role);
                roles[0].trick().roles.iter().all(is_as_in_the_act)
            }
            Self::Partner(trick, name) => goal.partners.get(trick.id) == Some(name),
            _ => false,
        }
    }
}

/// One row of the list.
pub struct Choice {
    pub words: String,
    /// Our guess of how long it takes to learn, if it is a way to perform.
    pub work: String,
    /// What choosing it will do.
    pub note: String,
    pub reply: ActChoice,
}

fn choice(words: String, note: String, reply: ActChoice) -> Choice {
    Choice { words, work: String::new(), note, reply }
}

impl ActQuestion {
    pub fn words(self, settings: &Settings) -> String {
        match self {
            Self::WholeAct => say!("act-heading"),
            Self::OneTrick(place) => {
                settings.running_order().into_iter().nth(place).unwrap_or_default()
            }
            Self::WhichTrick => say!("act-which-trick"),
            Self::How(trick) => say!("act-how", trick = trick.title),
            Self::WithWhom(trick) => say!("act-with-whom", trick = trick.title),
            Self::KnowsTheStack(_) => {
                say!("act-know-the-stack", stack = settings.conventions.stack().title())
            }
            Self::When => say!("act-when"),
        }
    }

    pub fn choices(self, context: &Context) -> Vec<Choice> {
        let settings = &context.settings;
        match self {
            Self::WholeAct => whole_act(settings),
            Self::OneTrick(place) => changes_to(place, settings),
            Self::WhichTrick => TRICKS.map(trick_to_add).into(),
            Self::How(trick) => ways_to_perform(trick),
            Self::WithWhom(trick) => {
                let partner =
                    |words, name| choice(words, String::new(), ActChoice::Partner(trick, name));
                let names = context.others.iter().map(|other| other.profile.name.clone());
                let here = names.map(|name| partner(name.clone(), name));
                here.chain([partner(say!("act-someone-else"), String::new())]).collect()
            }
            Self::KnowsTheStack(role) => vec![
                choice(
                    say!("act-teach-the-stack"),
                    say!("act-stack-note"),
                    ActChoice::Ask(Self::WholeAct),
                ),
                choice(
                    say!("act-test-the-stack"),
                    say!("act-stack-note"),
                    ActChoice::KnowsIt(role),
                ),
            ],
            Self::When => Vec::new(),
        }
    }
}

fn whole_act(settings: &Settings) -> Vec<Choice> {
    let trick = |(place, line)| {
        choice(line, say!("act-trick-note"), ActChoice::Ask(ActQuestion::OneTrick(place)))
    };
    let tricks = settings.running_order().into_iter().enumerate().map(trick);
    let rest = [
        choice(
            say!("act-that-is-it"),
            say!("act-that-is-it-note"),
            ActChoice::Ask(ActQuestion::When),
        ),
        choice(say!("act-add"), say!("act-add-note"), ActChoice::Ask(ActQuestion::WhichTrick)),
        choice(
            say!("act-see-the-cue-card"),
            say!("act-see-the-cue-card-note"),
            ActChoice::SeeTheCueCard,
        ),
    ];
    tricks.chain(rest).collect()
}

fn changes_to(place: usize, settings: &Settings) -> Vec<Choice> {
    let Goal { roles, .. } = &settings.goal;
    let role = roles[place];
    let how = ActChoice::Ask(ActQuestion::How(role.trick()));
    let mut choices = vec![choice(say!("act-change-how"), say!("act-change-how-note"), how)];
    if settings.chosen_easier(role).is_some() {
        choices.push(choice(
            say!("act-use-full"),
            say!("act-use-full-note"),
            ActChoice::Full(role),
        ));
    } else if let Some(easier) = (role.easier)(&settings.conventions) {
        let note = say!("act-use-easier-note", version = easier.words);
        choices.push(choice(say!("act-use-easier"), note, ActChoice::Easier(role)));
    }
    let swap = |words, other: usize| {
        choice(
            words,
            say!("act-move-note", other = roles[other].title()),
            ActChoice::Swap(place, other),
        )
    };
    if place > 0 {
        choices.push(swap(say!("act-move-earlier"), place - 1));
    }
    if place + 1 < roles.len() {
        choices.push(swap(say!("act-move-later"), place + 1));
    }
    choices.push(choice(
        say!("act-take-out"),
        say!("act-take-out-note"),
        ActChoice::TakeOut(place),
    ));
    choices
}

fn trick_to_add(trick: &'static Trick) -> Choice {
    Choice {
        words: trick.title.into(),
        work: trick.roles[0].work.text(),
        note: trick.effect.text(),
        reply: ActChoice::Ask(ActQuestion::How(trick)),
    }
}

fn ways_to_perform(trick: &'static Trick) -> Vec<Choice> {
    let way = |words, work, reply| Choice { words, work, note: say!("act-how-note"), reply };
    let version = |version: &'static Version| {
        let words = capitalized(&version.title.text());
        let note = [version.about.text(), say!("act-how-note")].join("\n");
        Choice { note, ..way(words, version.work.text(), ActChoice::Version(trick, version)) }
    };
    let role =
        |role: &'static Role| way(role.task.text(), role.work.text(), ActChoice::Roles(vec![role]));
    if !trick.versions.is_empty() {
        return trick.versions.iter().map(version).collect();
    }
    let mut ways: Vec<_> = trick.roles.iter().map(role).collect();
    if let Some(duet) = &trick.duet {
        let alone = ActChoice::WithCardwit(trick);
        let alone = way(duet.task_with_cardwit.text(), trick.roles[0].work.text(), alone);
        let note = [say!("act-alone-note"), say!("act-how-note")].join("\n");
        ways.insert(0, Choice { note, ..alone });
        let both = ActChoice::Roles(trick.roles.iter().collect());
        ways.push(way(say!("act-both-halves"), say!("act-both-halves-work"), both));
    }
    ways
}
