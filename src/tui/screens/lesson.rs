//! A lesson: the effect, each idea with the tutor, and then what to do with real cards.

use std::time::Duration;

use ratatui::text::Line;

use super::play::Setup;
use crate::coach::DrillHistory;
use crate::session::{Help, Walk};
use crate::settings::Length;
use crate::tricks::lesson::{Part, PartDealer, Tableau, Turn};
use crate::tricks::{Conventions, Trick};
use crate::tui::burst::Listening;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::exit::Exit;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, Field, Walker, felt_over};

/// A part that took longer than this was left for a while, and that is not practice.
const LONGEST_PART: Duration = Duration::from_secs(180);

/// The user as the spectator.
struct Watching {
    tableau: Tableau,
    prompt: &'static str,
    replies: Vec<String>,
    field: Field,
    remark: Option<String>,
}

enum Stage {
    Unopened,
    Watching(Watching),
    Amazed(Tableau),
    Trying(&'static Part, Box<Walker>),
    Closing(Tableau),
}

pub struct Lesson {
    trick: &'static Trick,
    /// Of the version that is taught.
    conventions: Conventions,
    /// 0 is the effect; the parts follow, and then the closing pages.
    at: usize,
    stage: Stage,
    dealer: PartDealer,
    began: Duration,
}

impl Lesson {
    pub fn new(trick: &'static Trick) -> Self {
        Self {
            trick,
            conventions: Conventions::default(),
            at: 0,
            stage: Stage::Unopened,
            dealer: PartDealer::default(),
            began: Duration::ZERO,
        }
    }

    fn length(&self) -> usize {
        1 + self.trick.lesson.parts.len() + (self.trick.lesson.closing)(&self.conventions).len()
    }

    fn go_to(&mut self, at: usize, context: &mut Context) {
        let id = self.trick.id.to_owned();
        if at >= self.length() {
            context.change_settings(|settings| _ = settings.goal.lessons.remove(&id));
            return context.close_with(Exit::Learnt(self.trick));
        }
        context.change_settings(|settings| _ = settings.goal.lessons.insert(id, at as u32));
        self.at = at;
        self.began = context.now.steady;
        let lesson = &self.trick.lesson;
        match at.checked_sub(1) {
            None => self.perform(Vec::new(), None),
            Some(part) if part < lesson.parts.len() => self.try_out(&lesson.parts[part], context),
            Some(past) => {
                self.stage = Stage::Closing(
                    (lesson.closing)(&self.conventions).swap_remove(past - lesson.parts.len()),
                )
            }
        }
    }

    fn try_out(&mut self, part: &'static Part, context: &mut Context) {
        let is_fit = (part.drill().variant)(&self.conventions).unfit.is_none();
        let help = if part.is_stepped { Help::EveryStep } else { Help::None };
        let deal = self.dealer.deal(part, &self.conventions, &mut context.dice);
        match Walk::new(part.drill(), part.level, deal, help, &context.settings.aids) {
            Some(walk) if is_fit => self.stage = Stage::Trying(part, Box::new(walk.into())),
            _ => self.go_to(self.at + 1, context),
        }
    }

    fn perform(&mut self, mut replies: Vec<String>, remark: Option<String>) {
        match (self.trick.lesson.effect)(&replies, &self.conventions) {
            Turn::Asks(tableau, prompt) => {
                self.stage = Stage::Watching(Watching {
                    tableau,
                    prompt,
                    replies,
                    field: Field::default(),
                    remark,
                })
            }
            Turn::Again(hint) => {
                replies.pop();
                self.perform(replies, Some(hint));
            }
            Turn::Recovers(line) => self.perform(Vec::new(), Some(line.into())),
            Turn::Ends(tableau) => self.stage = Stage::Amazed(tableau),
        }
    }

    fn answer(&mut self, key: Key, context: &mut Context) {
        match &mut self.stage {
            Stage::Watching(Watching { field, remark, .. }) if field.text().trim().is_empty() => {
                *remark = Some("Type your answer, and then press Enter.".into());
            }
            Stage::Watching(Watching { replies, field, .. }) => {
                let replies = [&replies[..], &[field.text().trim().into()]].concat();
                self.perform(replies, None);
            }
            Stage::Trying(_, walker) => {
                if key == Key::Tab {
                    walker.show_me()
                } else {
                    walker.enter()
                }
                if walker.is_done() {
                    self.save(context);
                }
            }
            _ => {}
        }
    }

    fn save(&self, context: &mut Context) {
        let Stage::Trying(part, walker) = &self.stage else { return };
        let mut setup =
            Setup::by_itself(DrillHistory::none(part.drill()), part.level, Length::Rounds(1));
        setup.conventions = Some(self.conventions.clone());
        let took = context.now.steady.saturating_sub(self.began).min(LONGEST_PART);
        let round = setup.spec(part.level, context).guided_round(
            1,
            &walker.walk,
            took.as_millis() as u32,
            context.now,
        );
        context.save(vec![round]);
    }

    fn go_on(&mut self, key: Key, context: &mut Context) {
        if key != Key::Enter || !context.enter_bounced() {
            self.go_to(self.at + 1, context);
        }
    }
}

impl Screen for Lesson {
    fn title(&self) -> String {
        self.trick.title.into()
    }

    fn status(&self, view: &View) -> Line<'static> {
        Line::styled(
            "●".repeat(self.at + 1) + &"○".repeat(self.length() - self.at - 1),
            view.theme.accent,
        )
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let skip = bind(&[Key::Down], ("↓", "skip"), Self::go_on);
        let mut keys = match &self.stage {
            Stage::Watching(_) => vec![Binding::enter("answer", Self::answer), skip],
            Stage::Trying(_, walker) if !walker.is_done() => vec![
                Binding::enter("answer", Self::answer),
                bind(&[Key::Tab], ("tab", "show me"), Self::answer),
                skip,
            ],
            Stage::Amazed(_) => {
                vec![bind(&[Key::Enter, Key::Down], ("enter", "show me how"), Self::go_on)]
            }
            _ => vec![bind(&[Key::Enter, Key::Down], ("enter", "go on"), Self::go_on)],
        };
        if self.at > 0 {
            keys.push(bind(&[Key::Up], ("↑", "back"), |this, _, context| {
                this.go_to(this.at - 1, context)
            }));
        }
        keys.push(bind(&[Key::Esc], ("esc", "later"), |_, _, context| context.close()));
        keys
    }

    fn shown(&mut self, context: &mut Context) {
        if matches!(self.stage, Stage::Unopened) {
            self.conventions = (self.trick.lesson.version)(&context.settings.conventions);
            let reached = context.settings.goal.lessons.get(self.trick.id).copied().unwrap_or(0);
            self.go_to((reached as usize).min(self.length() - 1), context);
        }
    }

    fn listening(&self) -> Listening {
        Listening::Answers
    }

    fn typed(&mut self, key: Key, _: &mut Context) {
        match &mut self.stage {
            Stage::Watching(watching) => _ = watching.field.edit(key),
            Stage::Trying(_, walker) => walker.typed(key),
            _ => {}
        }
    }

    fn pasted(&mut self, text: &str, _: &mut Context) {
        match &mut self.stage {
            Stage::Watching(watching) => watching.field.paste(text),
            Stage::Trying(_, walker) => walker.pasted(text),
            _ => {}
        }
    }

    fn body(&self, view: &View) -> Column {
        let theme = view.theme;
        let mut words = view.prose();
        let tableau = match &self.stage {
            Stage::Unopened => return words,
            Stage::Trying(part, walker) => {
                let closing = match (walker.walk.first_wrong(), part.is_stepped) {
                    (Some(_), _) => "Everyone slips at first. Go on, or press ↑ to go back.",
                    (None, true) => "★ Just so.",
                    (None, false) => "★ They gasp.",
                };
                return walker.body(part.idea, closing, view);
            }
            Stage::Watching(Watching { tableau, prompt, field, remark, .. }) => {
                words
                    .say_all(&tableau.words, theme.plain)
                    .gap()
                    .prompt(prompt, field)
                    .say_all(remark.as_slice(), theme.accent);
                tableau
            }
            Stage::Amazed(tableau) => {
                words
                    .say_all(&tableau.words, theme.strong)
                    .gap()
                    .say("Shall I show you how?", theme.heading);
                tableau
            }
            Stage::Closing(tableau) => {
                for line in &tableau.words {
                    words.say(line, theme.plain).gap();
                }
                words.trim_end();
                tableau
            }
        };
        felt_over(&tableau.table, words, view)
    }
}
