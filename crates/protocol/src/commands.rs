//! Every request that the page can make.
//!
//! Two requests with one name are the same call: the older reads and writes less of its JSON.

use serde::{Deserialize, Serialize};
use sidle_rules::jam::Level;
use sidle_rules::{Metric, Move, Position};

use crate::coaching::{Exercise, Leg, MethodReview, Part, Weakness};
use crate::saved::{Mode, Records, Saved, State, with_sound_games};
use crate::{
    Analysis, Category, Fingerprint, HistoryPage, Link, Method, Puzzle, Route, Solve, Summary,
    Ticket, TileKind, Win,
};

macro_rules! command {
    ($request:ty, $name:literal => $reply:ty) => {
        impl $crate::Command for $request {
            const NAME: &'static str = $name;
            type Reply = $reply;
        }
    };
}
pub(crate) use command;

/// The page's first call. The backend forgets the tickets of any earlier page.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Launch;
command!(Launch, "launch" => Launched);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Launched {
    pub saved: Saved,
    /// What the player must be told about the save, in whole sentences.
    pub notices: Vec<String>,
    /// False if the save belongs to a newer version or to another running Sidle.
    pub can_save: bool,
    /// The link that the app was started with, not yet checked.
    pub link: Option<String>,
}

/// [`Launch`], for the whole [`State`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LoadState;
command!(LoadState, "launch" => Opened);

/// As [`Launched`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Opened {
    pub saved: State,
    pub notices: Vec<String>,
    pub can_save: bool,
    pub link: Option<String>,
}

/// Stops the call with this ticket and older ones in its lane, even if they have yet to arrive.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Cancel(pub Ticket);
command!(Cancel, "cancel" => ());

/// Makes a puzzle. An impossible pasted board is `Fault::Unsolvable`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Deal {
    /// From a fresh seed.
    Tiles { size: u8 },
    /// From a fresh seed, passing over puzzles whose shape is in `recent`.
    Jam {
        size: u8,
        level: Level,
        recent: Vec<Fingerprint>,
    },
    /// The first stage of an endless run from a fresh seed.
    Endless,
    /// The puzzle that a link names; for a challenge or endless link, its first stage.
    Link(Link),
    /// A stage, from 0, of a challenge or endless link; or any jam's link, to play on a budget.
    Stage { link: Link, stage: u32 },
    /// From a fresh seed.
    OtherTiles(TileKind),
}
command!(Deal, "deal" => Puzzle);

/// Finds a route to the goal. Jams ignore the method. A slow search sends `Update::Route` first.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FindRoute {
    pub position: Position,
    pub method: Method,
    pub metric: Metric,
}
command!(FindRoute, "find_route" => Route);

/// Finds the wasted moves of a solve, which need not be finished. Sends `Update::Analysis`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Review {
    pub start: Position,
    pub moves: Vec<Move>,
    pub metric: Metric,
}
command!(Review, "review" => Analysis);

/// Judges a solve of tiles by the method that it followed. `None` if it followed none, and for a
/// board of nine squares or fewer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReviewByMethod {
    pub start: Position,
    pub moves: Vec<Move>,
}
command!(ReviewByMethod, "review_by_method" => Option<MethodReview>);

/// Finds a route for tiles by frame or by strips, in the small steps that the lessons teach.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Teach {
    pub position: Position,
    pub method: Method,
}
command!(Teach, "teach" => Vec<Leg>);

/// As [`Teach`], but only until an exercise's `tiles` are home, and with no other line first.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TeachStage {
    pub position: Position,
    pub method: Method,
    /// With none, it is the whole route.
    #[serde(default)]
    pub tiles: Vec<u8>,
}
command!(TeachStage, "teach" => Vec<Leg>);

/// Deals a fresh position for one stage: earlier stages are finished, and this one is not.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DealDrill {
    pub width: u8,
    pub height: u8,
    pub method: Method,
    pub part: Part,
}
command!(DealDrill, "deal_drill" => Exercise);

/// Looks through the latest unassisted solves of one size. `None` if no stage stands out.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FindWeakness {
    pub size: u8,
}
command!(FindWeakness, "find_weakness" => Option<Weakness>);

/// Replaces the save. The page sends one at a time, so they can't overtake each other.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save(pub Box<Saved>);
command!(Save, "save" => ());

/// [`Save`], for the whole [`State`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SaveState(#[serde(deserialize_with = "with_sound_games")] pub Box<State>);
command!(SaveState, "save" => ());

/// Says how far this mode's clock has run, when nothing else has changed since the last save.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SaveClock {
    pub mode: Mode,
    pub elapsed_ms: u32,
}
command!(SaveClock, "save_clock" => ());

/// Adds a win to the history. It is a repeat if it says so, or if its puzzle was won before.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RecordSolve(pub Solve);
command!(RecordSolve, "record_solve" => ());

/// [`RecordSolve`], with the time of each move. A win that is sent twice is listed once.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RecordWin(pub Win);
command!(RecordWin, "record_solve" => ());

/// Sums up one category of the history, with one page (from 0) of its solves.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Summarise {
    pub category: Category,
    pub page: u32,
}
command!(Summarise, "summarise" => Summary);

/// [`Summarise`], with the time of each move.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReadHistory(pub Summarise);
command!(ReadHistory, "summarise" => HistoryPage);

/// Asks where to write a file and writes it. The reply is false if the player backed out.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[allow(
    clippy::large_enum_variant,
    reason = "a box would retype a released item"
)]
pub enum Export {
    /// These records and the history, in the form that `Import` reads.
    Records(Records),
    /// The history as a spreadsheet.
    Csv,
}
command!(Export, "export" => bool);

/// Asks for an exported file and adds its solves to the history. `None` if the player backed out.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Import;
command!(Import, "import" => Option<Imported>);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Imported {
    /// For the page to merge into its own.
    pub records: Records,
    /// How many solves were new to the history.
    pub solves: u32,
    /// How many damaged entries were left out.
    pub dropped: u32,
}

/// Deletes the history and the previous copy of the save. The page then saves empty records.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Erase;
command!(Erase, "erase" => ());

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CopyText(pub String);
command!(CopyText, "copy_text" => ());

/// Ends the app, in answer to `Signal::Closing`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Leave;
command!(Leave, "leave" => ());

/// Replaces the player's photo, a JPEG that is already scaled down. `None` deletes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeepPhoto(pub Option<Vec<u8>>);
command!(KeepPhoto, "keep_photo" => ());

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReadPhoto;
command!(ReadPhoto, "read_photo" => Option<Vec<u8>>);
