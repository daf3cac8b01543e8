//! A point as the one number that the index stores.

use crate::base::time::Moment;
use crate::drill::Level;
use crate::stats::Point;

/// More than any offset from UTC, in seconds.
const OFFSET_BIAS: i32 = 100_000;

impl Point {
    /// All but the instant as one number, because reading a column costs more than all that is
    /// done with it. This layout is part of the stored format.
    pub(super) fn packed(self) -> i64 {
        (i64::from(self.ms) << 24)
            | (i64::from(self.at.offset_seconds + OFFSET_BIAS) << 5)
            | (i64::from(u32::from(self.level)) << 2)
            | (i64::from(self.correct) << 1)
            | i64::from(self.fair)
    }

    pub(super) fn unpacked(micros: i64, packed: i64) -> Option<Self> {
        let bits = |from: u32, count: u32| ((packed >> from) & ((1 << count) - 1)) as u32;
        Some(Self {
            at: Moment { micros, offset_seconds: bits(5, 19) as i32 - OFFSET_BIAS },
            level: Level::try_from(bits(2, 3)).ok()?,
            correct: bits(1, 1) == 1,
            fair: bits(0, 1) == 1,
            ms: bits(24, 32),
        })
    }
}
