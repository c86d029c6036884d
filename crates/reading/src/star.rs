//! Chooses the starred car and its exit.

use sidle_protocol::Fault;
use sidle_protocol::rules::excerpt;
use sidle_protocol::rules::jam::{Axis, Edge, Lot};

use crate::exit::Exit;
use crate::lot::Sketch;
use crate::{Choice, Letters, Note};

const USUAL_LANE: (Axis, usize) = (Axis::Flat, 2);
/// For red, primary and Ziel.
const USUAL_LETTERS: [char; 3] = ['R', 'P', 'Z'];

pub(crate) fn settle(
    sketch: &Sketch,
    chosen: Option<char>,
    notes: &mut Vec<Note>,
) -> Result<(Lot, Letters), Fault> {
    let mut letters = Letters {
        traded: None,
        numbers: sketch.numbers.clone(),
    };
    let star = match chosen.or(sketch.car) {
        Some(name) => name
            .to_digit(10)
            .and_then(|it| letters.of_number(it))
            .unwrap_or(name),
        None => guess(sketch, notes)?,
    };
    let Some((axis, lane)) = sketch.lie(star) else {
        return Err(invalid!(
            "There is no vehicle {} to be the starred car.",
            excerpt(&star.to_string())
        ));
    };
    let edge = sketch.exit.map_or(Edge::Right, |exit| exit.edge);
    if axis.sign(edge.outwards()).is_none() {
        if chosen.is_none() {
            notes.push(Note::about(Choice::Car, "Or choose another car."));
        }
        let edges = match axis {
            Axis::Flat => ":left or :right",
            Axis::Upright => ":top or :bottom",
        };
        return Err(invalid!(
            "The starred car {star} does not face its exit in the {} edge. End the board with {edges}.",
            edge.name()
        ));
    }
    if sketch
        .exit
        .and_then(|exit| exit.lane)
        .is_some_and(|it| it != lane)
    {
        let text = format!("The marked exit is not in line with car {star}, so it is moved there.");
        notes.push(Note::about(Choice::Car, text));
    }
    if star != 'X' && (star != 'A' || sketch.squares.contains(&'X')) {
        letters.traded = Some(star);
    }
    let squares = String::from_iter(sketch.squares.iter().map(|&it| letters.shown(it)));
    let lot: Lot = format!("{squares}:{}", edge.name()).parse()?;
    let paint = |lot: Lot, &(letter, colour)| lot.with_colour(letters.shown(letter), colour);
    Ok((sketch.colours.iter().fold(lot, paint), letters))
}

fn guess(sketch: &Sketch, notes: &mut Vec<Note>) -> Result<char, Fault> {
    let has = |letter| sketch.lie(letter).is_some();
    if has('X') {
        return Ok('X');
    }
    if sketch.is_written_form && has('A') {
        let is_usual = |&letter: &char| sketch.lie(letter) == Some(USUAL_LANE);
        let is_plain = sketch.exit.is_none() && !is_usual(&'A');
        if let Some(other) = USUAL_LETTERS
            .into_iter()
            .find(is_usual)
            .filter(|_| is_plain)
        {
            let text = format!(
                "In this form the starred car is A, though {other} lies on the usual exit row."
            );
            notes.push(Note::about(Choice::Car, text));
        }
        return Ok('A');
    }
    let marked = sketch
        .exit
        .and_then(|exit| Some((axis_of(exit), exit.lane?)));
    let lane = marked.unwrap_or(USUAL_LANE);
    let is_in_lane = |&letter: &char| sketch.lie(letter) == Some(lane);
    let numbered = |number| {
        sketch
            .numbers
            .iter()
            .find(|it| it.0 == number)
            .map(|it| it.1)
    };
    let usual =
        (['A'].into_iter().chain(USUAL_LETTERS)).chain([0, 1].into_iter().filter_map(numbered));
    let leaves_upright = sketch.exit.is_some_and(|exit| axis_of(exit) != lane.0);
    let usual = usual.filter(|_| !leaves_upright).find(is_in_lane);
    let mut in_lane = sketch.squares.iter().copied().filter(is_in_lane);
    // A car behind another in its lane could never leave.
    let foremost = match sketch.exit.map(|exit| exit.edge) {
        Some(Edge::Left | Edge::Top) => in_lane.next(),
        _ => in_lane.next_back(),
    };
    let (star, reason) = match (usual, foremost) {
        (Some('A'), _) => return Ok('A'),
        (Some(star), _) | (None, Some(star)) if marked.is_some() => {
            (star, "it faces the marked exit")
        }
        (Some(star), _) => (star, "it lies on the usual exit row"),
        _ if marked.is_some() && !has('A') => {
            return Err(invalid!("No car faces the marked exit."));
        }
        (None, Some(_)) if has('A') && sketch.exit.is_none() => (
            'A',
            "of its letter, though another lies on the usual exit row",
        ),
        _ if has('A') => return Ok('A'),
        _ => {
            notes.push(Note::about(Choice::Car, "Or choose one."));
            return Err(invalid!(
                "There is no starred car: write it as A, or as X in card style."
            ));
        }
    };
    let text = format!("Car {star} is read as the starred car, because {reason}.");
    notes.push(Note::about(Choice::Car, text));
    Ok(star)
}

fn axis_of(exit: Exit) -> Axis {
    match exit.edge {
        Edge::Left | Edge::Right => Axis::Flat,
        Edge::Top | Edge::Bottom => Axis::Upright,
    }
}
