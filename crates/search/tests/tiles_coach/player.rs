//! A seeded, noisy model of a person who solves tiles. It knows only the rules.

use std::collections::{HashMap, VecDeque};
use std::rc::Rc;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sidle_rules::tiles::{Board, Push};
use sidle_search::tiles::coach::Part::{self, Column, Corner, LastStrip, Row};

/// One step in this many is taken without thought.
const CARELESS: usize = 15;

const PLANS_4: [&[Part]; 3] = [
    &[Row(0), Column(0), Corner],
    &[Row(0), Row(1), LastStrip],
    &[Column(0), Row(0), Corner],
];
/// The last two switch method half way.
const PLANS_5: [&[Part]; 5] = [
    &[Row(0), Column(0), Row(1), Column(1), Corner],
    &[Row(0), Row(1), Row(2), LastStrip],
    &[Column(0), Row(0), Column(1), Row(1), Corner],
    &[Row(0), Column(0), Row(1), Row(2), LastStrip],
    &[Row(0), Row(1), Column(0), Column(1), Corner],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fumble {
    Circle,
    BrokeLine,
    HomeTooEarly,
}

pub(crate) struct Played {
    pub(crate) pushes: Vec<Push>,
    /// `None` if luck left no room for the fumble that was asked for.
    pub(crate) planted: Option<(Part, Fumble)>,
}

/// Two tiles, each with the square that it is wanted on. A lone tile is named twice.
type Wish = [(u8, usize); 2];

/// What the player knows from practice: how far each wish is, by frame and locked squares.
#[derive(Default)]
pub(crate) struct Practice(HashMap<(usize, u32, [usize; 2]), Rc<[u8]>>);

impl Practice {
    pub(crate) fn play(&mut self, start: &Board, fumble: Option<Fumble>, seed: u64) -> Played {
        let mut player = Player {
            practice: self,
            dice: ChaCha8Rng::seed_from_u64(seed),
            side: start.width(),
            boards: vec![*start],
            pushes: Vec::new(),
            locked: 0,
            line: Vec::new(),
            due: None,
        };
        let plans: &[_] = if player.side == 4 { &PLANS_4 } else { &PLANS_5 };
        let plan = plans[player.roll(plans.len())];
        // The ending is not a line, so it can't be a broken one.
        let victim = player.roll(plan.len() - usize::from(fumble == Some(Fumble::BrokeLine)));
        let mut planted = None;
        for (index, &part) in plan.iter().enumerate() {
            player.due = fumble.filter(|_| index == victim);
            player.stage(part);
            if index == victim && player.due.is_none() {
                planted = fumble.map(|fumble| (part, fumble));
            }
        }
        assert!(player.board().is_solved());
        let pushes = player.pushes;
        Played { pushes, planted }
    }
}

struct Player<'a> {
    practice: &'a mut Practice,
    dice: ChaCha8Rng,
    side: usize,
    boards: Vec<Board>,
    pushes: Vec<Push>,
    locked: u32,
    /// The line in hand. The player stops work on it on seeing it whole.
    line: Vec<usize>,
    /// The fumble that is still to be made in this stage.
    due: Option<Fumble>,
}

impl Player<'_> {
    fn stage(&mut self, part: Part) {
        let side = self.side;
        let (rows, columns) = match part {
            Row(row) => (row.into()..usize::from(row) + 1, 0..0),
            Column(column) => (0..0, column.into()..usize::from(column) + 1),
            Corner => (side - 3..side - 2, side - 3..side - 2),
            LastStrip => (0..0, 0..side - 2),
        };
        rows.for_each(|row| self.line((0..side).map(|at| row * side + at), side));
        columns.for_each(|column| self.line((0..side).map(|at| at * side + column), 1));
        if matches!(part, Corner | LastStrip) {
            let first = side * side - side - 2;
            self.walk([home(first), home(first + 1)]);
            if !self.board().is_solved() {
                self.step(side * side - 1);
            }
        }
    }

    fn line(&mut self, squares: impl Iterator<Item = usize>, inwards: usize) {
        let before = self.locked;
        let mut squares = Vec::from_iter(squares.filter(|square| before >> square & 1 == 0));
        if squares.is_empty() {
            return;
        }
        if self.roll(4) == 0 {
            squares.reverse();
        }
        self.fill(&squares, inwards);
        if self.due.take_if(|due| *due == Fumble::BrokeLine).is_some() {
            let steps = self.roll(6);
            self.wander(steps);
            self.locked = before;
            while self.are_home(&squares) {
                self.wander(1);
            }
            let steps = 3 + self.roll(4);
            self.wander(steps);
            self.fill(&squares, inwards);
        }
    }

    fn fill(&mut self, squares: &[usize], inwards: usize) {
        self.line = squares.to_vec();
        let (singles, pair) = squares.split_at(squares.len() - 2);
        if singles.len() >= 2 && self.roll(4) == 0 {
            self.walk([home(singles[0]), home(singles[1])]);
        }
        for &square in singles {
            self.walk([home(square); 2]);
            self.locked |= 1 << square;
        }
        self.pair(pair[0], pair[1], inwards);
        self.locked |= 1 << pair[0] | 1 << pair[1];
        self.line.clear();
    }

    fn pair(&mut self, mut first: usize, mut last: usize, inwards: usize) {
        if self.due == Some(Fumble::HomeTooEarly) && !self.are_home(&[first, last]) {
            self.walk([home(first); 2]);
            let door = (home(last).0, last + inwards);
            if ![last, door.1].contains(&self.square_of(door.0)) {
                self.walk_past(first, [door; 2]);
                self.due = None;
            }
        } else if self.roll(5) == 0 {
            (first, last) = (last, first);
        }
        if self.are_home(&[first, last]) {
            return;
        }
        let (parked, behind) = ((home(first).0, last), (home(last).0, last + inwards));
        if self.roll(4) > 0 {
            self.walk([parked; 2]);
            self.walk_past(last, [behind; 2]);
        }
        // This is also the way out of a trap.
        self.walk([parked, behind]);
        self.walk([home(first), home(last)]);
    }

    fn walk_past(&mut self, kept: usize, wish: Wish) {
        self.locked |= 1 << kept;
        self.walk(wish);
        self.locked &= !(1 << kept);
    }

    /// Does nothing if the wish can't be met.
    fn walk(&mut self, wish: Wish) {
        let far = self.distances(wish.map(|(_, square)| square));
        loop {
            let gap = self.board().gap();
            let tiles = wish.map(|(tile, _)| self.square_of(tile));
            let here = far[key(gap, tiles)];
            let is_whole = !self.line.is_empty() && self.are_home(&self.line);
            if here == 0 || here == u8::MAX || is_whole {
                return;
            }
            if self.due == Some(Fumble::Circle) && self.roll(6) == 0 {
                self.circle();
            }
            let mut choices = self.open_around(gap);
            // A careless step takes the gap a longer way, but pushes no wanted tile back.
            let is_careless = self.roll(CARELESS) == 0;
            let came_from = self.came_from();
            choices.retain(|&from| {
                far[key(from, moved(tiles, from, gap))] < here
                    || (is_careless && !tiles.contains(&from) && Some(from) != came_from)
            });
            let choice = self.roll(choices.len());
            self.step(choices[choice]);
        }
    }

    /// Sets off the wrong way, and takes it all back.
    fn circle(&mut self) {
        let (from, steps) = (self.boards.len() - 1, 3 + self.roll(6));
        self.wander(steps);
        for index in (from..from + steps).rev() {
            self.step(self.boards[index].gap());
        }
        self.due = None;
    }

    fn wander(&mut self, steps: usize) {
        for _ in 0..steps {
            let mut choices = self.open_around(self.board().gap());
            if choices.len() > 1 {
                choices.retain(|&from| Some(from) != self.came_from());
            }
            let choice = self.roll(choices.len());
            self.step(choices[choice]);
        }
    }

    fn distances(&mut self, wanted: [usize; 2]) -> Rc<[u8]> {
        let name = (self.side, self.locked, wanted);
        if let Some(known) = self.practice.0.get(&name) {
            return Rc::clone(known);
        }
        let mut far = vec![u8::MAX; 1 << 15];
        let gaps = (0..self.side * self.side).filter(|gap| self.locked >> gap & 1 == 0);
        let gaps = gaps.filter(|gap| !wanted.contains(gap));
        let mut queue = VecDeque::from_iter(gaps.map(|gap| (gap, wanted, 0)));
        while let Some((gap, tiles, cells)) = queue.pop_front() {
            if far[key(gap, tiles)] == u8::MAX {
                far[key(gap, tiles)] = cells;
                let around = self.open_around(gap).into_iter();
                queue.extend(around.map(|from| (from, moved(tiles, from, gap), cells + 1)));
            }
        }
        Rc::clone(self.practice.0.entry(name).or_insert(far.into()))
    }

    fn open_around(&self, gap: usize) -> Vec<usize> {
        let ways = sidle_rules::Direction::ALL.into_iter();
        let around = ways.filter_map(|way| way.step(gap, 1, self.side, self.side));
        around
            .filter(|square| self.locked >> square & 1 == 0)
            .collect()
    }

    fn step(&mut self, from: usize) {
        let push = self.board().push_from(from).unwrap();
        self.boards.push(self.board().after(push).unwrap());
        self.pushes.push(push);
    }

    fn board(&self) -> Board {
        *self.boards.last().unwrap()
    }

    fn came_from(&self) -> Option<usize> {
        self.boards.iter().nth_back(1).map(Board::gap)
    }

    fn square_of(&self, tile: u8) -> usize {
        self.board().square_of(tile).unwrap()
    }

    fn are_home(&self, squares: &[usize]) -> bool {
        squares
            .iter()
            .all(|&square| self.board().is_home(home(square).0))
    }

    fn roll(&mut self, sides: usize) -> usize {
        self.dice.next_u32() as usize % sides
    }
}

fn home(square: usize) -> (u8, usize) {
    (square as u8 + 1, square)
}

fn moved(tiles: [usize; 2], from: usize, to: usize) -> [usize; 2] {
    tiles.map(|square| if square == from { to } else { square })
}

fn key(gap: usize, [first, second]: [usize; 2]) -> usize {
    gap << 10 | first << 5 | second
}
