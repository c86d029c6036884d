//! The sentences for the reader's refusals and notes.

mod moves;
