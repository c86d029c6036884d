//! Holds each package to what it may know.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;

use serde::Deserialize;

/// Each package, and the packages of the workspace that it may name. Any may name the words.
const LAYERS: [(&str, &[&str]); 14] = [
    ("sidle-words", &[]),
    ("sidle-rules", &[]),
    ("sidle-search", &["sidle-rules"]),
    ("sidle-protocol", &["sidle-rules"]),
    ("sidle-play", &["sidle-protocol", "sidle-reading"]),
    ("sidle-reading", &["sidle-protocol"]),
    ("sidle-print", &["sidle-protocol"]),
    (
        "sidle-engine",
        &[
            "sidle-print",
            "sidle-protocol",
            "sidle-reading",
            "sidle-search",
        ],
    ),
    (
        "sidle-cli",
        &[
            "sidle-engine",
            "sidle-print",
            "sidle-protocol",
            "sidle-reading",
        ],
    ),
    ("sidle-ui", &["sidle-play", "sidle-protocol"]),
    ("sidle", &["sidle-engine", "sidle-protocol"]),
    ("sidle-web", &["sidle-engine", "sidle-protocol"]),
    ("sidle-levels", &["sidle-rules", "sidle-search"]),
    ("xtask", &[]),
];

/// How the names of some libraries start, and the only packages that may name them.
const CONFINED: [(&[&str], &[&str]); 5] = [
    (&["tauri"], &["sidle"]),
    (&["yew", "gloo", "js-sys", "web-sys"], &["sidle-ui"]),
    (&["wasm-bindgen"], &["sidle-ui", "sidle-web", "xtask"]),
    (&["rand", "getrandom"], &["sidle-search", "sidle-engine"]),
    (
        &["time", "chrono", "jiff"],
        &["sidle-protocol", "sidle-engine"],
    ),
];

#[derive(Deserialize)]
struct Workspace {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    dependencies: Vec<Dependency>,
}

#[derive(Deserialize)]
struct Dependency {
    name: String,
    /// `None` unless it is only for tests or a build script.
    kind: Option<String>,
}

/// What each package but this one names for its own code.
fn dependencies() -> BTreeMap<String, Vec<String>> {
    let output = Command::new(env!("CARGO"))
        .args(["metadata", "--format-version", "1", "--no-deps"])
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let workspace: Workspace = serde_json::from_slice(&output.stdout).unwrap();
    workspace
        .packages
        .into_iter()
        .filter(|package| package.name != env!("CARGO_PKG_NAME"))
        .map(|package| {
            let shipped = package
                .dependencies
                .into_iter()
                .filter(|it| it.kind.is_none());
            (package.name, shipped.map(|it| it.name).collect())
        })
        .collect()
}

#[test]
fn every_package_has_a_layer() {
    let packages = dependencies();
    let found: BTreeSet<&str> = packages.keys().map(String::as_str).collect();
    assert_eq!(found, BTreeSet::from(LAYERS.map(|(name, _)| name)));
}

#[test]
fn a_package_names_only_the_layers_below_it() {
    let packages = dependencies();
    for (package, allowed) in LAYERS {
        for name in packages[package]
            .iter()
            .filter(|name| name.starts_with("sidle") && *name != "sidle-words")
        {
            assert!(
                allowed.contains(&name.as_str()),
                "{package} must not depend on {name}"
            );
        }
    }
}

#[test]
fn frameworks_randomness_and_time_stay_in_their_packages() {
    for (package, names) in dependencies() {
        for (starts, allowed) in CONFINED {
            let confined = |name: &&String| starts.iter().any(|start| name.starts_with(start));
            if let Some(name) = names.iter().find(confined) {
                assert!(
                    allowed.contains(&package.as_str()),
                    "{package} must not depend on {name}"
                );
            }
        }
    }
}
