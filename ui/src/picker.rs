//! Choosing the size and level.

use sidle_play::view::{Action, StatValue, View};
use sidle_play::{Choice, Dialog, Event};
use sidle_protocol::rules::jam::{Level, SIDES};
use sidle_protocol::rules::tiles;
use sidle_protocol::{TILE_SIZES, TileKind};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::controls::{choice_group, on_click, option};
use crate::icons::{self, Icon};
use crate::runtime::send;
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
    let best = view.best.as_ref().and_then(|best| match &best.value {
        StatValue::Text(moves) => Some(words::best(&view.puzzle.0, moves, &best.detail)),
        StatValue::Clock(_) => None,
    });
    html! { <Choices choice={view.choice} is_dealt={view.is_dealt} {best} /> }
}

#[derive(PartialEq, Properties)]
struct ChoicesProps {
    choice: Choice,
    /// Whether the board on screen is of that kind.
    is_dealt: bool,
    best: Option<String>,
}

impl ChoicesProps {
    fn option(&self, label: &str, choice: Choice) -> Action {
        option(
            label,
            Event::Deal(choice),
            self.is_dealt && choice == self.choice,
        )
    }
}

#[component]
fn Choices(props: &ChoicesProps) -> Html {
    let deal = |label: &str, choice: Choice| props.option(label, choice);
    let sizes = |sizes: std::ops::RangeInclusive<usize>, choice: &dyn Fn(u8) -> Choice| {
        let options: Vec<_> = sizes
            .map(|size| deal(&words::size(size), choice(size as u8)))
            .collect();
        choice_group("segments", words::SIZE, &options)
    };
    let groups = match props.choice {
        Choice::Tiles { size } => tiles(TileKind::square(size), props),
        Choice::OtherTiles(kind) => tiles(kind, props),
        Choice::Jam { size, level } => {
            let levels =
                Level::ALL.map(|level| deal(words::level(level), Choice::Jam { size, level }));
            vec![
                sizes(SIDES, &|size| Choice::Jam { size, level }),
                choice_group("segments", words::DIFFICULTY, &levels),
            ]
        }
        Choice::Challenge | Choice::Endless => {
            let courses = [
                deal(words::CHALLENGE, Choice::Challenge),
                deal(words::ENDLESS, Choice::Endless),
            ];
            vec![choice_group("segments", words::COURSE, &courses)]
        }
    };
    html! {
        <div class="choices">
            { for groups }
            if let Some(best) = &props.best { <p class="aside best">{ best }</p> }
        </div>
    }
}

fn tiles(kind: TileKind, props: &ChoicesProps) -> Vec<Html> {
    let deal = |label: &str, then: TileKind| props.option(label, Choice::tiles(then));
    let size = |size: usize| {
        deal(
            &words::size(size),
            kind.resized(TileKind::square(size as u8)),
        )
    };
    let named = words::SHUFFLES.into_iter().zip(kind.shuffles());
    let shuffles = Vec::from_iter(named.map(|(name, then)| deal(name, then)));
    let resize = move |width: usize, height: usize| {
        if let Ok(frame) = TileKind::new(width, height) {
            send(Event::Deal(Choice::tiles(kind.resized(frame))));
        }
    };
    vec![
        choice_group(
            "segments",
            words::SIZE,
            &Vec::from_iter(TILE_SIZES.map(size)),
        ),
        choice_group("segments", words::DIFFICULTY, &shuffles),
        html! {
            <div class="extras">
                <Side label={words::WIDE} squares={kind.width()} chosen={move |width| resize(width, kind.height())} />
                <Side label={words::HIGH} squares={kind.height()} chosen={move |height| resize(kind.width(), height)} />
            </div>
        },
    ]
}

#[derive(PartialEq, Properties)]
struct SideProps {
    label: &'static str,
    squares: usize,
    chosen: Callback<usize>,
}

#[component]
fn Side(props: &SideProps) -> Html {
    let field = use_node_ref();
    // Once a player has used the list, it no longer follows its options' `selected`.
    use_effect_with((field.clone(), props.squares), |(field, squares)| {
        if let Some(list) = field.cast::<HtmlSelectElement>() {
            list.set_value(&squares.to_string());
        }
    });
    let onchange = props.chosen.reform(|change: yew::Event| {
        let list = change.target_dyn_into::<HtmlSelectElement>();
        list.and_then(|list| list.value().parse().ok()).unwrap_or(0)
    });
    html! {
        <label>
            { props.label }
            <select ref={field} {onchange}>{ for tiles::SIDES.map(|side| html! { <option>{ side }</option> }) }</select>
        </label>
    }
}
