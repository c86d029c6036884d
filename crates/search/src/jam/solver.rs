//! Shortest routes.

use sidle_rules::Metric;
use sidle_rules::jam::{Lot, Slide};

use super::flood::{Flood, Room};
use super::spots::{Hop, Spots, each};
use crate::meter::Meter;
use crate::{Failure, Watch};

/// A proven shortest route in `metric` and, among those, one shortest in the other metric.
/// A won lot gives an empty route.
///
/// ```
/// use sidle_rules::Metric;
///
/// let lot = "ooooo/oooBo/AAoBo/ooooo/ooooo".parse()?;
/// let route = sidle_search::jam::solve(&lot, Metric::Slides, &())?;
/// let written: Vec<_> = route.iter().map(ToString::to_string).collect();
/// assert_eq!(written, ["B-1", "A+3"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(lot: &Lot, metric: Metric, watch: &dyn Watch) -> Result<Vec<Slide>, Failure> {
    let mut meter = Meter::for_jam(watch)?;
    let spots = Spots::of(lot);
    let mut flood = Flood::new();
    flood.reach_win(&spots, metric, Room::FULL, &mut meter)?;
    let route = tidiest_route(&spots, &flood, metric, &mut meter)?;
    Ok(route.into_iter().map(|hop| spots.slide(hop)).collect())
}

/// Walks back from the wins in the flood's newest layer, along slides that lose no ground.
pub(super) fn tidiest_route(
    spots: &Spots,
    flood: &Flood,
    metric: Metric,
    meter: &mut Meter,
) -> Result<Vec<Hop>, Failure> {
    let other_metric = match metric {
        Metric::Cells => Metric::Slides,
        Metric::Slides => Metric::Cells,
    };
    let seen = flood.seen();
    // One more than what is left in the other metric, so that 0 can mean "on no shortest route".
    let mut ranks = vec![0_u32; seen.positions().len()];
    let mut targets = vec![0_u8; ranks.len()];
    for depth in (1..=flood.depth()).rev() {
        for number in flood.layer(depth) {
            meter.skim(number)?;
            let position = seen.positions()[number];
            let rank = ranks[number].max(spots.is_won(position).into());
            if rank == 0 {
                continue;
            }
            meter.count(1)?;
            for back in each(spots.moves(position, Metric::Slides)) {
                let hop = spots.hop(position, back);
                let earlier = seen.number(spots.after(position, back));
                let (Some(earlier), Some(its_depth)) =
                    (earlier, depth.checked_sub(hop.cost(metric)))
                else {
                    continue;
                };
                let offer = rank + hop.cost(other_metric);
                let better = ranks[earlier] == 0 || offer <= ranks[earlier];
                if better && flood.layer(its_depth).contains(&earlier) {
                    ranks[earlier] = offer;
                    targets[earlier] = hop.origin() as u8;
                }
            }
        }
    }
    let mut route = Vec::new();
    let mut position = spots.start();
    while let Some(number) = seen.number(position).filter(|_| !spots.is_won(position)) {
        let to = targets[number].into();
        route.push(spots.hop(position, to));
        position = spots.after(position, to);
    }
    Ok(route)
}
