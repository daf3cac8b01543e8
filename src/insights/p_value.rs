//! P-values: how often luck alone would give a result as striking as the one that was seen.

use statrs::distribution::{Binomial, ContinuousCDF, DiscreteCDF, StudentsT};
use statrs::statistics::Statistics;

/// A few days may agree by accident, so they are never taken to vary by less than this.
pub const LEAST_SPREAD: f64 = 0.03;

pub fn mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    Some(values.into_iter().collect::<Vec<_>>().mean()).filter(|mean| mean.is_finite())
}

fn of_t_or_more(t: f64, degrees_of_freedom: usize) -> f64 {
    StudentsT::new(0.0, 1.0, degrees_of_freedom as f64).map_or(1.0, |curve| curve.sf(t))
}

/// Student's test, of a mean this far above 0.
pub fn of_mean_above_zero(values: &[f64]) -> f64 {
    let standard_error = values.std_dev().max(LEAST_SPREAD) / (values.len() as f64).sqrt();
    of_t_or_more(values.mean() / standard_error, values.len().saturating_sub(1))
}

/// Student's test, of a least-squares line through these points that rises this steeply. The points
/// are taken to stray from the line by `least_spread` at least.
pub fn of_rising_slope(xs: &[f64], ys: &[f64], least_spread: f64) -> f64 {
    let slope = xs.covariance(ys) / xs.variance();
    let (middle_x, middle_y) = (xs.mean(), ys.mean());
    let residuals = xs.iter().zip(ys).map(|(x, y)| y - middle_y - slope * (x - middle_x));
    let degrees_of_freedom = xs.len().saturating_sub(2);
    let squares: f64 = residuals.map(|residual| residual.powi(2)).sum();
    let spread = (squares / degrees_of_freedom as f64).sqrt().max(least_spread);
    let standard_error = spread / (xs.population_variance() * xs.len() as f64).sqrt();
    of_t_or_more(slope / standard_error, degrees_of_freedom)
}

/// The binomial test, of so many hits or more.
pub fn of_hits(hits: usize, tries: usize, chance_of_each: f64) -> f64 {
    match (hits.checked_sub(1), Binomial::new(chance_of_each, tries as u64)) {
        (Some(fewer), Ok(curve)) => curve.sf(fewer as u64),
        _ => 1.0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_p_values_are_those_of_the_tables() {
        let one_to_five = [1.0, 2.0, 3.0, 4.0, 5.0];
        // Here t is 4.243, on 4 degrees of freedom.
        assert!((of_mean_above_zero(&one_to_five) - 0.0066).abs() < 1e-4);
        // The slope is 0.6, and t is 2.121 on 3 degrees of freedom.
        let rising = of_rising_slope(&one_to_five, &[2.0, 4.0, 5.0, 4.0, 5.0], 0.0);
        assert!((rising - 0.0620).abs() < 1e-4);
        assert!((of_hits(8, 10, 0.5) - 56.0 / 1024.0).abs() < 1e-9);
    }
}
