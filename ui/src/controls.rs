//! The buttons that the whole page is built from.

use sidle_play::Event;
use sidle_play::view::{Action, GameRow};
use sidle_words::{Text, text};
use yew::prelude::*;

use crate::icons::Icon;
use crate::runtime::send;
use crate::system::focus;
use crate::system::window::document;
use crate::{board, icons, taps};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Look {
    Text,
    Icon,
    Both,
}

/// A pointer's click hands the keys back to the board; a key press leaves focus where it is.
pub(crate) fn on_click(event: impl Into<Event>) -> Callback<MouseEvent> {
    let event = event.into();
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
            aria-label={is_bare.then(|| action.label.to_string())}
            title={is_bare.then(|| action.label.to_string())}
            onclick={action.enabled.then(|| on_click(action.event.clone()))}
        >
            if look != Look::Text { { icons::draw(icon) } }
            if !is_bare { <span>{ action.label.to_string() }</span> }
        </button>
    }
}

pub(crate) fn buttons(class: &'static str, actions: &[Action], look: Look) -> Html {
    html! { <div {class}>{ for actions.iter().map(|action| button(action, look)) }</div> }
}

/// One of several, of which the primary one is chosen.
pub(crate) fn choice_group(class: &'static str, label: &Text, options: &[Action]) -> Html {
    let option = |action: &Action| {
        html! {
            <button type="button" aria-pressed={action.primary.to_string()} onclick={on_click(action.event.clone())}>
                { action.label.to_string() }
            </button>
        }
    };
    html! { <div {class} role="group" aria-label={label.to_string()}>{ for options.iter().map(option) }</div> }
}

pub(crate) fn switch(label: Text, note: Text, is_on: bool, event: impl Into<Event>) -> Html {
    html! {
        <button type="button" class="switch" role="switch" aria-checked={is_on.to_string()} onclick={on_click(event)}>
            <span>{ label }{ " " }<small>{ note.to_string() }</small></span><i />
        </button>
    }
}

/// A caption and its answers, on one row.
pub(crate) fn question(label: &Text, options: &[Action]) -> Html {
    html! { <div class="setting" key={label.id()}><span aria-hidden="true">{ label.to_string() }</span>{ choice_group("segments", label, options) }</div> }
}

/// A large button with a line of explanation, and its board if it has one.
pub(crate) fn card(row: &GameRow, is_first: bool) -> Html {
    html! {
        <button type="button" class="card" data-first={is_first.then_some("")} onclick={on_click(row.event.clone())}>
            { for row.board.iter().map(board::thumbnail) }
            { caption(row) }
            { if row.is_won { done() } else { icons::draw(Icon::RIGHT) } }
        </button>
    }
}

pub(crate) fn caption(row: &GameRow) -> Html {
    html! { <span class="caption"><b>{ row.title.to_string() }</b>{ " " }<small>{ row.text.to_string() }</small></span> }
}

pub(crate) fn done() -> Html {
    html! { <span class="done" role="img" aria-label={text!("page-done").to_string()}>{ icons::draw(Icon::TICK) }</span> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct KeepInViewProps {
    /// A selector.
    pub(crate) list: &'static str,
    /// Anything that changes when the choice does.
    pub(crate) chosen: Text,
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
