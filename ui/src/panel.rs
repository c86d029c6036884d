//! The figures, the message and the buttons around the board.

use gloo_timers::callback::Timeout;
use sidle_play::Clock;
use sidle_play::view::{Action, BoardView, Dock, Nudger, Stat, StatValue, Tone};
use yew::prelude::*;

use crate::board;
use crate::controls::{Look, button, button_with, buttons, on_click};
use crate::icons::Icon;
use crate::pause::pause_button;
use crate::stars::stars;
use crate::system::time;
use crate::words::page as words;

pub(crate) fn stats(stats: &[Stat]) -> Html {
    let stat = |stat: &Stat| {
        let value = match &stat.value {
            StatValue::Text(text) => html! { text },
            StatValue::Clock(clock) => html! { <Ticker clock={*clock} /> },
        };
        html! {
            <div class="stat" data-stat={stat.label}>
                <dt>{ stat.label }</dt>
                <dd class="value">{ value }{ for stat.can_pause.then(pause_button) }</dd>
                <dd class="detail">{ &stat.detail }</dd>
            </div>
        }
    };
    html! { <dl class="stats">{ for stats.iter().map(stat) }</dl> }
}

pub(crate) fn goal(goal: &BoardView) -> Html {
    html! { <div class="aim"><span aria-hidden="true">{ words::GOAL }</span>{ board::preview(goal) }</div> }
}

/// A lesson's steps or a run's stages, by number alone so that they fit on one line.
pub(crate) fn steps(label: &'static str, steps: &[Action]) -> Html {
    let step = |step: &Action| {
        html! {
            <button
                type="button"
                aria-label={step.label.clone()}
                aria-pressed={step.primary.to_string()}
                aria-disabled={(!step.enabled).then_some("true")}
                onclick={step.enabled.then(|| on_click(step.event.clone()))}
            >
                { step.label.matches(char::is_numeric).collect::<String>() }
            </button>
        }
    };
    html! {
        if steps.len() > 1 {
            <div class="segments steps" role="group" aria-label={label}>{ for steps.iter().map(step) }</div>
        }
    }
}

#[derive(PartialEq, Properties)]
struct TickerProps {
    clock: Clock,
}

/// Redraws itself alone, and only when its reading changes.
#[component]
fn Ticker(props: &TickerProps) -> Html {
    let redraw = use_force_update();
    let now = time::steady_ms();
    let tick = props.clock.next_tick_ms(now);
    use_effect(move || {
        let timeout = tick.map(|ms| Timeout::new(ms, move || redraw.force_update()));
        move || drop(timeout)
    });
    html! { props.clock.reading(now) }
}

pub(crate) fn dock(dock: &Dock, earned: Option<u8>, extra: Html) -> Html {
    let tone = match dock.tone {
        Tone::Quiet => "quiet",
        Tone::Plain => "plain",
        Tone::Hint => "hint",
        Tone::Good => "good",
        Tone::Bad => "bad",
    };
    html! {
        <div class={classes!("dock", tone)}>
            <div class="message">
                { for earned.filter(|_| dock.tone == Tone::Good).map(stars) }
                <p>
                    <strong>{ &dock.title }</strong>{ " " }{ &dock.text }
                    if !dock.reminder.is_empty() { { " " }<small>{ dock.reminder }</small> }
                </p>
                { dock.action.as_ref().map(|action| button(action, Look::Text)).unwrap_or_default() }
                if dock.is_busy { { progress() } }
            </div>
            { extra }
        </div>
    }
}

pub(crate) fn progress() -> Html {
    html! { <div class="progress" role="progressbar" aria-label={words::WORKING} /> }
}

/// Its room is kept while it is empty, so that holding a vehicle never moves the board.
pub(crate) fn nudger(nudger: Option<&Nudger>, always_chooses: bool) -> Html {
    let Some(nudger) = nudger else {
        return html! { <div class="nudger" /> };
    };
    let [back, forth] = [&nudger.back, &nudger.forth]
        .map(|(direction, action)| button_with(action, Icon::pointing(*direction), Look::Icon));
    let is_holding = nudger.back.1.enabled;
    html! {
        <div
            class={classes!("nudger", is_holding.then_some("holding"), always_chooses.then_some("choosing"))}
            role="group"
            aria-label={words::NUDGER}
        >
            { back }{ button(&nudger.choose, Look::Text) }{ forth }
        </div>
    }
}

pub(crate) fn toolbar(actions: &[Action]) -> Html {
    buttons("toolbar", actions, Look::Both)
}

pub(crate) fn finished_picture(board: &BoardView) -> Html {
    let style = format!(
        "--columns:{};--rows:{}",
        board.position.width(),
        board.position.height()
    );
    html! { <div class="aim"><i class="thumbnail" {style} role="img" aria-label={crate::words::picture::FINISHED} /></div> }
}
