//! The cue card: the running order, a card for each trick of the act, and the partners' cards.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::base::ordering::OrderedBy;
use crate::base::text::printable;
use crate::coach::{Grip, LearnerState, Routine, ShowVerdict, routines};
use crate::drill::terms::{ABANDONED, GAVE_UP, OUT_OF_TIME};
use crate::script::paragraphs;
use crate::settings::{Company, Settings};
use crate::stats::what_goes_wrong;
use crate::tricks::Role;
use crate::tricks::cue::Cue;
use crate::tricks::sheet::{Section, Sheet, SheetSize, web_page};
use crate::wording;

/// So many of a stack's least known cards are named.
const SHAKIEST: usize = 8;

/// All that is printed for one show. The user's own sheets come first.
pub struct CueCard {
    pub sheets: Vec<Sheet>,
}

impl CueCard {
    pub const TITLE: &str = "Cue card";

    pub fn new(learner: &LearnerState, settings: &Settings) -> Self {
        let act = routines(learner, settings);
        let mut as_advised = settings.clone();
        let advised = act.iter().filter(|routine| routine.untaken_advice().is_some());
        as_advised.goal.easier.extend(advised.map(|routine| routine.role().id));

        let mut sheets = vec![running_order(&act, settings, &as_advised)];
        for (routine, advised) in act.iter().zip(routines(learner, &as_advised)) {
            if routine.untaken_advice().is_some() {
                sheets.extend(own_sheets(&advised, learner));
            }
            sheets.extend(own_sheets(routine, learner));
        }
        let for_partners = act.iter().filter_map(partners_card);
        sheets.extend(for_partners.ordered_by(|sheet| sheet.holder.clone()));
        Self { sheets }
    }

    /// Only the user's own sheets, with a word on where any others are.
    pub fn text(&self) -> String {
        let (own, for_partners): (Vec<_>, Vec<_>) =
            self.sheets.iter().partition(|sheet| sheet.holder.is_none());
        let elsewhere = (!for_partners.is_empty()).then(|| say!("act-sheet-partners-elsewhere"));
        own.into_iter().map(Sheet::text).chain(elsewhere).join("\n\n\n")
    }

    pub fn html(&self) -> String {
        web_page(Self::TITLE, &self.sheets)
    }
}

fn side_of(sections: impl IntoIterator<Item = Section>) -> Vec<Section> {
    sections.into_iter().filter(|it| !it.words.is_empty() || !it.tables.is_empty()).collect()
}

fn running_order(act: &[Routine], settings: &Settings, as_advised: &Settings) -> Sheet {
    let advice = |routine: &Routine| {
        let trick = routine.role().trick().title;
        match routine.untaken_advice() {
            Some(easier) => Some(say!("act-cue-advice-easier", trick, version = easier.words)),
            None if routine.verdict == Some(ShowVerdict::LeaveOut) => {
                Some(say!("act-cue-advice-leave-out", trick))
            }
            None => None,
        }
    };
    let warnings = [settings, as_advised].into_iter().flat_map(Settings::deck_warnings).unique();
    let side = side_of([
        Section::of_words(say!("act-cue-running-order"), settings.running_order()),
        Section::of_words(say!("act-cue-advice"), act.iter().filter_map(advice).unique()),
        Section::of_words(say!("act-cue-the-deck"), warnings),
    ]);
    Sheet::new(say!("act-cue-your-act"), SheetSize::Pocket, vec![side])
}

/// A routine's card, and its hidden crib if it has one.
fn own_sheets(routine: &Routine, learner: &LearnerState) -> Vec<Sheet> {
    let (role, trick) = (routine.role(), routine.role().trick());
    let mut cue = routine.cue();
    if routine.item.company == Company::Cardwit {
        cue.set_up.push(say!("act-cue-open-perform", trick = trick.title));
    }
    let mut small_crib = None;
    if let Some(crib) = cue.hidden_crib.take().filter(|_| routine.has_a_hidden_crib()) {
        cue.set_up.push(crib.hiding);
        if let Some(steps) = crib.steps {
            cue.steps = steps;
            cue.tables.clear();
        }
        let title = say!("act-cue-title-crib", trick = trick.title);
        small_crib = Some(Sheet::new(title, SheetSize::Joker, vec![vec![crib.table]]));
    }
    // The mistakes that were made in the full version may not arise in an easier one.
    if routine.item.easier.is_none() {
        let mistake = commonest_mistake(routine, learner);
        cue.tables.push(Section::of_words(say!("act-cue-take-care"), mistake));
    }
    cue.tables.push(Section::of_words(say!("act-cue-shakiest"), shakiest(routine, learner)));
    let title = match (routine.item.easier, trick.version(&routine.settings.conventions)) {
        (Some(it), _) => say!("act-cue-title-easier", role = role.title(), version = it.words),
        (None, Some(it)) => say!("act-cue-title", role = role.title(), version = it.title),
        (None, None) => role.title(),
    };
    [card(title, role, cue)].into_iter().chain(small_crib).collect()
}

/// The card for whoever does the other half, unless that is cardwit or the user has it already.
fn partners_card(Routine { item, settings, .. }: &Routine) -> Option<Sheet> {
    let other = item.role.other_half().filter(|other| !settings.goal.roles.contains(other))?;
    let holder = match &item.company {
        Company::Profile(name) => printable(name),
        Company::SomeoneElse => say!("act-sheet-your-partner"),
        Company::Cardwit | Company::Nobody => return None,
    };
    let cue = (other.cue)(&settings.conventions);
    Some(Sheet { holder: Some(holder), ..card(other.title(), other, cue) })
}

/// The front has what to do, and the back has the method and the ways out.
fn card(title: String, role: &Role, cue: Cue) -> Sheet {
    let steps = (1..).zip(&cue.steps).map(|(number, step)| format!("{number}. {step}"));
    let patter = cue.own_patter.iter().map(|line| format!("\"{}\"", printable(line)));
    let front = side_of([
        Section::of_words(say!("act-cue-set-up"), cue.set_up),
        Section::of_words(say!("act-cue-steps"), steps),
        Section::of_words(say!("act-cue-own-lines"), patter),
    ]);
    let back = side_of(cue.tables.into_iter().chain([
        Section::of_words(say!("act-cue-their-mistake"), paragraphs(&cue.when_they_are_wrong)),
        Section::of_words(say!("act-cue-your-mistake"), paragraphs(&cue.when_you_are_wrong)),
    ]));
    let agreed = cue.convention.map(|convention| say!("act-cue-convention", convention));
    Sheet {
        credit: Some(role.trick().credit),
        small_print: Vec::from_iter(agreed),
        ..Sheet::new(title, SheetSize::Pocket, vec![front, back])
    }
}

/// Giving no answer is not something that a performer can watch for.
fn commonest_mistake(routine: &Routine, learner: &LearnerState) -> Option<String> {
    let syllabus = (routine.role().syllabus)(&routine.settings.conventions);
    let rounds = || syllabus.drills().flat_map(|drill| learner.history_of(drill).rounds.iter());
    let worst = what_goes_wrong(rounds()).commonest_first.first()?.key;
    let is_no_answer = [GAVE_UP, OUT_OF_TIME, ABANDONED].iter().any(|term| term.is(worst));
    wording::commonest_mistake(rounds()).filter(|_| !is_no_answer)
}

/// Of the cards that this version uses. A card that is merely new has not been shaky.
fn shakiest(routine: &Routine, learner: &LearnerState) -> Option<String> {
    let (schedule, conventions) = (&learner.schedule, &routine.settings.conventions);
    let mut drills = (routine.role().syllabus)(conventions).drills();
    let facts = (drills.find_map(|drill| drill.review.as_ref())?.items)(conventions);
    let met = facts.iter().filter_map(|fact| Some((schedule.grip(&fact.key)?, fact)));
    let shaky = met
        .filter(|&(grip, fact)| grip != Grip::Sure && schedule.misses(&fact.key) > 0)
        .ordered_by(|&(grip, fact)| (grip, Reverse(schedule.misses(&fact.key))))
        .take(SHAKIEST);
    Some(shaky.map(|(_, fact)| &fact.label).join(", ")).filter(|list| !list.is_empty())
}
