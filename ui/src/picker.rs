//! Choosing the size and level.

use sidle_play::view::PickerView;
use sidle_play::{Choice, Pick};
use sidle_protocol::rules::tiles;
use sidle_protocol::{Deal, TileKind};
use sidle_words::{Text, text};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::controls::choice_group;
use crate::runtime::send;

#[derive(PartialEq, Properties)]
pub(crate) struct ChoicesProps {
    pub(crate) view: PickerView,
}

#[component]
pub(crate) fn Choices(ChoicesProps { view }: &ChoicesProps) -> Html {
    html! {
        <div class="choices">
            { for view.questions.iter().map(|(label, options)| choice_group("segments", label, options)) }
            { for view.frame.map(sides) }
            if !view.best.is_empty() { <p class="aside best">{ view.best.to_string() }</p> }
        </div>
    }
}

fn sides(kind: TileKind) -> Html {
    let resize = move |width: usize, height: usize| {
        if let Ok(frame) = TileKind::new(width, height) {
            send(Pick::Deal(Choice::Dealt(Deal::Tiles(kind.resized(frame)))));
        }
    };
    html! {
        <div class="extras">
            <Side label={text!("page-wide")} squares={kind.width()} chosen={move |width| resize(width, kind.height())} />
            <Side label={text!("page-high")} squares={kind.height()} chosen={move |height| resize(kind.width(), height)} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SideProps {
    label: Text,
    squares: usize,
    chosen: Callback<usize>,
}

#[component]
fn Side(props: &SideProps) -> Html {
    let field = use_node_ref();
    // Once a player has used the list, it no longer follows its options' `selected`.
    use_effect_with((field.clone(), props.squares), |(field, squares)| {
        if let Some(list) = field.cast::<HtmlSelectElement>() {
            list.set_value(&squares.to_string());
        }
    });
    let onchange = props.chosen.reform(|change: yew::Event| {
        let list = change.target_dyn_into::<HtmlSelectElement>();
        list.and_then(|list| list.value().parse().ok()).unwrap_or(0)
    });
    html! {
        <label>
            { &props.label }
            <select ref={field} {onchange}>{ for tiles::SIDES.map(|side| html! { <option>{ side }</option> }) }</select>
        </label>
    }
}
