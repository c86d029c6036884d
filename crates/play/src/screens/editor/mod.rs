//! The editor, where a board of either game is made or copied from a real one.

mod drafts;
mod hand;
mod jam;
mod keys;
mod picture;
mod sketch;
mod tiles;
mod tools;
mod verdict;

use sidle_protocol::rules::{Direction, Position};
use sidle_protocol::{Game, Link, Puzzle};

use self::hand::Hand;
use self::sketch::Sketch;
use self::tiles::TileSketch;
use self::verdict::Verdict;
use super::screen::Screen;
use crate::context::Context;
use crate::event::{Dialog, Edit, Event, Key, Sound};
use crate::game::{AnyGame, Attempt, Guide, Solution};
use crate::keystroke::Keystroke;
use crate::outcome::{Destination, Outcome, Outset};
use crate::view::{Action, Dock, View};
use crate::words::refusal::Situation;
use crate::words::{self, button, editor};

const UNDOING: [&str; 2] = [words::board::UNDONE, words::board::NOTHING_TO_UNDO];
const REDOING: [&str; 2] = [words::board::REDONE, words::board::NOTHING_TO_REDO];

pub(super) struct Editor {
    sketch: Sketch,
    hand: Hand,
    /// The square that keys act on.
    cursor: usize,
    /// The digits so far of a number that may have more.
    typed: Option<u8>,
    /// What letting go of the pointer would leave, and the words for it.
    drag: Option<(Sketch, Hand, String)>,
    /// Why the last edit was not made.
    refusal: Option<String>,
    /// The sketch, once it is a whole board.
    whole: Option<(Link, Position)>,
    verdict: Verdict,
    /// Play or Solve, if it was pressed before the verdict came.
    wish: Option<Event>,
}

impl Editor {
    pub(super) fn open(outset: Outset, cx: &mut Context) -> Self {
        let draft = &mut cx.profile.drafts.editor;
        let kept = drafts::mend(draft).unwrap_or_else(|| Sketch::blank(Game::Jam));
        let sketch = match outset {
            Outset::Draft => kept,
            Outset::Board(position) => Sketch::of(&position),
        };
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
            (Edit::Swap(from, to), _) => _ = self.apply(Edit::Drag(from, to), cx),
            (Edit::Push(direction), _) => match direction.step(self.cursor, 1, width, height) {
                Some(to) if self.apply(Edit::Drag(self.cursor, to), cx) => self.cursor = to,
                Some(_) => {}
                None => self.refuse(words::board::EDGE.into(), cx),
            },
            (Edit::Digit(digit @ ..10), Sketch::Tiles(_)) => {
                let number = typed.unwrap_or(0) * 10 + digit;
                if number > 0 && usize::from(number) * 10 < width * height {
                    self.typed = Some(number);
                    cx.say(editor::typed(number));
                } else {
                    self.apply(Edit::Number(number), cx);
                }
            }
            (Edit::LetGo | Edit::Remove, _) if typed.is_some() => cx.say(editor::LET_GO),
            (Edit::Remove, Sketch::Jam(jam)) if self.hand == Hand::Empty => {
                self.hand = jam
                    .vehicle_on(self.cursor)
                    .map_or(Hand::Empty, Hand::Vehicle);
                self.apply(edit, cx);
            }
            (Edit::LetGo, _) => {
                self.hand = Hand::Empty;
                cx.say(editor::LET_GO);
            }
            (Edit::Game(game), sketch) if game == sketch.game() => {}
            (Edit::Game(game), _) => self.replace(Sketch::blank(game), cx),
            (Edit::Clear, sketch) => self.replace(sketch.cleared(), cx),
            (Edit::Size(width, height), Sketch::Tiles(tiles)) => {
                match TileSketch::blank(width.into(), height.into(), &tiles.goal()) {
                    Some(blank) => self.replace(Sketch::Tiles(blank), cx),
                    None => self.refuse(editor::NO_SUCH_SIZE.into(), cx),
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

    fn commit(&mut self, (sketch, hand, report): (Sketch, Hand, String), cx: &mut Context) {
        drafts::record(&mut cx.profile.drafts.editor, &sketch);
        self.show(sketch, hand);
        cx.sound(Sound::Slide);
        cx.say(report);
    }

    fn refuse(&mut self, reason: String, cx: &mut Context) {
        cx.sound(Sound::Blocked);
        cx.say(&reason);
        self.refusal = Some(reason);
    }

    fn replace(&mut self, sketch: Sketch, cx: &mut Context) {
        drafts::replace(&mut cx.profile.drafts.editor, &sketch);
        self.show(sketch, Hand::Empty);
        cx.say(picture::overview(&self.sketch));
    }

    fn show(&mut self, sketch: Sketch, hand: Hand) {
        if sketch.size() != self.sketch.size() {
            self.cursor = 0;
        }
        (self.sketch, self.hand) = (sketch, hand);
    }

    fn go_to(&mut self, place: Option<usize>, [done, impossible]: [&str; 2], cx: &mut Context) {
        let draft = &mut cx.profile.drafts.editor;
        let Some(sketch) = place.and_then(|place| drafts::go_to(draft, place)) else {
            return cx.say(impossible);
        };
        self.show(sketch, Hand::Empty);
        cx.say(done);
        cx.say(picture::overview(&self.sketch));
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
                    cx.say(editor::square(&occupants[square], square, width));
                }
                None => cx.say(words::board::EDGE),
            },
            (Key::ReadRow, _) => cx.say(editor::line(
                &occupants,
                width,
                self.cursor,
                Direction::Right,
            )),
            (Key::ReadColumn, _) => cx.say(editor::line(
                &occupants,
                width,
                self.cursor,
                Direction::Down,
            )),
            (Key::Explore | Key::Blockers | Key::Status, _) => cx.say(self.standing(cx)),
        }
    }

    fn is_numbering(&self) -> bool {
        matches!(&self.sketch, Sketch::Tiles(tiles) if !tiles.is_full() && !tiles.is_blank())
    }

    /// Plays the board or writes out its solution, as soon as enough is known of it.
    fn grant(&mut self, wish: Event, cx: &mut Context) -> Outcome {
        let Some((link, start)) = self.whole.clone().filter(|_| self.verdict.may_be_played())
        else {
            return Outcome::Refused(self.message());
        };
        let (route, fault) = (&self.verdict.route, &self.verdict.fault);
        let is_jam = self.sketch.game() == Game::Jam;
        if route.is_none() && fault.is_none() && (is_jam || wish == Event::Solve) {
            self.wish = Some(wish);
            return Outcome::Done;
        }
        let puzzle = Puzzle {
            link,
            start: start.clone(),
            fewest: route.as_ref().filter(|_| is_jam).map(Guide::length),
        };
        let is_over = (cx.profile.games.find(&puzzle.link)).is_some_and(|(_, game)| game.is_over());
        match (wish, route.clone()) {
            (Event::Solve, Some(guide)) => {
                cx.profile.note_help(&Attempt::new(puzzle));
                Outcome::Write(Box::new(Solution { start, guide }))
            }
            (Event::Solve, None) => Outcome::Refused(self.message()),
            _ if is_over => {
                let mode = puzzle.link.mode();
                Outcome::Begin(Box::new(AnyGame::new(puzzle, mode)))
            }
            _ => Outcome::Open(Box::new(puzzle)),
        }
    }

    /// The verdict, and what to do next.
    fn dock(&self) -> Dock {
        let mut dock = self.verdict.dock();
        let advice = tools::offer(&self.sketch, self.hand).0;
        let news = self.refusal.clone().or(self.typed.map(editor::typed));
        dock.text = news.unwrap_or(advice.to_owned());
        if matches!(&self.sketch, Sketch::Tiles(tiles) if tiles.shows_goal) {
            dock.title = editor::SET_THE_GOAL.to_owned();
        }
        if let Some((_, Position::Tiles(board))) = &self.whole {
            dock.action = tools::remedy(board);
            if dock.action.is_some() && self.hand == Hand::Empty {
                dock.text = editor::why_impossible(board);
            }
        }
        dock
    }

    fn message(&self) -> String {
        let dock = self.dock();
        words::Message::new(dock.title, dock.text).to_string()
    }
}

impl Screen for Editor {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        if self.verdict.hear(event, cx) {
            let wish = self.wish.take();
            return wish.map_or(Outcome::Done, |wish| self.grant(wish, cx));
        }
        if !event.is_input() || matches!(event, Event::Focused(_)) {
            return Outcome::Ignored;
        }
        let drag = self
            .drag
            .take_if(|_| !matches!(event, Event::Edit(Edit::Drag(..))));
        (self.refusal, self.wish) = (None, None);
        self.typed
            .take_if(|_| !matches!(event, Event::Edit(_) | Event::Key(_)));
        let shown = cx.profile.drafts.editor.shown;
        match *event {
            Event::Edit(edit) => self.edit(edit, cx),
            Event::Drop => drag.into_iter().for_each(|drag| self.commit(drag, cx)),
            Event::Key(key) => self.press(key, cx),
            Event::Undo => self.go_to(shown.checked_sub(1), UNDOING, cx),
            Event::Seek(place) => self.go_to(Some(place), UNDOING, cx),
            Event::Redo => self.go_to(Some(shown + 1), REDOING, cx),
            Event::Play | Event::Solve => return self.grant(event.clone(), cx),
            Event::Close => {
                cx.profile.drafts.editor.is_open = false;
                return Outcome::Go(Destination::Last(None));
            }
            _ => return Outcome::Ignored,
        }
        Outcome::Done
    }

    fn settle(&mut self, cx: &mut Context) {
        let position = self.sketch.position();
        self.verdict.follow(position.as_ref(), cx);
        self.whole = position.map(|position| (Link::Board(position.clone()), position));
    }

    fn draw(&self, view: &mut View, cx: &Context) {
        let draft = &cx.profile.drafts.editor;
        let (sketch, hand) = match &self.drag {
            Some((sketch, hand, _)) => (sketch, *hand),
            None => (&self.sketch, self.hand),
        };
        let tools = tools::offer(&self.sketch, self.hand).1;
        view.editor = Some(picture::draw(sketch, hand, self.cursor, tools));
        view.aside = Some(editor::TITLE.to_owned());
        view.board_help = editor::KEYS.to_owned();
        view.dock = self.dock();
        if let Some((place, lost)) = drafts::way_back(draft, &self.sketch) {
            let is_resized = lost.game() == self.sketch.game() && lost.size() != self.sketch.size();
            let label = match is_resized {
                true => editor::back_to(lost.size()),
                false => editor::LAST_DRAFT.to_owned(),
            };
            let back = Action::new(label, Event::Seek(place));
            view.dock.action.get_or_insert(back);
        }
        let may_be_played = self.verdict.may_be_played();
        view.toolbar = vec![
            Action::new(button::UNDO, Event::Undo).when(draft.shown > 0),
            Action::new(button::REDO, Event::Redo).when(draft.shown + 1 < draft.steps.len()),
            Action::new(editor::CLEAR, Event::Edit(Edit::Clear)).when(!self.sketch.is_blank()),
            Action::new(button::SHARE, Event::Show(Dialog::Share)).when(self.whole.is_some()),
            Action::new(button::SOLVE, Event::Solve).when(may_be_played),
            Action::new(button::PLAY, Event::Play)
                .when(may_be_played)
                .primary(),
        ];
    }

    fn board(&self) -> Option<(&Link, &Position)> {
        self.whole.as_ref().map(|(link, position)| (link, position))
    }

    fn own_key(&self, stroke: &Keystroke) -> Option<Event> {
        keys::meaning(stroke, self.sketch.game())
    }

    fn escape(&self) -> Option<Event> {
        Some(match &self.sketch {
            _ if self.drag.is_some() => Event::DragLost,
            _ if self.hand != Hand::Empty || self.typed.is_some() => Event::Edit(Edit::LetGo),
            Sketch::Tiles(tiles) if tiles.shows_goal && tiles.is_full() => {
                Event::Edit(Edit::Goal(None))
            }
            _ => Event::Close,
        })
    }

    fn standing(&self, _: &Context) -> String {
        format!("{} {}", picture::overview(&self.sketch), self.message())
    }

    fn situation(&self) -> Situation {
        Situation::Editing
    }
}
