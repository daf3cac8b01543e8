//! `stats`: the figures of the progress screens, as text or JSON.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{Invocation, Outcome};
use crate::base::figures::seconds;
use crate::base::text::printable;
use crate::base::time::Moment;
use crate::coach::Plan;
use crate::settings::Settings;
use crate::stats::{Digest, DrillFigures};
use crate::tricks::Role;
use crate::{queries, wording};

const TEXT_WIDTH: usize = 78;

pub fn run(invocation: &Invocation) -> Outcome {
    let (store, settings, now) = (invocation.store()?, invocation.settings()?, Moment::now());
    let digest = queries::digest(&store, now)?;
    let learner = queries::learner(&store, &settings, now)?;
    let plan = queries::plan(&store, &learner, &settings, now)?;
    invocation.answer(as_json(&digest, &plan, now), as_text(&digest, &plan, &settings, now))
}

fn as_json(digest: &Digest, plan: &Plan, now: Moment) -> Value {
    let row = |DrillFigures { key, level, whole, tally, .. }: &DrillFigures| {
        json!({
            "drill": key.drill, "variant": key.variant, "level": level,
            "rounds": whole.rounds, "correct": whole.correct,
            "best_ms": tally.best.single, "median_ms": whole.median_ms,
            "ao5_ms": tally.average_of(5), "ao12_ms": tally.average_of(12),
        })
    };
    let roles = Role::all().map(|role| {
        let readiness = &plan.standing(role).readiness;
        json!({
            "drill": role.id,
            "tested": readiness.tested,
            "right": readiness.right, "points": readiness.points.count, "shaky": readiness.is_shaky(),
            "verdict": wording::standing(readiness), "ready": readiness.is_ready(),
            "passed_days": readiness.passed_days,
        })
    });
    json!({
        "rounds": digest.rounds(), "drills": digest.rows.iter().map(row).collect_vec(),
        "streak_days": digest.calendar.streak(now), "practised_ms": digest.calendar.total_ms(),
        "readiness": roles.collect_vec(),
    })
}

fn as_text(digest: &Digest, plan: &Plan, settings: &Settings, now: Moment) -> Vec<String> {
    if digest.rows.is_empty() {
        return vec![say!("findings-stats-empty")];
    }
    let heading = |role: &Role| {
        format!("{} ({}): {}", role.title(), role.id, wording::standing_words(role, plan).word)
    };
    let mut lines = Vec::new();
    for role in plan.roles() {
        let words = wording::standing_words(role, plan);
        let sentences = [words.count]
            .into_iter()
            .chain(words.to_do)
            .chain(wording::how_far(role, digest, settings, now.day()))
            .chain(wording::details(role, plan));
        lines.push(heading(role));
        lines.extend(sentences.flat_map(|sentence| wrapped(&sentence, "  ")));
        lines.push(String::new());
    }
    let others = Role::all().filter(|role| plan.forecast(role).is_none()).collect_vec();
    if !others.is_empty() {
        lines.push(say!("findings-other-tricks"));
        lines.extend(others.into_iter().map(|role| format!("  {}", heading(role))));
        lines.push(String::new());
    }
    lines.extend(table(digest));
    lines.push(String::new());
    lines.extend(wrapped(&say!("findings-stats-averages"), ""));
    lines.extend([String::new(), wording::totals(digest)]);
    lines.extend(wording::streak(digest.calendar.streak(now)));
    lines
}

fn wrapped(text: &str, indent: &str) -> Vec<String> {
    let layout =
        textwrap::Options::new(TEXT_WIDTH).initial_indent(indent).subsequent_indent(indent);
    textwrap::wrap(text, layout).into_iter().map_into().collect()
}

fn table(digest: &Digest) -> Vec<String> {
    let columns = |drill: &str, figures: [String; 5], averages: [String; 2]| {
        let mut cells = figures.iter().chain(&averages).map(|cell| format!("{cell:>9}"));
        format!("{drill:15}{}", cells.join(""))
    };
    let mut lines = vec![columns("", wording::figure_heads(), ["ao5", "ao12"].map(Into::into))];
    for row @ DrillFigures { key, tally, .. } in &digest.rows {
        let averages = [5, 12].map(|count| seconds(tally.average_of(count)));
        lines.push(columns(&key.drill, row.cells(), averages));
        if !key.variant.is_empty() {
            lines.push(format!(
                "  {}",
                say!("findings-played-with", settings = printable(&key.variant))
            ));
        }
    }
    lines
}
