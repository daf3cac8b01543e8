//! Each role of the act as it will really be performed, and the practice of an easier version.

use itertools::Itertools;

use super::course::Course;
use super::pricing::{Pricing, working_level};
use super::{Block, DrillHistory, LearnerState, Purpose, Reason, ShowVerdict};
use crate::drill::{Level, Round, Use};
use crate::settings::{ActItem, Company, Settings};
use crate::tricks::cue::Cue;
use crate::tricks::review::Fact;
use crate::tricks::{Drill, Easier, Easing, Role};

/// Whole tricks a day in an easier version, and the most that spare time may bring.
pub const EASIER_ROUNDS_A_DAY: usize = 5;
pub const MOST_EASIER_ROUNDS_A_DAY: usize = 10;
/// This level keeps the rule in sight, as a crib does.
pub const LEVEL_WITH_A_CRIB: Level = Level::Two;

/// One item of the act, with all that its rehearsal and its cue card need.
pub struct Routine {
    pub item: ActItem,
    /// The user's settings, as this version changes them.
    pub settings: Settings,
    /// For a role with a packet trick: the same settings, kept to the cards that are known.
    pub packet: Option<Settings>,
    /// What is advised, in the last days.
    pub verdict: Option<ShowVerdict>,
}

/// The act, in running order. It makes no forecast, so it is quick.
pub fn routines(learner: &LearnerState, settings: &Settings) -> Vec<Routine> {
    let pricing = Pricing::new(learner, settings);
    let routine = |item: ActItem| {
        let course = Course::new(item.role, learner, pricing);
        let change = item.easier.and_then(|easier| course.change_for(easier));
        Routine {
            settings: settings.in_version(change.as_deref()),
            packet: course.change_to_the_packet().map(|it| settings.in_version(Some(&it))),
            verdict: course.verdict(),
            item,
        }
    };
    settings.act().into_iter().map(routine).collect()
}

impl Routine {
    pub fn role(&self) -> &'static Role {
        self.item.role
    }

    /// The easier version, if it is advised for the show and the act does not have it.
    pub fn untaken_advice(&self) -> Option<Easier> {
        match self.verdict {
            Some(ShowVerdict::Easier(easier)) if self.item.easier.is_none() => Some(easier),
            _ => None,
        }
    }

    pub fn has_a_hidden_crib(&self) -> bool {
        self.item.easier.is_some_and(|easier| easier.easing == Easing::HiddenCrib)
    }

    /// The crib to show in place of the drill's rule, where the two differ.
    pub fn crib_on_screen(&self) -> Option<String> {
        self.cue().hidden_crib.filter(|_| self.has_a_hidden_crib())?.in_place_of_the_rule()
    }

    pub fn cue(&self) -> Cue {
        let cue = match (&self.role().trick().duet, &self.item.company) {
            (Some(duet), Company::Cardwit) => duet.cue_with_cardwit,
            _ => self.role().cue,
        };
        cue(&self.settings.conventions)
    }
}

impl<'a> Course<'a> {
    /// The easier version, if that is the one in the act.
    pub fn chosen_easier(&self) -> Option<Easier> {
        self.settings.chosen_easier(self.role)
    }

    /// The same, where its practice takes the place of the role's own. A packet of known cards
    /// does not, since it grows as the stack is learnt.
    pub fn easier_in_place_of_the_test(&self) -> Option<Easier> {
        self.chosen_easier().filter(|easier| easier.easing != Easing::KnownCards)
    }

    /// The longest stretch of the role's facts that are all known, or taken on trust.
    fn known_stretch(&self) -> &'a [Fact] {
        let (schedule, drill) = (&self.learner.schedule, self.whole().drill);
        let is_trusted = self.settings.is_taken_as_known(drill);
        let is_unknown = |fact: &Fact| {
            self.readiness.unrecalled.contains(fact) && (!is_trusted || schedule.is_met(&fact.key))
        };
        schedule.facts(drill).rsplit(is_unknown).max_by_key(|it| it.len()).unwrap_or_default()
    }

    pub fn knows_enough_for(&self, easier: Easier) -> bool {
        match (easier.easing, self.syllabus.packet_trick) {
            (Easing::KnownCards, Some(trick)) => self.known_stretch().len() >= trick.fewest_cards,
            _ => true,
        }
    }

    /// Someone who knows too few cards for a packet is given the first that they will learn.
    fn change_to_the_packet(&self) -> Option<String> {
        let trick = self.syllabus.packet_trick?;
        let mut packet = self.known_stretch();
        if packet.len() < trick.fewest_cards {
            packet = self
                .learner
                .schedule
                .facts(self.whole().drill)
                .chunks(trick.fewest_cards)
                .next()?;
        }
        Some((trick.keeping_to)(packet.first()?.number, packet.last()?.number))
    }

    /// The change of conventions that an easier version makes, if it makes one.
    fn change_for(&self, easier: Easier) -> Option<String> {
        match easier.easing {
            Easing::OtherCards(change) => Some(change.into()),
            Easing::HiddenCrib => None,
            Easing::KnownCards => self.change_to_the_packet(),
        }
    }

    /// The whole trick's rounds with other cards, if the act has such a version.
    fn history_with_other_cards(&self) -> Option<&'a DrillHistory> {
        self.learner.with_other_cards.iter().find(|history| history.drill == self.whole().drill)
    }

    /// Whether each whole trick in the act's easier version was right, oldest first.
    pub fn results_of_the_easier(&self) -> Option<Vec<bool>> {
        self.easier_in_place_of_the_test()?;
        let rounds: Vec<&Round> = match self.history_with_other_cards() {
            Some(history) => history.rounds.iter().collect(),
            None => self.whole().rounds.iter().filter(|it| it.level == LEVEL_WITH_A_CRIB).collect(),
        };
        let unaided = rounds.into_iter().filter(|it| it.counts_for(Use::Method) && !it.guided);
        Some(unaided.map(|round| round.marks().passes()).collect_vec())
    }

    /// The whole trick in its easier version, at a level that is no test.
    pub fn block_of_the_easier(&self, purpose: Purpose, reason: Reason, easier: Easier) -> Block {
        let version = self.change_for(easier);
        let settings = self.settings.in_version(version.as_deref());
        let pricing = Pricing { settings: &settings, overall_pace: self.pace() };
        let level = match self.history_with_other_cards() {
            _ if easier.easing == Easing::HiddenCrib => LEVEL_WITH_A_CRIB,
            Some(history) => working_level(history, &settings).min(Level::Three),
            None => Level::Three,
        };
        let packet_drill = self.syllabus.packet_trick.and_then(|trick| Drill::find(trick.drill));
        let unplayed = DrillHistory::none(packet_drill.unwrap_or(self.whole().drill));
        let cue = (self.role.cue)(&settings.conventions);
        let crib = cue.hidden_crib.filter(|_| easier.easing == Easing::HiddenCrib);
        let crib = crib.and_then(|crib| crib.in_place_of_the_rule());
        Block {
            version,
            crib,
            level_news: None,
            ..pricing.block(purpose, &unplayed, level, reason)
        }
    }
}
