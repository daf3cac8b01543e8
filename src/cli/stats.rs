//! `stats`: the figures of the progress screens, as text or JSON.

use itertools::Itertools;

use serde_json::{Value, json};

use super::{Context, Outcome};
use crate::stats::{Report, Row, duration, seconds};
use crate::text::counted;
use crate::time::Moment;

pub fn run(context: &Context) -> Outcome {
    let now = Moment::now();
    let report = Report::new(&context.history.read()?, &context.settings()?, now)?;
    context.answer(as_json(&report, now), as_text(&report, now))
}

fn as_json(report: &Report, now: Moment) -> Value {
    let row = |Row { key, level, whole, tally, .. }: &Row| {
        json!({
            "drill": key.drill, "variant": key.variant, "level": level,
            "rounds": whole.rounds, "correct": whole.correct,
            "best_ms": tally.best.single, "median_ms": whole.median_ms,
            "ao5_ms": tally.average_of(5), "ao12_ms": tally.average_of(12),
        })
    };
    let roles = report.readiness.iter().map(|(drill, readiness)| {
        json!({
            "drill": drill.info.id, "ready": readiness.is_ready(),
            "passed_days": readiness.passed_days,
        })
    });
    json!({
        "rounds": report.rounds(), "drills": report.rows.iter().map(row).collect_vec(),
        "streak_days": report.calendar.streak(now), "practised_ms": report.calendar.total_ms(),
        "readiness": roles.collect_vec(),
    })
}

fn as_text(report: &Report, now: Moment) -> Vec<String> {
    if report.rows.is_empty() {
        return vec!["No rounds yet. Run `cardwit` and press Enter to begin.".into()];
    }
    let columns = |drill: &str, figures: [String; 5], averages: [String; 2]| {
        let mut cells = figures.iter().chain(&averages).map(|cell| format!("{cell:>9}"));
        format!("{drill:15}{}", cells.join(""))
    };
    let mut lines =
        vec![columns("drill", Row::HEADS.map(Into::into), ["ao5", "ao12"].map(Into::into))];
    for row @ Row { key, tally, .. } in &report.rows {
        let averages = [5, 12].map(|count| seconds(tally.average_of(count)));
        lines.push(columns(&key.drill, row.figures(), averages));
        lines.extend((!key.variant.is_empty()).then(|| format!("  with {}", key.variant)));
    }
    let totals = format!(
        "{} in {}; a streak of {}.",
        counted(report.rounds() as usize, "round"),
        duration(report.calendar.total_ms()),
        counted(report.calendar.streak(now), "day")
    );
    lines.extend(["".into(), totals, "".into(), "Ready to perform?".into()]);
    for (drill, readiness) in &report.readiness {
        lines.push(format!("  {:15} {}", drill.info.id, readiness.verdict()));
    }
    lines
}
