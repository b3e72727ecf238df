//! Writing and reading one game.

use std::collections::BTreeSet;

use hotseat_engine::{Match, Record, Seat};
use rusqlite::{Connection, OptionalExtension, params};

use crate::bookmark::tallies;
use crate::column::{Json, json};
use crate::{Bookmark, Error, Store, people};

impl Store {
    /// Stores a new game, or returns `None` if its id is taken. `played_at` is in Unix
    /// milliseconds.
    pub fn insert(&self, game: &Match, played_at: i64) -> Result<Option<Bookmark>, Error> {
        let id = &game.record().id;
        self.write(|db| match number_of(db, id)? {
            Some(_) => Ok(None),
            None => insert(db, game, id, played_at).map(Some),
        })
    }

    /// Writes what has changed since `stored`. Returns `None` and writes nothing if another process
    /// has changed or deleted the game since then.
    pub fn update(
        &self,
        stored: &Bookmark,
        game: &Match,
        played_at: i64,
    ) -> Result<Option<Bookmark>, Error> {
        self.write(|db| update(db, stored, game, played_at))
    }

    pub fn load(&self, id: &str) -> Result<Option<(Record, Bookmark)>, Error> {
        self.read(|db| number_of(db, id)?.map(|number| load(db, number)).transpose())
    }

    /// Whether the game's moves and cursor are still as they were at `stored`.
    pub fn is_current(&self, stored: &Bookmark) -> Result<bool, Error> {
        self.read(|db| Ok(is_last_played(db, stored)?.is_some()))
    }

    /// Returns whether there was such a game.
    pub fn delete(&self, id: &str) -> Result<bool, Error> {
        let deleted = self.write(|db| {
            let deleted = db.execute("DELETE FROM games WHERE id = ?", [id])?;
            people::forget_the_unseated(db)?;
            Ok(deleted > 0)
        })?;
        // Checkpoint at once. `foreign_log` would mistake a log that deletes one of the file's
        // games for the log of another database.
        self.fold_log();
        Ok(deleted)
    }
}

pub(crate) fn number_of(db: &Connection, id: &str) -> Result<Option<i64>, Error> {
    let mut select = db.prepare_cached("SELECT number FROM games WHERE id = ?")?;
    Ok(select.query_one([id], |row| row.get(0)).optional()?)
}

/// Returns whether this is the game that was played last, or `None` if it has been changed or
/// deleted since `stored`.
pub(crate) fn is_last_played(db: &Connection, stored: &Bookmark) -> Result<Option<bool>, Error> {
    let mut select = db.prepare_cached(
        "SELECT place = (SELECT max(place) FROM games) FROM games WHERE number = ? AND stamp = ?",
    )?;
    Ok(select.query_one([stored.number, stored.stamp], |row| row.get(0)).optional()?)
}

pub(crate) fn next_place(db: &Connection) -> Result<i64, Error> {
    let mut select = db.prepare_cached("SELECT coalesce(max(place), 0) + 1 FROM games")?;
    Ok(select.query_one([], |row| row.get(0))?)
}

pub(crate) fn insert(
    db: &Connection,
    game: &Match,
    id: &str,
    played_at: i64,
) -> Result<Bookmark, Error> {
    let (record, turn) = (game.record(), game.position().turn());
    let (place, tallies) = (next_place(db)?, tallies(game, &[]));
    let mut insert = db.prepare_cached(
        "INSERT INTO games (id, game, variant, seed, foreknown, real_dice, place, stamp, played_at,
                            cursor, turn, scores, winners, tallies, measure, set_position)
         VALUES (?, ?, ?, ?, ?, ?, ?, random() >> 32, ?, ?, ?, ?, ?, ?, ?, ?)
         RETURNING number, stamp",
    )?;
    let row = params![
        id,
        record.game,
        game.variant(),
        record.dice.seed.0.cast_signed(),
        record.dice.foreknown(),
        record.dice.real,
        place,
        played_at,
        record.cursor,
        turn.seat().map(Seat::number),
        Json(game.position().scores()),
        turn.winners().map(Json),
        Json(&tallies),
        Json(game.position().scale().measure),
        game.is_from_a_set_position(),
    ];
    let (number, stamp) = insert.query_one(row, |row| row.try_into())?;

    let names: Vec<_> = record.players.iter().map(|player| &player.name).collect();
    db.prepare_cached(
        "INSERT INTO setups (game, options, deal, dice, first_names, imported_as)
         VALUES (?, ?, ?, ?, ?, ?)",
    )?
    .execute(params![
        number,
        Json(&record.options),
        Json(&record.deal),
        Json(&record.dice),
        Json(names),
        (id != record.id).then_some(&record.id),
    ])?;
    people::seat(db, number, &record.players, place)?;
    append_moves(db, number, record, 0)?;
    Ok(Bookmark::new(number, stamp, record, turn.winners().is_some(), tallies))
}

pub(crate) fn update(
    db: &Connection,
    stored: &Bookmark,
    game: &Match,
    played_at: i64,
) -> Result<Option<Bookmark>, Error> {
    let Some(last_played) = is_last_played(db, stored)? else { return Ok(None) };
    let (record, turn) = (game.record(), game.position().turn());
    let (number, stamp) = (stored.number, stored.stamp.wrapping_add(1));
    let (finished, tallies) = (turn.winners().is_some(), tallies(game, &stored.tallies));

    db.prepare_cached(
        "UPDATE games SET stamp = ?, played_at = ?, cursor = ?, turn = ?, scores = ?, tallies = ?
         WHERE number = ?",
    )?
    .execute(params![
        stamp,
        played_at,
        record.cursor,
        turn.seat().map(Seat::number),
        Json(game.position().scores()),
        Json(&tallies),
        number,
    ])?;
    if stored.agreed < stored.moves {
        db.prepare_cached("DELETE FROM moves WHERE game = ? AND number > ?")?
            .execute(params![number, stored.agreed])?;
    }
    append_moves(db, number, record, stored.agreed)?;

    if finished || stored.finished {
        db.prepare_cached("UPDATE games SET winners = ?, searched = FALSE WHERE number = ?")?
            .execute(params![turn.winners().map(Json), number])?;
    }
    if stored.finished {
        reset_grades(db, number, None)?;
    }
    if !last_played {
        let place = next_place(db)?;
        db.prepare_cached("UPDATE games SET place = ? WHERE number = ?")?
            .execute([place, number])?;
        people::note_played(db, number, place)?;
    }
    if record.dice.listed_seats.len() > stored.claimed {
        db.prepare_cached("UPDATE setups SET dice = ? WHERE game = ?")?
            .execute(params![Json(&record.dice), number])?;
    }
    people::note_hand_overs(db, number, &stored.players, &record.players)?;
    mark_assisted(db, stored, record)?;
    Ok(Some(Bookmark::new(number, stamp, record, finished, tallies)))
}

fn append_moves(db: &Connection, game: i64, record: &Record, after: usize) -> Result<(), Error> {
    let mut insert =
        db.prepare_cached("INSERT INTO moves (game, number, step) VALUES (?, ?, ?)")?;
    for (number, step) in (after + 1..).zip(&record.moves[after..]) {
        insert.execute(params![game, number, step])?;
    }
    Ok(())
}

/// Stores any new `assisted` marks, and returns whether there were any. Marks are never removed, so
/// two processes cannot conflict over them and the stamp need not change.
pub(crate) fn mark_assisted(
    db: &Connection,
    stored: &Bookmark,
    record: &Record,
) -> Result<bool, Error> {
    let mut any = false;
    for ((seat, player), before) in Seat::all().zip(&record.players).zip(&stored.players) {
        // A mark would turn one of the computer's seats into a person's, which only moves may do.
        if !player.assisted || !before.is_person() {
            continue;
        }
        let only_hints = player.shows_skill() && before.shows_skill();
        let hinted = if only_hints { &player.hinted | &before.hinted } else { BTreeSet::new() };
        if !before.assisted || hinted != before.hinted {
            db.prepare_cached(
                "UPDATE seats SET assisted = TRUE, hinted = ?, decisions = NULL, lost = NULL
                 WHERE game = ? AND seat = ?",
            )?
            .execute(params![Json(hinted), stored.number, seat.number()])?;
            any = true;
        }
    }
    Ok(any)
}

pub(crate) fn load(db: &Connection, number: i64) -> Result<(Record, Bookmark), Error> {
    let players = people::seated(db, number)?;
    let moves = db
        .prepare_cached("SELECT step FROM moves WHERE game = ? ORDER BY number")?
        .query_map([number], |row| row.get(0))?
        .collect::<Result<_, _>>()?;
    let mut select = db.prepare_cached(
        "SELECT id, games.game, options, deal, dice, cursor, stamp, winners IS NOT NULL, tallies
         FROM games LEFT JOIN setups ON setups.game = number WHERE number = ?",
    )?;
    Ok(select.query_row([number], |row| {
        let record = Record {
            id: row.get(0)?,
            game: row.get(1)?,
            options: json(row, 2)?,
            deal: json(row, 3)?,
            players,
            dice: json(row, 4)?,
            moves,
            cursor: row.get(5)?,
        };
        let bookmark = Bookmark::new(number, row.get(6)?, &record, row.get(7)?, json(row, 8)?);
        Ok((record, bookmark))
    })?)
}

/// Clears a game's grades. With `decisions` as `Some(0)` the game then counts as graded, and with
/// `None` it will be graded again.
pub(crate) fn reset_grades(
    db: &Connection,
    game: i64,
    decisions: Option<u32>,
) -> Result<(), Error> {
    db.prepare_cached("UPDATE seats SET decisions = ?, lost = NULL WHERE game = ?")?
        .execute(params![decisions, game])?;
    Ok(())
}
