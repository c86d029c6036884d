//! A warning, a passing notice and an offer, one above the other.

use sidle_play::view::{Action, Notice, NoticeKind};
use sidle_words::text;
use yew::prelude::*;

use crate::controls::{Look, button};

pub(crate) fn notices(notices: &[Notice]) -> Html {
    html! {
        if !notices.is_empty() { <div class="notices">{ for notices.iter().map(notice) }</div> }
    }
}

fn notice(notice: &Notice) -> Html {
    let kind = match notice.kind {
        NoticeKind::Standing => "standing warning",
        NoticeKind::Warning => "warning",
        NoticeKind::Offer => "offer",
        NoticeKind::Passing => "passing",
    };
    let dismiss = (notice.kind != NoticeKind::Standing)
        .then(|| Action::new(text!("page-dismiss"), notice.kind));
    html! {
        <div class={classes!("notice", kind)} key={kind}>
            <p>{ notice.text.to_string() }</p>
            { for notice.action.iter().map(|action| button(action, Look::Text)) }
            { for dismiss.iter().map(|action| button(action, Look::Icon)) }
        </div>
    }
}
