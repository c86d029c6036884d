//! What goes into the reducer, and what comes out.

use sidle_protocol::coaching::{Exercise, Part};
use sidle_protocol::commands::Contents;
use sidle_protocol::printing::{Paper, Selection};
use sidle_protocol::rules::Direction;
use sidle_protocol::rules::jam::Colour;
use sidle_protocol::saved::{KeyCommand, Keys, Mode, Settings};
use sidle_protocol::{Call, Category, Day, Game, Method, Signal, Ticket, TileKind};

use crate::choice::Choice;
use crate::keystroke::Keystroke;

/// The moment of an event.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Now {
    /// From a clock that is never set back, for timing solves.
    pub steady_ms: u64,
    /// Since 1970 in UTC, for dates.
    pub unix_ms: i64,
    /// How far east of UTC the player is.
    pub utc_offset_minutes: i32,
}

impl Now {
    pub(crate) fn today(self) -> Day {
        Day::at(self.unix_ms, self.utc_offset_minutes)
    }

    pub(crate) fn until_midnight_ms(self) -> u32 {
        const DAY_MS: i64 = 86_400_000;
        let local_ms = (self.unix_ms).saturating_add(i64::from(self.utc_offset_minutes) * 60_000);
        (DAY_MS - local_ms.rem_euclid(DAY_MS)) as u32
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Tile(u8),
    Vehicle(char),
}

/// A key pressed while the board has focus, for which no other event exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    /// Enter or Space.
    Act,
    Explore,
    ReadRow,
    ReadColumn,
    Blockers,
    Status,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Menu,
    Picker,
    Method,
    Open,
    Words,
    Daily,
    Unfinished,
    Lessons,
    History,
    Settings,
    Erase,
    HowToPlay,
    Drills,
    Keys,
    /// The first launch's three pictures.
    Welcome,
    Home,
    Levels(Game),
    Share,
    Sheet,
    Picture,
}

/// Something done in the editor. Squares are numbered from 0 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Tap(usize),
    /// A pointer that went down on one square is over another. [`Event::Drop`] makes the change.
    Drag(usize, usize),
    /// A whole drag at once.
    Swap(usize, usize),
    /// A whole drag from the cursor to the next square.
    Push(Direction),
    LetGo,
    Clear,
    Game(Game),
    /// The width and the height.
    Size(u8, u8),
    /// These six act on the chosen vehicle. Remove also takes a number off a frame.
    Paint(Colour),
    Star,
    Exit,
    Move,
    Turn,
    Remove,
    /// The next tile; 0 is the gap.
    Number(u8),
    Digit(u8),
    /// By its place among the named goals. `None` shows the goal to be changed, or goes back.
    Goal(Option<usize>),
}

/// What a browser has of [`Effect::WriteNote`] and [`Effect::Bookmark`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recalled {
    /// The name and text of every tab's.
    pub notes: Vec<(String, String)>,
    pub bookmark: String,
}

/// Names one [`Effect::Wake`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alarm(pub(crate) u32);

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The page has loaded.
    Start,
    /// Comes before [`Event::Start`], and before each [`Signal::Shown`].
    Recall(Recalled),
    /// The JSON answer to a call.
    Answer(Ticket, String),
    /// A JSON update from a running call.
    Update(Ticket, String),
    Signal(Signal),
    Wake(Alarm),

    /// A click or a touch on a piece.
    Tap(Piece),
    /// Assistive technology pressed a piece.
    Press(Piece),
    /// The mouse came over a tile, or was over the gap, which is 0.
    Hover(u8),
    Swipe(u8, Direction),
    /// A vehicle is being dragged this many squares from where it stood.
    Drag(char, f32),
    Drop,
    /// The system took the pointer away.
    DragLost,
    /// Slide the held vehicle this far and let it go.
    SlideHeld(i8),
    /// Slide the held vehicle one square, this way, and keep it.
    Nudge(i8),
    HoldNext,
    /// Which piece has the keyboard's focus.
    Focused(Option<Piece>),
    Key(Key),
    TypedMoves(String),
    /// Escape, or a phone's Back.
    Escape,

    Undo,
    Redo,
    Restart,
    New,
    Deal(Choice),
    Daily(Game),
    /// Return to the game that was last replaced.
    GoBack,
    /// Return to an unfinished game, by the number of its attempt.
    Resume(u64),
    Switch(Mode),

    Hint,
    Why,
    /// Solve it for me; on tiles, asks for the method first.
    Solve,
    SolveWith(Method),
    /// Play the best route so far, without waiting for the search.
    PlaySoFar,
    /// Either one pauses a playback or a replay that runs, and resumes one that is paused.
    Pause,
    Play,
    Step,
    ChangeSpeed,
    /// End whatever is being dealt, searched for or played back.
    Stop,

    Review,
    /// Review a stage, from 0, of the run on screen.
    ReviewStage(usize),
    ShowSolution,
    /// Show the position after this many of the reviewed moves.
    Seek(usize),
    /// Show the position this many slides on, or back.
    Walk(i8),
    NextMistake,
    Retry,
    /// Leave a review or a lesson.
    Close,

    /// Start or resume a lesson, by its place in the list.
    Learn(usize),
    NextStep,

    Show(Dialog),
    CloseDialog,
    DismissNotice,
    Settings(Settings),
    /// The Open box now holds this text.
    OpenText(String),
    Open,
    OpenOnBudget,
    /// The start of a file that was dropped on the Open box, or chosen there.
    OpenFile(Vec<u8>),
    /// Solve the Open box's tiles toward this goal: a name, or a board.
    OpenGoal(String),
    /// Star the car with this letter in the Open box's text.
    OpenCar(char),
    /// Whether the Open box's two boards are a start and its goal.
    OpenAsPair(bool),
    /// The frame for the moves in the Open box.
    OpenSize(TileKind),
    /// Make the swap that mends the impossible board in the Open box.
    Mend,
    CopyLink,
    CopyBoard,
    /// Copy moves that lead from the solved board to this puzzle's start.
    CopyScramble,
    /// Copy a line of text about the win on screen.
    Share,
    SharePicture,
    /// The dialog for worksheets now asks for this.
    ChooseSheet(Selection, Paper),
    Print,
    /// Show a page of one category of the history.
    Browse(Category, u32),
    /// These three name a solve by its place on the page of history.
    ReplaySolve(usize),
    ReviewSolve(usize),
    ShareSolve(usize),
    Export(Contents),
    Import,
    Erase,
    Unerase,

    /// Delete an unfinished game, by the number of its attempt.
    Delete(u64),
    /// Bring a deleted game back, by its row in the list.
    Undelete(usize),
    /// Dismiss the notice that is no warning.
    DismissPassing,
    /// Dismiss the newest offer to undo.
    DismissOffer,
    /// Choose a step, from 0, of the lesson on screen.
    GoToStep(usize),
    /// The field for typing moves now holds this text.
    MovesText(String),

    /// The photo that the player chose, as a small JPEG, or the reason why it can't be used.
    Photo(Result<Vec<u8>, String>),
    RemovePhoto,
    /// A finger on this tile has gone this many squares right and down. A swipe or
    /// [`Event::DragLost`] ends it.
    Pull(u8, f32, f32),

    /// Practise one stage of a method on tiles of this size.
    Drill(u8, Method, Part),
    /// Switch a review between the method and the shortest route.
    JudgeByMethod(bool),
    /// Show a stage of a review by method, by its place in the solve.
    ShowStage(usize),
    /// Play the method's own moves for that stage.
    ShowModel,
    /// List the moves that the solver found.
    WriteSolution,
    /// Stop the clock and hide the board, or go on.
    PauseClock,
    NewSession,
    /// Undo the last [`Event::NewSession`].
    RestoreSession,
    /// A key on the board, or one that a dialog waits for.
    Keystroke(Keystroke),
    /// In the dialog for keys: wait for this command's new key.
    Rebind(KeyCommand),
    /// In the dialog for keys: use these.
    Keys(Keys),

    /// Play a journey's level, from 1.
    Level(Game, u16),
    /// Resume the latest game of this sort, whatever its size and level, or else deal this.
    FreePlay(Choice),
    PastDaily(Game, Day),
    /// Show this game's dailies in the calendar.
    ShowDailies(Game),
    /// Go this many chapters, months or boards on, or back.
    Turn(i8),

    /// Open the editor with nothing in it.
    Make,
    /// Open the editor with the position on screen.
    EditBoard,
    Edit(Edit),
}

impl Event {
    /// Fresh positions of the stage that this exercise is of.
    pub(crate) fn drill_like(exercise: &Exercise) -> Self {
        Self::Drill(exercise.start.width() as u8, exercise.method, exercise.part)
    }

    /// Whether the player did this, as opposed to the backend, a timer or the system.
    pub(crate) fn is_input(&self) -> bool {
        !matches!(
            self,
            Self::Start
                | Self::Recall(_)
                | Self::Answer(..)
                | Self::Update(..)
                | Self::Signal(_)
                | Self::Wake(_)
        )
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Send this to the backend, and report its updates and its answer.
    Call(Call),
    /// Report [`Event::Wake`] after this long.
    Wake {
        alarm: Alarm,
        after_ms: u32,
    },
    Sound(Sound),
    /// Move the keyboard's focus, once the page is drawn.
    Focus(Focus),
    /// Store this at once, where every tab can read it, and then remove the note that it replaces.
    WriteNote {
        name: String,
        text: String,
        replaces: Option<String>,
    },
    RemoveNote(String),
    /// Store this where this tab alone finds it after a reload.
    Bookmark(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Slide,
    Blocked,
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Board,
    Piece(Piece),
}
