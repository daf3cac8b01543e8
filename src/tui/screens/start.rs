//! The page before a drill: what to do, and the choice of level, length and focus.

mod untaught;

use std::borrow::Cow;
use std::time::Duration;

use ratatui::layout::Constraint;
use ratatui::text::Span;

use self::untaught::{UntaughtCards, teacher_of};
use super::each_once;
use super::lesson::{Launch, LessonScreen};
use super::play::Setup;
use crate::base::figures::seconds;
use crate::coach::{
    Advice, DrillHistory, PassOrder, ReviewAim, advise, facts_of_a_pass, help_for, skills_on_offer,
};
use crate::drill::{ByEar, Level, LevelChoice};
use crate::queries::{Answer, Query};
use crate::session::Help;
use crate::settings::{Length, Mode, Settings};
use crate::tricks::Drill;
use crate::tricks::lesson::Lesson;
use crate::wording;

use crate::tui::context::{Context, Flow, Route};
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, Listing, banner, safe};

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

    fn length_in_words(&self, settings: &Settings) -> String {
        let Request { drill, pass, length, is_guided, .. } = self.request;
        match pass {
            Some(order) => each_once::length(drill, order, settings),
            None if drill.review.is_some() && length.is_none() && !is_guided => {
                say!("stack-pass-offer", length = self.length(settings))
            }
            None => self.length(settings).to_string(),
        }
    }

    fn about_the_pass(&self, order: PassOrder, settings: &Settings) -> String {
        // The chosen level is stored only once the drill begins, and it decides what is taught.
        let mut once_begun = settings.clone();
        once_begun.levels.insert(self.request.drill.info.id.into(), self.choice(settings));
        let is_seeded = self.request.seed.is_some();
        each_once::before(&self.history_of(), self.level(settings), order, is_seeded, &once_begun)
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

    fn voice(&self, settings: &Settings) -> Option<String> {
        let drill = self.request.drill;
        let can_be_aloud = || drill.can_be_aloud(&settings.conventions);
        Some(match (settings.mode, ShareHeard::of(drill, settings)) {
            (Mode::Aloud, _) if can_be_aloud() => say!("tutor-voice-hands-free"),
            (Mode::Read, ShareHeard::Everything) => say!("tutor-voice-off-but-useful"),
            (Mode::Read, _) if !self.asked_of_voice => return None,
            (Mode::Read, _) if can_be_aloud() => say!("tutor-voice-off"),
            (Mode::Read, _) => say!("tutor-voice-needs-eyes"),
            (_, ShareHeard::Nothing) => say!("tutor-voice-on-but-silent"),
            _ => say!("tutor-voice-on"),
        })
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

    fn details(&self, view: &View) -> Column {
        let mut page = view.prose();
        let theme = view.theme;
        let settings = view.settings;
        let drill = self.request.drill;
        let choice = self.choice(settings);
        let level = self.level(settings);
        let row = |listed: Level| {
            vec![
                format!("{listed}  {}", settings.about(drill, listed)).into(),
                safe(
                    say!("tutor-start-target", time = seconds(settings.targets(drill).ms(listed))),
                    theme.dim,
                ),
            ]
        };
        page.table(
            Listing::new([Constraint::Fill(1), Constraint::Length(15)], Level::ALL.map(row))
                .choosing(level.index()),
        );
        let label = |name| Span::styled(format!("  {name:8}"), theme.dim);
        let level_words = match choice {
            LevelChoice::Auto => format!("‹ auto ›  {}", wording::level_advice(&self.advice())),
            fixed => format!("‹ {fixed} ›"),
        };
        page.gap().hang(label("Level"), &level_words, theme.plain);
        page.hang(label("Length"), &self.length_in_words(settings), theme.plain);
        let variant = self.as_played(settings).variant(drill).label;
        if !variant.is_empty() {
            page.hang(label("Using"), &variant, theme.plain);
        }
        if let Some(unfit) = self.unfit {
            page.gap().say(&say!("tutor-start-unfit", reason = unfit), theme.bad);
            return page;
        }
        let voice = self.voice(settings);
        if let Some(voice) = &voice {
            page.hang(label("Voice"), voice, theme.accent);
        }
        if let Some(order) = self.request.pass {
            page.hang(label("Record"), &self.about_the_pass(order, settings), theme.accent);
            return page;
        }
        let untaught = self.untaught_cards(settings);
        if let Some(UntaughtCards { notice, .. }) = &untaught {
            page.hang(label("Cards"), notice, theme.accent);
        }
        if let Some(Lesson { title, .. }) = self.lesson_on_offer(settings) {
            page.hang(label("Lesson"), &say!("tutor-start-lesson-first", title), theme.accent);
            return page;
        }
        match (&self.request.focus, self.request.seed) {
            _ if self.request.is_guided => {
                page.hang(label("Help"), &say!("tutor-start-step-by-step"), theme.accent)
            }
            (None, None)
                if drill.review.is_none()
                    && self.has_guide
                    && voice.is_none()
                    && untaught.is_none()
                    && help_for(self.history_of().rounds.iter()) != Help::None =>
            {
                page.hang(label("Coach"), &say!("tutor-start-try-step-by-step"), theme.accent)
            }
            (Some(skill), _) => page.hang(
                label("Kind"),
                &say!("tutor-start-focus", skill = drill.label(skill)),
                theme.accent,
            ),
            (_, Some(seed)) => {
                page.hang(label("Seed"), &say!("tutor-start-seed", seed), theme.plain)
            }
            _ if voice.is_some() || untaught.is_some() => &mut page,
            _ if drill.review.is_some() => {
                page.hang(label("Coach"), &say!("coach-how-cards-come"), theme.dim)
            }
            _ if teacher_of(drill).is_some() => {
                page.hang(label("Coach"), &say!("stack-start-how-questions-lean"), theme.dim)
            }
            _ => page.hang(label("Coach"), &say!("coach-how-deals-lean"), theme.dim),
        };
        page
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
        let theme = view.theme;
        if let Some((choices, chosen)) = &self.picking {
            let mut list = view.prose();
            let drill = self.request.drill;
            let question = if drill.review.is_some() || teacher_of(drill).is_some() {
                say!("stack-start-choose-focus")
            } else {
                say!("tutor-start-choose-focus")
            };
            list.say(&question, theme.strong).gap();
            let name = |skill: &Option<String>| {
                skill
                    .as_ref()
                    .map_or(say!("tutor-start-no-focus"), |skill| self.request.drill.label(skill))
            };
            list.list(
                choices.iter().map(|skill| name(skill).into()).collect(),
                *chosen,
                view.height - 2,
            );
            return list.centred_in(view.width);
        }
        let task = view.settings.task(self.request.drill);
        let task = textwrap::wrap(&task, 66);
        let task = task.iter().map(|line| vec![Span::styled(line.to_string(), theme.felt.bold())]);
        let rows = [vec![]].into_iter().chain(task).chain([vec![]]);
        let mut page = banner(rows.collect(), view.width, theme);
        page.gap().centre(self.details(view));
        page
    }
}
