//! Writing an export on a phone, where there is no folder to keep a draft in.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use sidle_engine::Fill;

/// For a file that can only be emptied and written: after a failure, puts back what it held, for
/// which there was room a moment ago.
pub(crate) fn overwrite<W: Write>(
    fill: Fill,
    old: Option<&[u8]>,
    mut open_emptied: impl FnMut() -> io::Result<W>,
) -> io::Result<()> {
    let written = write(open_emptied()?, fill);
    if let (Err(_), Some(old)) = (&written, old) {
        open_emptied()?.write_all(old)?;
    }
    written
}

/// For a system that makes the copy itself: `path` is there only while `offer` runs.
pub(crate) fn lend(path: &Path, fill: Fill, offer: impl FnOnce() -> bool) -> io::Result<bool> {
    let taken = File::create(path)
        .and_then(|file| write(file, fill))
        .map(|()| offer());
    // Records left here would outlive Erase.
    let _ = fs::remove_file(path);
    taken
}

fn write(file: impl Write, fill: Fill) -> io::Result<()> {
    let mut file = BufWriter::new(file);
    fill(&mut file).and_then(|()| file.flush())
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    /// Has room for four bytes.
    struct Cramped(File);

    impl Write for Cramped {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            let room = 4 - self.0.metadata()?.len() as usize;
            self.0.write(&bytes[..bytes.len().min(room)])
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    #[test]
    fn a_lent_file_is_whole_while_on_offer_and_gone_afterwards() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("backup.json");
        for answer in [true, false] {
            fs::write(&path, "left by a kill").unwrap();
            let offer = || {
                assert_eq!(fs::read(&path).unwrap(), b"new");
                answer
            };
            assert_eq!(
                lend(&path, &mut |file| file.write_all(b"new"), offer).unwrap(),
                answer
            );
            assert!(!path.exists());
        }
    }

    #[test]
    fn a_file_that_could_not_be_written_is_not_offered() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("missing/backup.json");
        assert!(lend(&path, &mut |_| Ok(()), || panic!("offered")).is_err());
    }

    #[test]
    fn a_failed_overwrite_puts_the_old_contents_back() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("backup.json");
        let open = || File::create(&path).map(Cramped);
        assert!(overwrite(&mut |file| file.write_all(b"too long"), Some(b"good"), open).is_err());
        assert_eq!(fs::read(&path).unwrap(), b"good");
    }
}
