//! The view of `sidle-play` as released.

use crate::*;

read! { play::view::Action { label: String, event: play::Event, enabled: bool, primary: bool } }
const _: () = {
    fn pinned(label: impl Into<String>, event: play::Event) {
        let _: play::view::Action = play::view::Action::new(label, event);
    }
};
function! { play::view::Action::when(play::view::Action, bool) -> play::view::Action }
function! { play::view::Action::primary(play::view::Action) -> play::view::Action }
implements! { play::view::Action { Clone, Debug, PartialEq } }

read! { play::view::Announcement { number: u32, text: String } }
implements! { play::view::Announcement { Clone, Debug, Eq } }

read! { play::view::BoardView {
    number: u32, position: rules::Position, label: String, pieces: Vec<play::view::PieceView>,
    spots: Vec<play::view::Spot>, marks: Vec<play::view::Mark>, bump: Option<play::view::Bump>,
    is_live: bool, is_celebrating: bool, is_being_replaced: bool,
} }
implements! { play::view::BoardView { Clone, Debug, PartialEq } }

read! { play::view::Bump { direction: Option<rules::Direction>, is_odd: bool } }
implements! { play::view::Bump { Copy, Debug, Eq } }

variants! { play::view::Cue { Spotlight } }
function! { play::view::Cue::Hint(Option<rules::Direction>) -> play::view::Cue }
function! { play::view::Cue::Mistake(rules::Direction) -> play::view::Cue }
built! { play::view::Cue::Amended { played: rules::Direction, better: rules::Direction } }
implements! { play::view::Cue { Copy, Debug, Eq } }

variants! { play::view::DialogView { Picker, Method, Settings, Erase } }
function! { play::view::DialogView::Menu(Vec<play::view::Action>) -> play::view::DialogView }
function! { play::view::DialogView::Open(play::view::OpenBox) -> play::view::DialogView }
function! { play::view::DialogView::Words(play::view::WordsView) -> play::view::DialogView }
function! { play::view::DialogView::Daily(Vec<play::view::GameRow>) -> play::view::DialogView }
function! { play::view::DialogView::Unfinished(Vec<play::view::GameRow>) -> play::view::DialogView }
function! { play::view::DialogView::Lessons(Vec<play::view::LessonRow>) -> play::view::DialogView }
function! { play::view::DialogView::History(
    Option<play::view::HistoryView>,
) -> play::view::DialogView }
function! { play::view::DialogView::HowToPlay(protocol::Game) -> play::view::DialogView }
implements! { play::view::DialogView { Clone, Debug, PartialEq } }

read! { play::view::Dock {
    tone: play::view::Tone, title: String, text: String, reminder: &'static str, is_busy: bool,
    action: Option<play::view::Action>, nudger: Option<play::view::Nudger>,
} }
implements! { play::view::Dock { Clone, Debug, Default, PartialEq } }

read! { play::view::GameRow { event: play::Event, title: String, text: String, is_won: bool } }
implements! { play::view::GameRow { Clone, Debug, PartialEq } }

read! { play::view::HistoryView {
    categories: Vec<play::view::Action>, figures: Vec<play::view::Stat>,
    trend: Vec<protocol::TrendPoint>, trend_top: (u32, String), trend_summary: String,
    rows: Vec<play::view::SolveRow>, paging: Vec<play::view::Action>,
} }
implements! { play::view::HistoryView { Clone, Debug, PartialEq } }

read! { play::view::LessonRow {
    game: protocol::Game, title: &'static str, summary: &'static str, is_finished: bool,
} }
implements! { play::view::LessonRow { Clone, Debug, Eq } }

read! { play::view::Mark { kind: play::view::MarkKind, first: usize, last: usize } }
implements! { play::view::Mark { Copy, Debug, Eq } }

variants! { play::view::MarkKind { Target, Need, Cursor } }
function! { play::view::MarkKind::Goal(play::Piece) -> play::view::MarkKind }
implements! { play::view::MarkKind { Copy, Debug, Eq } }

read! { play::view::Notice { text: String, is_warning: bool, offers_way_back: bool } }
implements! { play::view::Notice { Clone, Debug, Eq } }

read! { play::view::Nudger {
    back: (rules::Direction, play::view::Action), choose: play::view::Action,
    forth: (rules::Direction, play::view::Action),
} }
implements! { play::view::Nudger { Clone, Debug, PartialEq } }

read! { play::view::OpenBox {
    text: String, title: String, explanation: String, is_refused: bool, is_checking: bool,
    preview: Option<play::view::BoardView>, actions: Vec<play::view::Action>,
} }
implements! { play::view::OpenBox { Clone, Debug, PartialEq } }

read! { play::view::PieceView {
    piece: play::Piece, square: usize, label: String, livery: Option<play::Livery>,
    is_held: bool, drag: Option<f32>, bump: Option<play::view::Bump>,
    cue: Option<play::view::Cue>, link_in_chain: Option<usize>,
} }
implements! { play::view::PieceView { Clone, Debug, PartialEq } }

read! { play::view::ReviewView {
    shown: usize, moves: usize, needed: Vec<protocol::Bounds>, detours: Vec<protocol::Detour>,
    summary: String, reading: String, mistakes: Vec<play::view::Action>,
    stages: Vec<play::view::Action>, is_searching: bool,
} }
implements! { play::view::ReviewView { Clone, Debug, PartialEq } }

read! { play::view::SolveRow {
    time: String, marks: Vec<&'static str>, counts: String, origin: String,
    actions: Vec<play::view::Action>,
} }
implements! { play::view::SolveRow { Clone, Debug, PartialEq } }

read! { play::view::Spot { square: usize, by: i8, label: String } }
implements! { play::view::Spot { Clone, Debug, Eq } }

read! { play::view::Stat { label: &'static str, value: play::view::StatValue, detail: String } }
implements! { play::view::Stat { Clone, Debug, Eq } }

function! { play::view::StatValue::Text(String) -> play::view::StatValue }
function! { play::view::StatValue::Clock(play::Clock) -> play::view::StatValue }
implements! { play::view::StatValue { Clone, Debug, Eq } }

variants! { play::view::Tone { Quiet, Plain, Hint, Good, Bad } }
implements! { play::view::Tone { Copy, Debug, Default, Eq } }

read! { play::view::View {
    settings: protocol::saved::Settings, mode: protocol::saved::Mode, aside: Option<String>,
    puzzle: (String, Option<String>), choice: play::Choice, is_dealt: bool,
    stats: Vec<play::view::Stat>, board: Option<play::view::BoardView>,
    review: Option<play::view::ReviewView>, dock: play::view::Dock,
    toolbar: Vec<play::view::Action>, dialog: Option<play::view::DialogView>,
    notice: Option<play::view::Notice>, announcements: Vec<play::view::Announcement>,
    can_escape: bool,
} }
implements! { play::view::View { Clone, Debug, PartialEq } }

read! { play::view::WordsView {
    overview: String, rows: Vec<Vec<String>>, vehicles: Vec<(char, String)>,
    notation: &'static str, fault: Option<String>,
} }
implements! { play::view::WordsView { Clone, Debug, Eq } }
