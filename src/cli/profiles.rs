//! `profiles`: the people who practise on this computer.

use itertools::Itertools;
use serde_json::json;

use super::failure::{Failure, Outcome};
use super::invocation::Invocation;
use crate::base::time::Moment;
use crate::settings::Profile;

// What `cardwit profiles` is to do. With nothing more, it lists them.
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Give someone a history of their own
    #[command(after_help = "Example:\n  cardwit profiles add Partner")]
    Add { name: String },
}

impl Args {
    pub fn run(self, invocation: &Invocation) -> Outcome {
        let mut profiles = invocation.data_dirs.profiles();
        if let Some(Command::Add { name }) = self.command {
            let profile =
                Profile::after(&profiles, &name, Moment::now()).map_err(Failure::Usage)?;
            let kept = invocation.data_dirs.keep(&profile);
            kept.map_err(|error| Failure::Failed(format!("the profile was not saved: {error}")))?;
            profiles.push(profile);
        }
        let names = profiles.into_iter().map(|profile| profile.name).collect_vec();
        invocation.answer(
            json!({"profiles": names.iter().map(|name| json!({"name": name})).collect_vec()}),
            names,
        )
    }
}
