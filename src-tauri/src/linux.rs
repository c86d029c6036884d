//! What must be set on Linux before the app starts its first thread.

pub(crate) fn prepare() {
    avoid_webkit_faults();
    #[cfg(target_env = "gnu")]
    skip_library_destructors();
}

/// The player's own value for any switch stands.
#[expect(unsafe_code, reason = "WebKitGTK offers no other switches")]
fn avoid_webkit_faults() {
    let exists = |path: &str| std::path::Path::new(path).exists();
    let switches = [
        // That renderer can draw nothing at all on NVIDIA's own driver.
        (
            "WEBKIT_DISABLE_DMABUF_RENDERER",
            "1",
            exists("/sys/module/nvidia"),
        ),
        // With no GPU, compositing redraws the whole window on the CPU for every frame.
        ("WEBKIT_DISABLE_COMPOSITING_MODE", "1", !exists("/dev/dri")),
        // Entering compiled wasm in the middle of a loop can corrupt it: WebKit's bug 289009.
        ("JSC_useWasmOSR", "0", cfg!(target_arch = "x86_64")),
    ];
    for (switch, value, is_needed) in switches {
        if is_needed && std::env::var_os(switch).is_none() {
            // SAFETY: no other thread has been started yet.
            unsafe { std::env::set_var(switch, value) };
        }
    }
}

/// tao never stops its X11 input thread, which crashes if it runs after libX11's destructor.
#[cfg(target_env = "gnu")]
#[expect(unsafe_code, reason = "Tauri and its plugins call `exit` themselves")]
fn skip_library_destructors() {
    use std::ffi::{c_int, c_void};

    unsafe extern "C" {
        fn on_exit(handler: extern "C" fn(c_int, *mut c_void), argument: *mut c_void) -> c_int;
        safe fn _exit(status: c_int) -> !;
    }

    extern "C" fn end_at_once(status: c_int, _: *mut c_void) {
        _exit(status);
    }

    // SAFETY: the handler never reads its argument. Handlers run in reverse order, so all that
    // are added from now on still run.
    unsafe { on_exit(end_at_once, std::ptr::null_mut()) };
}
