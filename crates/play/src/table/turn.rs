//! The table itself: making and unmaking moves, whoever asks for them.

use sidle_protocol::rules::{Counts, Move, Position, tidy};
use sidle_reading::{Letters, Played, Travel, read_moves};

use super::gesture::Gesture;
use super::hand::Hand;
use super::helper::Helper;
use crate::context::Context;
use crate::event::{Dialog, Event, Sound};
use crate::game::{Attempt, Clock, Guide, Help, Marks, Solution, Terms};
use crate::outcome::Outcome;
use crate::view::{Action, BoardView, Dock, View};
use crate::words::{self, button};

/// Of a longer list of typed moves, only the end is worth hearing.
const MOVES_SPOKEN: usize = 3;

pub(crate) struct Table {
    number: u32,
    attempt: Attempt,
    hand: Hand,
    helper: Helper,
    /// What the solver last played, until the player moves.
    solution: Option<Solution>,
    /// It takes no more moves, though it is neither won nor out of moves.
    is_closed: bool,
    is_celebrating: bool,
    /// When the field for typing moves was opened.
    typing_since_ms: Option<u64>,
}

/// What an event did at the table.
pub(crate) struct Turn {
    pub(crate) outcome: Outcome,
    pub(crate) moves: Vec<Move>,
    pub(crate) was_helped: bool,
}

impl Table {
    pub(crate) fn new(attempt: Attempt, cx: &mut Context) -> Self {
        Self {
            number: cx.put_up_board(),
            attempt,
            hand: Hand::default(),
            helper: Helper::default(),
            solution: None,
            is_closed: false,
            is_celebrating: false,
            typing_since_ms: None,
        }
    }

    pub(crate) fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub(crate) fn marks_mut(&mut self) -> &mut Marks {
        &mut self.attempt.marks
    }

    pub(crate) fn is_seeking_best(&self) -> bool {
        self.helper.is_seeking_best()
    }

    pub(crate) fn offer(&mut self, found: Option<&Guide>) {
        found.into_iter().for_each(|found| self.helper.offer(found));
    }

    pub(crate) fn guide(&self) -> Option<&Guide> {
        self.helper.guide()
    }

    /// Makes hints follow this route from here.
    pub(crate) fn set_guide(&mut self, guide: Guide) {
        self.helper = Helper::Idle(Some(guide));
    }

    pub(crate) fn close(&mut self) {
        self.is_closed = true;
    }

    /// For a win here and now, as opposed to one that is come back to.
    pub(crate) fn celebrate(&mut self) {
        self.is_celebrating = self.attempt.is_won();
    }

    pub(crate) fn is_live(&self, terms: Terms, cx: &Context) -> bool {
        !self.is_finished(terms) && !cx.attention.is_dealing
    }

    pub(crate) fn is_playing_back(&self) -> bool {
        matches!(self.helper, Helper::PlayingBack(_))
    }

    pub(crate) fn can_restart(&self, cx: &Context) -> bool {
        let sheds_help = self.attempt.is_level() && self.attempt.marks.assisted;
        (self.attempt.is_begun() || self.attempt.clock != Clock::default() || sheds_help)
            && !cx.attention.is_dealing
    }

    /// What Escape would do here.
    pub(crate) fn escape(&self) -> Option<Event> {
        if self.helper.is_working() {
            return Some(Event::Stop);
        }
        (self.hand.is_busy() || self.helper.is_helping()).then_some(Event::Escape)
    }

    pub(crate) fn handle(&mut self, event: &Event, terms: Terms, cx: &mut Context) -> Turn {
        let (was_helping, mut moves) = (self.helper.is_helping(), Vec::new());
        match event {
            Event::Show(Dialog::Words) => self.typing_since_ms = Some(cx.now.steady_ms),
            // Otherwise a solve typed in one go would take no time, a best never to be beaten.
            Event::MovesText(_) | Event::TypedMoves(_)
                if terms.is_timed && self.is_live(terms, cx) =>
            {
                self.attempt
                    .clock
                    .start(self.typing_since_ms.unwrap_or(cx.now.steady_ms));
            }
            _ => {}
        }
        let was_playing_back = self.is_playing_back();
        let mut outcome = match (event, &self.solution) {
            (Event::WriteSolution, Some(solution)) => Outcome::Write(Box::new(solution.clone())),
            _ => self.hand.look(event, self.attempt.position(), cx),
        };
        if *event == Event::Stop && self.helper.is_working() {
            self.helper.stop();
            cx.say(words::help::STOPPED);
            outcome = Outcome::Done;
        } else if self.is_live(terms, cx) {
            outcome = outcome.or_else(|| self.play(event, terms, &mut moves, cx));
        }
        match &self.helper {
            Helper::PlayingBack(playback)
                if !was_playing_back || matches!(event, Event::SolveWith(_)) =>
            {
                let (start, guide) = (self.attempt.position().clone(), playback.guide.clone());
                self.solution = Some(Solution { start, guide });
            }
            Helper::PlayingBack(_) => {}
            _ => _ = self.solution.take_if(|_| !moves.is_empty()),
        }
        if !moves.is_empty() {
            self.hand.note_move();
            cx.sound(Sound::Slide);
            cx.notices.let_way_back_lapse(&mut cx.outbox);
        }
        let was_helped = self.helper.is_helping() && !was_helping;
        Turn {
            outcome,
            moves,
            was_helped,
        }
    }

    /// Takes back the last move without a word.
    pub(crate) fn take_back(&mut self) -> Option<Move> {
        let back = self.attempt.undo()?;
        self.helper.follow(back);
        self.hand.note_move();
        Some(back)
    }

    pub(crate) fn settle(&mut self, terms: Terms, cx: &Context) {
        if self.is_finished(terms) {
            self.helper = Helper::default();
        }
        if self.is_finished(terms) || self.is_playing_back() {
            self.hand.let_go();
        }
        if !cx.attention.is_on_board() || self.attempt.marks.paused {
            self.hand.leave_board();
        }
        self.helper.settle(terms, cx);
        let attention = cx.attention;
        let is_shown = !(attention.is_hidden || attention.is_waiting || attention.is_out_of_sight);
        (self.attempt.clock).run(is_shown && !self.attempt.is_won(), cx.now.steady_ms);
    }

    /// Draws the board, and a dock that holds the help if there is any, and otherwise `message`.
    pub(crate) fn draw(&self, terms: Terms, message: Dock, view: &mut View, cx: &Context) {
        let position = self.attempt.position();
        let mut board = BoardView {
            number: self.number,
            is_live: self.is_live(terms, cx),
            is_celebrating: self.is_celebrating,
            ..BoardView::plain(position, terms.star_colour)
        };
        self.hand
            .draw(position, terms.moves_left(&self.attempt), &mut board);
        if let Helper::Hinting(hint) = &self.helper {
            hint.draw(position, &mut board);
        }
        view.dock = self.helper.dock(position, terms.help).unwrap_or(message);
        if self.solution.is_some() && (view.dock.action.is_none() || self.attempt.is_won()) {
            view.dock.action = Some(Action::new(button::IN_WRITING, Event::WriteSolution));
        }
        if board.is_live && !self.is_playing_back() {
            view.dock.nudger = self.hand.nudger(position);
        }
        view.board = Some(board);
        view.puzzle = words::names::heading(&self.attempt);
    }

    pub(crate) fn undo_button(&self, terms: Terms, cx: &Context) -> Action {
        let can_undo = self.is_live(terms, cx) && !self.attempt.moves().is_empty();
        Action::new(button::UNDO, Event::Undo).when(can_undo)
    }

    /// The buttons of a game with all help; those of a playback take their place.
    pub(crate) fn toolbar(&self, terms: Terms, last: Action, cx: &Context) -> Vec<Action> {
        if let Helper::PlayingBack(playback) = &self.helper {
            return playback.toolbar(cx);
        }
        let is_live = self.is_live(terms, cx);
        vec![
            self.undo_button(terms, cx),
            Action::new(button::REDO, Event::Redo).when(is_live && self.attempt.can_redo()),
            Action::new(button::HINT, Event::Hint).when(is_live),
            if self.helper.is_slow() {
                Action::new(button::STOP, Event::Stop)
            } else {
                // It asks first even where there is one method, since a slip would spoil the puzzle.
                Action::new(button::SOLVE, Event::Show(Dialog::Method)).when(is_live)
            },
            Action::new(button::RESTART, Event::Restart).when(self.can_restart(cx)),
            last,
        ]
    }

    fn is_finished(&self, terms: Terms) -> bool {
        self.is_closed || self.attempt.is_won() || terms.moves_left(&self.attempt) == Some(0)
    }

    fn play(
        &mut self,
        event: &Event,
        terms: Terms,
        made: &mut Vec<Move>,
        cx: &mut Context,
    ) -> Outcome {
        let position = &self.attempt.position().clone();
        if let Helper::PlayingBack(playback) = &mut self.helper
            && let Some(due) = playback.handle(event, position, cx)
        {
            if let Some(step) = due {
                playback.follow(step, cx);
                made.extend(self.make(step, terms, cx));
            }
            return Outcome::Done;
        }
        match event {
            Event::Undo | Event::Redo if terms.help == Help::None => return Outcome::Ignored,
            Event::Undo | Event::Redo => made.extend(self.retrace(*event == Event::Undo, cx)),
            Event::TypedMoves(text) => return self.play_typed(text, terms, made, cx),
            // A mouse on its way to Stop must not play.
            Event::Hover(_) if self.helper.is_working() => {}
            _ => match self
                .hand
                .read(event, position, terms.moves_left(&self.attempt), cx)
            {
                Some(Gesture::Nothing) => {}
                Some(Gesture::Grasp | Gesture::Blocked(..)) => self.helper.yield_board(cx),
                Some(Gesture::Move(step)) => {
                    made.extend(self.make_own(step, terms, cx));
                    self.report(step, terms, cx);
                }
                None if self.helper.handle(event, position, terms, cx).is_some() => {}
                None => return Outcome::Ignored,
            },
        }
        Outcome::Done
    }

    fn make(&mut self, step: Move, terms: Terms, cx: &Context) -> Option<Move> {
        if terms.is_timed {
            self.attempt.clock.start(cx.now.steady_ms);
        }
        self.attempt.play(step, cx.now)
    }

    fn make_own(&mut self, step: Move, terms: Terms, cx: &mut Context) -> Option<Move> {
        self.helper.yield_board(cx);
        self.make(step, terms, cx)
            .inspect(|&step| self.helper.follow(step))
    }

    fn report(&self, step: Move, terms: Terms, cx: &mut Context) {
        cx.say(words::board::move_report(self.attempt.position(), step));
        if let Some(left) = terms
            .moves_left(&self.attempt)
            .filter(|_| !self.is_finished(terms))
        {
            cx.say(words::board::moves_left(left));
        }
    }

    fn retrace(&mut self, is_undo: bool, cx: &mut Context) -> Option<Move> {
        use words::board::{NOTHING_TO_REDO, NOTHING_TO_UNDO, REDONE, UNDONE};
        self.helper.yield_board(cx);
        self.hand.leave_board();
        let (step, done, refusal) = match is_undo {
            true => (self.attempt.undo(), UNDONE, NOTHING_TO_UNDO),
            false => (self.attempt.redo(cx.now), REDONE, NOTHING_TO_REDO),
        };
        cx.say(step.map_or(refusal, |_| done));
        self.helper.follow(step?);
        cx.say(words::board::move_report(self.attempt.position(), step?));
        step
    }

    fn play_typed(
        &mut self,
        text: &str,
        terms: Terms,
        made: &mut Vec<Move>,
        cx: &mut Context,
    ) -> Outcome {
        let moves_left = terms.moves_left(&self.attempt);
        let Played { moves, notes, .. } =
            match read_typed(text, self.attempt.position(), moves_left) {
                Ok(played) => played,
                Err(reason) => return Outcome::Refused(reason),
            };
        for note in notes {
            cx.mention(note.text.to_string());
        }
        let is_long = moves.len() > MOVES_SPOKEN;
        if is_long {
            cx.say(words::board::played_many(
                Counts::of(&moves).get(terms.metric),
            ));
        }
        for (number, &step) in (1..).zip(&moves) {
            made.extend(self.make_own(step, terms, cx));
            if !is_long || number == moves.len() {
                self.report(step, terms, cx);
            }
        }
        cx.profile.drafts.moves.clear();
        Outcome::CloseDialog
    }
}

/// A list with one bad move is refused whole, so the player always knows where they stand.
fn read_typed(text: &str, from: &Position, moves_left: Option<u32>) -> Result<Played, String> {
    tidy(text).map_err(|cause| cause.to_string())?;
    let read = |travel| read_moves(from, text, travel, &Letters::default());
    // A slip of one letter is often legal as the gap's way, so only a whole solution is taken so.
    let wins = |played: &Played| {
        from.after_all(&played.moves)
            .is_some_and(|end| end.is_won())
    };
    let played = read(None)
        .ok()
        .filter(wins)
        .map_or_else(|| read(Some(Travel::Tile)), Ok);
    let played = played.map_err(|fault| fault.to_string())?;
    match (Counts::of(&played.moves).cells, moves_left) {
        (0, _) => Err(words::board::NOTHING_TYPED.to_owned()),
        (cells, Some(left)) if cells > left => Err(words::board::over_budget(cells, left)),
        _ => Ok(played),
    }
}
