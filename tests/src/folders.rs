//! Where the builds are.

use std::env;
use std::path::{Path, PathBuf};

/// A test runs from `target/PROFILE/deps`, and an example from beside that.
pub(crate) fn profile_folder() -> PathBuf {
    let test = env::current_exe().expect("the test's own path");
    test.ancestors()
        .nth(2)
        .map(Path::to_owned)
        .unwrap_or_default()
}

pub(crate) fn target_folder() -> PathBuf {
    let mut folder = profile_folder();
    folder.pop();
    folder
}
