//! The board in words, and its field for moves.

use sidle_play::Event;
use sidle_play::view::WordsView;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::runtime::send;
use crate::taps;
use crate::words::dialogs as words;

pub(super) fn words(view: &WordsView) -> Html {
    let oninput = |input: InputEvent| {
        if let Some(field) = input.target_dyn_into::<HtmlInputElement>() {
            send(Event::MovesText(field.value()));
        }
    };
    let play = Event::TypedMoves(view.text.clone());
    let onclick = {
        let play = play.clone();
        move |click: MouseEvent| {
            if !taps::admit(&click, &play) {
                click.prevent_default();
            }
        }
    };
    let onsubmit = move |submit: SubmitEvent| {
        submit.prevent_default();
        send(play.clone());
    };
    let row = |(index, squares): (usize, &Vec<String>)| {
        html! { <tr><th scope="row">{ index + 1 }</th>{ for squares.iter().map(|square| html! { <td>{ square }</td> }) }</tr> }
    };
    let columns = 1..=view.rows.first().map_or(0, Vec::len);
    html! {
        <>
            <form {onsubmit}>
                <label for="typed-moves">{ words::MOVES_FIELD }</label>
                <div class="field">
                    <input
                        id="typed-moves"
                        data-first=""
                        spellcheck="false"
                        autocapitalize="characters"
                        autocomplete="off"
                        aria-describedby="notation"
                        aria-invalid={view.fault.is_some().to_string()}
                        value={view.text.clone()}
                        {oninput}
                    />
                    <button type="submit" class="button primary" {onclick}>{ words::PLAY_MOVES }</button>
                </div>
                <p id="notation" class={if view.fault.is_some() { "fault" } else { "aside" }}>
                    { view.fault.as_deref().unwrap_or(view.notation) }
                </p>
            </form>
            <p id="overview">{ &view.overview }</p>
            // It scrolls rather than break words, and the keyboard must be able to do that.
            <div class="wide" tabindex="0" role="group" aria-labelledby="overview">
                <table class="squares" aria-labelledby="overview">
                    <tbody>
                        <tr><td />{ for columns.map(|column| html! { <th scope="col">{ column }</th> }) }</tr>
                        { for view.rows.iter().enumerate().map(row) }
                    </tbody>
                </table>
            </div>
            if !view.vehicles.is_empty() {
                { super::how_to_play::key_list(view.vehicles.iter().map(|(letter, text)| (letter.to_string(), text.clone())).collect()) }
            }
        </>
    }
}
