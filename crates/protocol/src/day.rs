//! A date in the player's own calendar.

use std::fmt;

use serde::{Deserialize, Serialize};
use time::Date;

const JULIAN_1970: i32 = 2_440_588;

/// Days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i32);

impl Day {
    /// The date at a moment (milliseconds since 1970 in UTC), in a zone this far east of UTC.
    pub fn at(unix_ms: i64, utc_offset_minutes: i32) -> Self {
        let local_ms = unix_ms.saturating_add(i64::from(utc_offset_minutes) * 60_000);
        Self(i32::try_from(local_ms.div_euclid(86_400_000)).unwrap_or_default())
    }

    pub(crate) fn from_calendar(year: i32, month: u8, day: u8) -> Option<Self> {
        let date = Date::from_calendar_date(year, month.try_into().ok()?, day).ok()?;
        Some(Self(date.to_julian_day() - JULIAN_1970))
    }

    /// The year, month and day of the month.
    pub(crate) fn calendar(self) -> (u32, u8, u8) {
        let date = Date::from_julian_day(self.0.saturating_add(JULIAN_1970)).unwrap_or(Date::MAX);
        (date.year().unsigned_abs(), date.month().into(), date.day())
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.calendar();
        write!(out, "{year:04}-{month:02}-{day:02}")
    }
}
