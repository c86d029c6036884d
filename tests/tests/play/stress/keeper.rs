//! Nothing of the player's is lost without a way back, judged from the save after every event.

use std::collections::BTreeSet;

use sidle_protocol::saved::{Drafts, Kept, KeptGame, LessonPlace};

use super::referee::figure;
use super::seen::Seen;
use super::tally::Tally;
use crate::prelude::*;

const STRAYS_KEPT: usize = 12;
const CELLS_OF_A_STRAY: u32 = 3;

#[derive(Default)]
pub(super) struct Keeper {
    /// The save before the event.
    earlier: State,
    /// Play was pressed in the Open box since its text last changed.
    has_pressed_play: bool,
    is_at_home: bool,
}

/// One event, with the screen and the save on either side of it.
struct Change<'a> {
    event: &'a Event,
    views: [&'a Seen; 2],
    states: [&'a State; 2],
}

impl Keeper {
    /// The disk must give back all that it was given.
    pub(super) fn check_stored(&mut self, stored: &State) {
        let [sent, read] = [&self.earlier, stored].map(|state| {
            let tries = Try::all(state);
            let summary = |it: &Try| {
                let first_try = tries.iter().position(|other| other.game() == it.game());
                (it.slot, first_try, Vec::from_iter(it.boards().cloned()))
            };
            let games = Vec::from_iter(tries.iter().map(summary));
            (games, &state.lessons, &state.open_lesson, &state.drafts)
        });
        assert_eq!(sent, read);
        self.earlier = stored.clone();
    }

    pub(super) fn check(
        &mut self,
        before: &Seen,
        event: &Event,
        after: &Seen,
        state: &State,
        tally: &mut Tally,
    ) {
        match event {
            Event::Open(OpenEvent::Play | OpenEvent::PlayOnBudget) => self.has_pressed_play = true,
            Event::Open(OpenEvent::Text(_)) | Event::System(System::Start) => {
                self.has_pressed_play = false
            }
            _ => {}
        }
        self.is_at_home = after.is_at_home.unwrap_or(self.is_at_home);
        let change = Change {
            event,
            views: [before, after],
            states: [&self.earlier, state],
        };
        change.check_games(tally);
        change.check_list(self.is_at_home, tally);
        change.check_lessons(tally);
        change.check_drafts(self.has_pressed_play, tally);
        self.earlier = state.clone();
    }
}

/// One go at a game or a run.
#[derive(Debug)]
struct Try<'a> {
    /// The mode that it is the game of; `None` on the shelf.
    slot: Option<Mode>,
    is_run: bool,
    cleared: &'a [KeptGame],
    current: &'a KeptGame,
}

impl<'a> Try<'a> {
    fn all(state: &'a State) -> Vec<Self> {
        let new = |slot, is_run, cleared, current| Self {
            slot,
            is_run,
            cleared,
            current,
        };
        let games = &state.games;
        let free = [(Mode::Tiles, &games.tiles), (Mode::Jam, &games.jam)].into_iter();
        let free =
            free.filter_map(|(mode, game)| Some(new(Some(mode), false, &[], game.as_ref()?)));
        let run = (games.challenge.iter())
            .map(|run| new(Some(Mode::Challenge), true, &run.cleared, &run.current));
        let shelved = games.shelf.iter().map(|kept| match kept {
            Kept::Game(game) => new(None, false, &[], game),
            Kept::Run(run) => new(None, true, &run.cleared, &run.current),
        });
        free.chain(run).chain(shelved).collect()
    }

    fn game(&self) -> u64 {
        self.current.id.game
    }

    fn boards(&self) -> impl Iterator<Item = &KeptGame> {
        self.cleared.iter().chain([self.current])
    }

    /// Those that were undone count too, since Redo has them.
    fn cells(&self) -> u32 {
        let cells = |it: &KeptGame| Counts::of(&it.moves).cells + Counts::of(&it.redo).cells;
        self.boards().map(cells).sum()
    }

    fn has_won_its_board(&self) -> bool {
        let board = self.current;
        board.puzzle.start.after_all(&board.moves).unwrap().is_won()
    }

    fn is_over(&self) -> bool {
        let board = self.current;
        let is_last_board = match board.puzzle.link {
            Link::Challenge => self.cleared.len() == 3,
            Link::Endless { .. } => false,
            _ => true,
        };
        let spare = |fewest: u32| (f64::from(fewest) * 0.6).round().max(6.0) as u32;
        let budget = board.puzzle.fewest.map_or(32, |it| it + spare(it));
        match self.has_won_its_board() {
            true => is_last_board,
            false => self.is_run && Counts::of(&board.moves).cells >= budget,
        }
    }

    fn holds_work(&self) -> bool {
        !self.is_over() && self.cells() > 0
    }

    /// Whether it is the same game and has all of `other`'s moves, board by board.
    fn contains(&self, other: &Self) -> bool {
        let mut own = self.boards();
        let mut holds = |theirs: &KeptGame| {
            own.next().is_some_and(|ours| {
                let is_untouched = theirs.moves.is_empty() && theirs.redo.is_empty();
                ours.puzzle.start == theirs.puzzle.start
                    && (is_untouched || (&ours.moves, &ours.redo) == (&theirs.moves, &theirs.redo))
            })
        };
        self.game() == other.game() && other.boards().all(&mut holds)
    }

    fn is_stray(&self) -> bool {
        self.cells() <= CELLS_OF_A_STRAY && self.cleared.is_empty() && !self.has_won_its_board()
    }
}

fn listed_games(view: &Seen) -> Option<&[GameRow]> {
    match &view.dialog {
        Some(DialogView::Unfinished(rows)) => Some(rows),
        _ => None,
    }
}

fn deleted_rows(view: &Seen) -> usize {
    let rows = listed_games(view).unwrap_or_default().iter();
    rows.filter(|row| is_deleted(row)).count()
}

impl Change<'_> {
    fn is_same_board(&self) -> bool {
        let [before, after] = (self.views).map(|view| view.board.as_ref().map(|it| it.number));
        before == after && *self.event != Event::System(System::Start)
    }

    fn check_games(&self, tally: &mut Tally) {
        let [earlier, later] = self.states.map(Try::all);
        let [before, after] = self.views;
        let is_played = before.mode.is_some() && self.is_same_board();
        let strays = later.iter().filter(|it| it.slot.is_none() && it.is_stray());
        let is_crowded = strays.count() >= STRAYS_KEPT;
        let mut deleted = BTreeSet::new();
        for old in earlier.iter().filter(|old| old.holds_work()) {
            let kin = || later.iter().filter(|new| new.game() == old.game());
            let is_itself = |new: &&Try| new.current.id == old.current.id;
            if let Some(new) = kin().filter(|new| new.contains(old)).max_by_key(is_itself) {
                tally.add_if(old.slot.is_some() && new.slot.is_none(), "games shelved");
                tally.add_if(
                    old.slot.is_none() && new.slot.is_some(),
                    "games brought back",
                );
            } else if old.slot.is_some() && (old.slot == before.mode || deleted_rows(after) == 0) {
                let is_played_on =
                    is_played && old.slot == before.mode && kin().any(|new| new.slot == old.slot);
                assert!(is_played_on, "{:?} lost {old:?}", self.event);
            } else if kin()
                .any(|new| new.slot.is_some() && (new.is_over() || new.has_won_its_board()))
            {
                tally.add("tries of a game that ended");
            } else if old.is_stray() && is_crowded {
                tally.add("strays that made room");
            } else {
                tally.add_if(deleted.insert(old.current.id.attempt), "games deleted");
                let allowed = deleted_rows(before).max(deleted_rows(after));
                assert!(deleted.len() <= allowed, "{:?} lost {old:?}", self.event);
            }
        }
    }

    /// A game that is kept must also be within reach.
    fn check_list(&self, is_at_home: bool, tally: &mut Tally) {
        let (view, state) = (self.views[1], self.states[1]);
        if let Some(rows) = listed_games(view).filter(|_| deleted_rows(view) == 0) {
            tally.add_if(!rows.is_empty(), "lists of games");
            let is_waiting =
                |it: &Try| it.holds_work() && (is_at_home || it.slot != Some(state.games.mode));
            let kept = Try::all(state).into_iter().filter(is_waiting);
            assert_eq!(rows.len(), kept.count(), "{rows:#?}");
        }
    }

    fn check_lessons(&self, tally: &mut Tally) {
        let ([before, after], [earlier, later]) = (self.views, self.states);
        for (name, old) in &earlier.lessons {
            let [was_open, is_open] = (self.states).map(|it| it.open_lesson.as_ref() == Some(name));
            let unbegun = LessonPlace::default();
            let new = later.lessons.get(name).unwrap_or(&unbegun);
            tally.add_if(was_open && !is_open && *old != unbegun, "lessons left");
            tally.add_if(is_open && !was_open && *old != unbegun, "lessons resumed");
            let is_set_aside = new.other_steps.get(&old.step) == Some(&old.moves);
            let is_asked_for = match *self.event {
                Event::Control(Control::Restart) => new.step == old.step,
                Event::Lesson(LessonEvent::GoToStep(step)) => new.step == step && is_set_aside,
                Event::Lesson(LessonEvent::NextStep) | Event::Key(Key::Act)
                    if before.dock.tone == Tone::Good =>
                {
                    is_set_aside
                }
                _ => self.is_same_board() && new.step == old.step,
            };
            let is_finished = *new == unbegun && self.views.into_iter().any(shows_a_lessons_end);
            assert!(
                new == old || *old == unbegun || (was_open && (is_asked_for || is_finished)),
                "{:?} took {name} from {old:?} to {new:?}",
                self.event
            );
        }

        if *self.event == Event::System(System::Start) {
            let is_covered = earlier.drafts.open.is_some() || earlier.drafts.editor.is_open;
            assert_eq!(
                after.step.is_some(),
                earlier.open_lesson.is_some() && !is_covered
            );
            if before.step.is_some() && after.step.is_some() && !before.is_review {
                assert_eq!(before.position, after.position);
            }
        }
        if after.step.is_some() && !shows_a_lessons_end(after) {
            let name = later.open_lesson.as_ref().expect("the lesson is not saved");
            let place = later.lessons.get(name).cloned().unwrap_or_default();
            assert_eq!(after.step, Some(place.step + 1), "{:?}", self.event);
            let shown = figure(after, text!("figure-moves"));
            assert!(
                shown.is_none_or(|it| it == place.moves.len() as i64),
                "{:?}",
                self.event
            );
            if self.is_same_board()
                && before.position != after.position
                && !before.is_review
                && !after.is_review
            {
                assert_ne!(earlier.lessons.get(name), Some(&place), "{:?}", self.event);
            }
        }
    }

    fn check_drafts(&self, has_pressed_play: bool, tally: &mut Tally) {
        let ([before, after], [earlier, later]) = (self.views, self.states);
        let (old, new) = (&earlier.drafts, &later.drafts);
        let is_open_box_played = has_pressed_play && new.open_box.is_empty();
        let is_kept = match self.event {
            Event::Open(OpenEvent::Text(text))
                if matches!(before.dialog, Some(DialogView::Open(_))) =>
            {
                new.open_box == *text
            }
            Event::Open(OpenEvent::Text(text)) => {
                new.open_box == *text || new.open_box == old.open_box
            }
            Event::Open(OpenEvent::Mend) => {
                new.open_box == old.open_box || !new.open_box.is_empty()
            }
            // An import may fill a box that is empty.
            Event::System(System::Answer(..)) if old.open_box.is_empty() => true,
            _ => new.open_box == old.open_box || is_open_box_played,
        };
        assert!(is_kept, "{:?} took {old:?} to {new:?}", self.event);

        let has_moved = before.stats != after.stats || before.board != after.board;
        let is_kept = match self.event {
            Event::Board(BoardEvent::MovesText(text))
                if matches!(before.dialog, Some(DialogView::Words(_))) =>
            {
                new.moves == *text
            }
            Event::Board(BoardEvent::TypedMoves(_)) if has_moved && new.moves.is_empty() => true,
            Event::Board(BoardEvent::MovesText(text) | BoardEvent::TypedMoves(text)) => {
                new.moves == *text || new.moves == old.moves
            }
            Event::System(System::Answer(..)) if old.moves.is_empty() => true,
            _ => new.moves == old.moves,
        };
        assert!(is_kept, "{:?} took {old:?} to {new:?}", self.event);
        let is_typing = matches!(
            self.event,
            Event::Open(OpenEvent::Text(_)) | Event::Board(BoardEvent::MovesText(_))
        );
        let is_cleared = |old: &str, new: &str| !old.is_empty() && new.is_empty() && !is_typing;
        tally.add_if(
            is_cleared(&old.open_box, &new.open_box) || is_cleared(&old.moves, &new.moves),
            "drafts played",
        );

        let [was_shown, is_shown] = self.views.map(|view| shown_draft(view, new));
        if let Some((shown, saved)) = is_shown {
            assert_eq!(shown, saved, "{:?}", self.event);
            tally.add_if(
                was_shown.is_none() && !saved.is_empty(),
                "drafts shown again",
            );
        } else if let Some((_, saved)) = was_shown {
            tally.add_if(!saved.is_empty(), "drafts left");
        }
    }
}

fn shows_a_lessons_end(view: &Seen) -> bool {
    let has_next = view
        .toolbar
        .iter()
        .any(|it| it.event == LessonEvent::NextStep.into());
    view.step.is_some() && view.dock.tone == Tone::Good && !has_next
}

/// The text in the box for typing that is open, and the text that is saved for it.
fn shown_draft<'a>(view: &'a Seen, drafts: &'a Drafts) -> Option<(&'a str, &'a str)> {
    match &view.dialog {
        Some(DialogView::Open(open_box)) => Some((&open_box.text, &drafts.open_box)),
        Some(DialogView::Words(words)) => Some((&words.text, &drafts.moves)),
        _ => None,
    }
}
