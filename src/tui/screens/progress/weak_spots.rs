//! The sorts of deal, ranked from the weakest, with what goes wrong most in each drill.

use std::cmp::Reverse;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::text::Line;

use super::{Progress, nothing_yet};
use crate::base::ordering::OrderedBy;
use crate::coach::{DrillHistory, Need, SkillRecord, skill_records};
use crate::drill::LevelChoice;
use crate::stats::splits;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, bind};
use crate::tui::screens::{Request, Start};
use crate::tui::theme::Theme;
use crate::tui::view::View;
use crate::tui::widgets::{Column, Listing, phase_bars, safe};
use crate::wording::commonest_mistake;

/// The time of each part is taken over so many of the latest rounds.
const ROUNDS_TIMED: usize = 20;
/// The words beneath the table get this many rows at least, so that the table keeps still.
const LEAST_ROWS_BENEATH: usize = 8;

/// One row of the table.
struct WeakSpotRow {
    /// The place of its drill's history among the others.
    history: usize,
    record: SkillRecord,
}

/// The state of the view of weak spots.
#[derive(Default)]
pub struct WeakSpots {
    histories: Vec<DrillHistory>,
    spots: Option<Vec<WeakSpotRow>>,
    chosen: usize,
}

impl WeakSpots {
    pub fn new(mut histories: Vec<DrillHistory>, Context { settings, now, .. }: &Context) -> Self {
        histories.retain(|history| settings.goal.includes(history.drill.trick()));
        let records_of = |history: &DrillHistory| {
            skill_records(history.rounds.iter(), history.drill, settings, now.wall.day())
        };
        let weakest_drill_first =
            histories.iter().map(records_of).enumerate().ordered_by(|(_, records)| {
                Reverse(records.first().map(|weakest| (weakest.weight(), weakest.pace_percent)))
            });
        let spots = weakest_drill_first
            .flat_map(|(history, records)| {
                records.into_iter().map(move |record| WeakSpotRow { history, record })
            })
            .ordered_by(|spot| spot.record.need == Need::None)
            .collect();
        Self { histories, spots: Some(spots), chosen: 0 }
    }

    fn spots(&self) -> &[WeakSpotRow] {
        self.spots.as_deref().unwrap_or_default()
    }

    fn practise(&self, is_guided: bool, context: &mut Context) {
        if let Some(WeakSpotRow { history, record }) = self.spots().get(self.chosen) {
            let drill = self.histories[*history].drill;
            let level = Some(LevelChoice::Fixed(record.level));
            let focus = Some(record.skill.clone());
            let is_guided = is_guided && drill.has_guide(&context.settings.conventions);
            context.open(Start::new(Request { level, focus, is_guided, ..drill.into() }));
        }
    }

    fn row(&self, at: usize, theme: Theme) -> Vec<Line<'static>> {
        let WeakSpotRow { history, record } = &self.spots()[at];
        let drill = self.histories[*history].drill;
        let names_its_drill =
            at == 0 || at == self.chosen || self.spots()[at - 1].history != *history;
        let (word, style) = match record.need {
            Need::Missed => (say!("findings-spot-missed"), theme.bad),
            Need::Slow => (say!("findings-spot-slow"), theme.accent),
            Need::Stale => (say!("findings-spot-rusty"), theme.dim),
            Need::None => (say!("findings-spot-solid"), theme.good),
        };
        vec![
            safe(if names_its_drill { drill.info.title } else { "" }, theme.heading),
            safe(drill.label(&record.skill), theme.plain),
            safe(word, style),
            record.marks.iter().map(|&right| theme.mark(right)).collect(),
        ]
    }

    pub fn body(&self, view: &View) -> Column {
        view.once(&self.spots, |spots, body| {
            let Some(WeakSpotRow { history, record }) = spots.get(self.chosen) else {
                return nothing_yet(&say!("findings-empty-weak-spots"), body);
            };
            let heads = [
                say!("findings-head-weakest-first"),
                say!("findings-head-deal"),
                String::new(),
                say!("findings-head-last-five"),
            ];
            let rows = (0..spots.len()).map(|at| self.row(at, view.theme));
            let listing =
                Listing::new([Length(25), Fill(1), Length(6), Length(6)], rows).headed(heads);
            let beneath = about_the_spot(record, &self.histories[*history], view);
            let room = view.height.saturating_sub(beneath.height().max(LEAST_ROWS_BENEATH) + 1);
            body.table_within(listing.choosing(self.chosen), room).gap().append(beneath);
        })
    }
}

fn about_the_spot(record: &SkillRecord, history: &DrillHistory, view: &View) -> Column {
    let theme = view.theme;
    let deal = history.drill.label(&record.skill);
    let sentence = match record.need {
        Need::Missed => say!(
            "findings-spot-missed-explained",
            deal,
            misses = record.misses(),
            rounds = record.marks.len()
        ),
        Need::Slow => say!("findings-spot-slow-explained", deal),
        Need::Stale => say!("findings-spot-rusty-explained", deal),
        Need::None => say!("findings-spot-solid-explained", deal),
    };
    let mut words = view.column();
    words.say(&sentence, theme.strong).gap();
    words.say(&history.drill.full_title(), theme.heading);
    words.say_all(commonest_mistake(history.rounds.iter()).as_slice(), theme.plain);
    let latest = history.rounds.iter().rev().filter(|round| round.level == record.level);
    if let Some(splits) = splits(latest.take(ROUNDS_TIMED)) {
        phase_bars(history.drill.info.id, &splits, &mut words);
    }
    words
}

pub fn keys(progress: &Progress) -> Vec<Binding<Progress>> {
    if progress.weak_spots.spots().is_empty() {
        return Vec::new();
    }
    vec![
        bind(Key::VERTICAL, ("↑↓", "move"), |Progress { weak_spots, .. }, key, _| {
            weak_spots.chosen = key.moved(weak_spots.chosen, weak_spots.spots().len());
        }),
        Binding::enter("practise", |this, _, context| this.weak_spots.practise(false, context)),
        bind(&[Key::Char('g')], ("g", "step by step"), |this, _, context| {
            this.weak_spots.practise(true, context)
        }),
    ]
}
