//! The command line: its grammar here, and a file for each subcommand.
//!
//! A type that clap reads is described in a plain comment, because clap would show a doc comment as help.

mod blue;
mod cheney;
mod drills;
mod failure;
mod flags;
mod goal;
mod invocation;
mod notes;
mod output;
mod plan;
mod poker;
mod practice;
mod profiles;
mod sheets;
mod sidon;
mod stack;
mod stats;
mod tape;
mod transfer;
mod worksheet;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use failure::{Failure, Outcome};
use invocation::Invocation;

use crate::crash;

/// A terminal trainer for magicians who perform mathematical card tricks
///
/// With no command, cardwit opens its home screen.
#[derive(Parser)]
#[command(
    name = "cardwit",
    version,
    after_help = "Examples:
  cardwit                                 open the home screen
  cardwit learn sidon                     learn Two Summers
  cardwit drill sidon-sums --time 60      a one-minute sprint
  cardwit poker decode QS AD QD QH AC     find the new card"
)]
struct Cli {
    /// Keep the history and the settings in this folder [env: CARDWIT_DATA_DIR]
    #[arg(long, global = true, value_name = "DIR", display_order = 900)]
    data_dir: Option<PathBuf>,
    /// Use this person's history [env: CARDWIT_PROFILE]
    #[arg(long, global = true, value_name = "NAME", display_order = 900)]
    profile: Option<String>,
    /// Answer in JSON, for scripts
    #[arg(long, global = true, display_order = 900)]
    json: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Practise what helps most today
    #[command(after_help = "Example:\n  cardwit today --minutes 5")]
    Today(practice::TodayArgs),
    /// Say what you mean to perform, and when
    #[command(
        after_help = "Example:\n  cardwit goal sidon-show cheney-encode --with cheney=cardwit --by 2027-01-15"
    )]
    Goal(goal::Args),
    /// See a trick, and learn it by doing
    #[command(after_help = "Example:\n  cardwit learn poker")]
    Learn(practice::LearnArgs),
    /// Practise one drill against the clock
    #[command(after_help = "Examples:
  cardwit drill sidon-reveal --level 3 --rounds 20
  cardwit drill poker-phone --order one-ahead --time 120")]
    Drill(practice::DrillArgs),
    /// Perform a trick with a partner at this keyboard
    #[command(after_help = "Example:\n  cardwit duet cheney --with Partner --rounds 5")]
    Duet(practice::DuetArgs),
    /// Run through your whole act, as on the night
    Dress(practice::DressArgs),
    /// Open a screen for the audience, with cardwit as your partner
    #[command(
        after_help = "Esc clears the screen, and Enter brings it back. Ctrl-X goes backstage, where you can read\nwhat went wrong. The screen names neither key.\n\nExample:\n  cardwit perform cheney"
    )]
    Perform(practice::PerformArgs),
    /// Print what you need on the night
    #[command(after_help = "Example:\n  cardwit cue-card --html --output cue-card.html")]
    CueCard(sheets::Args),
    /// List the people who practise here, or add one
    Profiles(profiles::Args),
    /// List the drills
    Drills,
    /// Print a page of questions, with the answers at its end
    #[command(after_help = "Example:\n  cardwit worksheet sidon-sums --level 2 --rounds 20")]
    Worksheet(worksheet::Args),
    /// Say how you are getting on, and what holds you back
    #[command(after_help = "Example:\n  cardwit report --html --output progress.html")]
    Report(sheets::Args),
    /// Show your times, accuracy and readiness
    Stats,
    /// Write out every round, oldest first
    #[command(after_help = "Example:\n  cardwit export --format csv --output rounds.csv")]
    Export(transfer::ExportArgs),
    /// Add the rounds of an export, or of another history.db, to your history
    #[command(after_help = "Example:\n  cardwit import laptop.jsonl")]
    Import(transfer::ImportArgs),
    /// Bring back lost rounds from the backups, and rebuild a damaged history
    Restore,
    /// Solvers for Two Summers
    #[command(subcommand)]
    Sidon(sidon::Command),
    /// Solvers for Poker-Faced
    Poker(poker::Args),
    /// Solvers for the Blue Card
    #[command(subcommand)]
    Blue(blue::Command),
    /// Solvers for Fitch Cheney's five-card trick
    Cheney(cheney::Args),
    /// Your memorized decks, their cuts, and what is due
    #[command(subcommand)]
    Stack(stack::Command),
    /// Print tab completions for a shell
    #[command(after_help = "Example:\n  cardwit completions fish > cardwit.fish")]
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    #[command(after_help = "Example:\n  cardwit man > cardwit.1")]
    Man,
}

pub fn run() -> ExitCode {
    let cli = Cli::try_parse();
    // A shortcut opens the screens, and a file dropped on the program is a command that fails.
    let may_be_clicked = match &cli {
        Ok(cli) => matches!(
            cli.command,
            None | Some(
                Command::Today(_)
                    | Command::Learn(_)
                    | Command::Drill(_)
                    | Command::Duet(_)
                    | Command::Dress(_)
                    | Command::Perform(_)
            )
        ),
        Err(_) => std::env::args_os().nth(1).is_some_and(|first| PathBuf::from(first).exists()),
    };
    let outcome = cli.map_err(Failure::Grammar).and_then(|cli| {
        let invocation = Invocation::new(cli.data_dir, cli.profile, cli.json)?;
        crash::contain(|| dispatch(cli.command, &invocation)).map_err(Failure::Failed)?
    });
    let status = outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS);
    if status != ExitCode::SUCCESS && may_be_clicked {
        failure::keep_the_window_open();
    }
    status
}

fn dispatch(command: Option<Command>, invocation: &Invocation) -> Outcome {
    let Some(command) = command else { return practice::home(invocation) };
    match command {
        Command::Today(args) => args.run(invocation),
        Command::Goal(args) => args.run(invocation),
        Command::Learn(args) => args.run(invocation),
        Command::Drill(args) => args.run(invocation),
        Command::Duet(args) => args.run(invocation),
        Command::Dress(args) => args.run(invocation),
        Command::Perform(args) => args.run(invocation),
        Command::CueCard(args) => args.cue_card(invocation),
        Command::Profiles(args) => args.run(invocation),
        Command::Drills => drills::run(invocation),
        Command::Worksheet(args) => args.run(invocation),
        Command::Report(args) => args.report(invocation),
        Command::Stats => stats::run(invocation),
        Command::Export(args) => args.run(invocation),
        Command::Import(args) => args.run(invocation),
        Command::Restore => transfer::restore(invocation),
        Command::Sidon(command) => command.run(invocation),
        Command::Stack(command) => command.run(invocation),
        Command::Poker(args) => args.run(invocation),
        Command::Blue(command) => command.run(invocation),
        Command::Cheney(args) => args.run(invocation),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "cardwit", &mut script);
            invocation::print(&script)
        }
        Command::Man => invocation::print(&manual()?),
    }
}

/// A solver's answer, and under it the working.
fn explained(answer: String, working: Vec<String>) -> Vec<String> {
    [vec![answer, String::new()], working].concat()
}

/// One page that holds every command's help, since there are no pages for them to refer to.
fn manual() -> std::io::Result<Vec<u8>> {
    use clap_mangen::Man;
    use clap_mangen::roff::{Roff, roman};

    fn describe(command: &mut clap::Command, page: &mut Roff) {
        if !command.has_subcommands() {
            page.control("SS", command.get_bin_name()).control("nf", []);
            for line in command.render_help().to_string().lines() {
                page.text([roman(line)]);
            }
            page.control("fi", []);
        }
        command.get_subcommands_mut().for_each(|inner| describe(inner, page));
    }

    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let man = Man::new(command.clone());
    let mut page = Vec::new();
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    man.render_options_section(&mut page)?;
    let mut commands = Roff::new();
    describe(&mut command, commands.control("SH", ["COMMANDS"]));
    commands.to_writer(&mut page)?;
    Ok(page)
}
