//! `cue-card`: a sheet to print.

use serde_json::json;

use super::output::Output;
use super::{Failure, Invocation, Outcome};
use crate::base::time::Moment;
use crate::settings::Settings;
use crate::sheets::CueCard;

#[derive(clap::Args)]
pub struct Args {
    /// As one printable web page
    #[arg(long)]
    html: bool,
    #[command(flatten)]
    output: Output,
}

pub fn need_a_goal(what: &str, settings: &Settings) -> Outcome {
    if settings.goal.roles.is_empty() {
        return Err(Failure::Usage(format!(
            "{what} is for the tricks of your goal, and you have none yet. Choose Goal on the home \
             screen, or run `cardwit goal sidon-show`"
        )));
    }
    Ok(())
}

impl Args {
    fn write_page(&self, page: &str, invocation: &Invocation) -> Outcome {
        self.output.write(&invocation.data_dirs, |out| Ok(out.write_all(page.as_bytes())?))
    }

    pub fn cue_card(self, invocation: &Invocation) -> Outcome {
        let settings = invocation.settings()?;
        need_a_goal("a cue card", &settings)?;
        let card = CueCard::new(&invocation.store()?.learner(&settings, Moment::now())?, &settings);
        if self.html {
            return self.write_page(&card.html(), invocation);
        }
        let text = card.text();
        invocation.answer_to(&self.output, json!({ "text": text }), text.lines().map(String::from))
    }
}
