//! Dealing a solvable board, each as likely as any other.

use rand::Rng;
use sidle_rules::Invalid;
use sidle_rules::tiles::Board;

use crate::dice;

/// The board that a size and a seed name, on every device.
pub fn deal(width: usize, height: usize, seed: u64) -> Result<Board, Invalid> {
    let solved = Board::solved(width, height)?;
    let purpose = [b'T', width as u8, height as u8, 0];
    Ok(shuffle(&solved, &mut dice::stream(seed, purpose)))
}

/// A uniform draw from the solvable, unsolved boards with the size and goal of `solved`.
pub fn shuffle(solved: &Board, source: &mut impl Rng) -> Board {
    loop {
        let mut tiles = solved.tiles().to_vec();
        dice::shuffle(source, &mut tiles);
        let drawn = Board::new(solved.width(), solved.height(), &tiles)
            .and_then(|board| board.toward(&solved.goal()))
            .ok();
        if let Some(board) = drawn.and_then(mended).filter(|board| !board.is_solved()) {
            return board;
        }
    }
}

/// The swap pairs each impossible board with one solvable board, so the draw stays uniform.
fn mended(board: Board) -> Option<Board> {
    if board.is_solvable() {
        return Some(board);
    }
    let mut tiles = board.tiles().iter().copied().filter(|&tile| tile != 0);
    board.with_swapped(tiles.next()?, tiles.next()?)
}
