//! Every check, cheapest first.
//!
//! The app always has a Cargo call of its own. Beside other packages its dependencies would
//! get other features, and all of Tauri would be compiled once more.

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::wasm::WASM;
use crate::{setup, web, workspace};

const APP: &[&str] = &["--package", "sidle"];
const THE_REST: &[&str] = &["--workspace", "--exclude", "sidle"];
const WINDOW_TESTS: &str = "window";
const BROWSER_TESTS: &str = "browser";
const CAN_DRIVE_WINDOW: bool = cfg!(target_os = "linux");

pub(crate) fn everything(shell: &Shell) -> Result<()> {
    setup::for_building(shell)?;
    setup::for_linting(shell)?;
    setup::for_sheet_tests(shell)?;
    if CAN_DRIVE_WINDOW {
        setup::for_window_tests(shell)?;
    }
    lint(shell)?;
    test_without_window(shell)?;
    cmd!(shell, "cargo build {APP...}").run()?;
    if CAN_DRIVE_WINDOW {
        web::build(shell, false)?;
        test_window(shell)?;
        suite(shell, BROWSER_TESTS).run()?;
        eprintln!("All checks passed.");
    } else {
        eprintln!(
            "The window and browser tests need Linux and were not run. All other checks passed."
        );
    }
    Ok(())
}

fn suite<'a>(shell: &'a Shell, name: &str) -> Cmd<'a> {
    // Each test runs a whole desktop or browser, and more at once would starve one another.
    cmd!(
        shell,
        "cargo test {THE_REST...} --test {name} -- --test-threads 2"
    )
}

/// WebKit's own process crashes in one launch of some hundreds, so a failure or two get another try.
fn test_window(shell: &Shell) -> Result<()> {
    const MOST_RETRIED: usize = 2;
    eprintln!("Running the window tests, which report when all are done");
    let output = suite(shell, WINDOW_TESTS).ignore_status().output()?;
    let report = String::from_utf8_lossy(&output.stdout);
    eprintln!("{}{report}", String::from_utf8_lossy(&output.stderr));
    if output.status.success() {
        return Ok(());
    }
    let failed = failed_tests(&report);
    ensure!(
        (1..=MOST_RETRIED).contains(&failed.len()),
        "the window tests failed"
    );
    Ok(suite(shell, WINDOW_TESTS)
        .arg("--exact")
        .args(failed)
        .run()?)
}

fn failed_tests(report: &str) -> Vec<&str> {
    let tests = report.lines().filter_map(|line| line.strip_prefix("test "));
    tests
        .filter_map(|test| test.strip_suffix(" ... FAILED"))
        .collect()
}

fn lint(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(
        shell,
        "cargo clippy {THE_REST...} --all-targets -- -D warnings"
    )
    .run()?;
    // The app's build script compiles the front end in this folder, so macros are built once.
    let folder = workspace::target_folder(shell)?.join("ui");
    for packages in [&["sidle-ui"][..], &["sidle-web", "sidle-engine"]] {
        cmd!(shell, "cargo clippy --target {WASM} --target-dir {folder}")
            .args(packages.iter().flat_map(|name| ["--package", name]))
            .args(["--", "-D", "warnings"])
            .run()?;
    }
    Ok(cmd!(shell, "cargo clippy {APP...} --all-targets -- -D warnings").run()?)
}

fn test_without_window(shell: &Shell) -> Result<()> {
    let others = workspace::integration_tests(shell)?
        .into_iter()
        .filter(|name| name != WINDOW_TESTS && name != BROWSER_TESTS)
        .map(|name| format!("--test={name}"));
    cmd!(
        shell,
        "cargo test {THE_REST...} --no-fail-fast --lib --bins {others...}"
    )
    .run()?;
    cmd!(shell, "cargo test {THE_REST...} --doc").run()?;
    Ok(cmd!(shell, "cargo test {APP...}").run()?)
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_tests_that_failed_are_tried_again() {
        let report = "test a::one ... ok\ntest b::two ... FAILED\ntest result: FAILED. 1 passed";
        assert_eq!(super::failed_tests(report), ["b::two"]);
    }
}
