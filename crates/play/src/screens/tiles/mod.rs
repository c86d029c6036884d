//! The screens that only tiles have.

pub mod drill;
pub mod stages;
