//! A backup: a copy of the whole database, held in memory and written out as one SQLite file.

use hotseat_engine::Record;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, MAIN_DB};
use serde::Serialize;
use ts_rs::TS;

use crate::column::lossy;
use crate::database::image::without_log;
use crate::database::{Store, schema};
use crate::error::{Error, readable};
use crate::games::Provenance;
use crate::merge::copies::StoredCopy;
use crate::merge::people;

const SQLITE_MARK: &[u8] = b"SQLite format 3\0";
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

/// One of a backup's games, as far as it can be read.
pub struct BackedUpGame {
    pub id: String,
    pub read: Option<(Record, Provenance)>,
}

impl Store {
    /// Merges a backup's people, with their looks and practice.
    pub fn restore_people(&self, backup: &Backup) -> Result<Vec<people::Renamed>, Error> {
        self.write(|db| people::add_people_of(db, &backup.0.db))
    }
}

impl Backup {
    pub const MOST_BYTES: usize = 1 << 30;
    /// How many of a file's first bytes [`Backup::check_header`] needs.
    pub const HEADER_BYTES: usize = 100;

    /// Copies the database as it is at one moment, even while other processes write to it.
    pub fn of(store: &Store) -> Result<Self, Error> {
        store.checked_copy().map(Self)
    }

    /// The backup's own games and settings, to read or to add to.
    pub fn store(&self) -> &Store {
        &self.0
    }

    pub fn into_bytes(self) -> Result<Vec<u8>, Error> {
        self.0.into_image()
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
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, BackupError> {
        Self::check_header(&bytes)?;
        if bytes.len() > Self::MOST_BYTES {
            return Err(BackupError::TooLarge);
        }
        // SQLite cannot open a database in memory that claims to have a log.
        let bytes = without_log(bytes);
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

    /// Returns every game, the one that was touched last at the end.
    pub fn games(&self) -> Result<impl Iterator<Item = BackedUpGame>, Error> {
        let db = &self.0.db;
        let games: Vec<(i64, String)> = db
            .prepare("SELECT number, id FROM games ORDER BY touched_at, number")?
            .query_map([], |row| Ok((row.get(0)?, lossy(row, 1)?)))?
            .collect::<Result<_, _>>()?;
        Ok(games.into_iter().map(|(number, id)| {
            let copy = StoredCopy::load(db, number).ok().flatten();
            let is_whole =
                |copy: &StoredCopy| copy.from.first_names.len() == copy.from.players.len();
            BackedUpGame { id, read: copy.filter(is_whole).map(|copy| (copy.record, copy.from)) }
        }))
    }

    /// The player's own themes, each as its name and its CSS.
    pub fn themes(&self) -> Result<Vec<(String, String)>, Error> {
        let mut select = self.0.db.prepare("SELECT name, css FROM themes ORDER BY name")?;
        let themes = select.query_map([], |row| row.try_into())?;
        themes.filter_map(|row| readable(row).transpose()).collect()
    }

    pub fn add_theme(&self, name: &str, css: &str) -> Result<(), Error> {
        Ok(self.0.db.execute("REPLACE INTO themes VALUES (?, ?)", [name, css]).map(drop)?)
    }
}
