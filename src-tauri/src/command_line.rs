//! The window's command line.

use std::ffi::OsString;
use std::fmt;
use std::path::{Path, PathBuf};

use clap::error::ErrorKind;
use hotseat_session::launch::{self, LaunchError};
use hotseat_session::protocol::LaunchRequest;

pub enum WrongCall {
    /// `--help` and `--version` come this way too.
    Usage(clap::Error),
    Launch(LaunchError),
}

impl WrongCall {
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

impl fmt::Display for WrongCall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Usage(error) => error.fmt(f),
            Self::Launch(error) => error.fmt(f),
        }
    }
}

/// Parses a command line whose paths are relative to `folder`. Returns `None` if it names neither a
/// game nor a file.
pub fn parse(
    args: impl Iterator<Item = OsString>,
    folder: &Path,
) -> Result<Option<LaunchRequest>, WrongCall> {
    let matches = launch::window().try_get_matches_from(args).map_err(WrongCall::Usage)?;
    if let Some((game, flags)) = matches.subcommand() {
        let new = launch::new_game(game, flags, folder).map_err(WrongCall::Launch)?;
        return Ok(Some(LaunchRequest::Start(new.into())));
    }
    let Some(files) = matches.get_many::<PathBuf>("file") else { return Ok(None) };
    let paths: Vec<_> = files.map(|file| folder.join(file)).collect();
    match paths.iter().find(|path| !path.exists()) {
        Some(path) => {
            let problem = format!("{path:?} is neither a game nor a file");
            Err(WrongCall::Usage(launch::window().error(ErrorKind::InvalidValue, problem)))
        }
        None => Ok(Some(LaunchRequest::Open(paths))),
    }
}
