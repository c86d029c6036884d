//! What a key on the board means just now: held keys, the gap's way, and Space after a win.

use sidle_protocol::rules::Position;
use sidle_protocol::saved::Mode;

use crate::context::Context;
use crate::event::{Event, Key};
use crate::keymap;
use crate::keystroke::Keystroke;
use crate::view::{BoardView, MarkKind};
use crate::words::refusal::Situation;

/// A Space this soon after another was pressed before the first one's result was seen.
const DOUBLE_MS: u64 = 500;

#[derive(Clone, Copy, Default)]
pub(super) struct Keyboard {
    last_space_ms: Option<u64>,
    /// The present run of Spaces has dealt a board, which the rest of it must not touch.
    has_dealt: bool,
}

impl Keyboard {
    pub(super) fn read(
        &mut self,
        stroke: &Keystroke,
        situation: Situation,
        board: impl FnOnce() -> Option<BoardView>,
        cx: &Context,
    ) -> Option<Event> {
        let keys = &cx.profile.keys;
        match keymap::meaning(stroke, keys)? {
            Event::Key(Key::Arrow(way)) if keys.moves_gap && board().is_some_and(takes_pushes) => {
                Some(Event::Key(Key::Arrow(way.opposite())))
            }
            event @ (Event::Key(Key::Arrow(_)) | Event::Undo | Event::Redo) => Some(event),
            _ if stroke.is_repeat => None,
            _ if stroke.is_space() => self.space(situation, cx),
            event => Some(event),
        }
    }

    fn space(&mut self, situation: Situation, cx: &Context) -> Option<Event> {
        let now = cx.now.steady_ms;
        let last = self.last_space_ms.replace(now);
        let is_doubled = last.is_some_and(|last| now.saturating_sub(last) < DOUBLE_MS);
        let is_won = situation == Situation::GameOver
            && cx.profile.games.mode() != Mode::Challenge
            && !cx.attention.is_dealing;
        let is_over = is_won || situation == Situation::StepDone;
        if is_doubled && (is_over || self.has_dealt) {
            return None;
        }
        self.has_dealt = is_over;
        Some(if is_won {
            Event::New
        } else {
            Event::Key(Key::Act)
        })
    }
}

fn takes_pushes(board: BoardView) -> bool {
    let is_explored = board.marks.iter().any(|mark| mark.kind == MarkKind::Cursor);
    matches!(board.position, Position::Tiles(_)) && board.is_live && !is_explored
}
