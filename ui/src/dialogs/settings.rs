//! The settings, and the care of records.

use sidle_play::view::Action;
use sidle_play::{Dialog, Event};
use sidle_protocol::Method;
use sidle_protocol::rules::Metric;
use sidle_protocol::saved::{Settings, TextSize, Theme};
use yew::prelude::*;

use crate::controls::{Look, buttons, choice_group, on_click, option};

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
        ("System", Theme::System),
        ("Light", Theme::Light),
        ("Dark", Theme::Dark),
    ];
    let sizes = [
        ("100%", TextSize::Normal),
        ("150%", TextSize::Large),
        ("200%", TextSize::Double),
    ];
    let metrics = [("Cells", Metric::Cells), ("Slides", Metric::Slides)];
    let methods = [
        ("Best", Method::Best),
        ("Frame", Method::Frame),
        ("Strips", Method::Strips),
    ];
    let records = [
        Action::new("Export", Event::ExportRecords),
        Action::new("Import", Event::Import),
        Action::new("Erase", Event::Show(Dialog::Erase)),
    ];
    let heading = |text: &str| html! { <h2>{ text }</h2> };
    [
        heading("Look and sound"),
        choice(
            "Theme",
            &themes.map(|(name, theme)| (name, Settings { theme, ..now })),
        ),
        choice(
            "Text size",
            &sizes.map(|(name, text_size)| (name, Settings { text_size, ..now })),
        ),
        switch("Sound", "", |settings| &mut settings.sound),
        switch("Animation", "", |settings| &mut settings.animation),
        heading("Help"),
        switch(
            "Gentle hints",
            "Each press shows more: the piece, the reason, the move.",
            |settings| &mut settings.gentle_hints,
        ),
        choice(
            "Tile hints",
            &methods.map(|(name, hint_method)| (name, Settings { hint_method, ..now })),
        ),
        switch(
            "Show moves to go",
            "On tiles. Every puzzle then counts as assisted.",
            |settings| &mut settings.counter,
        ),
        heading("Tiles at speed"),
        choice(
            "Moves are",
            &metrics.map(|(name, tile_metric)| (name, Settings { tile_metric, ..now })),
        ),
        switch(
            "Move on hover",
            "A tile moves when the mouse reaches it.",
            |settings| &mut settings.move_on_hover,
        ),
        switch(
            "Colour by fringe",
            "One colour for each line of the shrinking frame.",
            |settings| &mut settings.colour_by_fringe,
        ),
        switch(
            "Hide the clock",
            "Until the puzzle is solved.",
            |settings| &mut settings.hide_clock,
        ),
        heading("Records"),
        buttons("actions spread", &records, Look::Text),
    ]
    .into_iter()
    .collect()
}

/// Keep them lies where Erase was, so that a double tap destroys nothing.
pub(super) fn erase() -> Html {
    let actions = [
        Action::new("Erase everything", Event::Erase),
        Action::new("Keep them", Event::Show(Dialog::Settings)).primary(),
    ];
    html! {
        <>
            <p>{ "This deletes your bests, history, streaks and finished lessons, and can't be undone. Settings and games in progress stay." }</p>
            { buttons("actions drastic", &actions, Look::Text) }
        </>
    }
}
