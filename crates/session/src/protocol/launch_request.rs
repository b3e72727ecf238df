//! What the app is asked to open from outside the UI: by a command line, or by dropped files.

use std::path::PathBuf;

use super::events::Opened;
use super::{AppEvent, AppState};
use crate::{Error, NewGame, Snapshot, record_file};

pub enum LaunchRequest {
    Start(NewGame),
    /// Records to import.
    Open(Vec<PathBuf>),
    /// A second launch had a wrong command line, and has no console to say so in.
    Invalid(String),
}

impl LaunchRequest {
    /// The result reaches the UI as an event.
    pub fn run(self, app: &AppState) {
        let opened = match self {
            Self::Start(new) => app.start(new).map(game),
            Self::Open(paths) => open(app, &paths),
            Self::Invalid(cause) => Err(hotseat_engine::Error::malformed(cause).into()),
        };
        app.send(AppEvent::Opened {
            opened: opened.unwrap_or_else(|failure| Opened::Failed { failure }),
        });
    }
}

fn game(state: Snapshot) -> Opened {
    Opened::Game { state: state.into() }
}

/// Imports all of the files, or none if one is bad.
fn open(app: &AppState, paths: &[PathBuf]) -> Result<Opened, Error> {
    // Keep only each file's record, which takes far less memory than the replayed game.
    let mut records = Vec::new();
    for path in paths {
        app.with(|session| session.refuse_own_database(path))?;
        match record_file::read(path) {
            Ok(game) => records.push(game.record().clone()),
            Err(problem) => {
                let file = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
                return Ok(Opened::BadFile { file, problem });
            }
        }
    }
    let import = |record| {
        let game = app.host.replay(record)?;
        app.with(|session| session.import(game))
    };
    match records.into_iter().map(import).collect::<Result<Vec<_>, Error>>()?.as_slice() {
        [id] => app.with(|session| session.resume(Some(id))).map(game),
        _ => Ok(Opened::Several),
    }
}
