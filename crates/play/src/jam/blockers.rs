//! Why a jam's route starts as it does: who stands in whose way, read backwards from the exit.

use std::collections::VecDeque;

use sidle_protocol::rules::Move;
use sidle_protocol::rules::jam::{Lot, Slide, Square, Vehicle};

/// `blocker` stands on `square`, which `blocked` must cross on this route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Block {
    pub(crate) blocked: Vehicle,
    pub(crate) blocker: Vehicle,
    /// The way that `blocked` must go: plus is right or down.
    pub(crate) sign: i8,
    pub(crate) square: usize,
    /// Whether `blocked` crosses that square in every solution, and not just on this route.
    pub(crate) is_forced: bool,
}

/// The shortest chain from the starred car to the vehicle that moves first, whose move must clear
/// the last block. `None` if that move only makes room for later.
pub(crate) fn chain_of_blockers(lot: &Lot, route: &[Move]) -> Option<Vec<Block>> {
    let slides: Vec<Slide> = route
        .iter()
        .filter_map(|&step| match step {
            Move::Slide(slide) => Some(slide),
            Move::Push(_) => None,
        })
        .collect();
    // Backing away is the harder reason to follow, so it is the last resort.
    [lot.exit_sign(), -lot.exit_sign()]
        .into_iter()
        .find_map(|sign| chain_towards(lot, &slides, sign))
        .map(|chain| with_proofs(lot, chain))
}

/// The starred car must reach its exit. From there, a blocker must go one way if the edge or a
/// wall leaves it no room to clear the square on the other side.
fn with_proofs(lot: &Lot, mut chain: Vec<Block>) -> Vec<Block> {
    let mut earlier: Option<Block> = None;
    for block in &mut chain {
        block.is_forced = match earlier {
            None => block.sign == lot.exit_sign(),
            Some(earlier) => earlier.is_forced && is_only_way(lot, earlier, *block),
        };
        earlier = Some(*block);
    }
    chain
}

fn is_only_way(lot: &Lot, earlier: Block, block: Block) -> bool {
    let vehicle = block.blocked;
    let Some(place) = vehicle
        .squares(lot.side())
        .position(|it| it == earlier.square)
    else {
        return false;
    };
    let to_clear = |sign: i8| {
        if sign > 0 {
            place + 1
        } else {
            usize::from(vehicle.length) - place
        }
    };
    let behind = lot.squares_ahead(vehicle, -block.sign);
    let room_behind = behind
        .take_while(|&it| lot.square(it) != Square::Wall)
        .count();
    let mut needed = lot
        .squares_ahead(vehicle, block.sign)
        .take(to_clear(block.sign));
    vehicle.axis != earlier.blocked.axis
        && room_behind < to_clear(-block.sign)
        && needed.any(|it| it == block.square)
}

/// The shortest chain whose first block is on this side of the starred car.
fn chain_towards(lot: &Lot, slides: &[Slide], sign: i8) -> Option<Vec<Block>> {
    let first = *slides.first()?;
    let after = lot.after(first)?;
    let mut reached = vec![lot.star().letter];
    let mut chains = VecDeque::from([(lot.star(), Vec::new())]);
    while let Some((blocked, chain)) = chains.pop_front() {
        let mut blocks = blocks_of(lot, blocked, slides);
        blocks.retain(|block| !chain.is_empty() || block.sign == sign);
        for &block in &blocks {
            let longer = || [&chain[..], &[block]].concat();
            if block.blocker.letter == first.vehicle {
                let same_way =
                    |other: &&Block| other.blocker == block.blocker && other.sign == block.sign;
                let is_vacated = |other: &Block| after.square(other.square) == Square::Empty;
                if blocks.iter().filter(same_way).all(is_vacated) {
                    return Some(longer());
                }
            } else if !reached.contains(&block.blocker.letter) {
                reached.push(block.blocker.letter);
                chains.push_back((block.blocker, longer()));
            }
        }
    }
    None
}

/// Everything that now stands on a square which `blocked` covers at some point of the route.
fn blocks_of(lot: &Lot, blocked: Vehicle, route: &[Slide]) -> Vec<Block> {
    let (mut offset, mut lowest, mut highest) = (0, 0, 0);
    for slide in route.iter().filter(|slide| slide.vehicle == blocked.letter) {
        offset += slide.by;
        (lowest, highest) = (offset.min(lowest), offset.max(highest));
    }
    let blocks_ahead = |(sign, distance): (i8, i8)| {
        let crossed = lot
            .squares_ahead(blocked, sign)
            .take(distance.unsigned_abs().into());
        crossed.filter_map(move |square| match lot.square(square) {
            Square::Taken(blocker) => Some(Block {
                blocked,
                blocker,
                sign,
                square,
                is_forced: false,
            }),
            _ => None,
        })
    };
    [(-1, lowest), (1, highest)]
        .into_iter()
        .flat_map(blocks_ahead)
        .collect()
}
