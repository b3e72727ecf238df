//! Opening the saved games, and telling the player what becomes of saving.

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
    for notice in session.take_notices() {
        match notice {
            // It is the same failure, with what to do about it.
            Notice::NewerDatabase { .. } if outcome.is_err() => {
                outcome = Err(Failure::Other(notice.to_string()));
            }
            _ => output::complain(&format!("note: {notice}")),
        }
    }
    outcome
}

/// Remembers what the player has been told, so that trouble is told once and not at every move.
#[derive(Default)]
pub struct News {
    trouble_told: bool,
}

impl News {
    pub fn take(&mut self, session: &mut Session) -> Vec<String> {
        let mut lines = Vec::new();
        for notice in session.take_notices() {
            match notice {
                Notice::NewerDatabase { .. } => self.trouble_told = true,
                Notice::SavingAgain => self.trouble_told = false,
                Notice::SetAside { .. } | Notice::Forked { .. } => {}
            }
            lines.push(format!("note: {notice}"));
        }
        if let Some(cause) = session.unsaved().filter(|_| !self.trouble_told) {
            self.trouble_told = true;
            lines.push(format!(
                "warning: This game is not being saved ({cause}). You can play on, and saving \
                 will catch up if it can before you quit."
            ));
        }
        lines
    }
}
