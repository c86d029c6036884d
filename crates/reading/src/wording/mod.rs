//! Every refusal and note, as a value with its sentence.

pub(crate) mod boards;
pub(crate) mod moves;
