//! The accomplice's crib sheet for Poker-Faced.

use ratatui::text::Line;

use crate::tricks::poker::crib::Crib;
use crate::tui::screen::{Binding, Screen};
use crate::tui::view::View;
use crate::tui::widgets::Column;

pub struct CribSheet;

impl Screen for CribSheet {
    fn title(&self) -> String {
        "Poker-Faced › Crib sheet".into()
    }

    fn status(&self, view: &View) -> Line<'static> {
        Line::styled(view.settings.conventions.poker.to_string(), view.theme.dim)
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        vec![Binding::back(), Binding::quit()]
    }

    fn body(&self, view: &View) -> Column {
        let (crib, mut sheet) =
            (Crib::new(view.settings.conventions.poker), Column::new(78, view.theme));
        if view.height > crib.table().len() + 6 {
            sheet.say_all(&crib.instructions(), view.theme.accent).gap();
        } else {
            sheet.say(&crib.instructions().join(" "), view.theme.accent);
        }
        sheet.say_all(&crib.table(), view.theme.plain);
        sheet.centred_in(view.width)
    }
}
