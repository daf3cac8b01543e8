//! The whole stack, with how surely and how fast each card is known each way.

use std::sync::Arc;

use itertools::Itertools;
use ratatui::text::{Line, Span};

use super::play::{Play, Setup};
use crate::base::figures::seconds;
use crate::base::text::counted;
use crate::base::time::Day;
use crate::cards::Card;
use crate::coach::{DrillHistory, Extra, Grip, Item, LearnerState, Schedule};
use crate::drill::Level;
use crate::history::{Answer, Query};
use crate::settings::Length;
use crate::tricks::stack::engine::Cycle;
use crate::tricks::stack::flashcards::Way;
use crate::tricks::stack::notes::LONGEST_NOTE;
use crate::tricks::stack::{review, working};
use crate::tui::burst::Listening;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::theme::Theme;
use crate::tui::view::View;
use crate::tui::widgets::{Column, Field, banner, safe};

const ACROSS: usize = 13;

const GRIPS: [(Option<Grip>, &str); 5] = [
    (Some(Grip::Sure), "sure"),
    (Some(Grip::Slow), "slow"),
    (Some(Grip::Shaky), "shaky"),
    (Some(Grip::Missed), "missed"),
    (None, "new"),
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
}

#[derive(Default)]
pub struct DeckPicture {
    memory: Option<Memory>,
    /// One for each way.
    histories: Vec<DrillHistory>,
    /// From 0.
    at: usize,
    note: Option<Field>,
}

fn mark(grip: Option<Grip>, width: usize, theme: Theme) -> Span<'static> {
    let (symbol, heat) = match grip {
        Some(Grip::Sure) => ('✓', theme.heat[0]),
        Some(Grip::Slow) => ('~', theme.heat[1]),
        Some(Grip::Shaky) => ('○', theme.heat[2]),
        Some(Grip::Missed) => ('✗', theme.heat[3]),
        None => ('·', theme.felt_dim),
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

    fn drill(&self, extra: Extra, context: &mut Context) {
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
            setup.extra = Some(extra);
        }
        let play = Play::dealt(setup, None, context);
        context.open(play);
    }

    fn save_note(&mut self, _: Key, context: &mut Context) {
        let Some((card, field)) = self.card().zip(self.note.take()) else { return };
        let note: String = field.text().trim().chars().take(LONGEST_NOTE).collect();
        context.change_settings(|settings| {
            _ = if note.is_empty() {
                settings.aids.notes.remove(&card)
            } else {
                settings.aids.notes.insert(card, note)
            }
        });
    }

    fn grid(&self, memory: &Memory, view: &View) -> Column {
        let theme = view.theme;
        let runs = memory.stack.run_starts();
        let half = ((view.width / ACROSS - 1) / 2).min(4);
        let is_tall = view.height >= 28;
        let width = 2 * half;
        let gap = Span::styled(
            if view.width >= ACROSS * (2 * half + 2) { "  " } else { " " },
            theme.felt,
        );
        let mut rows = vec![Vec::new()];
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
                    let number = format!(
                        "{}{position}",
                        if is_chosen {
                            "▸"
                        } else if runs.contains(&position) {
                            "▲"
                        } else {
                            ""
                        }
                    );
                    let grip = |way| {
                        mark(
                            memory.item(way, position).map(|item| item.grip(memory.today)),
                            half,
                            theme,
                        )
                    };
                    let caption = Span::styled(
                        format!("{number:^width$}"),
                        if number.starts_with(char::is_numeric) {
                            theme.felt_dim
                        } else {
                            theme.felt_accent
                        },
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

    fn words(&self, memory: &Memory, view: &View) -> Column {
        let mut words = view.prose();
        let theme = view.theme;
        let position = self.at + 1;
        let legend = GRIPS.into_iter().flat_map(|(grip, name)| {
            [mark(grip, 3, theme), Span::styled(format!(" {name}  "), theme.dim)]
        });
        words
            .push(legend.chain([Span::styled("▲ a run starts", theme.dim)]).collect::<Line>())
            .gap();
        let Some(card) = self.card() else { return words };
        let label = |name: &str| Span::styled(format!("{name:19}"), theme.dim);
        for (way, side) in Way::BOTH
            .into_iter()
            .zip([format!("left: {position} → card"), format!("right: card → {position}")])
        {
            let standing = memory.item(way, position).map_or("not yet asked".into(), |item| {
                let due = match item.due().since(memory.today) {
                    ..=0 => "now".into(),
                    days => format!("in {}", counted(days as usize, "day")),
                };
                let recall = 100.0 * item.recall(memory.today);
                match item.grip(memory.today) {
                    Grip::Missed => format!("missed last time, due {due}"),
                    _ => format!("{recall:.0}% likely, last {}, due {due}", seconds(item.last_ms)),
                }
            });
            words.hang(label(&side), &standing, theme.plain);
        }
        match (&self.note, view.settings.aids.notes.get(&card)) {
            (Some(field), _) => words.push(
                [vec![label("your picture ›")], field.spans(words.width - 19, theme)].concat(),
            ),
            (None, Some(note)) => words.say(&format!("{card} {note}"), theme.heading),
            (None, None) => words.say(
                &format!(
                    "{} Press n to write your own.",
                    working::pegged(card, position, &view.settings.aids)
                ),
                theme.dim,
            ),
        };
        words
    }
}

impl Screen for DeckPicture {
    fn title(&self) -> String {
        "Your deck".into()
    }

    fn status(&self, view: &View) -> Line<'static> {
        safe(view.settings.variant(Way::Card.drill()).label, view.theme.dim)
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        if self.note.is_some() {
            return vec![
                Binding::enter("save", Self::save_note),
                bind(&[Key::Esc], ("esc", "cancel"), |this, _, _| this.note = None),
            ];
        }
        vec![
            Binding::enter("the weakest", |this, _, context| this.drill(Extra::Weakest, context)),
            bind(&[Key::Char('m')], ("m", "more new"), |this, _, context| {
                this.drill(Extra::MoreNew, context)
            }),
            bind(Key::SIDEWAYS, ("←→↑↓", "card"), Self::go),
            bind(Key::VERTICAL, ("", ""), Self::go),
            bind(&[Key::Char('n')], ("n", "note"), |this, _, context| {
                let mut field = Field::default();
                field.paste(
                    this.card()
                        .and_then(|card| context.settings.aids.notes.get(&card))
                        .map_or("", String::as_str),
                );
                this.note = Some(field);
            }),
            Binding::back(),
            Binding::quit(),
        ]
    }

    fn listening(&self) -> Listening {
        if self.note.is_some() { Listening::Field } else { Listening::Commands }
    }

    fn typed(&mut self, key: Key, _: &mut Context) {
        self.note.iter_mut().for_each(|field| _ = field.edit(key));
    }

    fn pasted(&mut self, text: &str, _: &mut Context) {
        self.note.iter_mut().for_each(|field| field.paste(text));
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
            body.append(self.grid(memory, view)).centre(self.words(memory, view));
        })
    }
}
