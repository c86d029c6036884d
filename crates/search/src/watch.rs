//! How a caller follows and stops a search, and how a search ends without an answer.

/// Looks on while a search runs.
pub trait Watch: Sync {
    /// Called every few milliseconds, from any thread, with the positions seen since the last
    /// call. Returning `false` stops the search.
    fn carry_on(&self, positions: u64) -> bool;
}

/// Lets a search run to its end.
impl Watch for () {
    fn carry_on(&self, _positions: u64) -> bool {
        true
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("the board can't be solved")]
    Unsolvable,
    #[error("the search reached its limit")]
    GaveUp,
    #[error("the search was stopped")]
    Stopped,
}
