//! Imports a game. If it is already stored, no move or `assisted` mark of either copy is lost.

use hotseat_engine::{Dice, Match, Name, Player, Record};
use rusqlite::Connection;

use crate::column::json;
use crate::copy_index::CopyIndex;
use crate::database::data_version;
use crate::{Bookmark, Error, Store, games};

/// With fewer copies of a record than this, comparing it with each is quicker than indexing them.
const WORTH_AN_INDEX: usize = 8;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Imported {
    /// The id under which the game is kept.
    pub id: String,
    pub changed: bool,
}

/// What became of one game.
pub(crate) enum Merged {
    Added {
        id: String,
        number: i64,
    },
    /// A stored copy gained moves or marks.
    Updated {
        id: String,
    },
    Unchanged {
        id: String,
    },
}

/// A stored game that had the id of the record being imported.
struct StoredCopy {
    record: Record,
    stored: Bookmark,
    first_names: Vec<Name>,
}

/// Imports games within one transaction.
pub(crate) struct Importer<'a> {
    pub db: &'a Connection,
    index: &'a mut CopyIndex,
}

impl Store {
    /// Imports a game. If it continues a stored copy, or the other way round, the longer of the two
    /// is kept. Otherwise it is added as a new game, under `spare_id` if its own id is taken or
    /// unusable. Undone moves count as moves.
    pub fn import(&self, game: &Match, spare_id: &str, now: i64) -> Result<Imported, Error> {
        let names = names_of(game.record());
        Ok(match self.importing(|importer| importer.merge(game, &names, spare_id, now))? {
            Merged::Added { id, .. } | Merged::Updated { id } => Imported { id, changed: true },
            Merged::Unchanged { id } => Imported { id, changed: false },
        })
    }

    pub(crate) fn importing<T>(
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
    /// `first_names` are the players' names before any rename, as far as the caller knows them.
    pub fn merge(
        &mut self,
        game: &Match,
        first_names: &[Name],
        spare_id: &str,
        played_at: i64,
    ) -> Result<Merged, Error> {
        let (db, record) = (self.db, game.record());
        let (merged, number, first_names) = match self.find_copy(record, first_names)? {
            Some(copy) if continues(&copy.record, record) => {
                let (marked, id) =
                    (games::mark_assisted(db, &copy.stored, record)?, copy.record.id);
                return Ok(if marked { Merged::Updated { id } } else { Merged::Unchanged { id } });
            }
            Some(copy) => {
                games::update(db, &copy.stored, game, played_at)?;
                (Merged::Updated { id: copy.record.id }, copy.stored.number, copy.first_names)
            }
            None => {
                let free = is_plain(&record.id) && games::number_of(db, &record.id)?.is_none();
                let id = if free { &record.id } else { spare_id };
                let number = games::insert(db, game, id, played_at)?.number;
                (Merged::Added { id: id.to_owned(), number }, number, first_names.to_vec())
            }
        };
        if self.index.has(&record.id) {
            self.index.add(&record.id, number, &games::load(db, number)?.0, &first_names);
        }
        Ok(merged)
    }

    /// A stored game that holds all of the record's moves, or else one that the record continues.
    fn find_copy(
        &mut self,
        record: &Record,
        first_names: &[Name],
    ) -> Result<Option<StoredCopy>, Error> {
        let (db, id) = (self.db, &record.id);
        let mut numbers = if self.index.has(id) { Vec::new() } else { numbers_with_id(db, id)? };
        if numbers.len() >= WORTH_AN_INDEX {
            for number in numbers.drain(..) {
                if let Some(copy) = load_copy(db, number)? {
                    self.index.add(id, number, &copy.record, &copy.first_names);
                }
            }
        }
        let indexed = self.index.has(id).then(|| {
            let by_name = self.index.suggest(record, &names_of(record));
            by_name.chain(self.index.suggest(record, first_names))
        });

        let mut shorter = None;
        for number in numbers.into_iter().chain(indexed.into_iter().flatten()) {
            let Some(copy) = load_copy(db, number)? else { continue };
            if !began_alike(&copy, record, first_names) {
                continue;
            } else if continues(&copy.record, record) {
                return Ok(Some(copy));
            } else if continues(record, &copy.record) {
                shorter = shorter.or(Some(copy));
            }
        }
        Ok(shorter)
    }
}

fn names_of(record: &Record) -> Vec<Name> {
    record.players.iter().map(|player| player.name.clone()).collect()
}

/// Whether `id` is safe to print, to type as an argument and to use as a file name.
fn is_plain(id: &str) -> bool {
    id.len() <= 64
        && id.starts_with(|c: char| c.is_ascii_alphanumeric())
        && id.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'))
}

/// Returns the game that has this id, and those that were imported with it but stored under
/// another.
fn numbers_with_id(db: &Connection, id: &str) -> Result<Vec<i64>, Error> {
    let mut select = db.prepare_cached(
        "SELECT game FROM setups
         WHERE game = (SELECT number FROM games WHERE id = ?1) OR imported_as = ?1
         ORDER BY game",
    )?;
    Ok(select.query_map([id], |row| row.get(0))?.collect::<Result<_, _>>()?)
}

/// Returns `None` for a game that cannot be read.
fn load_copy(db: &Connection, number: i64) -> Result<Option<StoredCopy>, Error> {
    let loaded = games::load(db, number).and_then(|(record, stored)| {
        let mut select = db.prepare_cached("SELECT first_names FROM setups WHERE game = ?")?;
        Ok(StoredCopy {
            record,
            stored,
            first_names: select.query_one([number], |row| json(row, 0))?,
        })
    });
    match loaded {
        Err(Error::Unreadable(_)) => Ok(None),
        loaded => loaded.map(Some),
    }
}

/// Whether the two have the same game, options, deal, dice and people.
fn began_alike(copy: &StoredCopy, other: &Record, other_first_names: &[Name]) -> bool {
    let kept = &copy.record;
    let keys = |(player, first): (&Player, &Name)| [player.name.key(), first.key()];
    let kept_names = kept.players.iter().zip(&copy.first_names).map(keys);
    let other_names = other.players.iter().zip(other_first_names).map(keys);
    (&kept.game, &kept.options, &kept.deal) == (&other.game, &other.options, &other.deal)
        && same_dice(&kept.dice, &other.dice)
        && kept.players.len() == other.players.len()
        && kept_names.zip(other_names).all(|(kept, other)| kept.iter().any(|k| other.contains(k)))
}

/// Whether two copies use the same dice. The copy with more moves may have assigned more of the
/// listed faces to seats, so we compare only the assignments that both have.
fn same_dice(a: &Dice, b: &Dice) -> bool {
    (a.seed, a.seed_given, &a.listed, a.real) == (b.seed, b.seed_given, &b.listed, b.real)
        && a.listed_seats.iter().zip(&b.listed_seats).all(|(a, b)| a == b)
}

fn continues(longer: &Record, shorter: &Record) -> bool {
    longer.moves.starts_with(&shorter.moves)
}
