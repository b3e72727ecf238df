//! Detects a write-ahead log that does not belong to the database beside it.
//!
//! After a crash the latest commits are in the log. If someone then copies another database over
//! `hotseat.db`, SQLite applies the old log's pages to the new file, which destroys it. Nothing in
//! either file says whether they belong together, so we read the games twice: from the file alone,
//! and through the log. With the file's own log, every game is still there and no older.

use std::collections::HashMap;

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::Connection;
use rusqlite::config::DbConfig;

use super::{Files, schema};
use crate::error::Error;

/// A game's stamp starts at random and rises by one with each save, so an unrelated copy's stamp is
/// almost never within this of it.
const MOST_SAVES_IN_A_LOG: i64 = 1 << 20;

/// Returns false when in doubt, because setting aside the database's own log would lose moves.
pub(crate) fn is_foreign(files: &Files) -> bool {
    files.has_log() && files.may_have_changed_since_log() && would_do_harm(files).unwrap_or(false)
}

fn would_do_harm(files: &Files) -> Result<bool, Error> {
    let path = percent_encode(files.database().as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    // With `immutable`, SQLite reads the file alone and ignores the log.
    let alone = Connection::open(format!("file:{path}?immutable=1"))?;
    let in_the_file = stamps(&alone)?;

    let with_log = Connection::open(files.database())?;
    with_log.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    with_log.busy_timeout(Default::default())?;
    let keeps_every_game = |with_log: HashMap<String, i64>| {
        in_the_file.iter().all(|(id, &before)| {
            let saves_since = with_log.get(id).map(|stamp| stamp.wrapping_sub(before));
            saves_since.is_some_and(|saves| (0..MOST_SAVES_IN_A_LOG).contains(&saves))
        })
    };
    // A short log may overwrite nothing but the page of an index.
    let harmful = match schema::check_pages_and_indexes(&with_log).and_then(|()| stamps(&with_log))
    {
        Ok(stamps) => !keeps_every_game(stamps),
        Err(Error::Damaged) => true,
        Err(other) => return Err(other),
    };
    // The file must also be sound alone. A crash during a checkpoint leaves one that is sound only
    // with its log, and that log has to stay.
    Ok(harmful && schema::check_pages(&alone).is_ok())
}

pub(crate) fn stamps(db: &Connection) -> Result<HashMap<String, i64>, Error> {
    let mut select = db.prepare("SELECT id, stamp FROM games")?;
    Ok(select.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?)
}
