//! Settings, stored as JSON values by key. This crate does not interpret them.

use rusqlite::params;
use serde_json::{Map, Value};

use crate::column::{Json, json};
use crate::database::Store;
use crate::error::{Error, readable};

impl Store {
    pub fn settings(&self) -> Result<Map<String, Value>, Error> {
        self.read(|db| {
            db.prepare("SELECT key, value FROM settings")?
                .query_map([], |row| Ok((row.get(0)?, json(row, 1)?)))?
                .filter_map(|row| readable(row).transpose())
                .collect()
        })
    }

    /// `null` removes a setting.
    pub fn set_settings(&self, changes: &Map<String, Value>) -> Result<(), Error> {
        self.write(|db| {
            for (key, value) in changes {
                if value.is_null() {
                    db.execute("DELETE FROM settings WHERE key = ?", [key])?;
                } else {
                    let sql = "REPLACE INTO settings (key, value) VALUES (?, ?)";
                    db.execute(sql, params![key, Json(value)])?;
                }
            }
            Ok(())
        })
    }
}
