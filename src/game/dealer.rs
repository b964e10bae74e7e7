//! The order of the pieces.

use super::piece::Piece;
use alloc::vec::Vec;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deal {
    Uniform,
    /// Shuffled bags of all seven.
    Bag,
    /// Rolls an eight-sided die, and rolls again among the seven pieces on an eight or a repeat.
    Reroll,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealer {
    deal: Deal,
    /// `None` after [`reseed`](Self::reseed).
    pub seed: Option<u64>,
    rng: fastrand::Rng,
    bag: [Piece; 7],
    last: Option<Piece>,
    /// The first pieces, in place of those that the seed gives.
    script: Vec<Piece>,
    pub dealt: usize,
}

impl Dealer {
    pub fn new(deal: Deal, seed: u64, script: Vec<Piece>) -> Self {
        Self {
            deal,
            seed: Some(seed),
            rng: fastrand::Rng::with_seed(seed),
            bag: Piece::ALL,
            last: None,
            script,
            dealt: 0,
        }
    }

    /// Forgets what was to come. The rest of the bag is still dealt, in another order.
    pub fn reseed(&mut self, rng: fastrand::Rng) {
        self.seed = None;
        self.rng = rng;
        self.script = Vec::new();
        self.bag[self.dealt % Piece::ALL.len()..].sort_unstable_by_key(|&piece| piece as u8);
    }

    /// Only `u32` is drawn: fastrand's `usize` and `shuffle` differ on 32-bit targets.
    fn roll(&mut self, sides: usize) -> usize {
        self.rng.u32(..sides as u32) as usize
    }

    pub fn deal(&mut self) -> Piece {
        let count = Piece::ALL.len();
        let drawn = match self.deal {
            Deal::Uniform => Piece::ALL[self.roll(count)],
            Deal::Bag => {
                let at = self.dealt % count;
                let pick = at + self.roll(count - at);
                self.bag.swap(at, pick);
                self.bag[at]
            }
            Deal::Reroll => match Piece::ALL.get(self.roll(count + 1)) {
                Some(&piece) if Some(piece) != self.last => piece,
                _ => Piece::ALL[self.roll(count)],
            },
        };
        self.last = Some(drawn);
        let piece = self.script.get(self.dealt).copied().unwrap_or(drawn);
        self.dealt = self.dealt.saturating_add(1);
        piece
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::{string::String, vec};

    fn letters(deal: Deal, script: Vec<Piece>, count: usize) -> String {
        let mut dealer = Dealer::new(deal, 42, script);
        (0..count).map(|_| dealer.deal().letter()).collect()
    }

    #[test]
    fn a_seed_deals_the_same_pieces_on_every_target_and_in_every_release() {
        assert_eq!(fastrand::Rng::with_seed(42).u64(..), 0xca71_d87c_7698_3989);
        let dealt = [Deal::Uniform, Deal::Bag, Deal::Reroll].map(|deal| letters(deal, vec![], 14));
        assert_eq!(
            dealt,
            ["JLZJLLSIZZOZIL", "JLZSOITJILSTZO", "JLZJLSIZTOTOLZ"]
        );
    }

    #[test]
    fn every_bag_holds_all_seven() {
        for bag in letters(Deal::Bag, vec![], 700).as_bytes().chunks(7) {
            assert!(b"IOLJSZT".iter().all(|letter| bag.contains(letter)));
        }
    }

    #[test]
    fn a_reroll_repeats_one_time_in_28_and_a_uniform_deal_one_in_7() {
        for (deal, expected) in [(Deal::Reroll, 1000), (Deal::Uniform, 4000)] {
            let dealt = letters(deal, vec![], 28_000);
            let repeats = dealt
                .as_bytes()
                .windows(2)
                .filter(|pair| pair[0] == pair[1])
                .count();
            assert!(repeats.abs_diff(expected) < expected / 10, "{repeats}");
        }
    }

    #[test]
    fn the_dealer_carries_on_in_step_after_a_script() {
        for deal in [Deal::Uniform, Deal::Bag, Deal::Reroll] {
            let scripted = letters(deal, vec![Piece::I; 3], 30);
            assert_eq!(scripted[..3], *"III");
            assert_eq!(scripted[3..], letters(deal, vec![], 30)[3..]);
        }
    }
}
