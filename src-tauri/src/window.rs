//! Turns the window's events into signals.

use tauri::{Manager, Window, WindowEvent};

use crate::signals::Signals;

pub(crate) fn on_event(window: &Window, event: &WindowEvent) {
    let signals = window.state::<Signals>();
    match event {
        #[cfg(desktop)]
        WindowEvent::CloseRequested { api, .. } => {
            api.prevent_close();
            crate::closing::begin(window.app_handle().clone());
        }
        // Minimising has no event of its own, but causes one of these on every desktop.
        #[cfg(desktop)]
        WindowEvent::Resized(_) | WindowEvent::Focused(_) => {
            signals.set_hidden(window.is_minimized().unwrap_or(false));
        }
        #[cfg(mobile)]
        WindowEvent::Suspended => signals.set_hidden(true),
        // After a short interruption, iOS gives back the focus but sends no `Resumed`.
        #[cfg(mobile)]
        WindowEvent::Resumed | WindowEvent::Focused(true) => signals.set_hidden(false),
        _ => {}
    }
}
