//! History and statistics.

use serde::Serialize;
use ts_rs::TS;

use crate::people::ListedGame;
use crate::protocol::AppState;
use crate::protocol::command::commands;
use crate::{Error, HistoryFilter, HistoryPage, NewBest, Records, Snapshot, Statistics};

/// A [`HistoryPage`] with more about each game.
#[derive(Serialize, TS)]
struct ListedPage {
    entries: Vec<ListedGame>,
    next: Option<i64>,
}

#[derive(Serialize, TS)]
struct Figures {
    #[serde(flatten)]
    statistics: Statistics,
    #[serde(flatten)]
    records: Records,
}

commands!(
    fn history(app: &AppState, filter: HistoryFilter) -> Result<ListedPage, Error> {
        app.with(|session| {
            let HistoryPage { entries, next } = session.history(&filter)?;
            Ok(ListedPage {
                entries: entries.into_iter().map(|it| session.listed(it)).collect(),
                next,
            })
        })
    }

    /// A saved game after that many moves, with its log up to there.
    fn look(app: &AppState, id: String, moves: usize) -> Result<Snapshot, Error> {
        app.with(|session| session.look(&id, moves))
    }

    /// Deletes a saved game.
    fn discard(app: &AppState, id: String) -> Result<(), Error> {
        app.with(|session| session.delete(&id))
    }

    /// With `since`, in Unix milliseconds, only the games that were last played from then on count.
    fn statistics(app: &AppState, since: Option<i64>) -> Result<Figures, Error> {
        let since = since.unwrap_or(i64::MIN);
        let (statistics, records) = app.with(|session| session.statistics_since(since))?;
        Ok(Figures { statistics, records })
    }

    /// The best scores that a finished game has set.
    fn new_bests(app: &AppState, id: String) -> Result<Vec<NewBest>, Error> {
        app.with(|session| session.new_bests(&id))
    }
);
