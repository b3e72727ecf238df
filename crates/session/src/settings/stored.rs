//! The settings as the database keeps them: JSON values by key, whether or not this version knows
//! the key. [`Preferences`] gives the known ones their types.

use hotseat_engine::Error;
use hotseat_store::{Error as StoreError, Store};
use serde_json::{Map, Value};

use super::preferences::Preferences;
use super::setups;
use crate::database::{Generation, Storage};

const MOST_SETTINGS: usize = 256;
const LONGEST_KEY: usize = 128;
const LARGEST_VALUE: usize = 64 << 10;

#[derive(Default)]
pub(crate) struct Settings {
    values: Map<String, Value>,
    unsaved: Map<String, Value>,
    read_in: Option<Generation>,
}

impl Settings {
    pub fn values(&self) -> &Map<String, Value> {
        &self.values
    }

    /// The settings that the UI knows, with people's present names in the remembered set-ups.
    pub fn preferences(&self, storage: &Storage) -> Preferences {
        let mut values = self.values.clone();
        for (_, remembered) in values.iter_mut().filter(|it| setups::WITH_PEOPLE.contains(&&**it.0))
        {
            setups::show(remembered, |players| storage.peek(|it| it.update_names(players)));
        }
        Preferences::of(values)
    }

    /// The options with which a game was last begun, or null.
    pub fn last_options(&self, game: &str) -> Value {
        self.values
            .get(setups::KEY)
            .map(|setups| setups[game]["options"].clone())
            .unwrap_or_default()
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

    /// Adds each of `others` that is not set here and is within the limits. Returns how many.
    pub fn add_missing(&mut self, others: Map<String, Value>) -> usize {
        let mut add =
            |key: &str, value| !self.values.contains_key(key) && self.set(key, value).is_ok();
        others.into_iter().map(|(key, value)| usize::from(add(&key, value))).sum()
    }

    pub fn save(
        &mut self,
        store: &Store,
        generation: Generation,
        now: i64,
    ) -> Result<(), StoreError> {
        let is_reopened = self.read_in != Some(generation);
        if is_reopened {
            self.merge(store.settings()?);
        }
        for key in setups::WITH_PEOPLE {
            if (is_reopened || self.unsaved.contains_key(key))
                && let Some(remembered) = self.values.get_mut(key)
                && setups::identify(remembered, store, now)?
            {
                self.unsaved.insert(key.into(), remembered.clone());
            }
        }
        self.read_in = Some(generation);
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
