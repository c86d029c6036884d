//! The editor, where a board of either game is made or copied from a real one.

mod drafts;
mod event;
mod hand;
mod jam;
mod keys;
mod sketch;
mod tiles;
mod tools;
mod verdict;
mod view;

use std::sync::Arc;

use sidle_protocol::rules::{Direction, Position};
use sidle_protocol::{Game, Link, Puzzle};
use sidle_words::{Text, text};

pub use self::event::Edit;
use self::hand::Hand;
use self::sketch::Sketch;
use self::tiles::TileSketch;
use self::verdict::Verdict;
pub use self::view::{EditorView, SquareView, Tools};
use super::home::Tab;
use super::screen::{Role, Screen};
use super::{Place, ScreenView};
use crate::board::{BoardEvent, retraced};
use crate::context::Context;
use crate::effect::Sound;
use crate::event::{Control, Event, Key};
use crate::game::{AnyGame, Attempt, Guide, Solution};
use crate::keystroke::Keystroke;
use crate::outcome::Outcome;
use crate::seam;
use crate::seam::Seam;
use crate::words::refusal::Situation;
use crate::words::squares;

pub(super) struct Editor {
    sketch: Sketch,
    hand: Hand,
    /// The square that keys act on.
    cursor: usize,
    /// The digits so far of a number that may have more.
    typed: Option<u8>,
    /// What letting go of the pointer would leave, and the words for it.
    drag: Option<(Sketch, Hand, Text)>,
    /// Why the last edit was not made, or why the board is impossible.
    refusal: Option<Text>,
    /// The sketch, once it is a whole board.
    whole: Option<(Link, Position)>,
    verdict: Verdict,
    /// Play or Solve, if it was pressed before the verdict came.
    wish: Option<Event>,
}

impl Editor {
    pub(super) fn open(board: Option<&Position>, cx: &mut Context) -> Self {
        Self::with(
            |kept| {
                board
                    .map(Sketch::of)
                    .or(kept)
                    .unwrap_or_else(|| Sketch::blank(seam::STARTER))
            },
            cx,
        )
    }

    pub(super) fn for_game(game: Game, cx: &mut Context) -> Self {
        let earlier = drafts::latest(&cx.profile.drafts.editor, game);
        Self::with(
            |kept| {
                (kept.filter(|it| it.game() == game))
                    .or(earlier)
                    .unwrap_or_else(|| Sketch::blank(game))
            },
            cx,
        )
    }

    pub(super) fn solving(board: &Position, cx: &mut Context) -> Self {
        let wish = Some(Event::Control(Control::Solve));
        Self {
            wish,
            ..Self::open(Some(board), cx)
        }
    }

    /// `choose` is given the draft that is kept.
    fn with(choose: impl FnOnce(Option<Sketch>) -> Sketch, cx: &mut Context) -> Self {
        let draft = &mut cx.profile.drafts.editor;
        let sketch = choose(drafts::mend(draft));
        drafts::replace(draft, &sketch);
        draft.is_open = true;
        cx.put_up_board();
        let mut editor = Self {
            sketch,
            hand: Hand::Empty,
            cursor: 0,
            typed: None,
            drag: None,
            refusal: None,
            whole: None,
            verdict: Verdict::default(),
            wish: None,
        };
        cx.say(editor.standing(cx));
        editor.settle(cx);
        editor
    }

    fn edit(&mut self, edit: Edit, cx: &mut Context) {
        let (width, height) = self.sketch.size();
        let typed = self.typed.take();
        match (edit, &self.sketch) {
            // Where a drag can't go, it stays where it last could.
            (Edit::Drag(from, to), _) => {
                let (mut sketch, mut hand) = (self.sketch.clone(), self.hand);
                match sketch.edit(edit, &mut hand) {
                    _ if from == to => self.drag = None,
                    Ok(report) => self.drag = Some((sketch, hand, report)),
                    Err(_) => {}
                }
            }
            (Edit::Restore(place), _) => self.go_to(Some(place), true, cx),
            (Edit::Swap(from, to), _) => _ = self.apply(Edit::Drag(from, to), cx),
            (Edit::Push(direction), _) => match direction.step(self.cursor, 1, width, height) {
                Some(to) if self.apply(Edit::Drag(self.cursor, to), cx) => self.cursor = to,
                Some(_) => {}
                None => self.refuse(text!("board-edge"), cx),
            },
            (Edit::Digit(digit @ ..10), Sketch::Tiles(_)) => {
                let number = typed.unwrap_or(0) * 10 + digit;
                if number > 0 && usize::from(number) * 10 < width * height {
                    self.typed = Some(number);
                    cx.say(text!("editor-typed", number));
                } else {
                    self.apply(Edit::Number(number), cx);
                }
            }
            (Edit::LetGo | Edit::Remove, _) if typed.is_some() => cx.say(text!("editor-let-go")),
            (Edit::Remove, Sketch::Jam(jam)) if self.hand == Hand::Empty => {
                self.hand = jam
                    .vehicle_on(self.cursor)
                    .map_or(Hand::Empty, Hand::Vehicle);
                self.apply(edit, cx);
            }
            (Edit::LetGo, _) => {
                self.hand = Hand::Empty;
                cx.say(text!("editor-let-go"));
            }
            (Edit::Game(game), sketch) if game == sketch.game() => {}
            (Edit::Game(game), _) => self.replace(Sketch::blank(game), cx),
            (Edit::Clear, sketch) => self.replace(sketch.cleared(), cx),
            (Edit::Size(width, height), Sketch::Tiles(tiles)) => {
                match TileSketch::blank(width.into(), height.into(), &tiles.goal()) {
                    Some(blank) => self.replace(Sketch::Tiles(blank), cx),
                    None => self.refuse(text!("editor-no-such-size"), cx),
                }
            }
            (Edit::Tap(square), _) => {
                self.cursor = square.min(width * height - 1);
                self.apply(edit, cx);
            }
            _ => _ = self.apply(edit, cx),
        }
    }

    /// Whether the edit could be made.
    fn apply(&mut self, edit: Edit, cx: &mut Context) -> bool {
        let (mut sketch, mut hand) = (self.sketch.clone(), self.hand);
        match sketch.edit(edit, &mut hand) {
            Ok(report) => self.commit((sketch, hand, report), cx),
            Err(reason) => self.refuse(reason, cx),
        }
        self.refusal.is_none()
    }

    fn commit(&mut self, (sketch, hand, report): (Sketch, Hand, Text), cx: &mut Context) {
        drafts::record(&mut cx.profile.drafts.editor, &sketch);
        self.show(sketch, hand);
        cx.sound(Sound::Slide);
        cx.say(report);
    }

    fn refuse(&mut self, reason: Text, cx: &mut Context) {
        cx.sound(Sound::Blocked);
        cx.say(reason.clone());
        self.refusal = Some(reason);
    }

    fn replace(&mut self, sketch: Sketch, cx: &mut Context) {
        drafts::replace(&mut cx.profile.drafts.editor, &sketch);
        self.show(sketch, Hand::Empty);
        cx.say(self.sketch.overview());
    }

    fn show(&mut self, sketch: Sketch, hand: Hand) {
        if sketch.size() != self.sketch.size() {
            self.cursor = 0;
        }
        (self.sketch, self.hand) = (sketch, hand);
    }

    fn go_to(&mut self, place: Option<usize>, is_undo: bool, cx: &mut Context) {
        let draft = &mut cx.profile.drafts.editor;
        let Some(sketch) = place.and_then(|place| drafts::go_to(draft, place)) else {
            return cx.say(retraced(is_undo, false));
        };
        self.show(sketch, Hand::Empty);
        cx.say(retraced(is_undo, true));
        cx.say(self.sketch.overview());
    }

    fn press(&mut self, key: Key, cx: &mut Context) {
        let (width, height) = self.sketch.size();
        let occupants = self.sketch.occupants();
        match (key, self.typed.take()) {
            (Key::Act, Some(number)) => self.edit(Edit::Number(number), cx),
            // Enter after a number that needed none must not start a swap.
            (Key::Act, None) if self.is_numbering() => {}
            (Key::Act, None) => self.edit(Edit::Tap(self.cursor), cx),
            (Key::Arrow(direction), _) => match direction.step(self.cursor, 1, width, height) {
                Some(square) => {
                    self.cursor = square;
                    // So that Delete and the tools act on the vehicle that was just named.
                    if let (Sketch::Jam(jam), Hand::Empty | Hand::Vehicle(_)) =
                        (&self.sketch, self.hand)
                    {
                        self.hand = jam.vehicle_on(square).map_or(Hand::Empty, Hand::Vehicle);
                    }
                    cx.say(squares::square(occupants[square].clone(), square, width));
                }
                None => cx.say(text!("board-edge")),
            },
            (Key::ReadRow, _) => cx.say(squares::line(
                &occupants,
                width,
                self.cursor,
                Direction::Right,
            )),
            (Key::ReadColumn, _) => cx.say(squares::line(
                &occupants,
                width,
                self.cursor,
                Direction::Down,
            )),
            (Key::Explore | Key::Blockers | Key::Status, _) => cx.say(self.standing(cx)),
        }
    }

    /// Why a whole board of tiles is impossible.
    fn working(&self) -> Text {
        match &self.whole {
            Some((_, Position::Tiles(board))) if !board.is_solvable() => {
                board.parity().explanation()
            }
            _ => Text::EMPTY,
        }
    }

    fn is_numbering(&self) -> bool {
        matches!(&self.sketch, Sketch::Tiles(tiles) if !tiles.is_full() && !tiles.is_blank())
    }

    /// Plays the board or writes out its solution, as soon as enough is known of it.
    fn grant(&mut self, wish: Event, cx: &mut Context) -> Outcome {
        let Some((link, start)) = self.whole.clone().filter(|_| self.verdict.may_be_played())
        else {
            return Outcome::Refused(self.dock().spoken());
        };
        let (route, fault) = (&self.verdict.route, &self.verdict.fault);
        // Where time does not count, the fewest moves are part of the puzzle.
        let is_measured = !start.layout().is_race();
        if route.is_none()
            && fault.is_none()
            && (is_measured || wish == Event::Control(Control::Solve))
        {
            self.wish = Some(wish);
            return Outcome::Done;
        }
        let puzzle = Puzzle {
            link,
            start: start.clone(),
            fewest: route.as_ref().filter(|_| is_measured).map(Guide::length),
        };
        let is_over = (cx.profile.games.find(&puzzle.link)).is_some_and(|(_, game)| game.is_over());
        match (wish, route.clone()) {
            (Event::Control(Control::Solve), Some(guide)) => {
                cx.profile.note_help(&Attempt::new(puzzle));
                Outcome::Go(Place::Steps(Some(Arc::new(Solution {
                    start,
                    guide,
                    game: None,
                }))))
            }
            (Event::Control(Control::Solve), None) => Outcome::Refused(self.dock().spoken()),
            _ if is_over => {
                let mode = puzzle.link.mode();
                Outcome::Begin(Box::new(AnyGame::new(puzzle, mode)))
            }
            _ => Outcome::Open(Box::new(puzzle)),
        }
    }
}

impl Screen for Editor {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        if self.verdict.hear(event, cx) {
            let wish = self.wish.take();
            return wish.map_or(Outcome::Done, |wish| self.grant(wish, cx));
        }
        if !event.is_input() || matches!(event, Event::Board(BoardEvent::Focused(_))) {
            return Outcome::Ignored;
        }
        let drag = self
            .drag
            .take_if(|_| !matches!(event, Event::Editor(Edit::Drag(..))));
        (self.refusal, self.wish) = (None, None);
        self.typed
            .take_if(|_| !matches!(event, Event::Editor(_) | Event::Key(_)));
        let shown = cx.profile.drafts.editor.shown;
        match *event {
            Event::Editor(edit) => self.edit(edit, cx),
            Event::Board(BoardEvent::Drop) => {
                drag.into_iter().for_each(|drag| self.commit(drag, cx))
            }
            Event::Key(key) => self.press(key, cx),
            Event::Control(Control::Undo) => self.go_to(shown.checked_sub(1), true, cx),

            Event::Control(Control::Redo) => self.go_to(Some(shown + 1), false, cx),
            Event::Control(Control::Why) if !self.working().is_empty() => {
                self.refusal = Some(self.working());
                cx.say(self.working());
            }
            Event::Control(Control::Play | Control::Solve) => return self.grant(event.clone(), cx),

            _ => return Outcome::Ignored,
        }
        Outcome::Done
    }

    fn settle(&mut self, cx: &mut Context) {
        let position = self.sketch.position();
        self.verdict.follow(position.as_ref(), cx);
        self.whole = position.map(|position| (Link::Board(position.clone()), position));
    }

    fn view(&self, cx: &Context) -> ScreenView {
        ScreenView::Editor(self.draw(cx))
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Editor(None))
    }

    fn parent(&self) -> Place {
        Place::Home(Tab::Solve)
    }

    fn role(&self) -> Role {
        Role::StandIn
    }

    fn own_keys(&self, cx: &Context) -> Option<Vec<(Text, Text)>> {
        Some(keys::table(&cx.profile.keys))
    }

    fn board_help(&self, _: &Context) -> Text {
        text!("editor-keys")
    }

    fn board(&self) -> Option<(&Link, &Position)> {
        self.whole.as_ref().map(|(link, position)| (link, position))
    }

    fn own_key(&self, stroke: &Keystroke) -> Option<Event> {
        keys::meaning(stroke, matches!(self.sketch, Sketch::Tiles(_)))
    }

    fn escape(&self) -> Option<Event> {
        Some(match &self.sketch {
            _ if self.drag.is_some() => Event::Board(BoardEvent::DragLost),
            _ if self.hand != Hand::Empty || self.typed.is_some() => Event::Editor(Edit::LetGo),
            Sketch::Tiles(tiles) if tiles.shows_goal && tiles.is_full() => {
                Event::Editor(Edit::Goal(None))
            }
            _ => Event::Leave,
        })
    }

    fn standing(&self, _: &Context) -> Text {
        self.sketch.overview().then(self.dock().spoken())
    }

    fn situation(&self) -> Situation {
        Situation::Editing
    }
}
