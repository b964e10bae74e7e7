//! Which games are compared with each other.

use super::date::Date;
use crate::bot::Level;
use crate::config::Seed;
use crate::game::{Amount, Mode, Param, Rules, Setup};
use crate::text::small_number;
use core::{cmp::Ordering, fmt};

/// Games that differ in one of these do not rank against each other.
const VARIANTS: [Param; 3] = [Param::Size, Param::Interval, Param::Goal];
/// The daily game's modes, which take turns from 1970-01-01 on.
const DAILY_MODES: [Mode; 3] = [Mode::Sprint, Mode::Ultra, Mode::Dig];

/// A top ten, or a page of the history. It prints as `sprint`, `sprint,size=6x20,goal=10`,
/// `dig,seed=42`, `dig,seed=daily` or `versus,bot=3,pace=150`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table {
    pub mode: Mode,
    /// `None` where the game is standard.
    variant: [Option<Amount>; VARIANTS.len()],
    /// A seed that was chosen has a table of its own.
    pub seed: Option<Seed>,
    /// So has each bot, in the history.
    pub bot: Option<Level>,
}

impl Table {
    /// The table of this game, had its seed been left to chance.
    pub fn of(setup: &Setup) -> Self {
        let standard = Setup::new(setup.mode);
        let unusual = |param| {
            setup
                .get(param)
                .filter(|&it| Some(it) != standard.get(param))
        };
        Self {
            mode: setup.mode,
            variant: VARIANTS.map(unusual),
            seed: None,
            bot: None,
        }
    }

    pub fn with_seed(self, seed: Option<Seed>) -> Self {
        Self { seed, ..self }
    }

    /// The game that everyone has on this date.
    pub fn daily(date: Date) -> Self {
        let mode = DAILY_MODES[date.days_since_1970() as usize % DAILY_MODES.len()];
        Self::of(&Setup::new(mode)).with_seed(Some(Seed::Number(date.as_number())))
    }

    /// The date whose daily game this is, if it is one.
    pub fn daily_date(&self) -> Option<Date> {
        Date::from_number(self.seed?.number()?).filter(|&date| Self::daily(date) == *self)
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split(',');
        let mut setup = Setup::new(parts.next()?.parse().ok()?);
        let (mut seed, mut bot) = (None, None::<Level>);
        for part in parts {
            match part.split_once('=')? {
                ("seed", value) => seed = Some(Seed::parse(value)?),
                ("bot", value) => bot = Some(Level::new(small_number(value)?)),
                ("pace", value) => bot = Some(bot?.at_pace(small_number(value)?)),
                (name, value) => {
                    let param = Param::from_name(name).filter(|param| VARIANTS.contains(param))?;
                    setup = setup.with(param, param.parse(value).ok()?);
                }
            }
        }
        Some(Self {
            seed,
            bot,
            ..Self::of(&setup)
        })
    }

    pub fn variant(&self) -> impl Iterator<Item = (Param, Amount)> {
        let amounts = VARIANTS.iter().zip(&self.variant);
        amounts.filter_map(|(&param, &amount)| Some((param, amount?)))
    }

    /// The game that ranks here, with its standard level and handling.
    pub fn setup(&self) -> Setup {
        let with = |setup: Setup, (param, amount)| setup.with(param, amount);
        let standard = Setup::new(self.mode).seed(self.seed.and_then(Seed::number).unwrap_or(0));
        self.variant().fold(standard, with)
    }

    pub fn is_race(&self) -> bool {
        Rules::of(self.mode).is_race()
    }

    /// Less is better in a race, and more in any other game.
    pub fn is_better(&self, result: u64, than: Option<u64>) -> bool {
        match than {
            None => true,
            Some(than) if self.is_race() => result < than,
            Some(than) => result > than,
        }
    }
}

/// Menu order, with the standard game of a mode first and the chosen seeds last of all.
impl Ord for Table {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |it: &Self| (it.seed, it.mode as usize, it.variant, it.bot);
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Table {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.mode.fmt(f)?;
        for (param, amount) in self.variant() {
            write!(f, ",{param}={amount}")?;
        }
        if let Some(seed) = self.seed {
            write!(f, ",seed={seed}")?;
        }
        if let Some(bot) = self.bot {
            write!(f, ",bot={}", bot.number())?;
        }
        if let Some(pace) = self.bot.and_then(Level::unusual_pace) {
            write!(f, ",pace={pace}")?;
        }
        Ok(())
    }
}
