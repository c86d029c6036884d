//! Why a board is refused, and what was guessed in reading one. Each comment is the sentence.

use displaydoc::Display;
use sidle_protocol::Fault;
use sidle_protocol::rules::Invalid;

/// A text of the user's is an excerpt, in its quotes.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub enum Refusal {
    /// {0}
    Rules(Fault),
    /// There is no board in the text. Tiles look like 1 2 3/4 5 6/7 8 0, and a jam is 25, 36 or 49 letters.
    NoBoard,
    /// This is not a board. Tiles look like 1 2 3/4 5 6/7 8 0, and a jam is 25, 36 or 49 letters.
    NotABoard,
    /// {0} No board was found up to line {1}, so the rest was not read.
    GaveUp(Box<Refusal>, u64),
    /// The input can't be read: {0}.
    Unreadable(String),
    /// The text is not UTF-8. Save it as UTF-8, or as UTF-16 with a byte-order mark.
    NotUtf8,
    /// This is a list of moves, not a board. Moves need the board that they start from.
    OnlyMoves,
    /// This is a random seed for Simon Tatham's Fifteen, which only his generator can deal. Use its game ID, which looks like 3x3:1,2,3,4,5,6,0,7,8.
    TathamSeed,
    /// This is a save file of Simon Tatham's puzzles. Open it there and use its game ID, which looks like 3x3:1,2,3,4,5,6,0,7,8.
    TathamSave,
    /// This seems to be Klotski, with square or one-cell blocks, which Sidle doesn't play. A vehicle is two or three squares in a line.
    Klotski,
    /// This JSON object has no board, and no vehicles such as {{"id":"X","row":2,"col":0,"orientation":"H","length":2}}.
    JsonWithoutBoard,
    /// This line has more than one board. Give each its own line, or write "goal" before a goal.
    SeveralOnLine,
    /// {0} stands beside the board and may change the puzzle, but Sidle can't read it. Take it out.
    Beside(String),
    /// The size is given as {0}, but there are only {1} rows.
    TooFewRows(usize, usize),
    /// The rows are ragged: row 1 has {0} squares, but row {1} has {2}.
    Ragged(usize, usize, usize),
    /// {0} at row {1}, column {2} is not a tile.
    NotATile(String, usize, usize),
    /// {0} at row {1}, column {2} is a spreadsheet's error, not a tile.
    SpreadsheetError(String, usize, usize),
    /// A flat list has 4, 9, 16 or another square count of numbers up to 100, but this has {0}. Put / between rows.
    FlatCount(usize),
    /// A lot is square, but this has {1} rows of {0}.
    NotSquare(usize, usize),
    /// A lot is from 4x4 to 7x7, but this is {0}x{0}.
    LotSize(usize),
    /// A jam board has 16, 25, 36 or 49 squares, but this has {0}.
    LotCount(usize),
    /// Vehicle {0} is not two or three squares in a line.
    Misshapen(String),
    /// The lot has too many vehicles.
    TooManyVehicles,
    /// More than one exit is marked. A lot has just one.
    SeveralExits,
    /// The exit {0} is not top, bottom, left or right.
    UnknownExit(String),
    /// There is no starred car: write it as A, or as X in card style.
    NoStar,
    /// There is no vehicle {0} to be the starred car.
    NoSuchCar(String),
    /// No car faces the marked exit.
    NoCarAtExit,
    /// The starred car {0} does not face its exit in the {1} edge. End the board with :{2} or :{3}.
    FacesAway(char, &'static str, &'static str, &'static str),
    /// A starred car or an exit must be named just after its lot.
    StrayStar,
    /// This seems to be a table of vehicles, but no meaning of its columns makes a lot. Put a header such as car,orientation,col,row,length above the vehicles.
    NoMeaning,
    /// This table of vehicles is ambiguous: its columns could be {0}, or {1}. Put the right one above it as a header.
    SeveralMeanings(String, String),
    /// These lines could be a table of vehicles or a list of 2x2 boards. Put a header such as row,col,length,orientation above a table, or / between a board's rows.
    TableOrList,
    /// {0} on line {1} does not fit the column for the vehicle's {2}.
    BadField(String, u64, &'static str),
    /// Vehicle {0} is listed twice.
    ListedTwice(String),
    /// Vehicle {0} sticks out of a {1}x{1} lot, counting from {2}.
    SticksOut(String, usize, usize),
    /// Vehicle {0} overlaps vehicle {1}.
    Overlaps(String, String),
    /// The goal can't be read. {0}
    BadGoal(Box<Refusal>),
    /// The goal is not a board of tiles.
    GoalNotTiles,
    /// This goal has no board of tiles just before it.
    StrayGoal,
    /// There is no board to start from, only a goal.
    OnlyGoal,
    /// This board seems to be captioned as a goal. Write "Goal" above it, not below.
    CaptionedGoal,
}

/// A guess.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub enum Note {
    /// No gap is marked, so {0} is read as the gap.
    HighestIsGap(usize),
    /// {0} is read as the gap.
    SignIsGap(String),
    /// The space at row {0}, column {1} is read as the gap.
    SpaceIsGap(usize, usize),
    /// The first number, {0}, is read as a label and not as a tile.
    Index(String),
    /// The figures after the tiles are passed over.
    Figures,
    /// The first row is read as labels.
    TopLabels,
    /// The first column is read as labels.
    LeftLabels,
    /// The vehicles are given letters: {0}.
    Lettered(String),
    /// Each o is read as an empty square; a vehicle needs a capital.
    OIsEmpty,
    /// Each x is read as a wall; the starred car needs a capital X.
    XIsWall,
    /// The table is read as a {0}x{0} lot, with rows and columns counted from {1}.
    Table(usize, usize),
    /// Its columns are read as {0}: no other meaning makes a lot.
    Columns(String),
    /// No lengths are given, so O, P, Q and R are trucks, as on the cards.
    CardLengths,
    /// Car {0} is read as the starred car, because it faces the marked exit.
    StarFacesExit(char),
    /// Car {0} is read as the starred car, because it lies on the usual exit row.
    StarOnUsualRow(char),
    /// Car {0} is read as the starred car, because it is listed first.
    StarIsFirst(char),
    /// Car {0} is read as the starred car, though {1} lies on the usual exit row.
    StarDespite(char, char),
    /// Car R is read as the starred car, because R often stands for red.
    StarIsRed,
    /// The marked exit is not in line with car {0}, so it is moved there.
    ExitMoved(char),
    /// Or choose a car.
    ChooseCar,
    /// The goal is read from line {0}.
    GoalOnLine(u64),
    /// The board on the right is read as the goal.
    GoalBeside,
    /// The chosen goal replaces the text's own.
    GoalReplaced,
}

impl From<Invalid> for Refusal {
    fn from(cause: Invalid) -> Self {
        Self::Rules(cause.into())
    }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Rules(fault) => fault,
            refusal => Self::Invalid(refusal.to_string()),
        }
    }
}
