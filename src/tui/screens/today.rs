//! Today's practice: the coach's plan, played a block at a time.

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length as Cells};
use ratatui::text::{Line, Span};

use super::LessonScreen;
use super::advice::{self, AdviceScreen};
use super::lesson::Launch;
use super::play::Setup;
use super::standing::{Partner, WORD_WIDTH};
use super::sticking::StickingPoints;
use crate::base::figures::duration;
use crate::base::text::counted;
use crate::coach::{Block, Count, DrillHistory, Plan, Reason, is_time_for_a_dress_rehearsal};
use crate::queries::{Answer, Query};
use crate::settings::Length;
use crate::tricks::{Role, Trick};
use crate::tui::context::{Context, Route};
use crate::tui::event::Key;
use crate::tui::exit::Exit;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, Listing, banner, safe};
use crate::wording;

/// The list keeps so many rows, however much else there is to say.
const FEWEST_ROWS: usize = 5;

/// How much is said beneath the list.
#[derive(Clone, Copy, PartialEq)]
enum Detail {
    WithAdvice,
    Standings,
    KeysAlone,
}

/// The screen that lists the day's blocks, and starts each in turn.
pub struct Today {
    /// Other minutes than the usual ones, until they have been put in force.
    minutes: Option<u32>,
    plan: Option<Plan>,
    partners: Vec<Partner>,
    /// Of the drills in the plan.
    histories: Vec<DrillHistory>,
    has_met_the_clock: bool,
    /// The chosen block. Past the last one, none is chosen.
    at: usize,
}

impl Today {
    pub fn new(minutes: Option<u32>) -> Self {
        Self {
            minutes,
            plan: None,
            partners: Vec::new(),
            histories: Vec::new(),
            has_met_the_clock: false,
            at: 0,
        }
    }

    fn blocks(&self) -> &[Block] {
        self.plan.as_ref().map_or(&[], |plan| &plan.blocks)
    }

    fn block(&self) -> Option<&Block> {
        self.blocks().get(self.at)
    }

    fn extra(&self) -> Option<&Block> {
        self.plan.as_ref()?.extra.first()
    }

    fn lesson(&self) -> Option<&'static Trick> {
        self.block()?.lesson
    }

    fn duet(&self) -> Option<(&Partner, &'static Role)> {
        self.partners.iter().find_map(|partner| Some((partner, partner.duet(self.plan.as_ref()?)?)))
    }

    /// Chooses the first block that is wanted and still to do or, failing that, any that is still to do.
    fn choose_a_block_to_do(&mut self, is_wanted: impl Fn(usize, &Block) -> bool) {
        let to_do = self.blocks().iter().enumerate().filter(|(_, block)| !block.is_done());
        let chosen = to_do.find_or_first(|&(at, block)| is_wanted(at, block));
        self.at = chosen.map_or(self.blocks().len(), |(at, _)| at);
    }

    fn go_on(&mut self, _: Key, context: &mut Context) {
        // The Enter that closed a summary must not also start the next block.
        if self.plan.as_ref().is_none_or(|plan| plan.is_begun() && context.enter_bounced()) {
            return;
        }
        match self.block() {
            Some(Block { lesson: Some(trick), .. }) => context.open(LessonScreen::new(trick)),
            Some(block) => self.play(block, context),
            None => context.close(),
        }
    }

    fn play(&self, block: &Block, context: &mut Context) {
        if matches!(block.reason, Reason::Stuck(_)) {
            return context.open(StickingPoints::within_today());
        }
        let history = self.histories.iter().find(|history| history.drill == block.drill);
        let history = history.cloned().unwrap_or(DrillHistory::none(block.drill));
        let rounds = if block.is_done() { block.rounds } else { block.rounds_left() };
        let setup = Setup {
            focus: block.focus.clone(),
            leads_on: true,
            ends_on_a_success: block.reason == Reason::ShowDay,
            conventions: Some(context.settings.in_version(block.version.as_deref()).conventions),
            minutes: block.review_minutes,
            crib: block.crib.clone(),
            ..Setup::by_itself(history, block.level, Length::Rounds(rounds))
        };
        let launch = Launch { setup, seed: None, is_guided: block.is_guided };
        context.route = Some(Route::Open(launch.screen(context)));
    }

    /// What the chosen block is, and why. At the end of the day, it is the offer of more.
    fn about_the_choice(&self, view: &View) -> Column {
        let mut about = view.column();
        let theme = view.theme;
        let label = |name| Span::styled(format!("  {name:6}"), theme.dim);
        if let Some(trick) = self.lesson() {
            about.hang(
                Span::raw("  "),
                &say!("coach-today-lesson", trick = trick.title),
                theme.heading,
            );
        } else if let Some(block) = self.block() {
            let settings = view.settings.in_version(block.version.as_deref());
            about.hang(label("What"), &settings.task(block.drill), theme.plain);
            about.hang(label("Why"), &wording::reason(block), theme.plain);
            if !block.is_guided && !self.has_met_the_clock {
                about.hang(label(""), &say!("coach-today-first-clock"), theme.heading);
            } else if let Some(news) = &block.level_news {
                about.hang(label(""), &wording::level_advice(news), theme.heading);
            }
        } else if let Some(extra) = self.extra() {
            let offer = say!("coach-today-extra", drill = extra.drill.full_title());
            about.hang(Span::raw("  "), &offer, theme.plain);
            if is_time_for_a_dress_rehearsal(view.settings, view.now.wall.day()) {
                about.hang(Span::raw("  "), &say!("coach-today-do-a-dress"), theme.accent);
            }
        }
        about
    }

    /// Each role's standing, and then the advice, as fully as they fit in `room` rows.
    fn standings(&self, plan: &Plan, room: usize, view: &View) -> Column {
        let theme = view.theme;
        let title_width = plan.roles().map(|role| role.title().chars().count()).max().unwrap_or(0);
        let word_width = usize::from(WORD_WIDTH);
        let tricks = advice::tricks_advised(plan);
        let drawn = |detail| {
            let mut column = Column::new(view.width - 4, theme);
            for forecast in plan.forecasts.iter().filter(|_| detail != Detail::KeysAlone) {
                let words = wording::standing_words(forecast.role, plan);
                let label =
                    format!("{:title_width$}  {:word_width$}  ", forecast.role.title(), words.word);
                column.hang(Span::styled(label, theme.strong), &words.count, theme.plain);
                if let Some(advice) =
                    wording::advice(forecast).filter(|_| detail == Detail::WithAdvice)
                {
                    column.hang(Span::raw("  "), &advice, theme.accent);
                }
            }
            for partner in self.partners.iter().filter(|_| detail != Detail::KeysAlone) {
                partner.draw(plan, &mut column);
            }
            let invitation = match tricks[..] {
                [] => None,
                _ if detail == Detail::WithAdvice => Some(say!("coach-choices-key")),
                [trick] => Some(say!("coach-choices-key-about-one", trick)),
                _ => Some(say!("coach-choices-key-about-several", count = tricks.len())),
            };
            column.say_all(invitation.as_slice(), theme.accent);
            column
        };
        let mut fullest_first = [Detail::WithAdvice, Detail::Standings].into_iter().map(drawn);
        fullest_first
            .find(|column| column.height() <= room)
            .unwrap_or_else(|| drawn(Detail::KeysAlone))
    }

    fn draw(&self, plan: &Plan, view: &View, body: &mut Column) {
        // The headline, and a blank row after it, after the list and after the choice.
        const OTHER_ROWS: usize = 4;
        let theme = view.theme;
        let about = self.about_the_choice(view);
        let room = view.height.saturating_sub(about.height() + OTHER_ROWS);
        let standings =
            self.standings(plan, room.saturating_sub(plan.blocks.len().min(FEWEST_ROWS)), view);
        let room = room.saturating_sub(standings.height());
        let headline = vec![Span::styled(headline(plan), theme.felt_accent)];
        let is_roomy = room >= plan.blocks.len() + 2;
        let rows = if is_roomy { vec![vec![], headline, vec![]] } else { vec![headline] };
        body.append(banner(rows, view.width, theme)).gap();
        let row = |block: &Block| {
            let state = match block.played {
                Count { right, of } if block.is_done() => {
                    let style = if right > 0 { theme.good } else { theme.dim };
                    safe(say!("coach-today-row-done", right, rounds = of), style)
                }
                Count { of: 0, .. } => safe(counted(block.rounds as usize, "round"), theme.dim),
                _ => safe(format!("{} to go", block.rounds_left()), theme.dim),
            };
            vec![
                safe(wording::block_label(block), theme.accent),
                block.drill.full_title().into(),
                state.right_aligned(),
            ]
        };
        let listing = Listing::new([Cells(13), Fill(1), Cells(18)], plan.blocks.iter().map(row));
        body.table_within(listing.choosing(self.at), room)
            .gap()
            .append(about)
            .gap()
            .centre(standings);
    }
}

fn headline(plan: &Plan) -> String {
    let time = duration(plan.ms_left());
    let done = plan.blocks.iter().filter(|block| block.is_done()).count();
    let played = plan.blocks.iter().fold(Count::default(), |total, block| total + block.played);
    match (plan.is_begun(), plan.is_done()) {
        (false, false) => say!("coach-today-not-begun", time),
        (true, false) => say!("coach-today-under-way", done, drills = plan.blocks.len(), time),
        (true, true) => say!("coach-today-done", right = played.right, rounds = played.of),
        (false, true) => say!("coach-today-nothing"),
    }
}

impl Screen for Today {
    fn title(&self) -> String {
        "Today's practice".into()
    }

    fn status(&self, view: &View) -> Line<'static> {
        let today = view.now.wall.day();
        if self.plan.is_none() {
            return Line::default();
        }
        safe(
            [today.in_words()].into_iter().chain(view.settings.goal.countdown(today)).join(" · "),
            view.theme.dim,
        )
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let enter_does = match self.block() {
            Some(block) if block.lesson.is_some() => "lesson",
            Some(block) if block.is_done() => "play it again",
            None if self.plan.is_some() => "home",
            _ => "start",
        };
        let mut keys = vec![Binding::onward(enter_does, Self::go_on)];
        if self.lesson().is_some() {
            keys.push(bind(&[Key::Char('s')], ("s", "skip the lesson"), |this, _, context| {
                this.play(&this.blocks()[this.at], context)
            }));
        }
        if self.extra().is_some() {
            keys.push(bind(&[Key::Char('m')], ("m", "more"), |this, _, context| {
                this.at = this.blocks().len();
                if let Some(extra) = this.extra() {
                    this.play(extra, context);
                }
            }));
        }
        if !self.blocks().is_empty() {
            keys.push(bind(Key::VERTICAL, ("↑↓", "move"), |this, key, _| {
                let has_an_end = this.plan.as_ref().is_some_and(Plan::is_done);
                this.at = key.moved(this.at, this.blocks().len() + usize::from(has_an_end))
            }));
        }
        if self.plan.as_ref().is_some_and(advice::has_choices) {
            keys.push(bind(&[Key::Char('a')], ("a", "advice"), |_, _, context| {
                context.open(AdviceScreen::default())
            }));
        }
        if self.duet().is_some() {
            keys.push(bind(&[Key::Char('u')], ("u", "duet"), |this, _, context| {
                if let Some((partner, role)) = this.duet() {
                    partner.open_duet(role, context);
                }
            }));
        }
        keys.extend([Binding::back(), Binding::quit()]);
        keys
    }

    /// The history will soon say the same, but no key should have to wait for it.
    fn returned(&mut self, exit: Exit, _: &mut Context) {
        let Some(block) = self.plan.as_mut().and_then(|plan| plan.blocks.get_mut(self.at)) else {
            return;
        };
        match exit {
            Exit::Played(score) => {
                block.played = block.played + Count { right: score.right, of: score.rounds }
            }
            Exit::Learnt(_) => {
                block.lesson = None;
                return;
            }
            _ => return,
        }
        // A drill that was stopped early waits until the others have had their turn.
        let just_played = self.at;
        self.choose_a_block_to_do(|at, _| at > just_played);
    }

    fn shown(&mut self, context: &mut Context) {
        // Like any flag, these minutes last for this run, on Home too, and never reach the file.
        if let Some(minutes) = self.minutes.take() {
            context.settings.minutes = minutes;
        }
        context.ask(Query::Plan);
        Partner::ask_after_each(context);
    }

    fn answered(&mut self, answer: Answer, context: &mut Context) {
        match answer {
            Answer::Readiness(profile, readiness) => {
                Partner::new(profile, readiness, &context.settings.goal).join(&mut self.partners)
            }
            Answer::Plan(plan, learner) => {
                let is_planned = |history: &DrillHistory| {
                    plan.blocks.iter().chain(&plan.extra).any(|block| block.drill == history.drill)
                };
                self.has_met_the_clock =
                    learner.histories.iter().any(|history| history.fair().next().is_some());
                self.histories = learner.histories.into_iter().filter(is_planned).collect();
                let chosen = self.block().map(|block| (block.drill, block.purpose));
                self.plan = Some(*plan);
                self.choose_a_block_to_do(|_, block| chosen == Some((block.drill, block.purpose)));
            }
            _ => {}
        }
    }

    fn body(&self, view: &View) -> Column {
        view.once(&self.plan, |plan, body| self.draw(plan, view, body))
    }
}
