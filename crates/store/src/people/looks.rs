//! Stores each person's look, and settles clashes at a table.

use hotseat_engine::{Name, Player};
use rusqlite::{Connection, OptionalExtension, Row, params};

use super::ids::meet;
use super::list::find;
use crate::column::{Json, json};
use crate::database::Store;
use crate::error::{Error, readable};
use crate::look::{COLOURS, Look, Portrait};

/// A newcomer's look is chosen to differ from those of this many of the latest people.
const NEIGHBOURS: usize = Portrait::ALL.len() - 1;

impl Store {
    /// The look of each of these players at one table. If two people have the same colour or
    /// portrait, the one whose name comes later in the alphabet borrows another for this table.
    pub fn looks(&self, players: &[Player]) -> Result<Vec<Look>, Error> {
        let own = self.read(|db| own_looks(db, players))?;
        // People with names choose first, then `Player 2` and the like, and the computer last.
        let mut order: Vec<_> = (0..players.len()).collect();
        order.sort_by_cached_key(|&index| match &players[index] {
            Player { name, .. } if own[index].is_some() => {
                (name.seat_number().unwrap_or(0), name.key())
            }
            Player { badge, .. } => (u8::MAX, badge.to_string()),
        });
        let wanted = |index: usize| own[index].unwrap_or(Look::of_badge(players[index].badge));
        let colours = settled(order.iter().map(|&index| wanted(index).colour), &COLOURS);
        let portraits = settled(order.iter().map(|&index| wanted(index).portrait), &Portrait::ALL);
        let mut looks = vec![Look::nth(0); players.len()];
        for (turn, &index) in order.iter().enumerate() {
            looks[index] = Look { colour: colours[turn], portrait: portraits[turn] };
        }
        Ok(looks)
    }

    /// The look that a person has when nobody else at the table has the same.
    pub fn own_look(&self, person: &Player) -> Result<Look, Error> {
        let own = self.read(|db| own_looks(db, std::slice::from_ref(person)))?;
        Ok(own[0].unwrap_or(Look::of_badge(person.badge)))
    }

    pub fn set_look(&self, name: &Name, look: Look, now: i64) -> Result<(), Error> {
        self.write(|db| {
            let person = meet(db, name, None, now)?;
            db.execute("DELETE FROM looks WHERE person = ?", [person])?;
            Ok(add(db, person, look)?)
        })
    }
}

/// Gives a backup's look for a person to one who is here, unless they have their own.
pub(crate) fn copy_look(
    backup: &Connection,
    from: i64,
    db: &Connection,
    to: i64,
) -> Result<(), Error> {
    let mut select =
        backup.prepare_cached("SELECT colour, portrait FROM looks WHERE person = ?")?;
    let found = readable(select.query_one([from], look).optional())?.flatten();
    Ok(found.map_or(Ok(()), |look| add(db, to, look))?)
}

/// Grants each wish to the first who made it, and gives the others one of `all` that nobody wished
/// for.
fn settled<T: Copy + PartialEq>(wishes: impl Iterator<Item = T>, all: &[T]) -> Vec<T> {
    let wishes: Vec<_> = wishes.collect();
    let mut spare = all.iter().filter(|it| !wishes.contains(it));
    let granted = |(index, wish): (usize, &T)| {
        *if wishes[..index].contains(wish) { spare.next().unwrap_or(wish) } else { wish }
    };
    wishes.iter().enumerate().map(granted).collect()
}

/// Gives a look to each of these people who has none yet. `Player 2` is nobody in particular, and
/// always has the second look.
pub(crate) fn give_looks(db: &Connection, players: &[Player]) -> Result<(), Error> {
    for (player, look) in players.iter().zip(own_looks(db, players)?) {
        if let (Some(look), None) = (look, player.name.seat_number())
            && let Some(person) = find(db, &player.name)?
        {
            add(db, person.number, look)?;
        }
    }
    Ok(())
}

/// Each person's stored look, or the one that [`give_looks`] would give them. The computer has none.
fn own_looks(db: &Connection, players: &[Player]) -> Result<Vec<Option<Look>>, Error> {
    let mut select = db.prepare_cached(
        "SELECT colour, portrait FROM looks JOIN people ON people.number = person WHERE key = ?",
    )?;
    let mut looks = Vec::new();
    for player in players {
        let stored = readable(select.query_one([player.name.key()], look).optional())?.flatten();
        let own =
            stored.filter(|it| it.is_valid()).or(player.name.seat_number().map(Look::of_badge));
        looks.push(own.filter(|_| player.is_person()));
    }
    for (index, player) in players.iter().enumerate() {
        if player.is_person() && looks[index].is_none() {
            let at_the_table: Vec<_> = looks.iter().flatten().copied().collect();
            looks[index] =
                Some(Look::of_badge(player.badge).apart_from(&at_the_table, &latest(db)?));
        }
    }
    Ok(looks)
}

fn latest(db: &Connection) -> Result<Vec<Look>, Error> {
    db.prepare_cached("SELECT colour, portrait FROM looks ORDER BY number DESC LIMIT ?")?
        .query_map([NEIGHBOURS], look)?
        .filter_map(|row| readable(row).transpose())
        .collect()
}

fn look(row: &Row) -> rusqlite::Result<Look> {
    Ok(Look { colour: row.get(0)?, portrait: json(row, 1)? })
}

/// Does nothing if the person has a look already.
fn add(db: &Connection, person: i64, look: Look) -> rusqlite::Result<()> {
    db.prepare_cached("INSERT OR IGNORE INTO looks (person, colour, portrait) VALUES (?, ?, ?)")?
        .execute(params![person, look.colour, Json(look.portrait)])?;
    Ok(())
}
