//! The home screen: everything on offer at the left, and a look at the chosen entry at the right.

use rand::SeedableRng;
use ratatui::text::{Line, Span};

use super::crib::CribSheet;
use super::progress::Progress;
use super::settings::SettingsScreen;
use super::stacks::Stacks;
use super::{Lesson, Start, Today};
use crate::base::figures::seconds;
use crate::cards::{Face, Stack, Table};
use crate::coach::{Past, advise};
use crate::drill::{Dice, Level};
use crate::history::{Answer, Query};
use crate::settings::Settings;
use crate::tricks::{Drill, Extra, TRICKS, Trick};
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Context, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, chips, felt};

const MENU_WIDTH: usize = 26;

#[derive(Clone, Copy)]
enum Entry {
    Today,
    Lesson(&'static Trick),
    Drill(&'static Drill),
    Stacks,
    Crib,
    Progress,
    Settings,
}

pub struct Home {
    entries: Vec<Entry>,
    at: usize,
    is_newcomer: bool,
    /// Of the drill that was chosen last.
    past: Option<Past>,
}

impl Home {
    pub fn new() -> Self {
        let mut entries = vec![Entry::Today];
        for trick in TRICKS {
            entries.push(Entry::Lesson(trick));
            entries.extend(trick.drills.iter().map(Entry::Drill));
            entries.extend(trick.extras.iter().map(|extra| match extra {
                Extra::Stacks => Entry::Stacks,
                Extra::Crib => Entry::Crib,
            }));
        }
        entries.extend([Entry::Progress, Entry::Settings]);
        Self { entries, at: 0, is_newcomer: false, past: None }
    }

    fn drill(&self) -> Option<&'static Drill> {
        if let Entry::Drill(drill) = self.entries[self.at] { Some(drill) } else { None }
    }

    fn ask_for_past(&mut self, context: &mut Context) {
        if let Some(drill) = self.drill() {
            context.ask(Query::Past(drill));
        }
    }

    fn change_level(&mut self, key: Key, context: &mut Context) {
        let Some(id) = self.drill().map(|drill| drill.info.id) else { return };
        let level = context.settings.level(id).stepped(key.stride());
        context.change_settings(|settings| _ = settings.levels.insert(id.into(), level));
    }

    fn menu(&self, view: &View) -> Column {
        let (mut menu, theme) = (Column::new(MENU_WIDTH, view.theme), view.theme);
        let row = |&entry: &Entry| {
            let inner = |title| vec![Span::raw(format!("  {title}"))];
            let outer = |title| vec![Span::styled(title, theme.strong)];
            Line::from(match entry {
                Entry::Today => outer("Today's practice"),
                Entry::Lesson(trick) => {
                    vec![
                        Span::styled(trick.title, theme.heading),
                        Span::styled(" · lesson", theme.dim),
                    ]
                }
                Entry::Drill(drill) => inner(drill.info.title),
                Entry::Stacks => inner("Memorized decks"),
                Entry::Crib => inner("Crib sheet"),
                Entry::Progress => outer("Progress"),
                Entry::Settings => outer("Settings"),
            })
        };
        menu.list(self.entries.iter().map(row).collect(), self.at, view.height);
        menu
    }

    fn preview(&self, view: &View) -> Column {
        let (entry, theme) = (self.entries[self.at], view.theme);
        let mut pane = felt(
            &entry.picture(view.settings),
            view.width - MENU_WIDTH - 2,
            view.height / 2 - 1,
            theme,
        );
        let is_newcomer = self.is_newcomer;
        let (title, words) = entry.about(view.settings, is_newcomer);
        pane.gap().say(&title, theme.heading).say(&words, theme.plain).gap();
        match entry {
            Entry::Lesson(trick) => _ = pane.say(trick.credit, theme.dim),
            Entry::Drill(drill) => self.choices(drill, view.settings, &mut pane),
            _ => {}
        }
        pane
    }

    fn choices(&self, drill: &Drill, settings: &Settings, pane: &mut Column) {
        let (theme, choice) = (pane.theme, settings.level(drill.info.id));
        let label = |name| Span::styled(format!("{name:8}"), theme.dim);
        let past = self.past.as_ref().filter(|past| past.drill.info.id == drill.info.id);
        let advised = past.map(|past| advise(&past.rounds, settings.targets(drill)).level);
        let level = choice.fixed().or(advised);
        let coached =
            level.filter(|_| choice.fixed().is_none()).map(|level| format!("  now {level}"));
        pane.push(vec![
            label("Level"),
            Span::styled(format!("‹ {choice} ›"), theme.strong),
            Span::raw(coached.unwrap_or_default()),
        ]);
        pane.hang(
            label(""),
            &level.map(|level| settings.about(drill, level)).unwrap_or_default(),
            theme.plain,
        );
        pane.hang(label("Length"), &settings.length.to_string(), theme.strong);
        if let Some(latest) = past.and_then(|past| past.rounds.rchunks(10).next()) {
            let marks = latest.iter().map(|round| theme.mark(round.correct));
            let last = latest.iter().rfind(|round| round.correct).map(|round| round.ms);
            let last =
                Span::raw(last.map(|ms| format!("  last {}", seconds(ms))).unwrap_or_default());
            pane.push([label("Lately")].into_iter().chain(marks).chain([last]).collect::<Line>());
        }
    }
}

impl Entry {
    fn open(self, context: &mut Context) {
        match self {
            Self::Today => context.open(Today::new(None)),
            Self::Lesson(trick) => context.open(Lesson::new(trick)),
            Self::Drill(drill) => context.open(Start::new(drill.into())),
            Self::Stacks => context.open(Stacks::new(&context.settings)),
            Self::Crib => context.open(CribSheet),
            Self::Progress => context.open(Progress::default()),
            Self::Settings => context.open(SettingsScreen::default()),
        }
    }

    fn picture(self, settings: &Settings) -> Table {
        let first_row = |drill: &Drill| {
            let deal = (drill.deal)(Level::One, &settings.conventions, &mut Dice::seed_from_u64(5));
            let (script, _) = drill.model_round(&deal, Level::One)?;
            let solved = script
                .steps
                .iter()
                .filter_map(|step| Some(step.question()?.judge.solution().table));
            let is_face_up = |table: &Table| matches!(table, Table::Row(slots) if slots.iter().any(|slot| slot.face != Face::Back));
            script.steps.iter().map(|step| step.scene.table.clone()).chain(solved).find(is_face_up)
        };
        let picture = match self {
            Self::Lesson(trick) => {
                trick.drills.iter().filter(|drill| drill.info.role.is_some()).find_map(first_row)
            }
            Self::Drill(drill) => first_row(drill),
            Self::Stacks => Stack::Shipped(0).cards().get(15..20).map(Table::row),
            _ => None,
        };
        picture.unwrap_or_else(|| Table::row(&settings.conventions.sidon.planted))
    }

    fn about(self, settings: &Settings, is_newcomer: bool) -> (String, String) {
        let (title, words) = match self {
            Self::Today if is_newcomer => (
                "New here? Start with the first lesson",
                "Press Enter to learn Two Summers: two spectators share five cards, tell you one \
                 number, and you name both hands. The lesson leads into your first drill.",
            ),
            Self::Today => {
                let plan = "A warm-up, your weak spots, any reviews that are due, and a rehearsal.";
                return (format!("The {} minutes that help most", settings.minutes), plan.into());
            }
            Self::Lesson(trick) => (trick.title, trick.effect),
            Self::Drill(drill) => return (drill.full_title(), drill.info.task.into()),
            Self::Stacks => (
                "Two Summers › Memorized decks",
                "Where the runs are in Mnemonica, Aronson, Si Stebbins, Eight Kings or your own stack.",
            ),
            Self::Crib => (
                "Poker-Faced › Crib sheet",
                "All that the accomplice needs beside the phone. For a page to print, run: \
                 cardwit poker crib --html > crib.html",
            ),
            Self::Progress => (
                "Progress",
                "Whether you are ready to perform, your times and records, your weak spots, and \
                 every past round.",
            ),
            Self::Settings => (
                "Settings",
                "The conventions that you share with your partner, your own cards, the pace and \
                 the display.",
            ),
        };
        (title.into(), words.into())
    }
}

impl Screen for Home {
    fn title(&self) -> String {
        "cardwit".into()
    }

    fn status(&self, view: &View) -> Line<'static> {
        chips("card tricks, done in your head   ♣ ♥ ♠ ♦", view.theme.dim, view.theme).into()
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let mut keys = vec![
            bind(Key::VERTICAL, ("↑↓", "move"), |this: &mut Self, key, context| {
                this.at = key.moved(this.at, this.entries.len());
                this.ask_for_past(context);
            }),
            Binding::enter("open", |this, _, context| this.entries[this.at].open(context)),
        ];
        if self.drill().is_some() {
            keys.push(bind(Key::SIDEWAYS, ("←→", "level"), Self::change_level));
            keys.push(bind(&[Key::Char('t')], ("t", "length"), |_, _, context| {
                context.change_settings(|settings| settings.length = settings.length.next());
            }));
        }
        keys.extend([
            bind(&[Key::Char('p')], ("p", "progress"), |_, _, cx| Entry::Progress.open(cx)),
            bind(&[Key::Char('s')], ("s", "settings"), |_, _, cx| Entry::Settings.open(cx)),
            Binding::quit(),
        ]);
        keys
    }

    fn shown(&mut self, context: &mut Context) {
        context.ask(Query::IsEmpty);
        self.ask_for_past(context);
    }

    fn answered(&mut self, answer: Answer, _: &mut Context) {
        match answer {
            Answer::IsEmpty(is_empty) => self.is_newcomer = is_empty,
            Answer::Past(past) => self.past = Some(past),
            _ => {}
        }
    }

    fn body(&self, view: &View) -> Column {
        self.menu(view).beside(self.preview(view))
    }
}
