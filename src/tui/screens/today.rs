//! Today's practice: the coach's plan, played a block at a time.

use itertools::Itertools;
use ratatui::layout::Constraint;
use ratatui::text::{Line, Span};

use super::Lesson;
use super::play::{Play, Setup};
use crate::base::figures::duration;
use crate::base::text::counted;
use crate::coach::{Block, plan_today};
use crate::drill::{LevelChoice, Round};
use crate::history::{Answer, Query};
use crate::settings::Length;
use crate::tricks::TRICKS;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Context, Exit, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, Listing, banner, safe};

pub struct Today {
    minutes: Option<u32>,
    /// Each block, with its drill's latest rounds.
    plan: Option<Vec<(Block, Vec<Round>)>>,
    at: usize,
    /// Right rounds and all rounds, for each block that has been played.
    scores: Vec<Option<(usize, usize)>>,
}

impl Today {
    pub fn new(minutes: Option<u32>) -> Self {
        Self { minutes, plan: None, at: 0, scores: Vec::new() }
    }

    fn plan(&self) -> &[(Block, Vec<Round>)] {
        self.plan.as_deref().unwrap_or_default()
    }

    fn is_done(&self) -> bool {
        !self.scores.is_empty() && self.at == self.scores.len()
    }

    fn play(&mut self, _: Key, context: &mut Context) {
        let Some((block, past)) = self.plan().get(self.at) else { return };
        if self.at > 0 && context.enter_bounced() {
            return;
        }
        let setup = Setup {
            drill: block.drill,
            level: LevelChoice::Fixed(block.level),
            length: Length::Rounds(block.rounds),
            focus: block.focus.clone(),
            past: past.clone(),
            is_part_of_today: true,
        };

        let play = Play::dealt(setup, None, context);
        context.open(play);
    }

    fn blocks(&self, view: &View, body: &mut Column) {
        let theme = view.theme;
        let rows = self.plan().iter().zip(&self.scores).map(|((block, _), score)| {
            let state = match score {
                Some((right, of)) => Span::styled(format!("✓ {right} of {of}"), theme.good),
                None => Span::styled(counted(block.rounds as usize, "round"), theme.dim),
            };
            vec![
                safe(block.purpose, theme.accent),
                block.drill.full_title().into(),
                format!("level {}", block.level).into(),
                state.into(),
            ]
        });
        body.table(
            Listing::new(
                [
                    Constraint::Length(10),
                    Constraint::Length(40),
                    Constraint::Length(9),
                    Constraint::Fill(1),
                ],
                rows,
            )
            .choosing(self.at),
        );
        body.gap();
        let Some((block, _)) = self.plan().get(self.at) else { return };
        let label = |name| Span::styled(format!("  {name:11}"), theme.dim);
        body.hang(label("What"), block.drill.info.task, theme.plain);
        body.hang(label("Level"), &view.settings.about(block.drill, block.level), theme.plain);
        if let Some(news) = &block.level_news {
            body.hang(label("Coach"), news, theme.heading);
        }
        body.hang(label("Why"), &crate::base::text::capitalized(&block.reason), theme.plain);
    }
}

impl Screen for Today {
    fn title(&self) -> String {
        "Today's practice".into()
    }

    fn status(&self, view: &View) -> Line<'static> {
        let date = self
            .plan
            .as_ref()
            .map(|_| view.now.wall.day().date().strftime("%A %-d %B").to_string());
        Line::styled(date.unwrap_or_default(), view.theme.dim)
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let enter = match self.is_done() {
            true => Binding::enter("home", |_, _, context| context.close()),
            false => Binding::enter("start", Self::play),
        };
        let choose = bind(Key::VERTICAL, ("↑↓", "move"), |this: &mut Self, key, _| {
            this.at = key.moved(this.at, this.scores.len());
        });
        vec![enter, choose, Binding::back(), Binding::quit()]
    }

    fn returned(&mut self, exit: Exit, _: &mut Context) {
        if let (Exit::Played(score), Some(played)) = (exit, self.scores.get_mut(self.at)) {
            *played = Some((score.right, score.rounds));
            self.at = self.scores.iter().position(Option::is_none).unwrap_or(self.scores.len());
        }
    }

    fn shown(&mut self, context: &mut Context) {
        if self.plan.is_none() {
            context.ask(Query::AllPasts);
        }
    }

    fn answered(&mut self, answer: Answer, Context { settings, now, .. }: &mut Context) {
        let Answer::AllPasts(pasts) = answer else { return };
        let with_past = |block: Block| {
            let past = pasts.iter().find(|past| past.drill == block.drill);
            (block, past.map(|past| past.rounds.clone()).unwrap_or_default())
        };
        let blocks =
            plan_today(&pasts, self.minutes.unwrap_or(settings.minutes), settings, now.wall.day());
        self.plan = Some(blocks.into_iter().map(with_past).collect());
    }

    fn tick(&mut self, context: &mut Context) {
        self.scores.resize(self.plan().len(), None);
        if self.plan.as_ref().is_some_and(Vec::is_empty) {
            context.replace(Lesson::new(TRICKS[0]));
        }
    }

    fn body(&self, view: &View) -> Column {
        view.once(&self.plan, |plan, body| {
            let ms =
                plan.iter().map(|(block, _)| u64::from(block.rounds) * u64::from(block.round_ms));
            let scores = self.scores.iter().flatten().collect_vec();
            let (right, of) =
                scores.iter().fold((0, 0), |sum, score| (sum.0 + score.0, sum.1 + score.1));
            let words = match self.is_done() {
                true => format!("★ Done for today: {right} of {of} right"),
                false => format!(
                    "About {} · {} of {} done",
                    duration(ms.sum()),
                    scores.len(),
                    plan.len()
                ),
            };
            let rows = vec![vec![], vec![Span::styled(words, view.theme.felt_accent)], vec![]];
            body.append(banner(rows, view.width, view.theme)).gap();
            self.blocks(view, body);
        })
    }
}
