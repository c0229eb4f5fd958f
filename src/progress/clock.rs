//! The present moment. Everything else in this layer is told the time.

use std::sync::LazyLock;

use chrono::{DateTime, FixedOffset, Local, NaiveDate, NaiveDateTime, SubsecRound, TimeDelta};

use super::time::Time;

const NOW_VARIABLE: &str = "GOMOKU_TUTOR_NOW";

/// A clock override that cannot be read.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{NOW_VARIABLE} is {0:?}: set it to days from now (+1), a date (2030-01-31) or a time (2030-01-31T18:30)")]
pub(crate) struct BadClock(String);

/// How far `GOMOKU_TUTOR_NOW` sets the clock forward. The clock keeps running from there.
static SHIFT: LazyLock<Result<TimeDelta, BadClock>> = LazyLock::new(|| {
    let text = std::env::var_os(NOW_VARIABLE).unwrap_or_default().to_string_lossy().into_owned();
    shift(text.trim(), Local::now().fixed_offset()).ok_or(BadClock(text))
});

/// The present moment, which `GOMOKU_TUTOR_NOW` can move.
pub(crate) fn now() -> Time {
    let real = Time(Local::now().fixed_offset().trunc_subsecs(3));
    SHIFT.as_ref().map_or(real, |shift| real.plus(*shift))
}

/// Reports a `GOMOKU_TUTOR_NOW` that [`now`] would ignore.
pub(crate) fn check_clock() -> Result<(), BadClock> {
    SHIFT.clone().map(drop)
}

fn shift(text: &str, real: DateTime<FixedOffset>) -> Option<TimeDelta> {
    if text.is_empty() {
        return Some(TimeDelta::zero());
    }
    if text.starts_with(['+', '-']) {
        return Some(TimeDelta::days(text.trim_end_matches('d').parse::<i16>().ok()?.into()));
    }
    if let Ok(Time(moment)) = text.parse() {
        return Some(moment - real);
    }
    if let Ok(day) = text.parse::<NaiveDate>() {
        return Some(day - real.date_naive());
    }
    let text = text.replace(' ', "T");
    let local = text.parse().or_else(|_| NaiveDateTime::parse_from_str(&text, "%Y-%m-%dT%H:%M")).ok()?;
    Some(local - real.naive_local())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_override_takes_days_dates_and_times() {
        let real = DateTime::parse_from_rfc3339("2030-01-31T12:00:00+01:00").unwrap();
        let hours = |text| shift(text, real).map(|delta| delta.num_hours());
        for (text, expected) in [("", 0), ("+1", 24), ("-2d", -48), ("2030-02-02", 48), ("2030-01-31 15:00", 3)] {
            assert_eq!(hours(text), Some(expected), "{text}");
        }
        assert_eq!(hours("2030-01-31T15:00:00Z"), Some(4));
        assert_eq!(hours("soon"), None);
        assert_eq!(hours("+99999999999"), None);
    }
}
