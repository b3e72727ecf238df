//! What the app is asked to open from outside the UI: by a command line, or by dropped files.

use std::path::PathBuf;

use super::events::Opened;
use super::{AppEvent, AppState};
use crate::error::Error;
use crate::files::input_file::InputFile;
use crate::files::record_file;
use crate::table::{NewGame, Snapshot};

pub enum LaunchRequest {
    Start(Box<NewGame>),
    /// Records to import.
    Open(Vec<PathBuf>),
    /// A second launch had a wrong command line, and has no console to say so in.
    Invalid(String),
}

impl LaunchRequest {
    /// The result reaches the UI as an event.
    pub fn run(self, app: &AppState) {
        let opened = match self {
            Self::Start(new) => app.start(*new).map(game),
            Self::Open(paths) => open(app, paths.iter().map(|path| path as &dyn InputFile)),
            Self::Invalid(cause) => Err(hotseat_engine::Error::malformed(cause).into()),
        };
        report(app, opened);
    }
}

/// Like [`LaunchRequest::Open`], for files that may have no path.
pub(super) fn open_files(app: &AppState, files: &[Box<dyn InputFile>]) {
    report(app, open(app, files.iter().map(Box::as_ref)));
}

fn report(app: &AppState, opened: Result<Opened, Error>) {
    let opened = opened.unwrap_or_else(|failure| Opened::Failed { failure });
    app.send(AppEvent::Opened { opened });
}

fn game(state: Snapshot) -> Opened {
    Opened::Game { state: state.into() }
}

/// Imports all of the files, or none if one is bad.
fn open<'a>(
    app: &AppState,
    files: impl Iterator<Item = &'a dyn InputFile>,
) -> Result<Opened, Error> {
    // Keep only each file's record, which takes far less memory than the replayed game.
    let mut records = Vec::new();
    for file in files {
        app.refuse_own_database(file)?;
        match record_file::read_input(file) {
            Ok(game) => records.push(game.record().clone()),
            Err(problem) => return Ok(Opened::BadFile { file: file.name(), problem }),
        }
    }
    let import = |record| {
        let game = app.host.replay(record)?;
        app.with(|session| session.library().import(game))
    };
    match records.into_iter().map(import).collect::<Result<Vec<_>, Error>>()?.as_slice() {
        [id] => app.with(|session| session.resume(Some(id))).map(game),
        _ => Ok(Opened::Several),
    }
}
