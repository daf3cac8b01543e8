//! Gathers what the findings and the report are made from.

use super::{HistoryError, Store};
use crate::base::time::Moment;
use crate::insights::{DAYS_READ, Insights, ROUNDS_READ};
use crate::settings::Settings;
use crate::sheets::Report;
use crate::tricks::Drill;

impl Store {
    pub fn insights(&self, settings: &Settings, now: Moment) -> Result<Insights, HistoryError> {
        let mut lasts = Vec::new();
        for key in self.series()? {
            if Drill::find(&key.drill).is_some_and(|drill| settings.goal.includes(drill.trick()))
                && let Some(last) = self.recent(&key, 1, now)?.pop()
            {
                lasts.push((key, last.at.moment.day()));
            }
        }
        let latest = lasts.iter().map(|&(_, day)| day).max().unwrap_or(now.day());
        let mut rounds = Vec::new();
        for (key, _) in lasts.iter().filter(|&&(_, day)| latest.since(day) < DAYS_READ) {
            rounds.extend(self.recent(key, ROUNDS_READ, now)?);
        }
        Ok(Insights::new(&rounds, settings))
    }

    pub fn report(&self, settings: &Settings, now: Moment) -> Result<Report, HistoryError> {
        let mut report =
            Report::new(&self.learner(settings, now)?, self.insights(settings, now)?, settings);
        for key in self.series()? {
            let mut points = Vec::new();
            self.each_point(&key, now, |point| points.push(point))?;
            report.add(&key, &points, settings);
        }
        Ok(report)
    }
}
