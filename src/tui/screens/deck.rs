//! The whole stack, with how surely and how fast each card is known each way.

use std::sync::Arc;

use itertools::Itertools;
use ratatui::text::{Line, Span};

use super::play::{Play, Setup};
use crate::base::figures::seconds;
use crate::base::time::Day;
use crate::cards::Card;
use crate::cards::pegs::{LONGEST_WORDS, MemoryAids, Thing};
use crate::coach::{DrillHistory, Grip, Item, LearnerState, ReviewAim, Schedule};
use crate::drill::Level;
use crate::queries::{Answer, Query};
use crate::script::Message;
use crate::settings::Length;
use crate::tricks::stack::engine::Cycle;
use crate::tricks::stack::flashcards::Way;
use crate::tricks::stack::{pictures, review};
use crate::tui::burst::Listening;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::theme::Theme;
use crate::tui::view::View;
use crate::tui::widgets::{Column, Field, banner, safe};

const ACROSS: usize = 13;
const LABEL_WIDTH: usize = 30;

/// What the grid shows of one card, asked one way.
#[derive(Clone, Copy)]
enum Mark {
    Unasked,
    /// Such a card is not yet counted as known, so it must not look like one that is.
    OnlyTaught,
    Asked(Grip),
}

const KEY_TO_THE_MARKS: [(Mark, Message); 6] = [
    (Mark::Asked(Grip::Sure), message!("stack-deck-sure")),
    (Mark::Asked(Grip::Slow), message!("stack-deck-slow")),
    (Mark::Asked(Grip::Shaky), message!("stack-deck-shaky")),
    (Mark::Asked(Grip::Missed), message!("stack-deck-missed")),
    (Mark::OnlyTaught, message!("stack-deck-only-taught")),
    (Mark::Unasked, message!("stack-deck-unasked")),
];

/// The schedule, looked up by a stack's positions.
struct Memory {
    stack: Cycle,
    schedule: Arc<Schedule>,
    today: Day,
}

impl Memory {
    fn item(&self, way: Way, position: usize) -> Option<&Item> {
        self.schedule.item(way.drill(), &review::key(position, self.stack.card(position)?))
    }

    fn mark(&self, way: Way, position: usize) -> Mark {
        match self.item(way, position) {
            None => Mark::Unasked,
            Some(item) if item.was_only_taught() => Mark::OnlyTaught,
            Some(item) => Mark::Asked(item.grip(self.today)),
        }
    }

    /// The count that Home gives, with what it counts.
    fn cards_known(&self) -> String {
        let cards = self.schedule.facts(Way::Card.drill()).len();
        let unrecalled = self.schedule.unrecalled(Way::BOTH.map(Way::drill).into_iter());
        say!("stack-deck-known", known = cards - unrecalled.len(), cards)
    }
}

/// The screen that shows every card of the stack with its two marks.
#[derive(Default)]
pub struct DeckPicture {
    memory: Option<Memory>,
    /// One for each way.
    histories: Vec<DrillHistory>,
    /// From 0.
    at: usize,
    typing: Option<(Subject, Field)>,
}

/// What the user is typing.
#[derive(Clone, Copy)]
enum Subject {
    Picture,
    Word(Thing),
}

fn drawn(mark: Mark, width: usize, theme: Theme) -> Span<'static> {
    let (symbol, heat) = match mark {
        Mark::Asked(Grip::Sure) => ('✓', theme.heat[0]),
        Mark::Asked(Grip::Slow) => ('~', theme.heat[1]),
        Mark::Asked(Grip::Shaky) => ('○', theme.heat[2]),
        Mark::Asked(Grip::Missed) => ('✗', theme.heat[3]),
        Mark::OnlyTaught => ('?', theme.heat[2]),
        Mark::Unasked => ('·', theme.felt_dim),
    };
    Span::styled(format!("{symbol:^width$}"), heat)
}

impl DeckPicture {
    fn card(&self) -> Option<Card> {
        self.memory.as_ref()?.stack.card(self.at + 1)
    }

    fn go(&mut self, key: Key, _: &mut Context) {
        let stride = if Key::SIDEWAYS.contains(&key) { 1 } else { ACROSS as isize };
        let cards = self.memory.as_ref().map_or(0, |memory| memory.stack.0.len());
        self.at = self
            .at
            .checked_add_signed(stride * key.stride().signum())
            .filter(|&at| at < cards)
            .unwrap_or(self.at);
    }

    fn drill(&self, aim: ReviewAim, context: &mut Context) {
        let Some(Memory { schedule, today, .. }) = &self.memory else { return };
        let grips = |history: &&DrillHistory| {
            let weakest = schedule.weakest(history.drill).into_iter().take(Schedule::WEAKEST);
            let grips = weakest
                .filter_map(|fact| Some(schedule.item(history.drill, &fact)?.grip(*today)))
                .collect_vec();
            (grips.is_empty(), grips)
        };
        let Some(history) = self.histories.iter().min_by_key(grips) else { return };
        let mut setup = Setup::by_itself(history.clone(), Level::Three, Length::USUAL);
        if !schedule.weakest(history.drill).is_empty() {
            setup.aim = Some(aim);
        }
        let play = Play::dealt(setup, None, context);
        context.open(play);
    }

    fn ask_for_a_word(&mut self, thing: Thing) {
        self.typing = Some((Subject::Word(thing), Field::default()));
    }

    fn save(&mut self, _: Key, context: &mut Context) {
        let Some((card, (subject, field))) = self.card().zip(self.typing.take()) else { return };
        let text: String = field.text().trim().chars().take(LONGEST_WORDS).collect();
        context.change_settings(|settings| match subject {
            Subject::Picture if text.is_empty() => _ = settings.aids.notes.remove(&card),
            Subject::Picture => _ = settings.aids.notes.insert(card, text),
            Subject::Word(_) if text.is_empty() => {}
            Subject::Word(thing) => _ = settings.aids.own_words.insert(thing, text),
        });
        if let Subject::Word(Thing::Number(_)) = subject {
            self.ask_for_a_word(Thing::Card(card));
        }
    }

    fn grid(&self, memory: &Memory, view: &View) -> Column {
        let theme = view.theme;
        let half = ((view.width / ACROSS - 1) / 2).min(4);
        let is_tall = view.height >= 28;
        let width = 2 * half;
        let gap = Span::styled(
            if view.width >= ACROSS * (2 * half + 2) { "  " } else { " " },
            theme.felt,
        );
        let mut rows = vec![vec![Span::styled(memory.cards_known(), theme.felt_accent)]];
        for positions in &(1..=memory.stack.0.len().next_multiple_of(ACROSS)).chunks(ACROSS) {
            let mut lines: [Vec<Span>; 4] = Default::default();
            for position in positions {
                let cells = memory.stack.card(position).map(|card| {
                    let is_chosen = position == self.at + 1;
                    let face = if is_chosen {
                        theme.marked_face.add_modifier(crate::tui::cursor::ON_SELECTION)
                    } else {
                        theme.face
                    }
                    .patch(theme.suit(card.suit));
                    let number = format!("{}{position}", if is_chosen { "▸" } else { "" });
                    let grip = |way| drawn(memory.mark(way, position), half, theme);
                    let caption = Span::styled(
                        format!("{number:^width$}"),
                        if is_chosen { theme.felt_accent } else { theme.felt_dim },
                    );
                    [
                        vec![caption],
                        vec![Span::styled(format!("{card:^width$}"), face)],
                        vec![Span::styled(" ".repeat(width), face)],
                        Way::BOTH.map(grip).into(),
                    ]
                });
                let blank = || vec![Span::styled(" ".repeat(width), theme.felt)];
                for (line, cell) in
                    lines.iter_mut().zip(cells.unwrap_or_else(|| std::array::from_fn(|_| blank())))
                {
                    line.extend((!line.is_empty()).then(|| gap.clone()).into_iter().chain(cell));
                }
            }
            let [caption, face, blank, grips] = lines;
            rows.extend(if is_tall {
                vec![caption, face, blank, grips, Vec::new()]
            } else {
                vec![caption, face, grips]
            });
        }
        rows.extend((!is_tall).then(Vec::new));
        banner(rows, view.width, theme)
    }

    /// While the user types, this takes the place of the marks' key, so that the field is in sight.
    fn question(&self, view: &View) -> Option<Column> {
        let (subject, field) = self.typing.as_ref()?;
        let aids = &view.settings.aids;
        let (sentence, prompt) = match *subject {
            Subject::Picture => {
                (both_words(self.card()?, self.at + 1, aids), say!("stack-picture-prompt"))
            }
            Subject::Word(thing) => {
                let (word, thing) = (aids.word(thing), thing.to_string());
                (say!("stack-deck-change-a-word", thing, word), say!("stack-word-prompt", thing))
            }
        };
        let mut question = view.prose();
        question.gap().say(&sentence, view.theme.plain).prompt(&prompt, field);
        Some(question)
    }

    fn words(&self, memory: &Memory, view: &View) -> Column {
        let mut words = view.prose();
        let theme = view.theme;
        let position = self.at + 1;
        let key = KEY_TO_THE_MARKS.into_iter().flat_map(|(mark, name)| {
            [drawn(mark, 3, theme), Span::styled(format!("{name} "), theme.dim)]
        });
        words.push(key.collect::<Line>());
        let Some(card) = self.card() else { return words };
        let sides = [say!("stack-deck-left-mark"), say!("stack-deck-right-mark")];
        for (way, side) in Way::BOTH.into_iter().zip(sides) {
            let reason = memory.item(way, position).map_or_else(
                || say!("stack-deck-is-unasked"),
                |item| reason_for_the_mark(item, memory.today),
            );
            words.hang(
                Span::styled(format!("{side:LABEL_WIDTH$}"), theme.dim),
                &reason,
                theme.plain,
            );
        }
        let aids = &view.settings.aids;
        let picture = pictures::picture(card, position, aids);
        if aids.notes.contains_key(&card) {
            words.say(&both_words(card, position, aids), theme.plain).say(&picture, theme.heading);
        } else {
            // The suggested picture names both words.
            words.say(&picture, theme.plain).say(&say!("stack-deck-write-your-own"), theme.dim);
        }
        words
    }
}

fn both_words(card: Card, position: usize, aids: &MemoryAids) -> String {
    let (card_word, number_word) = (aids.card_word(card), aids.number_word(position));
    say!("stack-deck-words", position, number_word, card, card_word)
}

/// Why an item has its mark, and when it is due.
fn reason_for_the_mark(item: &Item, today: Day) -> String {
    let time = seconds(item.last_ms);
    let reason = match item.grip(today) {
        _ if item.was_only_taught() => say!("stack-deck-is-just-taught"),
        Grip::Missed => say!("stack-deck-is-missed"),
        Grip::Shaky if item.is_fading(today) => say!("stack-deck-is-fading"),
        Grip::Shaky => say!("stack-deck-is-new"),
        Grip::Slow => say!("stack-deck-is-slow", time),
        Grip::Sure => say!("stack-deck-is-sure", time),
    };
    [reason, say!("stack-deck-due", days = item.due().since(today).max(0))].join(" ")
}

impl Screen for DeckPicture {
    fn title(&self) -> String {
        "Your deck".into()
    }

    fn status(&self, view: &View) -> Line<'static> {
        safe(view.settings.variant(Way::Card.drill()).label, view.theme.dim)
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        if self.typing.is_some() {
            return vec![
                Binding::enter("save", Self::save),
                bind(&[Key::Esc], ("esc", "cancel"), |this, _, _| this.typing = None),
            ];
        }
        vec![
            Binding::enter("the weakest", |this, _, context| {
                this.drill(ReviewAim::Weakest, context)
            }),
            bind(&[Key::Char('m')], ("m", "more new"), |this, _, context| {
                this.drill(ReviewAim::MoreNew, context)
            }),
            bind(Key::SIDEWAYS, ("←→↑↓", "card"), Self::go),
            bind(Key::VERTICAL, ("", ""), Self::go),
            bind(&[Key::Char('n')], ("n", "picture"), |this, _, context| {
                let mut field = Field::default();
                field.paste(
                    this.card()
                        .and_then(|card| context.settings.aids.notes.get(&card))
                        .map_or("", String::as_str),
                );
                this.typing = Some((Subject::Picture, field));
            }),
            bind(&[Key::Char('w')], ("w", "word"), |this, _, _| {
                this.ask_for_a_word(Thing::Number(this.at + 1));
            }),
            Binding::back(),
            Binding::quit(),
        ]
    }

    fn listening(&self) -> Listening {
        if self.typing.is_some() { Listening::Field } else { Listening::Commands }
    }

    fn typed(&mut self, key: Key, _: &mut Context) {
        self.typing.iter_mut().for_each(|(_, field)| _ = field.edit(key));
    }

    fn pasted(&mut self, text: &str, _: &mut Context) {
        self.typing.iter_mut().for_each(|(_, field)| field.paste(text));
    }

    fn shown(&mut self, context: &mut Context) {
        context.ask(Query::LearnerState);
    }

    fn answered(&mut self, answer: Answer, context: &mut Context) {
        if let Answer::LearnerState(LearnerState { histories, schedule, today, .. }) = answer {
            self.memory = Some(Memory {
                stack: Cycle(context.settings.conventions.stack().cards()),
                schedule,
                today,
            });
            self.histories = histories
                .into_iter()
                .filter(|history| Way::BOTH.map(Way::drill).contains(&history.drill))
                .collect();
        }
    }

    fn body(&self, view: &View) -> Column {
        view.once(&self.memory, |memory, body| {
            let words = self.question(view).unwrap_or_else(|| self.words(memory, view));
            body.append(self.grid(memory, view)).centre(words);
        })
    }
}
