//! The whole app without a window: the reducer against the backend, through their JSON.
//!
//! Time stands still until a test waits. Calls are answered at once unless a test holds them.

mod buttons;
mod device;
mod disk;
mod notes;
mod playing;
mod reading;
mod seeded;
mod wire;

pub use device::Device;
use notes::Notes;
pub use playing::{puzzles, shortest};
pub use reading::{argument, number, position_of};
use sidle_play::board::{BoardEvent, Piece};
use sidle_play::screens::Place;
use sidle_play::{Alarm, App, Choice, Effect, Event, Focus, Now, Pick, Sound, System};
use sidle_protocol::saved::{Settings, State};
use sidle_protocol::{Call, Command, Deal, Signal};
use wire::Wire;

/// Noon in UTC on 1 March 2026.
const FIRST_LAUNCH_MS: i64 = 1_772_366_400_000;

pub struct Headless {
    app: App,
    wire: Wire,
    /// `None` in the installed app.
    notes: Option<Notes>,
    /// Each with the steady time at which it is due.
    alarms: Vec<(u64, Alarm)>,
    holds_calls: bool,
    pub now: Now,
    /// The calls that the backend has yet to see, oldest first.
    pub waiting: Vec<Call>,
    /// Every call made, and every sound.
    pub calls: Vec<Call>,
    pub sounds: Vec<Sound>,
    /// Every piece that was given the keyboard's focus.
    pub focused: Vec<Piece>,
}

impl Headless {
    /// A first launch, and from there to a 4x4 in free play.
    pub fn launch() -> Self {
        let mut sidle = Self::welcome();
        sidle.send(Pick::FreePlay(Choice::Dealt(Deal::square(4))));
        sidle
    }

    /// A first launch, with an empty data folder.
    pub fn welcome() -> Self {
        let mut sidle = Self::unlaunched();
        sidle.send(System::Start);
        sidle
    }

    /// A first launch by way of a link or a board, by a player who asks to see both counts.
    pub fn open(link: &str) -> Self {
        let mut sidle = Self::unlaunched();
        sidle.device().launch_link = Some(link.to_owned());
        sidle.send(System::Start);
        assert_eq!(sidle.chrome().notices, [], "{link}");
        sidle.show_both_counts(true);
        sidle
    }

    /// A first visit to the browser version, by way of a link.
    pub fn visit(link: &str) -> Self {
        Self::on(Wire::new(), Some(Notes::default())).started(Some(link))
    }

    /// Another tab, or a second installed Sidle, with the same save.
    pub fn beside(&self, link: Option<&str>) -> Self {
        let notes = self.notes.as_ref().map(Notes::for_another_tab);
        let mut other = Self::on(self.wire.beside(), notes);
        other.now.unix_ms = self.now.unix_ms;
        other.started(link)
    }

    fn started(mut self, link: Option<&str>) -> Self {
        self.device().launch_link = link.map(str::to_owned);
        self.recall();
        self.send(System::Start);
        self
    }

    /// The player turns to this tab or window.
    pub fn show(&mut self) {
        self.recall();
        self.send(System::Signal(Signal::Shown));
    }

    /// How many notes all tabs have in the browser's storage.
    pub fn notes_left(&self) -> usize {
        self.notes.as_ref().map_or(0, |it| it.recall().notes.len())
    }

    fn recall(&mut self) {
        if let Some(notes) = &self.notes {
            self.send(System::Recall(notes.recall()));
        }
    }

    pub fn unlaunched() -> Self {
        Self::on(Wire::new(), None)
    }

    fn on(wire: Wire, notes: Option<Notes>) -> Self {
        Self {
            app: App::default(),
            wire,
            notes,
            alarms: Vec::new(),
            holds_calls: false,
            now: Now {
                steady_ms: 0,
                unix_ms: FIRST_LAUNCH_MS,
                utc_offset_minutes: 0,
            },
            waiting: Vec::new(),
            calls: Vec::new(),
            sounds: Vec::new(),
            focused: Vec::new(),
        }
    }

    pub fn device(&self) -> std::sync::MutexGuard<'_, Device> {
        self.wire.device()
    }

    pub fn send(&mut self, event: impl Into<Event>) {
        let event = event.into();
        let mut focus = None;
        let before = matches!(
            event,
            Event::System(System::Wake(_) | System::Answer(..) | System::Update(..))
        )
        .then(|| self.app.view());
        let effects = self.app.update(event, self.now);
        if self.app.was_routine() {
            assert_eq!(Some(self.app.view()), before, "the screen would be stale");
        }
        for effect in effects {
            match effect {
                Effect::Call(call) => {
                    self.calls.push(call.clone());
                    self.waiting.push(call);
                }
                Effect::Wake { alarm, after_ms } => {
                    let due = self.now.steady_ms + u64::from(after_ms);
                    self.alarms.push((due, alarm));
                }
                Effect::Sound(sound) => self.sounds.push(sound),
                Effect::Focus(target) => focus = Some(target),
                note => _ = self.notes.as_mut().map(|notes| notes.carry_out(note)),
            }
        }
        match focus {
            Some(Focus::Board) => self.send(BoardEvent::Focused(None)),
            Some(Focus::Piece(piece)) => {
                self.focused.push(piece);
                self.send(BoardEvent::Focused(Some(piece)));
            }
            None => self.answer_unless_held(),
        }
    }

    pub fn send_all(&mut self, events: impl IntoIterator<Item = impl Into<Event>>) {
        for event in events {
            self.send(event);
        }
    }

    /// A link or a board arrives from outside while the app runs.
    pub fn follow_link(&mut self, link: &str) {
        self.send(System::Signal(Signal::Link(link.to_owned())));
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.chrome().settings;
        change(&mut settings);
        self.send(settings);
    }

    pub fn show_both_counts(&mut self, is_shown: bool) {
        let mut settings = self.chrome().settings;
        settings.both_counts = is_shown;
        self.send(settings);
    }

    /// From now on, calls stay in `waiting`.
    pub fn hold_calls(&mut self) {
        self.holds_calls = true;
    }

    /// Answers what is waiting, oldest first, and every later call at once.
    pub fn release_calls(&mut self) {
        self.holds_calls = false;
        self.answer_unless_held();
    }

    /// Runs a call, and gives its updates and then its answer, for the test to send when it likes.
    pub fn replies_to(&mut self, call: &Call) -> Vec<Event> {
        self.wire.run(call)
    }

    /// Runs a call that its cancel overtook, so that the backend stops it before it does any work.
    pub fn reply_to_cancelled(&mut self, call: &Call, cancel: &Call) -> Event {
        self.wire.run_cancelled(call, cancel)
    }

    /// Takes the oldest waiting call of this kind.
    pub fn take_call<C: Command>(&mut self) -> Call {
        let place = self.waiting.iter().position(|call| call.name == C::NAME);
        let place = place.unwrap_or_else(|| panic!("no {} call is waiting", C::NAME));
        self.waiting.remove(place)
    }

    /// Runs the oldest waiting call of this kind, and gives its replies unsent.
    pub fn take_replies<C: Command>(&mut self) -> Vec<Event> {
        let call = self.take_call::<C>();
        self.replies_to(&call)
    }

    /// Every request of this kind so far, read back from its JSON.
    pub fn requests<C: Command>(&self) -> Vec<C> {
        let calls = self.calls.iter().filter(|call| call.name == C::NAME);
        calls
            .map(|call| serde_json::from_str(&call.request).unwrap())
            .collect()
    }

    /// Lets time pass, and rings each alarm as it falls due.
    pub fn wait(&mut self, ms: u64) {
        let end = self.now.steady_ms + ms;
        while let Some(place) = (0..self.alarms.len())
            .min_by_key(|&place| self.alarms[place].0)
            .filter(|&place| self.alarms[place].0 <= end)
        {
            let (due, alarm) = self.alarms.remove(place);
            self.skip(due.saturating_sub(self.now.steady_ms));
            self.send(System::Wake(alarm));
        }
        self.skip(end - self.now.steady_ms);
    }

    /// Lets time pass with no alarm ringing, as in a page that is throttled or asleep.
    pub fn skip(&mut self, ms: u64) {
        self.now.steady_ms += ms;
        self.now.unix_ms += ms as i64;
    }

    pub fn alarms_set(&self) -> usize {
        self.alarms.len()
    }

    /// Takes an alarm that is due, for the test to send when it likes.
    pub fn take_due_alarm(&mut self) -> Option<Event> {
        let now = self.now.steady_ms;
        let place = self.alarms.iter().position(|&(due, _)| due <= now)?;
        Some(Event::System(System::Wake(self.alarms.remove(place).1)))
    }

    pub fn data_folder(&self) -> &std::path::Path {
        self.wire.data_folder()
    }

    /// What a launch would now read from the data folder.
    pub fn stored(&self) -> State {
        self.wire.stored()
    }

    /// Ends the app without warning, and starts it again on the same data folder.
    pub fn kill_and_relaunch(&mut self) {
        self.app = App::default();
        self.wire.restart();
        self.alarms.clear();
        self.waiting.clear();
        self.holds_calls = false;
        self.now.steady_ms = 0;
        self.recall();
        self.send(System::Start);
    }

    /// A launch passes over a game that is over, and this shows it again.
    pub fn reopen_game(&mut self) {
        assert!(self.home().is_some(), "Home is not shown");
        self.send(Place::Game(self.stored().games.mode));
    }

    pub fn close_and_relaunch(&mut self) {
        self.send(System::Signal(Signal::Closing));
        self.release_calls();
        assert!(self.device().has_left, "the app did not leave");
        self.kill_and_relaunch();
    }

    fn answer_unless_held(&mut self) {
        if self.holds_calls {
            return;
        }
        // Holding meanwhile keeps a call's replies together, and calls in their order.
        self.holds_calls = true;
        while !self.waiting.is_empty() {
            let call = self.waiting.remove(0);
            let replies = self.replies_to(&call);
            self.send_all(replies);
        }
        self.holds_calls = false;
    }
}
