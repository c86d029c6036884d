//! Why a jam's hint is what it is.

use sidle_protocol::rules::Move;
use sidle_protocol::rules::jam::{Lot, Slide, Square};

use super::grammar::{listed, place};
use super::jam::name;
use crate::jam::{Block, link_of_chain};

/// Why the route starts with its first move, after this many askings.
pub(super) fn reason(lot: &Lot, route: &[Move], asked: usize) -> String {
    match (route, link_of_chain(lot, route, asked)) {
        ([_], _) => "Your lane is clear.".to_owned(),
        (_, Some((_, block))) => block_sentence(lot, block),
        (&[Move::Slide(first), ref later @ ..], None) => makes_room(lot, first, later),
        _ => String::new(),
    }
}

/// Where that reason's arrow points.
pub(super) fn spoken_place(lot: &Lot, route: &[Move], asked: usize) -> String {
    let place =
        |(_, block): (usize, Block)| format!(" That is at {}.", place(block.square, lot.side()));
    link_of_chain(lot, route, asked)
        .map(place)
        .unwrap_or_default()
}

fn block_sentence(lot: &Lot, block: Block) -> String {
    let (blocked, blocker) = (name(lot, block.blocked), name(lot, block.blocker));
    let way = block.blocked.axis.direction(block.sign).name();
    match (block.blocked == lot.star(), block.is_forced) {
        (true, true) => format!("The {blocker} blocks your lane."),
        (true, false) => format!("The plan backs your car {way}, but the {blocker} is in the way."),
        (false, true) => format!("The {blocked} must go {way}, but the {blocker} is in the way."),
        (false, false) => {
            format!("The plan sends the {blocked} {way}, but the {blocker} is in the way.")
        }
    }
}

/// Names the first vehicle that later drives over the squares which `first` leaves.
fn makes_room(lot: &Lot, first: Slide, later: &[Move]) -> String {
    let (Some(mover), Some(mut now)) = (lot.vehicle(first.vehicle), lot.after(first)) else {
        return String::new();
    };
    let freed: Vec<usize> = mover
        .squares(lot.side())
        .filter(|&square| now.square(square) == Square::Empty)
        .collect();
    let mut users: Vec<String> = Vec::new();
    for &step in later {
        let Move::Slide(slide) = step else { break };
        let (Some(vehicle), Some(next)) = (now.vehicle(slide.vehicle), now.after(slide)) else {
            break;
        };
        let mut crossed = now
            .squares_ahead(vehicle, slide.by)
            .take(slide.by.unsigned_abs().into());
        let user = format!("the {}", name(lot, vehicle));
        if slide.vehicle == first.vehicle || users.len() == 1 {
            break;
        } else if crossed.any(|square| freed.contains(&square)) && !users.contains(&user) {
            users.push(user);
        }
        now = next;
    }
    match listed(&users).as_str() {
        "" => "This only makes room for later.".to_owned(),
        users => format!("This makes room for later: {users} will need it."),
    }
}
