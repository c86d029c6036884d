//! A vehicle under the finger. It joins the history only when it is let go.

use std::ops::RangeInclusive;

/// How much of a square a vehicle must cross to take it.
const TAKES_SQUARE: f32 = 0.6;
/// How far the finger must press on against an obstacle to count as a blocked push.
const BLOCKED_PUSH: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Drag {
    pub(crate) vehicle: char,
    /// Squares from where it stood.
    pub(crate) offset: f32,
    has_bumped: bool,
}

impl Drag {
    pub(crate) fn new(vehicle: char) -> Self {
        Self {
            vehicle,
            offset: 0.0,
            has_bumped: false,
        }
    }

    /// Follows the finger as far as `reach` allows. Says, once, if it could not set off at all.
    pub(crate) fn follow(&mut self, finger: f32, reach: RangeInclusive<i8>) -> bool {
        let finger = if finger.is_finite() { finger } else { 0.0 };
        self.offset = finger.clamp((*reach.start()).into(), (*reach.end()).into());
        let bumps = !self.has_bumped && self.offset == 0.0 && finger.abs() > BLOCKED_PUSH;
        self.has_bumped |= bumps;
        bumps
    }

    pub(crate) fn squares_taken(self) -> i8 {
        let distance = self.offset.abs();
        let taken = distance as i8 + i8::from(distance.fract() >= TAKES_SQUARE);
        if self.offset < 0.0 { -taken } else { taken }
    }
}

#[cfg(test)]
mod tests {
    use super::Drag;

    #[test]
    fn a_square_is_taken_at_sixty_percent_and_obstacles_hold() {
        for (finger, taken) in [
            (0.59, 0),
            (0.6, 1),
            (1.59, 1),
            (1.61, 2),
            (9.0, 2),
            (-0.7, -1),
            (-5.0, -1),
            (f32::NAN, 0),
        ] {
            let mut drag = Drag::new('A');
            drag.follow(finger, -1..=2);
            assert_eq!(drag.squares_taken(), taken, "{finger}");
        }
    }

    #[test]
    fn a_blocked_push_bumps_once() {
        let mut drag = Drag::new('A');
        assert_eq!(
            [0.1, 0.5, 0.9].map(|finger| drag.follow(finger, -1..=0)),
            [false, true, false]
        );
    }
}
