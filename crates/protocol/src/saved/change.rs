//! What one page has done to the save.
//!
//! A page never sends the whole save, which would undo what another has played meanwhile. The
//! backend and the page both make the edits with [`State::apply`], so they agree on the outcome.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Value, json};

use super::shelving::Author;
use super::{Kept, KeptDrill, Keys, LessonPlace, Mode, Records, SessionSolve, State};
use crate::{Day, Link, Solve};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Change {
    /// The page, by the number that its launch gave it.
    pub writer: u32,
    /// The revision of the save that the page knew when it began these edits.
    pub seen: u64,
    /// Each with a number that rises from 1 over the page's life.
    #[serde(deserialize_with = "readable")]
    pub edits: Vec<(u32, Edit)>,
}

/// A part of the save whose fields are set one by one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Section {
    Settings,
    Drafts,
    Backup,
    Cleared,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    Set(Section, String, Value),
    Keys(Keys),
    /// The mode and the lesson on screen.
    Place(Mode, Option<String>),
    /// This is its mode's game now.
    Play(Box<Kept>),
    /// This game stays where it is, or else goes to the shelf.
    Keep(Box<Kept>),
    /// By the number of its attempt.
    Delete(u64),
    /// Nothing but its clock has changed in this attempt, which has that many moves.
    Clock {
        attempt: u64,
        moves: usize,
        elapsed_ms: u32,
    },
    /// Only what is new.
    Records(Box<Records>),
    Win(Box<Solve>),
    /// Whether a session now has this solve.
    Session(SessionSolve, bool),
    Lesson(String, Option<LessonPlace>),
    Drill(Option<Box<KeptDrill>>),
    PerfectSolves(Vec<Link>),
    LastDay(Day),
    Import(Box<State>),
    /// With the moment until which it can be undone.
    Erase(i64),
    Unerase,
    /// The time for undoing that erase is over.
    Forget(i64),
}

impl Edit {
    /// A [`Self::Set`] for each field that differs.
    pub fn between<T: Serialize + PartialEq>(section: Section, old: &T, new: &T) -> Vec<Self> {
        if old == new {
            return Vec::new();
        }
        let (old, Value::Object(new)) = (json!(old), json!(new)) else {
            return Vec::new();
        };
        let changed = new.into_iter().filter(|(name, value)| old[name] != *value);
        (changed.map(|(name, value)| Self::Set(section, name, value))).collect()
    }

    pub fn is_clock(&self) -> bool {
        matches!(self, Self::Clock { .. })
    }

    /// Whether an `earlier` edit has nothing left to say after this one.
    pub fn outdates(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Set(section, name, _), Self::Set(other, named, _)) => {
                (section, name) == (other, named)
            }
            (Self::Clock { attempt, .. }, Self::Clock { attempt: other, .. }) => attempt == other,
            (Self::Play(kept), Self::Play(other) | Self::Keep(other))
            | (Self::Keep(kept), Self::Keep(other)) => kept.id() == other.id(),
            (Self::Lesson(name, _), Self::Lesson(other, _)) => name == other,
            (Self::Keys(_), Self::Keys(_))
            | (Self::Place(..), Self::Place(..))
            | (Self::Drill(_), Self::Drill(_)) => true,
            _ => false,
        }
    }
}

impl State {
    /// Makes those of the edits that have not been made before.
    pub fn apply(&mut self, change: Change) {
        let Change {
            writer,
            seen,
            edits,
        } = change;
        for (number, edit) in edits {
            if number > self.writers.last_edit(writer) {
                let stamp = self.writers.note(writer, number, !edit.is_clock());
                self.edit(edit, Author { stamp, seen });
            }
        }
    }

    fn edit(&mut self, edit: Edit, author: Author) {
        match edit {
            Edit::Set(section, name, value) => self.set(section, &name, value),
            Edit::Keys(keys) => self.keys = keys,
            Edit::Place(mode, lesson) => (self.games.mode, self.open_lesson) = (mode, lesson),
            Edit::Play(kept) => self.games.play(*kept, author),
            Edit::Keep(kept) => self.games.keep(*kept, author),
            Edit::Delete(attempt) => self.games.delete(attempt, author),
            Edit::Clock {
                attempt,
                moves,
                elapsed_ms,
            } => self.games.run_clock(attempt, moves, elapsed_ms),
            Edit::Records(news) => self.records.add(&news),
            Edit::Win(win) if !win.is_sound() => {}
            Edit::Win(mut win) => {
                self.records.judge(&mut win);
                self.unrecorded.push(*win);
            }
            Edit::Session(solve, is_there) => {
                self.sessions.retain(|other| *other != solve);
                self.sessions.extend(is_there.then_some(solve));
            }
            Edit::Lesson(name, Some(place)) => drop(self.lessons.insert(name, place)),
            Edit::Lesson(name, None) => drop(self.lessons.remove(&name)),
            Edit::Drill(drill) => self.drill = drill.map(|it| *it).filter(KeptDrill::is_sound),
            Edit::PerfectSolves(links) => self.perfect_solves = links,
            Edit::LastDay(day) => self.last_day = Some(day),
            Edit::Import(other) => self.absorb(*other),
            Edit::Erase(until_ms) => self.erase(until_ms),
            Edit::Unerase => self.unerase(),
            Edit::Forget(until_ms) => self.forget(until_ms),
        }
    }

    pub(super) fn set(&mut self, section: Section, name: &str, value: Value) {
        match section {
            Section::Settings => set(&mut self.settings, name, value),

            Section::Drafts => set(&mut self.drafts, name, value),
            Section::Cleared => set(&mut self.cleared, name, value),
            Section::Backup => set(&mut self.backup, name, value),
        }
    }
}

fn set<T: Serialize + DeserializeOwned>(section: &mut T, name: &str, value: Value) {
    let mut fields = json!(section);
    fields[name] = value;
    if let Ok(changed) = T::deserialize(fields) {
        *section = changed;
    }
}

/// One unsound edit would be refused for ever, and must not hold up the rest.
fn readable<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<(u32, Edit)>, D::Error> {
    let edits = Vec::<Value>::deserialize(source)?.into_iter();
    Ok((edits.filter_map(|edit| serde_json::from_value(edit).ok())).collect())
}
