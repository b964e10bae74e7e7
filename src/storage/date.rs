use crate::text::number;
use core::fmt;

pub const SECONDS_PER_DAY: u64 = 86_400;
pub const LAST_YEAR: u64 = 9999;

/// A day by the host's clock. It prints as `2026-12-25`, or as zeros where the host gave none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Date {
    pub year: u64,
    month: u64,
    day: u64,
}

impl Date {
    pub fn from_unix(seconds: u64) -> Self {
        let mut date = Self {
            year: 1970,
            month: 1,
            day: 1 + seconds / SECONDS_PER_DAY,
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

    fn days_in_month(self) -> u64 {
        let divides = |n| self.year.is_multiple_of(n);
        match self.month {
            2 => 28 + u64::from(divides(4) && !divides(100) || divides(400)),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (year, rest) = text.split_once('-')?;
        let (month, day) = rest.split_once('-')?;
        let date = Self {
            year: number(year)?,
            month: number(month)?,
            day: number(day)?,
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
