//! The settings, and the care of records.

use sidle_play::dialogs::Dialog;
use sidle_play::dialogs::plain::RecordsView;
use sidle_play::view::{Action, Chrome};
use sidle_play::{Event, RecordsEvent};
use sidle_protocol::Method;
use sidle_protocol::commands::Contents;
use sidle_protocol::rules::Metric;
use sidle_protocol::saved::{Settings, TextSize, Theme};
use sidle_words::{Text, text};
use yew::prelude::*;

use crate::controls::{Look, buttons, on_click, question};

pub(super) fn settings(view: &Chrome, records: &RecordsView) -> Html {
    let now = view.settings;
    // Each option is the settings as they would be with it chosen.
    let choice = |label: Text, options: &[(Text, Settings)]| {
        let option =
            |(name, then): &(Text, Settings)| Action::new(name.clone(), *then).chosen(*then == now);
        question(&label, &Vec::from_iter(options.iter().map(option)))
    };
    let switch = |label: Text, note: Text, field: fn(&mut Settings) -> &mut bool| {
        toggle(label, note, now, field, Event::Settings)
    };

    let only = |device: &'static str, row: Html| html! { <div class={device}>{ row }</div> };
    let themes = [
        (text!("settings-system"), Theme::System),
        (text!("settings-light"), Theme::Light),
        (text!("settings-dark"), Theme::Dark),
    ];
    let sizes = [
        (text!("settings-normal"), TextSize::Normal),
        (text!("settings-large"), TextSize::Large),
        (text!("settings-double"), TextSize::Double),
    ];
    let metrics = [
        (text!("settings-cells"), Metric::Cells),
        (text!("settings-slides"), Metric::Slides),
    ];
    let methods = [
        (text!("dialog-best"), Method::Best),
        (text!("dialog-frame"), Method::Frame),
        (text!("dialog-strips"), Method::Strips),
    ];
    let keys = [Action::new(text!("settings-change-keys"), Dialog::Keys)];
    let heading = |text: Text| html! { <h2>{ text.to_string() }</h2> };
    [
        heading(text!("settings-look-and-sound")),
        choice(
            text!("settings-theme"),
            &themes.map(|(name, theme)| (name, Settings { theme, ..now })),
        ),
        choice(
            text!("settings-text-size"),
            &sizes.map(|(name, text_size)| (name, Settings { text_size, ..now })),
        ),
        switch(text!("settings-sound"), Text::EMPTY, |settings| {
            &mut settings.sound
        }),
        only(
            "for-vibration",
            switch(text!("settings-haptics"), Text::EMPTY, |it| &mut it.haptics),
        ),
        switch(text!("settings-animation"), Text::EMPTY, |settings| {
            &mut settings.animation
        }),
        switch(
            text!("settings-vehicle-button"),
            text!("settings-vehicle-button-note"),
            |it| &mut it.vehicle_button,
        ),
        heading(text!("settings-help")),
        switch(
            text!("settings-gentle-hints"),
            text!("settings-gentle-hints-note"),
            |settings| &mut settings.gentle_hints,
        ),
        choice(
            text!("settings-tile-hints"),
            &methods.map(|(name, hint_method)| (name, Settings { hint_method, ..now })),
        ),
        switch(
            text!("settings-counter"),
            text!("settings-counter-note"),
            |settings| &mut settings.counter,
        ),
        heading(text!("settings-tiles-at-speed")),
        choice(
            text!("settings-moves-are"),
            &metrics.map(|(name, tile_metric)| (name, Settings { tile_metric, ..now })),
        ),
        switch(
            text!("settings-both-counts"),
            text!("settings-both-counts-note"),
            |it| &mut it.both_counts,
        ),
        only(
            "for-mouse",
            switch(
                text!("settings-move-on-hover"),
                text!("settings-move-on-hover-note"),
                |settings| &mut settings.move_on_hover,
            ),
        ),
        switch(
            text!("settings-colour-by-fringe"),
            text!("settings-colour-by-fringe-note"),
            |settings| &mut settings.colour_by_fringe,
        ),
        switch(
            text!("settings-hide-the-clock"),
            text!("settings-hide-the-clock-note"),
            |settings| &mut settings.hide_clock,
        ),
        only("for-keyboard", buttons("actions spread", &keys, Look::Text)),
        heading(text!("settings-records")),
        care_of_records(records, view.photo.is_some()),
    ]
    .into_iter()
    .collect()
}

fn care_of_records(records: &RecordsView, has_photo: bool) -> Html {
    let export = |label, contents| Action::new(label, RecordsEvent::Export(contents));
    let mut actions = vec![export(text!("settings-export"), Contents::Player)];
    actions.extend(has_photo.then(|| {
        export(
            text!("settings-export-with-photo"),
            Contents::PlayerAndPhoto,
        )
    }));
    actions.push(Action::new(text!("settings-import"), RecordsEvent::Import));
    actions.push(match records.can_unerase {
        true => Action::new(text!("settings-unerase"), RecordsEvent::Unerase),
        false => Action::new(text!("settings-erase"), Dialog::Erase),
    });
    html! {
        <>
            <p class="aside">{ records.note.to_string() }</p>
            { buttons("actions spread", &actions, Look::Text) }
        </>
    }
}

/// A switch for one field of `values`, which `event` reports as they would be after it.
pub(super) fn toggle<T>(
    label: Text,
    note: Text,
    mut values: T,
    field: fn(&mut T) -> &mut bool,
    event: fn(T) -> Event,
) -> Html {
    let is_on = *field(&mut values);
    *field(&mut values) = !is_on;
    html! {
        <button type="button" class="switch" role="switch" aria-checked={is_on.to_string()} onclick={on_click(event(values))}>
            <span>{ label }{ " " }<small>{ note.to_string() }</small></span><i />
        </button>
    }
}

/// Keep them lies where Erase was, so that a double tap destroys nothing.
pub(super) fn erase() -> Html {
    let actions = [
        Action::new(text!("settings-erase-records"), RecordsEvent::Erase),
        Action::new(text!("settings-keep-them"), Dialog::Settings).primary(),
    ];
    html! {
        <>
            <p>{ text!("settings-erase-warning").to_string() }</p>
            { buttons("actions drastic", &actions, Look::Text) }
        </>
    }
}
