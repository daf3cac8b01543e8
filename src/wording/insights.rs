//! Findings in words, and the few figures that picture each.

use crate::base::figures::seconds;
use crate::base::text::{counted, printable};
use crate::insights::{Change, Finding, Hours, Insight, Insights};

/// One bar of a small chart.
pub struct Bar {
    pub label: String,
    pub value: f64,
    pub shown: String,
    /// Whether it is the one that the finding is about.
    pub is_marked: bool,
}

fn time(ms: f64) -> String {
    seconds(ms as u32)
}

fn share(part: f64) -> String {
    format!("{:.0}%", 100.0 * part)
}

fn ago(days: i32) -> String {
    match days {
        ..11 => format!("{} earlier", counted(days as usize, "day")),
        26..=37 => "a month earlier".into(),
        _ => format!("{} weeks earlier", (days + 3) / 7),
    }
}

fn part_of_day(hours: Hours) -> &'static str {
    match hours {
        Hours::Morning => "morning",
        Hours::Afternoon => "afternoon",
        Hours::Evening => "evening",
    }
}

fn label(insight: &Insight, key: &str) -> String {
    printable(&insight.drill.map_or(key.into(), |drill| drill.label(key)))
}

pub fn finding(insight: &Insight) -> String {
    let title = insight.drill.map(|drill| drill.full_title()).unwrap_or_default();
    let drill = insight.level.map_or(title.clone(), |level| format!("{title}, at level {level},"));
    let label = |key| label(insight, key);
    match &insight.finding {
        Finding::Faster(change) | Finding::Slower(change) => format!(
            "You are {}. {drill} takes you {}, and {} it took {}.",
            insight.finding.kind(),
            time(change.lately),
            ago(change.days_between),
            time(change.earlier)
        ),
        Finding::Surer(change) => format!(
            "You are surer. {drill} goes right {} of the time, and {} it was {}.",
            share(change.lately),
            ago(change.days_between),
            share(change.earlier)
        ),
        Finding::SlowSkill { skill, ms, others_ms } => format!(
            "One kind of deal holds you up. In {drill} \"{}\" takes you {}, and the rest {}.",
            label(skill),
            time(*ms),
            time(*others_ms)
        ),
        Finding::SlowPhase { phase, phases } => {
            let whole: f64 = phases.iter().map(|(_, ms)| ms).sum();
            let own: f64 = phases.iter().filter(|(key, _)| key == phase).map(|(_, ms)| ms).sum();
            format!(
                "In {drill} \"{}\" is where the time goes: {} out of {}.",
                label(phase),
                time(own),
                time(whole)
            )
        }
        Finding::WrongStep { step, misses, traced } => format!(
            "One step trips you. In {title}, {misses} of the {traced} misses that were traced began at \"{}\".",
            label(step)
        ),
        Finding::Confusion { facts: [one, other], times, asked } => format!(
            "You mix up {} and {}: {times} of the {asked} times that either was asked.",
            one.label, other.label
        ),
        Finding::SlowerAt { hours, ratio } => {
            format!(
                "You are {} slower in the {} than at other times.",
                share(ratio - 1.0),
                part_of_day(*hours)
            )
        }
        Finding::LessSureAt { hours, drop } => format!(
            "In the {} you miss {:.0} more rounds in 100 than at other times.",
            part_of_day(*hours),
            100.0 * drop
        ),
    }
}

/// What to do about it.
pub fn mend(finding: &Finding) -> &'static str {
    match finding {
        Finding::Faster(_) | Finding::Surer(_) => "Keep on as you are.",
        Finding::Slower(_) => "A few guided rounds will bring the method back.",
        Finding::SlowSkill { .. } => "Drill that kind alone for a few minutes.",
        Finding::SlowPhase { .. } => "Practise that part alone, and have a line to cover it.",
        Finding::WrongStep { .. } => "Guided rounds will put it right.",
        Finding::Confusion { .. } => "Set them side by side, and make a picture of each.",
        Finding::SlowerAt { .. } | Finding::LessSureAt { .. } => {
            "If your show is at that hour, rehearse then."
        }
    }
}

/// Empty where a chart would add nothing.
pub fn bars(insight: &Insight) -> Vec<Bar> {
    let bar = |label: String, value, shown: fn(f64) -> String, is_marked| Bar {
        label,
        value,
        shown: shown(value),
        is_marked,
    };
    let both = |change: &Change, shown| {
        vec![
            bar(ago(change.days_between), change.earlier, shown, false),
            bar("lately".into(), change.lately, shown, true),
        ]
    };
    match &insight.finding {
        Finding::Faster(change) | Finding::Slower(change) => both(change, time),
        Finding::Surer(change) => both(change, share),
        Finding::SlowSkill { skill, ms, others_ms } => {
            vec![
                bar(label(insight, skill), *ms, time, true),
                bar("the rest".into(), *others_ms, time, false),
            ]
        }
        Finding::SlowPhase { phase, phases } => phases
            .iter()
            .map(|(key, ms)| bar(label(insight, key), *ms, time, key == phase))
            .collect(),
        _ => Vec::new(),
    }
}

/// For when there are no findings.
pub fn nothing_found(insights: &Insights) -> String {
    match insights.days_wanted {
        0 => "Nothing stands out. Your times and misses move no more than good and bad days would explain.".into(),
        days => format!(
            "It is too early to say how you are getting on. That takes {} of one drill at one level.",
            counted(days, "more day")
        ),
    }
}
