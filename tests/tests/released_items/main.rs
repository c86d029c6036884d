//! The public items of version 1.0.0, used as another program would use them.
//!
//! The test is that this compiles. Never change a line to make it do so.

#![allow(dead_code, unused_imports, reason = "nothing here is run")]
#![allow(clippy::type_complexity, reason = "the types are the released ones")]

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sidle_engine as engine;
use sidle_play as play;
use sidle_protocol as protocol;
use sidle_rules as rules;
use sidle_search as search;

/// A function, a method or a tuple constructor.
macro_rules! function {
    ($($name:ident)::+($($input:ty),* $(,)?) -> $output:ty) => {
        const _: fn() = || {
            let _: $output = $($name)::+($(any::<$input>()),*);
        };
    };
}

/// A type that programs build, so that one more field would break them.
macro_rules! built {
    ($($name:ident)::+ { $($field:ident: $kind:ty),* $(,)? }) => {
        const _: fn() = || {
            let _ = $($name)::+ { $($field: any::<$kind>()),* };
        };
    };
}

/// A type that programs only read, which may gain fields.
macro_rules! read {
    ($name:path { $($field:ident: $kind:ty),* $(,)? }) => {
        const _: fn($name) = |value| {
            $(let _: &$kind = &value.$field;)*
        };
    };
}

macro_rules! variants {
    ($name:path { $($variant:ident),* $(,)? }) => {
        $(const _: $name = <$name>::$variant;)*
    };
}

macro_rules! implements {
    ($name:path { $($bound:path),* $(,)? }) => {
        const _: fn() = || {
            fn check<T: $($bound +)*>() {}
            check::<$name>();
        };
    };
}

mod engine_items;
mod play_items;
mod protocol_items;
mod rules_items;
mod search_items;
mod view_items;

/// Implements each public trait with the released methods only.
#[derive(Serialize, Deserialize)]
struct Outsider;

fn any<T>() -> T {
    unimplemented!()
}
