//! Home: the wordmark, one of its places, and their tabs.

mod play;

use sidle_play::screens::home::{HomePage, HomeView, LessonList, MePage};
use sidle_play::view::{Action, GameRow, Week};
use sidle_words::{Text, text};
use yew::prelude::*;

use crate::card::week;
use crate::controls::{Look, buttons, card, on_click};
use crate::icons;
use crate::layout::Page;

pub(crate) fn draw(view: &HomeView, page: Page) -> Html {
    let cards = |rows: &[GameRow]| html! { for row in rows { { card(row, false) } } };
    let (name, body) = match &view.page {
        HomePage::Blank => ("blank", Html::default()),
        HomePage::Welcome(rows) => ("welcome", cards(rows)),
        HomePage::Play(view) => ("play", play::page(view)),
        HomePage::Learn(lists) => ("learn", lists.iter().map(lessons).collect()),
        HomePage::Solve(rows) => (
            "solve",
            html! { <><h2>{ text!("home-which").to_string() }</h2>{ cards(rows) }</> },
        ),
        HomePage::Me(view) => ("me", me(view)),
    };
    let tab = |tab: &Action| {
        html! {
            <button type="button" aria-current={tab.primary.then_some("page")} onclick={on_click(tab.event.clone())}>
                { icons::draw(icons::of(&tab.event)) }<span>{ tab.label.to_string() }</span>
            </button>
        }
    };
    html! {
        <div class="hub lobby" key="home" inert={page.is_under_dialog}>
            <header>{ wordmark() }</header>
            <main><>{ html! { <div class={classes!("page", name)} key={name}>{ body }</div> } }</>{ page.news() }</main>
            if view.page != HomePage::Blank { <nav>{ for view.tabs.iter().map(tab) }</nav> }
        </div>
    }
}

/// Its letters are tiles, and the last has sidled off.
fn wordmark() -> Html {
    let name = text!("page-name").to_string();
    html! {
        <h1 class="wordmark" tabindex="-1" data-first="" aria-label={name.clone()}>
            { for name.chars().map(|letter| html! { <i aria-hidden="true">{ letter }</i> }) }
        </h1>
    }
}

fn lessons(list: &LessonList) -> Html {
    let lesson = |(place, row): (usize, &GameRow)| {
        html! { <li class={(list.due == Some(place)).then_some("due")}>{ card(row, false) }</li> }
    };
    html! {
        <section>
            <h2>{ list.title.to_string() }</h2>
            <ol>{ for list.lessons.iter().enumerate().map(lesson) }</ol>
        </section>
    }
}

fn me(view: &MePage) -> Html {
    let streak =
        |(name, days): &(Text, Week)| html! { <p><b>{ name.to_string() }</b>{ week(days) }</p> };
    html! {
        <>
            { play::journeys(&view.journeys) }
            <div class="streaks">{ for view.streaks.iter().map(streak) }</div>
            { buttons("menu", &view.actions, Look::Both) }
        </>
    }
}
