//! The sentences and labels that Sidle shows and speaks, but for the lessons' own.

pub(crate) mod board;
pub(crate) mod button;
pub(crate) mod editor;
pub(crate) mod figure;
pub(crate) mod help;
pub(crate) mod history;
pub(crate) mod home;
pub(crate) mod jam;
pub(crate) mod journey;
pub(crate) mod keys;
pub(crate) mod lesson;
pub(crate) mod method;
pub(crate) mod names;
pub(crate) mod notice;
pub(crate) mod opening;
pub(crate) mod pause;
pub(crate) mod refusal;
pub(crate) mod result;
pub(crate) mod review;
pub(crate) mod session;
pub(crate) mod sharing;
pub(crate) mod tiles;
pub(crate) mod time;

mod grammar;
mod jam_reason;

pub(crate) use grammar::{Message, capitalised};
