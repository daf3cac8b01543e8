//! Says that a history is damaged, too new or missing rounds, and mends it with one key.

use crate::base::text::{capitalized, counted};
use crate::history::HistoryError;
use crate::settings::Profile;
use crate::tui::context::Context;
use crate::tui::disk_job::DiskJob;
use crate::tui::event::Key;
use crate::tui::screen::{Binding, Screen, bind};
use crate::tui::view::View;
use crate::tui::widgets::Column;

pub enum HistoryFault {
    Unusable(HistoryError),
    /// The history has lost so many rounds.
    Lost(usize),
}

pub struct FaultScreen {
    profile: Profile,
    fault: HistoryFault,
    is_restoring: bool,
    outcome: Option<Result<String, String>>,
}

impl FaultScreen {
    pub fn new(profile: Profile, fault: HistoryFault) -> Self {
        Self { profile, fault, is_restoring: false, outcome: None }
    }

    fn restore(&mut self, _: Key, context: &mut Context) {
        self.is_restoring = true;
        self.outcome = None;
        context.queue(DiskJob::Restore(
            context.ticket,
            self.profile.clone(),
            context.now.wall.day(),
        ));
    }

    /// What is wrong, and then what can be done.
    fn words(&self) -> [String; 3] {
        const MEANWHILE: &str = "You can still practise. Those rounds are put aside, and taken in once the history is mended.";
        match &self.fault {
            HistoryFault::Lost(rounds) => [
                format!("Your history has lost {}. Its file may have been deleted, emptied or replaced.", counted(*rounds, "round")),
                "Press r to bring back all that your backups hold. Any rounds that you have played since stay.".into(),
                "If you meant to start afresh, press n. Those backups then move to backups/set-aside, and cardwit asks no more.".into(),
            ],
            HistoryFault::Unusable(HistoryError::Damaged { path, detail }) => [
                format!("{} is damaged: {detail}.", path.display()),
                "Press r to rebuild it from every round that can still be read there or in your backups. The damaged file is kept.".into(),
                MEANWHILE.into(),
            ],
            HistoryFault::Unusable(error) => [format!("{error}."), String::new(), MEANWHILE.into()],
        }
    }
}

impl Screen for FaultScreen {
    fn title(&self) -> String {
        "Your history needs attention".into()
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let leave =
            |does| bind(&[Key::Enter, Key::Esc], ("enter", does), |_, _, context| context.close());
        let restore = bind(&[Key::Char('r')], ("r", "restore"), Self::restore);
        let afresh =
            bind(&[Key::Char('n')], ("n", "start afresh"), |this: &mut Self, _, context| {
                context.queue(DiskJob::SetLostRoundsAside(this.profile.clone()));
                context.close();
            });
        let mut keys = match self.fault {
            _ if self.is_restoring => return Vec::new(),
            _ if matches!(self.outcome, Some(Ok(_))) => vec![leave("go on")],
            HistoryFault::Lost(_) => vec![restore, leave("not now"), afresh],
            HistoryFault::Unusable(HistoryError::Damaged { .. }) => {
                vec![restore, leave("practise anyway")]
            }
            HistoryFault::Unusable(_) => vec![leave("practise anyway")],
        };
        keys.push(Binding::quit());
        keys
    }

    fn done(&mut self, outcome: Result<String, String>, _: &mut Context) {
        self.is_restoring = false;
        self.outcome = Some(outcome);
    }

    fn body(&self, view: &View) -> Column {
        let mut page = view.prose();
        let theme = view.theme;
        let [trouble, remedy, otherwise] = self.words();
        page.gap();
        match &self.outcome {
            _ if self.is_restoring => page.say("Restoring…", theme.strong),
            Some(Ok(words)) => page.say(words, theme.good.bold()),
            Some(Err(fault)) => page.say(&format!("✗ {}.", capitalized(fault)), theme.bad),
            None => page
                .say(&trouble, theme.strong)
                .gap()
                .say(&remedy, theme.heading)
                .gap()
                .say(&otherwise, theme.plain),
        };
        page.centred_in(view.width)
    }
}
