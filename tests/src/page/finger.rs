//! A finger on Chromium's emulated screen. Its touches pass through the real gesture recogniser.

use std::cell::Cell;
use std::thread::sleep;
use std::time::{SystemTime, UNIX_EPOCH};

use serde_json::json;

use super::Session;
use super::pointing::{STEP_TIME, Step};

#[derive(Default)]
pub(crate) struct Finger {
    place: Cell<(f64, f64)>,
}

impl Finger {
    /// Each touch bears the time that it was due, so a busy machine can't slow a flick or part two taps.
    #[track_caller]
    pub(super) fn act(&self, session: &Session, steps: &[Step]) {
        let mut due = SystemTime::now();
        for step in steps {
            let (x, y) = self.place.get();
            let (kind, place) = match *step {
                Step::To(place) => {
                    self.place.set(place);
                    continue;
                }
                Step::By((right, down)) => ("touchMove", (x + right, y + down)),
                Step::Down => ("touchStart", (x, y)),
                Step::Up => ("touchEnd", (x, y)),
            };
            self.place.set(place);
            let points = (kind != "touchEnd").then(|| json!({ "x": place.0, "y": place.1 }));
            let seconds = due.duration_since(UNIX_EPOCH).unwrap_or_default();
            let touch = json!({
                "type": kind,
                "touchPoints": points.as_slice(),
                "timestamp": seconds.as_secs_f64(),
            });
            session.devtools("Input.dispatchTouchEvent", touch);
            due += STEP_TIME;
            sleep(due.duration_since(SystemTime::now()).unwrap_or_default());
        }
    }
}
