//! Boards and moves from arguments, files and standard input.

use std::ffi::OsStr;

use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::{Arc, OnceLock};

use sidle_engine::Puzzles;
use sidle_protocol::rules::tiles::Goal;
use sidle_protocol::rules::{LONGEST_TEXT, Position, tidy};
use sidle_protocol::{Fault, Link, Pasted};
use sidle_reading::{Choices, Entry, Travel, read, start_and_goal};
use sidle_words::Text;

use crate::files::{DASH, looks_like_path, missing, open_file};
use crate::given::{Given, with_option};
use crate::item::{Item, Items, refusal};
use crate::options::{Aim, Reading};
use crate::output::tell;
use crate::progress::StandardInput;
use crate::{scrambles, stream};

const MAY_BE_A_PAIR: &str =
    "These two boards may be a start and its goal: --goal second reads them so.";
const NO_PAIR: &str =
    "--goal second needs exactly two tile boards of one size, a start and then its goal.";

/// Reads arguments as the options say.
#[derive(Clone)]
pub(crate) struct Input {
    reading: Reading,
    travel: Option<Travel>,
    /// Set once an input has ended that may be a start and its goal, and whose answers can't say so.
    unnamed_pair: Arc<OnceLock<()>>,
}

impl Input {
    pub(crate) fn new(reading: Reading, travel: Option<Travel>) -> Self {
        Self {
            reading,
            travel,
            unnamed_pair: Arc::default(),
        }
    }

    /// The one board that an argument must hold.
    pub(crate) fn only_board(&self, argument: &OsStr, puzzles: &Puzzles) -> Result<Given, Fault> {
        let choices = self.reading.choices();
        let mut found = self
            .items(argument, false)
            .map(|it| open(it, choices, puzzles));
        let refusal = |why: &str| Fault::Invalid(why.into());
        let first = found
            .next()
            .ok_or_else(|| refusal("There is no board."))??;
        if found.next().transpose()?.is_none() {
            return Ok(first);
        }
        let several = "There are several boards, but this takes only one.";
        Err(
            match found.next().is_none() && self.unnamed_pair.get().is_some() {
                true => refusal(&format!("{several} {MAY_BE_A_PAIR}")),
                false => refusal(several),
            },
        )
    }

    /// The boards of an argument, which is a text, a file's path or a dash. Links are not yet
    /// dealt. Where the answers `show_notes`, a possible start and goal is named in them.
    pub(crate) fn items(&self, argument: &OsStr, show_notes: bool) -> Items {
        let choices = self.reading.choices();
        let found = match self.reading.scramble {
            Some(size) => scrambles::items(argument, size, choices, self.travel),
            None => boards(argument, choices),
        };
        let items = match found {
            Ok(items) => items,
            Err(fault) => return alone(refusal(fault, 1)),
        };
        let path = Path::new(argument);
        let is_stream = argument == DASH || path.exists() && !path.is_file();
        match self.reading.goal {
            Some(Aim::Second) => toward_second(items),
            None if self.reading.scramble.is_some() => items,
            None if show_notes && !is_stream => naming_pair(items),
            None => self.watching_for_pair(items),
            Some(Aim::Goal(_)) => items,
        }
    }

    /// Says what could be known only after the last answer.
    pub(crate) fn conclude(&self) -> io::Result<()> {
        self.unnamed_pair
            .get()
            .map_or(Ok(()), |()| tell(MAY_BE_A_PAIR))
    }

    fn watching_for_pair(&self, mut items: Items) -> Items {
        let (mut first, pair) = (Vec::new(), Arc::clone(&self.unnamed_pair));
        Box::new(std::iter::from_fn(move || {
            let item = items.next();
            match &item {
                Some(item) if first.len() < PAST_A_PAIR => first.push(item.entry.clone()),
                None if start_and_goal(&first).is_some() => _ = pair.set(()),
                _ => {}
            }
            item
        }))
    }
}

/// So many entries tell whether there are exactly two.
const PAST_A_PAIR: usize = 3;

fn naming_pair(mut items: Items) -> Items {
    let mut first = Vec::from_iter(items.by_ref().take(PAST_A_PAIR));
    if start_and_goal(&Vec::from_iter(first.iter().map(|it| it.entry.clone()))).is_some() {
        first
            .iter_mut()
            .for_each(|it| it.notes.push(MAY_BE_A_PAIR.into()));
    }
    Box::new(first.into_iter().chain(items))
}

fn toward_second(items: Items) -> Items {
    let mut first = Vec::from_iter(items.take(PAST_A_PAIR));
    if let Some(bad) = first.iter().position(|it| it.entry.found.is_err()) {
        return Box::new([first.swap_remove(bad)].into_iter());
    }
    let entries = Vec::from_iter(first.into_iter().map(|it| it.entry));
    let is_aimed = |it: &Entry| it.goal().is_some_and(|goal| goal != Goal::Last);
    alone(match &entries[..] {
        // The text has called its second board the goal already.
        [only] if is_aimed(only) => only.clone(),
        _ => start_and_goal(&entries).unwrap_or_else(|| refusal(Fault::Invalid(NO_PAIR.into()), 1)),
    })
}

fn item(line: Option<u64>, entry: Entry) -> Item {
    let notes = Vec::new();
    Item { line, entry, notes }
}

fn alone(entry: Entry) -> Items {
    Box::new([item(None, entry)].into_iter())
}

fn boards(argument: &OsStr, choices: Choices) -> Result<Items, Fault> {
    let numbered = |entry: Entry| item(Some(entry.line), entry);
    if argument == DASH {
        if io::stdin().is_terminal() {
            let _ = tell("Type boards or links. A blank line ends a grid.");
        }
        return Ok(Box::new(
            stream::entries(StandardInput, choices).map(numbered),
        ));
    }
    let text = argument.to_string_lossy();
    let path = Path::new(argument);
    if path.exists() && text.parse::<Position>().is_err() {
        return Ok(Box::new(
            stream::entries(open_file(path)?, choices).map(numbered),
        ));
    }
    if text.len() > LONGEST_TEXT {
        tidy(&text)?;
    }
    let entries = read(&text, &choices);
    if entries.iter().all(|entry| entry.found.is_err()) && looks_like_path(&text) {
        return Err(missing(path));
    }
    let are_many = entries.len() > 1;
    Ok(Box::new((entries.into_iter()).map(move |entry| {
        item(are_many.then_some(entry.line), entry)
    })))
}

/// The position of an item, which is dealt if it is a link.
pub(crate) fn open(
    Item { entry, notes, .. }: Item,
    choices: Choices,
    puzzles: &Puzzles,
) -> Result<Given, Fault> {
    let notes = entry.notes.iter().map(with_option).chain(notes);
    match entry.found {
        Ok(Pasted::Link(Link::Board(position))) => Ok(Given {
            position,
            dealt: None,
            letters: entry.letters,
            notes: notes.collect(),
        }),
        Ok(Pasted::Link(link)) => {
            let dealt = puzzles.deal(&link)?;
            let chosen = choices.apply(dealt.start.clone(), entry.line);
            Ok(Given {
                dealt: Some(dealt),
                ..open(item(None, chosen), choices, puzzles)?
            })
        }
        Ok(Pasted::Number(seed)) => Err(Fault::Invalid(
            format!(
                "A number alone does not say which puzzle it is. Put spaces between the tiles of a \
             board, or give a link such as sidle://tiles?size=4&seed={seed}."
            )
            .into(),
        )),
        Err(refusal) => Err(Fault::Invalid(
            Text::from(refusal).then(notes.map(Text::from).collect()),
        )),
    }
}
