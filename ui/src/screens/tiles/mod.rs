//! The screens that only tiles have.

pub(super) mod drill;
pub(super) mod stages;
