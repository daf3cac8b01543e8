//! `stats`: the figures of the progress screens, as text or JSON.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{Invocation, Outcome};
use crate::base::figures::{duration, seconds};
use crate::base::text::counted;
use crate::base::time::Moment;
use crate::stats::{Digest, Row};

pub fn run(invocation: &Invocation) -> Outcome {
    let now = Moment::now();
    let digest = invocation.store()?.digest(&invocation.settings()?, now)?;
    invocation.answer(as_json(&digest, now), as_text(&digest, now))
}

fn as_json(digest: &Digest, now: Moment) -> Value {
    let row = |Row { key, level, whole, tally, .. }: &Row| {
        json!({
            "drill": key.drill, "variant": key.variant, "level": level,
            "rounds": whole.rounds, "correct": whole.correct,
            "best_ms": tally.best.single, "median_ms": whole.median_ms,
            "ao5_ms": tally.average_of(5), "ao12_ms": tally.average_of(12),
        })
    };
    let roles = digest.readiness.iter().map(|(role, readiness)| {
        json!({
            "drill": role.id,
            "tested": readiness.tested,
            "right": readiness.right, "points": readiness.points.count, "shaky": readiness.is_shaky(),
            "verdict": crate::wording::standing(readiness), "ready": readiness.is_ready(),
            "passed_days": readiness.passed_days,
        })
    });
    json!({
        "rounds": digest.rounds(), "drills": digest.rows.iter().map(row).collect_vec(),
        "streak_days": digest.calendar.streak(now), "practised_ms": digest.calendar.total_ms(),
        "readiness": roles.collect_vec(),
    })
}

fn as_text(digest: &Digest, now: Moment) -> Vec<String> {
    if digest.rows.is_empty() {
        return vec!["No rounds yet. Run `cardwit` and press Enter to begin.".into()];
    }
    let columns = |drill: &str, figures: [String; 5], averages: [String; 2]| {
        let mut cells = figures.iter().chain(&averages).map(|cell| format!("{cell:>9}"));
        format!("{drill:15}{}", cells.join(""))
    };
    let mut lines =
        vec![columns("drill", Row::HEADS.map(Into::into), ["ao5", "ao12"].map(Into::into))];
    for row @ Row { key, tally, .. } in &digest.rows {
        let averages = [5, 12].map(|count| seconds(tally.average_of(count)));
        lines.push(columns(&key.drill, row.figures(), averages));
        lines.extend((!key.variant.is_empty()).then(|| format!("  with {}", key.variant)));
    }
    let totals = format!(
        "{} in {}; a streak of {}.",
        counted(digest.rounds() as usize, "round"),
        duration(digest.calendar.total_ms()),
        counted(digest.calendar.streak(now), "day")
    );
    lines.extend(["".into(), totals, "".into(), "Ready to perform?".into()]);
    for (role, readiness) in &digest.readiness {
        lines.push(format!("  {:15} {}", role.id, crate::wording::standing(readiness)));
    }
    lines
}
