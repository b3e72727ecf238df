//! What the session's commands need from the desktop: the window, its dialogs and the system.

use std::path::PathBuf;

use hotseat_session::Error;
use hotseat_session::protocol::{AppEvent, FileKind, Platform, SystemInfo};
use tauri::{AppHandle, Manager, WebviewWindow, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};

use crate::backend::Backend;
use crate::ipc::Listener;
use crate::{failure, speech, window};

pub struct Shell(pub AppHandle);

impl Shell {
    fn window(&self) -> Option<WebviewWindow> {
        self.0.webview_windows().into_values().next()
    }

    fn with_window(
        &self,
        work: impl FnOnce(&WebviewWindow) -> tauri::Result<()>,
    ) -> Result<(), Error> {
        let done =
            self.window().ok_or(tauri::Error::WindowNotFound).and_then(|window| work(&window));
        done.map_err(|error| Error::Internal { detail: error.to_string() })
    }

    fn dialog(&self, kind: FileKind) -> Option<FileDialogBuilder<Wry>> {
        let window = self.window()?;
        Some(window.dialog().file().set_parent(&window).add_filter(kind.label, &[kind.extension]))
    }

    /// A file may have been saved under any name, so the player can switch to seeing them all.
    fn open_dialog(&self, kind: FileKind) -> Option<FileDialogBuilder<Wry>> {
        Some(self.dialog(kind)?.add_filter("*", &["*"]))
    }
}

impl Platform for Shell {
    fn system(&self) -> SystemInfo {
        SystemInfo {
            system: std::env::consts::OS.into(),
            languages: sys_locale::get_locales().collect(),
        }
    }

    fn themes_folder(&self) -> PathBuf {
        hotseat_session::data_dir().join("themes")
    }

    fn send(&self, event: AppEvent) {
        self.0.state::<Listener>().send(event);
    }

    fn saving_failed(&self, cause: &str) {
        log::warn!("The game is not being saved: {cause}");
        self.0.state::<Backend>().saving_failed();
    }

    fn reveal(&self) -> Result<(), Error> {
        self.with_window(window::reveal)
    }

    fn toggle_fullscreen(&self) -> Result<(), Error> {
        self.with_window(|window| window.set_fullscreen(!window.is_fullscreen()?))
    }

    fn close(&self) -> Result<(), Error> {
        self.with_window(WebviewWindow::close)
    }

    fn give_up(&self, reason: &str) {
        failure::give_up(reason)
    }

    fn say(&self, text: &str) -> Result<(), Error> {
        self.with_window(|window| speech::say(window, text))
    }

    fn choose_file(&self, kind: FileKind) -> Option<PathBuf> {
        self.open_dialog(kind)?.blocking_pick_file()?.into_path().ok()
    }

    fn choose_files(&self, kind: FileKind) -> Option<Vec<PathBuf>> {
        let chosen = self.open_dialog(kind)?.blocking_pick_files()?;
        chosen.into_iter().map(|file| file.into_path().ok()).collect()
    }

    fn choose_destination(&self, kind: FileKind, name: &str) -> Option<PathBuf> {
        let dialog = self.dialog(kind)?.set_file_name(format!("{name}.{}", kind.extension));
        dialog.blocking_save_file()?.into_path().ok()
    }
}
