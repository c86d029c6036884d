//! The one seam between shared code and the two games. Shared code asks a position, a deal or a
//! game what it can do, and `tiles` and `jam` answer.

mod answers;

use crate::board::BoardView;
pub(crate) use answers::{Coach, Course, Dealt, Layout, Options, Pieces, Speech};
use sidle_protocol::rules::Position;
use sidle_protocol::rules::jam::{Colour, Level, SIDES};
use sidle_protocol::{Deal, Game, Link, Puzzle, TileKind};

use crate::{jam, tiles};

/// The games in the order that Home offers them.
pub(crate) const FEATURED: [Game; 2] = [Game::Jam, Game::Tiles];

/// The game that is shown until the player chooses, since it needs no method.
pub(crate) const STARTER: Game = Game::Jam;

pub(crate) trait Seam {
    fn layout(&self) -> &dyn Layout;
}

impl Seam for Position {
    fn layout(&self) -> &dyn Layout {
        match self {
            Position::Tiles(board) => board,
            Position::Jam(lot) => lot,
        }
    }
}

/// A board that stands for its game.
pub(crate) fn sample(game: Game) -> Option<BoardView> {
    let position: Position = course(game).sample.parse().ok()?;
    Some(position.layout().view(Colour::Red))
}

/// The blue car is for free play alone.
pub(crate) fn star_colour(link: &Link) -> Colour {
    match link {
        Link::Dealt(..) if link.daily_on().is_none() => Colour::Blue,
        _ => Colour::Red,
    }
}

/// The kind of deal that is most like this puzzle.
pub(crate) fn alike(puzzle: &Puzzle) -> Deal {
    let (width, height) = (puzzle.start.width(), puzzle.start.height());
    puzzle.link.deal().unwrap_or_else(|| match puzzle.start {
        Position::Tiles(_) => {
            TileKind::new(width, height).map_or(Deal::daily(Game::Tiles), Deal::Tiles)
        }
        Position::Jam(_) => {
            let side = width.max(*SIDES.start());
            let is_reached = |it: &Level| it.slides(side).map(|it| *it.start()) <= puzzle.fewest;
            let level = Level::ALL
                .into_iter()
                .rfind(is_reached)
                .unwrap_or(Level::Easy);
            Deal::Jam {
                size: side as u8,
                level,
            }
        }
    })
}

pub(crate) fn dealt(deal: Deal) -> Box<dyn Dealt> {
    match deal {
        Deal::Tiles(kind) => Box::new(kind),
        Deal::Jam { size, level } => Box::new(jam::JamKind { size, level }),
    }
}

pub(crate) fn course(game: Game) -> &'static Course {
    match game {
        Game::Tiles => &tiles::COURSE,
        Game::Jam => &jam::COURSE,
    }
}
