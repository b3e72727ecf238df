//! The player's own themes in a browser. They have a database of their own, so that the games'
//! database is the same as on a desktop.

use std::io;

use hotseat_session::ThemeStore;
use rusqlite::Connection;

/// By the name of its file.
pub struct ThemeTable(pub String);

impl ThemeTable {
    fn with<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> io::Result<T> {
        let done = Connection::open(&self.0).and_then(|db| {
            db.execute_batch(
                "CREATE TABLE IF NOT EXISTS themes (name TEXT PRIMARY KEY, css TEXT NOT NULL)",
            )?;
            work(&db)
        });
        done.map_err(|error| io::Error::other(error.to_string()))
    }
}

impl ThemeStore for ThemeTable {
    fn names(&self) -> Vec<String> {
        let select = "SELECT name FROM themes ORDER BY name";
        self.with(|db| db.prepare(select)?.query_map([], |row| row.get(0))?.collect())
            .unwrap_or_default()
    }

    fn read(&self, name: &str) -> io::Result<String> {
        self.with(|db| {
            db.query_one("SELECT css FROM themes WHERE name = ?", [name], |row| row.get(0))
        })
    }

    fn create(&self, name: &str, css: &str) -> io::Result<()> {
        match self
            .with(|db| db.execute("INSERT OR IGNORE INTO themes VALUES (?, ?)", [name, css]))?
        {
            0 => Err(io::ErrorKind::AlreadyExists.into()),
            _ => Ok(()),
        }
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.with(|db| db.execute("DELETE FROM themes WHERE name = ?", [name])).map(drop)
    }
}
