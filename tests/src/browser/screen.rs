//! The phones' screens.

use serde::Serialize;
use serde_json::json;

use crate::page::Session;

/// In CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Screen {
    pub width: u32,
    pub height: u32,
    /// The system's own bands: top, right, bottom and left.
    pub insets: [u32; 4],
}

impl Screen {
    pub const SMALL: Self = Self::new(320, 568, [20, 0, 0, 0]);
    pub const TALL: Self = Self::new(390, 844, [47, 0, 34, 0]);
    pub const ON_ITS_SIDE: Self = Self::new(844, 390, [0, 47, 21, 47]);

    pub const fn new(width: u32, height: u32, insets: [u32; 4]) -> Self {
        Self {
            width,
            height,
            insets,
        }
    }

    pub(super) fn emulate(self, session: &Session) {
        let [top, right, bottom, left] = self.insets;
        session.devtools(
            "Emulation.setDeviceMetricsOverride",
            json!({ "width": self.width, "height": self.height, "deviceScaleFactor": 1, "mobile": true }),
        );
        session.devtools(
            "Emulation.setSafeAreaInsetsOverride",
            json!({ "insets": { "top": top, "right": right, "bottom": bottom, "left": left } }),
        );
    }
}
