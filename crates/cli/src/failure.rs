//! Why a run ends early, and the exit code for it.

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use hotseat_session::launch::LaunchError;
use hotseat_session::record_file::RecordError;

use crate::output;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Launch(#[from] LaunchError),
    #[error(transparent)]
    Session(#[from] hotseat_session::Error),
    #[error("{path:?}: {cause}")]
    Record { path: PathBuf, cause: Box<RecordError> },
    #[error("{path:?}: {cause}")]
    File { path: PathBuf, cause: Box<hotseat_session::Error> },
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The session's notice says where they went.
    #[error("the saved games were damaged")]
    SetAside,
    #[error("{0}")]
    Other(String),
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let code = match &self {
            // The reader closed the pipe, as `| head` does. That is not a failure.
            Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Launch(error) => error.exit_code(),
            _ => 1,
        };
        output::complain(&format!("error: {self}"));
        code.into()
    }
}

/// Makes a usage error, which has the same exit code as an unknown flag.
pub fn wrong_call(cause: impl ToString) -> Failure {
    LaunchError::WrongCall(cause.to_string()).into()
}
