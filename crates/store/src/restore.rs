//! Merging a backup's games into the database.

use hotseat_engine::Match;
use itertools::Itertools;
use rusqlite::{Connection, params};

use crate::column::Json;
use crate::import::Merged;
use crate::{Backup, Error, Provenance, Store, games, people};

/// What a restore has done so far.
#[derive(Debug, Default)]
pub struct RestoreProgress {
    pub added: usize,
    /// The ids of the stored games that gained moves or marks.
    pub updated: Vec<String>,
    pub unchanged: usize,
    /// The place in History at which the restored games begin.
    first_place: Option<i64>,
}

impl Store {
    /// Merges a backup's looks and practice. Call this before [`Store::restore`], which would give the backup's people new looks.
    pub fn begin_restore(&self, backup: &Backup) -> Result<(), Error> {
        self.add_looks_of(backup.store())?;
        self.add_progress_of(backup.store())
    }

    /// Merges some of a backup's games in one transaction, each as [`Store::import`] would, but
    /// with its own date. Call [`Store::finish_restore`] after the last of them.
    pub fn restore(
        &self,
        batch: &[(Match, Provenance)],
        new_id: impl Fn() -> String,
        progress: &mut RestoreProgress,
    ) -> Result<(), Error> {
        let (first_place, merged) = self.importing(|importer| {
            let (first_place, mut all) = (games::next_place(importer.db)?, Vec::new());
            for (game, from) in batch {
                let merged = importer.merge(game, &from.first_names, &new_id(), from.played_at)?;
                if let Merged::Added { number, .. } = merged {
                    carry_over(importer.db, number, from)?;
                }
                all.push(merged);
            }
            Ok((first_place, all))
        })?;
        progress.first_place.get_or_insert(first_place);
        for merged in merged {
            match merged {
                Merged::Added { .. } => progress.added += 1,
                Merged::Updated { id } => progress.updated.push(id),
                Merged::Unchanged { .. } => progress.unchanged += 1,
            }
        }
        Ok(())
    }

    /// [`Store::restore`] puts the games that it adds at the top of History. This moves them in
    /// among the other games, by date.
    pub fn finish_restore(&self, progress: &RestoreProgress) -> Result<(), Error> {
        let Some(first_place) = progress.first_place else { return Ok(()) };
        self.write(|db| {
            people::forget_the_unseated(db)?;
            let mut select =
                db.prepare("SELECT place, number, played_at FROM games ORDER BY place")?;
            let all: Vec<(i64, i64, i64)> =
                select.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
            let (own, restored) = all.split_at(all.partition_point(|game| game.0 < first_place));
            // Merge rather than sort, so that each list keeps its order even if a clock was set
            // back.
            let merged = own.iter().merge_by(restored, |own, restored| own.2 <= restored.2);
            let out_of_place = merged.zip(&all).skip_while(|(wanted, now)| wanted == now);
            for (place, ((_, number, _), _)) in (games::next_place(db)?..).zip(out_of_place) {
                db.prepare_cached("UPDATE games SET place = ? WHERE number = ?")?
                    .execute([place, *number])?;
                people::note_played(db, *number, place)?;
            }
            Ok(())
        })
    }
}

/// Copies to a newly added game the details that a backup holds but a record does not.
fn carry_over(db: &Connection, game: i64, from: &Provenance) -> Result<(), Error> {
    db.prepare_cached(
        "UPDATE setups SET first_names = ?, imported_as = coalesce(imported_as, ?) WHERE game = ?",
    )?
    .execute(params![Json(&from.first_names), from.imported_as, game])?;
    db.prepare_cached("UPDATE games SET tallies = ? WHERE number = ?")?
        .execute(params![Json(&from.tallies), game])?;
    for seat in &from.unowned_seats {
        db.prepare_cached("UPDATE seats SET person = NULL WHERE game = ? AND seat = ?")?
            .execute(params![game, seat])?;
    }
    Ok(())
}
