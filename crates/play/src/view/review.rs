//! What a review or a replay shows.

use sidle_protocol::rules::{Counts, Move, write_moves};
use sidle_protocol::{Bounds, Detour};

use super::panel::play_or_pause;
use super::{Action, Dock, Tone};
use crate::app::{Reviewing, Screen};
use crate::outbox::{Purpose, Timer};
use crate::words::{self, counted};
use crate::{App, Event};

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewView {
    /// How many moves are played on the board shown, and how many there are.
    pub shown: usize,
    pub moves: usize,
    /// The moves still needed at the start and after each move; empty for a plain replay.
    pub needed: Vec<Bounds>,
    pub detours: Vec<Detour>,
    /// The chart in a sentence.
    pub summary: String,
    /// The chart's value where it is shown, in words.
    pub reading: String,
    /// A button for each detour.
    pub mistakes: Vec<Action>,
    /// A button for each stage of a run; the one shown is primary.
    pub stages: Vec<Action>,
    pub is_searching: bool,
}

impl Reviewing {
    pub(super) fn title(&self) -> String {
        let kind = match (self.is_solution, self.is_analysed) {
            (true, _) => "Solution",
            (_, true) => "Review",
            _ => "Replay",
        };
        match self.stage {
            Some(stage) => format!("{kind}: stage {}", stage + 1),
            None => format!("{kind}: {}", words::puzzle_kind(&self.puzzle.link)),
        }
    }

    pub(super) fn dock(&self) -> Dock {
        let (title, text) = self.commentary();
        Dock::new(
            if self.detour().is_some() {
                Tone::Bad
            } else {
                Tone::Plain
            },
            title,
            text,
        )
    }

    /// A headline and a text about the next move.
    pub(crate) fn commentary(&self) -> (String, String) {
        let Some(&step) = self.moves.get(self.shown) else {
            let end = if self.position().is_won() {
                "Solved."
            } else {
                "The game ended here."
            };
            return (
                end.to_owned(),
                format!(
                    "{} in all.",
                    counted(Counts::of(&self.moves).get(self.metric), "move")
                ),
            );
        };
        let played = words::move_phrase(self.position(), step);
        let Some(detour) = self.detour() else {
            let title = format!(
                "Slide {} of {}: {played}.",
                self.shown + 1,
                self.moves.len()
            );
            return (title, self.reading());
        };
        let advice = match &detour.better[..] {
            [] => "They end where they began.".to_owned(),
            [better] => format!("Better: {}.", words::move_phrase(self.position(), *better)),
            better @ [first, ..] => {
                format!(
                    "Better: {}, as the start of {}.",
                    words::move_phrase(self.position(), *first),
                    shortened(better)
                )
            }
        };
        (
            format!("{}.", verdict(detour)),
            format!("You played {played}. {advice}"),
        )
    }

    fn reading(&self) -> String {
        let needed = self
            .analysis
            .as_ref()
            .and_then(|analysis| analysis.needed.get(self.shown));
        match needed {
            None => String::new(),
            Some(bounds) if bounds.is_exact() => {
                format!("{} still needed.", counted(bounds.at_most, "move"))
            }
            Some(bounds) => format!(
                "Between {} and {} moves still needed.",
                bounds.at_least, bounds.at_most
            ),
        }
    }
}

/// "Slide 7 wasted 2 moves".
fn verdict(detour: &Detour) -> String {
    let wasted = counted(detour.wasted, "move");
    match detour.from + 1 {
        first if first == detour.until => format!("Slide {first} wasted {wasted}"),
        first => format!("Slides {first} to {} wasted {wasted}", detour.until),
    }
}

fn shortened(moves: &[Move]) -> String {
    const SHOWN: usize = 12;
    let rest = if moves.len() > SHOWN { " …" } else { "" };
    write_moves(&moves[..moves.len().min(SHOWN)]) + rest
}

impl App {
    pub(super) fn review_view(&self) -> Option<ReviewView> {
        let Screen::Review(reviewing) = &self.screen else {
            return None;
        };
        let mistake = |detour: &Detour| Action {
            primary: reviewing.detour() == Some(detour),
            ..Action::new(verdict(detour), Event::Seek(detour.from as usize))
        };
        let stage = |stage: usize| Action {
            primary: reviewing.stage == Some(stage),
            ..Action::new(format!("Stage {}", stage + 1), Event::ReviewStage(stage))
        };
        let run = self
            .challenge
            .as_ref()
            .filter(|_| reviewing.stage.is_some() && !reviewing.is_solution);
        Some(ReviewView {
            shown: reviewing.shown,
            moves: reviewing.moves.len(),
            needed: reviewing
                .analysis
                .as_ref()
                .map(|analysis| analysis.needed.clone())
                .unwrap_or_default(),
            detours: reviewing.detours().to_vec(),
            summary: self.review_summary(),
            reading: format!(
                "After {}. {}",
                counted(reviewing.shown, "slide"),
                reviewing.reading()
            ),
            mistakes: reviewing.detours().iter().map(mistake).collect(),
            stages: (0..run.map_or(0, |run| run.stage())).map(stage).collect(),
            is_searching: self.outbox.awaits(Purpose::Review),
        })
    }

    pub(crate) fn review_summary(&self) -> String {
        let Screen::Review(reviewing) = &self.screen else {
            return String::new();
        };
        let played = counted(Counts::of(&reviewing.moves).get(reviewing.metric), "move");
        let Some((analysis, start)) = reviewing
            .analysis
            .as_ref()
            .and_then(|found| Some((found, *found.needed.first()?)))
        else {
            let Counts { cells, slides } = Counts::of(&reviewing.moves);
            return format!(
                "{} in {}.",
                counted(cells, "cell"),
                counted(slides, "slide")
            );
        };
        let wasted: u32 = analysis.detours.iter().map(|detour| detour.wasted).sum();
        let places = counted(analysis.detours.len(), "place");
        let fewest = if start.is_exact() {
            start.at_most.to_string()
        } else {
            format!("{} to {}", start.at_least, start.at_most)
        };
        let finding = match (analysis.is_exact(), wasted) {
            _ if self.outbox.awaits(Purpose::Review) => "Still looking…".to_owned(),
            (true, 0) => "None was wasted.".to_owned(),
            (true, _) => format!("{wasted} wasted, in {places}."),
            (false, 0) => "Bounds only; no shortcut found.".to_owned(),
            (false, _) => format!("Bounds only; shortcuts in {places} save {wasted}."),
        };
        format!("{played}; fewest {fewest}. {finding}")
    }

    pub(super) fn review_toolbar(&self, reviewing: &Reviewing) -> Vec<Action> {
        let shown = reviewing.shown;
        let mut actions = vec![
            Action::new("Back", Event::Walk(-1)).when(shown > 0),
            play_or_pause(self.outbox.is_set(Timer::Replay)),
            Action::new("Forward", Event::Walk(1)).when(shown < reviewing.moves.len()),
        ];
        if reviewing.is_analysed {
            actions.push(
                Action::new("Next mistake", Event::NextMistake)
                    .when(!reviewing.detours().is_empty()),
            );
            actions.push(
                Action::new("Retry from here", Event::Retry)
                    .when(reviewing.can_retry())
                    .primary(),
            );
        } else {
            actions.push(self.speed_action());
            actions.extend(
                (!reviewing.is_solution).then(|| Action::new("Review", Event::Review).primary()),
            );
        }
        actions
    }
}
