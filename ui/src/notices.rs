//! A warning and a passing notice, one above the other.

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
    let (kind, dismiss) = if notice.is_warning {
        ("warning", Event::DismissNotice)
    } else {
        ("passing", Event::DismissPassing)
    };
    html! {
        <div class={classes!("notice", kind)} key={kind}>
            <p>{ &notice.text }</p>
            if notice.offers_way_back {
                { button(&Action::new(words::GO_BACK, Event::GoBack), Look::Text) }
            }
            { button(&Action::new(words::DISMISS, dismiss), Look::Icon) }
        </div>
    }
}
