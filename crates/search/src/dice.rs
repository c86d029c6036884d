//! Random choices that a seed fixes for ever.
//!
//! `rand` may change its own bounded draws and shuffles between versions, so only the raw ChaCha
//! stream is taken from it.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The stream for a seed. `purpose` keeps one seed's boards unrelated across sizes and games.
pub(crate) fn stream(seed: u64, purpose: [u8; 4]) -> ChaCha8Rng {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    key[8..12].copy_from_slice(&purpose);
    ChaCha8Rng::from_seed(key)
}

/// A uniform draw from `0..bound`, which must not be empty.
pub(crate) fn below(source: &mut impl Rng, bound: u32) -> u32 {
    // Draws past the last whole multiple of `bound` would favour low values.
    let fair = u32::MAX - u32::MAX % bound;
    loop {
        let draw = source.next_u32();
        if draw < fair {
            return draw % bound;
        }
    }
}

/// A Fisher–Yates shuffle.
pub(crate) fn shuffle<T>(source: &mut impl Rng, items: &mut [T]) {
    for last in (1..items.len()).rev() {
        items.swap(last, below(source, last as u32 + 1) as usize);
    }
}
