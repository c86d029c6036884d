//! The file that carries records and history from one device to another.

use std::io::{self, Read};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Value, json};
use sidle_protocol::saved::{Records, SAVE_VERSION, State, Unreadable};
use sidle_protocol::{Fault, Win};

use super::bytes::{LARGEST_FILE_MIB, read_limited, without_mark};
use super::genuine::is_genuine;
use crate::failed;
use crate::history::{Entry, note_played};

#[derive(Serialize)]
struct Outgoing<'a> {
    version: u64,
    records: &'a Records,
    history: &'a [Win],
}

/// The history stays as text, so that each solve is read, and can fail, on its own.
#[derive(Deserialize)]
struct Incoming<'a> {
    #[serde(default)]
    version: Value,
    #[serde(default)]
    records: Value,
    #[serde(borrow)]
    history: Option<&'a RawValue>,
}

pub(crate) struct Contents {
    pub(crate) records: Records,
    pub(crate) solves: Vec<Win>,
    pub(crate) dropped: u32,
}

pub(crate) fn write(records: &Records, history: &[Win]) -> io::Result<Vec<u8>> {
    Ok(serde_json::to_vec(&Outgoing {
        version: SAVE_VERSION,
        records,
        history,
    })?)
}

/// Reads an export, or a plain save, which has records but no history.
pub(crate) fn read(file: impl Read) -> Result<Contents, Fault> {
    let bytes = read_limited(file)
        .map_err(|cause| failed("read the file", cause))?
        .ok_or_else(|| refused(format!("it is over {LARGEST_FILE_MIB} MiB")))?;
    let incoming = parse(without_mark(&bytes))?;
    let stored = json!({ "version": incoming.version, "records": incoming.records });
    let loaded = State::load(&stored).map_err(refused)?;
    // Plenty of other programs' files have a version 1.
    if !incoming.records.is_object() && incoming.history.is_none() {
        return Err(refused(Unreadable::NotASave));
    }
    let entries = incoming.history.map_or_else(Vec::new, |history| {
        serde_json::from_str(history.get()).unwrap_or_else(|_| vec![history])
    });
    let readable = entries
        .iter()
        .filter_map(|entry| serde_json::from_str(entry.get()).ok());
    let solves: Vec<Win> = readable.filter(is_genuine).collect();
    let mut records = loaded.state.records;
    let played = solves.iter().map(|win| Entry::of(&win.solve));
    note_played(&mut records, &Vec::from_iter(played));
    Ok(Contents {
        records,
        dropped: loaded.dropped + (entries.len() - solves.len()) as u32,
        solves,
    })
}

fn parse(bytes: &[u8]) -> Result<Incoming<'_>, Fault> {
    match bytes.trim_ascii_start().first() {
        None => Err(refused("it is empty")),
        Some(b'{') => serde_json::from_slice(bytes).map_err(|cause| {
            if cause.is_eof() {
                return refused("it is cut short");
            }
            let (line, column) = (cause.line(), cause.column());
            refused(format!("it is damaged at line {line}, column {column}"))
        }),
        Some(_) => Err(refused(Unreadable::NotASave)),
    }
}

fn refused(cause: impl std::fmt::Display) -> Fault {
    Fault::Invalid(format!("This file can't be imported: {cause}."))
}
