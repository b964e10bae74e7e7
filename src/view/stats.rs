//! A game's statistics, each known by its label.

use crate::game::Stats;
use crate::locale::{Hundredths, Line, Phrase, Time};

/// A rate is in hundredths, and the time in ticks.
pub fn amount(stats: &Stats, label: Phrase) -> u64 {
    u64::from(match label {
        Phrase::Time => return stats.ticks,
        Phrase::Speed | Phrase::PiecesASecond => return stats.pieces_per_100_seconds(),
        Phrase::Keys | Phrase::KeysAPiece => return stats.presses_per_100_pieces(),
        Phrase::AttackAMinute => return stats.attack_per_100_minutes(),
        Phrase::Score => stats.score,
        Phrase::Level => stats.level,
        Phrase::Lines => stats.lines,
        Phrase::Pieces => stats.pieces,
        Phrase::Singles => stats.clears[0],
        Phrase::Doubles => stats.clears[1],
        Phrase::Triples => stats.clears[2],
        Phrase::Quads => stats.clears[3],
        Phrase::Spins => stats.spins,
        Phrase::Minis => stats.minis,
        Phrase::Perfects => stats.perfects,
        Phrase::BestCombo => stats.best_combo,
        Phrase::Attack => stats.attack,
        Phrase::Sent => stats.sent,
        Phrase::Dug => stats.dug,
        Phrase::Faults => stats.faults,
        _ => 0,
    })
}

pub fn text(stats: &Stats, label: Phrase) -> Line {
    let amount = amount(stats, label);
    match label {
        Phrase::Time => Line::of(&Time::exact(amount)),
        Phrase::Speed
        | Phrase::PiecesASecond
        | Phrase::Keys
        | Phrase::KeysAPiece
        | Phrase::AttackAMinute => Line::of(&Hundredths(amount)),
        _ => Line::of(&amount),
    }
}
