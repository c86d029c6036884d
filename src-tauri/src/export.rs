//! Writing an export so that a failure spares the file that it was to replace.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

/// Writes beside `path`, and takes its place only once the new file is whole.
pub(crate) fn replace(path: &Path, mut contents: impl Read) -> io::Result<()> {
    // A link must go on pointing at the backup.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    // A rename would override a read-only file, which opening it respects.
    let permissions = match File::options().write(true).open(path) {
        Ok(mut old) => match old.metadata()? {
            file if file.is_file() => Some(file.permissions()),
            _pipe_or_device => return io::copy(&mut contents, &mut old).map(drop),
        },
        Err(cause) if cause.kind() == ErrorKind::NotFound => None,
        Err(cause) => return Err(cause),
    };
    let folder = path.parent().unwrap_or(Path::new("."));
    let mut draft = tempfile::Builder::new()
        .prefix(".sidle-")
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(permissions) = permissions {
        // Some drives have none to set.
        let _ = draft.as_file().set_permissions(permissions);
    }
    io::copy(&mut contents, draft.as_file_mut())?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    // Not every system can sync a folder, and either file is whole.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// For a file that can only be emptied and written: after a failure, puts back what it held, for
/// which there was room a moment ago.
pub(crate) fn overwrite<W: Write>(
    contents: &[u8],
    old: Option<&[u8]>,
    mut open_emptied: impl FnMut() -> io::Result<W>,
) -> io::Result<()> {
    let written = open_emptied()?.write_all(contents);
    if let (Err(_), Some(old)) = (&written, old) {
        open_emptied()?.write_all(old)?;
    }
    written
}

/// For a system that makes the copy itself: `path` holds `contents` only while `offer` runs.
pub(crate) fn lend(path: &Path, contents: &[u8], offer: impl FnOnce() -> bool) -> io::Result<bool> {
    let taken = fs::write(path, contents).map(|()| offer());
    // Records left here would outlive Erase.
    let _ = fs::remove_file(path);
    taken
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    struct FullDisk;

    impl Read for FullDisk {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(ErrorKind::StorageFull.into())
        }
    }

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
    fn a_failed_export_leaves_the_old_file_and_nothing_else() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("backup.json");
        replace(&path, &b"good"[..]).unwrap();
        assert!(replace(&path, b"half".chain(FullDisk)).is_err());
        assert_eq!(fs::read(&path).unwrap(), b"good");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        replace(&path, &b"new"[..]).unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
    }

    #[cfg(unix)]
    #[test]
    fn a_linked_backup_keeps_its_link_and_its_permissions() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let folder = TempDir::new().unwrap();
        let [path, link] = ["backup.json", "link"].map(|name| folder.path().join(name));
        fs::write(&path, "old").unwrap();
        fs::set_permissions(&path, PermissionsExt::from_mode(0o640)).unwrap();
        symlink(&path, &link).unwrap();
        replace(&link, &b"new"[..]).unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o640);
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
            assert_eq!(lend(&path, b"new", offer).unwrap(), answer);
            assert!(!path.exists());
        }
    }

    #[test]
    fn a_file_that_could_not_be_written_is_not_offered() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("missing/backup.json");
        assert!(lend(&path, b"new", || panic!("offered")).is_err());
    }

    #[test]
    fn a_failed_overwrite_puts_the_old_contents_back() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("backup.json");
        let open = || File::create(&path).map(Cramped);
        assert!(overwrite(b"too long", Some(b"good"), open).is_err());
        assert_eq!(fs::read(&path).unwrap(), b"good");
    }
}
