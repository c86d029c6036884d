//! The names that the app's written solutions give vehicles, such as "Green truck with a dot".

use sidle_protocol::rules::jam::{Colour, Livery, Lot, RoofMark};

use crate::Letters;

/// Each name that fits one vehicle only, with that vehicle's letter. The longest come first.
pub(super) fn of(lot: &Lot, letters: &Letters) -> Vec<(String, char)> {
    let mut names = Vec::new();
    for (vehicle, livery) in lot.vehicles().iter().zip(Livery::all(lot, Colour::Red)) {
        let kind = if vehicle.length == 2 { "car" } else { "truck" };
        let (plain, letter) = (
            format!("{} {kind}", livery.colour.name()),
            letters.shown(vehicle.letter),
        );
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
    let is_unique = |name: &str| names.iter().filter(|it| it.0 == name).count() == 1;
    let mut unique: Vec<_> = names
        .iter()
        .filter(|it| is_unique(&it.0))
        .cloned()
        .collect();
    unique.sort_by_key(|it| std::cmp::Reverse(it.0.len()));
    unique
}
