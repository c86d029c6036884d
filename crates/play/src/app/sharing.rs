//! Handing over links, boards, results and pictures.

use sidle_protocol::commands::{CopyText, FindRoute};
use sidle_protocol::printing::{Delivery, Picture, SharePicture};
use sidle_protocol::rules::tiles::Board;
use sidle_protocol::rules::{Metric, Move, Position, write_moves};
use sidle_protocol::{Lane, Method};

use crate::context::Context;
use crate::event::Event;
use crate::notices::Subject;
use crate::outbox::Job;
use crate::screens::Screen;
use crate::words::names::puzzle_name;
use crate::words::notice::{Copied, copied};
use crate::words::sharing::PICTURE_SAVED;

#[derive(Default)]
pub(super) struct Sharing {
    copying: Option<(Copied, Job<CopyText>)>,
    picture: Job<SharePicture>,
    scrambling: Option<(Board, Job<FindRoute>)>,
}

impl Sharing {
    pub(super) fn copy(&mut self, what: Copied, text: String, cx: &mut Context) {
        self.copying = Some((what, cx.outbox.call(Lane::Chore, &CopyText(text))));
    }

    /// `None` for another event, or if the screen has no such thing to share.
    pub(super) fn share(
        &mut self,
        event: &Event,
        screen: &dyn Screen,
        cx: &mut Context,
    ) -> Option<()> {
        let (link, position) = screen.board()?;
        match event {
            Event::CopyLink => self.copy(Copied::Link, link.to_string(), cx),
            Event::CopyBoard => self.copy(Copied::Board, position.to_string(), cx),
            Event::CopyScramble => {
                let (_, &Position::Tiles(board)) = screen.puzzle()? else {
                    return None;
                };
                // A method answers at once, and its route read backwards gives no short one away.
                let request = FindRoute {
                    position: Position::Tiles(board),
                    method: Method::Strips,
                    metric: Metric::Slides,
                };
                self.scrambling = Some((board, cx.outbox.call(Lane::Chore, &request)));
            }
            Event::Share => {
                let line = format!("{}. {link}", screen.result(cx)?.caption);
                self.copy(Copied::Result, line, cx);
            }
            Event::SharePicture if self.picture.is_running() => {}
            Event::SharePicture => {
                let (_, start) = screen.puzzle()?;
                let picture = screen.result(cx).unwrap_or_else(|| Picture {
                    position: start.clone(),
                    caption: puzzle_name(link),
                });
                self.picture = cx.outbox.call(Lane::Chore, &SharePicture(picture));
            }
            _ => return None,
        }
        Some(())
    }

    pub(super) fn hear(&mut self, event: &Event, cx: &mut Context) {
        if let Some((board, job)) = &mut self.scrambling
            && let Some(answer) = job.answer(event)
            && let Some(route) = cx.check(answer, Subject::Clipboard)
        {
            let text = scramble(board, &route.scramble());
            self.copy(Copied::Scramble, text, cx);
        }
        if let Some((what, job)) = &mut self.copying
            && let Some(answer) = job.answer(event)
            && cx.check(answer, Subject::Clipboard).is_some()
        {
            cx.mention(copied(*what));
        }
        if let Some(answer) = self.picture.answer(event)
            && cx.check(answer, Subject::Transfer) == Some(Delivery::Saved)
        {
            cx.mention(PICTURE_SAVED);
        }
    }
}

/// Bare moves, as other timers take them, unless they would not show the frame's size.
fn scramble(board: &Board, moves: &[Move]) -> String {
    let (width, height, moves) = (board.width(), board.height(), write_moves(moves));
    match width == height && width > 2 && !board.is_home(1) {
        true => moves,
        false => format!("{width}x{height}: {moves}"),
    }
}
