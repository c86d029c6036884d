//! Dealing and solving tile boards.
