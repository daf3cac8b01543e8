//! How near the show is.

use crate::base::time::Day;
use crate::settings::Settings;

const A_WEEK: i32 = 7;
/// So many days before the show bring nothing new, and neither does the day itself.
pub const LAST_DAYS: i32 = 2;

pub fn days_to_go(settings: &Settings, today: Day) -> Option<i32> {
    Some(settings.goal.show(today)?.since(today))
}

pub fn is_in_the_last_week(settings: &Settings, today: Day) -> bool {
    days_to_go(settings, today).is_some_and(|days| days <= A_WEEK)
}

pub fn is_in_the_last_days(settings: &Settings, today: Day) -> bool {
    days_to_go(settings, today).is_some_and(|days| days <= LAST_DAYS)
}

/// The day of the show is too late for one.
pub fn is_time_for_a_dress_rehearsal(settings: &Settings, today: Day) -> bool {
    let has_an_act = !settings.goal.roles.is_empty();
    has_an_act && is_in_the_last_week(settings, today) && !is_show_day(settings, today)
}

pub fn is_whole_weeks_away(settings: &Settings, today: Day) -> bool {
    days_to_go(settings, today).is_some_and(|days| days % A_WEEK == 0)
}

pub fn is_show_day(settings: &Settings, today: Day) -> bool {
    days_to_go(settings, today) == Some(0)
}
