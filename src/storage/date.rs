//! The host's clock as days, months and moments.

use crate::text::{small_number, split};
use alloc::format;
use core::fmt;

const SECONDS_PER_DAY: u64 = 86_400;
const FIRST_YEAR: u32 = 1970;
pub const LAST_YEAR: u32 = 9999;

/// A day by the host's clock. It prints as `2026-12-25`, or as zeros where the host gave none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    pub year: u32,
    month: u32,
    day: u32,
}

impl Date {
    pub fn from_unix(seconds: u64) -> Self {
        let days = u32::try_from(1 + seconds / SECONDS_PER_DAY);
        let mut date = Self {
            year: FIRST_YEAR,
            month: 1,
            day: days.unwrap_or(u32::MAX),
        };
        while date.day > date.days_in_month() {
            date = Self {
                year: date.year + date.month / 12,
                month: date.month % 12 + 1,
                day: date.day - date.days_in_month(),
            };
            if date.year > LAST_YEAR {
                return Self::default();
            }
        }
        date
    }

    fn days_in_month(self) -> u32 {
        let divides = |n| self.year.is_multiple_of(n);
        let is_leap_year = (divides(4) && !divides(100)) || divides(400);
        match self.month {
            2 if is_leap_year => 29,
            2 => 28,
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (year, rest) = split(text, '-');
        let (month, day) = split(rest, '-');
        let date = Self {
            year: small_number(year)?,
            month: small_number(month)?,
            day: small_number(day)?,
        };
        (date.year <= LAST_YEAR && date.month <= 12 && date.day <= date.days_in_month())
            .then_some(date)
    }

    pub fn is_known(self) -> bool {
        self != Self::default()
    }

    /// Such as 20270131.
    pub fn as_number(self) -> u64 {
        u64::from(self.year * 10_000 + self.month * 100 + self.day)
    }

    /// The day from 1970 on that has this [number](Self::as_number).
    pub fn from_number(number: u64) -> Option<Self> {
        let (year, month, day) = (number / 10_000, number / 100 % 100, number % 100);
        let date = Self::parse(&format!("{year}-{month}-{day}"))?;
        (date.year >= FIRST_YEAR && month > 0 && day > 0).then_some(date)
    }

    pub fn days_since_1970(self) -> u32 {
        let leap_days_before = |year: u32| (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
        let year = self.year.max(FIRST_YEAR);
        let of_years =
            365 * (year - FIRST_YEAR) + leap_days_before(year) - leap_days_before(FIRST_YEAR);
        let of_months = (1..self.month).map(|month| Self { month, ..self }.days_in_month());
        of_years + of_months.sum::<u32>() + self.day.saturating_sub(1)
    }

    pub fn month(self) -> Month {
        Month(Self { day: 0, ..self })
    }
}

/// The host's clock, in seconds since 1970 began. It prints as `2026-12-25T18:30:05`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment(pub u64);

impl Moment {
    /// The days since 1970 began, where each begins at this hour.
    pub fn day(self, starting_hour: u32) -> u64 {
        self.0.saturating_sub(3600 * u64::from(starting_hour)) / SECONDS_PER_DAY
    }

    pub fn date(self, starting_hour: u32) -> Date {
        Date::from_unix(self.day(starting_hour) * SECONDS_PER_DAY)
    }

    /// Such as `18:30:05`.
    pub fn time_of_day(self) -> impl fmt::Display {
        let (hours, minutes, seconds) = (self.0 / 3600 % 24, self.0 / 60 % 60, self.0 % 60);
        fmt::from_fn(move |f| write!(f, "{hours:02}:{minutes:02}:{seconds:02}"))
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}T{}", self.date(0), self.time_of_day())
    }
}

/// It prints as `2026-12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month(Date);

impl Month {
    pub fn parse(text: &str) -> Option<Self> {
        Date::parse(&format!("{text}-0")).map(Self)
    }
}

impl fmt::Display for Month {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}", self.0.year, self.0.month)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

#[cfg(test)]
mod tests {
    use super::Date;
    use alloc::string::ToString;

    #[test]
    fn unix_time_becomes_a_date_that_reads_back() {
        for (seconds, text) in [
            (0, "1970-01-01"),
            (951_782_400, "2000-02-29"),
            (1_798_761_599, "2026-12-31"),
            (4_107_542_400, "2100-03-01"),
            (u64::MAX, "0000-00-00"),
        ] {
            assert_eq!(Date::from_unix(seconds).to_string(), text);
            assert_eq!(Date::parse(text), Some(Date::from_unix(seconds)));
        }
    }

    #[test]
    fn a_date_gives_back_its_count_of_days_and_is_found_from_its_number() {
        for days in (0..60_000).step_by(7) {
            let date = Date::from_unix(u64::from(days) * super::SECONDS_PER_DAY);
            assert_eq!(date.days_since_1970(), days);
            assert_eq!(Date::from_number(date.as_number()), Some(date));
        }
        for number in [0, 42, 19691231, 20270001, 20270100, 20270229, u64::MAX] {
            assert_eq!(Date::from_number(number), None);
        }
    }
}
