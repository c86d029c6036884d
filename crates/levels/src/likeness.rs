//! Whether one jam would feel like another played again.

use sidle_rules::jam::{Axis, Vehicle};

use crate::study::Study;

/// Two lots are alike if this share of their vehicles, in hundredths, do the same in the same line.
const SHARED_ROLES: usize = 60;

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
    [false, true].into_iter().any(|flipped| {
        let theirs = roles(other, flipped);
        let same_trick = same(&ours, &theirs, |it| {
            (it.upright, it.length, it.ways.clone())
        });
        let same_lot = same(&ours, &theirs, |it| (it.upright, it.length, it.line));
        // The starred car is left out, since it is in the same line of every lot.
        let shared = ours[1..].iter().filter(|role| theirs[1..].contains(role));
        let others = ours.len().max(theirs.len()) - 1;
        same_trick || same_lot || 100 * shared.count() >= SHARED_ROLES * others
    })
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
