//! Which screen and which dialog are shown, and the ways from one to another.

mod opening;

use sidle_protocol::{Game, Signal};

use super::dealing::{Arrival, Dealing};
use super::keyboard::Keyboard;
use super::sharing::Sharing;
use crate::choice::Choice;
use crate::context::Context;
use crate::dialogs::{self, Pane};
use crate::event::{Dialog, Event, Focus, Key};
use crate::keymap;
use crate::keystroke::Keystroke;
use crate::notices::{Left, Subject};
use crate::outcome::{Destination, Outcome, Outset, Over, Practice};
use crate::screens::{self, Screen};
use crate::view::{Action, BoardView, DialogView, Dock, GameRow, View};
use crate::words;
use crate::words::refusal::{Situation, refusal};

pub(super) struct Navigator {
    screen: Box<dyn Screen>,
    dialog: Option<Box<dyn Pane>>,
    dealing: Option<Dealing>,
    sharing: Sharing,
    keyboard: Keyboard,
}

impl Navigator {
    pub(super) fn start(link: Option<String>, cx: &mut Context) -> Self {
        let mut navigator = Self {
            screen: screens::open(Destination::Last(None), cx),
            dialog: None,
            dealing: None,
            sharing: Sharing::default(),
            keyboard: Keyboard::default(),
        };
        cx.focus(Focus::Board);
        if let Some(text) = link {
            navigator.follow_link(&text, cx);
        }
        navigator.fill_vacancy(cx);
        navigator.settle(cx);
        navigator
    }

    pub(super) fn handle(&mut self, event: &Event, cx: &mut Context) {
        if std::mem::take(&mut cx.is_screen_stale) {
            self.rebuild_screen(cx);
        }
        let meant = match event {
            Event::Escape => self.escape(cx),
            Event::Keystroke(stroke) if self.dialog.is_none() => self.read_key(stroke, cx),
            _ => None,
        };
        let event = meant.as_ref().unwrap_or(event);
        cx.notices.hear(event);
        self.sharing.hear(event, cx);
        self.hear_deal(event, cx);
        let outcome = (self.dialog.as_mut())
            .map_or(Outcome::Ignored, |dialog| dialog.handle(event, cx))
            .or_else(|| self.stop_dealing(event, cx))
            .or_else(|| self.screen.handle(event, cx));
        // The screen writes back before anything can take its place.
        self.settle_screen(cx, matches!(outcome, Outcome::CloseDialog));
        let outcome = outcome.or_else(|| self.navigate(event, cx));
        self.carry_out(outcome, cx);
        self.settle(cx);
    }

    pub(super) fn takes(&self, stroke: &Keystroke, cx: &Context) -> bool {
        match &self.dialog {
            Some(dialog) => dialog.awaits_key(),
            None => (self
                .screen
                .own_key(stroke)
                .or(keymap::meaning(stroke, &cx.profile.keys)))
            .is_some(),
        }
    }

    fn read_key(&mut self, stroke: &Keystroke, cx: &Context) -> Option<Event> {
        let mut keyboard = self.keyboard;
        let meant = keyboard.read(stroke, self.screen.situation(), || self.view(cx).board, cx);
        self.keyboard = keyboard;
        self.screen.own_key(stroke).or(meant)
    }

    /// A review has a copy of its own, and goes back to whatever the profile has by then.
    fn rebuild_screen(&mut self, cx: &mut Context) {
        if self.screen.situation() != Situation::Reviewing {
            self.screen = screens::open(Destination::Last(None), cx);
        }
    }

    pub(super) fn view(&self, cx: &Context) -> View {
        let notices = cx.notices.view(cx.profile.is_unsaved);
        let shown = self.screen.board().filter(|_| !self.screen.is_covered());
        let behind = shown.map(|(_, position)| position);
        let dealing = self.dealing.as_ref();
        let mut view = View {
            settings: cx.profile.settings,

            photo: None,
            mode: cx.profile.games.mode(),
            aside: None,
            puzzle: (words::names::NO_PUZZLE.to_owned(), None),
            choice: self.choice(cx),
            is_dealt: dealing.is_some(),
            stats: Vec::new(),
            steps: Vec::new(),
            board: None,
            goal: None,
            editor: None,
            review: None,
            stages: None,
            lens: None,
            dock: Dock::default(),
            toolbar: Vec::new(),
            dialog: self.dialog.as_ref().map(|dialog| dialog.view(behind, cx)),
            notice: notices.first().cloned(),
            notices,
            announcements: cx.announcer.lines(),
            can_escape: self.escape(cx).is_some(),
            session: None,
            resume: None,
            board_help: words::keys::board_help(&cx.profile.keys),
            key_table: Vec::new(),
            level: None,
            best: None,
            calendar: self.dialog.as_ref().and_then(|dialog| dialog.calendar(cx)),
        };
        self.screen.draw(&mut view, cx);
        self.complete_dialog(&mut view, cx);
        view.goal = view.board.as_ref().and_then(BoardView::goal);
        if let Some(progress) = dealing.and_then(Dealing::dock) {
            view.dock = progress;
            view.board
                .iter_mut()
                .for_each(|board| board.is_being_replaced = true);
        }
        view
    }

    /// Adds what depends on the screen behind, which a dialog can't see.
    fn complete_dialog(&self, view: &mut View, cx: &Context) {
        let game = view.board.as_ref().map(|board| Game::of(&board.position));
        match &mut view.dialog {
            Some(DialogView::HowToPlay(game)) => {
                view.key_table = match view.editor {
                    Some(_) => words::keys::editor_table(&cx.profile.keys),
                    None => words::keys::table(&cx.profile.keys, *game),
                };
            }
            // Lessons and reviews speak of tiles by their numbers.
            Some(DialogView::Menu(actions))
                if game == Some(Game::Tiles) && view.aside.is_none() =>
            {
                let gallery = Event::Show(Dialog::Picture);
                actions.insert(0, Action::new(words::button::TILE_PICTURE, gallery));
            }
            Some(DialogView::Home(home)) if self.screen.situation() != Situation::NoBoard => {
                let name =
                    (view.aside.clone()).unwrap_or_else(|| words::home::resumed(&view.puzzle));
                home.resume = Some(GameRow::new(
                    words::home::CONTINUE,
                    name,
                    Event::CloseDialog,
                ));
            }
            Some(DialogView::Share(rows)) => {
                if let Some(result) = self.screen.result(cx) {
                    let title = words::sharing::COPY_RESULT;
                    rows.insert(0, GameRow::new(title, result.caption, Event::Share));
                }
            }
            _ => {}
        }
    }

    /// What Escape stands for, innermost first; `None` if a phone's Back should leave the app.
    fn escape(&self, cx: &Context) -> Option<Event> {
        let leave = |is_waiting| {
            if is_waiting {
                Event::Stop
            } else {
                Event::CloseDialog
            }
        };
        (self
            .dialog
            .as_ref()
            .map(|dialog| leave(dialog.awaits_key())))
        .or_else(|| self.dealing.as_ref().map(|_| Event::Stop))
        .or_else(|| self.screen.escape())
        .or_else(|| cx.notices.can_dismiss().then_some(Event::DismissNotice))
    }

    /// The events that mean the same on every screen.
    fn navigate(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        if self.sharing.share(event, &*self.screen, cx).is_some() {
            return Outcome::CloseDialog;
        }
        match (event, self.screen.board()) {
            (&Event::Show(dialog), _) => return Outcome::Show(dialog),
            (Event::CloseDialog, _) => return Outcome::CloseDialog,
            (&Event::Switch(mode), _) => return Outcome::Go(Destination::Game(mode)),
            (&Event::Learn(lesson), _) => return Outcome::Go(Destination::Lesson(lesson, None)),
            (&Event::Drill(size, method, part), _) => {
                return Outcome::Go(Destination::Drill(Practice::Fresh(size, method, part)));
            }
            (Event::Make, _) => return Outcome::Go(Destination::Editor(Outset::Draft)),
            (Event::EditBoard, Some((_, position))) if !self.screen.is_covered() => {
                return Outcome::Go(Destination::Editor(Outset::Board(position.clone().into())));
            }
            (Event::Key(Key::Status), Some((_, position))) => {
                cx.say(words::board::overview(position));
                cx.say(self.screen.standing(cx));
            }
            (&Event::Settings(settings), _) => cx.profile.settings = settings,

            (Event::Signal(Signal::Link(text)), _) => self.follow_link(text, cx),
            (&Event::Deal(choice), _) => self.choose(choice, cx),
            (&Event::FreePlay(choice), _) => self.play_freely(choice, cx),
            (&Event::Level(game, level), _) => return Outcome::Level(game, level),
            (&Event::Daily(game), _) => self.open_daily(game, cx.now.today(), cx),
            (&Event::PastDaily(game, day), _) => self.open_daily(game, day, cx),
            (&Event::Resume(attempt), _) => {
                if let Some(found) = cx.profile.games.locate(attempt) {
                    self.take_up(found, Arrival::Sudden, cx);
                }
            }
            (Event::Erase, _) if self.dialog.is_some() => return Outcome::Show(Dialog::Settings),
            (Event::GoBack, _) => {
                if self.go_back(cx).is_none() {
                    cx.say(words::notice::NO_WAY_BACK);
                }
            }
            _ => {
                let dealing = self.dealing.as_ref().map(|_| Situation::Dealing);
                let situation = dealing.unwrap_or(self.screen.situation());
                let reason = refusal(event, situation, &cx.profile.keys);
                return reason.map_or(Outcome::Done, Outcome::Refused);
            }
        }
        Outcome::Done
    }

    fn carry_out(&mut self, outcome: Outcome, cx: &mut Context) {
        match outcome {
            Outcome::Ignored | Outcome::Done => {}
            Outcome::Refused(reason) => {
                cx.say(&reason);
                if let Some(dialog) = &mut self.dialog {
                    dialog.show_refusal(reason);
                }
            }
            Outcome::Go(destination) => {
                cx.notices.let_way_back_lapse(&mut cx.outbox);
                self.go(destination, cx);
            }
            Outcome::Begin(game) => self.begin(*game, Arrival::Sudden, cx),
            Outcome::DealAgain => self.dealing = Some(Dealing::fresh(self.choice(cx), cx)),
            Outcome::Open(puzzle) => {
                cx.notices.withdraw(Subject::Link);
                if self
                    .resume_link(&puzzle.link, Arrival::Sudden, cx)
                    .is_none()
                {
                    self.begin_puzzle(puzzle.link.mode(), *puzzle, Arrival::Sudden, cx);
                }
            }
            Outcome::OpenOnBudget(link) => {
                cx.notices.withdraw(Subject::Link);
                (self.dialog, self.dealing) = (None, Some(Dealing::linked(link, true, cx)));
            }
            Outcome::Show(dialog) => {
                self.dialog = Some(dialogs::open(
                    Over::Dialog(dialog),
                    self.screen.puzzle(),
                    cx,
                ))
            }
            Outcome::Write(solution) => self.dialog = Some(dialogs::write(&solution, cx)),
            Outcome::Level(game, level) => self.open_level(game, level, cx),
            // Whoever waves the welcome away still gets something to play.
            Outcome::CloseDialog if self.is_unstarted(cx) => self.open_level(Game::Jam, 1, cx),
            Outcome::CloseDialog => self.dialog = None,
            Outcome::Copy(what, text) => self.sharing.copy(what, text, cx),
        }
    }

    fn go(&mut self, destination: Destination, cx: &mut Context) {
        let over = match destination {
            Destination::Last(over) => over,
            _ => None,
        };
        if self.dialog.is_some() || self.view(cx).aside.is_some() {
            cx.focus(Focus::Board);
        }
        cx.profile.games.stop_clocks(cx.now);
        self.screen = screens::open(destination, cx);
        self.dialog = over.map(|over| dialogs::open(over, None, cx));
        self.dealing = None;
        self.fill_vacancy(cx);
    }

    /// What New would deal.
    fn choice(&self, cx: &Context) -> Choice {
        let on_its_way = self.dealing.as_ref().and_then(|dealing| dealing.choice);
        on_its_way.unwrap_or(cx.profile.choice())
    }

    /// Choosing what is chosen already is a slip, and replaces no game that can be played.
    fn choose(&mut self, choice: Choice, cx: &mut Context) {
        let view = self.view(cx);
        let is_open = self.dealing.is_some() || self.screen.situation() != Situation::GameOver;
        if !(view.is_dealt && view.choice == choice && is_open) {
            self.dealing = Some(Dealing::fresh(choice, cx));
        }
    }

    fn is_vacant(&self) -> bool {
        self.screen.situation() == Situation::NoBoard && self.dealing.is_none()
    }

    fn is_unstarted(&self, cx: &Context) -> bool {
        self.is_vacant() && cx.profile.games.is_empty()
    }

    fn fill_vacancy(&mut self, cx: &mut Context) {
        if self.is_unstarted(cx) {
            let welcome = || dialogs::open(Over::Dialog(Dialog::Welcome), None, cx);
            self.dialog.get_or_insert_with(welcome);
        } else if self.is_vacant() {
            self.dealing = Some(Dealing::fresh(cx.profile.choice(), cx));
        }
    }

    fn stop_dealing(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        if self.dealing.take_if(|_| *event == Event::Stop).is_none() {
            return Outcome::Ignored;
        }
        cx.say(words::help::STOPPED);
        Outcome::Done
    }

    fn hear_deal(&mut self, event: &Event, cx: &mut Context) -> Option<()> {
        let answer = self.dealing.as_mut()?.hear(event, cx)?;
        let Dealing {
            mode,
            choice,
            arrival,
            ..
        } = self.dealing.take()?;
        match answer {
            Ok(puzzle) => {
                // Only the Open box puts a jam on a budget, and now its text has been used.
                let draft = cx.profile.read_link(&cx.profile.drafts.open_box);
                if mode != puzzle.link.mode() && draft.as_ref() == Ok(&puzzle.link) {
                    cx.profile.drafts.open_box.clear();
                }
                // The picker stays, to choose a level after a size.
                let dialog = self.dialog.take().filter(|_| choice.is_some());
                self.begin_puzzle(mode, puzzle, arrival, cx);
                self.dialog = dialog;
            }
            Err(fault) => {
                self.warn_of_deal(fault.to_string(), cx);
                if choice.is_none() {
                    self.fill_vacancy(cx);
                }
            }
        }
        Some(())
    }

    /// The deal that fills an empty screen must not sweep away the fault that left it empty.
    fn warn_of_deal(&self, text: String, cx: &mut Context) {
        cx.warn(
            text,
            self.screen
                .board()
                .map_or(Subject::Link, |_| Subject::Board),
        );
    }

    fn settle_screen(&mut self, cx: &mut Context, is_dialog_closing: bool) {
        cx.attention.is_under_dialog = self.dialog.is_some() && !is_dialog_closing;
        cx.attention.is_out_of_sight = cx.attention.is_under_dialog
            && !self.dialog.as_ref().is_some_and(|it| it.shows_board());
        cx.attention.is_dealing = self.dealing.is_some();
        cx.attention.is_waiting = self.dealing.as_ref().is_some_and(Dealing::is_slow);
        self.screen.settle(cx);
    }

    fn settle(&mut self, cx: &mut Context) {
        self.settle_screen(cx, false);
        let (games, open_lesson) = (&cx.profile.games, screens::open_lesson(cx));
        let is_drill_open = cx.profile.is_drill_open();
        cx.notices.retain_way_back(|left| match left {
            Left::Game(id) => games.waiting().any(|game| game.id() == id),
            Left::Drill => !is_drill_open,
            Left::Lesson(lesson) => open_lesson != Some(lesson),
        });
    }
}
