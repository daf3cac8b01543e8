//! Cards on their way from one table to the next.

use std::time::Duration;

use crate::cards::Table;

const SLIDE: Duration = Duration::from_millis(400);
const FRAME: Duration = Duration::from_millis(25);

/// The table in sight, and the one before it while its cards are still sliding.
#[derive(Clone, Default)]
pub struct Motion {
    latest: Option<Table>,
    /// With the time at which it gave way.
    earlier: Option<(Table, Duration)>,
}

impl Motion {
    /// Notes the table that is to be shown now.
    pub fn follow(&mut self, table: &Table, now: Duration) {
        if self.latest.as_ref() != Some(table) {
            let before = self.latest.replace(table.clone());
            self.earlier = before.filter(|old| old.shares_a_card_with(table)).map(|old| (old, now));
        }
    }

    /// The earlier table, and how far its cards have come, from 0 to 1.
    pub fn progress(&self, now: Duration) -> Option<(&Table, f32)> {
        let (earlier, since) = self.earlier.as_ref()?;
        let time_gone = now.saturating_sub(*since).div_duration_f32(SLIDE);
        // A card that is pushed across a table slows down as it arrives.
        (time_gone < 1.0).then(|| (earlier, 1.0 - (1.0 - time_gone).powi(2)))
    }

    pub fn next_frame(&self, now: Duration) -> Option<Duration> {
        self.progress(now).map(|_| FRAME)
    }
}
