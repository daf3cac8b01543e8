//! Today's practice: the coach's plan, played a block at a time.

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length as Cells};
use ratatui::text::{Line, Span};

use super::play::{Play, Setup};
use super::{Lesson, standing};
use crate::base::figures::duration;
use crate::base::text::{capitalized, counted};
use crate::coach::{Block, DrillHistory, Plan};
use crate::drill::LevelChoice;
use crate::history::{Answer, Query};
use crate::settings::{Length, Mode};
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Exit, Score, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, Listing, banner, safe};

pub struct Today {
    minutes: Option<u32>,
    /// The blocks stay as first planned, while the forecasts follow each one.
    plan: Option<Plan>,
    /// Of the drills in the plan.
    histories: Vec<DrillHistory>,
    at: usize,
    /// One for each block.
    scores: Vec<Option<Score>>,
}

impl Today {
    pub fn new(minutes: Option<u32>) -> Self {
        Self { minutes, plan: None, histories: Vec::new(), at: 0, scores: Vec::new() }
    }

    fn block(&self) -> Option<&Block> {
        self.plan.as_ref()?.blocks.get(self.at)
    }

    fn is_done(&self) -> bool {
        self.plan.is_some() && self.at == self.scores.len()
    }

    fn read_lesson(&mut self, context: &mut Context) -> bool {
        let lesson =
            self.plan.as_mut().and_then(|plan| plan.blocks.get_mut(self.at)?.lesson.take());
        lesson.map(|trick| context.open(Lesson::new(trick))).is_some()
    }

    fn play(&mut self, _: Key, context: &mut Context) {
        if self.at > 0 && context.enter_bounced() || self.read_lesson(context) {
            return;
        }
        let Some(block) = self.block() else { return };
        let history = self.histories.iter().find(|history| history.drill == block.drill);
        let setup = Setup {
            drill: block.drill,
            level: LevelChoice::Fixed(block.level),
            length: Length::Rounds(block.rounds),
            focus: block.focus.clone(),
            history: history.cloned().unwrap_or(DrillHistory::none(block.drill)),
            leads_on: true,
            conventions: None,
        };
        let play = Play::dealt(setup, None, context);
        context.open(play);
    }

    fn headline(&self, plan: &Plan) -> String {
        let scores = || self.scores.iter().flatten();
        let (right, rounds): (usize, usize) =
            (scores().map(|score| score.right).sum(), scores().map(|score| score.rounds).sum());
        match self.is_done() {
            true if plan.blocks.is_empty() => "★ Nothing more is needed today".into(),
            true => format!("★ Done for today: {right} of {rounds} right"),
            false => format!(
                "About {} · {} of {} done",
                duration(plan.ms()),
                scores().count(),
                plan.blocks.len()
            ),
        }
    }

    fn details(&self, view: &View) -> Column {
        let mut details = view.column();
        let theme = view.theme;
        let Some(block) = self.block() else { return details };
        let label = |name| Span::styled(format!("  {name:11}"), theme.dim);
        if let Some(trick) = block.lesson {
            details.hang(label("First"), &format!("The lesson for {}", trick.title), theme.heading);
        }
        details.hang(label("What"), block.drill.info.task, theme.plain);
        details.hang(label("Level"), &view.settings.about(block.drill, block.level), theme.plain);
        if let Some(news) = &block.level_news {
            details.hang(label("Coach"), news, theme.heading);
        }
        details.hang(label("Why"), &format!("{}.", capitalized(&block.reason)), theme.plain).gap();
        details
    }

    fn draw(&self, plan: &Plan, view: &View, body: &mut Column) {
        let theme = view.theme;
        let headline = vec![Span::styled(self.headline(plan), theme.felt_accent)];
        let details = self.details(view);
        let mut outlook = view.column();
        let spare = view.height.saturating_sub(details.height() + plan.blocks.len().min(5) + 4);
        let forecasts = plan.forecasts.iter().map(|forecast| {
            vec![
                safe(format!("  {}", forecast.role.title()), theme.strong),
                forecast.in_words().into(),
                standing::track(forecast, theme).right_aligned(),
            ]
        });
        outlook.table_within(Listing::new([Cells(29), Fill(1), Cells(8)], forecasts), spare);
        if let Some(remedy) = standing::remedy(plan) {
            outlook.hang(Span::raw("  "), &remedy, theme.accent);
        }
        let room = view.height.saturating_sub(details.height() + outlook.height() + 3);
        let rows = if room >= plan.blocks.len() + 2 {
            vec![vec![], headline, vec![]]
        } else {
            vec![headline]
        };
        body.append(banner(rows, view.width, theme)).gap();
        let row = |(block, score): (&Block, &Option<Score>)| {
            let state = match score {
                Some(score) => safe(format!("✓ {} of {}", score.right, score.rounds), theme.good),
                None => safe(counted(block.rounds as usize, "round"), theme.dim),
            };
            vec![
                safe(block.purpose.name(), theme.accent),
                block.drill.full_title().into(),
                format!("level {}", block.level).into(),
                state,
            ]
        };
        let listing = Listing::new(
            [Cells(10), Cells(40), Cells(9), Fill(1)],
            plan.blocks.iter().zip(&self.scores).map(row),
        );
        body.table_within(listing.choosing(self.at), room).gap().append(details).append(outlook);
    }
}

impl Screen for Today {
    fn title(&self) -> String {
        "Today's practice".into()
    }

    fn status(&self, view: &View) -> Line<'static> {
        let today = view.now.wall.day();
        let words = [today.in_words()].into_iter().chain(view.settings.goal.countdown(today));
        safe(words.filter(|_| self.plan.is_some()).join(" · "), view.theme.dim)
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let enter = match self.block() {
            _ if self.is_done() => Binding::onward("home", |_, _, context| context.close()),
            Some(Block { lesson: Some(_), .. }) => Binding::onward("read the lesson", Self::play),
            _ => Binding::onward("start", Self::play),
        };
        let choose = bind(Key::VERTICAL, ("↑↓", "move"), |this: &mut Self, key, _| {
            this.at = key.moved(this.at, this.scores.len())
        });
        vec![enter, choose, Binding::back(), Binding::quit()]
    }

    fn returned(&mut self, exit: Exit, _: &mut Context) {
        if let (Exit::Played(score), Some(played)) = (exit, self.scores.get_mut(self.at)) {
            *played = Some(score);
            self.at = self.scores.iter().position(Option::is_none).unwrap_or(self.scores.len());
        }
    }

    fn shown(&mut self, context: &mut Context) {
        context.ask(Query::LearnerState);
    }

    fn answered(&mut self, answer: Answer, context: &mut Context) {
        let Answer::LearnerState(learner) = answer else { return };

        let mut plan = Plan::new(
            &learner,
            self.minutes.unwrap_or(context.settings.minutes),
            &context.settings,
        );
        let is_newcomer = learner.is_newcomer();
        let first = self.plan.take();
        let leads_to_lesson = is_newcomer && first.is_none();
        if context.settings.mode == Mode::Aloud {
            plan.keep_hands_free(&context.settings);
        }
        plan.blocks = first.map_or(plan.blocks, |first| first.blocks);
        self.scores.resize(plan.blocks.len(), None);
        self.histories = learner
            .histories
            .into_iter()
            .filter(|history| plan.blocks.iter().any(|block| block.drill == history.drill))
            .collect();
        self.plan = Some(plan);
        if leads_to_lesson {
            self.read_lesson(context);
        }
    }

    fn body(&self, view: &View) -> Column {
        view.once(&self.plan, |plan, body| self.draw(plan, view, body))
    }
}
