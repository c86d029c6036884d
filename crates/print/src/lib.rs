//! Draws Sidle's puzzles as pictures and worksheets.
