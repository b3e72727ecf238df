//! History and statistics.

use hotseat_store::Place;
use serde::Serialize;
use ts_rs::TS;

use crate::people::ListedGame;
use crate::protocol::AppState;
use crate::protocol::command::commands;
use crate::{ALL_TIME, Error, HistoryFilter, HistoryPage, NewBest, Records, Snapshot, Statistics};

/// A [`HistoryPage`] with more about each game.
#[derive(Serialize, TS)]
struct ListedPage {
    entries: Vec<ListedGame>,
    unreadable: Vec<String>,
    next: Option<Place>,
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
            let HistoryPage { entries, unreadable, next } = session.history(&filter)?;
            Ok(ListedPage {
                entries: entries.into_iter().map(|it| session.listed(it)).collect(),
                unreadable,
                next,
            })
        })
    }

    /// A saved game after that many moves, with its log up to there.
    fn position_after(app: &AppState, id: String, moves: usize) -> Result<Snapshot, Error> {
        app.with(|session| session.look(&id, moves))
    }

    /// Deletes a saved game.
    fn discard(app: &AppState, id: String) -> Result<(), Error> {
        app.with(|session| session.delete(&id))
    }

    /// Gives a game with real dice its date, in Unix milliseconds.
    fn set_date(app: &AppState, id: String, date: i64) -> Result<(), Error> {
        app.with(|session| session.set_date(&id, date))
    }

    /// `period` is a start and an end in Unix milliseconds. Without it, all games count.
    fn statistics(app: &AppState, period: Option<(i64, i64)>) -> Result<Figures, Error> {
        let period = period.map_or(ALL_TIME, |(start, end)| start..end);
        let (statistics, records) = app.with(|session| session.statistics(period))?;
        Ok(Figures { statistics, records })
    }

    /// The best scores that a finished game has set.
    fn new_bests(app: &AppState, id: String) -> Result<Vec<NewBest>, Error> {
        app.with(|session| session.new_bests(&id))
    }
);
