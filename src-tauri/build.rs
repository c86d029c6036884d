//! Builds the front end and hands it to Tauri, so that plain `cargo build` gives a whole app.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use wasm_bindgen_cli_support::Bindgen;

const WASM: &str = "wasm32-unknown-unknown";

/// What the front end is made from, relative to the workspace.
const SOURCES: [&str; 6] = [
    "Cargo.lock",
    "Cargo.toml",
    "ui",
    "crates/play",
    "crates/protocol",
    "crates/rules",
];

/// Variables that describe the native build or make it a lint run. Any name that starts so.
const NATIVE_VARIABLES: [&str; 7] = [
    "CARGO_CFG_",
    "CARGO_ENCODED_RUSTFLAGS",
    "CARGO_FEATURE_",
    "CLIPPY_",
    "RUSTC_WORKSPACE_WRAPPER",
    "RUSTFLAGS",
    "SDKROOT",
];

fn main() -> ExitCode {
    match build() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn build() -> Result<()> {
    let package = path_from("CARGO_MANIFEST_DIR")?;
    let workspace = package.parent().context("the app has no workspace")?;
    let out = path_from("OUT_DIR")?;
    let release = env::var("PROFILE")? == "release";
    for source in SOURCES {
        println!(
            "cargo::rerun-if-changed={}",
            workspace.join(source).display()
        );
    }

    require_wasm_target()?;
    let wasm = compile(workspace, &target_folder(&out)?.join("ui"), release)?;
    let bindings = out.join("bindings");
    bind(&wasm, &bindings, release)?;

    let page = out.join("page");
    if page.exists() {
        fs::remove_dir_all(&page)?;
    }
    copy_folder(&bindings, &page)?;
    copy_folder(&workspace.join("ui/static"), &page)?;
    embed(&page)?;
    tauri_build::try_build(tauri_build::Attributes::new())
}

fn path_from(variable: &str) -> Result<PathBuf> {
    let value = env::var_os(variable).with_context(|| format!("{variable} is not set"))?;
    Ok(value.into())
}

fn require_wasm_target() -> Result<()> {
    let answer = Command::new(path_from("RUSTC")?)
        .args(["--print", "target-libdir", "--target", WASM])
        .output()?;
    ensure!(
        Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir(),
        "Sidle's front end needs Rust's {WASM} target. Install it with `rustup target add {WASM}`."
    );
    Ok(())
}

/// The same for every profile, platform and lint run, so that they share one front-end build.
fn target_folder(out: &Path) -> Result<&Path> {
    let platform = env::var("TARGET")?;
    out.ancestors()
        .skip_while(|folder| !folder.ends_with("build"))
        .skip(2)
        .find(|folder| !folder.ends_with(&platform))
        .context("OUT_DIR is not inside a target folder")
}

/// Needs a folder of its own, because the Cargo that runs this script has locked the usual one.
fn compile(workspace: &Path, folder: &Path, release: bool) -> Result<PathBuf> {
    let (profile, profile_folder) = if release {
        ("page", "page")
    } else {
        ("dev", "debug")
    };
    let mut cargo = Command::new(path_from("CARGO")?);
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if NATIVE_VARIABLES.iter().any(|start| text.starts_with(start)) {
            cargo.env_remove(&name);
        }
    }
    let status = cargo
        .current_dir(workspace)
        .args(["build", "--locked", "--package", "sidle-ui"])
        .args(["--target", WASM, "--profile", profile])
        .env("CARGO_TARGET_DIR", folder)
        .env("CARGO_BUILD_BUILD_DIR", folder)
        // wasm-bindgen would only throw it away.
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .status()?;
    ensure!(status.success(), "the front end did not compile");
    Ok(folder.join(WASM).join(profile_folder).join("sidle-ui.wasm"))
}

fn bind(wasm: &Path, bindings: &Path, release: bool) -> Result<()> {
    let modified = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    // This step takes seconds, which a change of style need not wait for.
    if modified(&bindings.join("sidle.js")) > modified(wasm) {
        return Ok(());
    }
    Bindgen::new()
        .input_path(wasm)
        .out_name("sidle")
        .web(true)?
        .typescript(false)
        .omit_default_module_path(false)
        .remove_name_section(release)
        .remove_producers_section(release)
        .generate(bindings)
}

fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from).with_context(|| format!("can't read {}", from.display()))? {
        let entry = entry?;
        let copy = to.join(entry.file_name());
        if entry.file_type()?.is_dir() {
            copy_folder(&entry.path(), &copy)?;
        } else {
            fs::copy(entry.path(), copy)?;
        }
    }
    Ok(())
}

/// Adds the page to any settings that Tauri's command line has passed down.
fn embed(page: &Path) -> Result<()> {
    let mut config: Value = match env::var("TAURI_CONFIG") {
        Ok(text) => serde_json::from_str(&text).context("TAURI_CONFIG is not JSON")?,
        Err(_) => json!({}),
    };
    // Tauri would take `C:\…` for a URL, but not the canonical `\\?\C:\…`.
    config["build"]["frontendDist"] = json!(page.canonicalize()?);
    println!("cargo::rustc-env=TAURI_CONFIG={config}");
    Ok(())
}
