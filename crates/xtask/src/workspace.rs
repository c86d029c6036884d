//! Where the project is, and what Cargo says it holds.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

/// A shell at the root of the workspace.
pub(crate) fn shell() -> Result<Shell> {
    let shell = Shell::new()?;
    let manifest = cmd!(
        shell,
        "cargo locate-project --workspace --message-format plain"
    )
    .read()?;
    let manifest = PathBuf::from(manifest);
    shell.change_dir(manifest.parent().context("the workspace has no folder")?);
    Ok(shell)
}

pub(crate) fn target_folder(shell: &Shell) -> Result<PathBuf> {
    let metadata = metadata(shell)?;
    let folder = metadata["target_directory"].as_str();
    Ok(folder.context("Cargo named no target folder")?.into())
}

/// The names that `cargo test --test` takes.
pub(crate) fn integration_tests(shell: &Shell) -> Result<BTreeSet<String>> {
    Ok(items(&metadata(shell)?["packages"])
        .flat_map(|package| items(&package["targets"]))
        .filter(|target| target["kind"][0] == "test")
        .filter_map(|target| target["name"].as_str().map(str::to_owned))
        .collect())
}

fn metadata(shell: &Shell) -> Result<Value> {
    let text = cmd!(shell, "cargo metadata --format-version 1 --no-deps").read()?;
    Ok(serde_json::from_str(&text)?)
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}
