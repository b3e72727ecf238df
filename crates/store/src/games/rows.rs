//! Writing and reading one game.

use hotseat_engine::{Dice, Match, Name, Note, Player, Record, Seat, StepKind};
use rusqlite::{Connection, OptionalExtension, Row, params};

use super::bookmark::{Tally, tallies};
use super::dates::{Change, Dates};
use super::{Bookmark, seats, series, variants};
use crate::column::{Json, json};
use crate::database::Store;
use crate::error::Error;
use crate::people;

/// What the database knows of a game besides its record.
#[derive(Debug, Clone)]
pub struct Provenance {
    /// The id that the game began with. Copies that have gone different ways share it.
    pub(crate) origin: String,
    /// The origin of the game of which this is the rematch.
    pub(crate) follows: Option<String>,
    pub(crate) dates: Dates,
    /// The players under the names that they gave for this game.
    pub(crate) players: Vec<Player>,
    /// Their names when the game was first stored, by which a record without ids is recognised.
    pub(crate) first_names: Vec<Name>,
    pub(crate) tallies: Vec<Tally>,
    /// When the note was last changed, and the note. One that came with a record has the time 0, so it
    /// never replaces a note that was written or removed here.
    pub(crate) note: (i64, Option<Note>),
}

fn note_in(row: &Row, column: usize) -> rusqlite::Result<Option<Note>> {
    Ok(row.get::<_, Option<String>>(column)?.and_then(|text| Note::new(&text).ok()?))
}

pub(crate) fn write_note(
    db: &Connection,
    game: i64,
    (at, note): &(i64, Option<Note>),
) -> Result<(), Error> {
    let sql = "UPDATE setups SET note = ?, noted_at = ? WHERE game = ?";
    Ok(db.execute(sql, params![note.as_ref().map(Note::as_str), at, game]).map(drop)?)
}

impl Provenance {
    /// For a game that is new here, and comes with nothing but its record.
    pub(crate) fn first(db: &Connection, game: &Match, now: i64) -> Result<Self, Error> {
        let (record, is_over) = (game.record(), game.position().turn().seat().is_none());
        let mut players = record.players.clone();
        people::identify(db, &mut players, now)?;
        Ok(Self {
            origin: record.id.clone(),
            follows: None,
            dates: Dates::first(db, record.played_at.unwrap_or(now), is_over, now)?,
            first_names: players.iter().map(|player| player.name.clone()).collect(),
            players,
            tallies: tallies(game, &[]),
            note: (0, record.note.clone()),
        })
    }

    pub(crate) fn of(db: &Connection, game: i64) -> Result<Self, Error> {
        let players = seats::as_typed(db, game)?;
        let mut select = db.prepare_cached(
            "SELECT played_at, dated_at, touched_at, coalesce(imported_as, id), follows, first_names,
                    tallies, noted_at, note
             FROM games LEFT JOIN setups ON setups.game = number WHERE number = ?",
        )?;
        Ok(select.query_row([game], |row| {
            Ok(Self {
                dates: Dates::read(row)?,
                origin: row.get(3)?,
                follows: row.get(4)?,
                first_names: json(row, 5)?,
                tallies: json(row, 6)?,
                note: (row.get(7)?, note_in(row, 8)?),
                players,
            })
        })?)
    }
}

impl Store {
    /// Stores a new game, or returns `None` if its id is taken. `follows` is the id of the game of
    /// which it is the rematch, and `now` is in Unix milliseconds.
    pub fn insert(
        &self,
        game: &Match,
        follows: Option<&str>,
        now: i64,
    ) -> Result<Option<Bookmark>, Error> {
        let id = &game.record().id;
        self.write(|db| {
            if number_of(db, id)?.is_some() {
                return Ok(None);
            }
            let follows = follows.map(|earlier| origin_of(db, earlier)).transpose()?;
            let from = Provenance { follows, ..Provenance::first(db, game, now)? };
            let number = insert(db, game, id, &from)?;
            bookmark(db, number, game, from.tallies).map(Some)
        })
    }

    /// Writes what has changed since `stored`. Returns `None` and writes nothing if another process
    /// has changed or deleted the game since then.
    pub fn update(
        &self,
        stored: &Bookmark,
        game: &Match,
        now: i64,
    ) -> Result<Option<Bookmark>, Error> {
        self.write(|db| {
            let Some(before) = dates_at(db, stored)? else { return Ok(None) };
            let (record, number) = (game.record(), stored.number);
            let (new_moves, same_seats) =
                (&record.moves[stored.agreed..], record.players == stored.players);
            let change = Change {
                has_a_turn: game.kinds()[stored.agreed..].iter().any(StepKind::is_part_of_a_turn),
                is_only_moves: !new_moves.is_empty() && stored.agreed == stored.moves && same_seats,
                is_over: game.position().turn().seat().is_none(),
            };
            let (dates, tallies) =
                (before.after(db, number, change, now)?, tallies(game, &stored.tallies));
            if !same_seats {
                seats::update(db, number, &record.players, now)?;
            }
            write_moves(db, stored, game, &tallies)?;
            if dates != before {
                write_dates(db, number, dates)?;
            }
            if change.is_over || stored.finished {
                series::retally_after(db, &origin_of(db, &record.id)?)?;
            }
            if !same_seats {
                return bookmark(db, number, game, tallies).map(Some);
            }
            let stamp = stored.stamp.wrapping_add(1);
            let saved = Bookmark::new(number, stamp, record, change.is_over, tallies);
            Ok(Some(Bookmark { played_at: dates.played_at, ..saved }))
        })
    }

    pub fn load(&self, id: &str) -> Result<Option<(Record, Bookmark)>, Error> {
        self.read(|db| number_of(db, id)?.map(|number| load(db, number)).transpose())
    }

    /// Whether the game's moves and cursor are still as they were at `stored`.
    pub fn is_current(&self, stored: &Bookmark) -> Result<bool, Error> {
        self.read(|db| Ok(dates_at(db, stored)?.is_some()))
    }

    /// Gives a game its date for good. Returns whether there is such a game.
    pub fn set_date(&self, id: &str, played_at: i64, now: i64) -> Result<bool, Error> {
        self.write(|db| {
            let Some(number) = number_of(db, id)? else { return Ok(false) };
            let dates = Provenance::of(db, number)?.dates.set_by_hand(played_at, now);
            write_dates(db, number, dates).map(|()| true)
        })
    }

    /// Returns whether there is such a game.
    pub fn set_note(&self, id: &str, note: Option<Note>, now: i64) -> Result<bool, Error> {
        self.write(|db| {
            let Some(number) = number_of(db, id)? else { return Ok(false) };
            let noted_at = now.max(Provenance::of(db, number)?.note.0.saturating_add(1));
            write_note(db, number, &(noted_at, note)).map(|()| true)
        })
    }

    /// Returns whether there was such a game.
    pub fn delete(&self, id: &str) -> Result<bool, Error> {
        let deleted =
            self.write(|db| Ok(db.execute("DELETE FROM games WHERE id = ?", [id])? > 0))?;
        self.note_deletion();
        Ok(deleted)
    }
}

pub(crate) fn number_of(db: &Connection, id: &str) -> Result<Option<i64>, Error> {
    let mut select = db.prepare_cached("SELECT number FROM games WHERE id = ?")?;
    Ok(select.query_one([id], |row| row.get(0)).optional()?)
}

/// See [`Provenance::origin`].
fn origin_of(db: &Connection, id: &str) -> Result<String, Error> {
    let mut select = db.prepare_cached(
        "SELECT coalesce((SELECT imported_as FROM setups JOIN games ON number = setups.game
                          WHERE id = ?1), ?1)",
    )?;
    Ok(select.query_one([id], |row| row.get(0))?)
}

/// Returns the game's dates, or `None` if it has been changed or deleted since `stored`.
pub(crate) fn dates_at(db: &Connection, stored: &Bookmark) -> Result<Option<Dates>, Error> {
    let sql = "SELECT played_at, dated_at, touched_at FROM games WHERE number = ? AND stamp = ?";
    Ok(db.prepare_cached(sql)?.query_one([stored.number, stored.stamp], Dates::read).optional()?)
}

/// The bookmark of a game that has just been written.
fn bookmark(
    db: &Connection,
    number: i64,
    game: &Match,
    tallies: Vec<Tally>,
) -> Result<Bookmark, Error> {
    let mut select = db.prepare_cached("SELECT stamp, played_at FROM games WHERE number = ?")?;
    let (stamp, played_at) = select.query_one([number], |row| row.try_into())?;
    let is_over = game.position().turn().seat().is_none();
    let saved = Bookmark::new(number, stamp, game.record(), is_over, tallies);
    Ok(Bookmark { players: seats::seated(db, number)?, played_at, ..saved })
}

/// Returns the new game's number.
pub(crate) fn insert(
    db: &Connection,
    game: &Match,
    id: &str,
    from: &Provenance,
) -> Result<i64, Error> {
    let (record, turn) = (game.record(), game.position().turn());
    let variant = game.variant();
    variant.iter().try_for_each(|variant| variants::keep_name(db, variant))?;
    let mut insert = db.prepare_cached(
        "INSERT INTO games (id, game, variant, seed, foreknown, real_dice, stamp, played_at, dated_at,
                            touched_at, cursor, turn, scores, winners, tallies, measure, set_position,
                            daily)
         VALUES (?, ?, ?, ?, ?, ?, random() >> 32, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
         RETURNING number",
    )?;
    let row = params![
        id,
        record.game,
        variant.map(|variant| variant.key),
        record.dice.seed.0.cast_signed(),
        record.dice.foreknown(),
        record.dice.real,
        from.dates.played_at,
        from.dates.dated_at,
        from.dates.touched_at,
        record.cursor,
        turn.seat().map(Seat::number),
        Json(game.position().scores()),
        turn.winners().map(Json),
        Json(&from.tallies),
        Json(game.position().scale().measure),
        game.is_from_a_set_position(),
        record.dice.daily.map(|daily| daily.day),
    ];
    let number = insert.query_one(row, |row| row.get(0))?;
    db.prepare_cached(
        "INSERT INTO setups (game, options, deal, dice, first_names, imported_as, follows, noted_at, note)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
    )?
    .execute(params![
        number,
        Json(&record.options),
        Json(&record.deal),
        Json(&record.dice),
        Json(&from.first_names),
        (id != from.origin).then_some(&from.origin),
        from.follows,
        from.note.0,
        from.note.1.as_ref().map(Note::as_str),
    ])?;
    seats::write(db, number, &from.players)?;
    people::note_played(db, number, from.dates.touched_at)?;
    append_moves(db, number, record, 0)?;
    Ok(number)
}

/// Writes the moves and the cursor, and what follows from them.
pub(crate) fn write_moves(
    db: &Connection,
    stored: &Bookmark,
    game: &Match,
    tallies: &[Tally],
) -> Result<(), Error> {
    let (record, turn, number) = (game.record(), game.position().turn(), stored.number);
    db.prepare_cached(
        "UPDATE games SET stamp = ?, cursor = ?, turn = ?, scores = ?, tallies = ? WHERE number = ?",
    )?
    .execute(params![
        stored.stamp.wrapping_add(1),
        record.cursor,
        turn.seat().map(Seat::number),
        Json(game.position().scores()),
        Json(tallies),
        number,
    ])?;
    if stored.agreed < stored.moves {
        db.prepare_cached("DELETE FROM moves WHERE game = ? AND number > ?")?
            .execute(params![number, stored.agreed])?;
    }
    append_moves(db, number, record, stored.agreed)?;

    if turn.winners().is_some() || stored.finished {
        db.prepare_cached("UPDATE games SET winners = ?, searched = FALSE WHERE number = ?")?
            .execute(params![turn.winners().map(Json), number])?;
    }
    if stored.finished {
        reset_grades(db, number, None)?;
    }
    if record.dice.listed_seats.len() > stored.claimed {
        write_dice(db, number, &record.dice)?;
    }
    Ok(())
}

pub(crate) fn write_dice(db: &Connection, game: i64, dice: &Dice) -> Result<(), Error> {
    db.prepare_cached("UPDATE setups SET dice = ? WHERE game = ?")?
        .execute(params![Json(dice), game])?;
    db.prepare_cached("UPDATE games SET foreknown = ? WHERE number = ?")?
        .execute(params![dice.foreknown(), game])?;
    Ok(())
}

pub(crate) fn write_dates(db: &Connection, game: i64, dates: Dates) -> Result<(), Error> {
    db.prepare_cached(
        "UPDATE games SET played_at = ?, dated_at = ?, touched_at = ? WHERE number = ?",
    )?
    .execute(params![dates.played_at, dates.dated_at, dates.touched_at, game])?;
    people::note_played(db, game, dates.touched_at)
}

fn append_moves(db: &Connection, game: i64, record: &Record, after: usize) -> Result<(), Error> {
    let mut insert =
        db.prepare_cached("INSERT INTO moves (game, number, step) VALUES (?, ?, ?)")?;
    for (number, step) in (after + 1..).zip(&record.moves[after..]) {
        insert.execute(params![game, number, step])?;
    }
    Ok(())
}

pub(crate) fn load(db: &Connection, number: i64) -> Result<(Record, Bookmark), Error> {
    let players = seats::seated(db, number)?;
    let moves = db
        .prepare_cached("SELECT step FROM moves WHERE game = ? ORDER BY number")?
        .query_map([number], |row| row.get(0))?
        .collect::<Result<_, _>>()?;
    let mut select = db.prepare_cached(
        "SELECT id, games.game, options, deal, dice, cursor, stamp, winners IS NOT NULL, tallies,
                played_at, note
         FROM games LEFT JOIN setups ON setups.game = number WHERE number = ?",
    )?;
    Ok(select.query_row([number], |row| {
        let record = Record {
            id: row.get(0)?,
            game: row.get(1)?,
            note: note_in(row, 10)?,
            options: json(row, 2)?,
            deal: json(row, 3)?,
            players,
            dice: json(row, 4)?,
            moves,
            cursor: row.get(5)?,
            played_at: row.get(9)?,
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
    db.prepare_cached("UPDATE seats SET decisions = ?, lost = NULL, par = ? WHERE game = ?")?
        .execute(params![decisions, decisions.map(|_| "null"), game])?;
    Ok(())
}
