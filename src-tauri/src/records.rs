//! Records in and out of the window. The file dialogs run here, so the UI never names a path.

use std::path::PathBuf;
use std::{fs, io};

use hotseat_session::record_file::{self, EXTENSION, RecordError};
use hotseat_session::{Error, Session, Snapshot};
use serde::Serialize;
use tauri::{WebviewWindow, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};

/// What the UI should show after an errand.
#[derive(Clone, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Opened {
    Game {
        state: Box<Snapshot>,
    },
    /// Several games were imported, and History lists them.
    Several,
    BadFile {
        file: String,
        problem: RecordError,
    },
    Failed {
        failure: Error,
    },
}

impl From<Result<Snapshot, Error>> for Opened {
    fn from(result: Result<Snapshot, Error>) -> Self {
        match result {
            Ok(state) => Self::Game { state: state.into() },
            Err(failure) => Self::Failed { failure },
        }
    }
}

/// Imports all of the files, or none if one is bad.
pub fn open(session: &mut Session, paths: &[PathBuf]) -> Opened {
    let mut games = Vec::new();
    for path in paths {
        match record_file::read(path) {
            Ok(game) => games.push(game),
            Err(problem) => {
                let file = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
                return Opened::BadFile { file, problem };
            }
        }
    }
    let ids: Result<Vec<_>, _> = games.into_iter().map(|game| session.import(game)).collect();
    match ids.as_deref() {
        Ok([id]) => session.resume(Some(id)).into(),
        Ok(_) => Opened::Several,
        Err(failure) => Opened::Failed { failure: failure.clone() },
    }
}

fn dialog(window: &WebviewWindow, kind: &str, extension: &str) -> FileDialogBuilder<Wry> {
    window.dialog().file().set_parent(window).add_filter(kind, &[extension])
}

/// Blocks until the player has chosen. `kind` is "Hotseat game" in their language.
pub fn choose_to_import(window: &WebviewWindow, kind: &str) -> Option<Vec<PathBuf>> {
    let chosen = dialog(window, kind, EXTENSION).add_filter("*", &["*"]).blocking_pick_files()?;
    chosen.into_iter().map(|file| file.into_path().ok()).collect()
}

/// Asks where to save a file and writes it there. Gives whether the player went through with it.
pub fn save_as(
    window: &WebviewWindow,
    kind: &str,
    (name, extension): (&str, &str),
    contents: &[u8],
) -> io::Result<bool> {
    let dialog = dialog(window, kind, extension).set_file_name(format!("{name}.{extension}"));
    match dialog.blocking_save_file().and_then(|file| file.into_path().ok()) {
        Some(path) => fs::write(path, contents).map(|()| true),
        None => Ok(false),
    }
}
