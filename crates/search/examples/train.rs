//! Trains the networks in `weights` again: `cargo xtask train`.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

/// Each side, and its rounds.
const PLANS: [(usize, usize); 3] = [(5, 4_000), (6, 8_000), (7, 14_000)];

fn main() -> Result<(), Box<dyn Error>> {
    let only = env::args().nth(1).map(|side| side.parse()).transpose()?;
    for (side, rounds) in PLANS {
        if only.is_none_or(|only: usize| only == side) {
            let file = format!("weights/{side}x{side}.bin");
            println!("Training {file} for {rounds} rounds");
            let weights = sidle_search::tiles::train(side, rounds)?;
            fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join(file), weights)?;
        }
    }
    Ok(())
}
