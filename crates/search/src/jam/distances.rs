//! Breadth-first search inwards from every win at once.

use sidle_rules::Metric;

use super::seen::Seen;
use super::spots::{Hop, Spots, each};
use crate::Failure;
use crate::meter::Meter;

/// By position number, the distance to the nearest win. `seen` must be closed under moves and
/// hold a win.
pub(super) fn distances(
    spots: &Spots,
    seen: &Seen,
    metric: Metric,
    meter: &mut Meter,
) -> Result<Vec<u32>, Failure> {
    const UNKNOWN: u32 = u32::MAX;
    let positions = seen.positions();
    let mut distances = Vec::with_capacity(positions.len());
    let mut queue: Vec<(u32, Hop)> = Vec::with_capacity(positions.len());
    for (number, &position) in positions.iter().enumerate() {
        meter.skim(number)?;
        let won = spots.is_won(position);
        distances.push(if won { 0 } else { UNKNOWN });
        if won {
            queue.push((number as u32, Hop::default()));
        }
    }
    let mut next = 0;
    while let Some(&(number, arrival)) = queue.get(next) {
        next += 1;
        meter.count(1)?;
        let (position, distance) = (positions[number as usize], distances[number as usize]);
        let moves = match distance {
            // Any other vehicle's move only leads to another win.
            0 => spots.moves(position, metric) & spots.star_spots(),
            _ => spots.moves_after(position, arrival, metric),
        };
        for to in each(moves) {
            let neighbour = seen.number(spots.after(position, to));
            if let Some(neighbour) = neighbour.filter(|&found| distances[found] == UNKNOWN) {
                distances[neighbour] = distance + 1;
                queue.push((neighbour as u32, spots.hop(position, to)));
            }
        }
    }
    Ok(distances)
}
