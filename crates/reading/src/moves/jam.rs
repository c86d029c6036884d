//! Jam moves: a vehicle, its way and how far.

use sidle_protocol::rules::jam::{Lot, Slide};
use sidle_protocol::rules::{Move, Position};

use super::played::{Played, distance};
use super::tokens::{Token, Tokens};
use crate::{Letters, Refusal};

pub(super) fn read(start: &Lot, text: &str, letters: &Letters) -> Result<Played, Refusal> {
    let (mut lot, mut moves, mut notes) = (start.clone(), Vec::new(), Vec::new());
    let mut tokens = Tokens::new(text);
    for number in 1.. {
        let Some(name) = tokens.next() else { break };

        let mut slide = slide(name, &mut tokens, &lot, letters, number)?;
        let (vehicle, by, out) = (letters.shown(slide.vehicle), slide.by, lot.exit_sign());
        let step = Move::from(Slide { vehicle, by });
        let to_exit = lot.squares_ahead(lot.star(), out).count() as i8;
        if slide.vehicle == lot.star().letter && by * out > to_exit && !start.is_won() {
            (slide.by, notes) = (to_exit * out, vec![note!("reading-drives-off")]);
        } else if lot.is_won() {
            return Err(refusal!("rules-too-late", number, step));
        }
        if slide.by != 0 {
            let blocked = || refusal!("rules-blocked", number, step, letter = vehicle);
            lot = lot.after(slide).ok_or_else(blocked)?;
        }
        match moves.last_mut() {
            Some(Move::Slide(last)) if last.vehicle == slide.vehicle && last.by * by > 0 => {
                last.by += slide.by
            }
            _ => moves.push(slide.into()),
        }
    }
    Ok(Played {
        start: Position::Jam(start.clone()),
        moves,
        notes,
    })
}

/// `A+2`, `AR2`, `A right 2`, `A-right`, `A 2 right`, and `A,2` from a spreadsheet.
fn slide(
    name: Token,
    rest: &mut Tokens,
    lot: &Lot,
    letters: &Letters,
    number: usize,
) -> Result<Slide, Refusal> {
    let letter = match name {
        Token::Letter(letter @ 'A'..='Z') => Some(letter),
        _ => name.number().and_then(|it| letters.of_number(it)),
    };
    let letter =
        letter.ok_or_else(|| refusal!("rules-not-letter", number, text = name.quoted()))?;
    let vehicle = lot.vehicle(letters.shown(letter));
    let vehicle = vehicle.ok_or_else(|| refusal!("rules-no-vehicle", number, letter))?;
    let (sign, count) = (rest.take_if(Token::sign), rest.take_if(Token::number));
    let is_bare = sign.is_none() && count.is_none();
    let way = rest.take_if(|it| it.way().filter(|_| is_bare || matches!(it, Token::Way(_))));
    let sign = match way {
        Some(way) => {
            (vehicle.axis.sign(way)).ok_or_else(|| refusal!("rules-across", number, letter, way))?
        }
        None if is_bare => return Err(refusal!("rules-no-way", number, letter)),
        None => sign.unwrap_or(1),
    };
    Ok(Slide {
        vehicle: vehicle.letter,
        by: sign * distance(count.or_else(|| rest.take_if(Token::number)), number)? as i8,
    })
}
