//! `cue-card` and `report`: sheets to print.

use serde_json::{Value, json};

use super::output::Output;
use super::{Failure, Invocation, Outcome};
use crate::base::time::Moment;
use crate::insights::{Finding, Insight};
use crate::queries;
use crate::settings::Settings;
use crate::sheets::CueCard;
use crate::wording;

// The options of a command that prints a page.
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
            "{what} is for the tricks of your act, and you have none yet. Choose \"Your act\" on the \
             home screen, or run `cardwit goal sidon-show`"
        )));
    }
    Ok(())
}

fn insight_json(insight: &Insight) -> Value {
    let mut json = json!({
        "kind": insight.finding.kind(),
        "drill": insight.drill.map(|drill| drill.info.id),
        "text": wording::finding(insight),
    });
    if let Finding::Confusion { facts: [one, other], .. } = &insight.finding {
        json["positions"] = json!([one.number, other.number]);
    }
    json
}

impl Args {
    fn write_page(&self, page: &str, invocation: &Invocation) -> Outcome {
        self.output.write(&invocation.data_dirs, |out| Ok(out.write_all(page.as_bytes())?))
    }

    pub fn report(self, invocation: &Invocation) -> Outcome {
        let report = queries::report(&invocation.store()?, &invocation.settings()?, Moment::now())?;
        if self.html {
            return self.write_page(&report.html(), invocation);
        }
        let insights: Vec<_> = report.insights.found.iter().map(insight_json).collect();
        let json = json!({ "insights": insights, "days_wanted": report.insights.days_wanted });
        invocation.answer_to(&self.output, json, report.lines())
    }

    pub fn cue_card(self, invocation: &Invocation) -> Outcome {
        let settings = invocation.settings()?;
        need_a_goal("a cue card", &settings)?;
        let card = CueCard::new(
            &queries::learner(&invocation.store()?, &settings, Moment::now())?,
            &settings,
        );
        if self.html {
            return self.write_page(&card.html(), invocation);
        }
        let text = card.text();
        invocation.answer_to(&self.output, json!({ "text": text }), text.lines().map(String::from))
    }
}
