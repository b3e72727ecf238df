//! macOS's menu bar. It is Tauri's default, which copy and paste need there, with our own Quit.
//!
//! The system's Quit ends the program at once. Ours closes the window, which first asks about any
//! moves that could not be saved.

use tauri::menu::{Menu, MenuEvent, MenuItem, MenuItemKind};
use tauri::{AppHandle, Manager, Result, Wry};

const QUIT: &str = "quit";

pub fn build(app: &AppHandle) -> Result<Menu<Wry>> {
    let menu = Menu::default(app)?;
    // The first menu is the program's own, and Quit is its last item.
    if let Some(MenuItemKind::Submenu(own)) = menu.items()?.first() {
        own.remove_at(own.items()?.len().saturating_sub(1))?;
        own.append(&MenuItem::with_id(app, QUIT, "Quit Hotseat", true, Some("Cmd+Q"))?)?;
    }
    Ok(menu)
}

pub fn on_event(app: &AppHandle, event: MenuEvent) {
    for window in app.webview_windows().values().filter(|_| event.id() == QUIT) {
        if let Err(error) = window.close() {
            log::warn!("The window did not close: {error}");
        }
    }
}
