//! Sentences about vehicles.

use sidle_protocol::rules::Move;
use sidle_protocol::rules::jam::{Axis, Lot, Slide, Square, Vehicle};

use super::{Livery, capitalised, counted, listed, place};
use crate::game::{Block, chain_of_blockers};

fn kind(vehicle: Vehicle) -> &'static str {
    if vehicle.length == 2 { "car" } else { "truck" }
}

/// "green truck", with its mark only where another vehicle would go by the same name.
pub(crate) fn name(lot: &Lot, vehicle: Vehicle) -> String {
    let Some(livery) = Livery::of(lot, vehicle.letter) else {
        return format!("starred {}", kind(vehicle));
    };
    let has_twin = lot.vehicles().iter().any(|other| {
        other.letter != vehicle.letter
            && other.length == vehicle.length
            && Livery::of(lot, other.letter).is_some_and(|other| other.colour == livery.colour)
    });
    if has_twin {
        full_name(vehicle, livery)
    } else {
        format!("{} {}", livery.colour.name(), kind(vehicle))
    }
}

fn full_name(vehicle: Vehicle, livery: Livery) -> String {
    format!(
        "{} {} with {}",
        livery.colour.name(),
        kind(vehicle),
        livery.mark.name()
    )
}

/// "column 4, rows 1 to 3".
fn position(vehicle: Vehicle) -> String {
    let (line, span) = match vehicle.axis {
        Axis::Flat => ("row", "columns"),
        Axis::Upright => ("column", "rows"),
    };
    let offset = vehicle.offset();
    format!(
        "{line} {}, {span} {} to {}",
        vehicle.line() + 1,
        offset + 1,
        offset + vehicle.length
    )
}

pub(crate) fn freedom(lot: &Lot, vehicle: Vehicle) -> String {
    let reach = lot.reach(vehicle);
    let ways: Vec<String> = [*reach.start(), *reach.end()]
        .into_iter()
        .filter(|&by| by != 0)
        .map(|by| travel(vehicle, by))
        .collect();
    if ways.is_empty() {
        "can't slide".to_owned()
    } else {
        format!("can slide {}", ways.join(" or "))
    }
}

/// "down 2".
pub(crate) fn travel(vehicle: Vehicle, by: i8) -> String {
    format!(
        "{} {}",
        vehicle.axis.direction(by).name(),
        by.unsigned_abs()
    )
}

pub(crate) fn label(lot: &Lot, vehicle: Vehicle, livery: Livery) -> String {
    let axis = match vehicle.axis {
        Axis::Flat => "horizontal",
        Axis::Upright => "vertical",
    };
    format!(
        "{}, {axis}, {}, {}, letter {}",
        capitalised(&full_name(vehicle, livery)),
        position(vehicle),
        freedom(lot, vehicle),
        vehicle.letter
    )
}

pub(super) fn overview(lot: &Lot) -> String {
    let (side, star) = (lot.side(), lot.star());
    let line = if star.axis == Axis::Flat {
        "row"
    } else {
        "column"
    };
    let walls = match lot.walls().count_ones() {
        0 => String::new(),
        walls => format!(" and {}", counted(walls, "wall")),
    };
    format!(
        "Jam, {side} by {side}, {}{walls}. The exit is at the {} of {line} {}.",
        counted(lot.vehicles().len(), "vehicle"),
        lot.exit().name(),
        star.line() + 1
    )
}

pub(super) fn occupant(lot: &Lot, square: usize) -> String {
    match lot.square(square) {
        Square::Empty => "empty".to_owned(),
        Square::Wall => "wall".to_owned(),
        Square::Taken(vehicle) => name(lot, vehicle),
    }
}

pub(super) fn slide_phrase(lot: &Lot, slide: Slide) -> String {
    let phrase =
        |vehicle: Vehicle| format!("the {} {}", name(lot, vehicle), travel(vehicle, slide.by));
    lot.vehicle(slide.vehicle)
        .map_or_else(|| slide.to_string(), phrase)
}

pub(super) fn slide_report(after: &Lot, slide: Slide) -> String {
    let report = |vehicle: Vehicle| {
        let name = capitalised(&name(after, vehicle));
        format!(
            "{name} {}, to {}.",
            travel(vehicle, slide.by),
            position(vehicle)
        )
    };
    after.vehicle(slide.vehicle).map(report).unwrap_or_default()
}

/// What stops a vehicle going each way.
pub(crate) fn obstacles(lot: &Lot, vehicle: Vehicle) -> String {
    let [back, forth] = [-1, 1].map(|sign| obstacle(lot, vehicle, sign));
    format!("{}. {back} {forth}", capitalised(&name(lot, vehicle)))
}

/// What stops a vehicle going one way: "Down: 1 free square, then the yellow car."
pub(crate) fn obstacle(lot: &Lot, vehicle: Vehicle, sign: i8) -> String {
    let ahead: Vec<Square> = lot
        .squares_ahead(vehicle, sign)
        .map(|square| lot.square(square))
        .collect();
    let free = ahead
        .iter()
        .take_while(|&&square| square == Square::Empty)
        .count();
    let end = match ahead.get(free) {
        Some(&Square::Taken(other)) => format!("the {}", name(lot, other)),
        Some(_) => "a wall".to_owned(),
        None if vehicle == lot.star() && sign == lot.exit_sign() => "the exit".to_owned(),
        None => "the edge".to_owned(),
    };
    let way = capitalised(vehicle.axis.direction(sign).name());
    match free {
        0 => format!("{way}: blocked by {end}."),
        _ => format!("{way}: {}, then {end}.", counted(free, "free square")),
    }
}

/// Why the route starts with its first move.
pub(crate) fn reason(lot: &Lot, route: &[Move]) -> String {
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
