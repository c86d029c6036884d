//! The one check of a stored puzzle that the protocol can't make, since it needs the dealer.

use sidle_protocol::saved::{Kept, LoadedState};
use sidle_protocol::{Link, Puzzle, Solve, journey};

use crate::jobs::Job;
use crate::puzzles::tiles;

/// Whether a win could have been played.
pub(super) fn is_genuine(win: &Solve) -> bool {
    win.is_sound() && is_as_dealt(&win.puzzle)
}

/// Leaves out, and counts, what has a board that its number does not deal.
pub(super) fn drop_misdealt(loaded: &mut LoadedState) {
    let (games, wins) = (&mut loaded.state.games, &mut loaded.state.unrecorded);
    let mut check = |puzzle: &Puzzle| {
        let sound = is_as_dealt(puzzle);
        loaded.dropped += u32::from(!sound);
        sound
    };
    games.tiles.take_if(|kept| !check(&kept.puzzle));
    games.jam.take_if(|kept| !check(&kept.puzzle));
    games.shelf.retain(|kept| match kept {
        Kept::Game(kept) => check(&kept.puzzle),
        Kept::Run(_) => true,
    });
    wins.retain(|win| check(&win.puzzle));
}

/// The seed of a jam or a short deal is believed, because dealing it again can take a second.
fn is_as_dealt(puzzle: &Puzzle) -> bool {
    match puzzle.link {
        Link::Dealt(deal, seed) => (deal.tile_kind().filter(|kind| kind.moves().is_none()))
            .is_none_or(|kind| {
                tiles::deal(kind, seed, &Job::unwatched()).as_ref() == Ok(&puzzle.start)
            }),
        Link::Journey { game, level } => {
            journey::entry(game, level).is_some_and(|entry| entry.puzzle.start == puzzle.start)
        }
        _ => true,
    }
}
