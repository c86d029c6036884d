//! Installers, made by Tauri's command line.

use std::ffi::OsString;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::setup;

const TAURI_CLI_VERSION: &str = "2.12.6";

pub(crate) fn installer(shell: &Shell, options: &[OsString]) -> Result<()> {
    setup::for_building(shell)?;
    let tauri = setup::npm_package(shell, "@tauri-apps/cli", TAURI_CLI_VERSION)?.join("tauri.js");
    let _inside = shell.push_dir("src-tauri");
    Ok(cmd!(shell, "node {tauri} build {options...}").run()?)
}
