//! The sentences that Progress, `stats` and the report share.

use itertools::Itertools;

use super::insights::day_and_month;
use crate::base::figures::duration;
use crate::base::time::Day;
use crate::drill::Level;
use crate::settings::Settings;
use crate::stats::{Digest, DrillFigures, Points, Readiness};
use crate::tricks::Role;

/// A date further back than this is given with its year.
const DAYS_WITHOUT_THE_YEAR: i32 = 300;

/// What someone has achieved in a role since they began it, once they have got anything right.
pub fn how_far(role: &Role, digest: &Digest, settings: &Settings, today: Day) -> Option<String> {
    let syllabus = (role.syllabus)(&settings.conventions);
    let is_the_roles =
        |row: &&DrillFigures| syllabus.drills().any(|drill| drill.info.id == row.key.drill);
    let rows = digest.rows.iter().filter(is_the_roles).collect_vec();
    let began = rows.iter().map(|row| row.first.day()).min()?;
    let right: u64 = rows.iter().map(|row| row.whole.correct).sum();
    if right == 0 {
        return None;
    }
    let day = match today.since(began) {
        ..=0 => return Some(say!("findings-how-far-first-day", right)),
        1..DAYS_WITHOUT_THE_YEAR => day_and_month(began),
        _ => began.date().strftime("%-d %B %Y").to_string(),
    };
    // A stack's flashcards are its test, but nobody would call them the whole trick.
    let whole_trick = Some(syllabus.rehearsal()).filter(|drill| drill.review.is_none());
    let hardest_done = rows
        .iter()
        .filter(|row| whole_trick.is_some_and(|drill| drill.info.id == row.key.drill))
        .filter(|row| row.tally.best.single.is_some())
        .map(|row| row.level)
        .max();
    Some(match hardest_done {
        None => say!("findings-how-far", day, right),
        Some(Level::One | Level::Two) => say!("findings-how-far-with-the-rule", day, right),
        Some(Level::Three) => say!("findings-how-far-from-memory", day, right),
        Some(Level::Four | Level::Five) => say!("findings-how-far-as-in-a-show", day, right),
    })
}

/// All the practice that there has been.
pub fn totals(digest: &Digest) -> String {
    let time = duration(digest.calendar.total_ms());
    say!("findings-totals", rounds = digest.rounds(), days = digest.calendar.days(), time)
}

pub fn how_points_work() -> String {
    say!(
        "findings-how-points-work",
        daily = Readiness::DAILY,
        miss = Points::MISS,
        ready = Points::READY
    )
}

/// One for each of [`DrillFigures::cells`].
pub fn figure_heads() -> [String; 5] {
    [
        say!("findings-head-level"),
        say!("findings-head-rounds"),
        say!("findings-head-right"),
        say!("findings-head-best"),
        say!("findings-head-usual"),
    ]
}

/// One day is no streak.
pub fn streak(days: usize) -> Option<String> {
    (days > 1).then(|| say!("findings-streak", days))
}
