//! Findings in words, and the few figures that picture each.

use crate::base::figures::seconds;
use crate::base::text::printable;
use crate::base::time::Day;
use crate::insights::{Finding, Hours, Insight, Insights, ThenAndNow};

/// One bar of the small chart beneath a finding.
pub struct FindingBar {
    pub label: String,
    pub value: f64,
    pub shown: String,
    /// Whether it is the one that the finding is about.
    pub is_marked: bool,
}

/// "3 March".
pub fn day_and_month(day: Day) -> String {
    day.date().strftime("%-d %B").to_string()
}

/// A number of seconds for a sentence. Tenths matter only in short times.
fn number_of_seconds(ms: f64) -> String {
    let decimals = usize::from(ms < 9950.0);
    format!("{:.decimals$}", ms / 1000.0)
}

fn in_a_hundred(share: f64) -> u32 {
    (100.0 * share).round() as u32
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
    let drill = insight.drill.map(|drill| drill.full_title()).unwrap_or_default();
    let level = insight.level.map(u32::from).unwrap_or_default();
    let until = insight.true_until.map(day_and_month);
    let times = |change: &ThenAndNow| {
        let [earlier, lately] = [change.earlier, change.lately].map(number_of_seconds);
        (day_and_month(change.earlier_day), earlier, lately)
    };
    let shares = |change: &ThenAndNow| {
        (
            day_and_month(change.earlier_day),
            in_a_hundred(change.earlier),
            in_a_hundred(change.lately),
        )
    };
    match &insight.finding {
        Finding::Faster(change) => {
            let (day, earlier, lately) = times(change);
            match until {
                None => say!("findings-faster", drill, level, day, earlier, lately),
                Some(until) => {
                    say!("findings-faster-past", drill, level, day, earlier, lately, until)
                }
            }
        }
        Finding::Slower(change) => {
            let (day, earlier, lately) = times(change);
            match until {
                None => say!("findings-slower", drill, level, day, earlier, lately),
                Some(until) => {
                    say!("findings-slower-past", drill, level, day, earlier, lately, until)
                }
            }
        }
        Finding::Surer(change) => {
            let (day, earlier, lately) = shares(change);
            match until {
                None => say!("findings-surer", drill, level, day, earlier, lately),
                Some(until) => {
                    say!("findings-surer-past", drill, level, day, earlier, lately, until)
                }
            }
        }
        Finding::LessSure(change) => {
            let (day, earlier, lately) = shares(change);
            match until {
                None => say!("findings-less-sure", drill, level, day, earlier, lately),
                Some(until) => {
                    say!("findings-less-sure-past", drill, level, day, earlier, lately, until)
                }
            }
        }
        Finding::SlowSkill { skill, ms, others_ms } => {
            let skill = label(insight, skill);
            let [own, others] = [*ms, *others_ms].map(number_of_seconds);
            match until {
                None => say!("findings-slow-deal", drill, level, skill, own, others),
                Some(until) => {
                    say!("findings-slow-deal-past", drill, level, skill, own, others, until)
                }
            }
        }
        Finding::SlowPhase { phase, phases } => {
            let whole = number_of_seconds(phases.iter().map(|(_, ms)| ms).sum());
            let own = phases.iter().filter(|(key, _)| key == phase).map(|(_, ms)| ms).sum();
            let (part, own) = (label(insight, phase), number_of_seconds(own));
            match until {
                None => say!("findings-slow-part", drill, level, part, own, whole),
                Some(until) => {
                    say!("findings-slow-part-past", drill, level, part, own, whole, until)
                }
            }
        }
        Finding::WrongStep { step, times, misses } => {
            let step = label(insight, step);
            match until {
                None => say!("findings-wrong-step", drill, step, times, misses),
                Some(until) => say!("findings-wrong-step-past", drill, step, times, misses, until),
            }
        }
        Finding::Confusion { facts: [one, other], mix_ups, asked } => {
            let (one, other) = (&one.label, &other.label);
            match until {
                None => say!("findings-confusion", one, other, mix_ups, asked),
                Some(until) => say!("findings-confusion-past", one, other, mix_ups, asked, until),
            }
        }
        Finding::SlowerAt { hours, ratio } => {
            let (hours, percent) = (part_of_day(*hours), in_a_hundred(ratio - 1.0));
            match until {
                None => say!("findings-slower-hours", hours, percent),
                Some(until) => say!("findings-slower-hours-past", hours, percent, until),
            }
        }
        Finding::LessSureAt { hours, drop } => {
            let (hours, more) = (part_of_day(*hours), in_a_hundred(*drop));
            match until {
                None => say!("findings-less-sure-hours", hours, more),
                Some(until) => say!("findings-less-sure-hours-past", hours, more, until),
            }
        }
    }
}

/// What to do about a finding.
pub fn mend(insight: &Insight) -> String {
    match &insight.finding {
        Finding::Confusion { .. } => say!("findings-mend-confusion"),
        _ if insight.true_until.is_some() => say!("findings-mend-past"),
        Finding::Faster(_) | Finding::Surer(_) => say!("findings-mend-nothing"),
        Finding::Slower(_) | Finding::LessSure(_) => say!("findings-mend-method"),
        Finding::SlowSkill { .. } => say!("findings-mend-slow-deal"),
        Finding::SlowPhase { .. } => say!("findings-mend-slow-part"),
        Finding::WrongStep { .. } => say!("findings-mend-wrong-step"),
        Finding::SlowerAt { .. } | Finding::LessSureAt { .. } => say!("findings-mend-hours"),
    }
}

/// Empty where a chart would add nothing.
pub fn bars(insight: &Insight) -> Vec<FindingBar> {
    let time = |ms: f64| seconds(ms.round() as u32);
    let right = |share: f64| say!("findings-bar-right", percent = in_a_hundred(share));
    let bar = |label, value, shown: fn(f64) -> String, is_marked| FindingBar {
        label,
        value,
        shown: shown(value),
        is_marked,
    };
    let then_and_now = |change: &ThenAndNow, shown| {
        let lately = insight.true_until.map_or_else(|| say!("findings-bar-now"), day_and_month);
        vec![
            bar(day_and_month(change.earlier_day), change.earlier, shown, false),
            bar(lately, change.lately, shown, true),
        ]
    };
    match &insight.finding {
        Finding::Faster(change) | Finding::Slower(change) => then_and_now(change, time),
        Finding::Surer(change) | Finding::LessSure(change) => then_and_now(change, right),
        Finding::SlowSkill { skill, ms, others_ms } => vec![
            bar(label(insight, skill), *ms, time, true),
            bar(say!("findings-bar-other-deals"), *others_ms, time, false),
        ],
        Finding::SlowPhase { phase, phases } => phases
            .iter()
            .map(|(key, ms)| bar(label(insight, key), *ms, time, key == phase))
            .collect(),
        _ => Vec::new(),
    }
}

/// For when there are no findings. That does not show that nothing is changing, so it says no such thing.
pub fn nothing_found(insights: &Insights) -> String {
    match insights.days_wanted {
        0 => say!("findings-nothing-certain"),
        days => say!("findings-too-early", days),
    }
}
