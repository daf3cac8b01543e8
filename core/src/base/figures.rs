//! The one rounding rule, to the nearest with halves going up, and the figures built on it.

pub fn divide(amount: u64, by: u64) -> u64 {
    (amount + by / 2).checked_div(by).unwrap_or(0)
}

pub fn median(values: impl IntoIterator<Item = u32>) -> Option<u32> {
    let mut values: Vec<u32> = values.into_iter().collect();
    let count = values.len();
    if count == 0 {
        return None;
    }
    let (below, &mut upper, _) = values.select_nth_unstable(count / 2);
    if count % 2 == 1 {
        return Some(upper);
    }
    let lower = *below.iter().max()?;
    Some(divide(u64::from(lower) + u64::from(upper), 2) as u32)
}

/// The middle one, or the upper of the two in the middle.
pub fn middle(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied()
}

/// "4.2 s", or a dash where there is no figure.
pub fn seconds(ms: impl Into<Option<u32>>) -> String {
    let tenths = ms.into().map(|ms| divide(ms.into(), 100));
    tenths.map_or("–".into(), |tenths| format!("{}.{} s", tenths / 10, tenths % 10))
}

pub fn percent(part: u64, whole: u64) -> String {
    if whole == 0 { "–".into() } else { format!("{}%", divide(100 * part, whole)) }
}

/// "40 s", "12 min" or "3 h 5 min".
pub fn duration(ms: u64) -> String {
    match (divide(ms, 1000), divide(ms, 60_000)) {
        (seconds @ ..90, _) => format!("{seconds} s"),
        (_, minutes @ ..60) => format!("{minutes} min"),
        (_, minutes) => format!("{} h {} min", minutes / 60, minutes % 60),
    }
}
