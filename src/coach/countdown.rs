//! How near the show is.

use crate::base::time::Day;
use crate::settings::Settings;

pub fn days_to_go(settings: &Settings, today: Day) -> Option<i32> {
    Some(settings.goal.show(today)?.since(today))
}

pub fn is_in_the_last_week(settings: &Settings, today: Day) -> bool {
    days_to_go(settings, today).is_some_and(|days| days <= 7)
}

/// The last two days and the day itself, which bring nothing new.
pub fn is_at_hand(settings: &Settings, today: Day) -> bool {
    days_to_go(settings, today).is_some_and(|days| days <= 2)
}
