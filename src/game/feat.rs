//! What a puzzle asks for.

use super::stats::Stats;
use crate::table::table;
use crate::text::same;

pub const MOST_WANTED: u32 = 999;

table! {
    /// What a puzzle's task counts. Its row is its name in a replay.
    enum Feat: &'static str {
        Lines = "lines";
        Attack = "attack";
        Spins = "spins";
        Perfect = "perfect";
        Combo = "combo";
    }
}

impl Feat {
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| same(name, it.spec()))
    }

    /// How much of it a game has done.
    pub fn count(self, stats: &Stats) -> u32 {
        match self {
            Self::Lines => stats.lines,
            Self::Attack => stats.attack,
            Self::Spins => stats.clearing_spins,
            Self::Perfect => stats.perfects,
            // The first clear of a run is no combo, but is one of the locks in a row.
            Self::Combo => stats.best_combo.saturating_add((stats.lines > 0).into()),
        }
    }
}

/// How much of each feat wins a puzzle, with 0 for one that is not asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Feats(pub [u32; Feat::ALL.len()]);

impl Feats {
    pub fn wanted(self) -> impl Iterator<Item = (Feat, u32)> {
        let all = Feat::ALL.iter().copied().zip(self.0);
        all.filter(|&(_, wanted)| wanted > 0)
    }

    pub fn are_done(self, stats: &Stats) -> bool {
        self.wanted()
            .all(|(feat, wanted)| feat.count(stats) >= wanted)
    }
}
