//! Which screen and which dialog are shown, and the ways from one to another.

mod opening;

use std::rc::Rc;

use sidle_protocol::Signal;
use sidle_words::text;

use super::dealing::{Arrival, Dealing};
use super::keyboard::Keyboard;
use super::sharing::Sharing;
use super::transfer::RecordsEvent;
use crate::context::Context;
use crate::dialogs::{Dialog, Pane};
use crate::effect::Focus;
use crate::event::{Control, Event, Key, System};
use crate::keystroke::Keystroke;
use crate::notices::{Left, Subject};
use crate::outcome::Outcome;
use crate::screens::{Place, Role, Screen};
use crate::seam::Seam;
use crate::view::{Chrome, NoticeKind, View};
use crate::words::refusal::{Situation, refusal};
use crate::{dialogs, keymap, screens, seam};

pub(super) struct Navigator {
    screen: Box<dyn Screen>,
    dialog: Option<Box<dyn Pane>>,
    /// Where leaving each screen leads, the nearest last. Behind them all is what the profile keeps.
    behind: Vec<Place>,
    dealing: Option<Dealing>,
    sharing: Sharing,
    keyboard: Keyboard,
}

impl Navigator {
    pub(super) fn start(link: Option<String>, cx: &mut Context) -> Self {
        let mut navigator = Self {
            screen: screens::open(Place::Kept(None), cx),
            dialog: None,
            behind: Vec::new(),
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
        let meant = self.keyboard.read(stroke, &*self.screen, cx);
        self.screen.own_key(stroke).or(meant)
    }

    /// A passing screen has a copy of its own, and leads to whatever the profile has by then.
    fn rebuild_screen(&mut self, cx: &mut Context) {
        if self.screen.role() != Role::Passing {
            self.screen = screens::open(Place::Kept(None), cx);
        }
    }

    pub(super) fn view(&self, photo: Option<Rc<Vec<u8>>>, cx: &Context) -> View {
        let chrome = Chrome {
            settings: cx.profile.settings,
            photo,
            dealing: self.dealing.as_ref().and_then(Dealing::dock),
            notices: cx.notices.view(cx.profile.is_unsaved),
            announcements: cx.announcer.lines(),
            can_escape: self.escape(cx).is_some(),
            board_help: self.screen.board_help(cx),
        };
        View {
            chrome,
            screen: self.screen.view(cx),
            dialog: self.dialog.as_ref().map(|it| it.view(&*self.screen, cx)),
        }
    }

    /// What Escape stands for, innermost first; `None` if a phone's Back should leave the app.
    fn escape(&self, cx: &Context) -> Option<Event> {
        let leave = |is_waiting| {
            if is_waiting {
                Event::Control(Control::Stop)
            } else {
                Event::CloseDialog
            }
        };
        (self
            .dialog
            .as_ref()
            .map(|dialog| leave(dialog.awaits_key())))
        .or_else(|| self.dealing.as_ref().map(|_| Event::Control(Control::Stop)))
        .or_else(|| self.screen.escape())
        .or_else(|| {
            cx.notices
                .can_dismiss()
                .then_some(Event::Dismiss(NoticeKind::Warning))
        })
    }

    /// The events that mean the same on every screen.
    fn navigate(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        match (event, self.screen.board()) {
            (Event::Go(place), _) => return Outcome::Go(place.clone()),
            (Event::Leave, _) => return Outcome::Leave,
            (Event::Show(dialog), _) => return Outcome::Show(dialog.clone()),
            (Event::CloseDialog, _) => return Outcome::CloseDialog,
            (&Event::Pick(pick), _) => return Outcome::Pick(pick),
            (&Event::Share(what), _) if self.sharing.share(what, &*self.screen, cx).is_some() => {
                return Outcome::CloseDialog;
            }
            (Event::Key(Key::Status), Some((_, position))) => {
                cx.say(position.layout().overview().then(self.screen.standing(cx)))
            }
            (&Event::Settings(settings), _) => cx.profile.settings = settings,
            (Event::System(System::Signal(Signal::Link(text))), _) => self.follow_link(text, cx),
            (Event::Records(RecordsEvent::Erase), _) if self.dialog.is_some() => {
                return Outcome::Show(Dialog::Settings);
            }
            (Event::GoBack, _) => {
                if self.go_back(cx).is_none() {
                    cx.say(text!("notice-no-way-back"));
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
                cx.say(reason.clone());
                if let Some(dialog) = &mut self.dialog {
                    dialog.show_refusal(reason);
                }
            }
            Outcome::Go(place) => {
                self.behind.clear();
                self.travel(place, cx);
            }
            Outcome::Visit(place, back) => {
                // Nothing is behind what the profile keeps.
                self.behind.retain(|_| !matches!(back, Place::Kept(_)));
                self.behind.push(back);
                self.travel(place, cx);
            }
            Outcome::Replace(place) => self.travel(place, cx),
            Outcome::Leave if self.screen.role() == Role::Game => {}
            Outcome::Leave => {
                if self.screen.role() == Role::StandIn {
                    cx.profile.close_stand_in();
                }
                let place = self.behind.pop().unwrap_or(Place::Kept(None));
                self.travel(place, cx);
            }
            Outcome::Begin(game) => self.begin(*game, Arrival::Sudden, cx),
            Outcome::DealAgain => self.dealing = Some(Dealing::fresh(cx.choice(), cx)),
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
            Outcome::Show(dialog) => self.dialog = Some(dialogs::open(dialog, &*self.screen, cx)),
            Outcome::Pick(pick) => self.pick(pick, cx),
            // Whoever waves the welcome away still gets something to play.
            Outcome::CloseDialog if self.is_unstarted(cx) => self.open_level(seam::STARTER, 1, cx),
            Outcome::CloseDialog => self.dialog = None,
            Outcome::Copy(text, done) => self.sharing.copy(text, done, cx),
        }
    }

    fn go(&mut self, place: Place, cx: &mut Context) {
        self.behind.clear();
        self.show(place, cx);
    }

    /// For a place that the player asked for, which they seem to want more than the way back.
    fn travel(&mut self, place: Place, cx: &mut Context) {
        cx.notices.let_way_back_lapse(&mut cx.outbox);
        self.show(place, cx);
    }

    fn show(&mut self, place: Place, cx: &mut Context) {
        let dialog = match &place {
            Place::Kept(dialog) => dialog.clone(),
            _ => None,
        };
        if self.dialog.is_some() || self.screen.role() != Role::Game {
            cx.focus(Focus::Board);
        }
        cx.profile.games.stop_clocks(cx.now);
        cx.has_place_behind = !self.behind.is_empty();
        self.screen = screens::open(place, cx);
        self.dialog = dialog.map(|it| dialogs::open(it, &*self.screen, cx));
        self.dealing = None;
        self.fill_vacancy(cx);
    }

    fn is_vacant(&self) -> bool {
        self.screen.situation() == Situation::NoBoard && self.dealing.is_none()
    }

    fn is_unstarted(&self, cx: &Context) -> bool {
        self.is_vacant() && cx.profile.games.is_empty()
    }

    fn fill_vacancy(&mut self, cx: &mut Context) {
        if self.is_unstarted(cx) {
            let welcome = || dialogs::open(Dialog::Welcome, &*self.screen, cx);
            self.dialog.get_or_insert_with(welcome);
        } else if self.is_vacant() {
            self.dealing = Some(Dealing::fresh(cx.profile.choice(), cx));
        }
    }

    fn settle_screen(&mut self, cx: &mut Context, is_dialog_closing: bool) {
        cx.attention.is_under_dialog = self.dialog.is_some() && !is_dialog_closing;
        cx.attention.is_out_of_sight = cx.attention.is_under_dialog
            && !self.dialog.as_ref().is_some_and(|it| it.shows_board());
        cx.attention.is_dealing = self.dealing.is_some();
        cx.attention.choice = self.dealing.as_ref().and_then(|it| it.choice);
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
