//! The texts that several screens share. Each of the others is made where it is used.

pub(crate) mod key_names;
pub(crate) mod names;
pub(crate) mod refusal;
pub(crate) mod result;
pub(crate) mod squares;
pub(crate) mod time;
