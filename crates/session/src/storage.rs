//! Keeping a database open: trying again, and replacing one that is damaged.

use std::path::PathBuf;

use hotseat_engine::Error as GameError;
use hotseat_store::{Error as StoreError, Files, Store};

use crate::{Error, Notice};

/// Counts the times that the database was opened. What was saved at an earlier opening may have
/// gone with the file.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Opening(u32);

pub(crate) struct Storage {
    /// Nothing for a database in memory.
    files: Option<Files>,
    store: Option<Store>,
    opening: Opening,
    told_of_newer: bool,
    pub notices: Vec<Notice>,
}

impl Storage {
    pub fn new(dir: Option<PathBuf>) -> Self {
        Self {
            files: dir.map(Files::in_folder),
            store: None,
            opening: Opening::default(),
            told_of_newer: false,
            notices: Vec::new(),
        }
    }

    pub fn opening(&self) -> Opening {
        self.opening
    }

    /// Runs `work`, and once more on a new database if this one turns out to be damaged.
    pub fn with<T>(
        &mut self,
        mut work: impl FnMut(&Store, Opening) -> Result<T, StoreError>,
    ) -> Result<T, Error> {
        let result = match self.attempt(&mut work) {
            Err(StoreError::Damaged) => self.attempt(&mut work),
            result => result,
        };
        result.map_err(|error| match (error, &self.files) {
            (error @ StoreError::Unreadable(_), _) => GameError::malformed(error).into(),
            (error, Some(files)) => {
                Error::Storage { detail: format!("{}: {error}", files.database().display()) }
            }
            (error, None) => Error::Storage { detail: error.to_string() },
        })
    }

    fn attempt<T>(
        &mut self,
        work: impl FnOnce(&Store, Opening) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        self.store.take_if(|store| store.is_stale());
        let (result, file) = match &self.store {
            Some(store) => (work(store, self.opening), store.file_id()),
            None => {
                let file = self.files.as_ref().and_then(Files::id);
                (self.open().and_then(|(store, opening)| work(store, opening)), file)
            }
        };
        let (Some(files), Err(error @ (StoreError::Damaged | StoreError::Newer))) =
            (&self.files, &result)
        else {
            return result;
        };
        if let Some(store) = self.store.take() {
            store.abandon();
        }
        if let StoreError::Damaged = error {
            self.notices.extend(files.set_aside(file)?.map(|path| Notice::SetAside { path }));
        } else if !std::mem::replace(&mut self.told_of_newer, true) {
            self.notices.push(Notice::NewerDatabase { path: files.database().to_owned() });
        }
        result
    }

    fn open(&mut self) -> Result<(&Store, Opening), StoreError> {
        let store = self.files.as_ref().map_or_else(Store::in_memory, Store::open)?;
        self.opening.0 += 1;
        Ok((self.store.insert(store), self.opening))
    }
}
