//! History, people and statistics.

use crate::preferences::Preferences;
use crate::protocol::AppState;
use crate::protocol::command::commands;
use crate::{Error, HistoryFilter, HistoryPage, Snapshot, Statistics};

commands!(
    fn history(app: &AppState, filter: HistoryFilter) -> Result<HistoryPage, Error> {
        app.with(|session| session.history(&filter))
    }

    /// A saved game after that many moves, with its log up to there.
    fn look(app: &AppState, id: String, moves: usize) -> Result<Snapshot, Error> {
        app.with(|session| session.look(&id, moves))
    }

    /// Deletes a saved game.
    fn discard(app: &AppState, id: String) -> Result<(), Error> {
        app.with(|session| session.delete(&id))
    }

    /// The people who have played, most recent first, without those who go by a name in `except`.
    fn players(app: &AppState, except: Option<Vec<String>>) -> Result<Vec<String>, Error> {
        let except = except.unwrap_or_default();
        app.with(|session| session.read(|library| library.players(&except)))
    }

    /// Renames a person, or with `merge` joins them to the one who has the new name. Returns
    /// the settings, whose set-ups follow the rename.
    fn rename(app: &AppState, from: String, to: String, merge: bool) -> Result<Preferences, Error> {
        app.with(|session| {
            session.rename_player(&from, &to, merge)?;
            Ok(session.settings.preferences())
        })
    }

    fn statistics(app: &AppState) -> Result<Statistics, Error> {
        app.with(|session| session.statistics())
    }
);
