//! The three pictures of the welcome and of Home.

use sidle_protocol::Game;
use yew::prelude::*;

pub(super) fn of(game: Game) -> Html {
    match game {
        Game::Tiles => tiles(),
        Game::Jam => cars(),
    }
}

fn cars() -> Html {
    frame(html! {
        <>
            <rect width="60" height="60" rx="9" fill="#474c5c" />
            <rect x="35" y="5" width="14" height="38" rx="4.5" fill="#fbc452" />
            <rect x="37.5" y="32" width="9" height="5" rx="1.5" fill="#232043" />
            <rect x="5" y="42" width="26" height="13" rx="4.5" fill="#6fd3a3" />
            <rect x="21" y="44.5" width="5" height="8" rx="1.5" fill="#232043" />
            <rect x="5" y="22" width="27" height="14" rx="4.5" fill="#e5473d" />
            <rect x="22" y="24.5" width="5" height="9" rx="1.5" fill="#232043" />
            <path d="M13.5 24.5l1.3 3 3.2.3-2.4 2.1.7 3.2-2.8-1.7-2.8 1.7.7-3.2L9 27.8l3.2-.3z" fill="#fff" />
            <path d="M52.5 25l4 4-4 4" fill="none" stroke="#fff" stroke-width="2" stroke-linecap="round" />
        </>
    })
}

fn tiles() -> Html {
    let tile = |(x, y, colour, numeral): (u8, u8, &'static str, &'static str)| {
        html! {
            <g transform={format!("translate({x} {y})")}>
                <rect width="24" height="24" rx="5" fill={colour} />
                <path d={numeral} fill="none" stroke="#232043" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round" />
            </g>
        }
    };
    let tiles = [
        (5, 5, "#63c3f5", "M9.5 8.5l3.5-2v11"),
        (31, 5, "#63c3f5", "M8.5 9.5c.5-4 7-4 7 0 0 3-5 5-7 8h7.5"),
        (
            17,
            31,
            "#fa86a4",
            "M8.5 8c2-2.5 6.5-2 6.5 1 0 2-1.5 2.7-3.5 2.7 2.5 0 4 .8 4 2.8 0 3.5-5.5 4-7.3 1.3",
        ),
    ];
    frame(
        html! { <><rect width="60" height="60" rx="9" fill="#34305c" />{ for tiles.map(tile) }</> },
    )
}

pub(super) fn learning() -> Html {
    frame(html! {
        <>
            <rect width="60" height="60" rx="9" fill="#4b3fd1" />
            <path d="M24 41c0-6-7-8-7-16a13 13 0 0126 0c0 8-7 10-7 16z" fill="#fbc452" />
            <path d="M25 46h10M27 51h6M8 25h3M49 25h3M13 9l2.5 2.5M47 9l-2.5 2.5" stroke="#fff" stroke-width="3" stroke-linecap="round" />
        </>
    })
}

fn frame(drawing: Html) -> Html {
    html! { <svg class="picture" viewBox="0 0 60 60" aria-hidden="true">{ drawing }</svg> }
}
