//! The frame that a screen is drawn in: its header, and the places round its board.

use sidle_play::Event;
use sidle_play::dialogs::Dialog;
use sidle_play::view::{Action, Chrome, GameView, Scene};
use sidle_protocol::Game;
use sidle_protocol::saved::TilePicture;
use sidle_words::{Text, text};
use yew::prelude::*;

use crate::board::Arena;
use crate::controls::{Look, button, buttons, on_click};
use crate::icons::Icon;
use crate::notices::notices;
use crate::picker::Choices;
use crate::{icons, panel};

/// What a screen is told of the rest of the page.
#[derive(Clone, Copy)]
pub(crate) struct Page<'a> {
    pub(crate) chrome: &'a Chrome,
    pub(crate) is_under_dialog: bool,
}

/// What a screen adds to its scene.
#[derive(Default)]
pub(crate) struct Parts {
    pub(crate) class: Classes,
    pub(crate) header: Html,
    /// Above the message.
    pub(crate) info: Html,
    pub(crate) stars: Option<u8>,
    /// Under the message, before and after the notices.
    pub(crate) list: Html,
    pub(crate) footer: Html,
    /// In the board's place.
    pub(crate) arena: Option<Html>,
    /// Above the toolbar.
    pub(crate) tray: Html,
    pub(crate) picture: Option<TilePicture>,
}

pub(crate) fn frame(scene: &Scene, parts: Parts, page: Page) -> Html {
    let (chrome, board) = (page.chrome, scene.board.as_ref());
    let goal = match (&scene.goal, parts.picture.and(board)) {
        (Some(goal), _) => Some(panel::goal(goal)),
        (None, board) => board.map(panel::finished_picture),
    };
    let below_message = html! {
        <>
            { parts.list }
            if !page.is_under_dialog { { notices(&chrome.notices) } }
            { parts.footer }
        </>
    };
    let (settings, is_waiting) = (chrome.settings, chrome.dealing.is_some());
    let arena = || html! { <Arena board={scene.board.clone()} {settings} {is_waiting} /> };
    html! {
        <div
            class={classes!("shell", parts.class)}
            data-picture={parts.picture.map(|it| picture_name(Some(it)))}
            style={board.map(|board| format!("--tallness:calc({}/{})", board.height, board.width))}
            inert={page.is_under_dialog}
        >
            <header>{ parts.header }{ opener(text!("page-menu"), Dialog::Menu) }</header>
            <main>
                <div class="info">{ parts.info }{ for goal }</div>
                { panel::dock(chrome.dealing.as_ref().unwrap_or(&scene.dock), parts.stars, below_message) }
                { parts.arena.unwrap_or_else(arena) }
                <p id="board-help" hidden=true>{ chrome.board_help.to_string() }</p>
                <div class="controls">
                    if board.is_some_and(|board| board.has_nudger) {
                        { panel::nudger(scene.nudger.as_ref(), settings.vehicle_button) }
                    }
                    { parts.tray }
                    { buttons("toolbar", &scene.toolbar, Look::Both) }
                </div>
            </main>
        </div>
    }
}

impl Parts {
    /// For a screen that can be left. `lens` is a button beside its title.
    pub(crate) fn titled(class: &'static str, title: &Text, lens: Option<&Action>) -> Self {
        let header = html! {
            <>
                { button(&Action::new(text!("page-leave"), Event::Leave), Look::Icon) }
                <h1 class="title">{ title.to_string() }</h1>
                { lens.map(|lens| button(lens, Look::Text)).unwrap_or_default() }
                { opener(text!("page-home"), Dialog::Home) }
            </>
        };
        Self {
            class: class.into(),
            header,
            ..Self::default()
        }
    }

    /// For a mode's game, whose name opens the way to choose another: a grid, or the picker.
    pub(crate) fn of_game(view: &GameView, journey: Option<Game>) -> Self {
        let chooser = journey.map_or(Dialog::Picker, Dialog::Levels);
        let header = html! {
            <>
                <h1 class="brand"><span class="logo" aria-hidden="true"><i /><i /><i /></span>{ text!("page-name") }</h1>
                { opener(text!("page-home"), Dialog::Home) }
                <button type="button" class="chip" aria-haspopup="dialog" onclick={on_click(chooser)}>
                    <b>{ view.kind.to_string() }</b>{ " " }
                    <small>{ view.subtitle.clone().unwrap_or_default().to_string() }</small>
                    { icons::draw(Icon::DOWN) }
                </button>
            </>
        };
        let info = html! {
            <>if journey.is_none() { <Choices view={view.picker.clone()} /> }{ panel::stats(&view.stats) }</>
        };
        Self {
            class: "playing".into(),
            header,
            info,
            ..Self::default()
        }
    }
}

fn opener(label: Text, dialog: Dialog) -> Html {
    button(&Action::new(label, dialog), Look::Icon)
}

/// The key by which the styles and the messages know a picture.
pub(crate) fn picture_name(picture: Option<TilePicture>) -> &'static str {
    let names = [
        "lighthouse",
        "balloons",
        "fox",
        "reef",
        "rocket",
        "town",
        "photo",
    ];
    picture.map_or("numbers", |it| names[it as usize])
}
