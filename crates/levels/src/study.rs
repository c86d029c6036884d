//! What a jam asks of its player, read from the solver's shortest route.

use sidle_rules::Metric;
use sidle_rules::jam::{Lot, Slide, Square, Vehicle};
use sidle_search::Failure;
use sidle_search::jam::{Atlas, solve};

pub(crate) struct Study {
    pub(crate) lot: Lot,
    pub(crate) route: Vec<Slide>,
}

impl Study {
    pub(crate) fn of(lot: Lot) -> Result<Self, Failure> {
        let route = solve(&lot, Metric::Slides, &())?;
        Ok(Self { lot, route })
    }

    pub(crate) fn fewest(&self) -> u32 {
        self.route.len() as u32
    }

    pub(crate) fn is_big(&self) -> bool {
        self.lot.side() == 7
    }

    pub(crate) fn walls(&self) -> u32 {
        self.lot.walls().count_ones()
    }

    pub(crate) fn trucks(&self) -> u32 {
        self.others().filter(|it| it.length == 3).count() as u32
    }

    /// The trucks that stand between the starred car and the exit at the start.
    pub(crate) fn trucks_in_the_way(&self) -> u32 {
        let ahead = self.lot.squares_ahead(self.lot.star(), 1);
        let is_truck =
            |&at: &usize| matches!(self.lot.square(at), Square::Taken(it) if it.length == 3);
        ahead.filter(is_truck).count() as u32
    }

    pub(crate) fn pieces(&self) -> u32 {
        self.lot.vehicles().len() as u32 + self.walls()
    }

    pub(crate) fn squares_taken(&self) -> u32 {
        2 * self.lot.vehicles().len() as u32 + self.trucks() + self.walls()
    }

    /// The starred car's slides away from the exit.
    pub(crate) fn backings(&self) -> u32 {
        self.slides_of(self.lot.star()).filter(|&by| by < 0).count() as u32
    }

    pub(crate) fn drives_straight_out(&self) -> bool {
        self.slides_of(self.lot.star()).count() == 1
    }

    /// How many other vehicles move more than once.
    pub(crate) fn repeaters(&self) -> u32 {
        self.others()
            .filter(|&it| self.slides_of(it).count() > 1)
            .count() as u32
    }

    /// The most slides that one other vehicle makes.
    pub(crate) fn busiest(&self) -> u32 {
        let counts = self.others().map(|it| self.slides_of(it).count() as u32);
        counts.max().unwrap_or(0)
    }

    /// How many other vehicles leave their place and later stop on it again.
    pub(crate) fn returners(&self) -> u32 {
        let returns = |&vehicle: &Vehicle| {
            let mut away = 0;
            self.slides_of(vehicle).any(|by| {
                away += by;
                away == 0
            })
        };
        self.others().filter(returns).count() as u32
    }

    /// The measure that orders a chapter, in hundredths of a slide.
    pub(crate) fn effort(&self) -> Result<u32, Failure> {
        let atlas = Atlas::of(&self.lot, Metric::Slides, &())?;
        let mut effort = 100 * self.fewest() + 200 * (self.backings() + self.returners());
        let mut lot = self.lot.clone();
        for &slide in &self.route {
            let left = atlas.distance(&lot);
            let nexts: Vec<Lot> = lot.slides().filter_map(|it| lot.after(it)).collect();
            let idle = nexts.iter().filter(|next| atlas.distance(next) >= left);
            effort += (100 * idle.count() / nexts.len()) as u32;
            lot = lot.after(slide).ok_or(Failure::Unsolvable)?;
        }
        Ok(effort)
    }

    pub(crate) fn slides_of(&self, vehicle: Vehicle) -> impl Iterator<Item = i8> {
        let own = self
            .route
            .iter()
            .filter(move |it| it.vehicle == vehicle.letter);
        own.map(|slide| slide.by)
    }

    fn others(&self) -> impl Iterator<Item = Vehicle> {
        self.lot.vehicles().iter().copied().skip(1)
    }
}
