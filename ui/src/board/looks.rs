//! What the starred car can wear. Each look leaves its colour and its star in sight.

use yew::prelude::*;

const WHITE: &str = "#fff";
const BLACK: &str = "#1c1a2e";
const GOLD: &str = "#ffc83d";
const SKY: &str = "#7dd8ff";
const ROOF: &str = "M60 28h52c7 0 10 10 10 22s-3 22-10 22H60c-6 0-8-10-8-22s2-22 8-22z";

/// Each layer's colour and path, on the car's own grid, in the order of the chapters.
const LOOKS: [&[(&str, &str)]; 13] = [
    &[(
        WHITE,
        "M150 38h41v9h-41zM150 53h41v9h-41zM9 38h24v9H9zM9 53h24v9H9z",
    )],
    &[(BLACK, ROOF)],
    &[(
        SKY,
        "M154 26q10 12 0 24t0 24h9q-10-12 0-24t0-24zM172 32q9 9 0 18t0 18h9q-9-9 0-18t0-18zM18 28q9 11 0 22t0 22h9q-9-11 0-22t0-22z",
    )],
    &[(
        BLACK,
        "M152 32a8 8 0 1016 0 8 8 0 10-16 0zM152 68a8 8 0 1016 0 8 8 0 10-16 0zM168 50a9 9 0 1018 0 9 9 0 10-18 0zM14 36a7 7 0 1014 0 7 7 0 10-14 0zM14 64a7 7 0 1014 0 7 7 0 10-14 0z",
    )],
    &[(
        GOLD,
        "M150 28h10l14 22-14 22h-10l14-22zM168 30h9l13 20-13 20h-9l13-20zM12 32h9l11 18-11 18h-9l11-18z",
    )],
    &[
        (WHITE, "M153 31h16c12 0 18 11 21 19-3 8-9 19-21 19h-16z"),
        (SKY, "M158 37h11c7 0 12 7 14 13-2 6-7 13-14 13h-11z"),
    ],
    &[(
        "#ffd3e2",
        "M188 50c-10 20-36 24-36 8 0-5 4-7 8-8-4-1-8-3-8-8 0-16 26-12 36 8zM32 50c-6 13-21 15-21 5 0-3 2-4 5-5-3-1-5-2-5-5 0-10 15-8 21 5z",
    )],
    &[(
        WHITE,
        "M118 16C100 2 70 0 44 2l10 5-8 2 14 7zM118 84c-18 14-48 16-74 14l10-5-8-2 14-7zM6 18h14v64H6z",
    )],
    &[
        (GOLD, "M149 30l24 16-2-14 21 32-24-12 2 16z"),
        (BLACK, ROOF),
    ],
    &[
        (
            "#ff8a1f",
            "M190 34v32c-10 14-26 16-48 15l18-8-12-6 14-7-13-10 13-10-14-7 12-6-18-8c22-1 38 1 48 15z",
        ),
        (
            GOLD,
            "M190 40v20c-6 7-14 8-24 7l8-8-10-9 10-9-8-8c10-1 18 0 24 7z",
        ),
    ],
    &[
        (WHITE, "M152 26h36v48h-36z"),
        (
            BLACK,
            "M152 26h12v12h-12zM176 26h12v12h-12zM164 38h12v12h-12zM152 50h12v12h-12zM176 50h12v12h-12zM164 62h12v12h-12z",
        ),
    ],
    &[
        (
            WHITE,
            "M52 14L14 2H4l8 20zM52 86L14 98H4l8-20zM160 30c16 2 28 10 32 20-4 10-16 18-32 20z",
        ),
        (GOLD, "M26 38L0 50l26 12z"),
    ],
    &[
        ("#d99a00", ROOF),
        (
            GOLD,
            "M152 32h10l22-4-12 13 18 9-18 9 12 13-22-4h-10zM14 30h8v40h-8z",
        ),
    ],
];

/// `look` is from 1.
pub(super) fn decals(look: u8) -> Html {
    let layers = usize::from(look)
        .checked_sub(1)
        .and_then(|it| LOOKS.get(it).copied());
    (layers.into_iter().flatten())
        .map(|&(fill, d)| html! { <path {fill} {d} /> })
        .collect()
}
