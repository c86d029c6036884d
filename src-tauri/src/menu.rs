//! The menu bar of macOS.

use tauri::menu::{Menu, MenuItem, MenuItemKind};
use tauri::{AppHandle, Builder, Wry};

use crate::closing;

const QUIT: &str = "quit";

/// The stock Quit ends the process with no request that could be put off, so ours replaces it.
pub(crate) fn with_saving_quit(builder: Builder<Wry>) -> Builder<Wry> {
    // Not an attribute, so that every desktop's build checks this file.
    if !cfg!(target_os = "macos") {
        return builder;
    }
    builder.menu(menu_bar).on_menu_event(|app, event| {
        if event.id() == QUIT {
            closing::begin(app.clone());
        }
    })
}

fn menu_bar(app: &AppHandle) -> tauri::Result<Menu<Wry>> {
    let bar = Menu::default(app)?;
    // Quit is always the last item of the first menu.
    if let Some(MenuItemKind::Submenu(menu)) = bar.items()?.first()
        && let Some(stock) = menu.items()?.last()
    {
        let quit = MenuItem::with_id(app, QUIT, "Quit Sidle", true, Some("CmdOrCtrl+Q"))?;
        menu.remove(stock)?;
        menu.append(&quit)?;
    }
    Ok(bar)
}
