//! What the session's commands need from the desktop: the window, its dialogs and the system.

use hotseat_session::Error;
use hotseat_session::protocol::{
    AppEvent, Destination, FileKind, InputFile, Platform, SystemInfo, Window,
};
use tauri::{AppHandle, Manager, WebviewWindow, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath};

use crate::backend::Backend;
use crate::ipc::Listener;
use crate::{failure, speech, window};

pub struct Shell(pub AppHandle);

impl Shell {
    fn webview(&self) -> Option<WebviewWindow> {
        self.0.webview_windows().into_values().next()
    }

    fn with_window<T>(
        &self,
        work: impl FnOnce(&WebviewWindow) -> tauri::Result<T>,
    ) -> Result<T, Error> {
        let done =
            self.webview().ok_or(tauri::Error::WindowNotFound).and_then(|window| work(&window));
        done.map_err(|error| Error::Internal { detail: error.to_string() })
    }

    fn dialog(&self) -> Option<FileDialogBuilder<Wry>> {
        let window = self.webview()?;
        Some(window.dialog().file().set_parent(&window))
    }

    /// A file may have been saved under any name, so the player can switch to seeing them all.
    /// macOS has no such switch, and would let no other file be picked, so it gets no filter.
    fn open_dialog(&self, kind: FileKind) -> Option<FileDialogBuilder<Wry>> {
        if cfg!(target_os = "macos") {
            return self.dialog();
        }
        Some(self.dialog()?.add_filter(kind.label, &[kind.extension]).add_filter("*", &["*"]))
    }
}

impl Platform for Shell {
    fn system(&self) -> SystemInfo {
        SystemInfo {
            system: std::env::consts::OS.into(),
            languages: sys_locale::get_locales().collect(),
        }
    }

    fn window(&self) -> Option<&dyn Window> {
        Some(self)
    }

    fn send(&self, event: AppEvent) {
        self.0.state::<Listener>().send(event);
    }

    fn saving_failed(&self, cause: &str) {
        log::warn!("The game is not being saved: {cause}");
        self.0.state::<Backend>().saving_failed();
    }

    fn choose_file(&self, kind: FileKind) -> Option<Box<dyn InputFile>> {
        on_disk(self.open_dialog(kind)?.blocking_pick_file()?)
    }

    fn choose_files(&self, kind: FileKind) -> Option<Vec<Box<dyn InputFile>>> {
        self.open_dialog(kind)?.blocking_pick_files()?.into_iter().map(on_disk).collect()
    }

    fn choose_destination(&self, kind: FileKind, name: &str) -> Option<Destination> {
        let dialog = self.dialog()?.add_filter(kind.label, &[kind.extension]);
        let dialog = dialog.set_file_name(format!("{name}.{}", kind.extension));
        dialog.blocking_save_file()?.into_path().ok().map(Destination::Path)
    }
}

fn on_disk(file: FilePath) -> Option<Box<dyn InputFile>> {
    Some(Box::new(file.into_path().ok()?))
}

impl Window for Shell {
    fn reveal(&self, dark: bool) -> Result<(), Error> {
        self.with_window(|window| window::reveal(window, dark))
    }

    fn set_full_screen(&self, on: bool) -> Result<(), Error> {
        self.with_window(|window| window.set_fullscreen(on))
    }

    fn is_full_screen(&self) -> Result<bool, Error> {
        self.with_window(WebviewWindow::is_fullscreen)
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
}
