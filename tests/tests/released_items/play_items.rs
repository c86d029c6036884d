//! `sidle-play` as released.

use crate::*;

implements! { play::Alarm { Copy, Debug, Eq } }

function! { play::App::view(&play::App) -> Option<play::view::View> }
function! { play::App::update(&mut play::App, play::Event, play::Now) -> Vec<play::Effect> }
implements! { play::App { Default } }

variants! { play::Choice { Challenge, Endless } }
built! { play::Choice::Tiles { size: u8 } }
built! { play::Choice::Jam { size: u8, level: rules::jam::Level } }
implements! { play::Choice { Copy, Debug, Eq } }

function! { play::Clock::reading(play::Clock, u64) -> String }
function! { play::Clock::next_tick_ms(play::Clock, u64) -> Option<u32> }
implements! { play::Clock { Copy, Debug, Default, Eq } }

variants! { play::Colour { Blue, Red, Green, Yellow, Purple, Orange, White, Pink, Brown } }
function! { play::Colour::name(play::Colour) -> &'static str }
implements! { play::Colour { Copy, Debug, Eq } }

variants! { play::Dialog {
    Menu, Picker, Method, Open, Words, Daily, Unfinished, Lessons, History, Settings, Erase,
    HowToPlay,
} }
implements! { play::Dialog { Copy, Debug, Eq } }

function! { play::Effect::Call(protocol::Call) -> play::Effect }
built! { play::Effect::Wake { alarm: play::Alarm, after_ms: u32 } }
function! { play::Effect::Sound(play::Sound) -> play::Effect }
function! { play::Effect::Focus(play::Focus) -> play::Effect }
implements! { play::Effect { Clone, Debug, PartialEq } }

variants! { play::Event {
    Start, Drop, DragLost, HoldNext, Escape, Undo, Redo, Restart, New, GoBack, Hint, Why, Solve,
    PlaySoFar, Pause, Play, Step, ChangeSpeed, Stop, Review, ShowSolution, NextMistake, Retry,
    Close, NextStep, CloseDialog, DismissNotice, Open, OpenOnBudget, Mend, CopyLink, CopyBoard,
    Share, ExportRecords, ExportCsv, Import, Erase,
} }
function! { play::Event::Answer(protocol::Ticket, String) -> play::Event }
function! { play::Event::Update(protocol::Ticket, String) -> play::Event }
function! { play::Event::Signal(protocol::Signal) -> play::Event }
function! { play::Event::Wake(play::Alarm) -> play::Event }
function! { play::Event::Tap(play::Piece) -> play::Event }
function! { play::Event::Press(play::Piece) -> play::Event }
function! { play::Event::Hover(u8) -> play::Event }
function! { play::Event::Swipe(u8, rules::Direction) -> play::Event }
function! { play::Event::Drag(char, f32) -> play::Event }
function! { play::Event::SlideHeld(i8) -> play::Event }
function! { play::Event::Nudge(i8) -> play::Event }
function! { play::Event::Focused(Option<play::Piece>) -> play::Event }
function! { play::Event::Key(play::Key) -> play::Event }
function! { play::Event::TypedMoves(String) -> play::Event }
function! { play::Event::Deal(play::Choice) -> play::Event }
function! { play::Event::Daily(protocol::Game) -> play::Event }
function! { play::Event::Resume(usize) -> play::Event }
function! { play::Event::Switch(protocol::saved::Mode) -> play::Event }
function! { play::Event::SolveWith(protocol::Method) -> play::Event }
function! { play::Event::ReviewStage(usize) -> play::Event }
function! { play::Event::Seek(usize) -> play::Event }
function! { play::Event::Walk(i8) -> play::Event }
function! { play::Event::Learn(usize) -> play::Event }
function! { play::Event::Show(play::Dialog) -> play::Event }
function! { play::Event::Settings(protocol::saved::Settings) -> play::Event }
function! { play::Event::OpenText(String) -> play::Event }
function! { play::Event::Browse(protocol::Category, u32) -> play::Event }
function! { play::Event::ReplaySolve(usize) -> play::Event }
function! { play::Event::ReviewSolve(usize) -> play::Event }
function! { play::Event::ShareSolve(usize) -> play::Event }
implements! { play::Event { Clone, Debug, PartialEq } }

variants! { play::Focus { Board } }
function! { play::Focus::Piece(play::Piece) -> play::Focus }
implements! { play::Focus { Copy, Debug, Eq } }

variants! { play::Key { Act, Explore, ReadRow, ReadColumn, Blockers, Status } }
function! { play::Key::Arrow(rules::Direction) -> play::Key }
implements! { play::Key { Copy, Debug, Eq } }

built! { play::Livery { colour: play::Colour, mark: play::RoofMark } }
implements! { play::Livery { Copy, Debug, Eq } }

built! { play::Now { steady_ms: u64, unix_ms: i64, utc_offset_minutes: i32 } }
implements! { play::Now { Copy, Debug, Default, Eq } }

function! { play::Piece::Tile(u8) -> play::Piece }
function! { play::Piece::Vehicle(char) -> play::Piece }
implements! { play::Piece { Copy, Debug, Eq } }

variants! { play::RoofMark { Star, Dot, Bar, Ring, Diamond, TwoDots } }
implements! { play::RoofMark { Copy, Debug, Eq } }

variants! { play::Sound { Slide, Blocked, Won, Lost } }
implements! { play::Sound { Copy, Debug, Eq } }
