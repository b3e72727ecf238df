//! Files in and out. The dialogs are opened here, so the UI never names a path. In each command,
//! `kind` is the dialog's label for the type of file, in the player's language.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::Serialize;
use ts_rs::TS;

use crate::preferences::Preferences;
use crate::protocol::command::commands;
use crate::protocol::{AppState, FileKind, LaunchRequest};
use crate::record_file::{self, BACKUP_EXTENSION, EXTENSION};
use crate::{Error, HistoryCsv, HistoryFilter, Restored, Snapshot, backup_file};

#[derive(Serialize, TS)]
struct RestoreReport {
    counts: Restored,
    /// All the settings, including any that the backup added.
    settings: Preferences,
    /// The running game, if the backup had more of it.
    running: Option<Snapshot>,
}

commands!(
    /// Asks for records to import. The result comes as an event, as it does for dropped files.
    fn import(app: &AppState, kind: String) -> Result<(), Error> {
        if let Some(paths) =
            app.platform.choose_files(FileKind { label: &kind, extension: EXTENSION })
        {
            LaunchRequest::Open(paths).run(app);
        }
        Ok(())
    }

    /// Saves a game as a record. Returns false if the player cancels the dialog.
    fn export(app: &AppState, id: String, kind: String) -> Result<bool, Error> {
        let game = app.with(|session| session.load(&id))?;
        let (name, text) = (format!("{}-{id}", game.record().game), record_file::export(&game)?);
        save_as(app, FileKind { label: &kind, extension: EXTENSION }, &name, text.as_bytes())
    }

    /// Saves all the games that match as a table for Excel. Returns false if the player cancels.
    fn export_history(
        app: &AppState,
        filter: HistoryFilter,
        kind: String,
        decimal_comma: bool,
    ) -> Result<bool, Error> {
        let filter = HistoryFilter { before: None, limit: u32::MAX, ..filter };
        let entries = app.with(|session| session.history(&filter))?.entries;
        let mut bytes = Vec::new();
        let mut csv = HistoryCsv::for_excel(&mut bytes, decimal_comma).map_err(Error::file)?;
        entries.iter().try_for_each(|entry| csv.add(entry)).map_err(Error::file)?;
        csv.finish().map_err(Error::file)?;
        save_as(app, FileKind { label: &kind, extension: "csv" }, "hotseat-history", &bytes)
    }

    /// Writes a backup. Returns its file's name, or null if the player cancels.
    fn back_up(app: &AppState, kind: String) -> Result<Option<String>, Error> {
        let today = Timestamp::from_millisecond(app.host.now()).unwrap_or_default().strftime("%F");
        let kind = FileKind { label: &kind, extension: BACKUP_EXTENSION };
        let Some(path) = destination(app, kind, &format!("hotseat-{today}"))? else {
            return Ok(None);
        };
        backup_file::write(&path, app.with(|session| session.take_backup())?)?;
        Ok(Some(file_name(&path)))
    }

    /// Asks for a backup and merges it. Returns null if the player cancels.
    fn restore(app: &AppState, kind: String) -> Result<Option<RestoreReport>, Error> {
        let kind = FileKind { label: &kind, extension: BACKUP_EXTENSION };
        let Some(path) = app.platform.choose_file(kind) else { return Ok(None) };
        app.with(|session| session.refuse_own_database(&path))?;
        let backup = backup_file::read(&path)?;
        app.with(|session| {
            let before = session.snapshot().map(|state| state.ticket.revision);
            let counts = session.merge_backup(&backup)?;
            let running = session.snapshot().filter(|state| Some(state.ticket.revision) != before);
            Ok(Some(RestoreReport { counts, settings: session.settings.preferences(), running }))
        })
    }
);

fn destination(app: &AppState, kind: FileKind, name: &str) -> Result<Option<PathBuf>, Error> {
    let Some(path) = app.platform.choose_destination(kind, name) else { return Ok(None) };
    app.with(|session| session.refuse_own_database(&path))?;
    Ok(Some(path))
}

fn save_as(app: &AppState, kind: FileKind, name: &str, bytes: &[u8]) -> Result<bool, Error> {
    match destination(app, kind, name)? {
        Some(path) => fs::write(path, bytes).map(|()| true).map_err(Error::file),
        None => Ok(false),
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
