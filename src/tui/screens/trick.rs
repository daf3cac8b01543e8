//! One trick's page: its lesson, and its drills with their levels.

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::text::{Line, Span};

use super::duet::Invitation;
use super::more::MoreAbout;
use super::perform::Backstage;
use super::sheet::SheetScreen;
use super::stacks::Stacks;
use super::{LessonScreen, Start};
use crate::base::figures::seconds;
use crate::cards::{Face, Slot, Table};
use crate::coach::{DrillHistory, advise};
use crate::drill::{Level, LevelChoice};
use crate::queries::{Answer, Query};
use crate::settings::Settings;
use crate::tricks::duet::Duet;
use crate::tricks::lesson::Lesson;
use crate::tricks::{Drill, Extra, Trick};
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::exit::Exit;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::screens::DuetStart;
use crate::tui::screens::deck::DeckPicture;
use crate::tui::view::View;
use crate::tui::widgets::{Column, Spacing, felt, safe};

#[derive(Clone, Copy)]
enum MenuEntry {
    Lesson(&'static Lesson),
    Drill(&'static Drill),
    Duet(&'static Duet),
    Perform(&'static Duet),
    Crib,
    Extra(Extra),
    More,
}

/// The screen that lists all that there is to do in one trick.
pub struct TrickPage {
    trick: &'static Trick,
    offers: Vec<MenuEntry>,
    at: usize,
    histories: Vec<DrillHistory>,
}

/// Cards from the drill, face up.
pub fn picture(drill: &Drill, settings: &Settings) -> Option<Table> {
    let deal = drill.sample(Level::One, &settings.conventions);
    let (script, _) = drill.model_round(&deal, Level::One)?;
    let solved =
        script.steps.iter().filter_map(|step| Some(step.question()?.judge.solution().table));
    let shows = |slot: &Slot| !matches!(slot.face, Face::Back | Face::Figure(_));
    let is_face_up = |table: &Table| matches!(table, Table::Row(slots) if slots.iter().any(shows));
    script.steps.iter().map(|step| step.scene.table.clone()).chain(solved).find(is_face_up)
}

pub fn emblem(trick: &Trick, settings: &Settings) -> Option<Table> {
    picture((trick.roles.first()?.syllabus)(&settings.conventions).rehearsal(), settings)
}

impl MenuEntry {
    fn title(self) -> String {
        match self {
            Self::Lesson(lesson) => lesson.title.text(),
            Self::Drill(drill) => drill.info.title.into(),
            Self::Crib => "Crib sheet".into(),
            Self::Duet(_) => "Duet".into(),
            Self::Perform(_) => "Perform".into(),
            Self::Extra(Extra::DeckPicture) => "Your deck".into(),
            Self::Extra(Extra::StickingPoints) => "Sticking points".into(),
            Self::Extra(Extra::Stacks) => "Stacks".into(),
            Self::More => "More about it".into(),
        }
    }

    fn description(self, settings: &Settings) -> String {
        match self {
            Self::Lesson(lesson) => say!("tutor-about-a-lesson", about = lesson.about),
            Self::Drill(drill) => settings.task(drill),
            Self::Crib => say!("tutor-about-the-crib"),
            Self::Duet(_) => say!("tutor-about-a-duet"),
            Self::Perform(_) => say!("tutor-about-performing"),
            Self::Extra(Extra::DeckPicture) => say!("tutor-about-your-deck"),
            Self::Extra(Extra::StickingPoints) => say!("tutor-about-sticking-points"),
            Self::Extra(Extra::Stacks) => say!("tutor-about-stacks"),
            Self::More => say!("tutor-about-more"),
        }
    }
}

impl TrickPage {
    pub fn new(trick: &'static Trick) -> Self {
        let drills = trick.drills.iter().map(MenuEntry::Drill);
        let offers = trick
            .lessons
            .iter()
            .map(MenuEntry::Lesson)
            .chain(drills)
            .chain(trick.crib.map(|_| MenuEntry::Crib))
            .chain(trick.duet.as_ref().map(MenuEntry::Duet))
            .chain(trick.duet.as_ref().map(MenuEntry::Perform))
            .chain(trick.extras.iter().copied().map(MenuEntry::Extra))
            .chain([MenuEntry::More]);
        Self { trick, offers: offers.collect(), at: 0, histories: Vec::new() }
    }

    fn history_of(&self, drill: &Drill) -> Option<&DrillHistory> {
        self.histories.iter().find(|history| history.drill == drill)
    }

    fn level(&self, drill: &Drill, settings: &Settings) -> Option<Level> {
        settings
            .level(drill.info.id)
            .fixed()
            .or_else(|| Some(advise(self.history_of(drill)?).level))
    }

    fn open(&mut self, _: Key, context: &mut Context) {
        match self.offers[self.at] {
            MenuEntry::Lesson(lesson) => context.open(LessonScreen::of(lesson)),
            MenuEntry::Drill(drill) => context.open(Start::new(drill.into())),
            MenuEntry::More => context.open(MoreAbout::new(self.trick)),
            MenuEntry::Perform(duet) => context.open(Backstage::new(duet)),
            MenuEntry::Duet(duet) => context.open(DuetStart::new(Invitation {
                trick: self.trick,
                duet,
                partner: None,
                level: None,
                rounds: None,
                seed: None,
            })),
            MenuEntry::Extra(Extra::DeckPicture) => context.open(DeckPicture::default()),
            MenuEntry::Extra(Extra::StickingPoints) => {
                context.open(super::sticking::StickingPoints::default())
            }
            MenuEntry::Extra(Extra::Stacks) => context.open(Stacks::new(&context.settings)),
            MenuEntry::Crib => {
                if let Some(crib) = self.trick.crib {
                    context.open(SheetScreen::of_a_crib(
                        self.trick,
                        crib(&context.settings.conventions),
                    ));
                }
            }
        }
    }

    fn change_level(&mut self, key: Key, context: &mut Context) {
        let MenuEntry::Drill(drill) = self.offers[self.at] else { return };
        let level = context.settings.level(drill.info.id).stepped(key.stride());
        context.change_settings(|settings| _ = settings.levels.insert(drill.info.id.into(), level));
    }

    fn row(&self, offer: MenuEntry, view: &View) -> Line<'static> {
        let MenuEntry::Drill(drill) = offer else { return safe(offer.title(), view.theme.heading) };
        let has_played = self.history_of(drill).is_some_and(|history| !history.rounds.is_empty());
        let level = if has_played { self.level(drill, view.settings) } else { None };
        let level = level.map(|level| format!("level {level}")).unwrap_or_default();
        vec![Span::raw(format!("{:21} ", offer.title())), Span::styled(level, view.theme.dim)]
            .into()
    }

    fn choices(&self, drill: &Drill, settings: &Settings, pane: &mut Column) {
        let theme = pane.theme;
        let choice = settings.level(drill.info.id);
        let level = self.level(drill, settings);
        let label = |name| Span::styled(format!("{name:8}"), theme.dim);
        let coached = match (choice, level) {
            (LevelChoice::Auto, Some(level)) => format!("  now {level}"),
            _ => String::new(),
        };
        pane.push(vec![
            label("Level"),
            Span::styled(format!("‹ {choice} ›"), theme.strong),
            Span::raw(coached),
        ]);
        pane.hang(
            label(""),
            &level.map(|level| settings.about(drill, level)).unwrap_or_default(),
            theme.plain,
        );
        pane.hang(label("Length"), &settings.length.to_string(), theme.strong);
        let rounds = self.history_of(drill).into_iter().flat_map(|history| history.rounds.iter());
        let latest = rounds.filter(|round| !round.is_of_a_lesson()).tail(10).collect_vec();
        if !latest.is_empty() {
            let marks = latest.iter().map(|round| theme.mark(round.correct));
            let last = latest.iter().rfind(|round| round.correct).map(|round| round.ms);
            let last =
                Span::raw(last.map(|ms| format!("  last {}", seconds(ms))).unwrap_or_default());
            pane.push([label("Lately")].into_iter().chain(marks).chain([last]).collect::<Line>());
        }
    }
}

impl Screen for TrickPage {
    fn title(&self) -> String {
        self.trick.title.into()
    }

    fn status(&self, view: &View) -> Line<'static> {
        safe(self.trick.credit, view.theme.dim)
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let mut keys = vec![
            bind(Key::VERTICAL, ("↑↓", "move"), |this: &mut Self, key, _| {
                this.at = key.moved(this.at, this.offers.len())
            }),
            Binding::enter("open", Self::open),
        ];
        if let MenuEntry::Drill(_) = self.offers[self.at] {
            keys.push(bind(Key::SIDEWAYS, ("←→", "level"), Self::change_level));
            keys.push(bind(&[Key::Char('t')], ("t", "length"), |_, _, context| {
                context.change_settings(|settings| settings.length = settings.length.next());
            }));
        }
        keys.extend([Binding::back(), Binding::quit()]);
        keys
    }

    fn returned(&mut self, exit: Exit, context: &mut Context) {
        // The first lesson leads on to choosing an act. A later one comes back to this page.
        if matches!(exit, Exit::Learnt(_)) && self.at == 0 {
            context.close_with(exit);
        }
    }

    fn shown(&mut self, context: &mut Context) {
        context.ask(Query::LearnerState);
    }

    fn answered(&mut self, answer: Answer, _: &mut Context) {
        if let Answer::LearnerState(learner) = answer {
            self.histories = learner
                .histories
                .into_iter()
                .filter(|history| self.trick.drills.contains(history.drill))
                .collect();
        }
    }

    fn body(&self, view: &View) -> Column {
        let [mut menu, mut pane] = view.column().split([Length(31), Fill(1)]);
        let theme = view.theme;
        let rows = self.offers.iter().map(|&offer| self.row(offer, view));
        menu.list(rows.collect(), self.at, view.height);
        let offer = self.offers[self.at];
        let mut text = Column::new(pane.width, theme);
        text.say(&offer.title(), theme.heading);
        text.passage(&offer.description(view.settings), theme.plain, Spacing::Close).gap();
        let mut table = None;
        if let MenuEntry::Drill(drill) = offer {
            self.choices(drill, view.settings, &mut text);
            table = picture(drill, view.settings);
        }
        let table = table.or_else(|| emblem(self.trick, view.settings)).unwrap_or(Table::backs(5));
        let room = view.height.saturating_sub(text.height() + 1).min(view.height / 2 - 1);
        pane.append(felt(&table, pane.width, room, theme)).gap().append(text);
        menu.beside(pane)
    }
}
