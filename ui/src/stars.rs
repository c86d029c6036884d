//! Stars. One that is earned is solid and the others are outlines, so colour is not needed.

use sidle_protocol::saved::MOST_STARS;
use yew::prelude::*;

use crate::icons;
use crate::icons::Icon;

/// Always beside words that say the same.
pub(crate) fn stars(earned: u8) -> Html {
    let star = |place: u8| {
        html! { <i class={(place < earned).then_some("earned")}>{ icons::draw(Icon::STAR) }</i> }
    };
    html! { <span class="stars" aria-hidden="true">{ for (0..MOST_STARS).map(star) }</span> }
}
