//! Decides which taps were meant for a button that is no longer there.

use std::mem::discriminant;

use sidle_play::{Control, Event};

/// The longest pause within a double tap, as desktops have it by default.
const QUICK_MS: f64 = 500.0;

/// In pixels of the viewport.
#[derive(Clone, Copy)]
pub(super) struct Tap {
    pub(super) x: f64,
    pub(super) y: f64,
    pub(super) at_ms: f64,
}

#[derive(Clone, Copy)]
pub(super) struct Area {
    pub(super) left: f64,
    pub(super) top: f64,
    pub(super) right: f64,
    pub(super) bottom: f64,
}

#[derive(Clone)]
pub(super) struct Meaning {
    pub(super) event: Event,
    pub(super) label: String,
}

impl Meaning {
    fn is_same_button(&self, other: &Self) -> bool {
        let is_pause =
            |event: &Event| matches!(event, Event::Control(Control::Pause | Control::Play));
        // A switch, or a button that turns pages, carries a new value each time.
        let is_same_kind = discriminant(&self.event) == discriminant(&other.event);
        // Going back twice would pass the game that was wanted.
        if self.event == Event::GoBack {
            return false;
        }
        // Every notice's cross has one label, and another notice may have taken this one's place.
        let is_same_kind = is_same_kind && !matches!(self.event, Event::Dismiss(_));
        self.event == other.event
            || (is_same_kind && self.label == other.label)
            || (is_pause(&self.event) && is_pause(&other.event))
    }
}

/// Quick taps on the place of the last button that acted.
pub(super) struct Chain {
    pub(super) area: Area,
    pub(super) meaning: Meaning,
    pub(super) last_ms: f64,
}

impl Chain {
    /// A swallowed tap lengthens the chain too, so that the fourth is as harmless as the second.
    pub(super) fn after(self, tap: Tap) -> Option<Self> {
        let goes_on = (self.area.left..=self.area.right).contains(&tap.x)
            && (self.area.top..=self.area.bottom).contains(&tap.y)
            && tap.at_ms - self.last_ms < QUICK_MS;
        goes_on.then_some(Self {
            last_ms: tap.at_ms,
            ..self
        })
    }
}

/// Whether a tap on a button counts, and the chain that it leaves.
pub(super) fn judge(chain: Option<Chain>, tap: Tap, area: Area, meaning: Meaning) -> (bool, Chain) {
    match chain.and_then(|chain| chain.after(tap)) {
        Some(chain) if !chain.meaning.is_same_button(&meaning) => (false, chain),
        _ => {
            let chain = Chain {
                area,
                meaning,
                last_ms: tap.at_ms,
            };
            (true, chain)
        }
    }
}

#[cfg(test)]
mod tests {
    use sidle_play::dialogs::Dialog;
    use sidle_play::view::NoticeKind;
    use sidle_protocol::saved::Settings;

    use super::*;

    /// Taps buttons in a grid of 50 px: the time, the column and row, the label and the event.
    fn counted<const N: usize>(taps: [(u32, (u8, u8), &str, Event); N]) -> [bool; N] {
        let mut chain = None;
        taps.map(|(at_ms, (column, row), label, event)| {
            let (left, top) = (f64::from(column) * 50.0, f64::from(row) * 50.0);
            let area = Area {
                left,
                top,
                right: left + 50.0,
                bottom: top + 50.0,
            };
            let tap = Tap {
                x: left + 2.0,
                y: top + 2.0,
                at_ms: at_ms.into(),
            };
            let label = label.to_owned();
            let (counts, next) = judge(chain.take(), tap, area, Meaning { event, label });
            chain = Some(next);
            counts
        })
    }

    const HERE: (u8, u8) = (1, 1);

    #[test]
    fn no_quick_tap_lands_on_what_replaces_stop_until_the_hand_rests() {
        let new = |at_ms| (at_ms, HERE, "New", Event::Control(Control::New));
        let stop = (0, HERE, "Stop", Event::Control(Control::Stop));
        assert_eq!(
            counted([stop, new(300), new(600), new(900), new(1400)]),
            [true, false, false, false, true]
        );
    }

    #[test]
    fn a_double_tap_goes_back_once() {
        let go_back = |at_ms| (at_ms, HERE, "Go back", Event::GoBack);
        assert_eq!(
            counted([go_back(0), go_back(200), go_back(900)]),
            [true, false, true]
        );
    }

    #[test]
    fn a_double_tap_on_a_warning_spares_the_offer_behind_it() {
        let dismiss = |at_ms, kind| (at_ms, HERE, "Dismiss", Event::Dismiss(kind));
        for behind in [NoticeKind::Passing, NoticeKind::Offer] {
            let taps = [dismiss(0, NoticeKind::Warning), dismiss(200, behind)];
            assert_eq!(counted(taps), [true, false]);
        }
    }

    #[test]
    fn a_quick_tap_on_a_neighbour_counts() {
        for beside in [(0, 1), (2, 1), (1, 0), (1, 2)] {
            let undo = (0, HERE, "Undo", Event::Control(Control::Undo));
            let redo = (100, beside, "Redo", Event::Control(Control::Redo));
            assert_eq!(counted([undo, redo]), [true; 2], "{beside:?}");
        }
    }

    #[test]
    fn repeats_of_one_button_count_though_its_label_or_its_value_changes() {
        let sound = |sound| {
            Event::Settings(Settings {
                sound,
                ..Settings::default()
            })
        };
        for [(first, then), (second, now)] in [
            [
                ("Undo", Event::Control(Control::Undo)),
                ("Undo", Event::Control(Control::Undo)),
            ],
            [
                ("Pause", Event::Control(Control::Pause)),
                ("Play", Event::Control(Control::Play)),
            ],
            [
                ("1×", Event::Control(Control::ChangeSpeed)),
                ("2×", Event::Control(Control::ChangeSpeed)),
            ],
            [("Sound", sound(true)), ("Sound", sound(false))],
        ] {
            let taps = [(0, HERE, first, then), (100, HERE, second, now)];
            assert_eq!(counted(taps), [true; 2], "{first}");
        }
    }

    #[test]
    fn a_double_tap_does_not_open_the_dialog_beneath() {
        let menu = (0, HERE, "Menu", Event::Show(Dialog::Menu));
        let row = (100, HERE, "Settings", Event::Show(Dialog::Settings));
        assert_eq!(counted([menu, row]), [true, false]);
    }
}
