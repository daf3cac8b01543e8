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

const WHAT_GIVING_UP_MEANS: &str = "You will lose the levels, records and progress that came from them, \
    and cardwit will not offer to bring them back again. The backups that hold them will move to the \
    folder backups/set-aside.";

/// What is wrong with a history.
pub enum HistoryFault {
    Unusable(HistoryError),
    /// The history has lost so many rounds.
    Lost(usize),
}

/// The alarm about one profile's history.
pub struct FaultScreen {
    profile: Profile,
    fault: HistoryFault,
    stage: AlarmStage,
}

enum AlarmStage {
    Telling,
    /// The user has asked to give up so many rounds, and has yet to say that they are sure.
    GivingUp(usize),
    Restoring,
    Restored(String),
    Failed(String),
}

impl FaultScreen {
    pub fn new(profile: Profile, fault: HistoryFault) -> Self {
        Self { profile, fault, stage: AlarmStage::Telling }
    }

    fn restore(&mut self, _: Key, context: &mut Context) {
        self.stage = AlarmStage::Restoring;
        context.queue(DiskJob::Restore(
            context.ticket,
            self.profile.clone(),
            context.now.wall.day(),
        ));
    }

    fn ask_about_giving_up(&mut self, _: Key, _: &mut Context) {
        if let HistoryFault::Lost(rounds) = self.fault {
            self.stage = AlarmStage::GivingUp(rounds);
        }
    }

    fn give_up(&mut self, _: Key, context: &mut Context) {
        context.queue(DiskJob::SetLostRoundsAside(self.profile.clone()));
        context.close();
    }

    /// What is wrong, and then what can be done.
    fn words(&self) -> [String; 3] {
        const MEANWHILE: &str = "You can still practise. Those rounds are put aside, and taken in once the history is mended.";
        match &self.fault {
            HistoryFault::Lost(rounds) => [
                format!("Your history has lost {}. Its file may have been deleted, emptied or replaced.", counted(*rounds, "round")),
                "Press r to bring back all that your backups hold. Any rounds that you have played since stay.".into(),
                "If you meant to start afresh without those rounds, press n.".into(),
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

    fn opens_by_itself(&self) -> bool {
        true
    }

    fn keys(&self) -> Vec<Binding<Self>> {
        let leave =
            |does| bind(&[Key::Enter, Key::Esc], ("enter", does), |_, _, context| context.close());
        let restore = bind(&[Key::Char('r')], ("r", "restore"), Self::restore);
        let mut keys = match (&self.stage, &self.fault) {
            (AlarmStage::Restoring, _) => return Vec::new(),
            (AlarmStage::Restored(_), _) => vec![leave("go on")],
            (AlarmStage::GivingUp(_), _) => vec![
                bind(&[Key::Esc, Key::Enter], ("esc", "keep them"), |this: &mut Self, _, _| {
                    this.stage = AlarmStage::Telling
                }),
                bind(&[Key::Char('y')], ("y", "give them up"), Self::give_up),
            ],
            (_, HistoryFault::Lost(_)) => vec![
                restore,
                leave("not now"),
                bind(&[Key::Char('n')], ("n", "start afresh"), Self::ask_about_giving_up),
            ],
            (_, HistoryFault::Unusable(HistoryError::Damaged { .. })) => {
                vec![restore, leave("practise anyway")]
            }
            (_, HistoryFault::Unusable(_)) => vec![leave("practise anyway")],
        };
        keys.push(Binding::quit());
        keys
    }

    /// Any key but `y` is a no.
    fn typed(&mut self, _: Key, _: &mut Context) {
        if let AlarmStage::GivingUp(_) = self.stage {
            self.stage = AlarmStage::Telling;
        }
    }

    fn done(&mut self, outcome: Result<String, String>, _: &mut Context) {
        self.stage = outcome.map_or_else(AlarmStage::Failed, AlarmStage::Restored);
    }

    fn body(&self, view: &View) -> Column {
        let mut page = view.prose();
        let theme = view.theme;
        let [trouble, remedy, otherwise] = self.words();
        page.gap();
        match &self.stage {
            AlarmStage::Restoring => page.say("Restoring…", theme.strong),
            AlarmStage::Restored(words) => page.say(words, theme.good.bold()),
            AlarmStage::Failed(fault) => page.say(&format!("✗ {}.", capitalized(fault)), theme.bad),
            AlarmStage::GivingUp(rounds) => page
                .say(&format!("Give up {}?", counted(*rounds, "round")), theme.bad.bold())
                .gap()
                .say(WHAT_GIVING_UP_MEANS, theme.plain)
                .gap()
                .say("Press y to give them up. Press Esc to keep them.", theme.heading),
            AlarmStage::Telling => page
                .say(&trouble, theme.strong)
                .gap()
                .say(&remedy, theme.heading)
                .gap()
                .say(&otherwise, theme.plain),
        };
        page.centred_in(view.width)
    }
}
