//! Taking a backup of everything that the player has made, and merging one into what is here.

use std::collections::HashMap;
use std::path::Path;

use hotseat_store::{BackedUpGame, Backup, BackupError, Effect, Imported, Renamed};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::own_themes::{self, OWN, ThemeStore};
use crate::preferences::OF_THE_DEVICE;
use crate::{Error, HistoryEntry, Session, backup_file};

/// A restore commits after this many moves or more, so that other processes get their turn.
const MOVES_IN_A_BATCH: usize = 5_000;

/// What a restore did. The first four are counts of the backup's games.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Restored {
    pub added: usize,
    /// Those that were here already, and had more moves or marks in the backup.
    pub updated: usize,
    pub unchanged: usize,
    /// Those that cannot be read, or break the rules.
    pub left_out: usize,
    /// How many settings were added. One that is set here already stays as it is.
    pub settings: usize,
    /// How many nights were added or brought up to date.
    pub nights: usize,
    pub themes: usize,
    pub left_out_games: Vec<LeftOut>,
    /// How many of the added games are here in another version too, played on differently.
    pub parted: usize,
    pub renamed: Vec<Renamed>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct LeftOut {
    pub id: String,
    /// The game as History would list it, if that much can be read.
    pub entry: Option<HistoryEntry>,
}

impl Session {
    /// Writes all games, nights, people, practice, own themes and settings to one file, with any that
    /// could not be saved yet. A file that is there already is replaced only if it is a backup.
    pub fn back_up(&mut self, path: &Path) -> Result<(), Error> {
        self.refuse_own_database(path)?;
        backup_file::write(path, self.take_backup()?)
    }

    pub fn take_backup(&mut self) -> Result<Backup, Error> {
        self.save();
        let backup = self.library.storage.once(Backup::of)?;
        let (store, now) = (backup.store(), self.host.now());
        for open in self.unsaved_in_memory().rev() {
            store.import(open.game(), &self.host.new_id(), now).map_err(Error::file)?;
        }
        for night in self.nights.unsaved() {
            night.clone().keep_in(store, &[], now).map_err(Error::file)?;
        }
        store.set_settings(self.settings.values()).map_err(Error::file)?;
        if let Some(themes) = self.library.storage.database.themes() {
            // A file in the folder that is not text has never worked as a theme.
            for (css, name) in
                themes.names().iter().flat_map(|it| Some((themes.read(it).ok()?, it)))
            {
                backup.add_theme(name, &css).map_err(Error::file)?;
            }
        }
        Ok(backup)
    }

    /// Merges a backup into what is here. A file that is no backup changes nothing.
    pub fn restore(&mut self, path: &Path) -> Result<Restored, Error> {
        self.refuse_own_database(path)?;
        self.merge_backup(&backup_file::read(&path.to_owned())?)
    }

    /// Each step leaves the database sound, and changes nothing if it is taken again. So a restore
    /// that is cut short can be run again, with the same result as an unbroken one.
    pub fn merge_backup(&mut self, backup: &Backup) -> Result<Restored, Error> {
        self.require_saved()?;
        self.library.forget_last_viewed();
        self.nights.forget_saved();
        let renamed = self.library.storage.once(|store| store.restore_people(backup))?;
        let mut restored = Restored { renamed, ..Restored::default() };
        let unfinished_here = self.unfinished_in_nights_of(backup)?;
        let ids = self.restore_games(backup, &mut restored)?;
        restored.nights = self.restore_nights(backup, &ids, &unfinished_here)?;
        self.restore_settings(backup, &mut restored)?;
        self.refresh_running()?;
        self.require_saved()?;
        self.library.storage.keep_spare();
        Ok(restored)
    }

    /// Returns the id here of each of the backup's games, by its id there.
    fn restore_games(
        &mut self,
        backup: &Backup,
        restored: &mut Restored,
    ) -> Result<HashMap<String, String>, Error> {
        let damaged = |_| Error::BadBackup { problem: BackupError::Damaged };
        let mut games = backup.games().map_err(damaged)?.peekable();
        let mut ids = HashMap::new();
        while games.peek().is_some() {
            let (mut batch, mut moves) = (Vec::new(), 0);
            while moves < MOVES_IN_A_BATCH
                && let Some(BackedUpGame { id, read }) = games.next()
            {
                match read.and_then(|(record, from)| Some((self.host.replay(record).ok()?, from))) {
                    Some((game, from)) => {
                        moves += 1 + game.record().moves.len();
                        batch.push((game, from));
                    }
                    None => {
                        let entry = backup.store().history_entry(&id).unwrap_or_default();
                        restored.left_out += 1;
                        restored.left_out_games.push(LeftOut { id, entry });
                    }
                }
            }
            let merged =
                self.library.storage.once(|it| it.restore(&batch, || self.host.new_id()))?;
            for ((game, _), Imported { id, effect, replaces }) in batch.iter().zip(merged) {
                restored.parted += usize::from(effect == Effect::Parted);
                *match effect {
                    Effect::Added | Effect::Parted => &mut restored.added,
                    Effect::Updated => &mut restored.updated,
                    Effect::Unchanged => &mut restored.unchanged,
                } += 1;
                for old in replaces {
                    ids.values_mut().filter(|it| **it == old).for_each(|it| *it = id.clone());
                    if self.table.take(&old).is_some() {
                        self.resume(Some(&id))?;
                    }
                }
                ids.insert(game.record().id.clone(), id);
            }
        }
        Ok(ids)
    }

    fn restore_settings(&mut self, backup: &Backup, restored: &mut Restored) -> Result<(), Error> {
        let mut settings = backup.store().settings().map_err(Error::file)?;
        settings.retain(|key, _| !OF_THE_DEVICE.contains(&key.as_str()));
        let names = match self.library.storage.database.themes() {
            Some(themes) => restore_themes(backup, &*themes, restored)?,
            None => HashMap::new(),
        };
        // The chosen theme may have another name here. An earlier version's backup lacks it.
        let chosen =
            settings.get("theme").and_then(Value::as_str).and_then(|it| it.strip_prefix(OWN));
        match chosen.map(|name| names.get(name)) {
            Some(Some(name)) => settings["theme"] = format!("{OWN}{name}").into(),
            Some(None) => _ = settings.remove("theme"),
            None => {}
        }
        restored.settings = self.settings.add_missing(settings);
        Ok(())
    }
}

/// Adds the themes that are not here under any name. Returns each one's name here, by its name there.
fn restore_themes(
    backup: &Backup,
    themes: &dyn ThemeStore,
    restored: &mut Restored,
) -> Result<HashMap<String, String>, Error> {
    let read = |name: String| Some((themes.read(&name).ok()?, name));
    let mut by_css: HashMap<_, _> = themes.names().into_iter().filter_map(read).collect();
    let mut names = HashMap::new();
    for (name, css) in backup.themes().map_err(Error::file)? {
        if !by_css.contains_key(&css) {
            by_css.insert(css.clone(), own_themes::keep(themes, &name, &css).map_err(Error::file)?);
            restored.themes += 1;
        }
        names.insert(name, by_css[&css].clone());
    }
    Ok(names)
}
