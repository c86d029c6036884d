//! A warning, a passing notice and an offer, one above the other.

use sidle_play::Event;
use sidle_play::view::{Action, Notice};
use yew::prelude::*;

use crate::controls::{Look, button};
use crate::words::page as words;

pub(crate) fn notices(notices: &[Notice]) -> Html {
    html! {
        if !notices.is_empty() { <div class="notices">{ for notices.iter().map(notice) }</div> }
    }
}

fn notice(notice: &Notice) -> Html {
    let kind = match notice.dismiss {
        None => "standing warning",
        _ if notice.is_warning => "warning",
        Some(Event::DismissOffer) => "offer",
        _ => "passing",
    };
    let dismiss = (notice.dismiss.clone()).map(|event| Action::new(words::DISMISS, event));
    html! {
        <div class={classes!("notice", kind)} key={kind}>
            <p>{ &notice.text }</p>
            { for notice.action.iter().map(|action| button(action, Look::Text)) }
            { for dismiss.iter().map(|action| button(action, Look::Icon)) }
        </div>
    }
}
