//! History and statistics.

use hotseat_engine::Note;
use hotseat_store::{HistoryEntry, Medal, Place, RatingChange};
use serde::Serialize;
use ts_rs::TS;

use crate::error::Error;
use crate::library::ALL_TIME;
use crate::protocol::AppState;
use crate::protocol::command::commands;
use crate::session::Session;
use crate::table::GameContext;
use crate::table::Snapshot;
use crate::{HighScores, HistoryFilter, HistoryPage, NewBest, Statistics};

#[derive(Serialize, TS)]
struct ListedGame {
    #[serde(flatten)]
    entry: HistoryEntry,
    #[serde(flatten)]
    context: GameContext,
    /// Whether the game began at a set position.
    set_position: bool,
}

impl ListedGame {
    fn of(entry: HistoryEntry, session: &mut Session) -> Self {
        let context = session.nights().context_of(&entry.id, &entry.players);
        Self { set_position: session.library().is_from_a_set_position(&entry.id), entry, context }
    }
}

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
    records: HighScores,
}

commands!(
    fn history(app: &AppState, filter: HistoryFilter) -> Result<ListedPage, Error> {
        app.with(|session| {
            let HistoryPage { entries, unreadable, next } = session.library().history(&filter)?;
            Ok(ListedPage {
                entries: entries.into_iter().map(|it| ListedGame::of(it, session)).collect(),
                unreadable,
                next,
            })
        })
    }

    /// A saved game after that many moves, with its log up to there.
    fn position_after(app: &AppState, id: String, moves: usize) -> Result<Snapshot, Error> {
        app.with(|session| session.position_after(&id, moves))
    }

    /// Deletes a saved game.
    fn discard(app: &AppState, id: String) -> Result<(), Error> {
        app.with(|session| session.delete(&id))
    }

    /// Gives a game with real dice its date, in Unix milliseconds.
    fn set_date(app: &AppState, id: String, date: i64) -> Result<(), Error> {
        app.with(|session| session.library().set_date(&id, date))
    }

    /// Blank text removes the note. Returns the note as it is kept.
    fn set_note(app: &AppState, id: String, text: String) -> Result<Option<Note>, Error> {
        app.with(|session| session.library().set_note(&id, &text))?;
        Ok(Note::new(&text)?)
    }

    /// `period` is a start and an end in Unix milliseconds. Without it, all games count.
    fn statistics(app: &AppState, period: Option<(i64, i64)>) -> Result<Figures, Error> {
        let period = period.map_or(ALL_TIME, |(start, end)| start..end);
        let (statistics, records) = app.with(|session| session.library().statistics(period))?;
        Ok(Figures { statistics, records })
    }

    /// The best scores that a finished game has set.
    fn new_bests(app: &AppState, id: String) -> Result<Vec<NewBest>, Error> {
        app.with(|session| session.library().new_bests(&id))
    }

    /// The medals that were first earned in a game.
    fn new_medals(app: &AppState, id: String) -> Result<Vec<Medal>, Error> {
        app.with(|session| session.library().new_medals(&id))
    }

    /// What a finished game has done to its people's ratings. First `grade` the games up to it.
    fn rating_changes(app: &AppState, id: String) -> Result<Vec<RatingChange>, Error> {
        app.with(|session| session.library().rating_changes(&id))
    }
);
