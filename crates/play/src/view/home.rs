//! Home, and the two grids that it leads to.

use sidle_protocol::Game;

use super::action::Action;
use super::game_row::GameRow;

#[derive(Clone, Debug, PartialEq)]
pub struct HomeView {
    /// Back to what is under Home, which the view's own title names.
    pub resume: Option<GameRow>,
    pub journeys: Vec<(Game, GameRow)>,
    pub dailies: Vec<GameRow>,
    pub free_play: Vec<GameRow>,
    pub more: Vec<Action>,
}

/// One chapter of a journey.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelsView {
    pub journey: &'static str,
    pub pager: Pager,
    pub idea: String,
    pub tally: String,
    pub levels: Vec<LevelCell>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LevelCell {
    /// Its label says all that the cell shows. The level that is due is primary.
    pub play: Action,
    pub number: u16,
    pub stars: u8,
    pub is_begun: bool,
}

/// A month of one game's dailies.
#[derive(Clone, Debug, PartialEq)]
pub struct CalendarView {
    /// The one shown is primary.
    pub games: Vec<Action>,
    pub pager: Pager,
    /// The weekday of the first, from 0 for Monday.
    pub first_weekday: u8,
    pub days: Vec<DayCell>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DayCell {
    /// Its label says all that the cell shows. Today is primary.
    pub play: Action,
    pub is_won_on_time: bool,
    pub is_won_late: bool,
}

/// A page's title, between the buttons that turn it.
#[derive(Clone, Debug, PartialEq)]
pub struct Pager {
    pub earlier: Action,
    pub title: String,
    pub later: Action,
}

/// The level on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelView {
    pub game: Game,
    /// What this try earned, once it is won.
    pub stars: Option<u8>,
}
