// Without this, Windows opens a console beside the window.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

#[cfg(target_os = "linux")]
mod linux;

const USAGE: &str = "\
Usage: sidle [LINK_OR_BOARD]

Opens Sidle, or hands the link to the Sidle that is already running.

Examples:
  sidle 'sidle://tiles?size=4&seed=12345'
  sidle '1 2 3/4 5 6/0 7 8'";

fn main() {
    let first = std::env::args_os().nth(1).unwrap_or_default();
    match first.to_str() {
        Some("-h" | "--help") => println!("{USAGE}"),
        Some("-V" | "--version") => println!("sidle {}", env!("CARGO_PKG_VERSION")),
        _ => {
            #[cfg(target_os = "linux")]
            linux::prepare();
            sidle_app::run();
        }
    }
}
