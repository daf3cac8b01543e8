//! Today's practice: the day's minutes, shared among the roles of the goal.

use itertools::Itertools;

use super::block::Want;
use super::countdown::{is_in_the_last_days, is_show_day, is_whole_weeks_away};
use super::course::Course;
use super::pricing::Pricing;
use super::sharing::{Claim, share};
use super::workload::Workload;
use super::{
    Block, Forecast, LearnerState, Purpose, Reason, Standing, forecast, played_today, review_course,
};
use crate::base::ordering::OrderedBy;
use crate::base::time::Moment;
use crate::drill::Round;
use crate::settings::{Mode, Settings};
use crate::tricks::Role;

/// The day of the show brings a warm-up of this length at most.
const SHOW_DAY_MS: u64 = 4 * 60_000;
/// Spaced review may always have this share of the day, even for facts outside the goal.
const LEAST_SHARE_FOR_REVIEW: f64 = 1.0 / 3.0;

/// All that the coach has to say today.
pub struct Plan {
    /// The day's practice, with whatever has been played of it.
    pub blocks: Vec<Block>,
    /// More practice for someone who asks, once the day's is done.
    pub extra: Vec<Block>,
    /// One for every role, in the goal or not.
    standings: Vec<Standing>,
    /// One for each role of the goal.
    pub forecasts: Vec<Forecast>,
    /// About how many minutes a day the act needs, if it has a date.
    pub minutes_needed: Option<u32>,
    /// Too few minutes are mentioned on the first day of practice, and then only once a week.
    pub is_a_day_to_mention_minutes: bool,
}

impl Plan {
    /// `played` holds today's rounds under any convention, oldest first. `learner_at` gives the
    /// learner as they were at an earlier moment of today. The day's blocks are made again from
    /// those, so that they are the same however often cardwit is started.
    pub fn new<E>(
        learner: &LearnerState,
        settings: &Settings,
        played: &[Round],
        learner_at: impl Fn(Moment) -> Result<LearnerState, E>,
    ) -> Result<Self, E> {
        let roles = learner.goal(settings);
        let mut blocks = played_today::blocks(&roles, learner, settings, played, learner_at)?;
        offer_lessons(&mut blocks, learner, settings);
        let mut extra = Vec::new();
        if blocks.iter().all(Block::is_done) {
            extra = plan_blocks(&roles, learner, settings, day_ms(learner, settings), &[]);
        }
        let pricing = Pricing::new(learner, settings);
        let courses = roles.iter().map(|role| Course::new(role, learner, pricing)).collect_vec();
        let workload = Workload::of(&courses);
        let minutes_needed =
            settings.goal.show(learner.today).map(|_| workload.minutes_needed(settings.minutes));
        let is_short_of_minutes = minutes_needed > Some(settings.minutes)
            && !is_in_the_last_days(settings, learner.today);
        let is_the_first_day = learner.days_lately.iter().all(|&day| day == learner.today);
        Ok(Self {
            blocks,
            extra,
            standings: Role::all()
                .map(|role| Course::new(role, learner, pricing).standing())
                .collect(),
            forecasts: forecast::all(&courses, &workload, is_short_of_minutes),
            minutes_needed,
            is_a_day_to_mention_minutes: is_the_first_day
                || is_whole_weeks_away(settings, learner.today),
        })
    }

    pub fn standing(&self, role: &Role) -> &Standing {
        &self.standings[Role::all().take_while(|other| *other != role).count()]
    }

    pub fn forecast(&self, role: &Role) -> Option<&Forecast> {
        self.forecasts.iter().find(|forecast| forecast.role == role)
    }

    /// The roles of the goal, in order.
    pub fn roles(&self) -> impl Iterator<Item = &'static Role> + Clone {
        self.forecasts.iter().map(|forecast| forecast.role)
    }

    pub fn blocks_left(&self) -> impl Iterator<Item = &Block> + Clone {
        self.blocks.iter().filter(|block| !block.is_done())
    }

    pub fn is_done(&self) -> bool {
        self.blocks_left().next().is_none()
    }

    pub fn is_begun(&self) -> bool {
        self.blocks.iter().any(|block| block.played.of > 0)
    }

    pub fn ms_left(&self) -> u64 {
        let ms_left = |block: &Block| u64::from(block.rounds_left()) * u64::from(block.round_ms);
        self.blocks.iter().map(ms_left).sum()
    }

    /// The minutes a day that the act needs, if it is given too few for a role that is not yet safe.
    pub fn more_minutes(&self) -> Option<u32> {
        self.minutes_needed.filter(|_| self.forecasts.iter().any(|forecast| forecast.lacks_minutes))
    }
}

pub fn day_ms(learner: &LearnerState, settings: &Settings) -> u64 {
    let usual_ms = u64::from(settings.minutes) * 60_000;
    if is_show_day(settings, learner.today) { usual_ms.min(SHOW_DAY_MS) } else { usual_ms }
}

/// Fills `left_ms` of the day, without asking again for what is `done`.
pub fn plan_blocks(
    roles: &[&'static Role],
    learner: &LearnerState,
    settings: &Settings,
    left_ms: u64,
    done: &[Block],
) -> Vec<Block> {
    let pricing = Pricing::new(learner, settings);
    let courses = roles.iter().map(|role| Course::new(role, learner, pricing)).collect_vec();
    let day_ms = day_ms(learner, settings);
    let shares = courses.iter().zip(Workload::of(&courses).shares_ms(day_ms)).collect_vec();
    let mut claims = Vec::new();
    if !is_show_day(settings, learner.today) {
        let resting_on_facts =
            shares.iter().filter(|(course, _)| course.reviewed_drill().is_some());
        let needed_ms: u64 = resting_on_facts.map(|(_, share_ms)| share_ms).sum();
        let share_ms = needed_ms.max((day_ms as f64 * LEAST_SHARE_FOR_REVIEW) as u64);
        claims.push(Claim {
            wants: review_course::wants(&courses, learner, pricing, share_ms),
            share_ms,
        });
    }
    let mut claims_of_roles: Vec<Claim> = Vec::new();
    // Where not every role fits in a day, the one that has waited longest goes first.
    let last_played =
        |course: &Course| course.whole_tricks().next().map(|round| round.at.moment.day());
    for (course, share_ms) in shares.into_iter().ordered_by(|(course, _)| last_played(course)) {
        let mut wants = wants_of_a_role(course, share_ms);
        // Two roles may share a part.
        let claimed = claims_of_roles.iter().flat_map(|claim| &claim.wants);
        wants.retain(|want| claimed.clone().all(|other| other.block.drill != want.block.drill));
        claims_of_roles.push(Claim { wants, share_ms });
    }
    claims.extend(claims_of_roles);
    for claim in &mut claims {
        claim.wants.retain(|want| !is_covered(&want.block, done));
        if settings.mode == Mode::Aloud {
            claim.wants.retain_mut(|want| make_hands_free(&mut want.block, settings));
        }
    }
    share(claims, left_ms)
}

/// Tests and reviews know what is left of them. Anything else is played once a day.
fn is_covered(block: &Block, done: &[Block]) -> bool {
    let counts_what_is_left = block.purpose.is_test() || block.drill.review.is_some();
    let is_the_same =
        |other: &Block| other.drill == block.drill && other.reason != Reason::OwnChoice;
    !counts_what_is_left && done.iter().any(is_the_same)
}

fn wants_of_a_role(course: &Course, share_ms: u64) -> Vec<Want> {
    let mut wants = match course.verdict() {
        Some(verdict) => course.wants_of_the_last_days(verdict, share_ms),
        None => course.wants(share_ms),
    };
    if course.settings.mode == Mode::Aloud {
        move_to_real_cards(&mut wants, course);
    }
    for want in &mut wants {
        want.block.role = Some(course.role);
    }
    wants
}

/// A whole trick that needs the screen can still be played hands-free with a real deck.
fn move_to_real_cards(wants: &mut Vec<Want>, course: &Course) {
    let whole = course.whole().drill;
    let Some(real_deck) = course.real_deck() else { return };
    if whole.can_be_aloud(&course.settings.conventions) {
        return;
    }
    wants.retain(|want| want.block.drill != real_deck.drill && want.block.focus.is_none());
    for Want { block, .. } in wants.iter_mut().filter(|want| want.block.drill == whole) {
        block.drill = real_deck.drill;
        block.round_ms = course.pricing.round_ms(real_deck, block.level);
    }
}

/// Returns whether the block can be played with no screen and no typing. A test cannot be marked
/// by the user, so it becomes practice.
fn make_hands_free(block: &mut Block, settings: &Settings) -> bool {
    if block.purpose.plays_the_whole_trick() && block.purpose != Purpose::WarmUp {
        block.purpose = Purpose::Rehearsal;
        block.reason = Reason::HandsFree;
    }
    let conventions = settings.in_version(block.version.as_deref()).conventions;
    block.drill.can_be_aloud(&conventions) && !matches!(block.reason, Reason::Stuck(_))
}

/// The first block of a trick offers its lesson, unless the trick has been begun or is known.
fn offer_lessons(blocks: &mut [Block], learner: &LearnerState, settings: &Settings) {
    for block in blocks.iter_mut().unique_by(|block| block.drill.trick().id) {
        let trick = block.drill.trick();
        let is_new = trick.drills.iter().all(|drill| learner.is_new(drill))
            && !settings.lessons_met.contains(trick.lessons[0].id);
        block.lesson = (is_new && settings.mode != Mode::Aloud).then_some(trick);
    }
}
