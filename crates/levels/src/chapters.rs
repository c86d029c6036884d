//! The chapters of jams. No chapter uses a truck, a wall or the big lot before it is introduced.

use std::ops::RangeInclusive;

use crate::study::Study;

pub(crate) struct Chapter {
    pub(crate) title: &'static str,
    pub(crate) idea: &'static str,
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
        title: "First steps",
        idea: "Slide the other cars out of the way, then drive the red car out.",
        lesson: Some("backwards"),
        opening: 2,
        depths: 3..=6,
        fits: |it| is_plain(it) && it.trucks() + it.repeaters() == 0 && it.drives_straight_out(),
        strength: |_| 0,
    },
    Chapter {
        title: "Trucks",
        idea: "A truck is three squares long, so it needs more room to get out of the way.",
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
        title: "Backing up",
        idea: "Sometimes the red car has to go backwards before it can go forwards.",
        lesson: Some("mistakes"),
        opening: 4,
        depths: 7..=10,
        fits: |it| is_plain(it) && it.backings() > 0 && it.repeaters() <= 2,
        strength: |it| 2 - it.repeaters(),
    },
    Chapter {
        title: "Move it twice",
        idea: "One slide is not always enough: move a vehicle now, and again later.",
        lesson: Some("counting"),
        opening: 5,
        depths: 8..=12,
        fits: |it| is_plain(it) && it.repeaters() > 0 && it.returners() == 0,
        strength: |it| it.repeaters().min(2),
    },
    Chapter {
        title: "There and back",
        idea: "Move a vehicle to let another one past, then put it back where it was.",
        lesson: None,
        opening: 6,
        depths: 10..=14,
        fits: |it| is_plain(it) && it.returners() > 0,
        strength: |it| it.returners().min(2),
    },
    Chapter {
        title: "Walls",
        idea: "A wall never moves, so you have to find a way round it.",
        lesson: None,
        opening: 6,
        depths: 12..=17,
        fits: |it| !it.is_big() && it.walls() > 0,
        strength: |it| it.walls().min(2),
    },
    Chapter {
        title: "Full house",
        idea: "The lot is nearly full, so make every empty square count.",
        lesson: Some("dead-corners"),
        opening: 12,
        depths: 15..=20,
        fits: |it| is_plain(it) && it.squares_taken() >= 27,
        strength: Study::squares_taken,
    },
    Chapter {
        title: "The big lot",
        idea: "This lot is seven squares wide, and the trouble can start far from the red car.",
        lesson: None,
        opening: 10,
        depths: 18..=24,
        fits: |it| it.is_big() && it.walls() == 0,
        strength: |_| 0,
    },
    Chapter {
        title: "Heavy traffic",
        idea: "Four or more trucks share the small lot, and they have to take turns.",
        lesson: None,
        opening: 14,
        depths: 21..=27,
        fits: |it| is_plain(it) && it.trucks() >= 4,
        strength: Study::trucks,
    },
    Chapter {
        title: "To and fro",
        idea: "The red car has to back up again and again to let the others cross.",
        lesson: None,
        opening: 18,
        depths: 26..=32,
        fits: |it| !it.is_big() && it.backings() >= 2,
        strength: Study::backings,
    },
    Chapter {
        title: "Narrow streets",
        idea: "Walls cut the big lot into narrow streets with little room to pass.",
        lesson: None,
        opening: 20,
        depths: 31..=38,
        fits: |it| it.is_big() && it.walls() >= 2,
        strength: Study::walls,
    },
    Chapter {
        title: "The shuttle",
        idea: "One busy vehicle is always in the way, and has to move five times or more.",
        lesson: None,
        opening: 22,
        depths: 37..=44,
        fits: |it| it.busiest() >= 5,
        strength: Study::busiest,
    },
    Chapter {
        title: "Gridlock",
        idea: "Untangle the lot, then tangle it up a new way: most of the vehicles move more than once.",
        lesson: None,
        opening: 38,
        depths: 45..=70,
        fits: |it| 2 * it.repeaters() > it.lot.vehicles().len() as u32,
        strength: |_| 0,
    },
];
