//! A journey's road, winding down through its chapters.

use sidle_play::screens::map::{ChapterView, LevelCell, MapView};
use sidle_words::text;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::card::prize;
use crate::controls::on_click;
use crate::layout::{self, Page};
use crate::stars::stars;
use crate::system::window::document;

/// How far each level in turn stands from the middle, in hundredths of the road's swing.
const BENDS: [i32; 8] = [0, 72, 100, 72, 0, -72, -100, -72];

pub(crate) fn draw(view: &MapView, page: Page) -> Html {
    html! {
        <div class="hub map" key="map" inert={page.is_under_dialog}>
            { layout::header(html! { view.title.to_string() }, view.overview.clone()) }
            <main>
                <div class="page" onkeydown={follow_arrow}>
                    { for view.chapters.iter().map(|it| html! { <Chapter view={it.clone()} shown={view.shown} /> }) }
                </div>
                { page.news() }
                <Centre level={view.shown} />
            </main>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ChapterProps {
    view: ChapterView,
    shown: u16,
}

#[component]
fn Chapter(&ChapterProps { ref view, shown }: &ChapterProps) -> Html {
    // Arrows go from level to level, so Tab stops once.
    let level = |(place, level): (usize, &LevelCell)| {
        let is_shown = level.number == shown;
        html! {
            <li style={format!("--bend:{}", bend(place))}>
                <button
                    type="button"
                    id={format!("level-{}", level.number)}
                    class={classes!("level", (level.stars > 0).then_some("won"), level.is_begun.then_some("begun"))}
                    aria-label={level.play.label.to_string()}
                    aria-current={level.play.primary.then_some("true")}
                    tabindex={if is_shown { "0" } else { "-1" }}
                    data-first={is_shown.then_some("")}
                    onclick={on_click(level.play.event.clone())}
                >
                    <b>{ level.number }</b>
                    if level.stars > 0 { { stars(level.stars) } }
                </button>
            </li>
        }
    };
    let prize_label = view.prize.lock.clone().unwrap_or(text!("prize-earned"));
    html! {
        <section class="chapter" data-scene={view.scene}>
            <div class="landscape"><div class="scenery" /></div>
            <h2>{ view.title.to_string() }{ " " }<small>{ view.tally.to_string() }</small></h2>
            <div class="way-on">
                { road(view.levels.len()) }
                <ol>{ for view.levels.iter().enumerate().map(level) }</ol>
                <p class={classes!("finish", view.prize.lock.is_some().then_some("locked"))}>
                    { prize(view.prize.prize) }<small>{ prize_label.to_string() }</small>
                </p>
            </div>
        </section>
    }
}

fn bend(place: usize) -> i32 {
    BENDS[place % BENDS.len()]
}

/// Through the middle of each level's row of 100, and then of the prize's two.
fn road(levels: usize) -> Html {
    let xs = Vec::from_iter(
        [0, 0]
            .into_iter()
            .chain((0..levels).map(bend))
            .chain([0, 0, 0, 0]),
    );
    let curve = |(row, x): (i32, &[i32])| {
        let y = row * 100 - 50;
        let (leaving, arriving) = (x[1] + (x[2] - x[0]) / 6, x[2] - (x[3] - x[1]) / 6);
        format!(
            "C{leaving} {} {arriving} {} {} {}",
            y + 33,
            y + 67,
            x[2],
            y + 100
        )
    };
    let path = format!(
        "M0-50{}v50",
        String::from_iter((0..).zip(xs.windows(4)).map(curve).take(levels + 2))
    );
    html! {
        <svg class="highway" viewBox={format!("-100 0 200 {}", (levels + 2) * 100)} preserveAspectRatio="none" aria-hidden="true">
            { for ["kerb", "tarmac", "dashes"].map(|class| html! { <path {class} d={path.clone()} /> }) }
        </svg>
    }
}

#[derive(PartialEq, Properties)]
struct CentreProps {
    level: u16,
}

#[component]
fn Centre(props: &CentreProps) -> Html {
    use_effect_with(props.level, |&level| {
        if let (Some(button), Ok(Some(road))) =
            (level_button(level), document().query_selector(".map .page"))
        {
            let (outer, inner) = (
                road.get_bounding_client_rect(),
                button.get_bounding_client_rect(),
            );
            road.scroll_by_with_x_and_y(0.0, inner.top() - outer.top() - outer.height() / 2.0);
        }
    });
    Html::default()
}

fn level_button(level: u16) -> Option<HtmlElement> {
    document()
        .get_element_by_id(&format!("level-{level}"))?
        .dyn_into()
        .ok()
}

fn follow_arrow(key: KeyboardEvent) {
    let by = match &*key.key() {
        "ArrowLeft" | "ArrowUp" => -1,
        "ArrowRight" | "ArrowDown" => 1,
        _ => return,
    };
    let from = key.target_dyn_into::<HtmlElement>().map(|it| it.id());
    let from = from.and_then(|id| id.strip_prefix("level-")?.parse::<u16>().ok());
    if let Some(next) = from.and_then(|level| level_button(level.checked_add_signed(by)?)) {
        key.prevent_default();
        let _ = next.focus();
    }
}
