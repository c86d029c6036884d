//! Reads boards and moves as people really write them.
