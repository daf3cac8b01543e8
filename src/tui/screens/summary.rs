//! The end of a session: the score, the times, any record, and each round.

use std::time::Duration;

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::each_once;
use super::round::RoundView;
use crate::base::figures::{median, seconds};
use crate::coach::{DrillHistory, advise, help_for};
use crate::drill::{Level, Round, Use};
use crate::history::Unwanted;
use crate::queries::{Answer, Query};
use crate::session::Help;
use crate::settings::Settings;
use crate::stats::{SeriesKey, Tally, splits};
use crate::tricks::Drill;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::exit::{Exit, Wish};
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, banner, phase_bars, round_rows};
use crate::wording::commonest_mistake;

/// How long keys are taken for the tail of an answer, after a sprint's time runs out.
const RUN_ON: Duration = Duration::from_secs(1);

/// A session that has just ended.
pub struct Finished {
    pub drill: &'static Drill,
    pub level: Level,
    pub rounds: Vec<Round>,
    /// Those that the session was played under, which an easier version changes.
    pub settings: Settings,
    /// The past up to now, where the coach chooses the level.
    pub coached: Option<DrillHistory>,
    /// The time to beat, where the session went through every card once.
    pub best_pass_ms: Option<u32>,
    /// How many test rounds the day still took when the session began.
    pub tests_left: usize,
    /// Whether a next step waits.
    pub leads_on: bool,
}

/// The screen at the end of a session.
pub struct Summary {
    session: Finished,
    at: usize,
    /// The records before this session.
    earlier: Option<Tally>,
    appeared: Duration,
    is_deaf: bool,
    is_confirming: bool,
    stays_in_the_test: bool,
    discarded: Option<String>,
}

impl Summary {
    pub fn new(session: Finished, by_the_bell: bool, context: &Context) -> Self {
        Self {
            session,
            at: 0,
            earlier: None,
            appeared: context.now.steady,
            is_deaf: by_the_bell,
            is_confirming: false,
            stays_in_the_test: false,
            discarded: None,
        }
    }

    fn is_guided(&self) -> bool {
        self.session.rounds.iter().any(|round| round.guided)
    }

    fn go_on(&mut self, _: Key, context: &mut Context) {
        if !context.enter_bounced() && !context.is_just_after(self.appeared) {
            self.leave(if self.session.leads_on { Wish::Onward } else { Wish::Again }, context);
        }
    }

    fn leave(&mut self, wish: Wish, context: &mut Context) {
        context.close_with(Exit::Reviewed { wish, discarded: self.discarded.take() });
    }

    fn discard(&mut self, _: Key, context: &mut Context) {
        let tests_before = self.session.rounds[..self.at]
            .iter()
            .filter(|round| round.counts_for(Use::Test))
            .count();
        let round = self.session.rounds.remove(self.at);
        let id = round.id.clone();
        self.stays_in_the_test =
            round.counts_for(Use::Test) && tests_before < self.session.tests_left;
        if let Some(history) = &mut self.session.coached {
            history.forget(&id);
        }
        if self.stays_in_the_test {
            context.save(vec![Round { discarded: true, ..round }]);
        } else {
            context.delete(Unwanted::Round(id.clone()));
        }
        self.at = self.at.saturating_sub(1);
        self.is_confirming = false;
        self.discarded = Some(id);
    }

    /// The record that means most, of those that this session has beaten. A first time beats nothing.
    fn new_record(&self) -> Option<String> {
        let mut tally = self.earlier.clone()?;
        let before = tally.best;
        // This session's rounds come from memory, in case they could not be saved.
        self.session.rounds.iter().for_each(|round| tally.add(round.into()));
        let after = tally.best;
        let beaten = |old: Option<u32>, new| (old.is_some() && old != new).then_some((old, new));
        if let Some((old, new)) = beaten(before.single, after.single) {
            return Some(say!("tutor-record-single", new = seconds(new), old = seconds(old)));
        }
        let of_twelve = beaten(before.ao12, after.ao12).map(|times| (12, times));
        let of_five = beaten(before.ao5, after.ao5).map(|times| (5, times));
        let (count, (old, new)) = of_twelve.or(of_five)?;
        Some(say!("tutor-record-average", count, new = seconds(new), old = seconds(old)))
    }

    fn news(&self, view: &View, notes: &mut Column) {
        let theme = view.theme;
        let Finished { drill, rounds, best_pass_ms, settings, .. } = &self.session;
        if let Some((result, slowest)) =
            each_once::after(drill, rounds, *best_pass_ms, settings).split_first()
        {
            notes.say(result, theme.heading).say_all(slowest, theme.plain);
        }
        // A session in which every round ended well is not the time to speak of misses.
        let has_a_miss = !self.session.rounds.iter().all(Round::has_ended_well);
        if has_a_miss && let Some(words) = commonest_mistake(&self.session.rounds) {
            notes.say(&words, theme.accent);
        }
        if self.is_guided() {
            let next = match help_for(self.session.rounds.iter()) {
                Help::None => say!("tutor-summary-has-the-method"),
                _ => say!("tutor-summary-more-steps"),
            };
            notes.say(&next, theme.heading);
        } else if let Some(record) = self.new_record() {
            notes.say(&record, theme.heading);
        }
        if let Some(history) = &self.session.coached {
            let advice = advise(history);
            let style = if advice.has_moved() { theme.heading } else { theme.plain };
            notes.hang(
                Span::styled("Coach: ", theme.dim),
                &crate::wording::level_advice(&advice),
                style,
            );
        }
    }
}

/// The score on a strip of felt, and where the time went.
pub fn score(rounds: &[Round], target_ms: Option<u32>, view: &View) -> Column {
    let theme = view.theme;
    let right = rounds.iter().filter(|round| round.has_ended_well()).count();
    let count = rounds.len();
    let headline = if right == count && count > 0 {
        say!("tutor-score-perfect", right, count)
    } else {
        say!("tutor-score", right, count)
    };
    let headline = vec![Span::styled(headline, theme.felt_accent)];
    let mut column = banner(vec![vec![], headline, vec![]], view.width, theme);
    let mut notes = Column::new(view.width - 4, theme);
    // A round that is taken step by step has no clock, so its time says nothing.
    let timed = rounds.iter().filter(|round| round.correct && !round.guided);
    if let Some(usual_ms) = median(timed.map(|round| round.ms)) {
        notes.say(&usual_time(usual_ms, target_ms), theme.plain);
        if let Some(splits) = splits(rounds) {
            phase_bars(&rounds[0].drill, &splits, &mut notes);
        }
    }
    column.gap().centre(notes);
    column
}

fn usual_time(usual_ms: u32, target_ms: Option<u32>) -> String {
    let usual = seconds(usual_ms);
    match target_ms {
        None => say!("tutor-usual-time", usual),
        Some(ms) if usual_ms <= ms => {
            say!("tutor-usual-time-on-target", usual, target = seconds(ms))
        }
        Some(ms) => say!("tutor-usual-time-over-target", usual, target = seconds(ms)),
    }
}

impl Screen for Summary {
    fn title(&self) -> String {
        self.session.drill.full_title()
    }

    fn status(&self, view: &View) -> Line<'static> {
        let using = self.session.settings.variant(self.session.drill).label;
        let place = format!("level {} · summary", self.session.level);
        let with_the_convention = format!("{using} · {place}");
        // The title must stay whole, with a gap after it.
        let fits = self.title().width() + with_the_convention.width() < view.width;
        let words = if fits && !using.is_empty() { with_the_convention } else { place };
        Line::styled(words, view.theme.dim)
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        if self.is_deaf {
            return Vec::new();
        }
        if self.is_confirming {
            return vec![
                bind(&[Key::Char('y')], ("y", "discard"), Self::discard),
                bind(&[Key::Char('n'), Key::Esc], ("n", "keep"), |this, _, _| {
                    this.is_confirming = false
                }),
            ];
        }
        let mut keys = vec![Binding::onward(
            if self.session.leads_on { "next" } else { "again" },
            Self::go_on,
        )];
        if !self.is_guided() && self.session.rounds.iter().any(|round| !round.correct) {
            keys.push(bind(&[Key::Char('r')], ("r", "misses"), |this, _, context| {
                this.leave(Wish::RetryMisses, context)
            }));
        }
        if !self.session.rounds.is_empty() {
            keys.push(bind(Key::VERTICAL, ("↑↓", "round"), |this, key, _| {
                this.at = key.moved(this.at, this.session.rounds.len());
            }));
            keys.push(bind(&[Key::Right, Key::Char('l')], ("→", "look"), |this, _, context| {
                context.open(RoundView::new(&this.session.rounds[this.at]));
            }));
        }
        if !self.session.rounds.is_empty() && self.discarded.is_none() {
            keys.push(bind(
                &[Key::Char('d'), Key::Delete],
                ("d", "discard round"),
                |this, _, _| this.is_confirming = true,
            ));
        }
        keys.push(bind(&[Key::Esc], ("esc", "back"), |this, _, context| {
            this.leave(Wish::Back, context)
        }));
        keys.push(Binding::quit());
        keys
    }

    fn shown(&mut self, context: &mut Context) {
        let Finished { drill, level, .. } = self.session;
        if let Some(first) = self.session.rounds.first()
            && self.earlier.is_none()
        {
            let series = SeriesKey::of(drill, &self.session.settings);
            context.ask(Query::Records { series, level, before: first.at.moment });
        }
    }

    fn answered(&mut self, answer: Answer, _: &mut Context) {
        if let Answer::Records(tally) = answer {
            self.earlier = Some(tally);
        }
    }

    fn tick(&mut self, context: &mut Context) {
        self.is_deaf &= context.now.steady < self.appeared + RUN_ON;
    }

    fn wake(&self, view: &View) -> Option<Duration> {
        self.is_deaf.then(|| (self.appeared + RUN_ON).saturating_sub(view.now.steady))
    }

    fn body(&self, view: &View) -> Column {
        let target = self.session.settings.targets(self.session.drill).ms(self.session.level);
        let mut body = score(&self.session.rounds, Some(target), view);
        let mut notes = Column::new(view.width - 4, view.theme);
        self.news(view, &mut notes);
        if self.is_confirming {
            notes.say(
                &format!(" {} ", say!("tutor-discard-ask", number = self.at + 1)),
                view.theme.alarm,
            );
        } else if self.stays_in_the_test {
            notes.say(&say!("tutor-discarded-but-tested"), view.theme.dim);
        } else if self.discarded.is_some() {
            notes.say(&say!("tutor-discarded"), view.theme.dim);
        } else if self.session.rounds.is_empty() {
            notes.say(&say!("tutor-no-round-in-time"), view.theme.plain);
        }
        body.centre(notes).gap();
        round_rows(
            &self.session.rounds,
            self.at,
            view.height.saturating_sub(body.height()),
            &mut body,
        );
        body
    }
}
