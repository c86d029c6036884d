//! The review's chart, and its list of mistakes.

use sidle_play::Event;
use sidle_play::view::{ReviewView, StageRow, StagesView};
use sidle_protocol::Bounds;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::controls::{choice_group, on_click};
use crate::icons::{self, Icon};
use crate::panel;
use crate::runtime::send;
use crate::system::window::document;
use crate::words::page as words;

const MOST_POINTS: usize = 500;

/// Points for values spread evenly from left to right, with `top` a little under the upper edge.
/// Charts are drawn on a square of side 1000, and stretched to fit.
pub(crate) fn plot(values: &[u32], top: u32) -> Vec<String> {
    let last = values.len().saturating_sub(1).max(1);
    let point = |(index, &value): (usize, &u32)| {
        let height = u64::from(value) * 900 / u64::from(top.max(1));
        format!("{},{} ", index * 1000 / last, 980 - height.min(980))
    };
    let stride = values.len().div_ceil(MOST_POINTS).max(1);
    let is_drawn = |&(index, _): &(usize, &u32)| index % stride == 0 || index == last;
    values
        .iter()
        .enumerate()
        .filter(is_drawn)
        .map(point)
        .collect()
}

pub(crate) fn chart(review: &ReviewView) -> Html {
    let top = review
        .needed
        .iter()
        .map(|bounds| bounds.at_most)
        .max()
        .unwrap_or(0);
    let line =
        |end: fn(&Bounds) -> u32| plot(&review.needed.iter().map(end).collect::<Vec<_>>(), top);
    let (upper, mut lower) = (
        line(|bounds| bounds.at_most).concat(),
        line(|bounds| bounds.at_least),
    );
    lower.reverse();
    let across = |moves: usize| moves * 1000 / review.moves.max(1);
    // Detours that touch on the chart are drawn as one, however many there are.
    let mut spans: Vec<(usize, usize)> = Vec::new();
    for detour in &review.detours {
        let (left, right) = (across(detour.from as usize), across(detour.until as usize));
        match spans.last_mut() {
            Some(last) if last.1 >= left => last.1 = right,
            _ => spans.push((left, right)),
        }
    }
    let path = |draw: fn(&(usize, usize)) -> String| spans.iter().map(draw).collect::<String>();
    let bands = path(|(left, right)| format!("M{left} 0H{right}V1000H{left}z"));
    let flags = path(|(left, right)| format!("M{left} 0H{right}"));
    let caption = match review.needed.get(review.shown) {
        Some(bounds) => words::still_needed(bounds),
        None => review.reading.clone(),
    };
    let seek = |input: InputEvent| {
        if let Some(slider) = input.target_dyn_into::<HtmlInputElement>() {
            send(Event::Seek(slider.value_as_number() as usize));
        }
    };
    html! {
        <div class="review">
            { panel::steps(words::STAGE, &review.stages) }
            <p class="summary">{ &review.summary }</p>
            <div class={classes!("chart", review.needed.is_empty().then_some("bare"))}>
                <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true">
                    <polygon class="area" points={format!("{upper}1000,1000 0,1000")} />
                    <path class="wasted" d={bands} />
                    <path class="flags" d={flags} />
                    <polygon class="doubt" points={upper.clone() + &lower.concat()} />
                    <polyline class="line" points={upper} />
                    <path class="now" d={format!("M{} 0V1000", across(review.shown))} />
                </svg>
                <span class={classes!("axis", (review.shown * 2 < review.moves).then_some("far"))} aria-hidden="true">
                    { caption }
                </span>
                <input
                    type="range"
                    aria-label={words::SLIDER}
                    aria-valuetext={review.reading.clone()}
                    min="0"
                    max={review.moves.to_string()}
                    value={review.shown.to_string()}
                    oninput={seek}
                />
                if review.is_searching { { panel::progress() } }
            </div>
        </div>
    }
}

/// Where there is no room for this list, Next mistake reaches them all.
pub(crate) fn mistakes(review: &ReviewView) -> Html {
    let chosen = review.mistakes.iter().find(|action| action.primary);
    html! {
        if !review.mistakes.is_empty() {
            { choice_group("mistakes", words::MISTAKES, &review.mistakes) }
            <KeepInView list=".mistakes" chosen={chosen.map(|it| it.label.clone()).unwrap_or_default()} />
        }
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct KeepInViewProps {
    /// A selector.
    pub(crate) list: &'static str,
    /// Anything that changes when the choice does.
    pub(crate) chosen: String,
}

/// Scrolls a list, and nothing round it, to its chosen button.
#[component]
pub(crate) fn KeepInView(props: &KeepInViewProps) -> Html {
    let selector = props.list;
    use_effect_with(props.chosen.clone(), move |_| {
        if let Ok(Some(list)) = document().query_selector(selector)
            && let Ok(Some(chosen)) = list.query_selector("[aria-pressed=true]")
        {
            let (outer, inner) = (
                list.get_bounding_client_rect(),
                chosen.get_bounding_client_rect(),
            );
            let beyond =
                (inner.bottom() - outer.bottom()).max(0.0) + (inner.top() - outer.top()).min(0.0);
            list.scroll_by_with_x_and_y(0.0, beyond);
        }
    });
    Html::default()
}

/// The stages of a review by method. A wasteful one has a flag as well as a colour.
pub(crate) fn stages(view: &StagesView) -> Html {
    let stage = |row: &StageRow| {
        html! {
            <button
                type="button"
                class={classes!(row.is_wasteful.then_some("wasteful"))}
                aria-pressed={row.choose.primary.to_string()}
                onclick={on_click(row.choose.event.clone())}
            >
                <b>{ &row.choose.label }</b>{ " " }
                <span>
                    if row.is_wasteful {
                        <span role="img" aria-label={words::WASTEFUL}>{ icons::draw(Icon::FLAG) }</span>
                    } else if row.is_tidy {
                        <span role="img" aria-label={words::TIDY}>{ icons::draw(Icon::TICK) }</span>
                    }
                    { &row.score }
                </span>
            </button>
        }
    };
    html! {
        <div class="review">
            <p class="summary">{ &view.summary }</p>
            <div class="stages" role="group" aria-label={words::STAGE}>{ for view.rows.iter().map(stage) }</div>
        </div>
    }
}
