//! Why a jam's hint is what it is.

use sidle_protocol::rules::Move;
use sidle_protocol::rules::jam::{Lot, Slide, Square};

use super::grammar::{listed, place};
use super::jam::name;
use crate::jam::{Block, chain_of_blockers};

/// Why the route starts with its first move.
pub(super) fn reason(lot: &Lot, route: &[Move]) -> String {
    let Some(&Move::Slide(first)) = route.first() else {
        return String::new();
    };
    if route.len() == 1 {
        return "Your lane is clear.".to_owned();
    }
    match chain_of_blockers(lot, route) {
        Some(chain) => chain
            .iter()
            .zip(1..)
            .map(|(block, number)| block_sentence(lot, block, (chain.len() > 3).then_some(number)))
            .collect::<Vec<_>>()
            .join(" "),
        None => makes_room(lot, first, &route[1..]),
    }
}

/// `badge` is the number that the blocker wears on the board, which a short chain can do without.
fn block_sentence(lot: &Lot, block: &Block, badge: Option<usize>) -> String {
    let badge = badge
        .map(|number| format!(" ({number})"))
        .unwrap_or_default();
    let blocker = name(lot, block.blocker) + &badge;
    let way = block.blocked.axis.direction(block.sign).name();
    let place = place(block.square, lot.side());
    match (block.blocked == lot.star(), block.sign == lot.exit_sign()) {
        (true, true) => format!("The {blocker} blocks your lane."),
        (true, false) => {
            format!(
                "Before its lane can open, your car must let others by: it must back {way} to {place}, where the {blocker} stands."
            )
        }
        (false, _) => format!("It must go {way} to {place}, where the {blocker} stands."),
    }
}

/// Names the vehicles that later drive over the squares which `first` leaves.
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
        if slide.vehicle == first.vehicle || users.len() == 2 {
            break;
        } else if crossed.any(|square| freed.contains(&square)) && !users.contains(&user) {
            users.push(user);
        }
        now = next;
    }
    match listed(&users).as_str() {
        "" => "This move only makes room for later.".to_owned(),
        users => format!("This move makes room for later: {users} will use the space it leaves."),
    }
}
