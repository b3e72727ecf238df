//! One window for each data folder: a second launch hands its command line to the first, and ends.

#[cfg(target_os = "linux")]
mod session_bus;

use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{self, PathBuf};

use tauri::async_runtime::spawn_blocking;
use tauri::plugin::TauriPlugin;
use tauri::{AppHandle, Config, Manager, Wry};

use crate::errand::Errand;
use crate::shared::Shared;
use crate::window;

/// Must be the first plugin.
#[cfg(target_os = "linux")]
pub fn plugin(config: &mut Config) -> TauriPlugin<Wry> {
    session_bus::plugin(name(config))
}

/// Must be the first plugin.
#[cfg(not(target_os = "linux"))]
pub fn plugin(config: &mut Config) -> TauriPlugin<Wry> {
    // The plugin tells apps apart by their identifier alone.
    if std::env::var_os("HOTSEAT_DATA_DIR").is_some_and(|folder| !folder.is_empty()) {
        config.identifier = name(config);
    }
    tauri_plugin_single_instance::init(|app, args, folder| {
        take_over(app, args.into_iter().map(OsString::from).collect(), folder.into());
    })
}

fn name(config: &Config) -> String {
    let folder = hotseat_session::data_dir();
    let mut hasher = DefaultHasher::new();
    path::absolute(&folder).unwrap_or(folder).hash(&mut hasher);
    format!("{}.Data{:016x}", config.identifier, hasher.finish())
}

fn take_over(app: &AppHandle, args: Vec<OsString>, folder: PathBuf) {
    window::raise(app);
    let shared = app.state::<Shared>().inner().clone();
    spawn_blocking(move || {
        // The other launch has checked the call, but a file may have gone since.
        shared.run(Errand::parse(args.into_iter(), &folder).unwrap_or_else(Errand::Refuse));
    });
}
