//! `sidle-protocol` as released.

use crate::*;

use protocol::rules as _;

built! { protocol::Analysis { needed: Vec<protocol::Bounds>, detours: Vec<protocol::Detour> } }
function! { protocol::Analysis::is_exact(&protocol::Analysis) -> bool }
implements! { protocol::Analysis { Clone, Debug, Eq, Serialize, DeserializeOwned } }

built! { protocol::Average { current_ms: u32, best_ms: u32 } }
implements! { protocol::Average { Copy, Debug, Eq, Serialize, DeserializeOwned } }

built! { protocol::Bounds { at_least: u32, at_most: u32 } }
function! { protocol::Bounds::is_exact(protocol::Bounds) -> bool }
implements! { protocol::Bounds { Copy, Debug, Eq, Serialize, DeserializeOwned } }

built! { protocol::Call { name: String, ticket: protocol::Ticket, request: String } }
const _: () = {
    fn pinned<C: protocol::Command>(ticket: protocol::Ticket, request: &C) {
        let _: protocol::Call = protocol::Call::new(ticket, request);
    }
};
implements! { protocol::Call { Clone, Debug, Eq, Serialize, DeserializeOwned } }

variants! { protocol::Category { Pasted } }
built! { protocol::Category::Tiles { size: u8 } }
built! { protocol::Category::Jam { size: u8, level: rules::jam::Level } }
function! { protocol::Category::of(&protocol::Link) -> protocol::Category }
implements! { protocol::Category { Copy, Debug, Ord, Serialize, DeserializeOwned } }

impl protocol::Command for crate::Outsider {
    const NAME: &'static str = "";
    type Reply = ();
}

function! { protocol::Day(i32) -> protocol::Day }
function! { protocol::Day::at(i64, i32) -> protocol::Day }
implements! { protocol::Day { Copy, Debug, Ord, Serialize, DeserializeOwned, Display } }

built! { protocol::Detour { from: u32, until: u32, wasted: u32, better: Vec<rules::Move> } }
implements! { protocol::Detour { Clone, Debug, Eq, Serialize, DeserializeOwned } }

variants! { protocol::Fault { Cancelled } }
function! { protocol::Fault::Invalid(String) -> protocol::Fault }
function! { protocol::Fault::Unsolvable(String) -> protocol::Fault }
function! { protocol::Fault::GaveUp(String) -> protocol::Fault }
function! { protocol::Fault::System(String) -> protocol::Fault }
implements! { protocol::Fault {
    Clone, Debug, Eq, Serialize, DeserializeOwned, Error, Display, From<rules::Invalid>,
} }

function! { protocol::Fingerprint::of(&rules::Position) -> protocol::Fingerprint }
implements! { protocol::Fingerprint { Copy, Debug, Eq, Hash, Serialize, DeserializeOwned } }

variants! { protocol::Game { Tiles, Jam } }
implements! { protocol::Game { Copy, Debug, Ord, Serialize, DeserializeOwned } }

variants! { protocol::Lane { Deal, Preview, Route, Fewest, Review, History, Chore } }
implements! { protocol::Lane { Copy, Debug, Eq, Hash, Serialize, DeserializeOwned } }

variants! { protocol::Link { Challenge } }
built! { protocol::Link::Tiles { size: u8, seed: u64 } }
built! { protocol::Link::Jam { size: u8, level: rules::jam::Level, seed: u64 } }
function! { protocol::Link::Board(rules::Position) -> protocol::Link }
built! { protocol::Link::Endless { seed: u64 } }
function! { protocol::Link::daily(protocol::Game, protocol::Day) -> protocol::Link }
function! { protocol::Link::seed(&protocol::Link) -> Option<u64> }
implements! { protocol::Link {
    Clone, Debug, Eq, Serialize, DeserializeOwned, Display, FromStr, TryFrom<String>,
} }

variants! { protocol::Method { Best, Frame, Strips } }
implements! { protocol::Method { Copy, Debug, Default, Eq, Serialize, DeserializeOwned } }

function! { protocol::Pasted::Link(protocol::Link) -> protocol::Pasted }
function! { protocol::Pasted::Number(u64) -> protocol::Pasted }
implements! { protocol::Pasted { Clone, Debug, Eq, FromStr } }

built! { protocol::Puzzle {
    link: protocol::Link, start: rules::Position, fewest: Option<u32>, note: Option<String>,
} }
implements! { protocol::Puzzle { Clone, Debug, Eq, Serialize, DeserializeOwned } }

built! { protocol::Route { stages: Vec<protocol::Stage>, shortest: bool } }
function! { protocol::Route::moves(&protocol::Route) -> Vec<rules::Move> }
implements! { protocol::Route { Clone, Debug, Eq, Serialize, DeserializeOwned } }

variants! { protocol::Signal { Hidden, Shown, Closing } }
function! { protocol::Signal::Link(String) -> protocol::Signal }
implements! { protocol::Signal { Clone, Debug, Eq, Serialize, DeserializeOwned } }

built! { protocol::Solve {
    finished_ms: i64, utc_offset_minutes: i32, puzzle: protocol::Puzzle, moves: Vec<rules::Move>,
    time_ms: u32, assisted: bool, repeat: bool,
} }
function! { protocol::Solve::is_sound(&protocol::Solve) -> bool }
function! { protocol::Solve::counts(&protocol::Solve) -> bool }
implements! { protocol::Solve { Clone, Debug, Eq, Serialize, DeserializeOwned } }

built! { protocol::Stage { name: String, moves: Vec<rules::Move> } }
implements! { protocol::Stage { Clone, Debug, Eq, Serialize, DeserializeOwned } }

built! { protocol::Summary {
    categories: Vec<(protocol::Category, u32)>, best_ms: Option<u32>,
    of_5: Option<protocol::Average>, of_12: Option<protocol::Average>,
    trend: Vec<protocol::TrendPoint>, page: u32, pages: u32, solves: Vec<protocol::Solve>,
} }
implements! { protocol::Summary { Clone, Debug, Eq, Serialize, DeserializeOwned } }

const _: std::ops::RangeInclusive<usize> = protocol::TILE_SIZES;

built! { protocol::Ticket { lane: protocol::Lane, number: u32 } }
implements! { protocol::Ticket { Copy, Debug, Eq, Hash, Serialize, DeserializeOwned } }

built! { protocol::TrendPoint { day: protocol::Day, time_ms: u32 } }
implements! { protocol::TrendPoint { Copy, Debug, Eq, Serialize, DeserializeOwned } }

function! { protocol::Update::Progress(u64) -> protocol::Update }
function! { protocol::Update::Route(protocol::Route) -> protocol::Update }
function! { protocol::Update::Analysis(protocol::Analysis) -> protocol::Update }
implements! { protocol::Update { Clone, Debug, PartialEq, Serialize, DeserializeOwned } }

function! { protocol::commands::Cancel(protocol::Ticket) -> protocol::commands::Cancel }
implements! { protocol::commands::Cancel {
    Clone, Debug, Serialize, DeserializeOwned, protocol::Command<Reply = ()>,
} }

function! { protocol::commands::CopyText(String) -> protocol::commands::CopyText }
implements! { protocol::commands::CopyText {
    Clone, Debug, Serialize, DeserializeOwned, protocol::Command<Reply = ()>,
} }

variants! { protocol::commands::Deal { Endless } }
built! { protocol::commands::Deal::Tiles { size: u8 } }
built! { protocol::commands::Deal::Jam {
    size: u8, level: rules::jam::Level, recent: Vec<protocol::Fingerprint>,
} }
function! { protocol::commands::Deal::Link(protocol::Link) -> protocol::commands::Deal }
built! { protocol::commands::Deal::Stage { link: protocol::Link, stage: u32 } }
implements! { protocol::commands::Deal {
    Clone, Debug, PartialEq, Serialize, DeserializeOwned,
    protocol::Command<Reply = protocol::Puzzle>,
} }

built! { protocol::commands::Erase {} }
implements! { protocol::commands::Erase {
    Clone, Debug, Serialize, DeserializeOwned, protocol::Command<Reply = ()>,
} }

variants! { protocol::commands::Export { Csv } }
function! { protocol::commands::Export::Records(
    protocol::saved::Records,
) -> protocol::commands::Export }
implements! { protocol::commands::Export {
    Clone, Debug, Serialize, DeserializeOwned, protocol::Command<Reply = bool>,
} }

built! { protocol::commands::FindRoute {
    position: rules::Position, method: protocol::Method, metric: rules::Metric,
} }
implements! { protocol::commands::FindRoute {
    Clone, Debug, Serialize, DeserializeOwned, protocol::Command<Reply = protocol::Route>,
} }

built! { protocol::commands::Import {} }
implements! { protocol::commands::Import {
    Clone, Debug, Serialize, DeserializeOwned,
    protocol::Command<Reply = Option<protocol::commands::Imported>>,
} }

built! { protocol::commands::Imported {
    records: protocol::saved::Records, solves: u32, dropped: u32,
} }
implements! { protocol::commands::Imported { Clone, Debug, Serialize, DeserializeOwned } }

built! { protocol::commands::Launch {} }
implements! { protocol::commands::Launch {
    Clone, Debug, Serialize, DeserializeOwned,
    protocol::Command<Reply = protocol::commands::Launched>,
} }

built! { protocol::commands::Launched {
    saved: protocol::saved::Saved, notices: Vec<String>, can_save: bool, link: Option<String>,
} }
implements! { protocol::commands::Launched { Clone, Debug, Serialize, DeserializeOwned } }

built! { protocol::commands::Leave {} }
implements! { protocol::commands::Leave {
    Clone, Debug, Serialize, DeserializeOwned, protocol::Command<Reply = ()>,
} }

function! { protocol::commands::RecordSolve(protocol::Solve) -> protocol::commands::RecordSolve }
implements! { protocol::commands::RecordSolve {
    Clone, Debug, Serialize, DeserializeOwned, protocol::Command<Reply = ()>,
} }

built! { protocol::commands::Review {
    start: rules::Position, moves: Vec<rules::Move>, metric: rules::Metric,
} }
implements! { protocol::commands::Review {
    Clone, Debug, Serialize, DeserializeOwned, protocol::Command<Reply = protocol::Analysis>,
} }

function! { protocol::commands::Save(Box<protocol::saved::Saved>) -> protocol::commands::Save }
implements! { protocol::commands::Save {
    Clone, Debug, Serialize, DeserializeOwned, protocol::Command<Reply = ()>,
} }

built! { protocol::commands::Summarise { category: protocol::Category, page: u32 } }
implements! { protocol::commands::Summarise {
    Clone, Debug, Serialize, DeserializeOwned, protocol::Command<Reply = protocol::Summary>,
} }

built! { protocol::saved::Best { value: u32, fewest: Option<u32> } }
implements! { protocol::saved::Best { Copy, Debug, Eq, Serialize, DeserializeOwned } }

variants! { protocol::saved::BestKind { Challenge, Endless } }
built! { protocol::saved::BestKind::TileMoves { size: u8, metric: rules::Metric } }
built! { protocol::saved::BestKind::TileTime { size: u8 } }
built! { protocol::saved::BestKind::Jam { size: u8, level: rules::jam::Level } }
implements! { protocol::saved::BestKind { Copy, Debug, Eq } }

function! { protocol::saved::Bests::get(
    &protocol::saved::Bests, protocol::saved::BestKind,
) -> Option<protocol::saved::Best> }
function! { protocol::saved::Bests::offer(
    &mut protocol::saved::Bests, protocol::saved::BestKind, protocol::saved::Best,
) -> bool }
implements! { protocol::saved::Bests {
    Clone, Debug, Default, Eq, Serialize, DeserializeOwned,
    TryFrom<BTreeMap<String, protocol::saved::Best>>,
} }

built! { protocol::saved::Games {
    mode: protocol::saved::Mode, tiles: Option<protocol::saved::SavedGame>,
    jam: Option<protocol::saved::SavedGame>, challenge: Option<protocol::saved::SavedRun>,
    shelf: Vec<protocol::saved::ShelvedGame>,
} }
implements! { protocol::saved::Games {
    Clone, Debug, Default, PartialEq, Serialize, DeserializeOwned,
} }

built! { protocol::saved::Loaded { saved: protocol::saved::Saved, dropped: u32 } }
implements! { protocol::saved::Loaded { Clone, Debug, PartialEq } }

variants! { protocol::saved::Mode { Tiles, Jam, Challenge } }
implements! { protocol::saved::Mode { Copy, Debug, Default, Eq, Serialize, DeserializeOwned } }

read! { protocol::saved::Records { bests: protocol::saved::Bests } }
function! { protocol::saved::Records::was_assisted(
    &protocol::saved::Records, protocol::Fingerprint,
) -> bool }
function! { protocol::saved::Records::note_assisted(
    &mut protocol::saved::Records, protocol::Fingerprint,
) -> () }
function! { protocol::saved::Records::recent_jams(
    &protocol::saved::Records,
) -> &[protocol::Fingerprint] }
function! { protocol::saved::Records::note_jam(
    &mut protocol::saved::Records, protocol::Fingerprint,
) -> () }
function! { protocol::saved::Records::won_daily(
    &protocol::saved::Records, protocol::Game, protocol::Day,
) -> bool }
function! { protocol::saved::Records::note_daily(
    &mut protocol::saved::Records, protocol::Game, protocol::Day,
) -> () }
function! { protocol::saved::Records::streak(
    &protocol::saved::Records, protocol::Game, protocol::Day,
) -> usize }
function! { protocol::saved::Records::finished_lesson(&protocol::saved::Records, &str) -> bool }
function! { protocol::saved::Records::note_lesson(&mut protocol::saved::Records, &str) -> () }
function! { protocol::saved::Records::merge(
    &mut protocol::saved::Records, &protocol::saved::Records,
) -> () }
implements! { protocol::saved::Records { Clone, Debug, Default, Eq, Serialize, DeserializeOwned } }

const _: u64 = protocol::saved::SAVE_VERSION;

built! { protocol::saved::Saved {
    settings: protocol::saved::Settings, records: protocol::saved::Records,
    games: protocol::saved::Games,
} }
function! { protocol::saved::Saved::to_entries(
    &protocol::saved::Saved,
) -> serde_json::Map<String, serde_json::Value> }
function! { protocol::saved::Saved::load(
    &serde_json::Value,
) -> Result<protocol::saved::Loaded, protocol::saved::Unreadable> }
implements! { protocol::saved::Saved {
    Clone, Debug, Default, PartialEq, Serialize, DeserializeOwned,
} }

built! { protocol::saved::SavedGame {
    puzzle: protocol::Puzzle, moves: Vec<rules::Move>, redo: Vec<rules::Move>,
    elapsed_ms: Option<u32>, assisted: bool, daily: Option<protocol::Day>,
} }
implements! { protocol::saved::SavedGame { Clone, Debug, Eq, Serialize, DeserializeOwned } }

built! { protocol::saved::SavedRun {
    cleared: Vec<protocol::saved::SavedGame>, current: protocol::saved::SavedGame,
} }
implements! { protocol::saved::SavedRun { Clone, Debug, Eq, Serialize, DeserializeOwned } }

built! { protocol::saved::Settings {
    theme: protocol::saved::Theme, text_size: protocol::saved::TextSize, sound: bool,
    animation: bool, tile_metric: rules::Metric, counter: bool, gentle_hints: bool,
    hint_method: protocol::Method, playback_method: protocol::Method,
    playback_speed: protocol::saved::Speed, move_on_hover: bool, colour_by_fringe: bool,
    hide_clock: bool, tile_size: u8, jam_size: u8, jam_level: rules::jam::Level,
} }
implements! { protocol::saved::Settings { Copy, Debug, Eq, Serialize, DeserializeOwned, Default } }

function! { protocol::saved::ShelvedGame::Game(
    protocol::saved::SavedGame,
) -> protocol::saved::ShelvedGame }
function! { protocol::saved::ShelvedGame::Run(
    protocol::saved::SavedRun,
) -> protocol::saved::ShelvedGame }
implements! { protocol::saved::ShelvedGame { Clone, Debug, Eq, Serialize, DeserializeOwned } }

variants! { protocol::saved::Speed { Slow, Normal, Fast } }
implements! { protocol::saved::Speed { Copy, Debug, Eq, Serialize, DeserializeOwned } }

variants! { protocol::saved::TextSize { Normal, Large, Double } }
implements! { protocol::saved::TextSize { Copy, Debug, Eq, Serialize, DeserializeOwned } }

variants! { protocol::saved::Theme { System, Light, Dark } }
implements! { protocol::saved::Theme { Copy, Debug, Eq, Serialize, DeserializeOwned } }

variants! { protocol::saved::Unreadable { NotASave, Newer } }
implements! { protocol::saved::Unreadable { Clone, Debug, Eq, Error, Display } }
