//! Instants, and the user's local days.

use std::fmt;
use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use jiff::civil::Date;
use jiff::fmt::temporal::Pieces;
use jiff::tz::{Offset, TimeZone};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::base::text::quoted;

const SECONDS_A_DAY: i64 = 24 * 3600;
/// Late-night practice belongs to the evening before.
const ROLLOVER: i64 = 4 * 3600;

/// The time, as the edge of the program hands it to the rest.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// Since the program began. Never goes back.
    pub steady: Duration,
    pub wall: Moment,
}

impl Now {
    /// By either clock, because the steady one may not count a laptop's sleep.
    pub fn longest_gap_since(self, earlier: Self) -> Duration {
        let by_wall = u64::try_from(self.wall.micros - earlier.wall.micros).unwrap_or(0);
        self.steady.saturating_sub(earlier.steady).max(Duration::from_micros(by_wall))
    }
}

/// An instant, with the local offset that held then.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    pub micros: i64,
    pub offset_seconds: i32,
}

impl Moment {
    /// Only the edge of the program asks.
    pub fn now() -> Self {
        let instant = Timestamp::now();
        let offset_seconds = TimeZone::system().to_offset(instant).seconds();
        Self { micros: instant.as_microsecond(), offset_seconds }
    }

    pub fn day(self) -> Day {
        let local = self.micros.div_euclid(1_000_000) + i64::from(self.offset_seconds);
        Day((local - ROLLOVER).div_euclid(SECONDS_A_DAY) as i32)
    }

    /// When this moment's day began.
    pub fn dawn(self) -> Self {
        let seconds =
            i64::from(self.day().0) * SECONDS_A_DAY + ROLLOVER - i64::from(self.offset_seconds);
        Self { micros: seconds * 1_000_000, ..self }
    }

    /// On the clock where the round was played.
    pub fn hour(self) -> i64 {
        (self.micros.div_euclid(1_000_000) + i64::from(self.offset_seconds))
            .div_euclid(3600)
            .rem_euclid(24)
    }

    pub fn format(self, pattern: &str) -> String {
        let instant = Timestamp::from_microsecond(self.micros).unwrap_or_default();
        let offset = Offset::from_seconds(self.offset_seconds).unwrap_or(Offset::UTC);
        instant.to_zoned_datetime(offset.to_time_zone()).strftime(pattern).to_string()
    }
}

/// A local day that runs from 04:00 to 04:00, counted from 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(pub i32);

impl Day {
    pub fn date(self) -> Date {
        let since_1970 = SignedDuration::from_hours(24 * i64::from(self.0));
        Date::constant(1970, 1, 1).saturating_add(since_1970)
    }

    pub fn of(date: Date) -> Self {
        Self((date.duration_since(Date::constant(1970, 1, 1)).as_secs() / SECONDS_A_DAY) as i32)
    }

    /// The first day of its week.
    pub fn monday(self) -> Self {
        // Day 0 was a Thursday.
        Self(self.0 - (self.0 + 3).rem_euclid(7))
    }

    pub fn plus(self, days: i32) -> Self {
        Self(self.0 + days)
    }

    /// "Tuesday 5 January".
    pub fn in_words(self) -> String {
        self.date().strftime("%A %-d %B").to_string()
    }

    /// "Tuesday 5 January 2027".
    pub fn in_full(self) -> String {
        self.date().strftime("%A %-d %B %Y").to_string()
    }

    pub fn since(self, earlier: Self) -> i32 {
        self.0 - earlier.0
    }
}

/// A [`Moment`] with its RFC 3339 text, which an import keeps as it came.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Stamp {
    text: String,
    pub moment: Moment,
}

impl From<Moment> for Stamp {
    fn from(moment: Moment) -> Self {
        let moment = Moment { micros: moment.micros - moment.micros.rem_euclid(1000), ..moment };
        Self { text: moment.format("%Y-%m-%dT%H:%M:%S%.3f%:z"), moment }
    }
}

impl Display for Stamp {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl FromStr for Stamp {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let instant: Option<Timestamp> = text.parse().ok();
        let offset = Pieces::parse(text).ok().and_then(|pieces| pieces.to_numeric_offset());
        let (instant, offset) = instant.zip(offset).ok_or_else(|| {
            format!(
                "{} is not a time with its offset, like 2026-03-01T19:30:00+01:00",
                quoted(text)
            )
        })?;
        let moment = Moment { micros: instant.as_microsecond(), offset_seconds: offset.seconds() };
        let bytes = text.as_bytes();
        let strict_offset = matches!(bytes, [.., b'Z'] | [.., b'+' | b'-', _, _, b':', _, _]);
        let strict = strict_offset && bytes.get(10) == Some(&b'T') && bytes.get(16) == Some(&b':');
        let text = if strict {
            text.into()
        } else if moment.micros % 1000 == 0 {
            Self::from(moment).text
        } else {
            moment.format("%Y-%m-%dT%H:%M:%S%.f%:z")
        };
        Ok(Self { text, moment })
    }
}

stored_as_text!(Stamp);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_are_local_and_roll_over_at_four() {
        let date = |text| Moment::at(text).day().date().to_string();
        assert_eq!(date("2026-03-02T03:59:59+09:00"), "2026-03-01");
        assert_eq!(date("2026-03-02T04:00:00+09:00"), "2026-03-02");
        assert_eq!(date("2026-03-01T23:00:00-08:00"), "2026-03-01");
    }

    #[test]
    fn stamps_keep_their_text_or_become_rfc_3339() {
        let read = |text: &str| text.parse::<Stamp>().map(String::from);
        for kept in ["2026-03-01T19:30:00Z", "2026-03-01T19:30:00.123456789-05:00"] {
            assert_eq!(read(kept).unwrap(), kept);
        }
        assert_eq!(read("2026-03-01 19:30:00.380+0100").unwrap(), "2026-03-01T19:30:00.380+01:00");
        assert!(read("2026-03-01T19:30:00").is_err());
    }
}
