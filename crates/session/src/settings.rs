//! The settings in memory, and the changes that the database has yet to take.

use hotseat_engine::Error;
use hotseat_store::{Error as StoreError, Store};
use serde_json::{Map, Value};

use crate::storage::Opening;

const MOST_SETTINGS: usize = 256;
const LONGEST_KEY: usize = 128;
const LARGEST_VALUE: usize = 64 << 10;

#[derive(Default)]
pub(crate) struct Settings {
    values: Map<String, Value>,
    unsaved: Map<String, Value>,
    read_at: Option<Opening>,
}

impl Settings {
    pub fn values(&self) -> &Map<String, Value> {
        &self.values
    }

    pub fn set(&mut self, key: &str, value: Value) -> Result<(), Error> {
        if key.len() > LONGEST_KEY || value.to_string().len() > LARGEST_VALUE {
            return Err(Error::malformed("the setting is too large"));
        }
        if self.values.get(key).unwrap_or(&Value::Null) == &value {
            return Ok(());
        }
        if value.is_null() {
            self.values.remove(key);
        } else if self.values.len() < MOST_SETTINGS || self.values.contains_key(key) {
            self.values.insert(key.to_owned(), value.clone());
        } else {
            return Err(Error::malformed("there are too many settings"));
        }
        self.unsaved.insert(key.to_owned(), value);
        Ok(())
    }

    pub fn save(&mut self, store: &Store, opening: Opening) -> Result<(), StoreError> {
        if self.read_at != Some(opening) {
            self.merge(store.settings()?);
            self.read_at = Some(opening);
        }
        if !self.unsaved.is_empty() {
            store.set_settings(&self.unsaved)?;
            self.unsaved.clear();
        }
        Ok(())
    }

    /// A database that has just been opened may have settings that we lack, or lack ours.
    fn merge(&mut self, mut stored: Map<String, Value>) {
        let lacking = self.values.iter().filter(|(key, _)| !stored.contains_key(*key));
        self.unsaved.extend(lacking.map(|(key, value)| (key.clone(), value.clone())));
        stored.retain(|key, _| !self.unsaved.contains_key(key));
        self.values.extend(stored);
    }
}
