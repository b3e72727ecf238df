//! Files in and out. The dialogs are opened here, so the UI never names a path. In each command,
//! `kind` is the dialog's label for the type of file, in the player's language.

use hotseat_games::arena;
use jiff::Timestamp;
use jiff::tz::Offset;
use serde::Serialize;
use ts_rs::TS;

use crate::HistoryFilter;
use crate::backup::{Restored, backup_file};
use crate::error::Error;
use crate::files::record_file::{BACKUP_EXTENSION, EXTENSION};
use crate::files::{HistoryCsv, output_file, record_file};
use crate::links;
use crate::protocol::command::commands;
use crate::protocol::launch_request::open_files;
use crate::protocol::{AppState, Destination, FileKind, InputFile};
use crate::settings::Preferences;
use crate::table::Snapshot;

#[derive(Serialize, TS)]
struct RestoreReport {
    counts: Restored,
    /// All the settings, including any that the backup added.
    settings: Preferences,
    /// The running game, if the restore has changed it.
    running: Option<Snapshot>,
}

#[derive(Serialize, TS)]
pub(super) struct SavedFile {
    name: String,
    /// False for a download, since a browser does not say what became of it.
    is_written: bool,
}

commands!(
    /// Asks for records to import. The result comes as an event, as it does for dropped files.
    fn import(app: &AppState, kind: String) -> Result<(), Error> {
        if let Some(files) =
            app.platform.choose_files(FileKind { label: &kind, extension: EXTENSION })
        {
            open_files(app, &files);
        }
        Ok(())
    }

    /// Saves a game as a record. Returns null if the player cancels the dialog.
    fn export(app: &AppState, id: String, kind: String) -> Result<Option<SavedFile>, Error> {
        let game = app.with(|session| session.library().load(&id))?;
        let (name, text) = (format!("{}-{id}", game.record().game), record_file::export(&game)?);
        save_as(app, FileKind { label: &kind, extension: EXTENSION }, &name, text.as_bytes())
    }

    /// Saves a picture that the UI has drawn of a game. Returns null if the player cancels.
    fn export_picture(
        app: &AppState,
        id: String,
        png: Vec<u8>,
        kind: String,
    ) -> Result<Option<SavedFile>, Error> {
        let game = app.with(|session| session.library().load(&id))?;
        let name =
            format!("{}-{}", game.record().game, if links::is_in(&id) { "link" } else { &id });
        save_as(app, FileKind { label: &kind, extension: "png" }, &name, &png)
    }

    /// Saves all the games that match as a table for Excel. Returns null if the player cancels.
    fn export_history(
        app: &AppState,
        filter: HistoryFilter,
        kind: String,
        decimal_comma: bool,
    ) -> Result<Option<SavedFile>, Error> {
        let filter = HistoryFilter { before: None, limit: u32::MAX, ..filter };
        let entries = app.with(|session| session.library().history(&filter))?.entries;
        let mut bytes = Vec::new();
        let mut csv = HistoryCsv::for_excel(&mut bytes, decimal_comma).map_err(Error::file)?;
        entries.iter().try_for_each(|entry| csv.add(entry)).map_err(Error::file)?;
        csv.finish().map_err(Error::file)?;
        save_as(app, FileKind { label: &kind, extension: "csv" }, "hotseat-history", &bytes)
    }

    /// Saves the arena's map in a layout as a map file. Returns null if the player cancels.
    fn export_map(
        app: &AppState,
        layout: arena::Layout,
        kind: String,
    ) -> Result<Option<SavedFile>, Error> {
        let text = layout.map_file()?;
        save_as(app, FileKind { label: &kind, extension: "txt" }, "hotseat-map", text.as_bytes())
    }

    /// Writes a backup. Returns null if the player cancels.
    fn back_up(app: &AppState, kind: String) -> Result<Option<SavedFile>, Error> {
        let now = Timestamp::from_millisecond(app.host.now()).unwrap_or_default();
        let today = Offset::UTC.to_datetime(now).date();
        let kind = FileKind { label: &kind, extension: BACKUP_EXTENSION };
        let Some(destination) = destination(app, kind, &format!("hotseat-{today}"))? else {
            return Ok(None);
        };
        let backup = app.with(|session| session.backups().take())?;
        match destination {
            Destination::Path(ref path) => backup_file::write(path, backup)?,
            Destination::Download { ref name, deliver } => {
                deliver(name, &backup.into_bytes().map_err(Error::file)?);
            }
        }
        Ok(Some(destination.into()))
    }

    /// Asks for a backup and merges it. Returns null if the player cancels.
    fn restore(app: &AppState, kind: String) -> Result<Option<RestoreReport>, Error> {
        let kind = FileKind { label: &kind, extension: BACKUP_EXTENSION };
        let Some(file) = app.platform.choose_file(kind) else { return Ok(None) };
        app.refuse_own_database(&*file)?;
        let backup = backup_file::read(&*file)?;
        app.with(|session| {
            let before = session.snapshot();
            let counts = session.backups().merge(&backup)?;
            let running = session.snapshot().filter(|state| Some(state) != before.as_ref());
            Ok(Some(RestoreReport { counts, settings: session.preferences(), running }))
        })
    }
);

fn destination(app: &AppState, kind: FileKind, name: &str) -> Result<Option<Destination>, Error> {
    let chosen = app.platform.choose_destination(kind, name);
    if let Some(Destination::Path(path)) = &chosen {
        app.refuse_own_database(path)?;
    }
    Ok(chosen)
}

pub(super) fn save_as(
    app: &AppState,
    kind: FileKind,
    name: &str,
    bytes: &[u8],
) -> Result<Option<SavedFile>, Error> {
    let Some(destination) = destination(app, kind, name)? else { return Ok(None) };
    match &destination {
        Destination::Path(path) => output_file::write(path, bytes).map_err(Error::file)?,
        Destination::Download { name, deliver } => deliver(name, bytes),
    }
    Ok(Some(destination.into()))
}

impl From<Destination> for SavedFile {
    fn from(destination: Destination) -> Self {
        match destination {
            Destination::Path(path) => Self { name: path.name(), is_written: true },
            Destination::Download { name, .. } => Self { name, is_written: false },
        }
    }
}
