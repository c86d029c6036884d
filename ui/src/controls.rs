//! The buttons that the whole page is built from.

use sidle_play::Event;
use sidle_play::view::Action;
use yew::prelude::*;

use crate::icons::{self, Icon};
use crate::runtime::send;
use crate::system::focus;
use crate::taps;
use crate::words::page as words;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Look {
    Text,
    Icon,
    Both,
}

/// A pointer's click hands the keys back to the board; a key press leaves focus where it is.
pub(crate) fn on_click(event: Event) -> Callback<MouseEvent> {
    Callback::from(move |click: MouseEvent| {
        if !taps::admit(&click, &event) {
            return;
        }
        if click.detail() > 0 {
            focus::give_to_board();
        }
        send(event.clone());
    })
}

pub(crate) fn button(action: &Action, look: Look) -> Html {
    button_with(action, icons::of(&action.event), look)
}

pub(crate) fn button_with(action: &Action, icon: Icon, look: Look) -> Html {
    html! { <Button action={action.clone()} {icon} {look} /> }
}

#[derive(PartialEq, Properties)]
struct ButtonProps {
    action: Action,
    icon: Icon,
    look: Look,
}

/// A component, so that a move redraws no button. A disabled one is only marked so, since a truly
/// disabled one would drop the focus.
#[component]
fn Button(props: &ButtonProps) -> Html {
    let &ButtonProps {
        ref action,
        icon,
        look,
    } = props;
    let is_bare = look == Look::Icon;
    html! {
        <button
            type="button"
            class={classes!("button", action.primary.then_some("primary"), is_bare.then_some("bare"))}
            aria-disabled={(!action.enabled).then_some("true")}
            aria-label={is_bare.then(|| action.label.clone())}
            title={is_bare.then(|| action.label.clone())}
            onclick={action.enabled.then(|| on_click(action.event.clone()))}
        >
            if look != Look::Text { { icons::draw(icon) } }
            if !is_bare { <span>{ &action.label }</span> }
        </button>
    }
}

pub(crate) fn buttons(class: &'static str, actions: &[Action], look: Look) -> Html {
    html! { <div {class}>{ for actions.iter().map(|action| button(action, look)) }</div> }
}

/// One of several, of which the primary one is chosen.
pub(crate) fn choice_group(class: &'static str, label: &'static str, options: &[Action]) -> Html {
    let option = |action: &Action| {
        html! {
            <button type="button" aria-pressed={action.primary.to_string()} onclick={on_click(action.event.clone())}>
                { &action.label }
            </button>
        }
    };
    html! { <div {class} role="group" aria-label={label}>{ for options.iter().map(option) }</div> }
}

pub(crate) fn option(label: impl Into<String>, event: Event, is_chosen: bool) -> Action {
    Action {
        primary: is_chosen,
        ..Action::new(label, event)
    }
}

/// A large button with a line of explanation.
pub(crate) fn card(title: &str, text: &str, event: Event, is_done: bool, is_first: bool) -> Html {
    html! {
        <button type="button" class="card" data-first={is_first.then_some("")} onclick={on_click(event)}>
            <span><b>{ title }</b>{ " " }<small>{ text }</small></span>
            if is_done {
                <span class="done" role="img" aria-label={words::DONE}>{ icons::draw(Icon::TICK) }</span>
            } else {
                { icons::draw(Icon::RIGHT) }
            }
        </button>
    }
}
