//! The one screen that plays every drill.

mod hands_free;
mod keys;
mod setup;
mod view;

use std::time::Duration;

use itertools::Itertools;
use ratatui::text::Line;
pub use setup::Setup;

use super::each_once;
use super::summary::Summary;
use crate::base::time::Now;
use crate::drill::{Deal, Hint, Level, Step};
use crate::queries::{Answer, Query};
use crate::session::{NextDeal, Session, SessionSpec, Stage};
use crate::settings::{Length, Mode};
use crate::tricks::{Conventions, Drill};
use crate::tui::burst::Listening;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::exit::{Exit, Score, Wish};
use crate::tui::screen::{Binding, Screen};
use crate::tui::screens::summary::Finished;
use crate::tui::view::View;
use crate::tui::widgets::{Column, Field};

/// The screen that plays a session of any drill.
pub struct Play {
    setup: Setup,
    session: Session,
    /// Of the latest session that was no retry.
    score: Option<Score>,
    answer: Field,
    /// What was wrong with the text or the sound.
    complaint: Option<String>,
    /// The hint in sight, with how many have been taken for this question.
    hint: Option<(usize, Hint)>,
    has_guide: bool,
    offers_the_rule: bool,
    wants_help: bool,
    is_finished: bool,
    /// Whether the cards have been turned over, and the answer cleared.
    was_wiped: bool,
    /// The session's turn that `answer` and `hint` belong to.
    turn: u64,
    /// How many rounds have been sent to be saved.
    saved: usize,
    /// When a key last arrived for a question that had just run out of time.
    late_key: Option<Duration>,
    /// Where this is one round of a duet or a dress rehearsal: its place there.
    in_act: Option<String>,
}

impl Play {
    pub fn dealt(setup: Setup, seed: Option<u64>, context: &mut Context) -> Self {
        let (spec, next_deal) = setup.dealt(seed, context);
        Self::new(setup, spec, next_deal, context)
    }

    /// One round, which goes back to a duet or a dress rehearsal unexplained.
    pub fn one_round(
        drill: &'static Drill,
        level: Level,
        deal: Deal,
        conventions: Conventions,
        seeded: bool,
        place: String,
        context: &mut Context,
    ) -> Self {
        let setup = Setup::in_a_version(drill, conventions, level, Length::Rounds(1));
        let mode = if context.settings.mode == Mode::Read { Mode::Read } else { Mode::Heard };
        let spec = SessionSpec { seeded, mode, tests_left: 1, ..setup.spec(level, context) };
        Self {
            in_act: Some(place),
            has_guide: false,
            ..Self::new(setup, spec, Box::new(move |_| Some(deal.clone())), context)
        }
    }

    /// As on the night: with any crib of the act, and with no way to ask for the rule.
    pub fn under_show_conditions(self, crib: Option<String>) -> Self {
        Self { offers_the_rule: false, setup: Setup { crib, ..self.setup }, ..self }
    }

    /// The missed deals again.
    fn retry(&self, discarded: Option<&String>, context: &mut Context) -> Self {
        let misses = self
            .session
            .rounds()
            .iter()
            .filter(|round| !round.correct && Some(&round.id) != discarded);
        let misses = misses
            .map(|miss| Deal {
                question: miss.question.clone(),
                skills: miss.skills.clone(),
                is_retry: true,
            })
            .collect_vec();
        let length = Length::Rounds(misses.len() as u32);
        let spec = SessionSpec {
            length,
            retry: true,
            each_once: None,
            ..self.setup.spec(self.session.spec.level, context)
        };
        let next: NextDeal = Box::new(move |played| misses.get(played.len()).cloned());
        Self::new(self.setup.clone(), spec, next, context)
    }

    fn leave(&self, context: &mut Context) {
        context.close_with(self.score.map_or(Exit::Back, Exit::Played));
    }

    fn new(setup: Setup, spec: SessionSpec, dealer: NextDeal, context: &Context) -> Self {
        let session = Session::start(spec, dealer, context.voice.is_mute, context.now);
        // Hints teach the usual method, which a crib replaces.
        let session_has_guide =
            setup.drill.has_guide(&context.settings.conventions) && setup.crib.is_none();
        let answer = Field::default();
        let turn = session.turn();
        Self {
            setup,
            session,
            score: None,
            answer,
            complaint: None,
            hint: None,
            has_guide: session_has_guide,
            offers_the_rule: true,
            wants_help: false,
            is_finished: false,
            was_wiped: false,
            turn,
            saved: 0,
            late_key: None,
            in_act: None,
        }
    }

    fn save(&mut self, context: &mut Context) {
        let unsaved = &self.session.rounds()[self.saved..];
        if !unsaved.is_empty() {
            context.save(unsaved.into());
            self.saved += unsaved.len();
        }
    }

    fn is_asking(&self) -> bool {
        !self.session.is_paused() && self.session.step().and_then(Step::question).is_some()
    }

    fn finish(&mut self, by_the_bell: bool, context: &mut Context) {
        self.leaving(context);
        if self.in_act.is_some() {
            return context.close();
        }
        let rounds = self.session.rounds().to_vec();
        let level = self.session.spec.level;
        if rounds.is_empty() && !by_the_bell {
            return self.leave(context);
        }
        if !self.session.spec.retry {
            self.score = Some(Score::of(&rounds));
        }
        self.setup.history.add(rounds.clone());
        let Setup { drill, leads_on, .. } = self.setup;
        let coached = self.setup.level.fixed().is_none().then(|| self.setup.history.clone());
        let result = Finished {
            drill,
            level,
            rounds,
            settings: self.setup.settings(&context.settings),
            tests_left: self.session.spec.tests_left,
            coached,
            best_pass_ms: self
                .setup
                .pass()
                .and_then(|order| each_once::best_ms(&self.setup.history, level, order)),
            leads_on,
        };
        let summary = Summary::new(result, by_the_bell, context);

        context.open(summary);
    }
}

impl Screen for Play {
    fn title(&self) -> String {
        self.setup.drill.full_title()
    }

    fn status(&self, view: &View) -> Line<'static> {
        self.scoreboard(view)
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        if self.is_finished {
            vec![Binding::back(), Binding::quit()]
        } else if self.is_hands_free() {
            self.hands_free_keys()
        } else if self.session.is_paused() {
            self.keys_while_paused()
        } else {
            self.keys_in_play()
        }
    }

    fn listening(&self) -> Listening {
        Listening::Answers
    }

    fn typed(&mut self, key: Key, context: &mut Context) {
        if self.is_asking() && self.answer.edit(key) {
            self.session.key_typed(context.now);
            self.complaint = None;
        } else if self.session.has_just_timed_out() && matches!(key, Key::Char(_)) {
            self.late_key = Some(context.now.steady);
        }
    }

    fn pasted(&mut self, text: &str, context: &mut Context) {
        if self.is_asking() {
            self.answer.paste(text);
            self.session.key_typed(context.now);
        }
    }

    fn returned(&mut self, exit: Exit, context: &mut Context) {
        if let Exit::Walked(Some(step)) = exit {
            return self.session.blame_step(step);
        }
        let Exit::Reviewed { wish, discarded } = exit else { return };
        if let Some(id) = &discarded {
            self.setup.history.forget(id);
        }
        let gone = self
            .session
            .rounds()
            .iter()
            .find(|round| Some(&round.id) == discarded.as_ref() && !round.retry);
        if let (Some(round), Some(score)) = (gone, &mut self.score) {
            *score =
                Score { right: score.right - usize::from(round.correct), rounds: score.rounds - 1 };
        }
        match wish {
            Wish::Again if self.setup.history.schedule.is_some() => {
                context.ask(Query::DrillHistory(self.setup.drill))
            }
            Wish::Again => {
                *self = Self { score: self.score, ..Self::dealt(self.setup.clone(), None, context) }
            }
            Wish::RetryMisses => {
                *self = Self { score: self.score, ..self.retry(discarded.as_ref(), context) }
            }

            Wish::Onward | Wish::Back => self.leave(context),
        }
    }

    fn tick(&mut self, context: &mut Context) {
        if self.is_finished {
            return;
        }
        self.session.tick(context.now);
        if let Some(round) = self.session.rounds().first()
            && self.in_act.is_some()
        {
            return context.close_with(Exit::Performed(Box::new(round.clone())));
        }
        if self.turn != self.session.turn() {
            self.answer = Field::default();
            self.complaint = None;
            self.turn = self.session.turn();
            self.hint = None;
            self.was_wiped = false;
            context.hush();
        }
        if let Some(speech) = self.session.take_speech() {
            context.say(speech);
        }
        if !self.was_wiped
            && self
                .session
                .step()
                .is_some_and(|step| step.wipes_after(self.session.elapsed(context.now)))
        {
            self.complaint = (!self.answer.text().is_empty()).then(|| say!("tutor-wiped"));
            self.answer = Field::default();
            self.was_wiped = true;
        }
        self.save(context);
        if matches!(self.session.stage(), Stage::Over) && !self.is_finished {
            self.finish(matches!(self.session.spec.length, Length::Seconds(_)), context);
        }
    }

    fn wake(&self, view: &View) -> Option<Duration> {
        if !self.session.is_running() || self.session.is_listening() || self.session.is_paused() {
            return None;
        }
        let step = self.session.step()?;
        let elapsed = self.session.elapsed(view.now);
        let is_still = view.settings.hide_clock && step.is_on_the_clock();
        let beat = if is_still { 1000 } else { 100 };
        let next_beat = Duration::from_millis(beat - elapsed.as_millis() as u64 % beat);
        let moments = [step.limit(), step.fade.as_ref().map(|(after, _)| *after)];
        let ahead = moments.into_iter().flatten().filter_map(|at| at.checked_sub(elapsed));
        let soonest =
            ahead.filter(|wait| !wait.is_zero()).chain(self.session.sprint_left(view.now));
        soonest.chain([next_beat]).min()
    }

    /// A stack's schedule has moved with the last session, so the next waits for it.
    fn answered(&mut self, answer: Answer, context: &mut Context) {
        if let Answer::DrillHistory(history) = answer {
            *self = Self {
                score: self.score,
                ..Self::dealt(Setup { history, ..self.setup.clone() }, None, context)
            };
        }
    }

    fn spoken(&mut self, outcome: Result<(), String>, context: &mut Context) {
        self.session.speech_ended(outcome.is_ok(), context.now);
        self.complaint =
            outcome.err().map(|cause| format!("No sound: {cause}. The words are shown instead."));
    }

    fn speech_restarted(&mut self) {
        self.session.speech_restarted();
    }

    fn leaving(&mut self, context: &mut Context) {
        self.is_finished = true;
        self.session.abandon(context.now);
        self.save(context);
    }

    fn painted(&mut self, now: Now) {
        self.session.painted(now);
    }

    fn pause(&mut self, now: Now) {
        self.session.pause(now);
    }

    fn body(&self, view: &View) -> Column {
        if self.is_hands_free() { self.seen_from_afar(view) } else { self.table_and_words(view) }
    }
}
