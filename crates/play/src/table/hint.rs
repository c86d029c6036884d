//! A hint on the board. It stays as it is until the player acts.

use sidle_protocol::rules::{Move, Position};

use super::search::{Finding, Search};
use crate::context::Context;
use crate::event::{Event, Piece};
use crate::game::{Guide, Help, Reveal};
use crate::jam::{chain_of_blockers, link_of_chain};
use crate::tiles::marks;
use crate::view::{Action, BoardView, Dock, MarkKind, Tone};
use crate::words::{self, Message, button};

pub(super) struct Hint {
    guide: Guide,
    reveal: Reveal,
    /// A hint does not wait for a slow proof, which goes on behind it.
    search: Option<Search>,
    /// What that search found, if it would change the hint.
    better: Option<Guide>,
}

impl Hint {
    pub(super) fn new(guide: Guide, search: Option<Search>, the_move: bool) -> Self {
        let reveal = Reveal {
            reasons: 0,
            the_move,
        };
        Self {
            guide,
            reveal,
            search,
            better: None,
        }
    }

    pub(super) fn guide(&self) -> &Guide {
        &self.guide
    }

    pub(super) fn into_guide(self) -> Guide {
        self.better.unwrap_or(self.guide)
    }

    pub(super) fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    pub(super) fn stop_searching(&mut self) {
        self.search = None;
    }

    /// Hint was pressed again.
    pub(super) fn go_on(&mut self) {
        if !self.reveal.the_move {
            self.reveal.the_move = self.reveal.reasons > 0;
            self.reveal.reasons = self.reveal.reasons.max(1);
        } else if let Some(better) = self.better.take() {
            self.guide = better;
        }
    }

    pub(super) fn explain(&mut self, position: &Position) {
        self.reveal.reasons = (self.reveal.reasons + 1).min(self.reasons(position));
    }

    /// How many times Why? has something new to say.
    fn reasons(&self, position: &Position) -> usize {
        match position {
            Position::Tiles(_) => 1,
            Position::Jam(lot) => {
                chain_of_blockers(lot, &self.guide.moves()).map_or(1, |it| it.len())
            }
        }
    }

    pub(super) fn hear(&mut self, event: &Event, cx: &mut Context) -> Option<()> {
        let search = self.search.as_mut()?;
        let mut found = Some(self.guide.clone());
        match search.hear(event, &mut found, cx)? {
            Finding::Slow | Finding::Progress => {}
            Finding::Failed => self.search = None,
            Finding::Final => {
                let found = found?;
                let is_same_hint = match self.reveal.reasons > 0 {
                    true => found.moves() == self.guide.moves(),
                    false => found.next_move() == self.guide.next_move(),
                };
                if is_same_hint {
                    self.guide = found;
                } else {
                    self.better = Some(found);
                }
                self.search = None;
            }
        }
        Some(())
    }

    /// A hint stays up while its move is being made a square at a time. Otherwise this gives the
    /// shorter of its routes from here.
    pub(super) fn follow(mut self, played: Move) -> Result<Self, Guide> {
        let stays = self.guide.is_begun_by(played);
        self.search = None;
        for guide in self.better.iter_mut().chain([&mut self.guide]) {
            guide.follow(played);
        }
        self.better
            .take_if(|better| better.length() > self.guide.length());
        if stays {
            Ok(self)
        } else {
            Err(self.into_guide())
        }
    }

    /// A lesson's own text stands in for a reason.
    pub(super) fn message(&self, position: &Position, help: Help) -> Message {
        let (guide, reveal) = (&self.guide, self.reveal);
        let title = words::help::hint_title(position, guide, reveal).unwrap_or_default();
        let text = match help {
            Help::Solver | Help::Stage(..) => {
                words::help::hint_text(position, guide, reveal, self.better.is_some())
            }
            Help::Model | Help::None => String::new(),
        };
        Message::new(title, text)
    }

    /// Squares are spoken, since they are drawn and not printed.
    pub(super) fn speech(&self, position: &Position, help: Help) -> String {
        let places = words::help::hint_places(position, &self.guide, self.reveal);
        words::help::spoken_hint(&self.message(position, help)) + &places
    }

    pub(super) fn dock(&self, position: &Position, help: Help) -> Dock {
        let label = if self.reveal.reasons == 0 {
            button::WHY
        } else {
            button::AND_THEN
        };
        let why =
            (self.reveal.reasons < self.reasons(position)).then(|| Action::new(label, Event::Why));
        Dock {
            is_busy: self.is_searching(),
            ..Dock::new(Tone::Hint, self.message(position, help)).with(why)
        }
    }

    pub(super) fn draw(&self, position: &Position, board: &mut BoardView) {
        if let Some(step) = self.guide.next_move() {
            board.point_at(step, self.reveal.the_move);
        }
        for (tile, square) in self
            .guide
            .aim()
            .map(|(_, aim)| marks(aim))
            .unwrap_or_default()
        {
            board.spotlight(Piece::Tile(tile));
            board.mark(MarkKind::Goal(Piece::Tile(tile)), square.as_slice());
        }
        if let Position::Jam(lot) = position
            && let Some((number, block)) =
                link_of_chain(lot, &self.guide.moves(), self.reveal.reasons)
        {
            board.draw_block(lot, block, number);
        }
    }
}
