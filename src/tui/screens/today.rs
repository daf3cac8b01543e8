//! Today's practice: the coach's plan, played a block at a time.

use itertools::Itertools;
use ratatui::text::{Line, Span};

use super::Lesson;
use super::play::{Play, Setup};
use crate::base::figures::duration;
use crate::base::text::counted;
use crate::coach::{Block, Past, plan_today};
use crate::drill::{LevelChoice, Round};
use crate::settings::Length;
use crate::tricks::TRICKS;
use crate::tui::event::Key;
use crate::tui::reply::Reply;
use crate::tui::screen::{Binding, Context, Screen, View, bind};
use crate::tui::widgets::{Column, banner, fitted};

/// Each block, with its drill's latest rounds.
type Plan = Vec<(Block, Vec<Round>)>;

pub struct Today {
    minutes: Option<u32>,
    plan: Option<Reply<Plan>>,
    at: usize,
    /// Right rounds and all rounds, for each block that has been played.
    scores: Vec<Option<(usize, usize)>>,
}

impl Today {
    pub fn new(minutes: Option<u32>) -> Self {
        Self { minutes, plan: None, at: 0, scores: Vec::new() }
    }

    fn plan(&self) -> &[(Block, Vec<Round>)] {
        self.plan.as_ref().and_then(Reply::get).map_or(&[], Vec::as_slice)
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
        context.last_score = None;
        let play = Play::dealt(setup, None, context);
        context.open(play);
    }

    fn blocks(&self, view: &View, body: &mut Column) {
        let theme = view.theme;
        for (at, ((block, _), score)) in self.plan().iter().zip(&self.scores).enumerate() {
            let state = match score {
                Some((right, of)) => Span::styled(format!("✓ {right} of {of}"), theme.good),
                None => Span::styled(counted(block.rounds as usize, "round"), theme.dim),
            };
            let purpose = Span::styled(format!("{:11}", block.purpose), theme.accent);
            let title = fitted(&block.drill.full_title(), 40);
            body.row(
                at == self.at,
                vec![purpose, Span::raw(format!("{title} level {}   ", block.level)), state],
            );
        }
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

    fn shown(&mut self, context: &mut Context) {
        if let (Some(score), Some(played)) =
            (context.last_score.take(), self.scores.get_mut(self.at))
        {
            *played = Some(score);
            self.at = self.scores.iter().position(Option::is_none).unwrap_or(self.scores.len());
        }
        if self.plan.is_some() {
            return;
        }
        let (minutes, today) =
            (self.minutes.unwrap_or(context.settings.minutes), context.now.wall.day());
        self.plan.insert(Reply::default()).query(context, move |store, settings| {
            let pasts = Past::of_all(store, settings)?;
            let with_past = |block: Block| {
                let past = pasts.iter().find(|past| past.drill.info.id == block.drill.info.id);
                (block, past.map(|past| past.rounds.clone()).unwrap_or_default())
            };
            Ok(plan_today(&pasts, minutes, settings, today).into_iter().map(with_past).collect())
        });
    }

    fn tick(&mut self, context: &mut Context) {
        self.scores.resize(self.plan().len(), None);
        if self.plan.as_ref().and_then(Reply::get).is_some_and(Vec::is_empty) {
            context.replace(Lesson::new(TRICKS[0]));
        }
    }

    fn body(&self, view: &View) -> Column {
        let Some(plan) = &self.plan else { return view.column() };
        view.column().once(plan, |plan, body| {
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
