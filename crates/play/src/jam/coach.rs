//! Why a jam's hint is what it is.

use sidle_protocol::rules::Move;
use sidle_protocol::rules::jam::{Lot, Slide, Square, Vehicle};
use sidle_words::{Text, text};

use super::blockers::{Block, chain_of_blockers};
use super::speech::{name, slid};
use crate::board::{BoardView, MarkKind, Piece};
use crate::game::Guide;
use crate::seam::Coach;
use crate::words::squares;

impl Coach for Lot {
    fn obstacle(&self) -> Text {
        let star = self.star();
        let shuts_in = |square: usize| match self.square(square) {
            Square::Empty => None,
            Square::Wall => Some(text!(
                "jam-shut-in-by-wall",
                place = squares::place(square, self.side())
            )),
            Square::Taken(other) => (other.axis == star.axis || !can_clear(self, other, square))
                .then(|| text!("jam-shut-in", vehicle = name(self, other))),
        };
        let mut lane = self.squares_ahead(star, self.exit_sign());
        lane.find_map(shuts_in).unwrap_or_default()
    }

    fn hint_title(&self, step: Move, reveals_move: bool) -> Option<Text> {
        let (_, vehicle, travel) = slid(self, step)?;
        Some(match reveals_move {
            true => text!("jam-hint", vehicle, travel),
            false => text!("jam-hint-look", vehicle),
        })
    }

    fn reasons(&self, guide: &Guide) -> usize {
        chain_of_blockers(self, &guide.moves()).map_or(1, |it| it.len())
    }

    fn reason(&self, guide: &Guide, asked: usize) -> Option<Text> {
        Some(match (&guide.moves()[..], block(self, guide, asked)) {
            _ if asked == 0 => return None,
            ([_], _) => text!("why-clear"),
            (_, Some(block)) => explain(self, block),
            (&[Move::Slide(first), ref later @ ..], None) => {
                match first_to_gain(self, first, later) {
                    Some(vehicle) => text!("why-room-for", vehicle = name(self, vehicle)),
                    None => text!("why-room"),
                }
            }
            _ => Text::EMPTY,
        })
    }

    fn marked_places(&self, guide: &Guide, asked: usize) -> Text {
        let place = block(self, guide, asked).map(|it| squares::place(it.square, self.side()));
        place.map_or(Text::EMPTY, |place| text!("why-place", place))
    }

    fn draw_reason(&self, guide: &Guide, asked: usize, view: &mut BoardView) {
        if let Some(block) = block(self, guide, asked) {
            let mut own = block.blocked.squares(self.side());
            let end = if block.sign > 0 {
                own.next_back()
            } else {
                own.next()
            };
            view.mark(MarkKind::Need, &[end.unwrap_or_default(), block.square]);
            view.spotlight(Piece::Vehicle(block.blocker.letter));
        }
    }
}

/// Whether a vehicle could leave this square, if only walls and its own line's vehicles held it.
fn can_clear(lot: &Lot, own: Vehicle, square: usize) -> bool {
    let room = |sign: i8| {
        let ahead = lot.squares_ahead(own, sign).map(|it| lot.square(it));
        let open = ahead.take_while(|&it| it != Square::Wall);
        open.filter(|it| !matches!(it, Square::Taken(other) if other.axis == own.axis))
            .count()
    };
    let before = own
        .squares(lot.side())
        .take_while(|&it| it != square)
        .count();
    room(1) > before || room(-1) >= usize::from(own.length) - before
}

/// The link of the chain to show after Why? was asked this often.
fn block(lot: &Lot, guide: &Guide, asked: usize) -> Option<Block> {
    let chain = chain_of_blockers(lot, &guide.moves())?;
    Some(chain[asked.min(chain.len()).checked_sub(1)?])
}

fn explain(lot: &Lot, block: Block) -> Text {
    let (blocked, blocker) = (name(lot, block.blocked), name(lot, block.blocker));
    let way = block.blocked.axis.direction(block.sign);
    match (block.blocked == lot.star(), block.is_forced) {
        (true, true) => text!("why-lane", blocker),
        (true, false) => text!("why-backs", way, blocker),
        (false, true) => text!("why-must", blocked, way, blocker),
        (false, false) => text!("why-plan", blocked, way, blocker),
    }
}

/// The first vehicle that later drives over the squares which `first` leaves.
fn first_to_gain(lot: &Lot, first: Slide, later: &[Move]) -> Option<Vehicle> {
    let (mover, mut now) = (lot.vehicle(first.vehicle)?, lot.after(first)?);
    let left = mover.squares(lot.side());
    let freed = Vec::from_iter(left.filter(|&square| now.square(square) == Square::Empty));
    for &step in later {
        let Move::Slide(slide) = step else { break };
        let vehicle = now
            .vehicle(slide.vehicle)
            .filter(|it| it.letter != first.vehicle)?;
        let ahead = now.squares_ahead(vehicle, slide.by);
        if (ahead.take(slide.by.unsigned_abs().into())).any(|square| freed.contains(&square)) {
            return Some(vehicle);
        }
        now = now.after(slide)?;
    }
    None
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    /// A 5x5 with a few vehicles and perhaps a wall, by a generator that needs no dependency.
    fn random_lot(seed: &mut u64) -> Option<Lot> {
        let mut below = |limit: usize| {
            *seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (*seed >> 33) as usize % limit
        };
        let mut squares = ['o'; 25];
        let (exit, star, stride) = [
            ("right", 0, 1),
            ("left", 3, 1),
            ("bottom", 0, 5),
            ("top", 15, 5),
        ][below(4)];
        let star = star + below(5) * (6 - stride);
        (squares[star], squares[star + stride]) = ('A', 'A');
        for letter in "BCDEFx".chars() {
            let (length, stride) = (
                if letter == 'x' { 1 } else { 2 + below(2) },
                [1, 5][below(2)],
            );
            let first = below(6 - length) * stride + below(5) * (6 - stride);
            let own = (0..length).map(|it| first + it * stride);
            if own.clone().all(|it| squares[it] == 'o') {
                own.for_each(|it| squares[it] = letter);
            }
        }
        format!("{}:{exit}", String::from_iter(squares))
            .parse()
            .ok()
    }

    fn is_solvable(lot: &Lot) -> bool {
        let (mut seen, mut open) = (HashSet::new(), vec![lot.clone()]);
        while let Some(lot) = open.pop() {
            if lot.is_won() {
                return true;
            }
            let next = lot.slides().filter_map(|slide| lot.after(slide));
            open.extend(next.filter(|it| seen.insert(it.to_string())));
        }
        false
    }

    #[test]
    fn an_obstacle_is_named_only_on_a_lot_that_cannot_be_solved() {
        let (mut seed, mut named, mut solvable) = (1, 0, 0);
        for lot in (0..2000).filter_map(|_| random_lot(&mut seed)) {
            let (is_named, is_solvable) = (!lot.obstacle().is_empty(), is_solvable(&lot));
            assert!(!(is_named && is_solvable), "{lot}");
            named += u32::from(is_named);
            solvable += u32::from(is_solvable);
        }
        assert!(named > 200 && solvable > 200, "{named} and {solvable}");
    }
}
