//! Someone's progress, in words or as one page with charts.

use std::cmp::Reverse;

use itertools::Itertools;
use maud::{Markup, html};

use super::charts::{self, Dot, LineChart};
use crate::base::figures::{duration, median};
use crate::base::html::page;
use crate::base::text::{capitalized, counted};
use crate::base::time::Day;
use crate::coach::{Forecast, Grip, LearnerState, Plan};
use crate::drill::Level;
use crate::insights::Insights;
use crate::settings::Settings;
use crate::stats::{Calendar, Point, Points, SeriesKey};
use crate::tricks::review::Fact;
use crate::tricks::{Drill, Role};
use crate::wording;

const TITLE: &str = "Your progress";
const NOTHING_YET: &str = "You have not practised yet, so there is nothing to show. Ten minutes today \
    will start this page, and in about a week it can tell you how you are getting on.";
const METHOD: &str = "Findings compare only like with like, allow for good and bad days, and are given only \
    where luck is an unlikely cause. Guided, hinted and paused rounds are in no time or accuracy.";
const DRILLS_CHARTED: usize = 6;
/// A history up to this long is charted by the day.
const DAYS_BY_THE_DAY: i32 = 21;
const TEXT_WIDTH: usize = 78;

struct Standing {
    role: &'static Role,
    lines: Vec<String>,
    points: Vec<(Day, u32)>,
}

/// A day or a week of one drill, at the level most played in it.
struct Period {
    start: Day,
    level: Level,
    right: f64,
    median_ms: Option<u32>,
}

/// One drill under the convention that was played last.
struct Course {
    drill: &'static Drill,
    last_micros: i64,
    rounds: usize,
    is_by_the_day: bool,
    periods: Vec<Period>,
}

pub struct Report {
    today: Day,
    goal: Option<String>,
    standings: Vec<Standing>,
    pub insights: Insights,
    courses: Vec<Course>,
    calendar: Calendar,
    rounds: usize,
    /// Empty until a card has been met.
    deck: Vec<(Fact, Option<Grip>)>,
}

impl Course {
    fn new(drill: &'static Drill, points: &[Point]) -> Option<Self> {
        let fair = points.iter().filter(|point| point.fair).collect_vec();
        let first = fair.first()?.at.day();
        let last = fair.last()?.at;
        let is_by_the_day = last.day().since(first) < DAYS_BY_THE_DAY;
        let start =
            |point: &Point| if is_by_the_day { point.at.day() } else { point.at.day().monday() };
        let period = |points: &[&Point]| {
            let (level, _) = points
                .iter()
                .map(|point| point.level.index())
                .counts()
                .into_iter()
                .max_by_key(|&(level, count)| (count, level))?;
            let alike = points.iter().filter(|point| point.level.index() == level).collect_vec();
            let times =
                alike.iter().filter(|point| point.correct).map(|point| point.ms).collect_vec();
            Some(Period {
                start: start(points[0]),
                level: alike[0].level,
                right: times.len() as f64 / alike.len() as f64,
                median_ms: median(times),
            })
        };
        let periods =
            fair.chunk_by(|one, next| start(one) == start(next)).filter_map(period).collect();
        Some(Self { drill, last_micros: last.micros, rounds: fair.len(), is_by_the_day, periods })
    }

    fn html(&self) -> Markup {
        let dots = |value: fn(&Period) -> Option<f64>| {
            let dot = |period: &Period| {
                Some(Dot { day: period.start, value: value(period)?, level: Some(period.level) })
            };
            self.periods.iter().filter_map(dot).collect_vec()
        };
        let along = if self.is_by_the_day { "day" } else { "week" };
        let times = dots(|period| Some(f64::from(period.median_ms?) / 1000.0));
        let shares = dots(|period| Some(100.0 * period.right));
        html! {
            section {
                h3 { (self.drill.full_title()) }
                .pair {
                    (LineChart { unit: "seconds, median", along, dots: times, top: None, goal: None }.svg())
                    (LineChart { unit: "% right", along, dots: shares, top: Some(100.0), goal: None }.svg())
                }
            }
        }
    }
}

impl Standing {
    fn html(&self) -> Markup {
        let dots = self
            .points
            .iter()
            .map(|&(day, points)| Dot { day, value: points.into(), level: None })
            .collect();
        let goal = Some(("Ready", Points::READY.into()));
        let chart =
            LineChart { unit: "points", along: "day", dots, top: Some(Points::MOST.into()), goal };
        html! {
            section.pair {
                div style="flex: 1" {
                    h3 { (self.role.title()) }
                    @for line in &self.lines { p { (line) } }
                }
                (chart.svg())
            }
        }
    }
}

impl Report {
    pub fn new(learner: &LearnerState, insights: Insights, settings: &Settings) -> Self {
        let sentence = |words: String| format!("{}.", capitalized(&words));
        let standing = |forecast: Forecast| {
            let role = forecast.role;
            let readiness = learner.readiness(role);
            let mut lines = vec![sentence(wording::standing(readiness))];
            lines.extend(readiness.rate().map(|share| format!("It {}.", wording::rate(share))));
            lines.push(sentence(wording::outlook(&forecast)));
            lines.extend(wording::advice(&forecast, readiness));
            Standing { role, lines, points: readiness.points_by_day() }
        };
        let schedule = &learner.schedule;
        let reviewed = Drill::all()
            .find(|drill| drill.review.is_some() && settings.goal.includes(drill.trick()));
        let facts = reviewed.into_iter().flat_map(|drill| schedule.facts(drill));
        let mut deck = facts.map(|fact| (fact.clone(), schedule.grip(&fact.key))).collect_vec();
        if deck.iter().all(|(_, grip)| grip.is_none()) {
            deck.clear();
        }
        let act = settings.goal.roles.iter().map(|role| role.title()).join("; ");
        let date = settings
            .goal
            .show(learner.today)
            .map(|day| format!(" The show is on {}.", day.in_words()));
        Self {
            today: learner.today,
            goal: (!act.is_empty())
                .then(|| format!("Your goal: {act}.{}", date.unwrap_or_default())),
            standings: Plan::new(learner, settings.minutes, settings)
                .forecasts
                .into_iter()
                .map(standing)
                .collect(),
            insights,
            courses: Vec::new(),
            calendar: Calendar::default(),
            rounds: 0,
            deck,
        }
    }

    /// Takes a whole series, oldest first.
    pub fn add(&mut self, key: &SeriesKey, points: &[Point], settings: &Settings) {
        self.calendar.add(points);
        self.rounds += points.len();
        let drill = Drill::find(&key.drill).filter(|drill| settings.goal.includes(drill.trick()));
        self.courses.extend(drill.and_then(|drill| Course::new(drill, points)));
    }

    pub fn is_empty(&self) -> bool {
        self.rounds == 0
    }

    /// Whole tricks first, and then the parts that were played most.
    fn charted(&self) -> impl Iterator<Item = &Course> {
        let is_whole = |course: &Course| {
            self.standings.iter().any(|standing| standing.role.id == course.drill.info.id)
        };
        let latest_first = self.courses.iter().sorted_by_key(|course| Reverse(course.last_micros));
        latest_first
            .unique_by(|course| course.drill.info.id)
            .sorted_by_key(|course| Reverse((is_whole(course), course.rounds)))
            .take(DRILLS_CHARTED)
    }

    fn totals(&self) -> String {
        format!(
            "{} on {}, with {} on the clock.",
            counted(self.rounds, "round"),
            counted(self.calendar.days(), "day"),
            duration(self.calendar.total_ms())
        )
    }

    pub fn lines(&self) -> Vec<String> {
        let mut paragraphs = Vec::from_iter(self.goal.clone());
        if self.is_empty() {
            paragraphs.push(NOTHING_YET.into());
        } else {
            for standing in &self.standings {
                paragraphs.push(format!("{}\n{}", standing.role.title(), standing.lines.join(" ")));
            }
            for insight in &self.insights.found {
                paragraphs.push(format!(
                    "{} {}",
                    wording::finding(insight),
                    wording::mend(&insight.finding)
                ));
            }
            if self.insights.found.is_empty() {
                paragraphs.push(wording::nothing_found(&self.insights));
            }
            paragraphs.push(format!("In all: {}", self.totals()));
        }
        textwrap::wrap(&paragraphs.join("\n\n"), TEXT_WIDTH).into_iter().map(Into::into).collect()
    }

    fn findings(&self) -> Markup {
        html! {
            @for insight in &self.insights.found {
                section {
                    p { (wording::finding(insight)) " " i { (wording::mend(&insight.finding)) } }
                    (charts::bars(&wording::bars(insight)))
                }
            }
            @if self.insights.found.is_empty() { p { (wording::nothing_found(&self.insights)) } }
        }
    }

    pub fn html(&self) -> String {
        let body = html! {
            h1 { (TITLE) }
            p { (self.today.date().strftime("%-d %B %Y")) ". " (self.goal.as_deref().unwrap_or_default()) }
            @if self.is_empty() {
                p { (NOTHING_YET) }
            } @else {
                h2 { "What stands out" }
                (self.findings())
                h2 { "Ready to perform?" }
                p { (wording::READY_RULE) }
                @for standing in &self.standings { (standing.html()) }
                @if !self.courses.is_empty() {
                    h2 { "Time and accuracy" }
                    p { "A dashed line marks a change of level. Higher levels ask more, so times often jump there." }
                    @for course in self.charted() { (course.html()) }
                }
                @if !self.deck.is_empty() {
                    h2 { "Your deck" }
                    (charts::deck(&self.deck))
                }
                h2 { "Practice" }
                p { (self.totals()) }
                (charts::calendar(&self.calendar, self.today))
                footer { (METHOD) }
            }
        };
        page(TITLE, include_str!("report.css"), body)
    }
}
