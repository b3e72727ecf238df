//! Finds the stored copy of a game that comes from a record or a backup, or else adds the game.

use hotseat_engine::{Dice, Match, Name, Player, Record};
use rusqlite::Connection;

use super::copies::{Source, StoredCopy};
use crate::database::Store;
use crate::database::connection::data_version;
use crate::database::copy_index::CopyIndex;
use crate::error::Error;
use crate::games::{Provenance, rows, series};
use crate::people;

/// With fewer copies of a record than this, comparing it with each is quicker than indexing them.
const WORTH_AN_INDEX: usize = 8;

/// What became of one game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Imported {
    /// The id under which the game is kept.
    pub id: String,
    pub effect: Effect,
    /// The ids of further stored copies that had only the game's first moves, and are now part of it.
    pub replaces: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Added,
    /// It was added beside a stored copy that has gone another way.
    Parted,
    /// A stored copy gained moves, marks or its date.
    Updated,
    Unchanged,
}

/// Imports games within one transaction.
struct Importer<'a> {
    db: &'a Connection,
    index: &'a mut CopyIndex,
}

impl Store {
    /// Imports a game. If it continues a stored copy, or the other way round, the longer of the two
    /// is kept. Otherwise it is added as a new game, under `spare_id` if its own id is taken or
    /// unusable. Undone moves count as moves.
    pub fn import(
        &self,
        game: &Match,
        source: Source,
        spare_id: &str,
        now: i64,
    ) -> Result<Imported, Error> {
        self.importing(|importer| {
            let from = Provenance::first(importer.db, game, now)?;
            importer.merge(game, &from, source, spare_id)
        })
    }

    /// Merges some of a backup's games in one transaction. Call [`Store::restore_people`] first.
    pub fn restore(
        &self,
        batch: &[(Match, Provenance)],
        new_id: impl Fn() -> String,
    ) -> Result<Vec<Imported>, Error> {
        let restored: Vec<_> = self.importing(|importer| {
            let merge = |(game, from): &_| importer.merge(game, from, Source::Backup, &new_id());
            batch.iter().map(merge).collect()
        })?;
        if restored.iter().any(|game| !game.replaces.is_empty()) {
            self.note_deletion();
        }
        Ok(restored)
    }

    fn importing<T>(
        &self,
        work: impl FnOnce(&mut Importer) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let state = |db: &Connection| Ok::<_, Error>(Some((data_version(db)?, db.total_changes())));
        // We take the index out of `self`, so that a failed transaction leaves an empty index
        // rather than one that lists rolled-back games.
        let mut index = self.copies.take();
        let done = self.write(|db| {
            if index.describes != state(db)? {
                index = CopyIndex::default();
            }
            let done = work(&mut Importer { db, index: &mut index })?;
            index.describes = state(db)?;
            Ok(done)
        })?;
        self.copies.replace(index);
        Ok(done)
    }
}

impl Importer<'_> {
    fn merge(
        &mut self,
        game: &Match,
        from: &Provenance,
        source: Source,
        spare_id: &str,
    ) -> Result<Imported, Error> {
        let (db, record) = (self.db, game.record());
        let (longer, mut shorter) = self.find_copies(record, from, source)?;
        // The best match has the same moves, or else more of them, or else the most.
        shorter.sort_by_key(|copy| (copy.record.moves.len(), copy.record.id == record.id));
        let has_all = shorter.last().is_some_and(|it| it.record.moves.len() == record.moves.len());
        let (id, number, effect) = match longer.filter(|_| !has_all).or_else(|| shorter.pop()) {
            Some(copy) => {
                let changed = copy.merge(db, game, from, source)?;
                let effect = if changed { Effect::Updated } else { Effect::Unchanged };
                (copy.record.id, copy.stored.number, effect)
            }
            None => {
                let free = is_plain(&record.id) && rows::number_of(db, &record.id)?.is_none();
                let id = if free { &record.id } else { spare_id };
                let has_sibling =
                    self.index.has(&from.origin) || !numbers_of(db, &from.origin)?.is_empty();
                let effect = if has_sibling { Effect::Parted } else { Effect::Added };
                (id.to_owned(), rows::insert(db, game, id, from)?, effect)
            }
        };
        // Another device would take such copies for one game, so they have to be one here too.
        let mut replaces = Vec::new();
        for copy in shorter.into_iter().filter(|_| source == Source::Backup) {
            if let Some(kept) = StoredCopy::load(db, number)? {
                copy.dissolve(db, &kept)?;
                replaces.push(copy.record.id);
            }
        }
        let effect = match effect {
            Effect::Unchanged if !replaces.is_empty() => Effect::Updated,
            effect => effect,
        };
        for origin in from.follows.iter().chain([&from.origin]) {
            series::retally_after(db, origin)?;
        }
        if effect != Effect::Unchanged && self.index.has(&from.origin) {
            self.index_copy(&from.origin, number)?;
        }
        Ok(Imported { id, effect, replaces })
    }

    /// Returns a stored copy that continues the record, and those whose moves the record begins
    /// with or has exactly.
    fn find_copies(
        &mut self,
        record: &Record,
        from: &Provenance,
        source: Source,
    ) -> Result<(Option<StoredCopy>, Vec<StoredCopy>), Error> {
        let (db, origin) = (self.db, &from.origin);
        let mut players = from.players.clone();
        people::update_names(db, &mut players, &people::counted(db, &from.players)?)?;

        let mut numbers = if self.index.has(origin) { Vec::new() } else { numbers_of(db, origin)? };
        if numbers.len() >= WORTH_AN_INDEX {
            numbers.drain(..).try_for_each(|number| self.index_copy(origin, number))?;
        }
        let names: Vec<_> = players.iter().map(|player| player.name.clone()).collect();
        for names in [&names, &from.first_names] {
            numbers.extend(self.index.suggest(origin, record, names));
        }
        numbers.extend(rows::number_of(db, &record.id)?);
        numbers.sort();
        numbers.dedup();

        let (mut longer, mut shorter) = (None, Vec::new());
        for number in numbers {
            let Some(mut copy) = StoredCopy::load(db, number)? else { continue };
            if source == Source::Link && record.moves.len() > copy.record.cursor {
                copy.drop_undone();
            }
            // A link's people may have been given other names at the other end.
            let has_same_people =
                source == Source::Link || has_people(&copy, &players, &from.first_names);
            if !began_alike(&copy.record, record) || !has_same_people {
                continue;
            } else if record.moves.starts_with(&copy.record.moves) {
                shorter.push(copy);
            } else if copy.record.moves.starts_with(&record.moves)
                && (longer.is_none() || copy.record.id == record.id)
            {
                longer = Some(copy);
            }
        }
        Ok((longer, shorter))
    }

    fn index_copy(&mut self, origin: &str, number: i64) -> Result<(), Error> {
        if let Some(copy) = StoredCopy::load(self.db, number)? {
            self.index.add(origin, number, &copy.record, &copy.from.first_names);
        }
        Ok(())
    }
}

/// Whether `id` is safe to print, to type as an argument and to use as a file name.
fn is_plain(id: &str) -> bool {
    id.len() <= 64
        && id.starts_with(|c: char| c.is_ascii_alphanumeric())
        && id.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'))
}

/// Returns the game that has this id, and those that began with it but are stored under another.
fn numbers_of(db: &Connection, origin: &str) -> Result<Vec<i64>, Error> {
    let mut select = db.prepare_cached(
        "SELECT game FROM setups
         WHERE game = (SELECT number FROM games WHERE id = ?1) OR imported_as = ?1",
    )?;
    Ok(select.query_map([origin], |row| row.get(0))?.collect::<Result<_, _>>()?)
}

/// Whether the two have the same game, options, deal, dice and handicaps.
fn began_alike(kept: &Record, other: &Record) -> bool {
    (&kept.game, &kept.options, &kept.deal) == (&other.game, &other.options, &other.deal)
        && same_dice(&kept.dice, &other.dice)
        && kept.players.iter().map(|it| it.handicap).eq(other.players.iter().map(|it| it.handicap))
}

/// `players` are another copy's, under the names that they have here.
fn has_people(copy: &StoredCopy, players: &[Player], first_names: &[Name]) -> bool {
    let keys = |(player, first): (&Player, &Name)| [player.name.key(), first.key()];
    let kept_names = copy.record.players.iter().zip(&copy.from.first_names).map(keys);
    let other_names = players.iter().zip(first_names).map(keys);
    kept_names.zip(other_names).all(|(kept, other)| kept.iter().any(|k| other.contains(k)))
}

/// Whether two copies use the same dice. The copy with more moves may have assigned more of the
/// listed faces to seats, so we compare only the assignments that both have. Only one of them may
/// have been through a link, so it does not matter whether the seed was known.
fn same_dice(a: &Dice, b: &Dice) -> bool {
    (a.seed, &a.listed, a.real) == (b.seed, &b.listed, b.real)
        && a.daily == b.daily
        && a.listed_seats.iter().zip(&b.listed_seats).all(|(a, b)| a == b)
}
