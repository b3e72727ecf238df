//! Taking in a game from outside, without losing a move or a mark of either copy.

use hotseat_engine::{Dice, Match, Name, Player, Record};
use rusqlite::Connection;

use crate::column::json;
use crate::{Bookmark, Error, Store, games};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Imported {
    /// The id under which the game is kept.
    pub id: String,
    pub changed: bool,
}

impl Store {
    /// Keeps the longer of two copies if one continues the other, and otherwise adds an entry,
    /// which takes `spare_id` if it cannot have its own. Undone moves count as moves.
    pub fn import(&self, game: &Match, spare_id: &str, now: i64) -> Result<Imported, Error> {
        let record = game.record();
        self.write(|db| {
            let copies = copies_of(db, record)?;
            if let Some((kept, stored)) = copies.iter().find(|(kept, _)| continues(kept, record)) {
                let changed = games::mark_assisted(db, stored, record)?;
                return Ok(Imported { id: kept.id.clone(), changed });
            }
            if let Some((kept, stored)) = copies.iter().find(|(kept, _)| continues(record, kept)) {
                games::update(db, stored, game, now)?;
                return Ok(Imported { id: kept.id.clone(), changed: true });
            }
            let free = is_plain(&record.id) && games::number_of(db, &record.id)?.is_none();
            let id = if free { &record.id } else { spare_id };
            games::insert(db, game, id, now)?;
            Ok(Imported { id: id.to_owned(), changed: true })
        })
    }
}

/// Fit to print, to type as an argument and to name a file.
fn is_plain(id: &str) -> bool {
    id.len() <= 64
        && id.starts_with(|c: char| c.is_ascii_alphanumeric())
        && id.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'))
}

/// The stored games that had this record's id and began as it does.
fn copies_of(db: &Connection, record: &Record) -> Result<Vec<(Record, Bookmark)>, Error> {
    let mut select = db.prepare_cached(
        "SELECT game, first_names FROM setups
         WHERE game = (SELECT number FROM games WHERE id = ?1) OR imported_as = ?1
         ORDER BY game",
    )?;
    let mut copies = Vec::new();
    for row in select.query_map([&record.id], |row| Ok((row.get(0)?, json::<Vec<_>>(row, 1)?)))? {
        let copy = row.map_err(Error::from).and_then(|(number, first_names)| {
            games::load(db, number).map(|loaded| (loaded, first_names))
        });
        match copy {
            Ok(((kept, stored), first_names)) if began_alike(&kept, &first_names, record) => {
                copies.push((kept, stored));
            }
            Ok(_) | Err(Error::Unreadable(_)) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(copies)
}

fn began_alike(kept: &Record, first_names: &[Name], other: &Record) -> bool {
    let same_person = |((kept, first), other): ((&Player, &Name), &Player)| {
        [kept.name.key(), first.key()].contains(&other.name.key())
    };
    (&kept.game, &kept.options, &kept.deal) == (&other.game, &other.options, &other.deal)
        && same_dice(&kept.dice, &other.dice)
        && kept.players.len() == other.players.len()
        && kept.players.iter().zip(first_names).zip(&other.players).all(same_person)
}

/// The copy that went further has handed out more of the listed faces.
fn same_dice(a: &Dice, b: &Dice) -> bool {
    (a.seed, a.seed_given, &a.listed, a.real) == (b.seed, b.seed_given, &b.listed, b.real)
        && a.listed_seats.iter().zip(&b.listed_seats).all(|(a, b)| a == b)
}

fn continues(longer: &Record, shorter: &Record) -> bool {
    longer.moves.starts_with(&shorter.moves)
}
