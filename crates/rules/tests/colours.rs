//! Colours that a player gave to a lot's vehicles.

use sidle_rules::jam::{Colour, Livery, Lot, Slide};
use sidle_rules::{Invalid, Position};
use sidle_words::{like, text};

const PLAIN: &str = "BBCCDDEEFFGGAAoooooooooooooooooooooo";

fn painted(colours: &str) -> Result<Lot, Invalid> {
    format!("{PLAIN} colours {colours}").parse()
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
    let refusal = |colours| painted(colours).unwrap_err().0;
    assert!(refusal("A-mauve").has(&like!("rules-colour", text = "\"A-mauve\"")));
    assert_eq!(refusal("Z-red"), text!("rules-colour-whom", text = "\"Z\""));
    assert!(refusal("é-red").has(&like!("rules-colour-whom")));
}
