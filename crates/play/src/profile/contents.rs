//! The profile itself: its parts, and its way to and from the save.

use std::collections::BTreeMap;

use sidle_protocol::saved::{
    Backup, Best, BestKind, Cleared, Contests, Drafts, Erased, KeptDrill, Keys, LessonPlace, Mode,
    Records, Settings, State,
};
use sidle_protocol::{Day, Fault, Game, Link, Pasted, Solve};

use super::games::Games;
use super::sessions::Sessions;
use crate::choice::Choice;
use crate::game::{AnyGame, Attempt, JourneyLevel};
use crate::now::Now;

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Profile {
    pub(crate) settings: Settings,

    pub(crate) keys: Keys,
    pub(crate) games: Games,
    pub(crate) sessions: Sessions,
    pub(crate) drafts: Drafts,
    pub(super) records: Records,
    pub(super) lessons: BTreeMap<String, LessonPlace>,
    pub(super) open_lesson: Option<String>,
    pub(super) drill: Option<KeptDrill>,
    pub(super) perfect_solves: Vec<Link>,
    pub(crate) last_day: Option<Day>,
    pub(crate) cleared: Cleared,
    pub(crate) backup: Backup,
    erased: Option<Erased>,
    /// Those of this event, on their way to the history.
    pub(crate) new_wins: Vec<Solve>,
    /// Saving fails just now, so no best or streak is claimed.
    pub(crate) is_unsaved: bool,
    /// Only a reload comes back to Home, so this is not saved.
    pub(crate) is_at_home: bool,
}

impl Profile {
    pub(crate) fn records(&self) -> &Records {
        &self.records
    }

    pub(crate) fn contests(&self) -> &Contests {
        self.records.contests()
    }

    pub(crate) fn contests_mut(&mut self) -> &mut Contests {
        self.records.contests_mut()
    }

    pub(crate) fn best(&self, kind: BestKind) -> Option<Best> {
        self.records.bests.get(kind).filter(|_| !self.is_unsaved)
    }

    pub(crate) fn streak(&self, game: Game, today: Day) -> usize {
        if self.is_unsaved {
            0
        } else {
            self.records.streak(game, today)
        }
    }

    /// While an erase can be undone, when that ends.
    pub(crate) fn erased_until_ms(&self) -> Option<i64> {
        self.erased.as_ref().map(|erased| erased.until_ms)
    }

    /// The kind of puzzle that New deals.
    pub(crate) fn choice(&self) -> Choice {
        self.choice_in(self.games.mode)
    }

    pub(crate) fn choice_in(&self, mode: Mode) -> Choice {
        match self.games.of(mode).map(|run| run.attempt().link()) {
            _ if mode != Mode::Challenge => Choice::Dealt(self.settings.deal(mode.game())),
            Some(Link::Endless { .. }) => Choice::Endless,
            _ => Choice::Challenge,
        }
    }

    pub(crate) fn read_link(&self, text: &str) -> Result<Link, Fault> {
        Ok(match text.parse()? {
            Pasted::Link(link) => link,
            Pasted::Number(seed) => self.numbered(seed),
        })
    }

    /// A bare number means that puzzle of the kind that New deals.
    pub(crate) fn numbered(&self, seed: u64) -> Link {
        match self.choice() {
            Choice::Challenge => Link::Endless { seed },
            choice => choice.numbered(seed),
        }
    }

    /// A mode's game has come on screen.
    pub(crate) fn show(&mut self, mode: Mode) {
        (self.games.mode, self.open_lesson) = (mode, None);
        self.leave_drill();
        self.choose_as_shown();
        let Some(AnyGame::Free(attempt)) = self.games.of(mode) else {
            return;
        };
        // Deals by level are found by a search, which could come upon a shape again.
        if attempt.is_free_deal() && attempt.link().deal().is_some_and(|it| it.level().is_some()) {
            self.records.note_jam(attempt.fingerprint());
        }
    }

    /// New deals the kind that is on screen.
    pub(super) fn choose_as_shown(&mut self) {
        let Some(AnyGame::Free(attempt)) = self.games.of(self.games.mode) else {
            return;
        };
        match *attempt.link() {
            // A daily's size is not the player's choice.
            ref daily if daily.daily_on().is_some() => {}
            Link::Dealt(deal, _) => self.settings.choose(deal),
            _ => {}
        }
    }

    /// The one place where bests are set. Gives those that were beaten, which a first one is not.
    pub(crate) fn offer_bests(
        &mut self,
        results: impl IntoIterator<Item = (BestKind, Best)>,
    ) -> Vec<BestKind> {
        let bests = &mut self.records.bests;
        let beaten = |&(kind, best): &(BestKind, Best)| {
            let had_one = bests.get(kind).is_some();
            bests.offer(kind, best) && had_one
        };
        results
            .into_iter()
            .filter(beaten)
            .map(|(kind, _)| kind)
            .collect()
    }

    pub(crate) fn note_win(&mut self, won: &Attempt, now: Now) {
        if let Some(day) = won.marks.daily {
            self.records.note_daily(won.game(), day);
        } else if let Some(day) = won.link().daily_on() {
            self.records.note_late_daily(won.game(), day);
        }
        if let Some(result) = JourneyLevel::of(won.link()).and_then(|level| level.result(won)) {
            self.records.note_level(result);
        }
        for other in self.games.unfinished_mut().map(AnyGame::attempt_mut) {
            other.marks.repeat |= other.puzzle().start == won.puzzle().start;
        }
        let win = won.to_win(now);
        self.sessions.note_win(won, win.time_ms);
        self.new_wins.push(win);
    }

    /// The player is going straight back to a shelved game, so the one in its place was a slip.
    pub(crate) fn forgive_slip(&mut self, shelved: usize) {
        let mode = self.games.shelf.all().get(shelved).map(AnyGame::mode);
        if let Some(slip) = mode.and_then(|mode| self.games.of(mode)) {
            self.sessions.forgive(slip.attempt());
        }
    }

    /// The streak on a daily's own day, and 0 for any other puzzle.
    pub(crate) fn streak_of(&self, attempt: &Attempt) -> usize {
        let daily = attempt.marks.daily.filter(|_| !self.is_unsaved);
        daily.map_or(0, |day| self.records.streak_until(attempt.game(), day))
    }

    /// The lesson that is on screen in place of a game.
    pub(crate) fn open_lesson(&self) -> Option<&str> {
        self.open_lesson.as_deref()
    }

    pub(crate) fn place_in(&self, lesson: &str) -> Option<&LessonPlace> {
        self.lessons.get(lesson)
    }

    pub(crate) fn keep_lesson(&mut self, lesson: &str, place: LessonPlace) {
        self.open_lesson = Some(lesson.to_owned());
        self.leave_drill();
        self.lessons.insert(lesson.to_owned(), place);
    }

    pub(crate) fn finish_lesson(&mut self, lesson: &str) {
        self.open_lesson = None;
        self.lessons.remove(lesson);
        if !self.records.finished_lesson(lesson) {
            self.records.note_lesson(lesson);
        }
    }

    pub(crate) fn drill(&self) -> Option<&KeptDrill> {
        self.drill.as_ref()
    }

    /// Whether the drill is on screen in place of a game.
    pub(crate) fn is_drill_open(&self) -> bool {
        self.drill.as_ref().is_some_and(|drill| drill.is_open)
    }

    pub(crate) fn is_drill_under_way(&self) -> bool {
        self.drill
            .as_ref()
            .is_some_and(|drill| drill.is_open && !drill.moves.is_empty() && !drill.is_done())
    }

    pub(crate) fn keep_drill(&mut self, drill: KeptDrill) {
        (self.drill, self.open_lesson) = (Some(drill), None);
    }

    /// Home or a map has come on screen.
    pub(crate) fn show_home(&mut self) {
        self.is_at_home = true;
        self.leave_practice();
    }

    /// Closes the lesson or the drill that stands in for the game.
    pub(crate) fn leave_practice(&mut self) {
        self.open_lesson = None;
        self.leave_drill();
    }

    /// Says whether the player was last here on another day.
    pub(crate) fn greet(&mut self, today: Day) -> bool {
        let last = self.last_day.as_mut();
        last.is_some_and(|last| std::mem::replace(last, today) != today)
    }

    fn leave_drill(&mut self) {
        if let Some(drill) = &mut self.drill {
            drill.is_open = false;
        }
    }

    pub(crate) fn to_state(&self, now: Now) -> State {
        State {
            settings: self.settings,
            keys: self.keys,
            sessions: self.sessions.0.clone(),
            records: self.records.clone(),
            games: self.games.to_kept(now),
            lessons: self.lessons.clone(),
            open_lesson: self.open_lesson.clone(),
            drill: self.drill.clone(),
            drafts: self.drafts.clone(),
            perfect_solves: self.perfect_solves.clone(),
            last_day: self.last_day,
            cleared: self.cleared.clone(),
            backup: self.backup,
            erased: self.erased.clone(),
            ..State::default()
        }
    }

    pub(crate) fn from_state(state: State) -> Self {
        Self {
            settings: state.settings,

            games: Games::from_kept(state.games),
            keys: state.keys,
            sessions: Sessions(state.sessions),
            drafts: state.drafts,
            drill: state.drill,
            records: state.records,
            lessons: state.lessons,
            open_lesson: state.open_lesson,
            cleared: state.cleared,
            backup: state.backup,
            erased: state.erased,
            new_wins: Vec::new(),
            is_unsaved: false,
            perfect_solves: state.perfect_solves,
            last_day: state.last_day,
            is_at_home: false,
        }
    }
}
