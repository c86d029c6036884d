//! Boards that are given as scrambles.

use std::ffi::OsStr;
use std::io::{self, BufRead};

use sidle_protocol::rules::tiles::Board;
use sidle_protocol::{Fault, TileKind};
use sidle_reading::{Choices, Refusal, Travel, read_scramble};

use crate::given::with_option;
use crate::item::{Item, Items, refusal};
use crate::move_list;

/// How many lines are tried, to tell a list of scrambles from one that runs over several lines.
const LINES_TRIED: usize = 20;

/// Stands before the scramble that `deal` prints under a drawing.
pub(crate) const LABEL: &str = "Scramble: ";

#[derive(Clone, Copy)]
struct Scrambler {
    solved: Board,
    travel: Option<Travel>,
}

/// One board for the whole text if that is legal, and otherwise one for each line.
pub(crate) fn items(
    argument: &OsStr,
    size: TileKind,
    choices: Choices,
    travel: Option<Travel>,
) -> Result<Items, Fault> {
    let solved = Board::solved(size.width(), size.height())?;
    let solved = solved.toward(&choices.goal.unwrap_or_default())?.finished();
    let scrambler = Scrambler { solved, travel };
    let text = move_list::text(argument, false, |_| None)?;
    if let Some(named) = TileKind::named_in(&text).filter(|&it| it != size) {
        let [width, height] = [named.width(), named.height()];
        return Err(Fault::Invalid(
            format!("The scramble is for {width}x{height}, but --scramble names another size.")
                .into(),
        ));
    }
    if text.lines().any(|line| line.starts_with(LABEL)) && text.contains("+--") {
        return Ok(scrambler.each_line(text, LABEL));
    }
    let lines = text.lines().filter_map(|line| scrambler.item(line, None));
    let legal = Vec::from_iter(lines.take(LINES_TRIED).map(|it| it.entry.found.is_ok()));
    let good = legal.iter().filter(|&&it| it).count();
    let mut whole = scrambler.item(&text, None).ok_or(Refusal::NoMoves)?;
    if whole.entry.found.is_ok() && good > 1 && good == legal.len() {
        whole
            .notes
            .push("The lines are read as one scramble.".into());
    }
    if whole.entry.found.is_ok() || legal.len() < 2 || 2 * good < legal.len() {
        return Ok(Box::new([whole].into_iter()));
    }
    Ok(scrambler.each_line(text, ""))
}

impl Scrambler {
    fn each_line(self, text: String, start: &'static str) -> Items {
        let lines = (1..).zip(io::Cursor::new(text).lines().map_while(Result::ok));
        Box::new(
            lines.filter_map(move |(number, line)| {
                self.item(line.strip_prefix(start)?, Some(number))
            }),
        )
    }

    /// `None` for a text without moves, such as a title.
    fn item(&self, text: &str, line: Option<u64>) -> Option<Item> {
        let (entry, notes) = match read_scramble(self.solved, text, self.travel) {
            Err(Refusal::NoMoves) => return None,
            Ok(played) if played.moves.is_empty() => return None,
            Ok(played) => {
                let board = played.start.after_all(&played.moves)?;
                (
                    Choices::default().apply(board, 1),
                    played.notes.iter().map(with_option).collect(),
                )
            }
            Err(fault) => (refusal(fault.into(), 1), Vec::new()),
        };
        Some(Item { line, entry, notes })
    }
}
