//! Merges a backup into what is here.

use std::collections::HashMap;
use std::path::Path;

use hotseat_store::{BackedUpGame, Backup, BackupError, Effect, HistoryEntry, Imported, Renamed};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::backup_file;
use super::take::Backups;
use crate::database::ThemeStore;
use crate::error::Error;
use crate::nights::Nights;
use crate::settings::OF_THE_DEVICE;
use crate::settings::own_themes::{self, OWN};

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

impl Backups<'_> {
    /// Merges a backup into what is here. A file that is no backup changes nothing.
    pub fn restore(&mut self, path: &Path) -> Result<Restored, Error> {
        self.0.storage.refuse_own_file(path)?;
        self.merge(&backup_file::read(&path.to_owned())?)
    }

    /// Each step leaves the database sound, and changes nothing if it is taken again. So a restore
    /// that is cut short can be run again, with the same result as an unbroken one.
    pub fn merge(&mut self, backup: &Backup) -> Result<Restored, Error> {
        self.0.require_saved()?;
        self.0.last_viewed = None;
        self.0.nights.forget_saved();
        let renamed = self.0.storage.once(|store| store.restore_people(backup))?;
        let mut restored = Restored { renamed, ..Restored::default() };
        let unfinished_here = Nights(self.0).unfinished_games(backup)?;
        let ids = self.restore_games(backup, &mut restored)?;
        restored.nights = Nights(self.0).restore(backup, &ids, &unfinished_here)?;
        self.restore_settings(backup, &mut restored)?;
        self.0.catch_up()?;
        self.0.require_saved()?;
        self.0.storage.keep_spare();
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
                match read.and_then(|(record, from)| Some((self.0.host.replay(record).ok()?, from)))
                {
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
            let merged = self.0.storage.once(|it| it.restore(&batch, || self.0.host.new_id()))?;
            for ((game, _), Imported { id, effect, replaces }) in batch.iter().zip(merged) {
                restored.parted += usize::from(effect == Effect::Parted);
                *match effect {
                    Effect::Added | Effect::Parted => &mut restored.added,
                    Effect::Updated => &mut restored.updated,
                    Effect::Unchanged => &mut restored.unchanged,
                } += 1;
                for old in replaces {
                    ids.values_mut().filter(|it| **it == old).for_each(|it| *it = id.clone());
                    if self.0.table.take(&old).is_some() {
                        self.0.resume(&id)?;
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
        let names = match self.0.storage.database.themes() {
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
        restored.settings = self.0.settings.add_missing(settings);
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
