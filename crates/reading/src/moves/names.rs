//! The names that the app's written solutions give vehicles, such as "Green truck with a dot".

use sidle_protocol::rules::jam::{Colour, Livery, Lot, RoofMark};

use crate::Letters;

/// Each name that fits one vehicle only, with that vehicle's letter. The longest come first.
pub(super) fn of(lot: &Lot, letters: &Letters) -> Vec<(String, char)> {
    let mut names = Vec::new();
    for (vehicle, livery) in lot.vehicles().iter().zip(Livery::all(lot, Colour::Red)) {
        let kind = if vehicle.length == 2 { "car" } else { "truck" };
        let plain = format!("{} {kind}", livery.colour.name());
        let letter = letters.shown(vehicle.letter);
        let mark = match livery.mark {
            RoofMark::Star => {
                names.push((format!("starred {kind}"), letter));
                continue;
            }
            RoofMark::Dot => "a dot",
            RoofMark::Bar => "a bar",
            RoofMark::Ring => "a ring",
            RoofMark::Diamond => "a diamond",
            RoofMark::TwoDots => "two dots",
        };
        names.extend([(format!("{plain} with {mark}"), letter), (plain, letter)]);
    }
    let all = names.clone();
    names.retain(|name| all.iter().filter(|it| it.0 == name.0).count() == 1);
    names.sort_by_key(|it| std::cmp::Reverse(it.0.len()));
    names
}
