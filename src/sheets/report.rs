//! Someone's progress, in words or as one page with charts.

mod drill_chart;

use std::cmp::Reverse;

pub use drill_chart::DrillChart;
use itertools::Itertools;
use maud::{Markup, html};

use super::charts::{self, Dot, LineChart};
use crate::base::html::page;
use crate::base::ordering::OrderedBy;
use crate::base::time::Day;
use crate::coach::{Grip, LearnerState, Plan};
use crate::insights::Insights;
use crate::settings::Settings;
use crate::stats::{Digest, Points};
use crate::tricks::review::Fact;
use crate::tricks::{Drill, Role};
use crate::wording;

const DRILLS_CHARTED: usize = 6;
const TEXT_WIDTH: usize = 78;

/// What the report says of one role.
struct RoleSection {
    role: &'static Role,
    /// Where it stands, in a word or two.
    word: String,
    sentences: Vec<String>,
    /// The level, the points and the dates, which are kept for the end.
    details: Vec<String>,
    points_by_day: Vec<(Day, u32)>,
}

/// All that is printed about someone's progress.
pub struct ProgressReport {
    today: Day,
    show_day: Option<Day>,
    roles: Vec<RoleSection>,
    pub insights: Insights,
    digest: Digest,
    drill_charts: Vec<DrillChart>,
    /// Empty until a card has been met.
    deck: Vec<(Fact, Option<Grip>)>,
}

impl RoleSection {
    fn heading(&self) -> String {
        format!("{}: {}", self.role.title(), self.word)
    }

    fn details_html(&self) -> Markup {
        let dot = |&(day, points): &(Day, u32)| Dot { day, value: points.into(), level: None };
        let chart = LineChart {
            unit: say!("findings-chart-points"),
            along: say!("findings-chart-by-day"),
            dots: self.points_by_day.iter().map(dot).collect(),
            top: Some(Points::MOST.into()),
            goal: Some((say!("findings-chart-ready"), Points::READY.into())),
        };
        html! {
            section.pair {
                div style="flex: 1" {
                    h3 { (self.role.title()) }
                    @for line in &self.details { p { (line) } }
                }
                (chart.svg())
            }
        }
    }
}

/// How well each card of the goal's stack is known, or nothing if none has been met.
fn deck(learner: &LearnerState, settings: &Settings) -> Vec<(Fact, Option<Grip>)> {
    let schedule = &learner.schedule;
    let reviewed =
        Drill::all().find(|drill| drill.review.is_some() && settings.goal.includes(drill.trick()));
    let facts = reviewed.into_iter().flat_map(|drill| schedule.facts(drill));
    let deck = facts.map(|fact| (fact.clone(), schedule.grip(&fact.key))).collect_vec();
    if deck.iter().any(|(_, grip)| grip.is_some()) { deck } else { Vec::new() }
}

/// Whole tricks first, and then the parts that were played most, each under its latest convention.
fn worth_charting(charts: Vec<DrillChart>, plan: &Plan) -> Vec<DrillChart> {
    let is_a_whole_trick =
        |chart: &DrillChart| plan.roles().any(|role| role.id == chart.drill.info.id);
    charts
        .into_iter()
        .ordered_by(|chart| Reverse(chart.last_micros))
        .unique_by(|chart| chart.drill.info.id)
        .ordered_by(|chart| Reverse((is_a_whole_trick(chart), chart.rounds)))
        .take(DRILLS_CHARTED)
        .collect()
}

impl ProgressReport {
    pub fn new(
        learner: &LearnerState,
        plan: &Plan,
        insights: Insights,
        digest: Digest,
        drill_charts: Vec<DrillChart>,
        settings: &Settings,
    ) -> Self {
        let today = learner.today;
        let section = |role| {
            let words = wording::standing_words(role, plan);
            let how_far = wording::how_far(role, &digest, settings, today);
            RoleSection {
                role,
                word: words.word,
                sentences: [words.count].into_iter().chain(words.to_do).chain(how_far).collect(),
                details: wording::details(role, plan),
                points_by_day: learner.readiness(role).points_by_day(),
            }
        };
        Self {
            today,
            show_day: settings.goal.show(today),
            roles: plan.roles().map(section).collect(),
            insights,
            digest,
            drill_charts: worth_charting(drill_charts, plan),
            deck: deck(learner, settings),
        }
    }

    fn is_empty(&self) -> bool {
        self.digest.rows.is_empty()
    }

    fn show(&self) -> Option<String> {
        self.show_day.map(|day| say!("findings-report-show", day = day.in_words()))
    }

    pub fn lines(&self) -> Vec<String> {
        let mut paragraphs = Vec::from_iter(self.show());
        if self.is_empty() {
            paragraphs.push(say!("findings-report-empty"));
        } else {
            for section in &self.roles {
                paragraphs.push(format!("{}\n{}", section.heading(), section.sentences.join("\n")));
            }
            for insight in self.insights.good_news_first() {
                paragraphs.push(format!(
                    "{}\n{}",
                    wording::finding(insight),
                    wording::mend(insight)
                ));
            }
            if self.insights.found.is_empty() {
                paragraphs.push(wording::nothing_found(&self.insights));
            }
            paragraphs.push(wording::totals(&self.digest));
        }
        textwrap::wrap(&paragraphs.join("\n\n"), TEXT_WIDTH).into_iter().map(Into::into).collect()
    }

    fn findings_html(&self) -> Markup {
        html! {
            h2 { (say!("findings-heading")) }
            @for insight in self.insights.good_news_first() {
                section {
                    p { (wording::finding(insight)) " " i { (wording::mend(insight)) } }
                    (charts::bars(&wording::bars(insight)))
                }
            }
            @if self.insights.found.is_empty() { p { (wording::nothing_found(&self.insights)) } }
        }
    }

    fn progress_html(&self) -> Markup {
        html! {
            h2 { (say!("findings-report-standing")) }
            @for section in &self.roles {
                section {
                    h3 { (section.heading()) }
                    @for sentence in &section.sentences { p { (sentence) } }
                }
            }
            (self.findings_html())
            @if !self.drill_charts.is_empty() {
                h2 { (say!("findings-report-times")) }
                p { (say!("findings-report-times-explained")) }
                @for chart in &self.drill_charts { (chart.html()) }
            }
            @if !self.deck.is_empty() {
                h2 { (say!("findings-report-stack")) }
                (charts::deck(&self.deck))
            }
            h2 { (say!("findings-report-practice")) }
            p { (wording::totals(&self.digest)) }
            (charts::calendar(&self.digest.calendar, self.today))
            h2 { (say!("findings-report-points")) }
            p { (wording::how_points_work()) }
            @for section in &self.roles { (section.details_html()) }
        }
    }

    pub fn html(&self) -> String {
        let title = say!("findings-report-title");
        let body = html! {
            h1 { (title) }
            p { (self.today.date().strftime("%-d %B %Y")) ". " (self.show().unwrap_or_default()) }
            @if self.is_empty() { p { (say!("findings-report-empty")) } } @else { (self.progress_html()) }
        };
        page(&title, include_str!("report.css"), body)
    }
}
