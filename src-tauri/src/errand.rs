//! What the app is asked from outside the UI: by a command line, or by a dropped file.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::error::ErrorKind;
use hotseat_session::launch::{self, LaunchError};
use hotseat_session::{NewGame, Session};

use crate::records::{self, Opened};
use crate::shared::malformed;

pub enum Errand {
    Nothing,
    Start(NewGame),
    Open(Vec<PathBuf>),
    /// A second launch asked for what cannot be done, and has no console to be told in.
    Refuse(BadCall),
}

pub enum BadCall {
    /// `--help` and `--version` come this way too.
    Usage(clap::Error),
    Launch(LaunchError),
}

impl BadCall {
    pub fn exit(self) -> ! {
        crate::terminal::attach();
        match self {
            Self::Usage(error) => error.exit(),
            Self::Launch(error) => {
                eprintln!("error: {error}");
                std::process::exit(error.exit_code().into())
            }
        }
    }
}

impl Errand {
    /// Reads a command line that was given in `folder`.
    pub fn parse(args: impl Iterator<Item = OsString>, folder: &Path) -> Result<Self, BadCall> {
        let matches = launch::window().try_get_matches_from(args).map_err(BadCall::Usage)?;
        if let Some((game, flags)) = matches.subcommand() {
            return launch::new_game(game, flags, folder).map(Self::Start).map_err(BadCall::Launch);
        }
        let Some(files) = matches.get_many::<PathBuf>("file") else { return Ok(Self::Nothing) };
        let paths: Vec<_> = files.map(|file| folder.join(file)).collect();
        match paths.iter().find(|path| !path.exists()) {
            Some(path) => {
                let problem = format!("{path:?} is neither a game nor a file");
                Err(BadCall::Usage(launch::window().error(ErrorKind::InvalidValue, problem)))
            }
            None => Ok(Self::Open(paths)),
        }
    }

    pub fn carry_out(self, session: &mut Session) -> Option<Opened> {
        match self {
            Self::Nothing => None,
            Self::Start(new) => Some(session.start(new).into()),
            Self::Open(paths) => Some(records::open(session, &paths)),
            Self::Refuse(BadCall::Usage(error)) => Some(Err(malformed(error)).into()),
            Self::Refuse(BadCall::Launch(error)) => Some(Err(malformed(error)).into()),
        }
    }
}
