//! The first view of Progress: a few findings in sentences, each with the practice that would mend it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::text::{Line, Span};

use super::{Progress, nothing_yet};
use crate::drill::LevelChoice;

use crate::insights::{Finding, Insight, Insights};
use crate::settings::Settings;
use crate::sheets::Report;

use crate::tui::context::Context;
use crate::tui::cursor::ON_SELECTION;
use crate::tui::disk_job::DiskJob;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, bind};
use crate::tui::screens::sticking::StickingPoints;
use crate::tui::screens::{Request, Start, Today};
use crate::tui::view::View;
use crate::tui::widgets::{Column, Listing, bar, safe};
use crate::wording;

const MOST_SHOWN: usize = 8;

#[derive(Default)]
pub struct Findings {
    report: Option<Box<Report>>,
    at: usize,
    pub saved: Option<Result<String, String>>,
}

/// The drill that would mend it, if one drill would.
fn practice(insight: &Insight, settings: &Settings) -> Option<Request> {
    let drill = insight.drill?;
    let conventions = &settings.conventions;
    let as_found = Request { level: insight.level.map(LevelChoice::Fixed), ..drill.into() };
    let part_for =
        |key: &str| drill.trick().roles.iter().find_map(|role| role.part_for(key, conventions));
    Some(match &insight.finding {
        Finding::SlowSkill { skill, .. } => Request { focus: Some(skill.clone()), ..as_found },
        Finding::SlowPhase { phase, .. } => part_for(phase).map_or(as_found, Request::from),
        Finding::Slower(_) | Finding::WrongStep { .. } => {
            Request { is_guided: drill.has_guide(conventions), ..as_found }
        }
        _ => drill.into(),
    })
}

fn chart(insight: &Insight, width: usize, page: &mut Column) {
    let theme = page.theme;
    let bars = wording::bars(insight);
    let longest = bars.iter().map(|each| each.value).fold(f64::MIN_POSITIVE, f64::max);
    let row = |each: &wording::Bar| {
        vec![
            safe(&each.label, theme.dim).right_aligned(),
            safe(
                bar((1000.0 * each.value / longest) as u64, 1000, width),
                if each.is_marked { theme.accent } else { theme.dim },
            ),
            Line::raw(each.shown.clone()),
        ]
    };
    page.table(Listing::new([Length(22), Length(width as u16), Fill(1)], bars.iter().map(row)));
}

impl Findings {
    pub fn take(&mut self, report: Box<Report>) {
        self.report = Some(report);
        self.at = self.at.min(self.shown().len().saturating_sub(1));
    }

    fn shown(&self) -> &[Insight] {
        let found = self.report.as_ref().map_or(&[][..], |report| &report.insights.found);
        &found[..found.len().min(MOST_SHOWN)]
    }

    fn practise(&self, context: &mut Context) {
        let Some(insight) = self.shown().get(self.at) else { return };
        match (&insight.finding, practice(insight, &context.settings)) {
            (Finding::Confusion { .. }, _) => context.open(StickingPoints::default()),
            (_, Some(request)) => context.open(Start::new(request)),
            (_, None) => context.open(Today::new(None)),
        }
    }

    fn save(&self, context: &mut Context) {
        if let Some(report) = &self.report {
            let name = "cardwit-progress.html".into();
            context.queue(DiskJob::SavePage { ticket: context.ticket, name, html: report.html() });
        }
    }

    fn entry(&self, at: usize, view: &View) -> Column {
        let theme = view.theme;
        let insight = &self.shown()[at];
        let mut entry = view.prose();
        if at == self.at {
            entry.hang(
                Span::styled("▸ ", theme.heading.add_modifier(ON_SELECTION)),
                &wording::finding(insight),
                theme.strong,
            );
            chart(insight, 30, &mut entry);
            entry.hang(Span::raw("  "), wording::mend(&insight.finding), theme.accent);
        } else {
            entry.hang(Span::raw("  "), &wording::finding(insight), theme.plain);
        }
        entry.gap();
        entry
    }

    fn draw(&self, insights: &Insights, view: &View, page: &mut Column) {
        if self.shown().is_empty() {
            page.gap().say(&wording::nothing_found(insights), view.theme.strong).gap();
            page.say("Press Tab to see how near you are to Ready, and your times.", view.theme.dim);
        }
        let entries: Vec<_> = (0..self.shown().len()).map(|at| self.entry(at, view)).collect();
        let room = view.height + 1 - page.height();
        let fits_from = |first: &usize| {
            entries[*first..=self.at].iter().map(Column::height).sum::<usize>() <= room
        };
        let first = (0..self.at).find(fits_from).unwrap_or(self.at);
        for entry in entries.into_iter().skip(first) {
            if page.height() + entry.height() > view.height + 1 {
                break;
            }
            page.append(entry);
        }
        page.trim_end();
    }

    pub fn body(&self, view: &View) -> Column {
        view.once(&self.report, |report, body| {
            if report.is_empty() {
                return nothing_yet(
                    "Here you will read whether you are getting better, and what holds you back.",
                    body,
                );
            }
            let mut page = view.prose();
            page.outcome(&self.saved);
            self.draw(&report.insights, view, &mut page);
            body.centre(page);
        })
    }
}

pub fn keys(Progress { findings, .. }: &Progress) -> Vec<Binding<Progress>> {
    let mut keys = Vec::new();
    if !findings.shown().is_empty() {
        keys.push(bind(Key::VERTICAL, ("↑↓", "move"), |Progress { findings, .. }, key, _| {
            findings.at = key.moved(findings.at, findings.shown().len())
        }));
        keys.push(Binding::enter("practise", |this: &mut Progress, _, context| {
            this.findings.practise(context)
        }));
    }
    if findings.report.as_ref().is_some_and(|report| !report.is_empty()) {
        keys.push(bind(&[Key::Char('s')], ("s", "save page"), |this, _, context| {
            this.findings.save(context)
        }));
    }
    keys
}
