//! A board in play: its attempt, what the player is touching, and the help that they are getting.

use std::sync::Arc;

use sidle_protocol::rules::{Counts, Move};
use sidle_reading::Played;
use sidle_words::{Text, text};

use super::event::BoardEvent;
use super::gesture::Gesture;
use super::hand::Hand;
use super::helper::Helper;
use super::typed::read_typed;
use super::view::BoardView;
use crate::context::Context;
use crate::dialogs::Dialog;
use crate::effect::Sound;
use crate::event::{Control, Event};
use crate::game::{Attempt, Clock, Guide, Help, Marks, Solution, Terms};
use crate::outcome::Outcome;
use crate::screens::Place;
use crate::seam::Seam;
use crate::view::{Action, Dock, Scene};

/// Of a longer list of typed moves, only the end is worth hearing.
const MOVES_SPOKEN: usize = 3;

pub(crate) struct LiveBoard {
    number: u32,
    attempt: Attempt,
    hand: Hand,
    helper: Helper,
    /// What the solver last played, until the player moves.
    solution: Option<Arc<Solution>>,
    /// It takes no more moves, though it is neither won nor out of moves.
    is_closed: bool,
    is_celebrating: bool,
    /// When the field for typing moves was opened.
    typing_since_ms: Option<u64>,
}

/// What an event did on the board.
pub(crate) struct Turn {
    pub(crate) outcome: Outcome,
    pub(crate) moves: Vec<Move>,
    pub(crate) was_helped: bool,
}

impl LiveBoard {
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

    pub(crate) fn is_hinting(&self) -> bool {
        matches!(self.helper, Helper::Hinting(_) | Helper::Asking(..))
    }

    pub(crate) fn is_playing_back(&self) -> bool {
        matches!(self.helper, Helper::PlayingBack(_))
    }

    pub(crate) fn can_restart(&self, cx: &Context) -> bool {
        if self.attempt.is_contest() {
            return !self.attempt.moves().is_empty() && !cx.attention.is_dealing;
        }
        let sheds_help = self.attempt.is_level() && self.attempt.marks.assisted;
        (self.attempt.is_begun() || self.attempt.clock != Clock::default() || sheds_help)
            && !cx.attention.is_dealing
    }

    /// Whether an arrow would push a piece into the gap.
    pub(crate) fn takes_pushes(&self) -> bool {
        let is_over = self.is_closed || self.attempt.is_won();
        !is_over && !self.attempt.position().layout().is_driven() && !self.hand.is_busy()
    }

    /// What Escape would do here.
    pub(crate) fn escape(&self) -> Option<Event> {
        if self.helper.is_working() {
            return Some(Event::Control(Control::Stop));
        }
        (self.hand.is_busy() || self.helper.is_helping()).then_some(Event::Escape)
    }

    pub(crate) fn handle(&mut self, event: &Event, terms: Terms, cx: &mut Context) -> Turn {
        let (was_helping, mut moves) = (self.helper.is_helping(), Vec::new());
        match event {
            Event::Show(Dialog::Words) => self.typing_since_ms = Some(cx.now.steady_ms),
            // Otherwise a solve typed in one go would take no time, a best never to be beaten.
            Event::Board(BoardEvent::MovesText(_) | BoardEvent::TypedMoves(_))
                if terms.is_timed && self.is_live(terms, cx) =>
            {
                self.attempt
                    .clock
                    .start(self.typing_since_ms.unwrap_or(cx.now.steady_ms));
            }
            _ => {}
        }
        let was_playing_back = self.is_playing_back();
        let mut outcome = self.hand.look(event, self.attempt.position(), cx);
        if *event == Event::Control(Control::Stop) && self.helper.is_working() {
            self.helper.stop();
            cx.say(text!("help-stopped"));
            outcome = Outcome::Done;
        } else if self.is_live(terms, cx) {
            outcome = outcome.or_else(|| self.play(event, terms, &mut moves, cx));
        }
        match &self.helper {
            Helper::PlayingBack(playback)
                if !was_playing_back || matches!(event, Event::Board(BoardEvent::SolveWith(_))) =>
            {
                let (start, guide) = (self.attempt.position().clone(), playback.guide.clone());
                let game = Some(self.attempt().link().clone());
                self.solution = Some(Arc::new(Solution { start, guide, game }));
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

    /// Takes back every move, and ends any help.
    pub(crate) fn rewind(&mut self) {
        (self.hand, self.helper, self.solution) = Default::default();
        while self.attempt.undo().is_some() {}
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

    /// Its dock holds the help if there is any, and otherwise `message`.
    pub(crate) fn scene(
        &self,
        terms: Terms,
        message: Dock,
        toolbar: Vec<Action>,
        cx: &Context,
    ) -> Scene {
        let position = self.attempt.position();
        let mut board = BoardView {
            number: self.number,
            is_live: self.is_live(terms, cx),
            is_celebrating: self.is_celebrating,
            has_nudger: position.layout().is_driven(),
            ..position.layout().view(terms.star_colour)
        };
        self.hand
            .draw(position, terms.moves_left(&self.attempt), &mut board);
        if let Helper::Hinting(hint) = &self.helper {
            hint.draw(position, &mut board);
        }
        let mut dock = self.helper.dock(position, terms.help).unwrap_or(message);
        if let Some(solution) = &self.solution
            && (dock.action.is_none() || self.attempt.is_won())
        {
            let written = Place::Steps(Some(solution.clone()));
            dock.action = Some(Action::new(text!("button-step-by-step"), written));
        }
        let is_own_turn = board.is_live && !self.is_playing_back();
        Scene {
            nudger: self.hand.nudger(position).filter(|_| is_own_turn),
            ..Scene::new(position, board, dock, toolbar)
        }
    }

    /// The three buttons of a game with help; those of a playback take their place.
    pub(crate) fn toolbar(&self, terms: Terms, hint: Text, cx: &Context) -> Vec<Action> {
        if let Helper::PlayingBack(playback) = &self.helper {
            return playback.toolbar(cx);
        }
        let is_live = self.is_live(terms, cx);
        let can_undo = is_live && !self.attempt.moves().is_empty();
        let mut buttons = undo_buttons(can_undo, is_live && self.attempt.can_redo());
        buttons.push(Action::new(hint, Control::Hint).when(is_live));
        buttons.push(match self.helper.is_slow() {
            true => Action::new(text!("button-stop"), Control::Stop),
            false => self.restart_button(cx),
        });
        buttons
    }

    pub(crate) fn restart_button(&self, cx: &Context) -> Action {
        Action::new(text!("button-restart"), Control::Restart).when(self.can_restart(cx))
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
            Event::Control(Control::Undo | Control::Redo) if terms.help == Help::None => {
                return Outcome::Ignored;
            }
            Event::Control(Control::Undo | Control::Redo) => {
                made.extend(self.retrace(*event == Event::Control(Control::Undo), cx))
            }
            Event::Board(BoardEvent::TypedMoves(text)) => {
                return self.play_typed(text, terms, made, cx);
            }
            // A mouse on its way to Stop must not play.
            Event::Board(BoardEvent::Hover(_)) if self.helper.is_working() => {}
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
        let report = self.attempt.position().layout().move_report(step);
        cx.say(report.unwrap_or_default());
        if let Some(left) = terms
            .moves_left(&self.attempt)
            .filter(|_| !self.is_finished(terms))
        {
            cx.say(text!("board-moves-left", moves = left));
        }
    }

    fn retrace(&mut self, is_undo: bool, cx: &mut Context) -> Option<Move> {
        self.helper.yield_board(cx);
        self.hand.leave_board();
        let step = match is_undo {
            true => self.attempt.undo(),
            false => self.attempt.redo(cx.now),
        };
        cx.say(retraced(is_undo, step.is_some()));
        self.helper.follow(step?);
        cx.say(self.attempt.position().layout().move_report(step?)?);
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
            cx.mention(note.text);
        }
        let is_long = moves.len() > MOVES_SPOKEN;
        if is_long {
            let moves = Counts::of(&moves).get(terms.metric);
            cx.say(text!("board-played-many", moves));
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

/// Redo is there only after an Undo, and shares its place.
pub(crate) fn undo_buttons(can_undo: bool, can_redo: bool) -> Vec<Action> {
    let undo = Action::new(text!("button-undo"), Control::Undo).when(can_undo);
    let redo = can_redo.then(|| Action::new(text!("button-redo"), Control::Redo));
    [undo].into_iter().chain(redo).collect()
}

/// What Undo or Redo did.
pub(crate) fn retraced(is_undo: bool, was_possible: bool) -> Text {
    match (is_undo, was_possible) {
        (true, true) => text!("board-undone"),
        (true, false) => text!("board-nothing-to-undo"),
        (false, true) => text!("board-redone"),
        (false, false) => text!("board-nothing-to-redo"),
    }
}
