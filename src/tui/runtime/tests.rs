//! A panic needs a screen that panics, so this test runs itself in a pseudo-terminal.

#[path = "../../../tests/program/pty.rs"]
#[allow(dead_code, reason = "the whole-program tests use the rest")]
mod pty;

use super::*;
use crate::data_dirs::DataDirs;
use crate::drill::{Info, LevelSpec, Round};
use crate::history::HistoryFile;
use crate::queries::Query;
use crate::settings::Settings;
use crate::tricks::Drill;
use crate::tui::Opening;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::Column;

const FOLDER: &str = "CARDWIT_TEST_PANIC_IN";

/// The reading thread asks for its variant.
static FAULTY_DRILL: Drill = Drill {
    method: |_, _, _| None,
    review: None,
    info: Info {
        id: "faulty",
        title: "",
        task: message!("sidon-total-task"),
        has_worksheet: false,
        levels: &[LevelSpec::PLAIN; 5],
    },
    deal: |_, _, _| unreachable!(),
    script: |_, _, _| None,
    is_first_case: |_, _| None,
    aloud: |_| None,
    rule: |_| Vec::new(),
    variant: |_| panic!("on another thread"),
};

struct Faulty;

impl Screen for Faulty {
    fn title(&self) -> String {
        "about to fail".into()
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        vec![
            bind(&[Key::Char('m')], ("", ""), |_, _, context| {
                context.save(vec![Round::sample(0, Some(900))]);
                panic!("on the main thread");
            }),
            bind(&[Key::Char('o')], ("", ""), |_, _, context| {
                context.save(vec![Round::sample(0, Some(900))]);
                context.ask(Query::DrillHistory(&FAULTY_DRILL));
            }),
        ]
    }

    fn body(&self, view: &View) -> Column {
        view.column()
    }
}

#[test]
fn a_panic_restores_the_terminal_and_keeps_the_rounds() {
    let history_in = |folder: &str| HistoryFile {
        path: format!("{folder}/history.db").into(),
        patience: Duration::ZERO,
    };
    if let Ok(folder) = std::env::var(FOLDER) {
        let app = App::new(
            Opening::Home,
            Settings::default(),
            crate::tui::terminal_caps::Colours::Many,
            0,
        )
        .with(Faulty);

        let outcome = crate::crash::contain(|| run(app, &DataDirs::within(&folder)));
        return println!("\n{}", outcome.unwrap().unwrap_err());
    }
    let this = std::env::current_exe().unwrap();
    let name = thread::current().name().unwrap().to_owned();
    for (key, message) in [("m", "on the main thread"), ("o", "on another thread")] {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path().to_str().unwrap();
        let argv = [this.to_str().unwrap(), "--exact", &name, "--nocapture"];
        let mut pty = pty::Pty::spawn(&argv, &[(FOLDER, folder)]);
        pty.wait_for("about to fail").press(key).status();
        assert!(pty.is_restored());
        assert!(pty.screen().contents().contains(&format!("Please report this: {message}")));
        assert!(!history_in(folder).read().unwrap().is_empty().unwrap());
    }
}
