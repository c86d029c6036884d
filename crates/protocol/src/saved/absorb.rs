//! Taking in another save, so that a player arrives whole and nothing here gets worse.

use super::{Edit, EditorDraft, Keys, LessonPlace, Section, SessionSolve, Settings, State};
use crate::Fingerprint;

impl State {
    pub(super) fn absorb(&mut self, mut other: Self) {
        // What was never chosen there says nothing against what was chosen here.
        for chosen in Edit::between(Section::Settings, &Settings::default(), &other.settings) {
            if let Edit::Set(section, name, value) = chosen {
                self.set(section, &name, value);
            }
        }
        if other.keys != Keys::default() {
            self.keys = other.keys;
        }

        for kept in other.games.each_mut() {
            // Whatever of it is new here is a second go at a puzzle that has been seen.
            let puzzle = Fingerprint::of(&kept.puzzle.start);
            kept.repeat |= self.records.was_played(puzzle);
        }
        self.records.merge(&other.records);
        self.absorb_sessions(other.sessions);

        if self.perfect_solves.is_empty() {
            self.perfect_solves = other.perfect_solves;
        }
        self.unrecorded.extend(other.unrecorded);
        self.backup.exported_ms = self.backup.exported_ms.max(other.backup.exported_ms);

        self.games.absorb(other.games);
        for (name, place) in other.lessons {
            let own = self.lessons.entry(name).or_default();
            if *own == LessonPlace::default() {
                *own = place;
            }
        }
        if let (None, Some(mut drill)) = (&self.drill, other.drill) {
            drill.is_open = false;
            self.drill = Some(drill);
        }
        let (own, theirs) = (&mut self.drafts, other.drafts);
        if own.open_box.is_empty() {
            (own.open_box, own.open_goal) = (theirs.open_box, theirs.open_goal);
        }
        if own.moves.is_empty() {
            own.moves = theirs.moves;
        }
        if own.solution.is_none() {
            (own.solution, own.solution_step) = (theirs.solution, theirs.solution_step);
        }
        own.sprint = own.sprint.take().or(theirs.sprint);
        absorb_drawings(&mut own.editor, theirs.editor);
    }

    /// The other's solves go before those made here. Of two on one puzzle, a win stays.
    fn absorb_sessions(&mut self, other: Vec<SessionSolve>) {
        let mut older = Vec::new();
        for solve in other {
            match (self.sessions.iter_mut()).find(|own| own.puzzle == solve.puzzle) {
                Some(own) if own.time_ms.is_none() => *own = solve,
                Some(_) => {}
                None => older.push(solve),
            }
        }
        self.sessions.splice(..0, older);
    }
}

/// Where both have drawings, the other's become earlier drafts.
fn absorb_drawings(own: &mut EditorDraft, mut other: EditorDraft) {
    other.is_open = own.is_open;
    if own.steps.is_empty() {
        *own = other;
        return;
    }
    let places = other.steps.into_iter().enumerate();
    let drafts = places.filter(|(place, _)| *place < other.earlier || *place == other.shown);
    let new = Vec::from_iter(drafts.map(|it| it.1).filter(|it| !own.steps.contains(it)));
    own.shown = own.shown.saturating_add(new.len());
    own.earlier = own.earlier.saturating_add(new.len());
    own.steps.splice(..0, new);
}
