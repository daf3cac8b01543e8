//! How often luck alone would give a result.

use statrs::distribution::{Binomial, ContinuousCDF, DiscreteCDF, StudentsT};
use statrs::statistics::Statistics;

/// A few days may agree by accident, so they are never taken to vary by less than this.
const LEAST_SPREAD: f64 = 0.03;

pub fn mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    Some(values.into_iter().collect::<Vec<_>>().mean()).filter(|mean| mean.is_finite())
}

fn variance_of_the_mean(values: &[f64]) -> f64 {
    values.variance().max(LEAST_SPREAD.powi(2)) / values.len() as f64
}

/// Both tails.
fn of_t(t: f64, freedom: f64) -> f64 {
    StudentsT::new(0.0, 1.0, freedom).map_or(1.0, |curve| 2.0 * curve.sf(t.abs()))
}

/// Student's test: of a mean this far from 0.
pub fn of_mean(values: &[f64]) -> f64 {
    of_t(values.mean() / variance_of_the_mean(values).sqrt(), values.len() as f64 - 1.0)
}

/// Welch's test: of two means this far apart.
pub fn of_gap(one: &[f64], other: &[f64]) -> f64 {
    let variance = variance_of_the_mean(one) + variance_of_the_mean(other);
    let part = |values: &[f64]| variance_of_the_mean(values).powi(2) / (values.len() as f64 - 1.0);
    of_t(
        (one.mean() - other.mean()) / variance.sqrt(),
        variance.powi(2) / (part(one) + part(other)),
    )
}

/// Of so many hits or more.
pub fn of_hits(hits: usize, tries: usize, each: f64) -> f64 {
    match (hits.checked_sub(1), Binomial::new(each, tries as u64)) {
        (Some(fewer), Ok(curve)) => curve.sf(fewer as u64),
        _ => 1.0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chances_are_those_of_the_tables() {
        // t is 4.243 on 4 degrees of freedom, and then 3 on 8.
        assert!((of_mean(&[1.0, 2.0, 3.0, 4.0, 5.0]) - 0.0132).abs() < 1e-4);
        assert!(
            (of_gap(&[1.0, 2.0, 3.0, 4.0, 5.0], &[4.0, 5.0, 6.0, 7.0, 8.0]) - 0.0171).abs() < 1e-4
        );
        assert!((of_hits(8, 10, 0.5) - 56.0 / 1024.0).abs() < 1e-9);
    }
}
