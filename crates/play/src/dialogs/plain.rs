//! The dialogs that have no state.

use sidle_protocol::{Day, Game};
use sidle_words::{Text, text};

use super::pane::Pane;
use super::{Dialog, DialogView};
use crate::app::Share;
use crate::context::Context;
use crate::event::Event;
use crate::screens::{Place, Screen};
use crate::seam;
use crate::seam::Seam;
use crate::view::{Action, GameRow};
use crate::words::key_names;

/// The care of records.
#[derive(Clone, Debug, PartialEq)]
pub struct RecordsView {
    /// When they were last exported, and whether this browser may clear them.
    pub note: Text,
    pub can_unerase: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HowToPlayView {
    pub rules: Vec<Text>,
    /// Each key, and what it does.
    pub keys: Vec<(Text, Text)>,
}

struct Plain<F>(F);

pub(super) fn plain(view: impl Fn(&dyn Screen, &Context) -> DialogView + 'static) -> Box<dyn Pane> {
    Box::new(Plain(view))
}

impl<F: Fn(&dyn Screen, &Context) -> DialogView> Pane for Plain<F> {
    fn view(&self, behind: &dyn Screen, cx: &Context) -> DialogView {
        self.0(behind, cx)
    }
}

/// A part of Settings, with the dialog that it is part of.
pub(super) struct Subpage(pub(super) Dialog, pub(super) fn(&Context) -> DialogView);

impl Pane for Subpage {
    fn escape(&self) -> Event {
        Event::Show(self.0.clone())
    }

    fn view(&self, _: &dyn Screen, cx: &Context) -> DialogView {
        self.1(cx)
    }
}

pub(super) struct Menu;

impl Pane for Menu {
    fn gives_way_to(&self, event: &Event) -> bool {
        use Event::{Challenge, Control, Duel, Editor, FreePlay, Pick, Review, Stages, Steps};
        matches!(
            event,
            Challenge(_)
                | Control(_)
                | Duel(_)
                | FreePlay(_)
                | Editor(_)
                | Pick(_)
                | Review(_)
                | Stages(_)
                | Steps(_)
        )
    }

    fn view(&self, behind: &dyn Screen, _: &Context) -> DialogView {
        let board = behind.shown().cloned().map(Box::new);
        let has_board = board.is_some();
        DialogView::Menu(vec![
            Action::new(text!("button-share"), Share::Send).when(has_board),
            Action::new(text!("button-share-puzzle"), Dialog::Share).when(has_board),
            Action::new(text!("button-words"), Dialog::Words).when(has_board),
            Action::new(text!("editor-edit-this-board"), Place::Editor(board)).when(has_board),
            Action::new(text!("button-open"), Dialog::Open),
            Action::new(text!("button-history"), Dialog::History),
            Action::new(text!("button-how-to-play"), Dialog::HowToPlay),
            Action::new(text!("button-settings"), Dialog::Settings),
        ])
    }
}

pub(super) fn share(behind: &dyn Screen, _: &Context) -> DialogView {
    let mut rows = Vec::new();
    let mut add = |title, text, event: Event| rows.push(GameRow::new(title, text, event));
    add(
        text!("button-copy-link"),
        text!("share-link-note"),
        Share::Link.into(),
    );
    add(
        text!("button-copy-board"),
        text!("share-board-note"),
        Share::Board.into(),
    );
    if (behind.shown()).is_some_and(|it| it.layout().scramble(&[]).is_some()) {
        add(
            text!("share-copy-scramble"),
            text!("share-scramble-note"),
            Share::Scramble.into(),
        );
    }
    add(
        text!("share-picture"),
        text!("share-picture-note"),
        Share::Picture.into(),
    );
    add(
        text!("share-sheet"),
        text!("share-sheet-note"),
        Dialog::Sheet.into(),
    );
    DialogView::Share(rows)
}

pub(super) fn records(cx: &Context) -> DialogView {
    let exported = cx.profile.backup.exported_ms;
    let day = exported.map(|it| Day::at(it, cx.now.utc_offset_minutes));
    DialogView::Records(RecordsView {
        note: text!("notice-backup", day).then_if(cx.is_storage_fleeting, text!("notice-fleeting")),
        can_unerase: cx.profile.erased_until_ms().is_some(),
    })
}

pub(super) fn methods(behind: &dyn Screen, _: &Context) -> DialogView {
    DialogView::Method(behind.shown().map_or(&[], |it| it.layout().methods()))
}

pub(super) fn how_to_play(behind: &dyn Screen, cx: &Context) -> DialogView {
    let course = seam::course((behind.shown()).map_or(cx.profile.games.mode().game(), Game::of));
    let of_game = || {
        [
            (course.keys)(&cx.profile.keys),
            key_names::shared(&cx.profile.keys),
        ]
        .concat()
    };
    DialogView::HowToPlay(HowToPlayView {
        rules: [&course.rules[..], &[text!("rules-of-play-stars")]].concat(),
        keys: behind.own_keys(cx).unwrap_or_else(of_game),
    })
}
