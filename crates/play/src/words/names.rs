//! What puzzles and games are called.

use sidle_protocol::rules::jam::Level;
use sidle_protocol::saved::Mode;
use sidle_protocol::{Category, Deal, Game, Link, TileKind};

use super::grammar::{capitalised, counted};
use super::journey;
use crate::choice::Choice;
use crate::game::{AnyGame, Attempt};

pub(crate) const NO_PUZZLE: &str = "Choose";
pub(crate) const CHALLENGE: &str = "Challenge";
pub(crate) const ENDLESS: &str = "Endless";
/// In the order of `TileKind::shuffles`.
pub(crate) const SHUFFLES: [&str; 3] = ["Easy", "Medium", "Full"];

pub(crate) fn size_name(size: u8) -> String {
    format!("{size}×{size}")
}

/// "3×8", "4×4 Easy" or "4×4 in 15".
pub(crate) fn tile_kind(kind: TileKind) -> String {
    let size = format!("{}×{}", kind.width(), kind.height());
    match (kind.moves(), kind.shuffles()) {
        (None, _) => size,
        (_, [easy, ..]) if kind == easy => format!("{size} Easy"),
        (_, [_, medium, _]) if kind == medium => format!("{size} Medium"),
        (Some(moves), _) => format!("{size} in {moves}"),
    }
}

fn jam_kind(size: u8, level: Level) -> String {
    format!("{} {}", size_name(size), capitalised(level.name()))
}

/// What kind of puzzle a link names: "4×4", "6×6 Hard", "Endless".
pub(crate) fn puzzle_kind(link: &Link) -> String {
    match link {
        Link::Dealt(Deal::Tiles(kind), _) => tile_kind(*kind),
        Link::Dealt(Deal::Jam { size, level }, _) => jam_kind(*size, *level),
        Link::Board(position) => format!("Custom {}×{}", position.width(), position.height()),
        Link::Challenge => CHALLENGE.to_owned(),
        Link::Endless { .. } => ENDLESS.to_owned(),
        Link::Journey { level, .. } => journey::level(*level),
    }
}

pub(crate) fn choice(choice: Choice) -> String {
    puzzle_kind(&choice.numbered(0))
}

/// "4×4, number 123".
pub(crate) fn puzzle_name(link: &Link) -> String {
    match link.seed() {
        Some(seed) => format!("{}, number {seed}", puzzle_kind(link)),
        None => puzzle_kind(link),
    }
}

/// As `puzzle_name`, but a daily goes by its date.
pub(crate) fn game_name(attempt: &Attempt) -> String {
    let link = attempt.link();
    match attempt.marks.daily {
        Some(day) => format!("{}, daily {day}", puzzle_kind(link)),
        None => puzzle_name(link),
    }
}

/// The kind of puzzle, and its number if it has one.
pub(crate) fn heading(attempt: &Attempt) -> (String, Option<String>) {
    let number = match (attempt.marks.daily, attempt.link()) {
        (Some(day), _) => Some(format!("Daily {day}")),
        (None, &Link::Journey { game, level }) => {
            let mut chapters = sidle_protocol::journey::chapters(game).into_iter();
            let chapter = chapters.find(|chapter| chapter.levels.contains(&level));
            chapter.map(|chapter| chapter.title.to_string())
        }
        (None, link) => (link.daily_on().map(|day| format!("From {day}")))
            .or(link.seed().map(|seed| format!("No. {seed}"))),
    };
    (puzzle_kind(attempt.link()), number)
}

pub(crate) fn game_title(game: Game) -> &'static str {
    match game {
        Game::Tiles => "Tiles",
        Game::Jam => "Jam",
    }
}

pub(crate) fn category(category: Category, solves: u32) -> String {
    let name = match category {
        Category::Dealt(Deal::Jam { size, level }) => format!("Jam {}", jam_kind(size, level)),
        Category::Dealt(Deal::Tiles(kind)) => format!("Tiles {}", tile_kind(kind)),
        Category::Pasted => "Custom".to_owned(),
        Category::Journey => "Journeys".to_owned(),
    };
    format!("{name} ({solves})")
}

/// A title and a line for the list of unfinished games. `moves` is as its own screen counts them.
pub(crate) fn unfinished(game: &AnyGame, moves: u32) -> (String, String) {
    let mode = match game.mode() {
        Mode::Tiles | Mode::Jam => game_title(game.attempt().game()),
        Mode::Challenge => CHALLENGE,
    };
    let stage = match game {
        AnyGame::Run(run) if !run.is_one_board() => format!("Stage {}. ", run.stage()),
        AnyGame::Run(_) | AnyGame::Free(_) => String::new(),
    };
    let earlier = if game.attempt().marks.restarted {
        "An earlier try. "
    } else {
        ""
    };
    (
        format!("{mode}: {}", game_name(game.attempt())),
        format!("{earlier}{stage}{} played.", counted(moves, "move")),
    )
}
