//! One drill's time and accuracy, as a pair of charts.

use std::cmp::Reverse;

use itertools::Itertools;
use maud::{Markup, html};

use crate::base::ordering::OrderBy;
use crate::base::time::Day;
use crate::drill::Level;
use crate::sheets::charts::{Dot, FEWEST_DOTS, LineChart};
use crate::stats::{Bucket, Point, trend};
use crate::tricks::Drill;

/// A history up to this long is charted by the day, and a longer one by the week.
const DAYS_CHARTED_BY_THE_DAY: i32 = 21;

/// A day or a week of one drill, at the level most played in it.
struct Stretch {
    first_day: Day,
    level: Level,
    figures: Bucket,
}

/// The charts of one drill under one convention.
pub struct DrillChart {
    pub drill: &'static Drill,
    pub last_micros: i64,
    pub rounds: usize,
    is_by_the_day: bool,
    stretches: Vec<Stretch>,
}

impl DrillChart {
    /// Takes a whole series, oldest first. It is `None` if there is too little to draw a line through.
    pub fn new(drill: &'static Drill, points: &[Point]) -> Option<Self> {
        let (first, last) = (points.first()?.at, points.last()?.at);
        let is_by_the_day = last.day().since(first.day()) < DAYS_CHARTED_BY_THE_DAY;
        let mut stretches = Vec::new();
        for level in points.iter().map(|point| point.level).sorted().dedup() {
            let at_the_level =
                points.iter().copied().filter(|point| point.level == level).collect_vec();
            for (first_day, figures) in trend(&at_the_level, if is_by_the_day { 1 } else { 7 }) {
                stretches.push(Stretch { first_day, level, figures });
            }
        }
        stretches.order_by(|each| (each.first_day, Reverse((each.figures.rounds, each.level))));
        stretches.dedup_by_key(|each| each.first_day);
        let (last_micros, rounds) = (last.micros, points.len());
        (stretches.len() >= FEWEST_DOTS).then_some(Self {
            drill,
            last_micros,
            rounds,
            is_by_the_day,
            stretches,
        })
    }

    pub fn html(&self) -> Markup {
        let chart = |unit, top, value: fn(&Bucket) -> Option<f64>| {
            let dot = |each: &Stretch| {
                Some(Dot {
                    day: each.first_day,
                    value: value(&each.figures)?,
                    level: Some(each.level),
                })
            };
            let along = if self.is_by_the_day {
                say!("findings-chart-by-day")
            } else {
                say!("findings-chart-by-week")
            };
            let dots = self.stretches.iter().filter_map(dot).collect();
            LineChart { unit, along, dots, top, goal: None }.svg()
        };
        let times = chart(say!("findings-chart-seconds"), None, |figures| {
            Some(f64::from(figures.median_ms?) / 1000.0)
        });
        let shares = chart(say!("findings-chart-right"), Some(100.0), |figures| {
            Some(100.0 * figures.share_right())
        });
        html! {
            section {
                h3 { (self.drill.full_title()) }
                .pair { (times) (shares) }
            }
        }
    }
}
