//! Skills ranked from the weakest, with each drill's commonest slips and its phases.

use std::cmp::Reverse;

use itertools::Itertools;
use ratatui::text::Span;

use super::{Tab, Tabbed, nothing_yet};
use crate::coach;
use crate::coach::{Need, Past, Standing, standings};
use crate::drill::LevelChoice;
use crate::stats::{slips, splits};
use crate::tricks::Drill;
use crate::tui::event::Key;
use crate::tui::reply::Reply;
use crate::tui::screen::{Binding, Context, View, bind};
use crate::tui::screens::{Request, Start};
use crate::tui::widgets::{Column, bar, fitted, phase_bars, window};

struct Findings {
    pasts: Vec<Past>,
    /// Each skill, after the index of its drill's past.
    skills: Vec<(usize, Standing)>,
}

#[derive(Default)]
pub struct WeakSpots {
    findings: Reply<Findings>,
    at: usize,
}

impl WeakSpots {
    fn count(&self) -> usize {
        self.findings.get().map_or(0, |findings| findings.skills.len())
    }

    fn chosen(&self) -> Option<(&Past, &Standing)> {
        let findings = self.findings.get()?;
        let (past, standing) = findings.skills.get(self.at)?;
        Some((&findings.pasts[*past], standing))
    }

    fn drill_it(&mut self, _: Key, context: &mut Context) {
        if let Some((past, Standing { skill, level, .. })) = self.chosen() {
            let (level, focus) = (Some(LevelChoice::Fixed(*level)), Some(skill.clone()));
            context.open(Start::new(Request { level, focus, ..past.drill.into() }));
        }
    }
}

fn skill_row(drill: &Drill, standing: &Standing, body: &Column) -> Vec<Span<'static>> {
    let (theme, spare) = (body.theme, body.width - 78);
    let (verdict, style) = match standing.need {
        Need::Missed => (format!("missed {}", standing.misses()), theme.bad),
        Need::Slow => (
            format!("{}% slow", standing.pace_percent.unwrap_or(100).min(1099) - 100),
            theme.accent,
        ),
        Need::Stale => ("rusty".into(), theme.dim),
        Need::None => ("solid".into(), theme.good),
    };
    let mut spans = vec![
        Span::raw(fitted(&standing.skill, 23 + spare / 3)),
        Span::styled(format!(" {} ", fitted(drill.info.id, 14)), theme.dim),
        Span::styled(
            bar(standing.weight().into(), Standing::HEAVIEST.into(), 20 + spare / 2),
            style,
        ),
        Span::styled(format!(" {verdict:10}"), style),
    ];
    spans.extend(standing.marks.iter().map(|&right| theme.mark(right)));
    spans
}

fn about_the_drill(past: &Past, view: &View) -> Column {
    let (theme, half) = (view.theme, view.width / 2 - 2);
    let (mut left, mut right) = (Column::new(half, theme), Column::new(view.width - half, theme));
    let slips = slips(&past.rounds);
    left.say("Commonest slips", theme.heading);
    for &(slip, count) in slips.iter().take(4) {
        let bar = bar(count as u64, slips[0].1 as u64, half - 31);
        left.push(vec![
            Span::raw(format!("{} {count:3} ", fitted(slip, 24))),
            Span::styled(bar, theme.bad),
        ]);
    }
    if slips.is_empty() {
        left.say("None lately.", theme.dim);
    }
    let level = past.rounds.last().map(|round| round.level);
    let latest = past.rounds.iter().rev().filter(|round| Some(round.level) == level).take(20);
    if let Some((splits, level)) =
        splits(latest).filter(|splits| splits.costliest().is_some()).zip(level)
    {
        phase_bars(&splits, right.say(&format!("Phases at level {level}"), theme.heading));
    }
    let mut whole = view.column();
    whole.say(&format!("In {}", past.drill.full_title()), theme.strong).append(left.beside(right));
    whole
}

impl Tabbed for WeakSpots {
    const TAB: Tab = Tab::WeakSpots;

    fn own_keys(&self) -> Vec<Binding<Self>> {
        let mut keys = vec![
            bind(Key::VERTICAL, ("↑↓", "skill"), |this: &mut Self, key, _| {
                this.at = key.moved(this.at, this.count());
            }),
            Binding::enter("drill it", Self::drill_it),
        ];
        keys.retain(|_| self.count() > 0);
        keys
    }

    fn shown(&mut self, context: &mut Context) {
        let today = context.now.wall.day();
        self.at = 0;
        self.findings.query(context, move |store, settings| {
            let pasts = Past::of_all(store, settings)?;
            let skills = pasts.iter().enumerate().flat_map(|(at, past)| {
                let standings = standings(past.rounds.iter(), settings.targets(past.drill), today);
                standings.into_iter().map(move |standing| (at, standing))
            });
            let skills =
                skills.sorted_by_key(|(_, skill)| Reverse((skill.weight(), skill.pace_percent)));
            Ok(Findings { skills: skills.collect(), pasts })
        });
    }

    fn body(&self, view: &View) -> Column {
        view.column().once(&self.findings, |findings, body| {
            let Some((past, _)) = self.chosen() else {
                return nothing_yet(
                    "The skills that you miss or take slowly will be ranked here.",
                    body,
                );
            };
            let heads = format!("  {} of {}, weakest first", self.at + 1, findings.skills.len());
            let width = view.width - 10;
            body.push(Span::styled(format!("{heads:width$}last five"), view.theme.dim));
            let mut rule = view.column();
            rule.say(coach::RULE, view.theme.dim);
            let room = view.height - 9 - rule.height();
            for at in window(self.at, findings.skills.len(), room) {
                let (past, standing) = &findings.skills[at];
                body.row(at == self.at, skill_row(findings.pasts[*past].drill, standing, body));
            }
            body.gap().append(about_the_drill(past, view));
            body.pad_to(view.height - rule.height()).append(rule);
        })
    }
}
