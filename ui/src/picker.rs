//! Choosing the size and level.

use sidle_play::view::{StatValue, View};
use sidle_play::{Choice, Dialog, Event};
use sidle_protocol::TILE_SIZES;
use sidle_protocol::rules::jam::{Level, SIDES};
use yew::prelude::*;

use crate::controls::{choice_group, on_click, option};
use crate::icons::{self, Icon};
use crate::words::page as words;

/// Names the puzzle, and opens the way to choose another: its journey's grid, or the picker.
pub(crate) fn chip(view: &View) -> Html {
    let (kind, number) = &view.puzzle;
    let chooser = view
        .level
        .map_or(Dialog::Picker, |level| Dialog::Levels(level.game));
    html! {
        <button type="button" class="chip" aria-haspopup="dialog" onclick={on_click(Event::Show(chooser))}>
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
    let best = view.best.as_ref().and_then(|best| match &best.value {
        StatValue::Text(moves) => Some(words::best(&view.puzzle.0, moves, &best.detail)),
        StatValue::Clock(_) => None,
    });
    html! {
        <div class="choices">
            { for groups }
            if let Some(best) = best { <p class="aside best">{ best }</p> }
        </div>
    }
}
