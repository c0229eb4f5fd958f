//! Moments that know their local day.

use std::fmt;
use std::str::FromStr;

use chrono::{DateTime, Datelike, FixedOffset, NaiveDate, NaiveTime};
use chrono::{SecondsFormat, SubsecRound, TimeDelta};
use serde::{Deserialize, Serialize};

/// A moment, to the millisecond, with the offset of the place where it happened.
///
/// Its year has four digits, which keeps all arithmetic on it far from overflow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Time(pub(super) DateTime<FixedOffset>);

/// Text that is not a time.
#[derive(Debug, thiserror::Error)]
#[error("{0:?} is not a time: write it like 2030-01-31T18:30:00+01:00")]
pub(crate) struct BadTime(String);

impl Time {
    /// The local day.
    pub(crate) fn day(self) -> NaiveDate {
        self.0.date_naive()
    }

    /// The local time of day.
    pub(crate) fn time_of_day(self) -> NaiveTime {
        self.0.time()
    }

    /// Milliseconds since 1970, the same in every time zone.
    pub(crate) fn millis(self) -> i64 {
        self.0.timestamp_millis()
    }

    /// This moment moved on, but not out of the years that can be written down.
    pub(crate) fn plus(self, delta: TimeDelta) -> Self {
        self.0.checked_add_signed(delta).and_then(Self::new).unwrap_or(self)
    }

    /// The local midnight that starts the day `days` after this one.
    pub(super) fn start_of_day_in(self, days: u16) -> Self {
        self.plus(TimeDelta::days(days.into()) - (self.time_of_day() - NaiveTime::MIN))
    }

    /// The last second of the next local day.
    pub(super) fn end_of_tomorrow(self) -> Self {
        self.start_of_day_in(2).plus(-TimeDelta::seconds(1))
    }

    fn new(moment: DateTime<FixedOffset>) -> Option<Self> {
        (0..=9999).contains(&moment.year()).then(|| Self(moment.trunc_subsecs(3)))
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.to_rfc3339_opts(SecondsFormat::Millis, true))
    }
}

impl FromStr for Time {
    type Err = BadTime;

    fn from_str(text: &str) -> Result<Self, BadTime> {
        let moment = DateTime::parse_from_rfc3339(text).or_else(|_| text.parse());
        moment.ok().and_then(Self::new).ok_or_else(|| BadTime(text.chars().take(40).collect()))
    }
}

impl TryFrom<String> for Time {
    type Error = BadTime;

    fn try_from(text: String) -> Result<Self, BadTime> {
        text.parse()
    }
}

impl From<Time> for String {
    fn from(time: Time) -> Self {
        time.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_are_local() {
        let late: Time = "2030-01-31T23:30:00-08:00".parse().unwrap();
        assert_eq!(late.day().to_string(), "2030-01-31");
        assert_eq!(late.start_of_day_in(1).to_string(), "2030-02-01T00:00:00.000-08:00");
    }
}
