//! Filtering with no branch, for tests whose outcome a processor can't foresee.

/// Moves the wanted items to the front, and says how many there are.
#[inline]
pub(super) fn keep<T: Copy>(items: &mut [T], mut is_wanted: impl FnMut(&T) -> bool) -> usize {
    let mut count = 0;
    for place in 0..items.len() {
        let item = items[place];
        items[count] = item;
        count += usize::from(is_wanted(&item));
    }
    count
}
