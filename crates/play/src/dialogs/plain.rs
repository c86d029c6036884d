//! The dialogs that have no state.

use sidle_protocol::coaching::Part;
use sidle_protocol::rules::Position;
use sidle_protocol::rules::tiles::Goal;
use sidle_protocol::saved::Mode;
use sidle_protocol::{Day, Game, Method};

use super::pane::Pane;
use crate::context::Context;
use crate::event::{Dialog, Event};
use crate::lessons::catalogue;
use crate::view::{Action, DialogView, GameRow, LessonRow, RecordsView};
use crate::words::sharing::{
    BOARD_NOTE, COPY_SCRAMBLE, LINK_NOTE, PICTURE, PICTURE_NOTE, SCRAMBLE_NOTE, SHEET, SHEET_NOTE,
};
use crate::words::{self, button};

pub(super) struct Plain(pub(super) fn(Option<&Position>, &Context) -> DialogView);

impl Pane for Plain {
    fn view(&self, behind: Option<&Position>, cx: &Context) -> DialogView {
        self.0(behind, cx)
    }
}

pub(super) fn menu(behind: Option<&Position>, _: &Context) -> DialogView {
    let show = |label: &str, dialog: Dialog| Action::new(label, Event::Show(dialog));
    DialogView::Menu(vec![
        show(button::SHARE_PUZZLE, Dialog::Share).when(behind.is_some()),
        show(button::WORDS, Dialog::Words).when(behind.is_some()),
        Action::new(words::editor::EDIT_THIS_BOARD, Event::EditBoard).when(behind.is_some()),
        show(button::OPEN, Dialog::Open),
        show(button::HISTORY, Dialog::History),
        show(button::HOW_TO_PLAY, Dialog::HowToPlay),
        show(button::SETTINGS, Dialog::Settings),
    ])
}

pub(super) fn share(behind: Option<&Position>, _: &Context) -> DialogView {
    let mut rows = vec![
        GameRow::new(button::COPY_LINK, LINK_NOTE, Event::CopyLink),
        GameRow::new(button::COPY_BOARD, BOARD_NOTE, Event::CopyBoard),
    ];
    // A scramble can't name another goal.
    if matches!(behind, Some(Position::Tiles(board)) if board.goal() == Goal::Last) {
        rows.push(GameRow::new(
            COPY_SCRAMBLE,
            SCRAMBLE_NOTE,
            Event::CopyScramble,
        ));
    }
    rows.extend([
        GameRow::new(PICTURE, PICTURE_NOTE, Event::SharePicture),
        GameRow::new(SHEET, SHEET_NOTE, Event::Show(Dialog::Sheet)),
    ]);
    DialogView::Share(rows)
}

pub(super) fn settings(_: Option<&Position>, cx: &Context) -> DialogView {
    let exported = cx.profile.backup.exported_ms;
    let day = exported.map(|it| Day::at(it, cx.now.utc_offset_minutes));
    DialogView::Settings(RecordsView {
        note: words::notice::backup(day, cx.is_storage_fleeting),
        can_unerase: cx.profile.erased_until_ms().is_some(),
    })
}

pub(super) fn lessons(_: Option<&Position>, cx: &Context) -> DialogView {
    let rows = catalogue().map(|(game, script)| LessonRow {
        game,
        title: script.title,
        summary: script.summary,
        is_finished: cx.profile.records().finished_lesson(script.name),
    });
    DialogView::Lessons(rows.collect())
}

pub(super) fn how_to_play(behind: Option<&Position>, cx: &Context) -> DialogView {
    let unseen = match cx.profile.games.mode() {
        Mode::Tiles => Game::Tiles,
        Mode::Jam | Mode::Challenge => Game::Jam,
    };
    DialogView::HowToPlay(behind.map_or(unseen, Game::of))
}

/// Every stage of both methods, at the player's size if that is large enough to need one.
pub(super) fn drills(_: Option<&Position>, cx: &Context) -> DialogView {
    let size = cx.profile.settings.tile_kind.nearest_usual_side().max(4);
    let lines = (0..size - 3).flat_map(|line| [Part::Row(line), Part::Column(line)]);
    let frame = lines
        .chain([Part::Corner])
        .map(|part| (Method::Frame, part));
    let rows = (0..size - 2).map(Part::Row);
    let strips = rows
        .chain([Part::LastStrip])
        .map(|part| (Method::Strips, part));
    let row = |(method, part): (Method, Part)| {
        let (title, text) = words::method::drill(size, method, part);
        GameRow::new(title, text, Event::Drill(size, method, part))
    };
    DialogView::Drills(frame.chain(strips).map(row).collect())
}
