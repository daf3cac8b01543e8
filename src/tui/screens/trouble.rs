//! Says that the history is damaged or too new, and how to get back.

use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::Column;

pub struct Trouble(pub String);

impl Screen for Trouble {
    fn title(&self) -> String {
        "Your history needs attention".into()
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let hint = ("enter", "practise anyway");
        vec![bind(&[Key::Enter, Key::Esc], hint, |_, _, context| context.close()), Binding::quit()]
    }

    fn body(&self, view: &View) -> Column {
        let mut words = view.prose();
        words.gap().say(&format!("{}.", self.0), view.theme.strong).gap().say(
            "You can still practise. When you quit, those rounds go to a separate file, which \
             you can import once the history is mended.",
            view.theme.plain,
        );
        words.centred_in(view.width)
    }
}
