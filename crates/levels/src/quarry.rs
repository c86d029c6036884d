//! The climbs that give the jams to choose from, one from each.

use std::fs::{self, File};
use std::io::Write;
use std::ops::RangeInclusive;
use std::path::Path;

use sidle_search::jam::Prospect;

use crate::Outcome;
use crate::study::Study;

/// Climbs of one kind, which aim at each depth in turn.
struct Seam {
    side: u8,
    walls: usize,
    trucks: u32,
    packed: u32,
    aims: RangeInclusive<u32>,
    /// For each climb, in thousands of positions.
    work: u64,
    climbs: u32,
}

/// A climb's seed comes from its seam's place here, so new seams go last.
#[rustfmt::skip]
const SEAMS: &[Seam] = &[
    Seam { side: 6, walls: 0, trucks: 0, packed: 26, aims: 2..=7,   work: 100,    climbs: 900 },
    Seam { side: 6, walls: 0, trucks: 2, packed: 28, aims: 3..=9,   work: 100,    climbs: 1200 },
    Seam { side: 6, walls: 0, trucks: 1, packed: 29, aims: 4..=14,  work: 100,    climbs: 2400 },
    Seam { side: 6, walls: 3, trucks: 1, packed: 29, aims: 6..=17,  work: 100,    climbs: 800 },
    Seam { side: 6, walls: 0, trucks: 1, packed: 32, aims: 11..=20, work: 200,    climbs: 1000 },
    Seam { side: 7, walls: 0, trucks: 1, packed: 43, aims: 10..=24, work: 500,    climbs: 300 },
    Seam { side: 6, walls: 0, trucks: 3, packed: 30, aims: 14..=27, work: 400,    climbs: 420 },
    Seam { side: 6, walls: 1, trucks: 1, packed: 30, aims: 18..=32, work: 1000,   climbs: 300 },
    Seam { side: 7, walls: 5, trucks: 1, packed: 42, aims: 20..=38, work: 2000,   climbs: 190 },
    Seam { side: 6, walls: 1, trucks: 1, packed: 30, aims: 99..=99, work: 5000,   climbs: 50 },
    Seam { side: 7, walls: 3, trucks: 2, packed: 43, aims: 99..=99, work: 15_000, climbs: 95 },
    Seam { side: 6, walls: 0, trucks: 2, packed: 29, aims: 4..=9,   work: 100,    climbs: 2400 },
    Seam { side: 7, walls: 8, trucks: 1, packed: 41, aims: 31..=38, work: 2000,   climbs: 120 },
    Seam { side: 6, walls: 0, trucks: 3, packed: 30, aims: 21..=27, work: 600,    climbs: 350 },
    Seam { side: 6, walls: 1, trucks: 2, packed: 30, aims: 26..=32, work: 1000,   climbs: 350 },
];

pub(crate) fn candidates(seed: u32, keep: Option<&Path>) -> Outcome<Vec<Study>> {
    let mut studies = Vec::new();
    for (place, seam) in (0..).zip(SEAMS) {
        let first_seed = u64::from(seed) << 32 | place << 24;
        for board in seam
            .boards(first_seed, keep)?
            .iter()
            .filter(|board| !board.is_empty())
        {
            studies.push(Study::of(board.parse()?)?);
        }
        eprintln!(
            "Search {} of {}: {} candidates",
            place + 1,
            SEAMS.len(),
            studies.len()
        );
    }
    Ok(studies)
}

impl Seam {
    /// One for each climb, and empty where it found nothing.
    fn boards(&self, first_seed: u64, keep: Option<&Path>) -> Outcome<Vec<String>> {
        let (mut boards, mut notes) = (Vec::new(), None);
        if let Some(folder) = keep {
            fs::create_dir_all(folder)?;
            let Self {
                side,
                walls,
                trucks,
                packed,
                aims,
                work,
                ..
            } = self;
            let path = folder.join(format!(
                "{first_seed:x}-{side}-{walls}-{trucks}-{packed}-{aims:?}-{work}.txt"
            ));
            notes = Some(File::options().create(true).append(true).open(&path)?);
            let kept = fs::read_to_string(path)?;
            boards.extend(kept.lines().take(self.climbs as usize).map(String::from));
        }
        for number in boards.len() as u32..self.climbs {
            let prospect = Prospect {
                side: self.side,
                walls: self.walls,
                trucks: self.trucks,
                packed: self.packed,
                aim: self.aims.start() + number % (self.aims.end() - self.aims.start() + 1),
                work: 1000 * self.work,
            };
            let lot = prospect.climb(first_seed + u64::from(number));
            let board = lot.map(|lot| lot.to_string()).unwrap_or_default();
            if let Some(notes) = &mut notes {
                notes.write_all(format!("{board}\n").as_bytes())?;
            }
            boards.push(board);
        }
        Ok(boards)
    }
}
