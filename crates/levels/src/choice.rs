//! Choosing each chapter's jams from the candidates, and putting them in order.

use std::cmp::Reverse;
use std::fmt::Write;

use crate::chapters::{CHAPTERS, Chapter};
use crate::likeness::{are_alike, resemblance};
use crate::study::Study;
use crate::{Outcome, spread};

const LEVELS: u32 = 20;

/// The effort is slow to measure, so only this many candidates compete for each place.
const SHORTLIST: usize = 5;

/// A level and its effort.
type Chosen<'a> = (&'a Study, u32);

pub(crate) fn file(candidates: &[Study]) -> Outcome<String> {
    let (mut text, mut taken) = (String::new(), Vec::new());
    for chapter in CHAPTERS {
        writeln!(text, "# {}", chapter.name)?;
        let mut lesson = chapter.lesson;
        for (level, _) in levels(chapter, candidates, &mut taken)? {
            let lesson = lesson.take().map(|name| format!(" | {name}"));
            writeln!(
                text,
                "{} | {}{}",
                level.fewest(),
                level.lot,
                lesson.unwrap_or_default()
            )?;
        }
    }
    Ok(text)
}

fn levels<'a>(
    chapter: &Chapter,
    candidates: &'a [Study],
    taken: &mut Vec<&'a Study>,
) -> Outcome<Vec<Chosen<'a>>> {
    let too_few = || format!("Too few candidates fit \"{}\".", chapter.name);
    let mut fitting: Vec<&Study> = candidates.iter().filter(|it| (chapter.fits)(it)).collect();

    // The barest lot, with the fewest other tricks, shows the idea most plainly.
    fitting.sort_by_key(|it| {
        (
            it.fewest().abs_diff(chapter.opening),
            it.pieces() + it.backings() + it.repeaters(),
        )
    });
    let opener = *fitting
        .iter()
        .find(|it| is_new(it, taken))
        .ok_or_else(too_few)?;
    let mut chosen = vec![(opener, opener.effort()?)];
    taken.push(opener);

    fitting.retain(|it| chapter.depths.contains(&it.fewest()));
    eprintln!("{}: {} candidates fit", chapter.name, fitting.len());
    for place in (0..LEVELS - 1).rev() {
        let depth = spread(&chapter.depths, place, LEVELS - 1);
        let rank = |it: &Study| (it.fewest().abs_diff(depth), Reverse((chapter.strength)(it)));
        fitting.sort_by_cached_key(|it| {
            (
                rank(it),
                resemblance(it, chosen.iter().map(|level| level.0)),
            )
        });
        let mut rivals = Vec::new();
        for &rival in fitting.iter().filter(|it| is_new(it, taken)) {
            let effort = rival.effort()?;
            // The opener has to stay first.
            if effort > chosen[0].1 {
                rivals.push((rival, effort));
            }
            if rivals.len() == SHORTLIST {
                break;
            }
        }
        // Of equally long levels, the one that takes most thought is the least dull.
        let best = rivals
            .into_iter()
            .min_by_key(|&(it, effort)| (rank(it), Reverse(effort)));
        let best = best.ok_or_else(too_few)?;
        taken.push(best.0);
        chosen.push(best);
    }
    chosen.sort_by_key(|&(_, effort)| effort);
    Ok(chosen)
}

fn is_new(candidate: &Study, taken: &[&Study]) -> bool {
    !taken.iter().any(|level| are_alike(candidate, level))
}
