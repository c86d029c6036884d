//! The dialogs that have no state.

use sidle_protocol::coaching::Part;
use sidle_protocol::{Day, Game, Method};
use sidle_words::{Text, text};

use super::pane::Pane;
use super::{Dialog, DialogView};
use crate::app::Share;
use crate::context::Context;
use crate::event::Event;
use crate::lessons::{Script, catalogue, drill_after};
use crate::screens::tiles::drill::Practice;
use crate::screens::{Place, Screen};
use crate::seam;
use crate::seam::Seam;
use crate::tiles::method;
use crate::view::{Action, GameRow};
use crate::words::key_names;

/// The care of records, in Settings.
#[derive(Clone, Debug, PartialEq)]
pub struct RecordsView {
    /// When they were last exported, and whether this browser may clear them.
    pub note: Text,
    pub can_unerase: bool,
}

/// One game's lessons.
#[derive(Clone, Debug, PartialEq)]
pub struct LessonList {
    pub game: Game,
    pub lessons: Vec<GameRow>,
    pub has_drills: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HowToPlayView {
    pub rules: Vec<Text>,
    /// Each key, and what it does.
    pub keys: Vec<(Text, Text)>,
}

pub(super) struct Plain(pub(super) fn(&dyn Screen, &Context) -> DialogView);

impl Pane for Plain {
    fn view(&self, behind: &dyn Screen, cx: &Context) -> DialogView {
        self.0(behind, cx)
    }
}

pub(super) fn menu(behind: &dyn Screen, _: &Context) -> DialogView {
    let board = behind.shown().cloned().map(Box::new);
    let has_board = board.is_some();
    let picture = Action::new(text!("button-tile-picture"), Dialog::Picture);
    let mut actions = Vec::from_iter(behind.carries_picture().then_some(picture));
    actions.extend([
        Action::new(text!("button-share-puzzle"), Dialog::Share).when(has_board),
        Action::new(text!("button-words"), Dialog::Words).when(has_board),
        Action::new(text!("editor-edit-this-board"), Place::Editor(board)).when(has_board),
        Action::new(text!("button-open"), Dialog::Open),
        Action::new(text!("button-history"), Dialog::History),
        Action::new(text!("button-how-to-play"), Dialog::HowToPlay),
        Action::new(text!("button-settings"), Dialog::Settings),
    ]);
    DialogView::Menu(actions)
}

pub(super) fn share(behind: &dyn Screen, cx: &Context) -> DialogView {
    let result = |it| GameRow::new(text!("share-copy-result"), it, Share::Result);
    let mut rows = Vec::from_iter(behind.result(cx).map(result));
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

pub(super) fn settings(_: &dyn Screen, cx: &Context) -> DialogView {
    let exported = cx.profile.backup.exported_ms;
    let day = exported.map(|it| Day::at(it, cx.now.utc_offset_minutes));
    DialogView::Settings(RecordsView {
        note: text!("notice-backup", day).then_if(cx.is_storage_fleeting, text!("notice-fleeting")),
        can_unerase: cx.profile.erased_until_ms().is_some(),
    })
}

pub(super) fn methods(behind: &dyn Screen, _: &Context) -> DialogView {
    DialogView::Method(behind.shown().map_or(&[], |it| it.layout().methods()))
}

pub(super) fn lessons(_: &dyn Screen, cx: &Context) -> DialogView {
    let row = |(place, (_, script)): (usize, (Game, &Script))| GameRow {
        is_won: cx.profile.records().finished_lesson(script.name),
        ..GameRow::new(
            script.title.clone(),
            script.summary.clone(),
            Place::Lesson(place),
        )
    };
    let list = |game: Game| {
        let own = || catalogue().enumerate().filter(move |it| it.1.0 == game);
        LessonList {
            game,
            lessons: own().map(row).collect(),
            has_drills: own().any(|it| drill_after(it.1.1).is_some()),
        }
    };
    DialogView::Lessons(Game::ALL.map(list).into())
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

/// Every stage of both methods, at the player's size if that is large enough to need one.
pub(super) fn drills(_: &dyn Screen, cx: &Context) -> DialogView {
    let side = cx.profile.settings.tile_kind.nearest_usual_side().max(4);
    let lines = (0..side - 3).flat_map(|line| [Part::Row(line), Part::Column(line)]);
    let frame = lines.chain([Part::Corner]).map(|it| (Method::Frame, it));
    let rows = (0..side - 2).map(Part::Row).chain([Part::LastStrip]);
    let row = |(how, part): (Method, Part)| {
        GameRow::new(
            text!("capital", words = method::part(part)),
            text!("drill-kind", side, strips = how == Method::Strips),
            Place::Drill(Practice::Fresh(side, how, part)),
        )
    };
    let strips = rows.map(|it| (Method::Strips, it));
    DialogView::Drills(frame.chain(strips).map(row).collect())
}
