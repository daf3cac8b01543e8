//! No card of a stack is tested before it has been taught.

use super::review::{GOOD, asked, item, readiness};
use super::*;
use crate::drill::{LevelChoice, Use};
use crate::settings::Length;
use crate::tricks::stack::flashcards::Way;

/// Positions 1 to 8, taught on day 0 and right every day since, up to level 4 on day 4.
fn eight_cards_learnt() -> Vec<Round> {
    let days = [(0, 3, Way::Card), (0, 3, Way::Position), (1, 3, Way::Card), (2, 3, Way::Position)];
    let days = days.into_iter().chain([(3, 4, Way::Card), (4, 4, Way::Position)]);
    let answers = days.cartesian_product(1..=8);
    answers.map(|((day, level, way), at)| asked(way, level, at, day, at as i64, GOOD)).collect()
}

fn with_level_four_chosen() -> Settings {
    let mut settings = Settings::with("goal.roles=stack");
    for way in Way::BOTH {
        settings.levels.insert(way.drill().info.id.into(), LevelChoice::Fixed(Level::Four));
    }
    settings
}

/// One session on day 5, played by someone who gets these positions right and any that are shown.
struct Sitting {
    rounds: Vec<Round>,
    shown: Vec<usize>,
    /// The positions that were asked when neither known nor shown.
    sprung: Vec<usize>,
}

impl Sitting {
    fn play(
        past: &[Round],
        known: usize,
        level: Level,
        aim: Option<ReviewAim>,
        count: u32,
    ) -> Self {
        Self::play_with(past, level, aim, count, |at, shown| at <= known || shown.contains(&at))
    }

    fn play_with(
        past: &[Round],
        level: Level,
        aim: Option<ReviewAim>,
        count: u32,
        is_right: impl Fn(usize, &[usize]) -> bool,
    ) -> Self {
        let settings = with_level_four_chosen();
        let drill = Way::Card.drill();
        let history = learner(&[past.into()], &settings, 5).history_of(drill).clone();
        let steering = match aim {
            Some(aim) => Steering::Review(history, aim),
            None => Steering::Lean(history, day(5)),
        };
        let mut dealer =
            Dealer::new(drill, level, &settings, 3, steering).lasting(Length::Rounds(count));
        let mut sitting = Self { rounds: Vec::new(), shown: Vec::new(), sprung: Vec::new() };
        for second in 0..count {
            let Deal { question, is_retry, .. } = dealer.deal(&sitting.rounds);
            let meet = question["meet"].as_array().into_iter().flatten();
            sitting.shown.extend(meet.map(|at| at.as_u64().unwrap() as usize));
            let at = question["position"].as_u64().unwrap() as usize;
            let ms = GOOD.filter(|_| is_right(at, &sitting.shown));
            sitting.sprung.extend((ms.is_none() && !sitting.shown.contains(&at)).then_some(at));
            let round = asked(Way::Card, level.into(), at, 5, second.into(), ms);
            sitting.rounds.push(Round { question, retry: is_retry, ..round });
        }
        sitting
    }

    fn positions(&self) -> Vec<usize> {
        self.rounds
            .iter()
            .map(|round| round.question["position"].as_u64().unwrap() as usize)
            .collect()
    }
}

#[test]
fn widening_the_range_makes_today_teach_the_next_cards() {
    for settings in [Settings::with("goal.roles=stack"), with_level_four_chosen()] {
        let plan = plan_for(&[eight_cards_learnt()], &settings, 5);
        let mut flashcards = plan.blocks.iter().filter(|block| block.drill.review.is_some());
        assert!(matches!(plan.blocks[0].reason, Reason::Reviews { new: 8, .. }));
        assert!(flashcards.all(|block| !block.level.is_performance()));
    }
}

#[test]
fn an_unknown_card_is_taught_at_every_level_and_whatever_the_aim() {
    let aims = [
        None,
        Some(ReviewAim::Weakest),
        Some(ReviewAim::MoreNew),
        Some(ReviewAim::Skill("positions 41 to 52".into())),
        Some(ReviewAim::EachOnce(PassOrder::Shuffled)),
    ];
    for (level, aim) in Level::ALL.into_iter().cartesian_product(aims) {
        let teaches = aim != Some(ReviewAim::Weakest);
        let sitting = Sitting::play(&eight_cards_learnt(), 8, level, aim, 30);
        assert_eq!(sitting.sprung, [0; 0], "level {level}");
        assert_eq!(!sitting.shown.is_empty(), teaches, "level {level}");
    }
}

#[test]
fn a_card_that_is_taught_at_level_four_earns_no_points_and_is_due_tomorrow() {
    let sitting = Sitting::play(&eight_cards_learnt(), 8, Level::Four, None, 12);
    assert_eq!(sitting.shown, (9..=16).collect_vec());
    for (round, at) in sitting.rounds.iter().zip(sitting.positions()) {
        assert_eq!(round.counts_for(Use::Test), at <= 8, "{at}");
    }
    let rounds = [eight_cards_learnt(), sitting.rounds].concat();
    let taught = item(&rounds, Way::Card, 9, 5).unwrap();
    assert_eq!((taught.is_recalled, taught.due()), (false, day(6)));
    assert_eq!(taught.grip(day(5)), Grip::Shaky);
}

#[test]
fn someone_who_starts_at_level_four_is_believed_until_three_misses() {
    let knows_it_all = Sitting::play(&[], 52, Level::Four, None, 52);
    assert_eq!(
        (knows_it_all.shown.len(), knows_it_all.positions().iter().unique().count()),
        (0, 52)
    );

    let knows_nothing = Sitting::play(&[], 0, Level::Four, None, 20);
    assert_eq!(knows_nothing.sprung.len(), 3);
    assert!((1..=8).all(|at| knows_nothing.shown.contains(&at)));
    let tomorrow = plan_for(&[knows_nothing.rounds], &with_level_four_chosen(), 6);
    assert!(tomorrow.blocks.iter().all(|block| !block.level.is_performance()));
}

#[test]
fn cards_that_an_earlier_release_tested_untaught_are_taught_and_not_reviewed() {
    let misses = (3..=4).cartesian_product(9..=33);
    let misses = misses.map(|(day, at)| asked(Way::Card, 4, at, day, 100 + at as i64, None));
    let past = [eight_cards_learnt(), misses.collect()].concat();
    let plan = plan_for(std::slice::from_ref(&past), &with_level_four_chosen(), 5);
    assert!(plan.blocks.iter().all(|block| !matches!(block.reason, Reason::Stuck(_))));

    let sitting = Sitting::play(&past, 8, Level::Three, None, 20);
    assert_eq!((&sitting.sprung[..], &sitting.shown), (&[][..], &(9..=16).collect_vec()));
    let after = readiness(&[past, sitting.rounds].concat(), 5);
    assert!(after.stuck.iter().all(|fact| fact.number > 16));
    assert_eq!(after.unrecalled.len(), 44, "being shown is not recalling");
}

#[test]
fn every_card_that_is_shown_is_asked_in_the_same_sitting() {
    for (count, misses_every_card) in (1..=14).cartesian_product([false, true]) {
        let past = [asked(Way::Card, 3, 1, 4, 0, GOOD)];
        let sitting =
            Sitting::play_with(&past, Level::Three, None, count, |_, _| !misses_every_card);
        let positions = sitting.positions();
        assert!(sitting.shown.iter().all(|at| positions.contains(at)), "{count} rounds");
        assert_eq!(sitting.shown.is_empty(), count == 1);
    }
}
