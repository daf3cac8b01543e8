//! The end of a session: the score, the times, any record, and each round.

use std::time::Duration;

use itertools::Itertools;
use ratatui::text::{Line, Span};

use super::play::{Play, Setup};
use super::round::RoundView;
use crate::base::figures::{median, percent, seconds};
use crate::coach::{Past, advise};
use crate::drill::{Deal, Level, LevelChoice, Round};
use crate::stats::{Point, Records, SeriesKey, Tally, splits};
use crate::tui::event::Key;
use crate::tui::reply::Reply;
use crate::tui::screen::{Binding, Context, Screen, View, bind};
use crate::tui::widgets::{Column, banner, phase_bars, round_rows};

/// How long keys are taken for the tail of an answer, after a sprint's time runs out.
const RUN_ON: Duration = Duration::from_secs(1);

pub struct Summary {
    /// Its past includes this session.
    setup: Setup,
    level: Level,
    rounds: Vec<Round>,
    at: usize,
    /// The records before this session, and after it.
    records: Reply<(Records, Records)>,
    appeared: Duration,
    is_deaf: bool,
}

impl Summary {
    pub fn new(
        mut setup: Setup,
        level: Level,
        rounds: Vec<Round>,
        by_the_bell: bool,
        context: &mut Context,
    ) -> Self {
        if !rounds.iter().any(|round| round.retry) {
            let right = rounds.iter().filter(|round| round.correct).count();
            context.last_score = Some((right, rounds.len()));
        }
        setup.past = Past::latest(setup.past.into_iter().chain(rounds.clone()).collect());
        let (drill, points) = (setup.drill, rounds.iter().map(Point::from).collect_vec());
        let mut records = Reply::default();
        // This session's rounds come from memory, in case they could not be saved.
        records.query(context, move |store, settings| {
            let (mut tally, first) = (Tally::default(), points.first().map_or(0, |p| p.at.micros));
            store.each_point(&SeriesKey::of(drill, settings), |point| {
                if point.level == level && point.at.micros < first {
                    tally.add(point);
                }
            })?;
            let before = tally.best;
            points.into_iter().for_each(|point| tally.add(point));
            Ok((before, tally.best))
        });
        let appeared = context.now.steady;
        Self { setup, level, rounds, at: 0, records, appeared, is_deaf: by_the_bell }
    }

    fn go_on(&mut self, _: Key, context: &mut Context) {
        if context.enter_bounced() || context.is_just_after(self.appeared) {
            return;
        }
        if self.setup.is_part_of_today {
            return context.close();
        }
        let play = Play::dealt(self.setup.clone(), None, context);
        context.replace(play);
    }

    fn retry(&mut self, _: Key, context: &mut Context) {
        let misses = self.rounds.iter().filter(|round| !round.correct);
        let deals = misses
            .map(|miss| Deal { question: miss.question.clone(), skills: miss.skills.clone() });
        let play = Play::retry(self.setup.clone(), self.level, deals.collect(), context);
        context.replace(play);
    }

    fn news(&self, view: &View, notes: &mut Column) {
        let theme = view.theme;
        if let Some(&(before, after)) = self.records.get() {
            let beaten =
                before.named().into_iter().zip(after.named()).filter(|(old, new)| old != new);
            let records = beaten.map(|((name, old), (_, new))| match old {
                Some(old) => format!("{name} {} (was {})", seconds(new), seconds(old)),
                None => format!("{name} {}", seconds(new)),
            });
            let records = records.into_iter().join(", ");
            if !records.is_empty() {
                notes.hang(Span::styled("★ New record: ", theme.heading), &records, theme.strong);
            }
        }
        if self.setup.level == LevelChoice::Auto {
            let advice = advise(&self.setup.past, view.settings.targets(self.setup.drill));
            let style = if advice.moved { theme.heading } else { theme.plain };
            notes.hang(Span::styled("Coach: ", theme.dim), &advice.reason, style);
        }
    }
}

/// The score on a strip of felt, and where the time went.
pub fn score(rounds: &[Round], target_ms: Option<u32>, view: &View) -> Column {
    let times = || rounds.iter().filter(|round| round.correct).map(|round| round.ms);
    let (correct, count, theme) = (times().count() as u64, rounds.len() as u64, view.theme);
    let figures = [("median", median(times())), ("best", times().min()), ("target", target_ms)];
    let figures = figures.map(|(name, ms)| format!("{name} {}", seconds(ms))).join(" · ");
    let headline = vec![
        Span::styled(
            format!("{correct} of {count} right · {}", percent(correct, count)),
            theme.felt_accent,
        ),
        Span::styled(format!("     {figures}"), theme.felt),
    ];
    let mut column = banner(vec![vec![], headline, vec![]], view.width, theme);
    let mut notes = Column::new(view.width - 4, theme);
    if let Some(splits) = splits(rounds) {
        let (thinking, typing) = (seconds(splits.thinking_ms), seconds(splits.typing_ms));
        notes.say(
            &format!("A right round took {thinking} of thinking and {typing} of typing."),
            theme.plain,
        );
        phase_bars(&splits, &mut notes);
    }
    column.gap().centre(notes);
    column
}

impl Screen for Summary {
    fn title(&self) -> String {
        self.setup.drill.full_title()
    }

    fn status(&self, view: &View) -> Line<'static> {
        let using = view.settings.variant(self.setup.drill).label;
        let using = if using.chars().count() > 36 { "" } else { &using };
        let parts = [using, &format!("level {}", self.level), "summary"];
        Line::styled(parts.iter().filter(|part| !part.is_empty()).join(" · "), view.theme.dim)
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        if self.is_deaf {
            return Vec::new();
        }
        let next = if self.setup.is_part_of_today { "next" } else { "again" };
        let mut keys = vec![Binding::enter(next, Self::go_on)];
        if self.rounds.iter().any(|round| !round.correct) {
            keys.push(bind(&[Key::Char('r')], ("r", "retry misses"), Self::retry));
        }
        if !self.rounds.is_empty() {
            keys.push(bind(Key::VERTICAL, ("↑↓", "round"), |this, key, _| {
                this.at = key.moved(this.at, this.rounds.len());
            }));
            keys.push(bind(&[Key::Right, Key::Char('l')], ("→", "look"), |this, _, context| {
                context.open(RoundView::new(&this.rounds[this.at]));
            }));
        }
        keys.extend([Binding::back(), Binding::quit()]);
        keys
    }

    fn tick(&mut self, context: &mut Context) {
        self.is_deaf &= context.now.steady < self.appeared + RUN_ON;
    }

    fn wake(&self, view: &View) -> Option<Duration> {
        self.is_deaf.then(|| (self.appeared + RUN_ON).saturating_sub(view.now.steady))
    }

    fn body(&self, view: &View) -> Column {
        let target = view.settings.targets(self.setup.drill).ms(self.level);
        let (mut body, mut notes) =
            (score(&self.rounds, Some(target), view), Column::new(view.width - 4, view.theme));
        self.news(view, &mut notes);
        if self.rounds.is_empty() {
            notes.say("Time ran out in the first round. Try a longer sprint.", view.theme.plain);
        }
        body.centre(notes).gap();
        round_rows(&self.rounds, self.at, view.height.saturating_sub(body.height()), &mut body);
        body
    }
}
