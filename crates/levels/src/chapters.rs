//! The chapters of jams. No chapter uses a truck, a wall or the big lot before it is introduced.

use std::ops::RangeInclusive;

use crate::study::Study;

pub(crate) struct Chapter {
    /// The key of its title and its idea in `chapters.ftl`.
    pub(crate) name: &'static str,
    pub(crate) lesson: Option<&'static str>,
    /// The slides of the first level, which is short so that the idea stands out,
    pub(crate) opening: u32,
    /// and of the rest.
    pub(crate) depths: RangeInclusive<u32>,
    pub(crate) fits: fn(&Study) -> bool,
    /// How strongly a level shows the idea.
    pub(crate) strength: fn(&Study) -> u32,
}

fn is_plain(it: &Study) -> bool {
    !it.is_big() && it.walls() == 0
}

pub(crate) const CHAPTERS: &[Chapter] = &[
    Chapter {
        name: "first-steps",
        lesson: Some("backwards"),
        opening: 2,
        depths: 3..=6,
        fits: |it| is_plain(it) && it.trucks() + it.repeaters() == 0 && it.drives_straight_out(),
        strength: |_| 0,
    },
    Chapter {
        name: "trucks",
        lesson: Some("trucks"),
        opening: 3,
        depths: 4..=8,
        fits: |it| {
            is_plain(it) && it.trucks_in_the_way() > 0 && it.backings() + it.repeaters() == 0
        },
        // Else nearly every longer level turns on the red car creeping past a truck.
        strength: |it| it.trucks().min(2) + u32::from(it.drives_straight_out()),
    },
    Chapter {
        name: "backing-up",
        lesson: Some("mistakes"),
        opening: 4,
        depths: 7..=10,
        fits: |it| is_plain(it) && it.backings() > 0 && it.repeaters() <= 2,
        strength: |it| 2 - it.repeaters(),
    },
    Chapter {
        name: "move-it-twice",
        lesson: Some("counting"),
        opening: 5,
        depths: 8..=12,
        fits: |it| is_plain(it) && it.repeaters() > 0 && it.returners() == 0,
        strength: |it| it.repeaters().min(2),
    },
    Chapter {
        name: "there-and-back",
        lesson: None,
        opening: 6,
        depths: 10..=14,
        fits: |it| is_plain(it) && it.returners() > 0,
        strength: |it| it.returners().min(2),
    },
    Chapter {
        name: "walls",
        lesson: None,
        opening: 6,
        depths: 12..=17,
        fits: |it| !it.is_big() && it.walls() > 0,
        strength: |it| it.walls().min(2),
    },
    Chapter {
        name: "full-house",
        lesson: Some("dead-corners"),
        opening: 12,
        depths: 15..=20,
        fits: |it| is_plain(it) && it.squares_taken() >= 27,
        strength: Study::squares_taken,
    },
    Chapter {
        name: "the-big-lot",
        lesson: None,
        opening: 10,
        depths: 18..=24,
        fits: |it| it.is_big() && it.walls() == 0,
        strength: |_| 0,
    },
    Chapter {
        name: "heavy-traffic",
        lesson: None,
        opening: 14,
        depths: 21..=27,
        fits: |it| is_plain(it) && it.trucks() >= 4,
        strength: Study::trucks,
    },
    Chapter {
        name: "to-and-fro",
        lesson: None,
        opening: 18,
        depths: 26..=32,
        fits: |it| !it.is_big() && it.backings() >= 2,
        strength: Study::backings,
    },
    Chapter {
        name: "narrow-streets",
        lesson: None,
        opening: 20,
        depths: 31..=38,
        fits: |it| it.is_big() && it.walls() >= 2,
        strength: Study::walls,
    },
    Chapter {
        name: "the-shuttle",
        lesson: None,
        opening: 22,
        depths: 37..=44,
        fits: |it| it.busiest() >= 5,
        strength: Study::busiest,
    },
    Chapter {
        name: "gridlock",
        lesson: None,
        opening: 38,
        depths: 45..=70,
        fits: |it| 2 * it.repeaters() > it.lot.vehicles().len() as u32,
        strength: |_| 0,
    },
];
