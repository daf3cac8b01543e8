//! A few findings in sentences, each with the practice that would mend it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::text::Line;

use super::entries::draw_entries;
use super::{Progress, nothing_yet};
use crate::drill::LevelChoice;
use crate::insights::{Finding, Insight, Insights};
use crate::settings::Settings;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, bind};
use crate::tui::screens::sticking::StickingPoints;
use crate::tui::screens::{Request, Start, Today};
use crate::tui::view::View;
use crate::tui::widgets::{Column, Listing, bar, safe};
use crate::wording;

const MOST_SHOWN: usize = 8;
const BAR_WIDTH: u16 = 30;

/// The state of the view of findings.
#[derive(Default)]
pub struct Findings {
    insights: Option<Insights>,
    chosen: usize,
}

impl Findings {
    pub fn take(&mut self, insights: Insights) {
        self.insights = Some(insights);
        self.chosen = self.chosen.min(self.shown().len().saturating_sub(1));
    }

    pub fn shown(&self) -> Vec<&Insight> {
        self.insights.iter().flat_map(Insights::good_news_first).take(MOST_SHOWN).collect()
    }

    pub fn body(&self, is_history_empty: bool, view: &View) -> Column {
        view.once(&self.insights, |insights, body| {
            if is_history_empty {
                return nothing_yet(&say!("findings-empty-findings"), body);
            }
            let shown = self.shown();
            let mut page = view.prose();
            page.say(&say!("findings-heading"), view.theme.heading).gap();
            if shown.is_empty() {
                page.say(&wording::nothing_found(insights), view.theme.plain);
            }
            let room = view.height.saturating_sub(page.height());
            draw_entries(shown.len(), self.chosen, room, &mut page, |at, entry| {
                draw_finding(shown[at], at == self.chosen, entry);
            });
            body.centre(page);
        })
    }
}

pub fn keys(progress: &Progress) -> Vec<Binding<Progress>> {
    if progress.findings.shown().is_empty() {
        return Vec::new();
    }
    vec![
        bind(Key::VERTICAL, ("↑↓", "move"), |Progress { findings, .. }, key, _| {
            findings.chosen = key.moved(findings.chosen, findings.shown().len());
        }),
        Binding::enter("practise", |Progress { findings, .. }, _, context| {
            practise(findings.shown()[findings.chosen], context);
        }),
    ]
}

/// The drill that would mend it, if one drill would.
fn mending_drill(insight: &Insight, settings: &Settings) -> Option<Request> {
    let drill = insight.drill?;
    let conventions = &settings.conventions;
    let as_found = Request { level: insight.level.map(LevelChoice::Fixed), ..drill.into() };
    let part_for =
        |key: &str| drill.trick().roles.iter().find_map(|role| role.part_for(key, conventions));
    Some(match &insight.finding {
        // The user may have left that level behind.
        _ if insight.true_until.is_some() => drill.into(),
        Finding::SlowSkill { skill, .. } => Request { focus: Some(skill.clone()), ..as_found },
        Finding::SlowPhase { phase, .. } => part_for(phase).map_or(as_found, Request::from),
        Finding::Slower(_) | Finding::LessSure(_) | Finding::WrongStep { .. } => {
            Request { is_guided: drill.has_guide(conventions), ..as_found }
        }
        _ => drill.into(),
    })
}

fn practise(insight: &Insight, context: &mut Context) {
    match (&insight.finding, mending_drill(insight, &context.settings)) {
        (Finding::Confusion { facts, .. }, _) => context.open(StickingPoints::starting_with(facts)),
        (_, Some(request)) => context.open(Start::new(request)),
        (_, None) => context.open(Today::new(None)),
    }
}

/// The chosen finding also gets its chart, and what to do about it.
fn draw_finding(insight: &Insight, is_chosen: bool, entry: &mut Column) {
    let theme = entry.theme;
    entry.say(&wording::finding(insight), if is_chosen { theme.strong } else { theme.plain });
    if !is_chosen {
        return;
    }
    let bars = wording::bars(insight);
    let longest = bars.iter().map(|each| each.value).fold(f64::MIN_POSITIVE, f64::max);
    let row = |each: &wording::FindingBar| {
        let thousandths = (1000.0 * each.value / longest) as u64;
        let style = if each.is_marked { theme.accent } else { theme.dim };
        vec![
            safe(&each.label, theme.dim).right_aligned(),
            safe(bar(thousandths, 1000, BAR_WIDTH.into()), style),
            Line::raw(each.shown.clone()),
        ]
    };
    entry.table(Listing::new([Length(28), Length(BAR_WIDTH), Fill(1)], bars.iter().map(row)));
    entry.say(&wording::mend(insight), theme.accent);
}
