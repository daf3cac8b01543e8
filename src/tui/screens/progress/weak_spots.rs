//! Skills ranked from the weakest, with each drill's commonest slips and its phases.

use std::cmp::Reverse;

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::text::Line;

use super::nothing_yet;

use crate::coach::{DrillHistory, Need, Standing, standings};
use crate::drill::LevelChoice;
use crate::stats::{slips, splits};
use crate::tricks::Drill;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, bind};
use crate::tui::screens::progress::Progress;
use crate::tui::screens::{Request, Start};
use crate::tui::theme::Theme;
use crate::tui::view::View;
use crate::tui::widgets::{Column, Listing, bar, phase_bars, safe};
use crate::wording::about_the_steps;

struct Findings {
    histories: Vec<DrillHistory>,
    /// Each skill, after the index of its drill's past.
    skills: Vec<(usize, Standing)>,
}

#[derive(Default)]
pub struct WeakSpots {
    findings: Option<Findings>,
    at: usize,
}

impl WeakSpots {
    pub fn new(histories: Vec<DrillHistory>, Context { settings, now, .. }: &Context) -> Self {
        let skills = histories.iter().enumerate().flat_map(|(at, history)| {
            let standings =
                standings(history.rounds.iter(), history.drill, settings, now.wall.day());
            standings.into_iter().map(move |standing| (at, standing))
        });
        // Grouped by drill, weakest first, with all that is solid at the end.
        let skills = skills.collect_vec();
        let worst = |history: usize| {
            skills
                .iter()
                .find(|(at, _)| *at == history)
                .map(|(_, skill)| (skill.weight(), skill.pace_percent))
        };
        let skills = skills.iter().cloned().sorted_by_key(|(history, skill)| {
            (skill.need == Need::None, Reverse(worst(*history)), *history)
        });
        Self { findings: Some(Findings { skills: skills.collect(), histories }), at: 0 }
    }

    fn count(&self) -> usize {
        self.findings.as_ref().map_or(0, |findings| findings.skills.len())
    }

    fn chosen(&self) -> Option<(&DrillHistory, &Standing)> {
        let findings = self.findings.as_ref()?;
        let (history, standing) = findings.skills.get(self.at)?;
        Some((&findings.histories[*history], standing))
    }

    fn drill_it(&self, is_guided: bool, context: &mut Context) {
        if let Some((history, Standing { skill, level, .. })) = self.chosen() {
            let level = Some(LevelChoice::Fixed(*level));
            let focus = Some(skill.clone());
            let is_guided = is_guided && history.drill.has_guide(&context.settings.conventions);
            context.open(Start::new(Request { level, focus, is_guided, ..history.drill.into() }));
        }
    }
}

fn skill_row(
    drill: &Drill,
    leads: bool,
    standing: &Standing,
    bar_width: usize,
    theme: Theme,
) -> Vec<Line<'static>> {
    let (verdict, style) = match standing.need {
        Need::Missed => (format!("missed {}", standing.misses()), theme.bad),
        Need::Slow => (
            format!("{}% slow", standing.pace_percent.unwrap_or(100).min(1099) - 100),
            theme.accent,
        ),
        Need::Stale => ("rusty".into(), theme.dim),
        Need::None => ("solid".into(), theme.good),
    };
    vec![
        safe(if leads { drill.full_title() } else { String::new() }, theme.heading),
        safe(drill.label(&standing.skill), theme.plain),
        safe(bar(standing.weight().into(), Standing::HEAVIEST.into(), bar_width), style),
        safe(verdict, style),
        standing.marks.iter().map(|&right| theme.mark(right)).collect(),
    ]
}

fn about_the_drill(history: &DrillHistory, view: &View) -> Column {
    let theme = view.theme;
    let [mut left, mut right] = view.column().split([Fill(1), Fill(1)]);
    let slips = slips(&history.rounds);
    left.say("Commonest slips", theme.heading);
    let row = |&(slip, count): &(&str, usize)| {
        vec![
            safe(history.drill.label(slip), theme.plain),
            Line::raw(count.to_string()).right_aligned(),
            safe(bar(count as u64, slips[0].1 as u64, 8), theme.bad),
        ]
    };
    left.table_within(Listing::new([Length(25), Length(3), Fill(1)], slips.iter().map(row)), 4);
    if slips.is_empty() {
        left.say("None lately.", theme.dim);
    }
    let level = history.rounds.last().map(|round| round.level);
    let latest = history.rounds.iter().rev().filter(|round| Some(round.level) == level).take(20);
    if let Some((splits, level)) =
        splits(latest).filter(|splits| splits.costliest().is_some()).zip(level)
    {
        phase_bars(
            history.drill.info.id,
            &splits,
            right.say(&format!("Phases at level {level}"), theme.heading),
        );
    }
    let mut whole = view.column();
    let title = history.drill.full_title();
    let steps = about_the_steps(history.drill, &history.rounds, view.settings);
    whole
        .say(
            &steps.map_or(format!("In {title}"), |steps| format!("{title}: {steps}")),
            theme.strong,
        )
        .append(left.beside(right));
    whole
}

pub fn keys(progress: &Progress) -> Vec<Binding<Progress>> {
    if progress.weak_spots.count() == 0 {
        return Vec::new();
    }
    vec![
        bind(Key::VERTICAL, ("↑↓", "skill"), |Progress { weak_spots, .. }, key, _| {
            weak_spots.at = key.moved(weak_spots.at, weak_spots.count());
        }),
        Binding::enter("drill it", |this, _, context| this.weak_spots.drill_it(false, context)),
        bind(&[Key::Char('g')], ("g", "guided"), |this, _, context| {
            this.weak_spots.drill_it(true, context)
        }),
    ]
}

impl WeakSpots {
    pub fn body(&self, view: &View) -> Column {
        view.once(&self.findings, |findings, body| {
            let Some((history, _)) = self.chosen() else {
                return nothing_yet(
                    "The skills that you miss or take slowly will be ranked here.",
                    body,
                );
            };
            let count = format!("{} of {}, weakest first", self.at + 1, findings.skills.len());
            let mut rule = view.column();
            rule.say(crate::wording::LEAN_RULE, view.theme.dim);
            let bar_width = view.width.saturating_sub(80).min(20);
            let rows = findings.skills.iter().enumerate().map(|(at, (history, standing))| {
                let leads = at == 0 || at == self.at || findings.skills[at - 1].0 != *history;
                skill_row(
                    findings.histories[*history].drill,
                    leads,
                    standing,
                    bar_width,
                    view.theme,
                )
            });
            let listing = Listing::new(
                [Length(30), Fill(1), Length(bar_width as u16), Length(9), Length(6)],
                rows,
            )
            .headed([&count, "", "", "", "last 5"].map(String::from));
            let about = about_the_drill(history, view);
            body.table_within(
                listing.choosing(self.at),
                view.height - about.height().max(7) - 1 - rule.height(),
            );
            body.gap().append(about);
            body.pad_to(view.height - rule.height()).append(rule);
        })
    }
}
