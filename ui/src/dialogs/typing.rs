//! The board in words, and its field for moves.

use sidle_play::Event;
use sidle_play::board::BoardEvent;
use sidle_play::dialogs::typing::WordsView;
use sidle_words::{Text, text};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::runtime::send;
use crate::taps;

pub(super) fn words(view: &WordsView) -> Html {
    let oninput = |input: InputEvent| {
        if let Some(field) = input.target_dyn_into::<HtmlInputElement>() {
            send(BoardEvent::MovesText(field.value()));
        }
    };
    let play = Event::Board(BoardEvent::TypedMoves(view.text.clone()));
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
    let row = |(index, squares): (usize, &Vec<Text>)| {
        html! { <tr><th scope="row">{ index + 1 }</th>{ for squares.iter().map(|square| html! { <td>{ square.to_string() }</td> }) }</tr> }
    };
    let columns = 1..=view.rows.first().map_or(0, Vec::len);
    html! {
        <>
            <form {onsubmit}>
                <label for="typed-moves">{ text!("dialog-moves-field").to_string() }</label>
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
                    <button type="submit" class="button primary" {onclick}>{ text!("dialog-play-moves").to_string() }</button>
                </div>
                <p id="notation" class={if view.fault.is_some() { "fault" } else { "aside" }}>
                    { view.fault.as_ref().unwrap_or(&view.notation).to_string() }
                </p>
            </form>
            <p id="overview">{ view.overview.to_string() }</p>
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
                { super::how_to_play::key_list(&view.vehicles) }
            }
        </>
    }
}
