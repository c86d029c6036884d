// Without this, Windows opens a console beside the window.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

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
            choose_renderer();
            sidle_app::run();
        }
    }
}

/// The player's own value for either switch stands.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "WebKitGTK offers no other switches")]
fn choose_renderer() {
    let exists = |path: &str| std::path::Path::new(path).exists();
    let switches = [
        // That renderer can draw nothing at all on NVIDIA's own driver.
        (
            "WEBKIT_DISABLE_DMABUF_RENDERER",
            exists("/sys/module/nvidia"),
        ),
        // With no GPU, compositing redraws the whole window on the CPU for every frame.
        ("WEBKIT_DISABLE_COMPOSITING_MODE", !exists("/dev/dri")),
    ];
    for (switch, is_needed) in switches {
        if is_needed && std::env::var_os(switch).is_none() {
            // SAFETY: no other thread has been started yet.
            unsafe { std::env::set_var(switch, "1") };
        }
    }
}
