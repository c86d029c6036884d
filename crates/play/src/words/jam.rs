//! Sentences about vehicles.

use sidle_protocol::rules::jam::{Axis, Lot, Slide, Square, Vehicle};

use super::grammar::{capitalised, counted};
use crate::jam::{Colour, Livery, RoofMark};

pub(crate) const RELEASED: &str = "Released.";
pub(crate) const DRAG_CANCELLED: &str = "Drag cancelled.";
pub(crate) const NO_VEHICLE_HERE: &str = "No vehicle is here.";
pub(super) const NOTATION: &str =
    "A vehicle's letter, then + for right or down, or - for left or up, then how far: A+2 C-1";

fn mark_name(mark: RoofMark) -> &'static str {
    [
        "a star",
        "a dot",
        "a bar",
        "a ring",
        "a diamond",
        "two dots",
    ][mark as usize]
}

fn kind(vehicle: Vehicle) -> &'static str {
    if vehicle.length == 2 { "car" } else { "truck" }
}

/// "green truck", with its mark or letter only where another vehicle has the same name.
pub(crate) fn name(lot: &Lot, vehicle: Vehicle) -> String {
    let liveries = Livery::all(lot, Colour::Blue);
    let all = || lot.vehicles().iter().zip(&liveries);
    let own = all().skip(1).find(|(it, _)| it.letter == vehicle.letter);
    let Some((_, &livery)) = own else {
        return format!("starred {}", kind(vehicle));
    };
    let twins = all().filter(|(other, theirs)| {
        other.letter != vehicle.letter
            && other.length == vehicle.length
            && theirs.colour == livery.colour
    });
    match twins.map(|(_, theirs)| *theirs == livery).max() {
        None => format!("{} {}", livery.colour.name(), kind(vehicle)),
        Some(false) => full_name(vehicle, livery),
        Some(true) => format!(
            "{} {} {}",
            livery.colour.name(),
            kind(vehicle),
            vehicle.letter
        ),
    }
}

fn full_name(vehicle: Vehicle, livery: Livery) -> String {
    format!(
        "{} {} with {}",
        livery.colour.name(),
        kind(vehicle),
        mark_name(livery.mark)
    )
}

/// "column 4, rows 1 to 3".
pub(super) fn position(vehicle: Vehicle) -> String {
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

fn freedom(lot: &Lot, vehicle: Vehicle) -> String {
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
fn travel(vehicle: Vehicle, by: i8) -> String {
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

pub(crate) fn holding(lot: &Lot, vehicle: Vehicle) -> String {
    let (name, freedom) = (name(lot, vehicle), freedom(lot, vehicle));
    format!("Holding the {name}, which {freedom}.")
}

pub(crate) fn refusal(lot: &Lot, vehicle: Vehicle, sign: i8) -> String {
    let name = capitalised(&name(lot, vehicle));
    format!("{name}. {}", obstacle(lot, vehicle, sign))
}

pub(crate) fn spot_label(vehicle: Vehicle, by: i8) -> String {
    format!("Slide {}", travel(vehicle, by))
}

/// What stops a vehicle going each way.
pub(crate) fn obstacles(lot: &Lot, vehicle: Vehicle) -> String {
    let [back, forth] = [-1, 1].map(|sign| obstacle(lot, vehicle, sign));
    format!("{}. {back} {forth}", capitalised(&name(lot, vehicle)))
}

/// What stops a vehicle going one way: "Down: 1 free square, then the yellow car."
fn obstacle(lot: &Lot, vehicle: Vehicle, sign: i8) -> String {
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
