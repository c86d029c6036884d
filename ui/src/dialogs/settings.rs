//! The settings, and the care of records.

use sidle_play::view::Action;
use sidle_play::{Dialog, Event};
use sidle_protocol::Method;
use sidle_protocol::rules::Metric;
use sidle_protocol::saved::{Settings, TextSize, Theme};
use yew::prelude::*;

use crate::controls::{Look, buttons, choice_group, on_click, option};
use crate::words::dialogs::{BEST, FRAME, STRIPS};
use crate::words::settings as words;

pub(super) fn settings(now: Settings) -> Html {
    // Each option is the settings as they would be with it chosen.
    let choice = |label: &'static str, options: &[(&str, Settings)]| {
        let options: Vec<Action> = options
            .iter()
            .map(|&(name, then)| option(name, Event::Settings(then), then == now))
            .collect();
        html! { <div class="setting"><span aria-hidden="true">{ label }</span>{ choice_group("segments", label, &options) }</div> }
    };
    let switch = |label: &str, note: &str, field: fn(&mut Settings) -> &mut bool| {
        let mut then = now;
        let is_on = *field(&mut then);
        *field(&mut then) = !is_on;
        html! {
            <button type="button" class="switch" role="switch" aria-checked={is_on.to_string()} onclick={on_click(Event::Settings(then))}>
                <span>{ label }{ " " }<small>{ note }</small></span><i />
            </button>
        }
    };
    let themes = [
        (words::SYSTEM, Theme::System),
        (words::LIGHT, Theme::Light),
        (words::DARK, Theme::Dark),
    ];
    let sizes = [
        (words::NORMAL, TextSize::Normal),
        (words::LARGE, TextSize::Large),
        (words::DOUBLE, TextSize::Double),
    ];
    let metrics = [
        (words::CELLS, Metric::Cells),
        (words::SLIDES, Metric::Slides),
    ];
    let methods = [
        (BEST, Method::Best),
        (FRAME, Method::Frame),
        (STRIPS, Method::Strips),
    ];
    let records = [
        Action::new(words::EXPORT, Event::ExportRecords),
        Action::new(words::IMPORT, Event::Import),
        Action::new(words::ERASE, Event::Show(Dialog::Erase)),
    ];
    let heading = |text: &str| html! { <h2>{ text }</h2> };
    [
        heading(words::LOOK_AND_SOUND),
        choice(
            words::THEME,
            &themes.map(|(name, theme)| (name, Settings { theme, ..now })),
        ),
        choice(
            words::TEXT_SIZE,
            &sizes.map(|(name, text_size)| (name, Settings { text_size, ..now })),
        ),
        switch(words::SOUND, "", |settings| &mut settings.sound),
        switch(words::ANIMATION, "", |settings| &mut settings.animation),
        heading(words::HELP),
        switch(words::GENTLE_HINTS, words::GENTLE_HINTS_NOTE, |settings| {
            &mut settings.gentle_hints
        }),
        choice(
            words::TILE_HINTS,
            &methods.map(|(name, hint_method)| (name, Settings { hint_method, ..now })),
        ),
        switch(words::COUNTER, words::COUNTER_NOTE, |settings| {
            &mut settings.counter
        }),
        heading(words::TILES_AT_SPEED),
        choice(
            words::MOVES_ARE,
            &metrics.map(|(name, tile_metric)| (name, Settings { tile_metric, ..now })),
        ),
        switch(
            words::MOVE_ON_HOVER,
            words::MOVE_ON_HOVER_NOTE,
            |settings| &mut settings.move_on_hover,
        ),
        switch(
            words::COLOUR_BY_FRINGE,
            words::COLOUR_BY_FRINGE_NOTE,
            |settings| &mut settings.colour_by_fringe,
        ),
        switch(
            words::HIDE_THE_CLOCK,
            words::HIDE_THE_CLOCK_NOTE,
            |settings| &mut settings.hide_clock,
        ),
        heading(words::RECORDS),
        buttons("actions spread", &records, Look::Text),
    ]
    .into_iter()
    .collect()
}

/// Keep them lies where Erase was, so that a double tap destroys nothing.
pub(super) fn erase() -> Html {
    let actions = [
        Action::new(words::ERASE_EVERYTHING, Event::Erase),
        Action::new(words::KEEP_THEM, Event::Show(Dialog::Settings)).primary(),
    ];
    html! {
        <>
            <p>{ words::ERASE_WARNING }</p>
            { buttons("actions drastic", &actions, Look::Text) }
        </>
    }
}
