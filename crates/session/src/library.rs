//! The saved games: history, people and statistics, as the database has them.

use hotseat_engine::{Losses, Match, Name};
use hotseat_store::{Backup, BackupError, Bookmark, Imported, RestoreProgress};
use serde::Serialize;
use ts_rs::TS;

use crate::storage::Storage;
use crate::{Database, Error, HistoryFilter, HistoryPage, Host, Statistics};

/// A restore commits after this many moves or more, so that other processes get their turn.
const MOVES_IN_A_BATCH: usize = 5_000;

pub(crate) struct Library {
    pub storage: Storage,
    host: Host,
    /// The game that `look` last loaded, so that the replay slider need not reload it at each step.
    last_viewed: Option<(Match, Bookmark)>,
}

/// What a restore did, as counts of the backup's games and settings.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Restored {
    pub added: usize,
    /// Those that were here already, and had more moves or marks in the backup.
    pub updated: usize,
    pub unchanged: usize,
    /// Those that cannot be read, or break the rules.
    pub left_out: usize,
    /// How many settings were added. One that is set here already stays as it is.
    pub settings: usize,
}

impl Library {
    pub fn new(host: Host, database: Box<dyn Database>) -> Self {
        Self { storage: Storage::new(database), host, last_viewed: None }
    }

    pub fn history(&mut self, filter: &HistoryFilter) -> Result<HistoryPage, Error> {
        self.storage.with(|store, _| store.history(filter))
    }

    pub fn statistics(&mut self) -> Result<Statistics, Error> {
        self.storage.with(|store, _| store.statistics())
    }

    /// Everyone who has played, most recent first, except the people named in `except`.
    pub fn players(&mut self, except: &[String]) -> Result<Vec<String>, Error> {
        let key = |name: &String| Name::try_from(name.clone()).ok().map(|name| name.key());
        let mut players = self.storage.with(|store, _| store.players())?;
        let left_out: Vec<_> = except.iter().filter_map(key).collect();
        if !left_out.is_empty() {
            players.retain(|name| key(name).is_none_or(|key| !left_out.contains(&key)));
        }
        Ok(players)
    }

    /// A saved game, replayed through the rules.
    pub fn load(&mut self, id: &str) -> Result<(Match, Bookmark), Error> {
        let stored = self.storage.with(|store, _| store.load(id))?;
        let (record, bookmark) = stored.ok_or_else(|| Error::NoSuchGame { id: id.to_owned() })?;
        Ok((self.host.replay(record)?, bookmark))
    }

    /// Like `load`, but asking about the same game again does not replay it again.
    pub fn view(&mut self, id: &str) -> Result<&Match, Error> {
        let viewed = match self.last_viewed.take() {
            Some((game, bookmark))
                if game.record().id == id
                    && self.storage.with(|store, _| store.is_current(&bookmark))? =>
            {
                (game, bookmark)
            }
            _ => self.load(id)?,
        };
        Ok(&self.last_viewed.insert(viewed).0)
    }

    pub fn delete(&mut self, id: &str) -> Result<bool, Error> {
        self.storage.with(|store, _| store.delete(id))
    }

    pub fn import(&mut self, game: &Match) -> Result<Imported, Error> {
        self.last_viewed = None;
        self.storage.with(|store, _| store.import(game, &self.host.new_id(), self.host.now()))
    }

    pub fn rename(&mut self, from: &Name, to: &Name, merge: bool) -> Result<(), Error> {
        self.last_viewed = None;
        let taken = self.storage.with(|store, _| store.rename(from, to, merge))?;
        taken.map_or(Ok(()), |name| Err(Error::NameTaken { name }))
    }

    /// The id of the newest finished game that has no grades yet.
    pub fn next_ungraded(&mut self) -> Result<Option<String>, Error> {
        self.storage.with(|store, _| store.next_ungraded())
    }

    /// Loads a game for grading. If it cannot be replayed, records it as having no decisions, so
    /// that it is not tried again, and returns `None`.
    pub fn load_to_grade(&mut self, id: &str) -> Result<Option<(Match, Bookmark)>, Error> {
        match self.load(id) {
            Ok(loaded) => Ok(Some(loaded)),
            Err(error @ Error::Storage { .. }) => Err(error),
            Err(_) => self.storage.with(|store, _| store.leave_ungraded(id)).map(|()| None),
        }
    }

    pub fn store_grades(&mut self, game: &Bookmark, losses: &[Losses]) -> Result<(), Error> {
        self.storage.with(|store, _| store.grade(game, losses))
    }

    pub fn back_up(&mut self) -> Result<Backup, Error> {
        self.storage.once(Backup::of)
    }

    /// Merges a backup's games. Returns the counts, and the ids of the stored games that changed.
    pub fn restore(&mut self, backup: &Backup) -> Result<(Restored, Vec<String>), Error> {
        self.last_viewed = None;
        let damaged = |_| Error::BadBackup { problem: BackupError::Damaged };
        let mut games = backup.games().map_err(damaged)?.peekable();
        self.storage.once(|store| store.begin_restore(backup))?;
        let (mut progress, mut left_out) = (RestoreProgress::default(), 0);
        while games.peek().is_some() {
            let (mut batch, mut moves) = (Vec::new(), 0);
            while moves < MOVES_IN_A_BATCH
                && let Some(read) = games.next()
            {
                match read
                    .ok()
                    .and_then(|(record, from)| Some((self.host.replay(record).ok()?, from)))
                {
                    Some((game, provenance)) => {
                        moves += 1 + game.record().moves.len();
                        batch.push((game, provenance));
                    }
                    None => left_out += 1,
                }
            }
            self.storage
                .once(|store| store.restore(&batch, || self.host.new_id(), &mut progress))?;
        }
        self.storage.once(|store| store.finish_restore(&progress))?;
        let RestoreProgress { added, updated, unchanged, .. } = progress;
        Ok((Restored { added, updated: updated.len(), unchanged, left_out, settings: 0 }, updated))
    }
}
