//! Choosing the size and level.

use sidle_play::view::View;
use sidle_play::{Choice, Dialog, Event};
use sidle_protocol::TILE_SIZES;
use sidle_protocol::rules::jam::{Level, SIDES};
use yew::prelude::*;

use crate::controls::{choice_group, on_click, option};
use crate::icons::{self, Icon};
use crate::words::page as words;

/// Names the puzzle, and opens the picker where there is no room to show it.
pub(crate) fn chip(view: &View) -> Html {
    let (kind, number) = &view.puzzle;
    html! {
        <button type="button" class="chip" aria-haspopup="dialog" onclick={on_click(Event::Show(Dialog::Picker))}>
            <b>{ kind }</b>{ " " }
            <small>{ number.clone().unwrap_or_default() }</small>
            { icons::draw(Icon::DOWN) }
        </button>
    }
}

pub(crate) fn choices(view: &View) -> Html {
    let deal = |label: &str, choice: Choice| {
        option(
            label,
            Event::Deal(choice),
            view.is_dealt && choice == view.choice,
        )
    };
    let sizes = |sizes: std::ops::RangeInclusive<usize>, choice: &dyn Fn(u8) -> Choice| {
        let options: Vec<_> = sizes
            .map(|size| deal(&words::size(size), choice(size as u8)))
            .collect();
        choice_group("segments", words::SIZE, &options)
    };
    let groups = match view.choice {
        Choice::Tiles { .. } => vec![sizes(TILE_SIZES, &|size| Choice::Tiles { size })],
        Choice::Jam { size, level } => {
            let levels =
                Level::ALL.map(|level| deal(words::level(level), Choice::Jam { size, level }));
            vec![
                sizes(SIDES, &|size| Choice::Jam { size, level }),
                choice_group("segments", words::LEVEL, &levels),
            ]
        }
        Choice::Challenge | Choice::Endless => {
            let courses = [
                deal(words::FOUR_BOARDS, Choice::Challenge),
                deal(words::ENDLESS, Choice::Endless),
            ];
            vec![choice_group("segments", words::COURSE, &courses)]
        }
    };
    html! { <div class="choices">{ for groups }</div> }
}
