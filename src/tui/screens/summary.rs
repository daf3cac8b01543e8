//! The end of a session: the score, the times, any record, and each round.

use std::time::Duration;

use itertools::Itertools;
use ratatui::text::{Line, Span};

use super::round::RoundView;
use crate::base::figures::{median, percent, seconds};
use crate::coach::{DrillHistory, advise, help_for};
use crate::drill::{Level, Round, Use};
use crate::history::{Answer, Query, Unwanted};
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
use crate::wording::about_the_steps;

/// How long keys are taken for the tail of an answer, after a sprint's time runs out.
const RUN_ON: Duration = Duration::from_secs(1);

pub struct Finished {
    pub drill: &'static Drill,
    pub level: Level,
    pub rounds: Vec<Round>,
    /// Those that the session was played under, which an easier version changes.
    pub settings: Settings,
    /// The past up to now, where the coach chooses the level.
    pub coached: Option<DrillHistory>,
    /// How many test rounds the day still took when the session began.
    pub tests_left: usize,
    /// Whether a next step waits.
    pub leads_on: bool,
}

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
        self.session
            .coached
            .iter_mut()
            .for_each(|history| history.rounds.retain(|round| round.id != id));
        if self.stays_in_the_test {
            context.save(vec![Round { discarded: true, ..round }]);
        } else {
            context.delete(Unwanted::Round(id.clone()));
        }
        self.at = self.at.saturating_sub(1);
        self.is_confirming = false;
        self.discarded = Some(id);
    }

    fn news(&self, view: &View, notes: &mut Column) {
        let theme = view.theme;
        if let Some(words) =
            about_the_steps(self.session.drill, &self.session.rounds, &self.session.settings)
        {
            notes.say(&words, theme.accent);
        }
        if self.is_guided() {
            let next = match help_for(self.session.rounds.iter()) {
                Help::None => "You have the method. Next, try it with no guide.",
                _ => "Guided rounds count as practice. A few more will make it stick.",
            };
            notes.say(next, theme.heading);
        } else if let Some(mut tally) = self.earlier.clone() {
            // This session's rounds come from memory, in case they could not be saved.
            let before = tally.best;
            self.session.rounds.iter().for_each(|round| tally.add(round.into()));
            let after = tally.best;
            let beaten = before
                .named()
                .into_iter()
                .zip(after.named())
                // A first figure beats nothing, and an average means little to a newcomer.
                .filter(|(old, new)| old.1.is_some() && old != new);
            let records = beaten.map(|((name, old), (_, new))| {
                format!("{name} {} (was {})", seconds(new), seconds(old))
            });
            let records = records.into_iter().join(", ");
            if !records.is_empty() {
                notes.hang(Span::styled("★ New record: ", theme.heading), &records, theme.strong);
            }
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
    let times = || rounds.iter().filter(|round| round.correct).map(|round| round.ms);
    let correct = times().count() as u64;
    let count = rounds.len() as u64;
    let theme = view.theme;
    let figures = [("median", median(times())), ("best", times().min()), ("target", target_ms)];
    let figures = figures
        .into_iter()
        .filter(|(_, ms)| ms.is_some())
        .map(|(name, ms)| format!("{name} {}", seconds(ms)))
        .join(" · ");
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
        let thinking = seconds(splits.thinking_ms);
        let typing = seconds(splits.typing_ms);
        notes.say(
            &format!("A right round took {thinking} of thinking and {typing} of typing."),
            theme.plain,
        );
        phase_bars(&rounds[0].drill, &splits, &mut notes);
    }
    column.gap().centre(notes);
    column
}

impl Screen for Summary {
    fn title(&self) -> String {
        self.session.drill.full_title()
    }

    fn status(&self, view: &View) -> Line<'static> {
        let using = self.session.settings.variant(self.session.drill).label;
        let using = if using.chars().count() > 36 { "" } else { &using };
        let parts = [using, &format!("level {}", self.session.level), "summary"];
        Line::styled(parts.iter().filter(|part| !part.is_empty()).join(" · "), view.theme.dim)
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
            keys.push(bind(&[Key::Char('r')], ("r", "retry"), |this, _, context| {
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
            keys.push(bind(&[Key::Char('d'), Key::Delete], ("d", "discard"), |this, _, _| {
                this.is_confirming = true
            }));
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
        let mut body = score(&self.session.rounds, (!self.is_guided()).then_some(target), view);
        let mut notes = Column::new(view.width - 4, view.theme);
        self.news(view, &mut notes);
        if self.is_confirming {
            notes.say(
                &format!(" Were you disturbed? Discard round {} for good? ", self.at + 1),
                view.theme.alarm,
            );
        } else if self.stays_in_the_test {
            notes.say(
                "That round has left your records, but it stays in your test.",
                view.theme.dim,
            );
        } else if self.discarded.is_some() {
            notes.say("One round has been discarded.", view.theme.dim);
        } else if self.session.rounds.is_empty() {
            notes.say("Time ran out in the first round. Try a longer sprint.", view.theme.plain);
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
