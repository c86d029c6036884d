//! Reading an export or a plain save of any length, one win at a time.
//!
//! The file is read twice, so that one which is wrong anywhere changes nothing.

use std::cell::Cell;
use std::fmt;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, SeekFrom};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Map, Value};
use sidle_protocol::commands::Imported;
use sidle_protocol::saved::{State, Unreadable};
use sidle_protocol::{Fault, Solve, invalid};

use super::bytes::{LARGEST_MIB, without_mark};
use super::genuine::{drop_misdealt, is_genuine};
use super::{Storage, photo};
use crate::Upload;
use crate::history::{Gist, note_played};

/// Other Sidles, and this one's moves, get their turn at the files between batches.
const BATCH_BYTES: usize = 1 << 20;

pub(crate) fn import(storage: &Storage, file: &mut dyn Upload) -> Result<Imported, Fault> {
    let mut stored = read(file, LARGEST_MIB, &mut |_| Ok(()))?;
    // Plenty of other programs' files have a version 1.
    let is_sidles = stored["records"].is_object() || stored.get("history").is_some();
    let mut loaded = State::load(&stored).map_err(refused)?;
    if !is_sidles {
        return Err(refused(Unreadable::NotASave));
    }
    drop_misdealt(&mut loaded);
    let (mut saved, mut dropped) = (Box::new(loaded.state), loaded.dropped);

    let (mut known, mut played, mut solves) = (storage.known_wins()?, Vec::new(), 0);
    let (mut batch, mut batch_bytes) = (Vec::new(), 0);
    let mut take = |win: Solve, bytes: usize| {
        let entry = Gist::of(&win);
        played.push(entry);
        if known.insert(entry.identity()) {
            batch.push(win);
            (solves, batch_bytes) = (solves + 1, batch_bytes + bytes);
        }
        if batch_bytes < BATCH_BYTES {
            return Ok(());
        }
        batch_bytes = 0;
        storage.add_imported(std::mem::take(&mut batch))
    };
    read(file, LARGEST_MIB, &mut |text| {
        match serde_json::from_str(text).ok().filter(is_genuine) {
            Some(win) => take(win, text.len())?,
            None => dropped += 1,
        }
        Ok(())
    })?;
    (std::mem::take(&mut saved.unrecorded).into_iter()).try_for_each(|win| take(win, 0))?;
    storage.add_imported(batch)?;
    note_played(&mut saved.records, &played);

    if let Some(text) = stored.get_mut("photo").map(Value::take) {
        let jpeg = text.as_str().and_then(|it| BASE64_STANDARD.decode(it).ok());
        match jpeg.filter(|jpeg| photo::is_sound(jpeg)) {
            // A photo that is here already exists nowhere else.
            Some(_) if storage.read_photo().is_ok_and(|own| own.is_some()) => {}
            Some(jpeg) => storage.keep_photo(Some(&jpeg))?,
            None => dropped += 1,
        }
    }
    Ok(Imported {
        saved,
        solves,
        dropped,
    })
}

type Take<'a> = &'a mut dyn FnMut(&str) -> Result<(), Fault>;

/// Hands the text of each solve to `take`, and gives the file with its history left empty.
fn read(file: &mut dyn Upload, limit_mib: usize, take: Take) -> Result<Value, Fault> {
    let unreadable = |cause: io::Error| match cause.kind() {
        ErrorKind::FileTooLarge => invalid!("engine-import-large", size = limit_mib),
        _ => failed!("engine-cant-read")(cause),
    };
    file.seek(SeekFrom::Start(0)).map_err(unreadable)?;
    let room = Cell::new(limit_mib << 20);
    let mut text = BufReader::with_capacity(BATCH_BYTES, Rationed(file, &room));
    let start = text.fill_buf().map_err(unreadable)?;
    let mark = start.len() - without_mark(start).len();
    match start[mark..].trim_ascii_start().first() {
        None if start.len() < BATCH_BYTES => return Err(invalid!("engine-import-empty")),
        None | Some(b'{') => text.consume(mark),
        Some(_) => return Err(refused(Unreadable::NotASave)),
    }
    let mut reader = Reader {
        take,
        room: &room,
        fault: None,
    };
    let mut json = serde_json::Deserializer::from_reader(text);
    let entries = json.deserialize_map(Entries(&mut reader));
    let entries = entries.and_then(|entries| json.end().map(|()| entries));
    entries.map_err(|cause| match reader.fault {
        Some(fault) => fault,
        None if cause.is_io() => unreadable(cause.into()),
        None if cause.is_eof() => invalid!("engine-import-short"),
        None => {
            let (line, column) = (cause.line(), cause.column());
            invalid!("engine-import-damaged", line, column)
        }
    })
}

/// Fails once too much has been read that must be held at one time.
struct Rationed<'a>(&'a mut dyn Upload, &'a Cell<usize>);

impl Read for Rationed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.1.get() == 0 {
            return Err(ErrorKind::FileTooLarge.into());
        }
        let count = self.0.read(buffer)?;
        self.1.set(self.1.get().saturating_sub(count));
        Ok(count)
    }
}

struct Reader<'a> {
    take: Take<'a>,
    room: &'a Cell<usize>,
    fault: Option<Fault>,
}

struct Entries<'r, 'a>(&'r mut Reader<'a>);

impl<'de> Visitor<'de> for Entries<'_, '_> {
    type Value = Value;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a save")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut source: A) -> Result<Value, A::Error> {
        let mut entries = Map::new();
        while let Some(name) = source.next_key::<String>()? {
            let value = match name.as_str() {
                "history" => source.next_value_seed(&mut *self.0).map(Value::from)?,
                _ => source.next_value()?,
            };
            entries.insert(name, value);
        }
        Ok(Value::Object(entries))
    }
}

impl<'de> DeserializeSeed<'de> for &mut Reader<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<(), D::Error> {
        source.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for &mut Reader<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a list of solves")
    }

    /// Each stays as text, so that it is read, and can fail, on its own.
    fn visit_seq<A: SeqAccess<'de>>(self, mut source: A) -> Result<(), A::Error> {
        let before = self.room.get();
        while let Some(solve) = source.next_element::<Box<RawValue>>()? {
            self.room.set(before);
            self.fault = (self.take)(solve.get()).err();
            if let Some(fault) = &self.fault {
                return Err(de::Error::custom(fault));
            }
        }
        Ok(())
    }
}

fn refused(cause: Unreadable) -> Fault {
    match cause {
        Unreadable::NotASave => invalid!("engine-import-foreign"),
        Unreadable::Newer => invalid!("engine-import-newer"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn count_solves(solves: usize, mib_each: usize) -> Result<usize, Fault> {
        let solve = format!("[{}]", " ".repeat(mib_each << 20));
        let file = format!("{{\"history\":[{}]}}", vec![solve; solves].join(","));
        let mut count = 0;
        read(&mut io::Cursor::new(file), 3, &mut |_| {
            count += 1;
            Ok(())
        })?;
        Ok(count)
    }

    #[test]
    fn the_limit_is_on_each_solve_and_not_on_the_file() {
        assert_eq!(count_solves(5, 1), Ok(5));
        assert_eq!(
            count_solves(1, 5),
            Err(invalid!("engine-import-large", size = 3))
        );
    }
}
