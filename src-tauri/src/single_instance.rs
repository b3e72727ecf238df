//! One window for each data folder: a second launch hands its command line to the first, and ends.

#[cfg(target_os = "linux")]
mod linux;

use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{self, PathBuf};

use hotseat_session::protocol::LaunchRequest;
use tauri::plugin::TauriPlugin;
use tauri::{AppHandle, Config, Manager, Wry};

use crate::backend::Backend;
use crate::{command_line, window};

/// Must be the first plugin.
#[cfg(target_os = "linux")]
pub fn plugin(config: &mut Config) -> TauriPlugin<Wry> {
    linux::plugin(name(config), take_over)
}

/// Must be the first plugin.
#[cfg(not(target_os = "linux"))]
pub fn plugin(config: &mut Config) -> TauriPlugin<Wry> {
    // The plugin allows one instance for each identifier, so another data folder needs its own.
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
    app.state::<Backend>().spawn(move |state| {
        // The second process has validated its arguments, but a file may have been removed since.
        let request = command_line::parse(args.into_iter(), &folder)
            .unwrap_or_else(|wrong_call| Some(LaunchRequest::Invalid(wrong_call.to_string())));
        if let Some(request) = request {
            request.run(state);
        }
    });
}
