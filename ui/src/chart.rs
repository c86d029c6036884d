//! The line of a chart.

const MOST_POINTS: usize = 500;

/// Points for values spread evenly from left to right, with `top` a little under the upper edge.
/// Charts are drawn on a square of side 1000, and stretched to fit.
pub(crate) fn plot(values: &[u32], top: u32) -> Vec<String> {
    let last = values.len().saturating_sub(1).max(1);
    let point = |(index, &value): (usize, &u32)| {
        let height = u64::from(value) * 900 / u64::from(top.max(1));
        format!("{},{} ", index * 1000 / last, 980 - height.min(980))
    };
    let stride = values.len().div_ceil(MOST_POINTS).max(1);
    let is_drawn = |&(index, _): &(usize, &u32)| index % stride == 0 || index == last;
    values
        .iter()
        .enumerate()
        .filter(is_drawn)
        .map(point)
        .collect()
}
