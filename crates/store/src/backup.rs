//! A backup: a copy of the whole database, held in memory and written out as one SQLite file.

use hotseat_engine::{Name, Record};
use rusqlite::backup::{Backup as PageCopier, StepResult};
use rusqlite::config::DbConfig;
use rusqlite::{Connection, MAIN_DB, ffi};
use serde::Serialize;
use ts_rs::TS;

use crate::bookmark::Tally;
use crate::column::json;
use crate::{Bookmark, Error, Store, games, schema};

const SQLITE_MARK: &[u8] = b"SQLite format 3\0";
/// Where the header has the two bytes that say whether the database goes with a write-ahead log.
const LOG_FLAGS: std::ops::Range<usize> = 18..20;
const APPLICATION_ID_AT: usize = 68;

/// Why a file cannot be restored.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum BackupError {
    #[error("the file is empty")]
    Empty,
    #[error("the file is larger than {} GiB", Backup::MOST_BYTES >> 30)]
    TooLarge,
    #[error("this is not a Hotseat backup")]
    NotABackup,
    #[error("this is the record of one game, not a backup: import it instead")]
    Record,
    #[error("the backup is damaged, or was not copied to its end")]
    Damaged,
    #[error("the backup is from a newer version of Hotseat")]
    Newer,
}

pub struct Backup(Store);

/// What a backup knows of a game besides its record.
pub struct Provenance {
    pub(crate) played_at: i64,
    pub(crate) first_names: Vec<Name>,
    pub(crate) imported_as: Option<String>,
    pub(crate) tallies: Vec<Tally>,
    /// The numbers of the seats that count for no person in the statistics.
    pub(crate) unowned_seats: Vec<u8>,
}

impl Backup {
    pub const MOST_BYTES: usize = 1 << 30;
    /// How many of a file's first bytes [`Backup::check_header`] needs.
    pub const HEADER_BYTES: usize = 100;

    /// Copies the database as it is at one moment, even while other processes write to it.
    pub fn of(store: &Store) -> Result<Self, Error> {
        let mut copy = Connection::open_in_memory()?;
        store.read(|db| match PageCopier::new(db, &mut copy)?.step(-1)? {
            StepResult::Done => Ok(()),
            _ => {
                Err(rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_BUSY), None).into())
            }
        })?;
        // Run the checks that a restore will run, so that we never write a backup that it refuses.
        schema::check_pages(&copy)?;
        if schema::is_altered(&copy)? {
            return Err(Error::Damaged);
        }
        Store::prepare(copy, false).map(Self)
    }

    /// The backup's own games and settings, to read or to add to.
    pub fn store(&self) -> &Store {
        &self.0
    }

    pub fn into_bytes(mut self) -> Result<Vec<u8>, Error> {
        // This drops what deleted games have left in free pages.
        self.0.db.execute_batch("VACUUM")?;
        let mut bytes = self.0.db.serialize(MAIN_DB)?.to_vec();
        bytes[LOG_FLAGS].fill(1);
        Ok(bytes)
    }

    /// Checks a file's first bytes, so that most wrong files can be refused without reading them.
    pub fn check_header(bytes: &[u8]) -> Result<(), BackupError> {
        let application = bytes.get(APPLICATION_ID_AT..APPLICATION_ID_AT + 4);
        match application {
            _ if bytes.is_empty() => Err(BackupError::Empty),
            _ if !bytes.starts_with(SQLITE_MARK) => Err(BackupError::NotABackup),
            None => Err(BackupError::Damaged),
            Some(id) if id == schema::APPLICATION_ID.to_be_bytes() => Ok(()),
            Some(_) => Err(BackupError::NotABackup),
        }
    }

    /// Opens a backup, and checks every page of it. A plain copy of `hotseat.db`, from this version
    /// or an earlier one, is accepted too.
    pub fn from_bytes(mut bytes: Vec<u8>) -> Result<Self, BackupError> {
        Self::check_header(&bytes)?;
        if bytes.len() > Self::MOST_BYTES {
            return Err(BackupError::TooLarge);
        }
        // SQLite cannot open a database in memory that claims to have a log.
        bytes[LOG_FLAGS].fill(1);
        let open = || {
            let mut db = Connection::open_in_memory()?;
            db.set_db_config(DbConfig::SQLITE_DBCONFIG_TRUSTED_SCHEMA, false)?;
            db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_TRIGGER, false)?;
            db.deserialize_read_exact(MAIN_DB, bytes.as_slice(), bytes.len(), false)?;
            if schema::recognise(&db)? || schema::is_altered(&db)? {
                return Err(Error::Damaged);
            }
            schema::check_pages(&db)?;
            Store::prepare(db, false)
        };
        open().map(Self).map_err(|error| match error {
            Error::Newer => BackupError::Newer,
            _ => BackupError::Damaged,
        })
    }

    /// Returns every game, oldest first. A game that cannot be read yields an error in its place.
    pub fn games(
        &self,
    ) -> Result<impl Iterator<Item = Result<(Record, Provenance), Error>>, Error> {
        let mut select = self.0.db.prepare("SELECT number FROM games ORDER BY place")?;
        let numbers: Vec<i64> =
            select.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
        Ok(numbers.into_iter().map(|number| self.game(number)))
    }

    fn game(&self, number: i64) -> Result<(Record, Provenance), Error> {
        let db = &self.0.db;
        let (record, Bookmark { tallies, .. }) = games::load(db, number)?;
        let mut select = db.prepare_cached(
            "SELECT played_at, first_names, imported_as,
                    (SELECT json_group_array(seat) FROM seats WHERE game = ?1 AND person IS NULL)
             FROM games JOIN setups ON setups.game = number WHERE number = ?1",
        )?;
        let provenance = select.query_one([number], |row| {
            Ok(Provenance {
                played_at: row.get(0)?,
                first_names: json(row, 1)?,
                imported_as: row.get(2)?,
                tallies,
                unowned_seats: json(row, 3)?,
            })
        })?;
        if provenance.first_names.len() != record.players.len() {
            return Err(Error::Damaged);
        }
        Ok((record, provenance))
    }
}
