//! A dress rehearsal: the act's tricks once each, as they will be performed, with no verdict until the end.

mod notes;

use std::time::Duration;

use itertools::Itertools;
use notes::{DirectorsNotes, Note};
use rand::{RngExt, SeedableRng};
use ratatui::text::Line;

use super::play::Play;
use crate::cards::Table;
use crate::coach::{Dealer, LEVEL_WITH_A_CRIB, Routine, Steering, routines};
use crate::drill::{Deal, Dice, Level};
use crate::queries::{Answer, Query};
use crate::settings::Settings;
use crate::tricks::{Drill, PacketTrick};
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::exit::Exit;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, felt_over};

/// The screen that leads through the act, and stands between its tricks.
pub struct Dress {
    seed: Option<u64>,
    /// `None` until the history has been read.
    act: Option<Vec<Routine>>,
    /// Whether any advice to use an easier version has been taken or declined.
    has_answered_the_advice: bool,
    at: usize,
    notes: Vec<Note>,
    began: Option<Duration>,
    awaits_a_round: bool,
}

/// How one routine is played on the screen.
struct Staging<'a> {
    drill: &'static Drill,
    level: Level,
    settings: &'a Settings,
    packet_trick: Option<PacketTrick>,
}

impl<'a> Staging<'a> {
    fn of(routine: &'a Routine) -> Self {
        let settings = routine.packet.as_ref().unwrap_or(&routine.settings);
        let syllabus = (routine.role().syllabus)(&settings.conventions);
        let packet_drill = syllabus.packet_trick.and_then(|trick| Drill::find(trick.drill));
        Self {
            drill: packet_drill.unwrap_or(syllabus.rehearsal()),
            level: if routine.has_a_hidden_crib() { LEVEL_WITH_A_CRIB } else { Level::Four },
            settings,
            packet_trick: syllabus.packet_trick,
        }
    }

    fn is_playable(&self) -> bool {
        self.settings.variant(self.drill).unfit.is_none()
    }

    fn deal(&self, seed: u64) -> Deal {
        match self.packet_trick {
            Some(trick) => (trick.deal)(&self.settings.conventions, &mut Dice::seed_from_u64(seed)),
            None => {
                Dealer::new(self.drill, self.level, self.settings, seed, Steering::None).deal(&[])
            }
        }
    }

    fn task(&self) -> String {
        match self.packet_trick {
            Some(_) => say!("act-dress-packet"),
            None => self.settings.task(self.drill),
        }
    }
}

impl Dress {
    pub fn new(seed: Option<u64>) -> Self {
        Self {
            seed,
            act: None,
            has_answered_the_advice: false,
            at: 0,
            notes: Vec::new(),
            began: None,
            awaits_a_round: false,
        }
    }

    fn act(&self) -> &[Routine] {
        self.act.as_deref().unwrap_or_default()
    }

    fn next(&self) -> Option<&Routine> {
        self.act().get(self.notes.len())
    }

    fn place(&self) -> String {
        format!("dress {}/{}", self.notes.len() + 1, self.act().len())
    }

    fn has_advice(&self) -> bool {
        !self.has_answered_the_advice && self.act().iter().any(|it| it.untaken_advice().is_some())
    }

    fn answer_the_advice(&mut self, _: Key, context: &mut Context) {
        self.has_answered_the_advice = true;
        if self.at == 0 {
            let advised = self.act().iter().filter(|routine| routine.untaken_advice().is_some());
            let ids = advised.map(|routine| routine.role().id);
            context.change_settings(|settings| settings.goal.easier.extend(ids));
            self.act = None;
            self.shown(context);
        }
    }

    fn play(&mut self, _: Key, context: &mut Context) {
        if self.act.is_none() || self.began.is_some() && context.enter_bounced() {
            return;
        }
        let Some(routine) = self.next() else { return context.close() };
        let (staging, crib) = (Staging::of(routine), routine.crib_on_screen());
        let deal = staging.deal(self.seed.unwrap_or_else(|| context.dice.random()));
        let Staging { drill, level, settings, .. } = staging;
        let (conventions, is_seeded) = (settings.conventions.clone(), self.seed.is_some());
        let play =
            Play::one_round(drill, level, deal, conventions, is_seeded, self.place(), context);
        context.open(play.under_show_conditions(crib));
        self.began.get_or_insert(context.now.steady);
        self.awaits_a_round = true;
    }

    fn end(&mut self, _: Key, context: &mut Context) {
        match self.began {
            Some(began) if !self.notes.is_empty() => {
                let length = context.now.steady.saturating_sub(began);
                context.replace(DirectorsNotes::new(std::mem::take(&mut self.notes), length));
            }
            _ => context.close(),
        }
    }

    fn draw_the_advice(&self, words: &mut Column) {
        let theme = words.theme;
        let advice = |routine: &Routine| {
            let (trick, version) = (routine.role().trick().title, routine.untaken_advice()?.words);
            Some(say!("act-dress-advice", trick, version))
        };
        let choices = [say!("act-dress-take-advice"), say!("act-dress-as-it-is")];
        let notes = [say!("act-dress-take-advice-note"), say!("act-dress-as-it-is-note")];
        words.say_all(&self.act().iter().filter_map(advice).unique().collect_vec(), theme.plain);
        let top_of_the_list = words.gap().height();
        words.list(choices.map(Line::from).into(), self.at, notes.len()).gap();
        words.say(&notes[self.at], theme.dim).pad_to(top_of_the_list + 5);
    }

    fn draw_the_next_trick(&self, next: &Routine, view: &View, words: &mut Column) {
        let theme = view.theme;
        let staging = Staging::of(next);
        if self.began.is_none() {
            words.say_all(&view.settings.running_order(), theme.strong);
            words.say_all(&view.settings.deck_warnings(), theme.accent).gap();
            words.say(&say!("act-dress-how"), theme.plain).gap();
        }
        if self.notes.last().is_some_and(Note::ran_out_of_time) {
            words.say(&say!("act-dress-out-of-time"), theme.accent).gap();
        }
        words.say(&say!("act-dress-next", trick = next.role().title()), theme.heading);
        words.say(&staging.task(), theme.plain);
        if next.has_a_hidden_crib() {
            words.say(&say!("act-dress-hidden-crib"), theme.plain);
        }
        let counting = if self.seed.is_some() {
            say!("act-dress-seeded")
        } else if next.item.easier.is_some() || staging.packet_trick.is_some() {
            say!("act-dress-does-not-count")
        } else {
            say!("act-dress-counts")
        };
        words.say(&counting, theme.dim);
    }
}

impl Screen for Dress {
    fn title(&self) -> String {
        "Dress rehearsal".into()
    }

    fn status(&self, view: &View) -> Line<'static> {
        Line::styled(self.next().map(|_| self.place()).unwrap_or_default(), view.theme.dim)
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let stop = bind(&[Key::Esc], ("esc", "stop"), Self::end);
        if self.has_advice() {
            let choose = bind(Key::VERTICAL, ("↑↓", "move"), |this: &mut Self, key, _| {
                this.at = key.moved(this.at, 2)
            });
            return vec![choose, Binding::enter("choose", Self::answer_the_advice), stop];
        }
        let does = if self.began.is_none() { "begin" } else { "go on" };
        vec![Binding::enter(does, Self::play), stop]
    }

    fn shown(&mut self, context: &mut Context) {
        if self.act.is_none() {
            context.ask(Query::LearnerState);
        }
    }

    fn answered(&mut self, answer: Answer, context: &mut Context) {
        if let Answer::LearnerState(learner) = answer {
            let mut act = routines(&learner, &context.settings);
            act.retain(|routine| Staging::of(routine).is_playable());
            self.act = Some(act);
        }
    }

    fn returned(&mut self, exit: Exit, context: &mut Context) {
        // A warning about the history may come and go above this screen too.
        if !std::mem::take(&mut self.awaits_a_round) {
            return;
        }
        let (Exit::Performed(round), Some(routine)) = (exit, self.next()) else {
            return self.end(Key::Esc, context);
        };
        context.save(vec![*round.clone()]);
        let note = Note::new(routine, Staging::of(routine).drill, *round);
        self.notes.push(note);
        if self.next().is_none() {
            self.end(Key::Enter, context);
        }
    }

    fn body(&self, view: &View) -> Column {
        view.once(&self.act, |_, body| {
            let mut words = view.prose();
            match self.next() {
                None => _ = words.say(&say!("act-dress-nothing"), view.theme.plain),
                Some(_) if self.has_advice() => self.draw_the_advice(&mut words),
                Some(next) => self.draw_the_next_trick(next, view, &mut words),
            }
            body.append(felt_over(&Table::backs(5), words, view));
        })
    }
}
