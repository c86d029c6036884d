//! A mouse, by WebDriver's actions.

use fantoccini::actions::{InputSource, MOUSE_BUTTON_LEFT, MouseActions, PointerAction};

use super::Session;
use super::pointing::{STEP_TIME, Step};

#[track_caller]
pub(super) fn act(session: &Session, steps: &[Step]) {
    let button = MOUSE_BUTTON_LEFT;
    let action = |step: &Step| match *step {
        Step::To((x, y)) => PointerAction::MoveTo {
            duration: None,
            x: x.round(),
            y: y.round(),
        },
        Step::By((x, y)) => PointerAction::MoveBy {
            duration: Some(STEP_TIME),
            x,
            y,
        },
        Step::Down => PointerAction::Down { button },
        Step::Up => PointerAction::Up { button },
    };
    let actions =
        (steps.iter().map(action)).fold(MouseActions::new("mouse".to_owned()), MouseActions::then);
    session
        .run(session.client.perform_actions(actions))
        .expect("the mouse should act");
}
