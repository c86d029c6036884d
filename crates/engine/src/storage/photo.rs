//! The photo that the player's tiles carry.

use std::io::{self, Read};

use sidle_words::text;

use crate::Files;

const NAME: &str = "photo.jpg";
/// Far more than a photo takes once it is scaled down.
const LONGEST: u64 = 4 << 20;

pub(super) fn keep(files: &dyn Files, jpeg: Option<&[u8]>) -> io::Result<()> {
    match jpeg {
        Some(jpeg) if is_sound(jpeg) => files.write(NAME, jpeg),
        Some(_) => Err(io::Error::other(text!("engine-not-jpeg"))),
        None => files.remove(NAME),
    }
}

pub(super) fn read(files: &dyn Files) -> io::Result<Option<Vec<u8>>> {
    if files.length(NAME)?.is_none() {
        return Ok(None);
    }
    let mut jpeg = Vec::new();
    files
        .read(NAME, 0)?
        .take(LONGEST + 1)
        .read_to_end(&mut jpeg)?;
    match is_sound(&jpeg) {
        true => Ok(Some(jpeg)),
        false => Err(io::Error::other(text!("engine-damaged-photo"))),
    }
}

pub(super) fn is_sound(jpeg: &[u8]) -> bool {
    jpeg.len() as u64 <= LONGEST && jpeg.starts_with(b"\xFF\xD8") && jpeg.ends_with(b"\xFF\xD9")
}
