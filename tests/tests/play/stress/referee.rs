//! The rules that must hold after every event, judged from what the page shows and saves.

use sidle_play::board::{BoardView, Cue};
use sidle_play::view::{Stat, StatValue};
use sidle_play::{Control, Event};
use sidle_protocol::rules::{Counts, Position};
use sidle_protocol::saved::{Mode, State};
use sidle_tests::letter_grid::LetterGrid;
use sidle_words::Text;

use super::seen::Seen;
use super::tally::Tally;
use crate::boards::{English, legal_moves};

#[derive(Default)]
pub(super) struct Referee {
    /// Help on a level holds for one try, which is one board on screen.
    helped_board: Option<u32>,
    /// The kind and number of each puzzle on which help was seen.
    helped: Vec<(Text, Option<Text>)>,
}

impl Referee {
    /// A kill may lose the last moments before it, and Erase is meant to forget.
    pub(super) fn forget_help(&mut self) {
        self.helped.clear();
    }

    /// Boards are numbered afresh at each launch.
    pub(super) fn forget_boards(&mut self) {
        self.helped_board = None;
    }

    pub(super) fn check(&mut self, before: &Seen, event: &Event, after: &Seen, tally: &mut Tally) {
        let (Some(board), Some(position)) = (&after.board, &after.position) else {
            return;
        };
        let is_game = after.mode.is_some();
        let earlier = before.board.as_ref().filter(|it| it.number == board.number);
        if earlier.is_none() {
            check_legal(position, is_game);
        }
        if let Some((earlier, from)) = earlier.zip(before.position.as_ref())
            && from != position
            && !after.is_review
        {
            tally.add("moves");
            assert!(
                earlier.is_live,
                "{event:?} moved a board that takes no moves"
            );
            // In a lesson, Show me may take back several moves.
            if is_game || *event != Event::Control(Control::Hint) {
                check_one_move(from, position);
            }
            if is_game && position.is_won() {
                self.check_win(before, after, tally);
            }
        }
        if let Some(earlier) = earlier.filter(|_| is_game) {
            let travelled = travelled(earlier, board);
            let change = if *event == Event::Control(Control::Undo) {
                -travelled
            } else {
                travelled
            };
            assert_eq!(cells(after) - cells(before), change, "{event:?}");
        }
        if is_game {
            self.note_help(after, board, tally);
        }
    }

    fn note_help(&mut self, view: &Seen, board: &BoardView, tally: &mut Tally) {
        let hinted = board
            .pieces
            .iter()
            .find(|piece| matches!(piece.cue, Some(Cue::Hint(_))));
        if let (Some(piece), Some(Position::Tiles(_))) = (hinted, &view.position) {
            assert!(piece.label.en().contains("can move"), "{}", piece.label);
        }
        let is_hinted = hinted.is_some();
        tally.add_if(is_hinted, "hints");
        let is_solving = view
            .toolbar
            .iter()
            .any(|button| button.label.en() == "Step");
        if is_hinted || is_solving || figure(view, "To go").is_some() {
            if !self.helped.contains(&view.puzzle) {
                self.helped.push(view.puzzle.clone());
            }
            self.helped_board = Some(board.number);
        }
    }

    fn check_win(&mut self, before: &Seen, after: &Seen, tally: &mut Tally) {
        if let Some(stars) = after.level {
            let is_helped = self.helped_board == after.board.as_ref().map(|board| board.number);
            if is_helped || before.dock.text.en().contains("With help") {
                assert_eq!(stars, Some(1), "{:?}", after.puzzle);
                assert_eq!(bests(before), bests(after), "{:?}", after.puzzle);
            }
            return;
        }
        let is_helped = after.mode != Some(Mode::Challenge) && self.helped.contains(&after.puzzle);
        let is_marked = before.dock.text.en().contains("sets no best");
        if is_helped || is_marked {
            tally.add("assisted wins");
            assert_eq!(bests(before), bests(after), "{:?}", after.puzzle);
            assert!(
                after.dock.text.en().contains("sets no best"),
                "{:?}",
                after.dock
            );
        } else {
            tally.add_if(bests(before) != bests(after), "bests");
        }
    }
}

/// One lesson shows an impossible board on purpose.
fn check_legal(position: &Position, must_be_solvable: bool) {
    assert_eq!(position.to_string().parse().as_ref(), Ok(position));
    if let Position::Tiles(board) = position {
        assert!(board.is_solvable() || !must_be_solvable, "{board}");
    }
}

fn check_one_move(from: &Position, to: &Position) {
    let is_one_move = match from {
        Position::Tiles(_) => {
            let mut moves = legal_moves(from).into_iter();
            moves.any(|step| from.after(step).as_ref() == Some(to))
        }
        Position::Jam(_) => {
            let [from, to] = [from, to].map(|lot| LetterGrid::read(&lot.to_string()));
            from.slides().iter().any(|(_, _, reached)| *reached == to)
        }
    };
    assert!(is_one_move, "{from} became {to}");
}

/// The saved moves must lead to the board and the counts on screen.
pub(super) fn check_save(state: &State, view: &Seen, tally: &mut Tally) {
    let (Some(position), Some(mode)) = (&view.position, view.mode) else {
        return;
    };
    tally.add("saves");
    let games = state.games.clone();
    let history = match mode {
        Mode::Tiles => Vec::from_iter(games.tiles),
        Mode::Jam => Vec::from_iter(games.jam),
        Mode::Challenge => {
            let run = games.challenge.unwrap();
            [run.cleared, vec![run.current]].concat()
        }
    };
    let game = history.last().unwrap();
    assert_eq!(
        game.puzzle.start.after_all(&game.moves).as_ref(),
        Some(position)
    );
    let total: u32 = history
        .iter()
        .map(|game| Counts::of(&game.moves).cells)
        .sum();
    assert_eq!(cells(view), i64::from(total));
    if let Some(slides) = slides(view) {
        assert_eq!(slides, game.moves.len() as i64);
    }
}

/// How many squares the pieces have moved in all.
fn travelled(from: &BoardView, to: &BoardView) -> i64 {
    let width = from.width;
    let distances = from.pieces.iter().zip(&to.pieces).map(|(old, new)| {
        assert_eq!(old.piece, new.piece, "the document order changed");
        let (old, new) = (old.square, new.square);
        (old / width).abs_diff(new / width) + (old % width).abs_diff(new % width)
    });
    distances.sum::<usize>() as i64
}

pub(super) fn figure(view: &Seen, label: &str) -> Option<i64> {
    number(view.stats.iter().find(|stat| stat.label.en() == label)?)
}

fn number(stat: &Stat) -> Option<i64> {
    match &stat.value {
        StatValue::Text(text) => text.en().parse().ok(),
        StatValue::Clock(_) => None,
    }
}

/// The count of cells, wherever this mode's panel puts it.
pub(super) fn cells(view: &Seen) -> i64 {
    let in_small_print = |index: usize| {
        view.stats[index]
            .detail
            .en()
            .split(' ')
            .find_map(|word| word.parse().ok())
    };
    let cells = match view.mode.unwrap() {
        Mode::Tiles => figure(view, "Cells").or(figure(view, "Moves")),
        Mode::Jam => in_small_print(0),
        Mode::Challenge => in_small_print(2),
    };
    cells.unwrap()
}

pub(super) fn slides(view: &Seen) -> Option<i64> {
    figure(view, "Slides").or(figure(view, "Moves"))
}

fn bests(view: &Seen) -> (Option<i64>, Vec<&Text>) {
    let details = view.stats.iter().map(|stat| &stat.detail);
    let tile_bests = details.filter(|detail| detail.en().starts_with("best"));
    (
        figure(view, "Your best"),
        tile_bests.chain([&view.jam_best]).collect(),
    )
}
