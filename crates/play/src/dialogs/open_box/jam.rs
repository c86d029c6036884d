//! What the Open box does only for jams: choosing the starred car, and playing on a budget.

use sidle_protocol::Link;
use sidle_protocol::reading::Reading;
use sidle_protocol::rules::Position;
use sidle_protocol::rules::jam::Vehicle;
use sidle_protocol::saved::Mode;
use sidle_words::text;

use super::OpenEvent;
use crate::view::Action;
use crate::words::squares;

pub(super) fn fits_a_budget(link: &Link) -> bool {
    link.mode() == Mode::Jam && !matches!(link, Link::Sprint(_))
}

/// A button over each vehicle that could be the starred car.
pub(super) fn cars(reading: &Reading, position: &Position) -> Vec<(Vehicle, Action)> {
    let Position::Jam(lot) = position else {
        return Vec::new();
    };
    let car = |&(own, letter): &(char, char)| {
        let vehicle = lot.vehicle(own)?;
        let place = squares::place(vehicle.squares(lot.side()).next()?, lot.side());
        let label = text!("open-star", letter, place);
        Some((vehicle, Action::new(label, OpenEvent::Car(letter))))
    };
    reading.cars.iter().filter_map(car).collect()
}
