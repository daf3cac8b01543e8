//! The page before a duet: the partner, the roles, the level and the length.

use ratatui::text::Span;

use super::{DuetPlay, DuetSpec};
use crate::drill::{Level, LevelChoice};
use crate::settings::{Mode, Profile};
use crate::tricks::Trick;
use crate::tricks::duet::Duet;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::exit::Exit;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::screens::profiles::Profiles;
use crate::tui::screens::trick::emblem;
use crate::tui::view::View;
use crate::tui::widgets::{Column, felt};

const LENGTHS: [u32; 4] = [5, 10, 20, 3];

/// A duet, with whatever has been chosen for it.
pub struct Invitation {
    pub trick: &'static Trick,
    pub duet: &'static Duet,
    pub partner: Option<Profile>,
    pub level: Option<Level>,
    pub rounds: Option<u32>,
    pub seed: Option<u64>,
}

/// The page before a duet.
pub struct DuetStart {
    terms: DuetSpec,
    partner: Option<Profile>,
    has_choice: bool,
    is_swapped: bool,
}

impl DuetStart {
    pub fn new(Invitation { trick, duet, partner, level, rounds, seed }: Invitation) -> Self {
        let level = level.unwrap_or(if seed.is_some() { Level::One } else { Level::Two });
        let terms = DuetSpec {
            trick,
            duet,
            pair: Default::default(),
            level,
            rounds: rounds.unwrap_or(LENGTHS[0]),
            seed,
        };
        Self { terms, partner, has_choice: false, is_swapped: false }
    }

    pub fn swapped(self, is_swapped: bool) -> Self {
        Self { is_swapped, ..self }
    }

    fn next_partner(&mut self, _: Key, Context { others, .. }: &mut Context) {
        let at = others.iter().position(|other| Some(&other.profile) == self.partner.as_ref());
        self.partner =
            others.iter().cycle().nth(at.map_or(0, |at| at + 1)).map(|other| other.profile.clone());
    }
}

impl Screen for DuetStart {
    fn title(&self) -> String {
        format!("{} › Duet", self.terms.trick.title)
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        if self.partner.is_none() {
            return vec![Binding::back()];
        }
        let mut keys = vec![
            Binding::enter("start", |this: &mut Self, _, context| {
                let play = DuetPlay::new(this.terms.clone(), context);
                context.replace(play);
            }),
            bind(Key::SIDEWAYS, ("←→", "level"), |Self { terms, .. }, key, _| {
                terms.level = LevelChoice::Fixed(terms.level)
                    .stepped(key.stride())
                    .fixed()
                    .unwrap_or(Level::One);
            }),
            bind(&[Key::Char('t')], ("t", "length"), |Self { terms, .. }, _, _| {
                terms.rounds = LENGTHS
                    .into_iter()
                    .skip_while(|&rounds| rounds != terms.rounds)
                    .nth(1)
                    .unwrap_or(LENGTHS[0]);
            }),
            bind(&[Key::Char('s')], ("s", "swap"), |this, _, _| this.is_swapped ^= true),
            bind(&[Key::Char('v')], ("v", "voice"), |_, _, Context { settings, .. }| {
                settings.mode = if settings.mode == Mode::Read { Mode::Heard } else { Mode::Read };
            }),
        ];
        keys.extend(
            self.has_choice.then(|| bind(&[Key::Char('p')], ("p", "partner"), Self::next_partner)),
        );
        keys.push(Binding::back());
        keys
    }

    fn shown(&mut self, context: &mut Context) {
        self.has_choice = context.others.len() > 1;
        if context.others.is_empty() {
            context.open(Profiles::for_a_duet());
        } else if self.partner.is_none() {
            self.next_partner(Key::Tab, context);
        }
    }

    fn returned(&mut self, _: Exit, context: &mut Context) {
        if context.others.is_empty() {
            context.close();
        }
    }

    fn tick(&mut self, context: &mut Context) {
        self.terms.pair =
            [context.settings.profile.clone(), self.partner.clone().unwrap_or_default()];
        if self.is_swapped {
            self.terms.pair.reverse();
        }
    }

    fn body(&self, view: &View) -> Column {
        let DuetSpec { trick, duet, pair, level, rounds, .. } = &self.terms;
        let theme = view.theme;
        let mut page = view.prose();
        let label = |name| Span::styled(format!("{name:8}"), theme.dim);
        page.say(&trick.effect.text(), theme.strong).gap();
        for ((name, player), drill) in ["Lays", "Reads"].into_iter().zip(pair).zip(duet.drills) {
            page.hang(
                label(name),
                &format!("{}: {}", player.name, view.settings.about(drill, *level)),
                theme.plain,
            );
        }
        page.hang(label("Level"), &format!("‹ {level} ›"), theme.plain);
        page.hang(
            label("Length"),
            &crate::base::text::counted(*rounds as usize, "round"),
            theme.plain,
        );
        page.hang(
            label("Voice"),
            if view.settings.mode == Mode::Read { "off" } else { "on: the reader hears the row" },
            theme.plain,
        );
        let using = view.settings.variant(duet.drills[0]).label;
        if !using.is_empty() {
            page.hang(label("Using"), &using, theme.plain);
        }
        let table = emblem(trick, view.settings).unwrap_or(crate::cards::Table::backs(5));
        let mut body =
            felt(&table, view.width, view.height.saturating_sub(page.height() + 1).min(13), theme);
        body.gap().centre(page);
        body
    }
}
