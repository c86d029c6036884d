//! One stage of a method against par: a stage of a solve again, or fresh ones without end.

use sidle_protocol::coaching::{Exercise, Part};
use sidle_protocol::commands::{DealDrill, Teach};
use sidle_protocol::rules::tiles::Board;
use sidle_protocol::rules::{Counts, Position};
use sidle_protocol::saved::{KeptDrill, Mode};
use sidle_protocol::{Lane, Link, Method, TileKind};

use super::screen::Screen;
use crate::choice::Choice;
use crate::context::Context;
use crate::event::{Event, Focus, Key, Piece, Sound};
use crate::game::{AnyGame, Attempt, Terms};
use crate::lessons::lesson_for;
use crate::notices::Subject;
use crate::outbox::Job;
use crate::outcome::{Destination, Outcome, Practice, Recording};
use crate::table::Table;
use crate::tiles::is_in_line;
use crate::view::{Action, Dock, Stat, Tone, View};
use crate::words::refusal::Situation;
use crate::words::{self, Message, button, figure};

pub(super) struct Drill {
    /// Until the first is dealt, a solved board stands in.
    exercise: Exercise,
    table: Table,
    dealing: Job<DealDrill>,
    /// A drill from an older save may have a par under the lessons' way.
    measuring: Job<Teach>,
    /// The review that it was reached from.
    back: Option<Box<Recording>>,
    /// The player has left it, so it no longer stands in for the game.
    is_closed: bool,
}

impl Drill {
    pub(super) fn open(practice: Practice, cx: &mut Context) -> Option<Self> {
        cx.focus(Focus::Board);
        let kept = cx.profile.drill().cloned();
        let unfinished = kept.clone().filter(|kept| !kept.is_done());
        match practice {
            Practice::Kept => Some(Self::resume(kept?, None, cx).measured(cx)),
            Practice::Retry(exercise, back) => {
                let begun = unfinished.filter(|kept| kept.exercise == *exercise);
                Some(Self::resume(
                    begun.unwrap_or(KeptDrill::new(*exercise)),
                    back,
                    cx,
                ))
            }
            Practice::Fresh(size, method, part) => {
                Self::fresh(([size.into(); 2], method, part), unfinished, None, cx)
            }
            Practice::Like(stage, back) => Self::fresh(
                kind_of(&stage),
                unfinished.filter(|kept| kept.exercise != *stage),
                back,
                cx,
            ),
        }
    }

    /// Carries on with the `unfinished` drill if that is of this kind, and otherwise deals.
    fn fresh(
        kind @ ([width, height], method, part): Kind,
        unfinished: Option<KeptDrill>,
        back: Option<Box<Recording>>,
        cx: &mut Context,
    ) -> Option<Self> {
        if let Some(kept) = unfinished.filter(|kept| kind_of(&kept.exercise) == kind) {
            return Some(Self::resume(kept, back, cx).measured(cx));
        }
        let start = Position::Tiles(Board::solved(width, height).ok()?);
        let mut drill = Self {
            table: Table::new(Attempt::on_board(start.clone(), &[]), cx),
            exercise: Exercise {
                start,
                method,
                part,
                tiles: Vec::new(),
                par: 0,
                allowance: 0,
            },
            dealing: Job::default(),
            measuring: Job::default(),
            back,
            is_closed: false,
        };
        drill.deal(cx);
        Some(drill)
    }

    fn resume(kept: KeptDrill, back: Option<Box<Recording>>, cx: &mut Context) -> Self {
        let mut attempt = Attempt::on_board(kept.exercise.start.clone(), &kept.moves);
        attempt.marks.assisted = kept.was_helped;
        let drill = Self {
            exercise: kept.exercise,
            table: Table::new(attempt, cx),
            dealing: Job::default(),
            measuring: Job::default(),
            back,
            is_closed: false,
        };
        cx.say(drill.standing(cx));
        cx.say(words::board::overview(drill.attempt().position()));
        drill
    }

    fn measured(mut self, cx: &mut Context) -> Self {
        let Exercise {
            start: position,
            method,
            tiles,
            ..
        } = self.exercise.clone();
        self.measuring = cx.outbox.call(
            Lane::Review,
            &Teach {
                position,
                method,
                tiles,
            },
        );
        self
    }

    fn attempt(&self) -> &Attempt {
        self.table.attempt()
    }

    fn terms(&self) -> Terms {
        Terms::drill(&self.exercise)
    }

    fn is_dealt(&self) -> bool {
        !self.exercise.tiles.is_empty()
    }

    fn is_done(&self) -> bool {
        self.is_dealt() && self.exercise.is_met_by(self.attempt().position())
    }

    fn deal(&mut self, cx: &mut Context) {
        let (size, method, part) = kind_of(&self.exercise);
        let [width, height] = size.map(|side| side as u8);
        self.dealing = cx.outbox.call(
            Lane::Preview,
            &DealDrill {
                width,
                height,
                method,
                part,
            },
        );
    }

    /// A tile of an earlier stage that has left its home.
    fn disturbed(&self) -> Option<u8> {
        let Position::Tiles(now) = self.attempt().position() else {
            return None;
        };
        let mut finished = finished_tiles(&self.exercise).into_iter();
        finished.find(|&tile| !now.is_home(tile))
    }

    fn message(&self, cx: &Context) -> (Tone, Message) {
        let (attempt, shown) = (self.attempt(), cx.profile.settings.tile_metric);
        match self.disturbed() {
            _ if !self.is_dealt() => (Tone::Quiet, Message::new("", words::method::DEALING)),
            Some(tile) => (Tone::Hint, words::method::disturbed(tile)),
            None if self.is_done() => {
                let (played, was_helped) = (attempt.counts().cells, attempt.marks.assisted);
                (
                    Tone::Good,
                    words::method::drilled(&self.exercise, played, shown, was_helped),
                )
            }
            None => (Tone::Plain, words::method::task(&self.exercise, shown)),
        }
    }

    fn play(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        let was_disturbed = self.disturbed().is_some();
        let turn = self.table.handle(event, self.terms(), cx);
        self.table.marks_mut().assisted |= turn.was_helped;
        if !turn.moves.is_empty() && self.is_done() {
            self.table.celebrate();
            cx.conclude(Sound::Won);
            cx.say(self.standing(cx));
        } else if self.disturbed().is_some() && !was_disturbed {
            cx.say(self.standing(cx));
        }
        turn.outcome
    }

    /// The game in progress, if it is of this size, and otherwise a new one.
    fn whole_puzzle(&self, cx: &Context) -> Action {
        let size @ [width, height] = sides(&self.exercise.start);
        let fits = |game: &AnyGame| !game.is_over() && sides(game.attempt().position()) == size;
        let event = match cx.profile.games.of(Mode::Tiles).is_some_and(fits) {
            true => Event::Switch(Mode::Tiles),
            false => TileKind::new(width, height)
                .map_or(Event::Close, |kind| Event::Deal(Choice::tiles(kind))),
        };
        Action::new(button::WHOLE_PUZZLE, event)
    }
}

/// The width and the height, the method and the stage.
type Kind = ([usize; 2], Method, Part);

fn kind_of(exercise: &Exercise) -> Kind {
    (sides(&exercise.start), exercise.method, exercise.part)
}

fn sides(position: &Position) -> [usize; 2] {
    [position.width(), position.height()]
}

impl Screen for Drill {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        if let Some(answer) = self.dealing.answer(event) {
            if let Some(exercise) = cx.check(answer, Subject::Board) {
                *self = Self::resume(KeptDrill::new(exercise), self.back.take(), cx);
            }
            return Outcome::Done;
        }
        if let Some(Ok(legs)) = self.measuring.answer(event) {
            let taught = legs.iter().map(|leg| Counts::of(&leg.moves).cells).sum();
            let Exercise { par, allowance, .. } = &mut self.exercise;
            (*par, *allowance) = ((*par).max(taught), (*allowance).max(taught));
            return Outcome::Done;
        }
        match event {
            Event::Close => {
                self.is_closed = true;
                return Recording::or_game(self.back.take(), cx.profile.games.mode());
            }
            &Event::Learn(lesson) => {
                return Outcome::Go(Destination::Lesson(lesson, self.back.take()));
            }
            Event::New => self.deal(cx),
            Event::Key(Key::Act) if self.is_done() => self.deal(cx),
            Event::Restart if self.table.can_restart(cx) => {
                *self = Self::resume(KeptDrill::new(self.exercise.clone()), self.back.take(), cx);
            }
            _ => return self.play(event, cx),
        }
        Outcome::Done
    }

    fn settle(&mut self, cx: &mut Context) {
        if self.is_done() {
            self.table.close();
        }
        self.table.settle(self.terms(), cx);
        if self.is_dealt() {
            let mut kept = KeptDrill::new(self.exercise.clone());
            kept.moves = self.attempt().moves().to_vec();
            kept.was_helped = self.attempt().marks.assisted;
            kept.is_open = !self.is_closed;
            cx.profile.keep_drill(kept);
        }
    }

    fn draw(&self, view: &mut View, cx: &Context) {
        let (terms, (tone, message)) = (self.terms(), self.message(cx));
        let whole = self.is_done().then(|| self.whole_puzzle(cx));
        self.table
            .draw(terms, Dock::new(tone, message).with(whole), view, cx);
        let width = self.exercise.start.width();
        if let Some(board) = view
            .board
            .as_mut()
            .filter(|_| view.dock.tone == Tone::Plain)
        {
            let (line, finished) = (self.exercise.part, finished_tiles(&self.exercise));
            for &tile in &self.exercise.tiles {
                if is_in_line(line, tile, width) && !finished.contains(&tile) {
                    board.spotlight(Piece::Tile(tile));
                }
            }
        }
        view.aside = Some(words::method::drill_title(self.exercise.part));
        view.stats = vec![
            Stat::new(figure::MOVES, Some(self.attempt().counts().cells)),
            Stat::new(figure::PAR, self.is_dealt().then_some(self.exercise.par)),
        ];
        view.toolbar = vec![
            self.table.undo_button(terms, cx),
            Action::new(button::HINT, Event::Hint).when(self.table.is_live(terms, cx)),
            Action::new(button::START_AGAIN, Event::Restart).when(self.table.can_restart(cx)),
            Action::new(
                button::LESSON,
                Event::Learn(lesson_for(&self.exercise, None)),
            ),
            Action::new(button::ANOTHER, Event::New).chosen(self.is_done()),
        ];
    }

    fn board(&self) -> Option<(&Link, &Position)> {
        Some((self.attempt().link(), self.attempt().position()))
    }

    fn puzzle(&self) -> Option<(&Link, &Position)> {
        let puzzle = self.attempt().puzzle();
        Some((&puzzle.link, &puzzle.start))
    }

    fn escape(&self) -> Option<Event> {
        self.table.escape().or(Some(Event::Close))
    }

    fn standing(&self, cx: &Context) -> String {
        self.message(cx).1.to_string()
    }

    fn situation(&self) -> Situation {
        if self.is_done() {
            Situation::StepDone
        } else {
            Situation::Learning
        }
    }
}

/// The tiles of the lines that were whole before the stage began.
fn finished_tiles(exercise: &Exercise) -> Vec<u8> {
    let Position::Tiles(start) = &exercise.start else {
        return Vec::new();
    };
    let (width, height) = (start.width(), start.height());
    let (rows, columns) = match exercise.part {
        Part::Corner => (height.saturating_sub(3), width.saturating_sub(3)),
        Part::LastStrip => (height - 2, 0),
        Part::Row(_) | Part::Column(_) => (height, width),
    };
    let lines = (0..rows as u8)
        .map(Part::Row)
        .chain((0..columns as u8).map(Part::Column));
    let tiles_of =
        |line: Part| (1..(width * height) as u8).filter(move |&it| is_in_line(line, it, width));
    let is_whole =
        |&line: &Part| tiles_of(line).all(|it| start.is_home(it) && exercise.tiles.contains(&it));
    lines.filter(is_whole).flat_map(tiles_of).collect()
}
