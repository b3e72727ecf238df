//! Has a solver go through saved games, a few at a time, so that the UI can show its progress.

use std::time::Duration;

use hotseat_engine::{Computer, Match, Record};
use hotseat_store::{Bookmark, Error as StoreError, Store};

use crate::error::Error;
use crate::solvers::Solvers;
use crate::state::State;

/// One for each game of a batch, or `None` for a game that cannot be read or replayed.
pub(crate) type ForEachGame<T> = Vec<Option<T>>;

/// The games that have been handed to a solver: each one's id, and what the database had of it.
pub(crate) struct Batch(Vec<(String, Option<Bookmark>)>);

impl Batch {
    pub const SIZE: usize = 32;

    /// Reads the first of these games.
    pub fn load(state: &mut State, ids: Vec<String>) -> Result<(Self, ForEachGame<Record>), Error> {
        let (mut games, mut records) = (Vec::new(), Vec::new());
        for id in ids.into_iter().take(Self::SIZE) {
            let (record, bookmark) = match state.storage.with(|store, _| store.load(&id)) {
                Err(error @ Error::Storage { .. }) => return Err(error),
                stored => stored.ok().flatten().unzip(),
            };
            records.push(record);
            games.push((id, bookmark));
        }
        Ok((Self(games), records))
    }

    /// Stores the results. A game that has none is given up, so that it is not tried again.
    pub fn keep<T>(
        self,
        state: &mut State,
        results: ForEachGame<Vec<T>>,
        keep: fn(&Store, &Bookmark, &[T]) -> Result<(), StoreError>,
        give_up: fn(&Store, &str) -> Result<(), StoreError>,
    ) -> Result<(), Error> {
        self.0.iter().zip(results).try_for_each(|((id, bookmark), result)| {
            state.storage.with(|store, _| match bookmark.as_ref().zip(result.as_ref()) {
                Some((bookmark, result)) => keep(store, bookmark, result),
                None => give_up(store, id),
            })
        })
    }
}

/// Does `work` on the first game, and on as many more as `time` allows.
pub(crate) fn work_through<T>(
    solvers: &Solvers,
    records: ForEachGame<Record>,
    time: Duration,
    work: fn(&Match, &Computer) -> T,
) -> Result<ForEachGame<T>, Error> {
    let (host, mut results) = (&solvers.host, Vec::new());
    let deadline = host.deadline(time);
    for record in records {
        let game = record.and_then(|record| host.replay(record).ok());
        results.push(game.map(|game| Ok::<_, Error>(work(&game, solvers.coach()?))).transpose()?);
        if host.now() >= deadline {
            break;
        }
    }
    Ok(results)
}
