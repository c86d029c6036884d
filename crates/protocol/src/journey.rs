//! The numbered levels. `cargo xtask levels` makes them, and a released level never changes.
//!
//! Each game has a text file. A line `# name` starts a chapter, whose title and idea are messages.
//! Every other line is a level: `par | board`, and then `| lesson` if it is first needed there.

use std::ops::RangeInclusive;

use sidle_words::{Text, text};

use crate::{Game, Link, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    /// Its scene goes by this too.
    pub name: &'static str,
    pub title: Text,
    /// What is new in it, in a sentence.
    pub idea: Text,
    /// From 1.
    pub levels: RangeInclusive<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedLevel {
    pub puzzle: Puzzle,
    /// A jam's fewest slides. For tiles it is in cells: the fewest up to 3x3, and above that what
    /// the lessons' method takes.
    pub par: u32,
    /// The name of a lesson that prepares for it.
    pub lesson: Option<&'static str>,
}

pub fn chapters(game: Game) -> Vec<Chapter> {
    let (mut chapters, mut level) = (Vec::<Chapter>::new(), 0);
    for line in lines(game) {
        if let Some(chapter) = line.strip_prefix("# ") {
            chapters.push(Chapter {
                name: chapter,
                title: text!("chapter-title", chapter),
                idea: text!("chapter-idea", chapter),
                levels: level + 1..=level,
            });
        } else if let Some(chapter) = chapters.last_mut() {
            level += 1;
            chapter.levels = *chapter.levels.start()..=level;
        }
    }
    chapters
}

/// The chapter that has this level, and its place in the journey.
pub fn chapter_of(game: Game, level: u16) -> Option<(usize, Chapter)> {
    let mut all = chapters(game).into_iter().enumerate();
    all.find(|(_, chapter)| chapter.levels.contains(&level))
}

pub fn last_level(game: Game) -> u16 {
    levels(game).count() as u16
}

/// As in [`entry`], without reading the board.
pub fn par(game: Game, level: u16) -> Option<u32> {
    fields(game, level)?.next()?.parse().ok()
}

/// `level` is from 1.
pub fn entry(game: Game, level: u16) -> Option<ListedLevel> {
    let mut fields = fields(game, level)?;
    let par = fields.next()?.parse().ok()?;
    let puzzle = Puzzle {
        link: Link::Journey { game, level },
        start: fields.next()?.parse().ok()?,
        fewest: (game == Game::Jam).then_some(par),
    };
    Some(ListedLevel {
        puzzle,
        par,
        lesson: fields.next(),
    })
}

fn fields(game: Game, level: u16) -> Option<impl Iterator<Item = &'static str>> {
    let line = levels(game).nth(usize::from(level).checked_sub(1)?)?;
    Some(line.split(" | "))
}

fn levels(game: Game) -> impl Iterator<Item = &'static str> {
    lines(game).filter(|line| !line.starts_with('#'))
}

fn lines(game: Game) -> impl Iterator<Item = &'static str> {
    let text = match game {
        Game::Tiles => include_str!("../levels/tiles.txt"),
        Game::Jam => include_str!("../levels/jam.txt"),
    };
    text.lines()
}
