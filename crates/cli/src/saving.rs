//! Opens the saved games, and tells the player about any problem with saving.

use std::path::Path;

use hotseat_session::{Notice, Session};

use crate::failure::Failure;
use crate::output;

/// Runs a command on the saved games, and passes on any notices whether or not it succeeds.
pub fn with_saved_games(
    command: impl FnOnce(&mut Session) -> Result<(), Failure>,
) -> Result<(), Failure> {
    hotseat_session::survive_a_file_size_limit();
    let mut session = Session::open(hotseat_session::data_dir());
    let mut outcome = command(&mut session);
    session.take_replaced().inspect(|path| output::complain(&replaced(path)));
    for notice in session.take_notices() {
        match (&notice, &outcome) {
            // The notice explains why the command failed and what to do, so it replaces the error.
            (Notice::NewerDatabase { .. }, Err(_))
            | (Notice::SetAside { .. }, Err(Failure::SetAside | Failure::Session(_))) => {
                outcome = Err(Failure::Other(notice.to_string()));
            }
            _ => output::complain(&format!("note: {notice}")),
        }
    }
    outcome
}

/// Fails if the database has proved damaged since the session was opened, or at its opening.
pub fn ensure_nothing_was_set_aside(session: &Session) -> Result<(), Failure> {
    if times_set_aside(session) == 0 { Ok(()) } else { Err(Failure::SetAside) }
}

/// Runs `read`, and fails if the database was found damaged meanwhile. The session carries on with
/// an empty database in that case, so its answer would wrongly suggest that there are no games.
pub fn read_undamaged<T>(
    session: &mut Session,
    read: impl FnOnce(&mut Session) -> T,
) -> Result<T, Failure> {
    let before = times_set_aside(session);
    let answer = read(session);
    if times_set_aside(session) == before { Ok(answer) } else { Err(Failure::SetAside) }
}

fn times_set_aside(session: &Session) -> usize {
    session.notices().iter().filter(|notice| matches!(notice, Notice::SetAside { .. })).count()
}

fn replaced(path: &Path) -> String {
    format!(
        "note: hotseat.db was moved or replaced, and another file is now in use. What was left of \
         the earlier one has been set aside as {}.",
        path.display()
    )
}

/// Remembers what the player has been told, so that we report a failure once and not at every move.
#[derive(Default)]
pub struct SavingReport {
    failure_told: bool,
}

impl SavingReport {
    /// The lines that are new since the last call.
    pub fn take(&mut self, session: &mut Session) -> Vec<String> {
        let mut lines = Vec::from_iter(session.take_replaced().as_deref().map(replaced));
        for notice in session.take_notices() {
            match notice {
                Notice::NewerDatabase { .. } => self.failure_told = true,
                Notice::SavingAgain => self.failure_told = false,
                Notice::SetAside { .. } | Notice::Forked { .. } => {}
            }
            lines.push(format!("note: {notice}"));
        }
        if let Some(cause) = session.unsaved().filter(|_| !self.failure_told) {
            self.failure_told = true;
            lines.push(format!(
                "warning: This game is not being saved ({cause}). You can play on, and saving \
                 will catch up if it can before you quit."
            ));
        }
        lines
    }
}
