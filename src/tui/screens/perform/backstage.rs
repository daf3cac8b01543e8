//! The performer's side of the audience's screen: its keys, and what went wrong.

use super::Perform;
use crate::tricks::duet::Duet;
use crate::tui::screen::{Binding, Screen};
use crate::tui::view::View;
use crate::tui::widgets::{Column, Spacing};

/// The screen before and after a performance, which the audience must not see.
pub struct Backstage {
    pub(super) duet: &'static Duet,
    pub(super) diagnoses: Vec<String>,
}

impl Backstage {
    pub fn new(duet: &'static Duet) -> Self {
        Self { duet, diagnoses: Vec::new() }
    }
}

impl Screen for Backstage {
    fn title(&self) -> String {
        "Backstage".into()
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        vec![
            Binding::enter("the audience's screen", |this: &mut Self, _, context| {
                context.replace(Perform::new(this.duet))
            }),
            Binding::back(),
            Binding::quit(),
        ]
    }

    fn body(&self, view: &View) -> Column {
        let theme = view.theme;
        let mut page = view.prose();
        if !self.diagnoses.is_empty() {
            page.say(&say!("act-backstage-failures"), theme.heading).gap();
            page.passage(&self.diagnoses.join("\n"), theme.plain, Spacing::Open).gap();
            page.say(&say!("act-backstage-causes"), theme.dim).gap();
        }
        page.say(&say!("act-backstage-heading"), theme.heading).gap();
        page.passage(&say!("act-backstage-keys"), theme.plain, Spacing::Open);
        page.centred_in(view.width)
    }
}
