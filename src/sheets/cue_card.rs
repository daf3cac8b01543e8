//! What one performer needs on the night, and what their partner does.

use std::cmp::Reverse;

use itertools::Itertools;
use maud::{Markup, html};

use crate::base::html::page;
use crate::base::text::{capitalized, counted, printable};
use crate::coach::{Grip, LearnerState, Plan, Verdict};
use crate::settings::{Goal, Settings};
use crate::tricks::Role;
use crate::tricks::crib::Section;

const SHAKIEST: usize = 8;

/// One role's card.
pub struct Card {
    pub title: String,
    credit: &'static str,
    pub front: Vec<Section>,
    pub back: Vec<Section>,
}

pub struct CueCard {
    pub own: Vec<Card>,
    partners: Vec<Card>,
    partner: String,
}

impl Card {
    /// Without a learner, it has nothing personal on it.
    fn new(role: &'static Role, settings: &Settings, learner: Option<&LearnerState>) -> Self {
        let mut cue = (role.cue)(&settings.conventions);
        if settings.goal.is_partnered_by_cardwit(role) {
            cue.set_up.push(format!(
                "cardwit is your partner: open {}, then Perform.",
                role.trick().title
            ));
        }
        let steps = cue.steps.iter().zip(1..).map(|(step, number)| format!("{number}. {step}"));
        let patter = cue.patter.iter().map(|line| format!("\"{}\"", printable(line)));
        let slip = learner.and_then(|learner| commonest_slip(role, learner, settings));
        let shaky = learner.and_then(|learner| shakiest(role, learner, settings));
        let mut front = vec![
            Section::of_words("Set up", cue.set_up),
            Section::of_words("Steps", steps),
            Section::of_words("Say", patter),
            Section::of_words("Agreed", cue.convention),
            Section::of_words("If a spectator slips", [cue.way_out]),
            Section::of_words("Watch for", slip),
        ];
        front.retain(|section| !section.words.is_empty());
        let back = cue.tables.into_iter().chain(shaky).collect();
        Self { title: role.title(), credit: role.trick().credit, front, back }
    }

    fn text(&self) -> String {
        let sections = self.front.iter().chain(&self.back).map(Section::text).join("\n\n");
        format!("{}\n{}\n\n{sections}", self.title, "=".repeat(self.title.chars().count()))
    }

    fn html(&self) -> Markup {
        html! {
            .card {
                .side {
                    h1 { (self.title) }
                    small { (self.credit) }
                    @for section in &self.front { (section.html()) }
                }
                @if !self.back.is_empty() {
                    .side { @for section in &self.back { (section.html()) } }
                }
            }
        }
    }
}

fn commonest_slip(role: &Role, learner: &LearnerState, settings: &Settings) -> Option<String> {
    let drills = (role.syllabus)(&settings.conventions).drills();
    let rounds = drills
        .flat_map(|drill| learner.history_of(drill).rounds.iter().map(move |round| (drill, round)));
    let labels = rounds.filter_map(|(drill, round)| {
        Some(drill.label(round.wrong_step.as_ref().or(round.slip.as_ref())?))
    });
    let (label, times) = labels
        .counts()
        .into_iter()
        .min_by_key(|(label, times)| (Reverse(*times), label.clone()))?;
    Some(format!(
        "{}: your commonest slip, {} lately.",
        capitalized(&printable(&label)),
        counted(times, "time")
    ))
}

fn shakiest(role: &Role, learner: &LearnerState, settings: &Settings) -> Option<Section> {
    let schedule = &learner.schedule;
    let drill =
        (role.syllabus)(&settings.conventions).drills().find(|drill| drill.review.is_some())?;
    let met =
        schedule.facts(drill).iter().filter_map(|fact| Some((schedule.grip(&fact.key)?, fact)));
    let shaky = met
        .filter(|&(grip, _)| grip != Grip::Sure)
        .sorted_by_key(|&(grip, fact)| (grip, Reverse(schedule.misses(&fact.key))))
        .take(SHAKIEST);
    let rows = shaky.map(|(_, fact)| [fact.label.clone(), String::new()]).collect_vec();
    (!rows.is_empty()).then(|| Section {
        heading: "Your shakiest cards",
        words: Vec::new(),
        tables: vec![rows],
    })
}

impl CueCard {
    pub fn new(learner: &LearnerState, settings: &Settings) -> Self {
        let Goal { roles, partner, .. } = &settings.goal;
        let mut own = Vec::new();
        let mut partners = Vec::new();
        for forecast in Plan::new(learner, settings.minutes, settings).forecasts {
            let role = forecast.role;
            own.push(Card::new(role, settings, Some(learner)));
            if let Some(Verdict::Easier(easier)) = forecast.verdict
                && easier.change.is_some()
            {
                let card = Card::new(role, &settings.in_version(easier.change), None);
                own.push(Card { title: format!("{}: {}", card.title, easier.words), ..card });
            }
            if let Some(other) = role.other_half()
                && !roles.contains(&other)
                && !settings.goal.is_partnered_by_cardwit(role)
            {
                partners.push(Card::new(other, settings, None));
            }
        }
        let has_a_name = !partner.is_empty() && partner != Goal::CARDWIT;
        let partner = if has_a_name { printable(partner) } else { "your partner".into() };
        Self { own, partners, partner }
    }

    pub fn text(&self) -> String {
        self.own.iter().map(Card::text).join("\n\n\n")
    }

    pub fn html(&self) -> String {
        let body = html! {
            @for (holder, cards) in [("you", &self.own), (self.partner.as_str(), &self.partners)] {
                @if !cards.is_empty() {
                    article {
                        p { b { "For " (holder) "." } " Cut along the dashes, and fold along the dots." }
                        @for card in cards { (card.html()) }
                    }
                }
            }
        };
        page("Cue card", include_str!("cue_card.css"), body)
    }
}
