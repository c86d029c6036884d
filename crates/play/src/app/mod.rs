//! The reducer. Each file beside this one handles one family of events.

mod answers;
mod assistance;
mod controls;
mod dealing;
mod exploring;
mod help;
mod history;
mod learning;
mod moving;
mod opening;
mod playback;
mod reviewing;
mod saving;
mod sharing;
mod shelf;
mod telling;
mod transfer;
mod winning;

use sidle_protocol::commands::{Erase, Export, Import, Launch};
use sidle_protocol::saved::{Mode, Records, Settings};
use sidle_protocol::{Game, Signal};

use controls::Hand;
use dealing::Dealing;
use help::Help;
pub(crate) use help::Wish;
use history::Browser;
use opening::Opener;
pub(crate) use opening::Verdict;
pub(crate) use reviewing::Reviewing;
use saving::Saver;
pub(crate) use shelf::Shelved;
use telling::Teller;

use crate::game::{Attempt, Run};
use crate::lessons::Session;
use crate::outbox::{Outbox, Purpose, Timer};
use crate::{Dialog, Effect, Event, Now};

#[derive(Default)]
pub struct App {
    pub(crate) now: Now,
    pub(crate) outbox: Outbox,
    pub(crate) is_launched: bool,
    /// A link that came before the save was read.
    early_link: Option<String>,
    is_hidden: bool,

    pub(crate) settings: Settings,
    pub(crate) records: Records,
    pub(crate) mode: Mode,
    pub(crate) tiles: Option<Attempt>,
    pub(crate) jam: Option<Attempt>,
    pub(crate) challenge: Option<Run>,
    pub(crate) shelf: Vec<Shelved>,

    pub(crate) screen: Screen,
    pub(crate) dialog: Option<Dialog>,
    /// Counts the boards shown, so that the page can tell a new one from a move.
    pub(crate) boards_shown: u32,
    pub(crate) hand: Hand,
    pub(crate) help: Help,
    pub(crate) dealing: Dealing,
    pub(crate) opener: Opener,
    pub(crate) browser: Browser,
    pub(crate) teller: Teller,
    saver: Saver,
}

#[derive(Default)]
pub(crate) enum Screen {
    #[default]
    Play,
    Review(Box<Reviewing>),
    Lesson(Box<Session>),
}

impl App {
    pub fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        self.now = now;
        self.note_activity(&event);
        match event {
            Event::Start => self.outbox.call(Purpose::Launch, &Launch),
            Event::Answer(ticket, json) => self.take_answer(ticket, &json),
            Event::Update(ticket, json) => self.take_update(ticket, &json),
            Event::Signal(signal) => self.take_signal(signal),
            Event::Wake(alarm) => {
                if let Some(timer) = self.outbox.rang(alarm) {
                    self.wake(timer);
                }
            }
            input if self.is_launched => self.take_input(input),
            _ => {}
        }
        if self.is_launched {
            self.settle();
        }
        self.teller.finish_sentence();
        self.outbox.take_effects()
    }

    fn take_input(&mut self, event: Event) {
        // Some systems never report that a window is back, but input proves it.
        self.is_hidden &= matches!(event, Event::Focused(_) | Event::DragLost);
        match event {
            Event::Tap(piece) => self.tap(piece),
            Event::Press(piece) => self.press(piece),
            Event::Hover(tile) => self.hover(tile),
            Event::Swipe(tile, direction) => self.swipe(tile, direction),
            Event::Drag(vehicle, squares) => self.drag(vehicle, squares),
            Event::Drop => self.drop_vehicle(),
            Event::DragLost => self.hand.drag = None,
            Event::SlideHeld(by) => self.slide_and_release(by),
            Event::Nudge(sign) => self.slide_held(sign),
            Event::HoldNext => self.hold_next(),
            Event::Focused(piece) => self.note_focus(piece),
            Event::Key(key) => self.key(key),
            Event::TypedMoves(text) => self.play_typed(&text),
            Event::Escape => self.escape(),

            Event::Undo => self.undo(),
            Event::Redo => self.redo(),
            Event::Restart => self.restart(),
            Event::New => self.deal_again(),
            Event::Deal(choice) => self.deal(choice),
            Event::Daily(game) => self.open_daily(game),
            Event::GoBack => self.go_back(),
            Event::Resume(place) => self.resume(place),
            Event::Switch(mode) => self.switch(mode),

            Event::Hint => self.hint(),
            Event::Why => self.explain_hint(),
            Event::Solve => self.offer_to_solve(),
            Event::SolveWith(method) => self.solve_with(method),
            Event::PlaySoFar => self.play_route_so_far(),
            Event::Pause | Event::Play => self.pause(),
            Event::Step => self.single_step(),
            Event::ChangeSpeed => self.change_speed(),
            Event::Stop => self.stop(),

            Event::Review => self.review(),
            Event::ReviewStage(stage) => self.review_stage(stage),
            Event::ShowSolution => self.ask_for_solution(),
            Event::Seek(moves) => self.seek(moves),
            Event::Walk(slides) => self.walk(slides),
            Event::NextMistake => self.next_mistake(),
            Event::Retry => self.retry(),
            Event::Close => self.switch(self.mode),
            Event::Learn(lesson) => self.start_step(lesson, 0),
            Event::NextStep => self.next_step(),

            Event::Show(dialog) => self.show(dialog),
            Event::CloseDialog => self.close_dialog(),
            Event::DismissNotice => self.dismiss_notice(),
            Event::Settings(settings) => self.change_settings(settings),
            Event::OpenText(text) => self.read_open_box(text),
            Event::Open => self.open_pasted(false),
            Event::OpenOnBudget => self.open_pasted(true),
            Event::Mend => self.mend(),
            Event::CopyLink => self.copy_link(),
            Event::CopyBoard => self.copy_board(),
            Event::Share => self.share_win(),
            Event::Browse(category, page) => self.browse(category, page),
            Event::ReplaySolve(row) => self.revisit_solve(row, false),
            Event::ReviewSolve(row) => self.revisit_solve(row, true),
            Event::ShareSolve(row) => self.share_solve(row),
            Event::ExportRecords => self
                .outbox
                .call(Purpose::Export, &Export::Records(self.records.clone())),
            Event::ExportCsv => self.outbox.call(Purpose::Export, &Export::Csv),
            Event::Import => self.outbox.call(Purpose::Import, &Import),
            Event::Erase => self.outbox.call(Purpose::Erase, &Erase),

            Event::Start
            | Event::Answer(..)
            | Event::Update(..)
            | Event::Signal(_)
            | Event::Wake(_) => {}
        }
    }

    fn take_signal(&mut self, signal: Signal) {
        match signal {
            Signal::Link(text) if self.is_launched => self.open_text(&text),
            Signal::Link(text) => self.early_link = Some(text),
            Signal::Hidden => {
                self.is_hidden = true;
                self.hand.drag = None;
                self.pause_playback();
                self.saver.hurry();
            }
            Signal::Shown => self.is_hidden = false,
            Signal::Closing => {
                self.is_hidden = true;
                self.saver.close();
            }
        }
    }

    fn wake(&mut self, timer: Timer) {
        match timer {
            Timer::SlowDeal => self.admit_slow_deal(),
            Timer::SlowRoute => self.admit_slow_route(),
            Timer::Playback => self.play_next(),
            Timer::Replay => self.replay_next(),
            Timer::NextStage => self.deal_next_stage(),
            Timer::Notice => self.dismiss_notice(),
            Timer::Save | Timer::SaveAgain => self.saver.hurry(),
        }
    }

    /// Starts whatever the state calls for, so that no handler has to remember to.
    fn settle(&mut self) {
        let on_screen =
            matches!(self.screen, Screen::Play) && !self.is_hidden && !self.dealing.is_slow;
        for (mode, slot) in [(Mode::Tiles, &mut self.tiles), (Mode::Jam, &mut self.jam)] {
            if let Some(attempt) = slot {
                attempt.clock.run(
                    on_screen && self.mode == mode && !attempt.is_won(),
                    self.now.steady_ms,
                );
            }
        }
        self.keep_board_dealt();
        self.keep_counter_fresh();
        self.keep_fewest_sought();
        self.keep_saved();
    }

    /// What Escape would do, innermost first; `None` if a phone's Back should leave the app.
    pub(crate) fn escape_event(&self) -> Option<Event> {
        if self.dialog.is_some() {
            Some(Event::CloseDialog)
        } else if self.is_working() {
            Some(Event::Stop)
        } else if self.hand.is_busy() || self.help.hint.is_some() {
            Some(Event::Escape)
        } else if !matches!(self.screen, Screen::Play) {
            Some(Event::Close)
        } else {
            self.teller.notice().map(|_| Event::DismissNotice)
        }
    }

    fn escape(&mut self) {
        match self.escape_event() {
            Some(Event::Escape) => self.let_go(),
            Some(event) => self.take_input(event),
            None => {}
        }
    }

    fn show(&mut self, dialog: Dialog) {
        self.close_dialog();
        self.pause_playback();
        self.hand.drag = None;
        self.dialog = Some(dialog);
        match dialog {
            Dialog::History => self.open_history(),
            Dialog::Words => self.hand.typing_since_ms = Some(self.now.steady_ms),
            _ => {}
        }
    }

    fn close_dialog(&mut self) {
        self.dialog = None;
        self.opener = Opener::default();
        self.hand.typing_fault = None;
        self.hand.typing_since_ms = None;
        self.outbox.cancel(Purpose::Preview);
        self.outbox.cancel(Purpose::Summary);
    }

    fn change_settings(&mut self, settings: Settings) {
        let helps_alike =
            |settings: Settings| (settings.tile_metric, settings.hint_method, settings.counter);
        let changes_help = helps_alike(settings) != helps_alike(self.settings);
        self.settings = settings;
        if changes_help {
            self.forget_help();
        }
    }

    /// Drops everything that belonged to the board that was on screen.
    fn change_board(&mut self) {
        self.cancel_deal();
        self.withdraw_way_back();
        self.forget_help();
        self.hand = Hand::default();
        self.boards_shown += 1;
        self.teller.withdraw_warnings(Purpose::Deal);
        self.teller.withdraw_warnings(Purpose::Route);
        self.outbox.cancel(Purpose::Review);
        self.outbox.cancel(Purpose::Lesson);
        self.outbox.clear(Timer::Replay);
        self.outbox.clear(Timer::NextStage);
    }

    /// The game being played: a lesson's or the mode's, and none during a review.
    pub(crate) fn attempt(&self) -> Option<&Attempt> {
        match (&self.screen, self.mode) {
            (Screen::Review(_), _) => None,
            (Screen::Lesson(session), _) => Some(&session.attempt),
            (Screen::Play, Mode::Tiles) => self.tiles.as_ref(),
            (Screen::Play, Mode::Jam) => self.jam.as_ref(),
            (Screen::Play, Mode::Challenge) => self.challenge.as_ref().map(|run| &run.current),
        }
    }

    fn attempt_mut(&mut self) -> Option<&mut Attempt> {
        match (&mut self.screen, self.mode) {
            (Screen::Review(_), _) => None,
            (Screen::Lesson(session), _) => Some(&mut session.attempt),
            (Screen::Play, Mode::Tiles) => self.tiles.as_mut(),
            (Screen::Play, Mode::Jam) => self.jam.as_mut(),
            (Screen::Play, Mode::Challenge) => self.challenge.as_mut().map(|run| &mut run.current),
        }
    }

    /// The run, while it is what is being played.
    pub(crate) fn run(&self) -> Option<&Run> {
        let is_played = matches!(self.screen, Screen::Play) && self.mode == Mode::Challenge;
        self.challenge.as_ref().filter(|_| is_played)
    }

    /// The game whose rules and keys apply to what is on screen.
    pub(crate) fn game(&self) -> Game {
        match self.position() {
            Some(position) => crate::game::game_of(position),
            None if self.mode == Mode::Tiles => Game::Tiles,
            None => Game::Jam,
        }
    }

    pub(crate) fn position(&self) -> Option<&sidle_protocol::rules::Position> {
        match &self.screen {
            Screen::Review(reviewing) => Some(reviewing.position()),
            _ => self.attempt().map(Attempt::position),
        }
    }
}
