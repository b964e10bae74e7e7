use crate::text::{small_number, split};
use core::fmt;

pub const SECONDS_PER_DAY: u64 = 86_400;
pub const LAST_YEAR: u32 = 9999;

/// A day by the host's clock. It prints as `2026-12-25`, or as zeros where the host gave none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Date {
    pub year: u32,
    month: u32,
    day: u32,
}

impl Date {
    pub fn from_unix(seconds: u64) -> Self {
        let days = u32::try_from(1 + seconds / SECONDS_PER_DAY);
        let mut date = Self {
            year: 1970,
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
}
