//! Past solves, their averages and their chart.

use sidle_play::Event;
use sidle_play::view::{Action, HistoryView, SolveRow};
use sidle_protocol::commands::Contents;
use yew::prelude::*;

use crate::controls::{Look, button, buttons, choice_group};
use crate::panel;
use crate::review::plot;
use crate::words::dialogs as words;

pub(super) fn history(view: Option<&HistoryView>) -> Html {
    let Some(view) = view else {
        return html! { <div class="verdict"><p>{ words::READING_SOLVES }</p>{ panel::progress() }</div> };
    };
    let closing = [
        &view.paging[..],
        &[Action::new(
            words::EXPORT_CSV,
            Event::Export(Contents::Spreadsheet),
        )],
    ]
    .concat();
    html! {
        <>
            { choice_group("pills", words::PUZZLE, &view.categories) }
            if !view.figures.is_empty() { { panel::stats(&view.figures) } }
            if let Some((advice, drill)) = &view.weakness {
                <div class="message advice"><p>{ advice }</p>{ button(drill, Look::Text) }</div>
            }
            if view.trend.len() > 1 { { trend(view) } }
            if view.rows.is_empty() {
                <p class="empty">{ words::NO_SOLVES }</p>
            } else {
                <ol class="solves">{ for view.rows.iter().map(solve) }</ol>
            }
            if view.figures.len() > 1 { <p class="aside">{ words::AVERAGES_ASIDE }</p> }
            { buttons("actions", &closing, Look::Text) }
        </>
    }
}

fn trend(view: &HistoryView) -> Html {
    let times: Vec<u32> = view.trend.iter().map(|point| point.time_ms).collect();
    let line = plot(&times, view.trend_top.0).concat();
    html! {
        <figure>
            <div class="chart">
                <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true">
                    <polygon class="area" points={format!("{line}1000,1000 0,1000")} />
                    <polyline class="line" points={line} />
                </svg>
                <span class="axis top" aria-hidden="true">{ &view.trend_top.1 }</span>
                <span class="axis" aria-hidden="true">{ words::NO_TIME }</span>
            </div>
            <figcaption class="aside">{ &view.trend_summary }</figcaption>
        </figure>
    }
}

fn solve(row: &SolveRow) -> Html {
    html! {
        <li>
            <p>
                <b>{ &row.headline }</b>
                { for row.marks.iter().map(|&mark| html! { <>{ " " }<span class="tag">{ mark }</span></> }) }
                <small>{ &row.counts }</small>
                <small>{ &row.origin }</small>
            </p>
            <div role="group" aria-label={words::solve(&row.headline, &row.origin)}>
                { buttons("actions", &row.actions, Look::Icon) }
            </div>
        </li>
    }
}
