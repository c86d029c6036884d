//! The figures, the message and the buttons around the board.

use gloo_timers::callback::Timeout;
use sidle_play::board::{BoardView, Nudger};
use sidle_play::screens::free_play::FreePlayEvent;
use sidle_play::view::{Action, Dock, Stat, StatValue, Tone};
use sidle_play::{Clock, Control, Event};
use sidle_words::{Text, text};
use yew::prelude::*;

use crate::controls::{Look, button, button_with, on_click};
use crate::icons::Icon;
use crate::stars::stars;
use crate::system::time;
use crate::{board, icons};

pub(crate) fn stats(stats: &[Stat]) -> Html {
    let stat = |stat: &Stat| {
        let value = match &stat.value {
            StatValue::Text(text) => html! { text },
            StatValue::Clock(clock) => html! { <Ticker clock={*clock} /> },
        };
        html! {
            <div class="stat" data-stat={stat.label.id().to_owned()}>
                <dt>{ stat.label.to_string() }</dt>
                <dd class="value">{ value }{ for stat.can_pause.then(pause_button) }</dd>
                <dd class="detail">{ stat.detail.to_string() }</dd>
            </div>
        }
    };
    html! { <dl class="stats">{ for stats.iter().map(stat) }</dl> }
}

pub(crate) fn goal(goal: &BoardView) -> Html {
    html! { <div class="aim"><span aria-hidden="true">{ text!("page-goal").to_string() }</span>{ board::preview(goal) }</div> }
}

/// A lesson's steps or a run's stages, by number alone so that they fit on one line.
pub(crate) fn steps(label: Text, steps: &[(usize, Action)]) -> Html {
    let step = |(number, step): &(usize, Action)| {
        html! {
            <button
                type="button"
                aria-label={step.label.to_string()}
                aria-pressed={step.primary.to_string()}
                aria-disabled={(!step.enabled).then_some("true")}
                onclick={step.enabled.then(|| on_click(step.event.clone()))}
            >
                { number }
            </button>
        }
    };
    html! {
        if steps.len() > 1 {
            <div class="segments steps" role="group" aria-label={label.to_string()}>{ for steps.iter().map(step) }</div>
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
                    <strong>{ dock.title.to_string() }</strong>{ " " }{ &dock.text }
                    if !dock.reminder.is_empty() { { " " }<small>{ dock.reminder.to_string() }</small> }
                </p>
                { dock.action.as_ref().map(|action| button(action, Look::Text)).unwrap_or_default() }
                if dock.is_busy { { progress() } }
            </div>
            { extra }
        </div>
    }
}

pub(crate) fn progress() -> Html {
    html! { <div class="progress" role="progressbar" aria-label={text!("page-working").to_string()} /> }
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
            aria-label={text!("page-nudger").to_string()}
        >
            { back }{ button(&nudger.choose, Look::Text) }{ forth }
        </div>
    }
}

pub(crate) fn finished_picture(board: &BoardView) -> Html {
    let style = format!("--columns:{};--rows:{}", board.width, board.height);
    html! { <div class="aim"><i class="thumbnail" {style} role="img" aria-label={text!("picture-finished").to_string()} /></div> }
}

/// It lies over the whole of the time's figure.
fn pause_button() -> Html {
    html! {
        <button type="button" class="pause" aria-label={text!("session-pause").to_string()} title={text!("session-pause").to_string()} onclick={on_click(FreePlayEvent::PauseClock)}>
            { icons::draw(icons::of(&Event::Control(Control::Pause))) }
        </button>
    }
}
