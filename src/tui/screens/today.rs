//! Today's practice: the coach's plan, played a block at a time.

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length as Cells};
use ratatui::text::{Line, Span};

use super::Lesson;
use super::guided::Guided;
use super::play::{Play, Setup};
use super::standing::{self, Partner, Standings};
use super::sticking::StickingPoints;
use crate::base::figures::duration;
use crate::base::text::{capitalized, counted};
use crate::coach::{Block, DrillHistory, Plan, Reason};
use crate::history::{Answer, Query};
use crate::settings::{Length, Mode};
use crate::tricks::Role;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::exit::{Exit, Score};
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, Listing, banner, safe};
use crate::wording;

pub struct Today {
    standings: Standings,
    partner: Option<Partner>,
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
        Self {
            minutes,
            standings: Vec::new(),
            partner: None,
            plan: None,
            histories: Vec::new(),
            at: 0,
            scores: Vec::new(),
        }
    }

    fn block(&self) -> Option<&Block> {
        self.plan.as_ref()?.blocks.get(self.at)
    }

    fn is_done(&self) -> bool {
        self.plan.is_some() && self.at == self.scores.len()
    }

    fn take_lesson(&mut self, _: Key, context: &mut Context) {
        if let Some(trick) = self.block().and_then(|block| block.lesson) {
            context.open(Lesson::new(trick));
        }
    }

    fn take_advice(&mut self, _: Key, context: &mut Context) {
        // The advice changes the plan, so the blocks are planned afresh.
        if let Some(plan) = self.plan.take() {
            standing::take_advice(&plan, context);
        }
        self.scores.clear();
        self.at = 0;
    }

    fn duet(&self) -> Option<(&Partner, &'static Role)> {
        let partner = self.partner.as_ref()?;
        Some((partner, partner.duet(self.plan.as_ref()?, &self.standings)?))
    }

    fn play(&mut self, _: Key, context: &mut Context) {
        if self.at > 0 && context.enter_bounced() {
            return;
        }
        let Some(block) = self.block() else { return };
        if matches!(block.reason, Reason::Stuck(_)) {
            return context.open(StickingPoints::within_today());
        }
        let history = self.histories.iter().find(|history| history.drill == block.drill);
        let history = history.cloned().unwrap_or(DrillHistory::none(block.drill));
        let setup = Setup {
            focus: block.focus.clone(),
            leads_on: true,
            ends_on_a_success: block.reason == Reason::ShowDay,
            conventions: Some(context.settings.in_version(block.version.as_deref()).conventions),
            minutes: self.minutes,
            ..Setup::by_itself(history, block.level, Length::Rounds(block.rounds))
        };
        if block.is_guided {
            let guided = Guided::dealt(setup, None, context);
            context.open(guided);
        } else {
            let play = Play::dealt(setup, None, context);
            context.open(play);
        }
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
            details.hang(
                label("New"),
                &format!("Press l to see {} and learn it first.", trick.title),
                theme.heading,
            );
        }
        let settings = view.settings.in_version(block.version.as_deref());
        details.hang(label("What"), settings.task(block.drill), theme.plain);
        let about = if block.is_guided {
            "Guided: each step in turn, with no clock".into()
        } else {
            settings.about(block.drill, block.level)
        };
        details.hang(label("How"), &about, theme.plain);
        if let Some(news) = &block.level_news {
            details.hang(label("Coach"), &wording::level_advice(news), theme.heading);
        }
        details
            .hang(label("Why"), &format!("{}.", capitalized(&wording::reason(block))), theme.plain)
            .gap();
        details
    }

    fn draw(&self, plan: &Plan, view: &View, body: &mut Column) {
        let theme = view.theme;
        let headline = vec![Span::styled(self.headline(plan), theme.felt_accent)];
        let details = self.details(view);
        let mut outlook = view.column();
        let mut advice = Column::new(view.width - 4, theme);
        standing::advice(plan, &self.standings, &mut advice);
        if let Some(partner) = &self.partner {
            partner.draw(plan, &self.standings, &mut advice);
        }
        let spare = view
            .height
            .saturating_sub(details.height() + advice.height() + plan.blocks.len().min(5) + 3);
        let forecasts = plan.forecasts.iter().map(|forecast| {
            vec![
                safe(format!("  {}", forecast.role.title()), theme.strong),
                wording::outlook(forecast).into(),
                standing::track(forecast, theme).right_aligned(),
            ]
        });
        outlook.table_within(Listing::new([Cells(29), Fill(1), Cells(8)], forecasts), spare);
        outlook.centre(advice);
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
                safe(wording::purpose(block.purpose), theme.accent),
                block.drill.full_title().into(),
                if block.is_guided {
                    "guided".into()
                } else {
                    format!("level {}", block.level).into()
                },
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
        if self.plan.is_none() {
            return Line::default();
        }
        safe(
            [today.in_words()].into_iter().chain(view.settings.goal.countdown(today)).join(" · "),
            view.theme.dim,
        )
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let enter = match self.block() {
            _ if self.is_done() => Binding::onward("home", |_, _, context| context.close()),

            _ => Binding::onward("start", Self::play),
        };
        let choose = bind(Key::VERTICAL, ("↑↓", "move"), |this: &mut Self, key, _| {
            this.at = key.moved(this.at, this.scores.len())
        });
        let mut keys = vec![enter, choose];
        if self.block().is_some_and(|block| block.lesson.is_some()) {
            keys.push(bind(&[Key::Char('l')], ("l", "lesson"), Self::take_lesson));
        }
        if self.plan.as_ref().is_some_and(standing::has_remedy) {
            keys.push(bind(&[Key::Char('a')], ("a", "advice"), Self::take_advice));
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

    fn returned(&mut self, exit: Exit, _: &mut Context) {
        if let (Exit::Played(score), Some(played)) = (exit, self.scores.get_mut(self.at)) {
            *played = Some(score);
            self.at = self.scores.iter().position(Option::is_none).unwrap_or(self.scores.len());
        }
    }

    fn shown(&mut self, context: &mut Context) {
        context.ask(Query::LearnerState);
        Partner::ask(context);
    }

    fn answered(&mut self, answer: Answer, context: &mut Context) {
        let learner = match answer {
            Answer::LearnerState(learner) => learner,
            Answer::Readiness(profile, standings) => {
                self.partner = Some(Partner { profile, standings });
                return;
            }
            _ => return,
        };
        self.standings = learner.readiness.clone();

        let mut plan = Plan::new(
            &learner,
            self.minutes.unwrap_or(context.settings.minutes),
            &context.settings,
        );

        let first = self.plan.take();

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
    }

    fn body(&self, view: &View) -> Column {
        view.once(&self.plan, |plan, body| self.draw(plan, view, body))
    }
}
