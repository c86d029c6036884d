//! The four ways a piece can travel.

use sidle_words::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The change of row and of column in one step.
    pub fn offset(self) -> (isize, isize) {
        match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }

    pub(crate) fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        let capital = letter.to_ascii_uppercase();
        Self::ALL.into_iter().find(|way| way.letter() == capital)
    }

    /// The square `steps` away in a grid numbered in reading order, if it is inside.
    pub fn step(self, from: usize, steps: usize, width: usize, height: usize) -> Option<usize> {
        let (down, right) = self.offset();
        let steps = isize::try_from(steps).ok()?;
        let row = from.checked_div(width)?.checked_add_signed(down * steps)?;
        let column = (from % width).checked_add_signed(right * steps)?;
        (row < height && column < width).then(|| row * width + column)
    }
}

/// The key of its variant in a message.
impl From<Direction> for Text {
    fn from(way: Direction) -> Self {
        way.name().into()
    }
}
