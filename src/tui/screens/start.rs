//! The page before a drill: what to do, and the choice of level, length and focus.

mod untaught;
mod view;

use std::borrow::Cow;
use std::time::Duration;

use self::untaught::{UntaughtCards, teacher_of};
use super::lesson::{Launch, LessonScreen};
use super::play::Setup;
use crate::coach::{
    Advice, DrillHistory, PassOrder, ReviewAim, advise, facts_of_a_pass, skills_on_offer,
};
use crate::drill::{ByEar, Level, LevelChoice};
use crate::queries::{Answer, Query};
use crate::settings::{Length, Mode, Settings};
use crate::tricks::Drill;
use crate::tricks::lesson::Lesson;

use crate::tui::context::{Context, Flow, Route};
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::Column;

/// A history that takes longer than this to read does not hold up practice.
const PATIENCE: Duration = Duration::from_millis(500);

/// A drill, with whatever was chosen for it in place of the remembered choices.
pub struct Request {
    pub drill: &'static Drill,
    pub level: Option<LevelChoice>,
    pub length: Option<Length>,
    pub seed: Option<u64>,
    pub focus: Option<String>,
    pub is_guided: bool,
    /// Where every card is to be asked once, in place of a set length.
    pub pass: Option<PassOrder>,
}

impl From<&'static Drill> for Request {
    fn from(drill: &'static Drill) -> Self {
        Self {
            drill,
            level: None,
            length: None,
            seed: None,
            focus: None,
            is_guided: false,
            pass: None,
        }
    }
}

/// How much of a drill a performer hears rather than sees.
#[derive(PartialEq)]
enum ShareHeard {
    Nothing,
    Something,
    Everything,
}

impl ShareHeard {
    fn of(drill: &Drill, settings: &Settings) -> Self {
        let round = drill.model_round(&drill.sample(Level::One, &settings.conventions), Level::One);
        let steps = round.map(|(script, _)| script.steps).unwrap_or_default();
        if steps.iter().any(|step| matches!(step.by_ear, ByEar::Skipped)) {
            Self::Everything
        } else if steps.iter().any(|step| step.speech().is_some()) {
            Self::Something
        } else {
            Self::Nothing
        }
    }
}

/// The page before a drill.
pub struct Start {
    /// Whether the command line named the drill. Enter then starts it, as a script expects, and a
    /// lesson that it needs is offered on this page instead of on one of its own.
    is_asked_by_name: bool,
    asked_of_voice: bool,
    has_guide: bool,
    unfit: Option<&'static str>,
    request: Request,
    history: Option<DrillHistory>,
    /// For a drill that only uses a stack's cards: the history of the drill that teaches them.
    teaching: Option<DrillHistory>,
    /// When Enter was pressed, if the past had not come by then.
    waiting_since: Option<Duration>,
    /// While a focus is being picked: the choices, and the cursor.
    picking: Option<(Vec<Option<String>>, usize)>,
}

impl Start {
    pub fn new(request: Request) -> Self {
        Self {
            is_asked_by_name: false,
            request,
            history: None,
            teaching: None,
            waiting_since: None,
            picking: None,
            asked_of_voice: false,
            has_guide: false,
            unfit: None,
        }
    }

    pub fn asked_by_name(request: Request) -> Self {
        Self { is_asked_by_name: true, ..Self::new(request) }
    }

    fn choice(&self, settings: &Settings) -> LevelChoice {
        let Request { drill, level, seed, .. } = self.request;
        settings.level_for(drill.info.id, level, seed.is_some())
    }

    fn length(&self, settings: &Settings) -> Length {
        if self.request.pass.is_some() {
            let facts = facts_of_a_pass(self.request.drill, &settings.conventions);
            return Length::Rounds(facts.len() as u32);
        }
        let usual = if self.request.seed.is_some() { Length::USUAL } else { settings.length };
        self.request.length.unwrap_or(usual)
    }

    /// A drill of facts offers its passes at the first press, and again each time that the lengths come round.
    fn change_length(&mut self, _: Key, Context { settings, .. }: &mut Context) {
        let request = &mut self.request;
        let offers_a_pass = request.drill.review.is_some()
            && !request.is_guided
            && request.length.is_none_or(|length| length == Length::USUAL);
        request.pass = match request.pass {
            None if offers_a_pass => Some(PassOrder::Shuffled),
            Some(PassOrder::Shuffled) => Some(PassOrder::Forwards),
            Some(PassOrder::Forwards) => Some(PassOrder::Backwards),
            None | Some(PassOrder::Backwards) => None,
        };
        if request.pass.is_some() {
            request.focus = None;
        } else {
            self.request.length = Some(self.length(settings).next());
        }
    }

    fn history_of(&self) -> Cow<'_, DrillHistory> {
        self.history
            .as_ref()
            .map_or_else(|| Cow::Owned(DrillHistory::none(self.request.drill)), Cow::Borrowed)
    }

    fn advice(&self) -> Advice {
        advise(&self.history_of())
    }

    fn level(&self, settings: &Settings) -> Level {
        self.choice(settings).fixed().unwrap_or_else(|| self.advice().level)
    }

    /// A seed settles every deal, whatever has been taught.
    fn untaught_cards(&self, settings: &Settings) -> Option<UntaughtCards> {
        let Request { drill, seed, focus, .. } = &self.request;
        let teaching = self.teaching.as_ref().filter(|_| seed.is_none())?;
        UntaughtCards::of(drill, self.level(settings), focus.as_ref(), teaching, settings)
    }

    /// The user's settings, kept to the cards that have been taught where the drill allows it.
    fn as_played(&self, settings: &Settings) -> Settings {
        let version = self.untaught_cards(settings).and_then(|untaught| untaught.version);
        settings.in_version(version.as_deref())
    }

    fn has_the_past(&self) -> bool {
        let awaits_the_teaching =
            teacher_of(self.request.drill).is_some() && self.teaching.is_none();
        self.history.is_some() && !awaits_the_teaching
    }

    fn launch(&self, settings: &Settings) -> Launch {
        let Request { drill, seed, focus, is_guided, pass, .. } = &self.request;
        let setup = Setup {
            drill,
            level: self.choice(settings),
            length: self.length(settings),
            focus: focus.clone(),
            history: self.history_of().into_owned(),
            leads_on: false,
            crib: None,
            conventions: Some(self.as_played(settings).conventions),
            aim: pass.map(ReviewAim::EachOnce),
            minutes: None,
            ends_on_a_success: false,
        };
        Launch { setup, seed: *seed, is_guided: *is_guided }
    }

    fn lesson_on_offer(&self, settings: &Settings) -> Option<&'static Lesson> {
        self.is_asked_by_name.then(|| self.launch(settings).lesson_needed(settings))?
    }

    fn take_the_lesson(&mut self, _: Key, context: &mut Context) {
        if let Some(lesson) = self.lesson_on_offer(&context.settings) {
            context.open(LessonScreen::of(lesson));
        }
    }

    fn begin(&self, context: &mut Context) {
        let Request { drill, level, length, focus, pass, .. } = &self.request;
        let launch = self.launch(&context.settings);
        context.change_settings(|settings| {
            settings.length = length.filter(|_| pass.is_none()).unwrap_or(settings.length);
            // A focus brings the level at which its skill was weak, which is no lasting choice.
            if let Some(level) = level
                && focus.is_none()
            {
                settings.levels.insert(drill.info.id.into(), *level);
            }
        });
        let screen = if self.is_asked_by_name {
            launch.drill_screen(context)
        } else {
            launch.screen(context)
        };
        context.route = Some(Route::Replace(screen));
    }

    /// For this run only, and past any mode that the drill has no use for.
    fn change_mode(&mut self, _: Key, Context { settings, .. }: &mut Context) {
        let drill = self.request.drill;
        settings.mode = match settings.mode {
            Mode::Read if ShareHeard::of(drill, settings) != ShareHeard::Nothing => Mode::Heard,
            Mode::Read | Mode::Heard if drill.can_be_aloud(&settings.conventions) => Mode::Aloud,
            _ => Mode::Read,
        };
        self.asked_of_voice = true;
    }

    fn pick_focus(&mut self, _: Key, Context { settings, .. }: &mut Context) {
        let skills =
            skills_on_offer(self.request.drill, self.level(settings), &self.as_played(settings));
        let choices: Vec<_> = [None].into_iter().chain(skills.into_iter().map(Some)).collect();
        let at = choices.iter().position(|skill| *skill == self.request.focus).unwrap_or(0);
        self.picking = Some((choices, at));
    }

    fn picking_keys() -> Vec<Binding<Self>> {
        vec![
            bind(Key::VERTICAL, ("↑↓", "move"), |this, key, _| {
                if let Some((choices, at)) = &mut this.picking {
                    *at = key.moved(*at, choices.len());
                }
            }),
            Binding::enter("choose", |this, _, _| {
                this.request.focus =
                    this.picking.take().and_then(|(choices, at)| choices[at].clone());
                this.request.pass.take_if(|_| this.request.focus.is_some());
            }),
            bind(&[Key::Esc], ("esc", "back"), |this, _, _| this.picking = None),
        ]
    }
}

impl Screen for Start {
    fn title(&self) -> String {
        self.request.drill.full_title()
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        if self.picking.is_some() {
            return Self::picking_keys();
        }
        if self.waiting_since.is_some() {
            return Vec::new();
        }
        if self.unfit.is_some() {
            return vec![Binding::back(), Binding::quit()];
        }
        let change_level = |this: &mut Self, key: Key, context: &mut Context| {
            this.request.level = Some(this.choice(&context.settings).stepped(key.stride()));
            let Request { drill, focus, .. } = &this.request;
            let offered =
                || skills_on_offer(drill, this.level(&context.settings), &context.settings);
            this.request.focus = focus.clone().filter(|skill| offered().contains(skill));
        };
        let mut keys: Vec<Binding<Self>> = vec![
            Binding::onward("start", |this, _, context| {
                this.waiting_since.get_or_insert(context.now.steady);
            }),
            bind(Key::SIDEWAYS, ("←→", "level"), change_level),
            bind(&[Key::Up, Key::Down, Key::Char('k'), Key::Char('j')], ("", ""), change_level),
            bind(&[Key::Char('t')], ("t", "length"), Self::change_length),
            bind(&[Key::Char('f')], ("f", "one kind"), Self::pick_focus),
            bind(&[Key::Char('v')], ("v", "voice"), Self::change_mode),
            bind(&[Key::Tab], ("", ""), Self::take_the_lesson),
            Binding::back(),
            bind(&[Key::Char('q')], ("", ""), |_, _, context| context.flow = Flow::Quit),
        ];
        if self.has_guide {
            keys.insert(
                1,
                bind(&[Key::Char('g')], ("g", "teach me"), |this, _, context| {
                    this.request.is_guided = true;
                    this.request.pass = None;
                    this.waiting_since = Some(context.now.steady);
                }),
            );
        }
        keys
    }

    fn shown(&mut self, context: &mut Context) {
        self.unfit = context.settings.variant(self.request.drill).unfit;
        self.has_guide = self.request.drill.has_guide(&context.settings.conventions);
        context.ask(Query::DrillHistory(self.request.drill));
        if let Some(teacher) = teacher_of(self.request.drill) {
            context.ask(Query::DrillHistory(teacher));
        }
    }

    fn answered(&mut self, answer: Answer, _: &mut Context) {
        let Answer::DrillHistory(history) = answer else { return };
        if history.drill == self.request.drill {
            self.history = Some(history);
        } else {
            self.teaching = Some(history);
        }
    }

    fn tick(&mut self, context: &mut Context) {
        // A seed and a level settle the deals, whatever the past.
        let is_settled = self.request.seed.and(self.choice(&context.settings).fixed()).is_some();
        let is_due =
            |since| is_settled || self.has_the_past() || context.now.steady >= since + PATIENCE;
        if self.waiting_since.is_some_and(is_due) {
            self.begin(context);
        }
    }

    fn wake(&self, view: &View) -> Option<Duration> {
        Some((self.waiting_since? + PATIENCE).saturating_sub(view.now.steady))
    }

    fn body(&self, view: &View) -> Column {
        match &self.picking {
            Some((choices, chosen)) => self.kinds_to_pick_from(choices, *chosen, view),
            None => self.task_and_choices(view),
        }
    }
}
