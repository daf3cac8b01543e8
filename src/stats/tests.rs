use itertools::Itertools;
use proptest::prelude::*;

use super::records::Records;
use super::*;
use crate::base::figures::{duration, median, percent, seconds};
use crate::drill::Round;
use crate::seeded;

const DAY: i64 = 24 * 3600;

fn point(seconds: i64, ms: Option<u32>) -> Point {
    (&Round::sample(seconds, ms)).into()
}

/// Zero stands for a miss.
fn tally(times: &[u32]) -> Tally {
    times.iter().map(|&ms| point(0, Some(ms).filter(|&ms| ms > 0))).collect()
}

#[test]
fn averages_drop_the_best_and_the_worst() {
    assert_eq!(tally(&[1000, 2000, 3000, 4000]).average_of(5), None);
    assert_eq!(tally(&[9, 1000, 2000, 3000, 4001, 9000]).average_of(5), Some(3000));
    assert_eq!(tally(&[1000, 2000, 3000, 4002, 0]).average_of(5), Some(3001));
    assert_eq!(tally(&[1000, 2000, 3000, 0, 0]).average_of(5), None);
    let twelve = tally(&[100, 200, 300, 400, 500, 600, 700, 800, 900, 1000, 1105, 0]);
    assert_eq!(twelve.average_of(12), Some(651));
    assert_eq!(twelve.best, Records { single: Some(100), ao5: Some(300), ao12: Some(651) });
}

#[test]
fn unfair_rounds_set_no_record() {
    let fast = Round::sample(0, Some(1));
    let unfair = [
        Round { paused: true, ..fast.clone() },
        Round { retry: true, ..fast.clone() },
        Round { focus: true, ..fast },
    ];
    let points = unfair.iter().map(Point::from).chain([point(1, Some(900))]).collect_vec();
    assert_eq!(points.iter().copied().collect::<Tally>().best.single, Some(900));
    assert_eq!(Bucket::of(&points), Bucket { rounds: 4, correct: 4, median_ms: Some(900) });
}

#[test]
fn halves_round_up_everywhere() {
    assert_eq!(median([1, 2]), Some(2));
    assert_eq!([seconds(4249), seconds(4250), percent(1, 8)], ["4.2 s", "4.3 s", "13%"]);
    assert_eq!(
        [duration(89_499), duration(90_000), duration(3_870_000)],
        ["89 s", "2 min", "1 h 5 min"]
    );
}

#[test]
fn streaks_survive_travel_but_not_a_day_off() {
    let streak = |times: &[&str], now| {
        let mut calendar = Calendar::default();
        calendar.add(
            &times.iter().map(|at| Point { at: Moment::at(at), ..point(0, None) }).collect_vec(),
        );
        calendar.streak(Moment::at(now))
    };
    let two_days = ["2026-03-01T05:00:00Z", "2026-03-03T03:00:00Z"];
    assert_eq!(streak(&two_days, "2026-03-03T23:00:00Z"), 2);
    assert_eq!(streak(&two_days, "2026-03-04T16:00:00Z"), 0);
    let over_the_date_line = ["2026-03-01T20:00:00-08:00", "2026-03-03T09:00:00+11:00"];
    assert_eq!(streak(&over_the_date_line, "2026-03-03T10:00:00+11:00"), 2);
    let day_off = ["2026-03-01T20:00:00Z", "2026-03-03T08:00:00Z"];
    assert_eq!(streak(&day_off, "2026-03-03T09:00:00Z"), 1);
}

#[test]
fn trends_put_each_round_in_its_day() {
    let points = [point(0, Some(900)), point(20 * DAY, None), point(26 * DAY, Some(300))];
    let trend = |period| TrendColumns::new(&points, period, points[2].at.day());
    let rounds = |period| trend(period).columns.iter().map(|column| column.rounds).collect_vec();
    assert_eq!(rounds(Period::Week), [1, 0, 0, 0, 0, 0, 1]);
    assert_eq!(rounds(Period::All).len(), 27);
    assert_eq!(trend(Period::Month).whole, Bucket { rounds: 3, correct: 2, median_ms: Some(600) });
}

#[test]
fn a_trend_leaves_out_helped_rounds_and_a_chart_has_no_empty_ends() {
    let hinted = Point::from(&Round { hinted: true, ..Round::sample(DAY, Some(1)) });
    let points = [point(0, Some(900)), hinted, point(2 * DAY, None)];
    let today = points[0].at.day().plus(200);
    let days = trend(&points, 1).into_iter().map(|(day, _)| day.since(points[0].at.day()));
    assert_eq!(days.collect_vec(), [0, 2]);
    assert_eq!(TrendColumns::new(&points, Period::All, today).columns.len(), 3);
    assert!(TrendColumns::new(&points, Period::Month, today).columns.is_empty());
}

#[test]
fn a_long_break_is_one_empty_week_of_the_calendar() {
    let points = [point(0, None), point(7 * DAY, None), point(210 * DAY, None)];
    let mut calendar = Calendar::default();
    calendar.add(&points);
    let first = points[0].at.day().monday();
    let weeks = calendar.weeks(first.plus(400)).into_iter().map(|monday| monday.since(first) / 7);
    assert_eq!(weeks.collect_vec(), [0, 1, 2, 30, 31]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn averages_match_sorting(times in prop::collection::vec(prop_oneof![1 => Just(0), 6 => 1..99_999_u32], 12..20)) {
        for count in [5, 12] {
            let sorted = times.iter().rev().take(count).map(|&ms| if ms == 0 { f64::INFINITY } else { ms.into() });
            let kept: f64 = sorted.sorted_by(f64::total_cmp).skip(1).take(count - 2).sum();
            let expected = kept.is_finite().then(|| (kept / (count - 2) as f64).round() as u32);
            prop_assert_eq!(tally(&times).average_of(count), expected);
        }
        let sorted = times.iter().sorted().collect_vec();
        let middle = (sorted[sorted.len() / 2] + sorted[(sorted.len() - 1) / 2]).div_ceil(2);
        prop_assert_eq!(median(times.clone()), Some(middle));
    }
}
