//! The player's own themes in a browser. They have a database of their own, so that the games'
//! database is the same as on a desktop.

use std::io;

use hotseat_session::protocol::ThemeStore;
use rusqlite::Connection;

pub struct ThemeTable;

fn with_table<T>(work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> io::Result<T> {
    let done = Connection::open("themes.db").and_then(|db| {
        db.execute_batch(
            "CREATE TABLE IF NOT EXISTS themes (name TEXT PRIMARY KEY, css TEXT NOT NULL)",
        )?;
        work(&db)
    });
    done.map_err(|error| io::Error::other(error.to_string()))
}

impl ThemeStore for ThemeTable {
    fn names(&self) -> Vec<String> {
        let select = "SELECT name FROM themes ORDER BY name";
        with_table(|db| db.prepare(select)?.query_map([], |row| row.get(0))?.collect())
            .unwrap_or_default()
    }

    fn read(&self, name: &str) -> io::Result<String> {
        with_table(|db| {
            db.query_one("SELECT css FROM themes WHERE name = ?", [name], |row| row.get(0))
        })
    }

    fn create(&self, name: &str, css: &str) -> io::Result<()> {
        match with_table(|db| {
            db.execute("INSERT OR IGNORE INTO themes VALUES (?, ?)", [name, css])
        })? {
            0 => Err(io::ErrorKind::AlreadyExists.into()),
            _ => Ok(()),
        }
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        with_table(|db| db.execute("DELETE FROM themes WHERE name = ?", [name])).map(drop)
    }
}
