//! The trained networks, each read when it is first needed.

use std::borrow::Cow;
use std::sync::OnceLock;

use sidle_rules::Metric;

use super::estimator::Estimator;
use super::network::{Network, SIDES};

/// Smaller frames are within reach of a proof, which needs no network.
const FEWEST_SQUARES: usize = 17;

#[derive(Default)]
pub(super) struct Networks([OnceLock<Network>; 3]);

impl Networks {
    /// The smallest that holds the frame. They know only cells, and a gap whose home is a corner.
    pub(super) fn suiting(&self, estimator: &Estimator) -> Option<&Network> {
        let (grid, metric) = (&estimator.grid, &estimator.metric);
        let side = grid.width.max(grid.height).max(*SIDES.start());
        let is_known = *metric == Metric::Cells && grid.gap_home == grid.area() - 1;
        let slot = self.0.get(side - SIDES.start());
        let slot = slot.filter(|_| is_known && grid.area() >= FEWEST_SQUARES)?;
        slot.get().or_else(|| {
            let network = Network::read(side, &bytes(side)?)?;
            Some(slot.get_or_init(|| network))
        })
    }
}

#[cfg(not(target_family = "wasm"))]
fn bytes(side: usize) -> Option<Cow<'static, [u8]>> {
    const FILES: [&[u8]; 3] = [
        include_bytes!("../../weights/5x5.bin"),
        include_bytes!("../../weights/6x6.bin"),
        include_bytes!("../../weights/7x7.bin"),
    ];
    FILES.get(side - SIDES.start()).map(|&file| file.into())
}

#[cfg(target_family = "wasm")]
type Fetch = fn(&str) -> Option<Vec<u8>>;

#[cfg(target_family = "wasm")]
static FETCH: OnceLock<Fetch> = OnceLock::new();

/// In a browser the weights are left out of the download, and fetched by their file's name. While
/// they can't be had, routes are found without them, and are longer.
#[cfg(target_family = "wasm")]
pub fn fetch_weights_with(fetch: Fetch) {
    FETCH.get_or_init(|| fetch);
}

#[cfg(target_family = "wasm")]
fn bytes(side: usize) -> Option<Cow<'static, [u8]>> {
    FETCH.get()?(&format!("{side}x{side}.bin")).map(Cow::Owned)
}
