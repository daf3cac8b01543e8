//! The commands that open a screen, and no command at all.

use std::io::{IsTerminal, stdin, stdout};

use itertools::Itertools;

use super::flags::DrillId;
use super::{Failure, Invocation, Outcome, flags};
use crate::base::text::quoted;
use crate::cli::flags::{ConventionFlags, PassFlags};
use crate::drill::{LevelChoice, number_in};
use crate::settings::{Length, Mode, Settings};
use crate::tricks::{Drill, TRICKS, Trick};
use crate::tui;
use crate::tui::{Invitation, Opening, Request, TerminalCaps};

// The options of `cardwit today`.
#[derive(clap::Args)]
pub struct TodayArgs {
    /// How long to practise [default: 10, or your setting]
    #[arg(long, value_name = "N", value_parser = |text: &str| number_in(text, Settings::MINUTES))]
    minutes: Option<u32>,
    #[command(flatten)]
    sound: SoundFlags,
}

#[derive(clap::Args)]
struct SoundFlags {
    /// Speak what a performer would hear
    #[arg(long)]
    voice: bool,
    /// Hands-free: listen, answer aloud, and mark yourself with two keys
    #[arg(long)]
    aloud: bool,
}

impl SoundFlags {
    fn over(&self, settings: Settings) -> Settings {
        let mode = if self.aloud {
            Mode::Aloud
        } else if self.voice {
            Mode::Heard
        } else {
            settings.mode
        };
        Settings { mode, ..settings }
    }
}

// The options of `cardwit learn`.
#[derive(clap::Args)]
pub struct LearnArgs {
    /// sidon, poker, blue, cheney or stack
    #[arg(value_parser = trick)]
    trick: Option<&'static Trick>,
    /// Print every lesson of the trick, as a page to learn from on paper
    #[arg(long, requires = "trick")]
    print: bool,
}

// The options of `cardwit drill`.
#[derive(clap::Args)]
pub struct DrillArgs {
    /// One of those that `cardwit drills` lists
    #[arg(value_parser = DrillId, hide_possible_values = true)]
    id: &'static Drill,
    /// 1 to 5, or auto for the coach's choice; remembered
    #[arg(long)]
    level: Option<LevelChoice>,
    /// Play this many rounds; remembered
    #[arg(long, value_name = "N", value_parser = flags::rounds, conflicts_with = "time")]
    rounds: Option<u32>,
    /// Sprint for this long; remembered
    #[arg(long, value_name = "SECONDS", conflicts_with_all = PassFlags::IDS)]
    #[arg(value_parser = |text: &str| number_in(text, Length::SECONDS))]
    time: Option<u32>,
    /// Be asked each step of the method in turn, with no clock
    #[arg(long, conflicts_with_all = ["time", "aloud"], conflicts_with_all = PassFlags::IDS)]
    guided: bool,
    #[command(flatten)]
    pass: PassFlags,
    /// Get the same deals as a worksheet with this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    conventions: ConventionFlags,
    #[command(flatten)]
    sound: SoundFlags,
}

// The options of `cardwit duet`.
#[derive(clap::Args)]
pub struct DuetArgs {
    /// poker, blue or cheney
    #[arg(value_parser = trick)]
    trick: &'static Trick,
    /// The profile of the partner, who reads the row first
    #[arg(long, value_name = "NAME")]
    with: String,
    /// Perform it this many times [default: 5]
    #[arg(long, value_name = "N", value_parser = flags::rounds)]
    rounds: Option<u32>,
    /// 1 to 5 [default: 2, or 1 with --seed]
    #[arg(long)]
    level: Option<LevelChoice>,
    /// Get the same hands as the first role's worksheet with this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Speak the row to the partner who reads it
    #[arg(long)]
    voice: bool,
    #[command(flatten)]
    conventions: ConventionFlags,
}

// The options of `cardwit dress`.
#[derive(clap::Args)]
pub struct DressArgs {
    /// Get each trick's first deal from its level 4 worksheet with this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

// The options of `cardwit perform`.
#[derive(clap::Args)]
pub struct PerformArgs {
    /// poker, blue or cheney
    #[arg(value_parser = trick)]
    trick: &'static Trick,
    /// Say the answer aloud too
    #[arg(long)]
    voice: bool,
    #[command(flatten)]
    conventions: ConventionFlags,
}

fn trick(name: &str) -> Result<&'static Trick, String> {
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
    let is_named = |trick: &&Trick| [trick.id, trick.title].map(letters).contains(&letters(name));
    TRICKS.into_iter().find(is_named).ok_or_else(|| {
        let ids = TRICKS.iter().map(|trick| trick.id).join(", ");
        format!("{} is not a trick; choose from {ids}", quoted(name))
    })
}

pub fn home(invocation: &Invocation) -> Outcome {
    let settings = invocation.settings()?;
    let has_a_past = invocation.history.path.exists() || !settings.goal.lessons.is_empty();
    let is_new = !has_a_past && settings.goal.is_still_to_come();
    open(if is_new { Opening::Welcome } else { Opening::Home }, settings, invocation)
}

impl TodayArgs {
    pub fn run(self, invocation: &Invocation) -> Outcome {
        let settings = self.sound.over(invocation.settings()?);
        if invocation.json {
            return super::plan::print(self.minutes, settings, invocation);
        }
        open(Opening::Today(self.minutes), settings, invocation)
    }
}

impl LearnArgs {
    pub fn run(self, invocation: &Invocation) -> Outcome {
        if let (true, Some(trick)) = (self.print, self.trick) {
            let lines = tui::lessons_on_paper(trick, &invocation.settings()?);
            return invocation.answer(serde_json::json!({"text": lines.join("\n")}), lines);
        }
        open(
            self.trick.map_or(Opening::Lessons, Opening::Lesson),
            invocation.settings()?,
            invocation,
        )
    }
}

impl DrillArgs {
    pub fn run(self, invocation: &Invocation) -> Outcome {
        let length = self.rounds.map(Length::Rounds).or(self.time.map(Length::Seconds));
        let request = Request {
            level: self.level,
            length,
            seed: self.seed,
            is_guided: self.guided,
            pass: self.pass.order_for(self.id)?,
            ..self.id.into()
        };
        let settings = self.sound.over(self.conventions.over(invocation.settings()?));
        flags::check_fit(self.id, &settings)?;
        if self.guided {
            flags::check_guide(self.id, &settings)?;
        }
        if self.sound.aloud && !self.id.can_be_aloud(&settings.conventions) {
            return Err(Failure::Usage(format!(
                "{} needs your eyes, so it cannot be played hands-free",
                self.id.info.id
            )));
        }
        open(Opening::Drill(request), settings, invocation)
    }
}

impl DuetArgs {
    pub fn run(self, invocation: &Invocation) -> Outcome {
        let Self { trick, rounds, seed, .. } = self;
        let alone = || Failure::Usage(format!("{} has one performer, and so no duet", trick.title));
        let duet = trick.duet.as_ref().ok_or_else(alone)?;
        let partner = invocation.data_dirs.profile_called(&self.with).map_err(Failure::Usage)?;
        if partner == invocation.profile {
            return Err(Failure::Usage(
                "a duet needs two people; name the other one after --with".into(),
            ));
        }
        let settings = SoundFlags { voice: self.voice, aloud: false }
            .over(self.conventions.over(invocation.settings()?));
        let level = self.level.and_then(LevelChoice::fixed);
        open(
            Opening::Duet(Invitation { trick, duet, partner: Some(partner), level, rounds, seed }),
            settings,
            invocation,
        )
    }
}

impl DressArgs {
    pub fn run(self, invocation: &Invocation) -> Outcome {
        let settings = invocation.settings()?;
        super::sheets::need_a_goal("a dress rehearsal", &settings)?;
        open(Opening::Dress(self.seed), settings, invocation)
    }
}

impl PerformArgs {
    pub fn run(self, invocation: &Invocation) -> Outcome {
        let alone = || {
            Failure::Usage(format!(
                "{} needs no partner; choose poker, blue or cheney",
                self.trick.title
            ))
        };
        let duet = self.trick.duet.as_ref().ok_or_else(alone)?;
        let settings = SoundFlags { voice: self.voice, aloud: false }
            .over(self.conventions.over(invocation.settings()?));
        open(Opening::Perform(duet), settings, invocation)
    }
}

fn open(opening: Opening, settings: Settings, invocation: &Invocation) -> Outcome {
    if !(stdin().is_terminal() && stdout().is_terminal()) {
        let message = "practice needs a terminal. For questions as text, use `cardwit worksheet`";
        return Err(Failure::Usage(message.into()));
    }
    let terminal_caps = TerminalCaps::detect();
    if !terminal_caps.has_cursor {
        return Err(Failure::Usage("this terminal cannot show a screen (TERM is dumb). Open cardwit in another, or use `cardwit worksheet`".into()));
    }
    let data_dirs = &invocation.data_dirs;
    let mut others = Vec::new();
    let mut warning = None;
    for profile in data_dirs.profiles().into_iter().filter(|other| *other != invocation.profile) {
        others.push(data_dirs.settings(&profile).unwrap_or_else(|error| {
            warning =
                Some(format!("{}'s settings are not in use: {}.", profile.name, error.brief()));
            Settings { profile, ..Settings::default() }
        }));
    }
    let app = tui::App::new(opening, settings, terminal_caps.colours, rand::random())
        .in_ascii(terminal_caps.needs_ascii)
        .shared_with(others)
        .warning_of(warning);
    tui::run(app, data_dirs).map_err(Failure::Failed)
}
