//! The way that the player came, which Back and Leave retrace.

use std::mem::discriminant;

use sidle_protocol::Link;

use crate::dialogs::Dialog;
use crate::screens::Place;

/// A screen, and the list that was open over it.
pub(super) type Stop = (Place, Option<Dialog>);

/// The nearest stop is last.
#[derive(Default)]
pub(super) struct Trail(Vec<Stop>);

impl Trail {
    pub(super) fn nearest(&self) -> Option<&Place> {
        self.0.last().map(|stop| &stop.0)
    }

    pub(super) fn back(&mut self) -> Option<Stop> {
        self.0.pop()
    }

    /// Coming round to a kind of screen again forgets the loop.
    pub(super) fn extend(&mut self, from: Option<Stop>, to: &Place) {
        self.0.extend(from);
        let kind = |place: &Place| match place {
            Place::Table(_) | Place::Solving(_) => discriminant(&Place::Editor(None)),
            _ => discriminant(place),
        };
        match to {
            Place::Home(_) => self.0.clear(),
            Place::Map(..) => self.0.retain(|stop| matches!(stop.0, Place::Home(_))),
            // A drill's lesson leads back to the drill, even if the drill was begun from a lesson.
            Place::Lesson(_) if matches!(self.nearest(), Some(Place::Drill(_))) => {
                self.0.retain(|stop| kind(&stop.0) != kind(to))
            }
            _ => {
                let met = self.0.iter().position(|stop| kind(&stop.0) == kind(to));
                self.0.truncate(met.unwrap_or(usize::MAX));
            }
        }
    }

    /// A game has only Home behind it, and a level also its map.
    pub(super) fn extend_to_game(&mut self, from: Option<Stop>, link: Option<&Link>) {
        self.0.extend(from);
        self.0.retain_mut(|(place, _)| match (place, link) {
            (Place::Map(journey, shown), Some(&Link::Journey { game, level })) => {
                *shown = Some(level);
                *journey == game
            }
            (place, _) => matches!(place, Place::Home(_)),
        });
    }
}
