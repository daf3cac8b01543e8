//! The people who practise here: switching, adding, renaming and removing.

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::text::Span;

use crate::base::text::capitalized;
use crate::settings::{Profile, Settings};
use crate::tui::burst::Listening;
use crate::tui::context::Context;
use crate::tui::disk_job::DiskJob;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::{Column, Field, Listing, safe};

#[derive(Clone, Copy, Default, PartialEq)]
enum Doing {
    #[default]
    Choosing,
    Adding,
    Renaming,
    Removing,
}

/// The screen that lists the people who practise here.
#[derive(Default)]
pub struct Profiles {
    all: Vec<Profile>,
    /// The one in use.
    current: Option<u64>,
    at: usize,
    doing: Doing,
    name: Field,
    fault: Option<String>,
    /// Whether a duet waits for a partner to be added.
    is_for_a_duet: bool,
}

impl Profiles {
    pub fn for_a_duet() -> Self {
        Self { doing: Doing::Adding, is_for_a_duet: true, ..Self::default() }
    }

    fn begin(&mut self, doing: Doing) {
        self.doing = doing;
        self.name = Field::default();
        self.fault = None;
    }

    fn finish(&mut self, _: Key, context: &mut Context) {
        self.begin(Doing::Choosing);
        self.shown(context);
        if self.is_for_a_duet {
            context.close();
        }
    }

    fn add(&mut self, key: Key, context: &mut Context) {
        let profile = match Profile::after(&self.all, self.name.text(), context.now.wall) {
            Ok(profile) => profile,
            Err(fault) => return self.fault = Some(fault),
        };
        context.queue(DiskJob::KeepProfile(profile.clone()));
        context.others.push(Settings { profile, ..Settings::default() });
        if self.all == [Profile::default()] {
            // Until now the first person has needed no name.
            self.shown(context);
            return self.begin(Doing::Renaming);
        }
        self.at = self.all.len();
        self.finish(key, context);
    }

    fn rename(&mut self, key: Key, context: &mut Context) {
        let id = self.all[self.at].id;
        if !self.name.text().trim().is_empty() {
            let profile = match Profile::new_name(
                self.name.text(),
                self.all.iter().filter(|other| other.id != id),
            ) {
                Ok(name) => Profile { id, name },
                Err(fault) => return self.fault = Some(fault),
            };
            let everyone = context.others.iter_mut().chain([&mut context.settings]);
            everyone
                .filter(|person| person.profile.id == id)
                .for_each(|person| person.profile = profile.clone());
            context.queue(DiskJob::KeepProfile(profile));
        }
        self.finish(key, context);
    }

    fn remove(&mut self, key: Key, context: &mut Context) {
        let Some(id) = self.all[self.at].id else { return };
        if self.current == Some(id) {
            context.switch_to(&self.all[0]);
        }
        context.others.retain(|other| other.profile.id != Some(id));
        context.queue(DiskJob::RemoveProfile(id));
        self.at = 0;
        self.finish(key, context);
    }

    fn is_typing(&self) -> bool {
        matches!(self.doing, Doing::Adding | Doing::Renaming)
    }
}

impl Screen for Profiles {
    fn title(&self) -> String {
        "Who practises here?".into()
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let cancel = bind(&[Key::Esc], ("esc", "cancel"), Self::finish);
        match self.doing {
            Doing::Adding => return vec![Binding::enter("add", Self::add), cancel],
            Doing::Renaming => return vec![Binding::enter("save", Self::rename), cancel],
            Doing::Removing => {
                return vec![
                    bind(&[Key::Char('y')], ("y", "remove"), Self::remove),
                    bind(&[Key::Char('n'), Key::Esc], ("n", "keep"), Self::finish),
                ];
            }
            Doing::Choosing => {}
        }
        let mut keys = vec![
            bind(Key::VERTICAL, ("↑↓", "move"), |this: &mut Self, key, _| {
                this.at = key.moved(this.at, this.all.len())
            }),
            Binding::enter("switch", |this, _, context| {
                context.switch_to(&this.all[this.at]);
                context.close();
            }),
            bind(&[Key::Char('a')], ("a", "add"), |this, _, _| this.begin(Doing::Adding)),
            bind(&[Key::Char('r')], ("r", "rename"), |this, _, _| this.begin(Doing::Renaming)),
        ];
        if self.at > 0 {
            keys.push(bind(&[Key::Char('d'), Key::Delete], ("d", "remove"), |this, _, _| {
                this.begin(Doing::Removing)
            }));
        }
        keys.extend([Binding::back(), Binding::quit()]);
        keys
    }

    fn shown(&mut self, context: &mut Context) {
        self.all = context.profiles();
        self.current = context.settings.profile.id;
    }

    fn listening(&self) -> Listening {
        if self.is_typing() { Listening::Field } else { Listening::Commands }
    }

    fn typed(&mut self, key: Key, _: &mut Context) {
        if self.is_typing() {
            self.name.edit(key);
        }
    }

    fn pasted(&mut self, text: &str, _: &mut Context) {
        if self.is_typing() {
            self.name.paste(text);
        }
    }

    fn body(&self, view: &View) -> Column {
        let mut page = view.prose();
        let theme = view.theme;
        page.say("Each person has their own history, goal, levels, pace and notes. You share conventions and stacks, because partners must agree on them.", theme.plain).gap();
        let row = |profile: &Profile| {
            vec![
                safe(&profile.name, theme.strong),
                safe(if profile.id == self.current { "in use" } else { "" }, theme.dim),
            ]
        };
        page.table_within(
            Listing::new([Fill(1), Length(8)], self.all.iter().map(row)).choosing(self.at),
            view.height - 9,
        )
        .gap();
        let prompt = match self.doing {
            Doing::Adding => "Your partner's name › ",
            Doing::Renaming if self.all[self.at].id == self.current => "Your own name › ",
            Doing::Renaming => "New name › ",
            Doing::Removing => {
                page.say(
                    &format!(
                        " Remove {}? Their history goes to the backups folder. ",
                        self.all[self.at].name
                    ),
                    theme.alarm,
                );
                return page.centred_in(view.width);
            }
            Doing::Choosing => return page.centred_in(view.width),
        };
        page.push(
            [Span::styled(prompt, theme.heading)]
                .into_iter()
                .chain(self.name.spans(30, theme))
                .collect_vec(),
        );
        page.say_all(
            self.fault.as_ref().map(|fault| format!("✗ {}.", capitalized(fault))).as_slice(),
            theme.bad,
        );
        page.centred_in(view.width)
    }
}
