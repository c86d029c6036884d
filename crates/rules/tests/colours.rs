//! Colours that a player gave to a lot's vehicles.

use sidle_rules::Position;
use sidle_rules::jam::{Colour, Livery, Lot, Slide};

const PLAIN: &str = "BBCCDDEEFFGGAAoooooooooooooooooooooo";

fn painted(colours: &str) -> Result<Lot, String> {
    let read = format!("{PLAIN} colours {colours}").parse::<Lot>();
    read.map_err(|cause| cause.to_string())
}

#[test]
fn colours_last_through_text_and_slides() {
    let lot = painted("C-Teal, A-red").unwrap();
    assert_eq!(lot.to_string(), format!("{PLAIN} colours A-red,C-teal"));
    assert_eq!(lot.to_string().parse(), Ok(Position::Jam(lot.clone())));
    assert_eq!(lot.without_colours().to_string(), PLAIN);
    let after = lot
        .after(Slide {
            vehicle: 'A',
            by: 1,
        })
        .unwrap();
    let colours = Livery::all(&after, Colour::Blue).into_iter();
    assert_eq!(
        Vec::from_iter(colours.take(4).map(|it| it.colour.name())),
        ["red", "green", "teal", "purple"]
    );
}

#[test]
fn vehicles_of_one_colour_have_different_marks() {
    let liveries = Livery::all(&painted("B-grey,G-grey").unwrap(), Colour::Blue);
    assert_eq!(liveries[1].colour, liveries[6].colour);
    assert_ne!(liveries[1].mark, liveries[6].mark);
}

#[test]
fn a_bad_colour_is_named() {
    assert!(
        painted("A-mauve")
            .unwrap_err()
            .contains("\"A-mauve\" is not")
    );
    assert!(painted("Z-red").unwrap_err().contains("no vehicle \"Z\""));
    assert!(painted("é-red").unwrap_err().contains("no vehicle"));
}
