//! Copies everything that the player has made.

use std::path::Path;

use hotseat_store::{Backup, Source};

use super::backup_file;
use crate::error::Error;
use crate::state::State;

pub struct Backups<'a>(pub(crate) &'a mut State);

impl Backups<'_> {
    /// Writes all games, nights, people, practice, own themes and settings to one file, with any that
    /// could not be saved yet. A file that is there already is replaced only if it is a backup.
    pub fn write(&mut self, path: &Path) -> Result<(), Error> {
        self.0.storage.refuse_own_file(path)?;
        backup_file::write(path, self.take()?)
    }

    pub fn take(&mut self) -> Result<Backup, Error> {
        self.0.save();
        let backup = self.0.storage.once(Backup::of)?;
        let (store, now) = (backup.store(), self.0.host.now());
        for open in self.0.unsaved_in_memory().rev() {
            store
                .import(open.game(), Source::Record, &self.0.host.new_id(), now)
                .map_err(Error::file)?;
        }
        for night in self.0.nights.unsaved() {
            night.clone().keep_in(store, &[], now).map_err(Error::file)?;
        }
        store.set_settings(self.0.settings.values()).map_err(Error::file)?;
        if let Some(themes) = self.0.storage.database.themes() {
            // A file in the folder that is not text has never worked as a theme.
            for (css, name) in
                themes.names().iter().flat_map(|it| Some((themes.read(it).ok()?, it)))
            {
                backup.add_theme(name, &css).map_err(Error::file)?;
            }
        }
        Ok(backup)
    }
}
