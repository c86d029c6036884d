//! Shorter replacements for stretches of a solve whose distances to the goal are not known.

use std::collections::HashMap;
use std::ops::Range;

use sidle_rules::tiles::Push;

use super::deepening::{Proof, Prover};
use super::detour::Detour;
use super::estimator::Estimator;
use super::grid::{Grid, Layout};
use super::ledger::Ledger;
use super::route::merged;
use crate::Failure;
use crate::meter::Meter;

/// The pushes in a stretch. Short ones go first, because they show a mistake most exactly.
const SPANS: [usize; 9] = [2, 3, 4, 6, 8, 12, 16, 24, 32];
const POSITIONS_PER_STRETCH: u64 = 50_000;
const POSITIONS_IN_ALL: u64 = 40_000_000;
/// Aiming an estimator at a stretch's end is about as much work as this many positions.
const POSITIONS_TO_AIM: u64 = 200;

/// Detours that overlap neither each other nor a settled push, in no order.
pub(super) fn find(ledger: &Ledger, meter: &mut Meter) -> Result<Vec<Detour>, Failure> {
    let count = ledger.pushes.len();
    let mut taken: Vec<bool> = (0..count).map(|push| ledger.is_settled(push)).collect();
    let mut detours = loops(ledger, &taken, meter)?;
    for detour in &detours {
        taken[detour.played.clone()].fill(true);
    }
    let give_up_at = meter.seen() + POSITIONS_IN_ALL;
    for span in SPANS {
        for start in (0..count).take_while(|start| start + span <= count) {
            let stretch = start..start + span;
            if meter.seen() < give_up_at
                && !taken[stretch.clone()].contains(&true)
                && let Some(detour) = shortcut(ledger, stretch, meter)?
            {
                let detour = extended(detour, ledger, &taken, meter)?;
                taken[detour.played.clone()].fill(true);
                detours.push(detour);
            }
        }
    }
    Ok(detours)
}

/// Stretches of any length that end where they began.
fn loops(ledger: &Ledger, taken: &[bool], meter: &mut Meter) -> Result<Vec<Detour>, Failure> {
    let mut untaken_run = 0;
    let mut keys = Vec::new();
    let mut last_visits = HashMap::with_capacity(taken.len() + 1);
    for position in ledger.positions() {
        meter.count(4)?;
        keys.push((untaken_run, ledger.at(position).board));
        last_visits.insert(keys[position], position);
        untaken_run += usize::from(taken.get(position) == Some(&true));
    }
    let mut detours = Vec::new();
    let mut position = 0;
    while position < taken.len() {
        meter.count(4)?;
        let played = position..last_visits[&keys[position]];
        position = played.end + 1;
        if !played.is_empty() {
            detours.push(Detour {
                wasted: total(&ledger.pushes[played.clone()], ledger),
                played,
                better: Vec::new(),
            });
        }
    }
    Ok(detours)
}

/// A short span may catch only the start of a mistake, so this goes on while the waste grows.
fn extended(
    mut detour: Detour,
    ledger: &Ledger,
    taken: &[bool],
    meter: &mut Meter,
) -> Result<Detour, Failure> {
    while taken.get(detour.played.end) == Some(&false) {
        match shortcut(ledger, detour.played.start..detour.played.end + 1, meter)? {
            Some(longer) if longer.wasted > detour.wasted => detour = longer,
            _ => break,
        }
    }
    Ok(detour)
}

fn shortcut(
    ledger: &Ledger,
    mut played: Range<usize>,
    meter: &mut Meter,
) -> Result<Option<Detour>, Failure> {
    meter.count(POSITIONS_TO_AIM)?;
    let (start, end) = (&ledger.at(played.start).board, &ledger.at(played.end).board);
    let estimator = Estimator::toward(&Layout::of(end), Grid::of(end), ledger.metric);
    let spent = total(&ledger.pushes[played.clone()], ledger);
    let proof = estimator.prove(&Layout::of(start), 0..spent, POSITIONS_PER_STRETCH, meter)?;
    let Proof::Shortest(steps) = proof else {
        return Ok(None);
    };
    let mut better = merged(&steps);
    let wasted = spent - total(&better, ledger);
    // Pushes that both ways share were no part of the mistake.
    while better.last() == Some(&ledger.pushes[played.end - 1]) {
        better.pop();
        played.end -= 1;
    }
    while better.first() == Some(&ledger.pushes[played.start]) {
        better.remove(0);
        played.start += 1;
    }
    Ok(Some(Detour {
        played,
        wasted,
        better,
    }))
}

fn total(pushes: &[Push], ledger: &Ledger) -> u32 {
    pushes.iter().map(|push| push.cost(ledger.metric)).sum()
}
