//! A second jam, which moves letters a cell at a time on a grid and shares no code with the first.

use std::collections::{BTreeSet, HashSet};
use std::fmt;

const EMPTY: u8 = b'o';
const WALL: u8 = b'x';

/// A board as it is written: the letters row by row, then the exit.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LetterGrid {
    letters: Vec<u8>,
    side: usize,
    exit: &'static str,
}

impl LetterGrid {
    /// Reads the written form only, and trusts it.
    pub fn read(text: &str) -> Self {
        let (letters, exit) = text.split_at(text.find(':').unwrap_or(text.len()));
        let exits = ["", ":left", ":top", ":bottom"];
        Self {
            letters: letters.into(),
            side: letters.len().isqrt(),
            exit: exits.into_iter().find(|&known| known == exit).unwrap(),
        }
    }

    pub fn is_won(&self) -> bool {
        let star = [b'X', b'A'].into_iter().find_map(|star| self.ends(star));
        let (first, last) = star.unwrap();
        match self.exit {
            ":top" => first < self.side,
            ":bottom" => last / self.side == self.side - 1,
            ":left" => first % self.side == 0,
            _ => last % self.side == self.side - 1,
        }
    }

    /// Every legal slide as its letter, its distance (plus is right or down) and its result.
    pub fn slides(&self) -> Vec<(char, i8, Self)> {
        self.moves(i8::MAX)
    }

    /// `None` if the board is unsolvable.
    pub fn fewest_cells(&self) -> Option<u32> {
        self.fewest(1)
    }

    /// `None` if the board is unsolvable.
    pub fn fewest_slides(&self) -> Option<u32> {
        self.fewest(i8::MAX)
    }

    fn fewest(&self, longest_move: i8) -> Option<u32> {
        let mut seen = HashSet::from([self.clone()]);
        let mut layer = vec![self.clone()];
        let mut depth = 0;
        while !layer.iter().any(Self::is_won) {
            let reached = layer.iter().flat_map(|grid| grid.moves(longest_move));
            layer = reached
                .map(|(_, _, grid)| grid)
                .filter(|grid| !seen.contains(grid) && seen.insert(grid.clone()))
                .collect();
            if layer.is_empty() {
                return None;
            }
            depth += 1;
        }
        Some(depth)
    }

    fn moves(&self, longest: i8) -> Vec<(char, i8, Self)> {
        let letters = self.letters.iter().copied();
        let vehicles: BTreeSet<u8> = letters.filter(|&it| it != EMPTY && it != WALL).collect();
        let mut moves = Vec::new();
        for letter in vehicles {
            for sign in [-1, 1] {
                let first = self.step(letter, sign);
                let trail = std::iter::successors(first, |grid| grid.step(letter, sign));
                let numbered = (1..=longest).zip(trail);
                moves.extend(numbered.map(|(cells, grid)| (letter.into(), sign * cells, grid)));
            }
        }
        moves
    }

    /// Rubs out the letter at a vehicle's tail and writes it in front of its head.
    fn step(&self, letter: u8, sign: i8) -> Option<Self> {
        let (first, last) = self.ends(letter)?;
        let stride = if last - first < self.side {
            1
        } else {
            self.side
        };
        let (head, tail) = if sign > 0 {
            (last, first)
        } else {
            (first, last)
        };
        let place_in_line = (head / stride % self.side).checked_add_signed(sign.into())?;
        let ahead = head.checked_add_signed(isize::from(sign) * stride as isize)?;
        (place_in_line < self.side && self.letters[ahead] == EMPTY).then(|| {
            let mut next = self.clone();
            next.letters.swap(tail, ahead);
            next
        })
    }

    fn ends(&self, letter: u8) -> Option<(usize, usize)> {
        let first = self.letters.iter().position(|&it| it == letter)?;
        Some((first, self.letters.iter().rposition(|&it| it == letter)?))
    }
}

impl fmt::Display for LetterGrid {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let letters = String::from_utf8_lossy(&self.letters);
        write!(out, "{letters}{}", self.exit)
    }
}
