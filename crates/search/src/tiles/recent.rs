//! Spotting 4x4 positions that a pass has been through already.

/// A bigger table would spare a few positions, but fall out of the cache.
const SLOT_BITS: u32 = 14;

/// Positions met lately, each with the moves that were left. Newer ones push older ones out.
pub(super) struct Recent(Vec<u64>);

impl Recent {
    pub(super) fn new() -> Self {
        Self(vec![0; 1 << SLOT_BITS])
    }

    #[inline]
    pub(super) fn is_news(&mut self, tiles: u64, moves: u8) -> bool {
        // The factor is odd, so no two boards mix alike. The slot stands for the top bits, which
        // leaves room for the moves.
        let mixed = tiles.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let new = mixed << 8 | u64::from(moves);
        let old = std::mem::replace(&mut self.0[(mixed >> (64 - SLOT_BITS)) as usize], new);
        (old >> 8 != new >> 8) | (old < new)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_is_news_again_only_with_more_moves_left() {
        let (mut recent, tiles) = (Recent::new(), 0x0FED_CBA9_8765_4321);
        let news = [20, 20, 22, 18].map(|moves| recent.is_news(tiles, moves));
        assert_eq!(news, [true, false, true, false]);
        assert!(recent.is_news(tiles.rotate_left(4), 18));
    }
}
