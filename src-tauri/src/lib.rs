//! The Tauri shell: it joins the page to the engine, and both to the operating system.

#[cfg(desktop)]
mod closing;
mod commands;
mod dialog;
mod export;
mod host;
#[cfg(target_os = "ios")]
#[expect(unsafe_code, reason = "Tauri has no setting for this")]
mod insets;
mod links;
#[cfg(desktop)]
mod menu;
mod signals;
mod window;

use sidle_engine::Backend;
use tauri::Manager;

use crate::host::System;
use crate::signals::Signals;

/// Runs the app until it ends. Phones enter here directly.
#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let builder = links::with_plugins(tauri::Builder::default());
    #[cfg(desktop)]
    let builder = menu::with_saving_quit(builder);
    #[cfg(not(target_os = "linux"))]
    let builder = builder.plugin(tauri_plugin_dialog::init());
    let outcome = builder
        .plugin(tauri_plugin_clipboard_manager::init())
        .plugin(tauri_plugin_fs::init())
        .plugin(tauri_plugin_store::Builder::new().build())
        .manage(Signals::default())
        .setup(|app| {
            let system = System::new(app.handle().clone(), links::start(app.handle()));
            app.manage(Backend::new(app.path().app_data_dir()?, system));
            #[cfg(all(desktop, unix))]
            closing::on_termination(app.handle().clone());
            // Only now, so that the page's first call can't arrive before the backend exists.
            for config in &app.config().app.windows {
                window::open(app.handle(), config)?;
            }
            Ok(())
        })
        .on_window_event(window::on_event)
        .invoke_handler(tauri::generate_handler![commands::call, commands::listen])
        .run(tauri::generate_context!());
    if let Err(error) = outcome {
        eprintln!("Sidle could not start: {error}");
        std::process::exit(1);
    }
}
