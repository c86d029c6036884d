//! The settings, and the care of records.

use sidle_play::view::{Action, RecordsView, View};
use sidle_play::{Dialog, Event};
use sidle_protocol::Method;
use sidle_protocol::commands::Contents;
use sidle_protocol::rules::Metric;
use sidle_protocol::saved::{Settings, TextSize, Theme};
use yew::prelude::*;

use crate::controls::{Look, buttons, choice_group, on_click, option};
use crate::words::dialogs::{BEST, FRAME, STRIPS};
use crate::words::settings as words;

pub(super) fn settings(view: &View, records: &RecordsView) -> Html {
    let now = view.settings;
    // Each option is the settings as they would be with it chosen.
    let choice = |label: &'static str, options: &[(&str, Settings)]| {
        let options: Vec<Action> = options
            .iter()
            .map(|&(name, then)| option(name, Event::Settings(then), then == now))
            .collect();
        html! { <div class="setting"><span aria-hidden="true">{ label }</span>{ choice_group("segments", label, &options) }</div> }
    };
    let switch = |label: &str, note: &str, field: fn(&mut Settings) -> &mut bool| {
        toggle(label, note, now, field, Event::Settings)
    };

    let only = |device: &'static str, row: Html| html! { <div class={device}>{ row }</div> };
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
    let keys = [Action::new(words::CHANGE_KEYS, Event::Show(Dialog::Keys))];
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
        only(
            "for-vibration",
            switch(words::HAPTICS, "", |it| &mut it.haptics),
        ),
        switch(words::ANIMATION, "", |settings| &mut settings.animation),
        switch(words::VEHICLE_BUTTON, words::VEHICLE_BUTTON_NOTE, |it| {
            &mut it.vehicle_button
        }),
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
        switch(words::BOTH_COUNTS, words::BOTH_COUNTS_NOTE, |it| {
            &mut it.both_counts
        }),
        only(
            "for-mouse",
            switch(
                words::MOVE_ON_HOVER,
                words::MOVE_ON_HOVER_NOTE,
                |settings| &mut settings.move_on_hover,
            ),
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
        only("for-keyboard", buttons("actions spread", &keys, Look::Text)),
        heading(words::RECORDS),
        care_of_records(records, view.photo.is_some()),
    ]
    .into_iter()
    .collect()
}

fn care_of_records(records: &RecordsView, has_photo: bool) -> Html {
    let export = |label, contents| Action::new(label, Event::Export(contents));
    let mut actions = vec![export(words::EXPORT, Contents::Player)];
    actions.extend(has_photo.then(|| export(words::EXPORT_WITH_PHOTO, Contents::PlayerAndPhoto)));
    actions.push(Action::new(words::IMPORT, Event::Import));
    actions.push(match records.can_unerase {
        true => Action::new(words::UNERASE, Event::Unerase),
        false => Action::new(words::ERASE, Event::Show(Dialog::Erase)),
    });
    html! {
        <>
            <p class="aside">{ &records.note }</p>
            { buttons("actions spread", &actions, Look::Text) }
        </>
    }
}

/// A switch for one field of `values`, which `event` reports as they would be after it.
pub(super) fn toggle<T>(
    label: &str,
    note: &str,
    mut values: T,
    field: fn(&mut T) -> &mut bool,
    event: fn(T) -> Event,
) -> Html {
    let is_on = *field(&mut values);
    *field(&mut values) = !is_on;
    html! {
        <button type="button" class="switch" role="switch" aria-checked={is_on.to_string()} onclick={on_click(event(values))}>
            <span>{ label }{ " " }<small>{ note }</small></span><i />
        </button>
    }
}

/// Keep them lies where Erase was, so that a double tap destroys nothing.
pub(super) fn erase() -> Html {
    let actions = [
        Action::new(words::ERASE_RECORDS, Event::Erase),
        Action::new(words::KEEP_THEM, Event::Show(Dialog::Settings)).primary(),
    ];
    html! {
        <>
            <p>{ words::ERASE_WARNING }</p>
            { buttons("actions drastic", &actions, Look::Text) }
        </>
    }
}
