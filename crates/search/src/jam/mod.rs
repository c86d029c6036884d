//! Generating and solving jams.
