//! Chooses the starred car and its exit.

use sidle_protocol::rules::excerpt;
use sidle_protocol::rules::jam::{Axis, Edge, Lot};

use crate::exit::Exit;
use crate::lot::Sketch;
use crate::{Letters, Note, Refusal};

const USUAL_ROW: usize = 2;
/// For red, primary and Ziel.
const USUAL_LETTERS: [char; 3] = ['R', 'P', 'Z'];

pub(crate) fn settle(
    sketch: &Sketch,
    chosen: Option<char>,
    notes: &mut Vec<Note>,
) -> Result<(Lot, Letters), Refusal> {
    let (traded, numbers) = (None, sketch.numbers.clone());
    let mut letters = Letters { traded, numbers };
    let star = match chosen.or(sketch.car) {
        Some(name) => (name.to_digit(10).and_then(|it| letters.of_number(it)))
            .unwrap_or(name.to_ascii_uppercase()),
        None => guess(sketch, notes)?,
    };
    let missing = || refusal!("reading-no-such-car", text = excerpt(&star.to_string()));
    let (axis, lane) = sketch.lie(star).ok_or_else(missing)?;
    let edge = sketch.exit.map_or(Edge::Right, |exit| exit.edge);
    if axis.sign(edge.outwards()).is_none() {
        notes.extend(chosen.is_none().then_some(note!(Car, "reading-choose-car")));
        return Err(refusal!("rules-faces-away", letter = star, edge));
    }
    let marked = sketch.exit.and_then(|it| it.lane).unwrap_or(lane);
    notes.extend((marked != lane).then_some(note!(Car, "reading-exit-moved", letter = star)));
    if star != 'X' && (star != 'A' || sketch.squares.contains(&'X')) {
        letters.traded = Some(star);
    }
    let squares = String::from_iter(sketch.squares.iter().map(|&it| letters.shown(it)));
    let lot: Lot = format!("{squares}:{}", edge.name()).parse()?;
    let paint = |lot: Lot, &(letter, colour)| lot.with_colour(letters.shown(letter), colour);
    Ok((sketch.colours.iter().fold(lot, paint), letters))
}

fn guess(sketch: &Sketch, notes: &mut Vec<Note>) -> Result<char, Refusal> {
    let has = |letter| sketch.lie(letter).is_some();
    let is_upright = |exit: Exit| matches!(exit.edge, Edge::Top | Edge::Bottom);
    let axis = [Axis::Flat, Axis::Upright][usize::from(sketch.exit.is_some_and(is_upright))];
    let marked = sketch.exit.and_then(|exit| exit.lane);
    let lane = marked.or((axis == Axis::Flat).then_some(USUAL_ROW));
    let is_in_lane =
        |&letter: &char| sketch.lie(letter) == lane.map(|it| (axis, it)) && has(letter);
    let numbered = sketch.numbers.iter().filter(|it| it.0 < 2).map(|it| it.1);
    let usual = (['A'].into_iter().chain(USUAL_LETTERS).chain(numbered)).find(is_in_lane);
    let mut in_lane = Vec::from_iter(sketch.squares.iter().copied().filter(is_in_lane));
    in_lane.dedup();
    // A car behind another in its lane could never leave.
    let foremost = match sketch.exit.map(|exit| exit.edge) {
        Some(Edge::Left | Edge::Top) => in_lane.first().copied(),
        _ => in_lane.last().copied(),
    };
    let lies_along = |&car: &char| sketch.lie(car).is_some_and(|it| it.0 == axis);
    let first = sketch.first.filter(lies_along);
    let despite = |star: char, car: Option<char>| {
        let car = car.filter(|_| sketch.exit.is_none());
        (
            star,
            car.map(|it| note!(Car, "reading-star-despite", letter = star, other = it)),
        )
    };
    let (star, note) = match (usual, first, foremost) {
        _ if has('X') => despite('X', usual.filter(|&it| it != 'A' && !is_in_lane(&'X'))),
        (Some('A'), ..) => ('A', None),
        _ if sketch.is_written_form && has('A') => despite('A', usual),
        (Some(star), ..) | (None, _, Some(star)) if marked.is_some() => {
            (star, Some(note!(Car, "reading-star-faces", letter = star)))
        }
        (Some(star), ..) => (star, Some(note!(Car, "reading-star-row", letter = star))),
        (None, Some(star), _) => (star, Some(note!(Car, "reading-star-first", letter = star))),
        _ if has('A') && sketch.first.is_none() => despite('A', foremost),
        _ if marked.is_some() => return Err(refusal!("reading-none-at-exit")),
        (.., Some(star)) if in_lane.len() == 1 && !sketch.is_written_form => {
            (star, Some(note!(Car, "reading-star-row", letter = star)))
        }
        _ if lies_along(&'R') && !sketch.is_written_form => {
            ('R', Some(note!(Car, "reading-star-red")))
        }
        _ => {
            notes.push(note!(Car, "reading-choose-car"));
            return Err(refusal!("rules-no-star"));
        }
    };
    notes.extend(note);
    Ok(star)
}
