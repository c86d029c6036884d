//! A puzzle as it was read, and how every answer names it.

use std::fmt;

use sidle_protocol::rules::tiles::Goal;
use sidle_protocol::rules::{Move, Position, write_moves};
use sidle_protocol::{Fault, Link, Puzzle};
use sidle_reading::{Choice, Letters, Note, Travel};
use sidle_words::Text;

use crate::drawing::draw;
use crate::json;

pub(crate) struct Given {
    pub(crate) position: Position,
    /// The link that dealt it, and the board that it dealt.
    pub(crate) dealt: Option<Puzzle>,
    pub(crate) letters: Letters,
    pub(crate) notes: Vec<String>,
}

impl Given {
    /// Moves in the letters that the user knows.
    pub(crate) fn write(&self, moves: &[Move], travel: Travel) -> String {
        let shown = |&step: &Move| travel.written(self.letters.shown_move(step));
        write_moves(&Vec::from_iter(moves.iter().map(shown)))
    }

    /// Whether its moves are written as the way that a gap travels.
    pub(crate) fn moves_gap(&self, travel: Travel) -> bool {
        travel == Travel::Gap && matches!(self.position, Position::Tiles(_))
    }

    /// The shortest link that opens it.
    pub(crate) fn link(&self) -> Link {
        let is_its_own = |it: &&Puzzle| {
            it.start == self.position && matches!(it.link, Link::Dealt(..) | Link::Journey { .. })
        };
        let dealt = self.dealt.as_ref().filter(is_its_own);
        dealt.map_or_else(|| Link::Board(self.position.clone()), |it| it.link.clone())
    }

    pub(crate) fn board(&self) -> String {
        self.letters.shown_board(&self.position)
    }

    pub(crate) fn to_json(&self, travel: Travel) -> json::Puzzle {
        let (goal, lot) = match &self.position {
            Position::Tiles(board) => (Some(board.finished().without_goal()), None),
            Position::Jam(lot) => (None, Some(lot)),
        };
        json::Puzzle {
            goal: goal.map(|goal| goal.to_string()),
            letters: self.moves_gap(travel).then_some("gap"),
            car: lot.map(|lot| self.letters.star(lot)),
            exit: lot.map(|lot| lot.exit().name()),
            link: Link::Board(self.position.clone()).to_string(),
            notes: self.notes.clone(),
        }
    }

    /// Points an impossible board to the goals that it can reach.
    pub(crate) fn explain(&self, fault: Fault) -> Fault {
        let (Fault::Unsolvable(message), Position::Tiles(board)) = (&fault, &self.position) else {
            return match fault {
                Fault::Unsolvable(message) => Fault::Unsolvable(self.with_notes(message)),
                fault => fault,
            };
        };
        let reached = Goal::NAMED.into_iter().filter_map(|goal| {
            let aimed = board.toward(&goal).ok().filter(|it| it.is_solvable())?;
            Some(format!(
                "--goal {goal} ({})",
                aimed.finished().without_goal()
            ))
        });
        let hint = match Vec::from_iter(reached).join(" or ") {
            goals if goals.is_empty() => Text::EMPTY,
            goals => format!("It can reach another goal: try {goals}.").into(),
        };
        Fault::Unsolvable(self.with_notes(message.clone().then(hint)))
    }

    /// A guess may be the very reason why a board can't be solved.
    fn with_notes(&self, message: Text) -> Text {
        message.then(self.notes.iter().map(Text::from).collect())
    }
}

/// The drawing, then the goal or the starred car, then the notes: it reads back as the same puzzle.
impl fmt::Display for Given {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let drawing = draw(&self.position);
        writeln!(
            out,
            "{}",
            String::from_iter(drawing.chars().map(|it| self.letters.shown(it)))
        )?;
        match &self.position {
            Position::Tiles(board) => write!(out, "Goal: {}", board.finished().without_goal())?,
            Position::Jam(lot) => write!(
                out,
                "Car: {}, exit: {}",
                self.letters.star(lot),
                lot.exit().name()
            )?,
        }
        self.notes
            .iter()
            .try_for_each(|note| write!(out, "\nNote: {note}"))
    }
}

pub(crate) fn with_option(note: &Note) -> String {
    let option = match note.choice {
        None => "",
        Some(Choice::Travel) => " --letters tile or --letters gap says which is meant.",
        Some(Choice::Goal) => " --goal names another.",
        Some(Choice::Car) => " --car names the starred car.",
    };
    format!("{}{option}", note.text)
}
