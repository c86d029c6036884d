//! The benchmarks, on release builds.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{setup, web, workspace};

pub(crate) fn everything(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo run --release --package sidle-cli -- bench").run()?;
    if !cfg!(target_os = "linux") {
        eprintln!("The window's and browser's benchmarks need Linux and were not run.");
        return Ok(());
    }
    setup::for_building(shell)?;
    setup::for_window_tests(shell)?;
    cmd!(shell, "cargo build --release --package sidle").run()?;
    let app = workspace::target_folder(shell)?.join("release/sidle");
    let window = cmd!(
        shell,
        "cargo run --package sidle-tests --example window_bench"
    );
    window
        .env("SIDLE_APP", app)
        .env("SIDLE_AS_PLAYED", "1")
        .run()?;
    let site = web::build(shell, true)?;
    for name in ["move_bench", "contest_bench"] {
        let bench = cmd!(shell, "cargo run --package sidle-tests --example {name}");
        bench.env("SIDLE_WEB", &site).run()?;
    }
    // In release, because it times the native engine too.
    let browser = cmd!(
        shell,
        "cargo run --release --package sidle-tests --example browser_bench"
    );
    Ok(browser.env("SIDLE_WEB", site).run()?)
}
