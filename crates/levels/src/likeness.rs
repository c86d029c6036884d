//! Whether one jam would feel like another played again.

use sidle_rules::jam::{Axis, Slide, Vehicle};

use crate::study::Study;

/// Two lots are alike if this share of their vehicles, in hundredths, do the same in the same line.
const SHARED_ROLES: usize = 60;

/// Two routes are alike if they share this many slides in order, and this many hundredths.
const SHARED_SLIDES: usize = 5;
const SHARED_ROUTE: usize = 70;

/// A vehicle, but not where it stands along its line, and the ways that it slides, in order.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Role {
    upright: bool,
    length: u8,
    ways: Vec<i8>,
    line: u8,
}

/// Tries `other` upside down too.
pub(crate) fn are_alike(one: &Study, other: &Study) -> bool {
    let ours = roles(one, false);
    have_one_route(one, other)
        || [false, true].into_iter().any(|flipped| {
            let theirs = roles(other, flipped);
            let same_trick = same(&ours, &theirs, |it| {
                (it.upright, it.length, it.ways.clone())
            });
            let same_lot = same(&ours, &theirs, |it| (it.upright, it.length, it.line));
            same_trick || same_lot || shared(&ours, &theirs) >= SHARED_ROLES
        })
}

/// Catches a trick that is played again in other lines, or with a move or two added.
fn have_one_route(one: &Study, other: &Study) -> bool {
    let longer = one.route.len().max(other.route.len());
    let needed = SHARED_SLIDES.max((longer * SHARED_ROUTE).div_ceil(100));
    if one.route.len().min(other.route.len()) < needed {
        return false;
    }
    let steps = |study: &Study| -> Vec<_> {
        let step = |slide: &Slide| {
            let axis = study.lot.vehicle(slide.vehicle).map(|it| it.axis);
            (slide.vehicle == study.lot.star().letter, axis, slide.by)
        };
        study.route.iter().map(step).collect()
    };
    let theirs = steps(other);
    // The longest common subsequence, a row at a time.
    let mut row = vec![0; theirs.len() + 1];
    for step in steps(one) {
        let mut diagonal = 0;
        for (at, &their) in theirs.iter().enumerate() {
            let best = (diagonal + usize::from(step == their))
                .max(row[at])
                .max(row[at + 1]);
            diagonal = std::mem::replace(&mut row[at + 1], best);
        }
    }
    row[theirs.len()] >= needed
}

/// How much of a candidate is found in these levels already.
pub(crate) fn resemblance<'a>(candidate: &Study, levels: impl Iterator<Item = &'a Study>) -> usize {
    let ours = roles(candidate, false);
    levels
        .map(|level| shared(&ours, &roles(level, false)))
        .sum()
}

/// In hundredths. The starred car is left out, since it is in the same line of every lot.
fn shared(ours: &[Role], theirs: &[Role]) -> usize {
    let common = ours[1..].iter().filter(|role| theirs[1..].contains(role));
    100 * common.count() / (ours.len().max(theirs.len()) - 1).max(1)
}

fn same<T: Ord>(ours: &[Role], theirs: &[Role], view: fn(&Role) -> T) -> bool {
    let sorted = |roles: &[Role]| {
        let mut views: Vec<T> = roles.iter().map(view).collect();
        views.sort();
        views
    };
    ours.len() == theirs.len() && sorted(ours) == sorted(theirs)
}

fn roles(study: &Study, flipped: bool) -> Vec<Role> {
    let last = study.lot.side() as u8 - 1;
    let role = |&vehicle: &Vehicle| {
        let upright = vehicle.axis == Axis::Upright;
        let sign = if flipped && upright { -1 } else { 1 };
        Role {
            upright,
            length: vehicle.length,
            ways: study
                .slides_of(vehicle)
                .map(|by| sign * by.signum())
                .collect(),
            line: if flipped && !upright {
                last - vehicle.line()
            } else {
                vehicle.line()
            },
        }
    };
    study.lot.vehicles().iter().map(role).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn alike(one: &str, other: &str) -> bool {
        let study = |board: &str| Study::of(board.parse().unwrap()).unwrap();
        are_alike(&study(one), &study(other))
    }

    #[test]
    fn a_trick_moved_one_column_over_is_a_repeat() {
        let trick = "..BCC./..B.D./EAA.D./E...FF/.GHHII/.G....";
        assert!(alike(trick, "...BCC/...BDE/..AADE/..FGHH/..FG../..II.."));
        assert!(!alike(trick, "BBBCDD/...C.E/F.AA.E/F.GGGH/..IIIH/.....H"));
    }
}
