//! Jam moves: a vehicle, its way and how far.

use std::iter::Peekable;

use sidle_protocol::Fault;
use sidle_protocol::rules::Move;
use sidle_protocol::rules::jam::{Lot, Slide};

use super::tokens::{List, Token, Tokens};
use super::{distance, too_late, unreadable};
use crate::Letters;

pub(super) fn read(start: &Lot, list: &List, letters: &Letters) -> Result<Vec<Move>, Fault> {
    let (mut lot, mut slides) = (start.clone(), Vec::<Slide>::new());
    let mut tokens = list.tokens().peekable();
    for number in 1.. {
        let Some(name) = tokens.next() else { break };
        let slide =
            slide(name, &mut tokens, &lot, letters).map_err(|cause| unreadable(number, &cause))?;
        let written = letters.shown_move(slide.into());
        if lot.is_won() {
            return Err(too_late(number, written));
        }
        lot = lot.after(slide).ok_or_else(|| {
            let vehicle = letters.shown(slide.vehicle);
            let steps = (1..slide.by.saturating_abs()).map(|by| by * slide.by.signum());
            let mut wins = steps.filter(|&by| {
                lot.after(Slide { by, ..slide })
                    .is_some_and(|it| it.is_won())
            });
            let cause = match wins.next() {
                Some(by) => format!("is at the exit after {}", by.abs()),
                None => "is blocked".to_owned(),
            };
            invalid!("Move {number} ({written}) is illegal: vehicle {vehicle} {cause}.")
        })?;
        match slides.last_mut() {
            Some(last)
                if last.vehicle == slide.vehicle && last.by.signum() == slide.by.signum() =>
            {
                last.by += slide.by
            }
            _ => slides.push(slide),
        }
    }
    Ok(slides.into_iter().map(Move::from).collect())
}

fn slide(
    name: Token,
    tokens: &mut Peekable<Tokens>,
    lot: &Lot,
    letters: &Letters,
) -> Result<Slide, String> {
    let letter = match name {
        Token::Letter(letter @ 'A'..='Z') => Some(letter),
        Token::Number(number) => letters.of_number(number),
        _ => None,
    };
    let letter =
        letter.ok_or_else(|| format!("{} is not a vehicle's capital letter", name.shown()))?;
    let vehicle = lot
        .vehicle(letters.shown(letter))
        .ok_or_else(|| format!("there is no vehicle {letter}"))?;
    let is_number = |token: &Token| matches!(token, Token::Number(_));
    let is_word = |token: &Token| matches!(token, Token::Way(_));
    // A+2, AR2, A right 2, A-right, A 2 right, and A,2 from a spreadsheet.
    let sign = tokens.next_if(|it| matches!(it, Token::Sign(_)));
    let early_count = tokens.next_if(is_number);
    let is_bare = sign.is_none() && early_count.is_none();
    let way = tokens
        .next_if(|it| is_word(it) || is_bare && it.way().is_some())
        .and_then(Token::way);
    let sign = match (way, sign) {
        (Some(way), _) => vehicle
            .axis
            .sign(way)
            .ok_or_else(|| format!("vehicle {letter} can't travel {}", way.name()))?,
        (None, Some(Token::Sign(sign))) => sign,
        _ if is_bare => return Err(format!("{letter} is not followed by +, -, U, D, L or R")),
        _ => 1,
    };
    let squares = match early_count.or_else(|| tokens.next_if(is_number)) {
        Some(Token::Number(count)) => distance(count)?,
        _ => 1,
    };
    Ok(Slide {
        vehicle: vehicle.letter,
        by: sign * squares as i8,
    })
}
