//! The list of stored games, a page at a time. It replays nothing.

use hotseat_engine::{Name, Player, Seat};
use rusqlite::{Connection, OptionalExtension, Row, ToSql};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::column::{checked, json, json_or_null, lossy};
use crate::database::Store;
use crate::error::{Error, readable};
use crate::games::{seats, variants};

/// Where a game stands in a list: the values by which the list is sorted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Place(i64, i64, i64);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct HistoryFilter {
    #[ts(optional = nullable)]
    pub game: Option<String>,
    #[ts(optional = nullable)]
    pub player: Option<String>,
    /// Such a list is in the order in which its games were last touched, and not by their dates.
    #[ts(as = "Option<bool>", optional)]
    pub unfinished: bool,
    /// The `next` of the page before.
    #[ts(optional = nullable)]
    pub before: Option<Place>,
    #[ts(as = "Option<u32>", optional)]
    pub limit: u32,
}

impl Default for HistoryFilter {
    fn default() -> Self {
        Self { game: None, player: None, unfinished: false, before: None, limit: 50 }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
pub struct HistoryPage {
    /// The latest first.
    pub entries: Vec<HistoryEntry>,
    /// The ids of the games that belong on this page, but cannot be read.
    pub unreadable: Vec<String>,
    /// The value of `before` that fetches the next page. The last page has none.
    pub next: Option<Place>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct HistoryEntry {
    pub id: String,
    #[ts(type = "GameId")]
    pub game: String,
    pub variant: Option<String>,
    pub players: Vec<Player>,
    pub scores: Vec<u16>,
    pub turn: Option<Seat>,
    /// Nothing while the game goes on, and empty for a draw.
    pub winners: Option<Vec<Seat>>,
    /// The number of moves, not counting undone ones.
    pub moves: usize,
    /// In Unix milliseconds.
    pub played_at: i64,
    /// Whether the dice or the seed were given beforehand.
    pub foreknown: bool,
    pub real_dice: bool,
    /// The day whose daily game this is, counted from 1 January 1970.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub daily: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub note: Option<String>,
}

fn select() -> String {
    format!(
        "SELECT touched_at, number, id, game, {}, scores, turn, winners, cursor, played_at, foreknown,
                real_dice, daily, (SELECT note FROM setups WHERE setups.game = number)
         FROM games",
        variants::SHOWN
    )
}

impl Store {
    /// One game as History lists it.
    pub fn history_entry(&self, id: &str) -> Result<Option<HistoryEntry>, Error> {
        self.read(|db| {
            let mut select = db.prepare_cached(&format!("{} WHERE id = ?", select()))?;
            let found = readable(select.query_one([id], |row| entry(db, row)).optional())?;
            Ok(found.flatten().filter(HistoryEntry::fits_its_seats))
        })
    }

    /// Whether a game began at a set position.
    pub fn is_from_a_set_position(&self, id: &str) -> Result<bool, Error> {
        self.read(|db| {
            Ok(db
                .prepare_cached("SELECT 1 FROM games WHERE id = ? AND set_position")?
                .exists([id])?)
        })
    }

    pub fn history(&self, filter: &HistoryFilter) -> Result<HistoryPage, Error> {
        let player = filter.player.as_ref().map(|name| Name::try_from(name.clone()));
        let Ok(player) = player.transpose() else { return Ok(HistoryPage::default()) };
        let key = player.as_ref().map(Name::key);
        let before = filter.before.unwrap_or(Place(i64::MAX, i64::MAX, i64::MAX));

        // The query names only the filters that are set, so that SQLite can choose an index for
        // them.
        let Place(played_at, touched_at, number) = &before;
        let (order, mut values): (_, Vec<&dyn ToSql>) = match filter.unfinished {
            true => ("touched_at, number", vec![touched_at, number]),
            false => ("played_at, touched_at, number", vec![played_at, touched_at, number]),
        };
        let mut sql =
            format!("{} WHERE ({order}) < ({})", select(), vec!["?"; values.len()].join(", "));
        if let Some(game) = &filter.game {
            // The `+` keeps SQLite to the index of the unfinished games, which are few.
            sql += if filter.unfinished { " AND +game = ?" } else { " AND game = ?" };
            values.push(game);
        }
        if let Some(key) = &key {
            sql += " AND EXISTS (SELECT 1 FROM seats WHERE seats.game = games.number
                                 AND person = (SELECT number FROM people WHERE key = ?))";
            values.push(key);
        }
        if filter.unfinished {
            sql += " AND winners IS NULL";
        }
        sql += &format!(" ORDER BY {} DESC", order.replace(",", " DESC,"));

        self.read(|db| {
            let mut select = db.prepare_cached(&sql)?;
            let mut rows = select.query(&*values)?;
            let (mut page, mut last) = (HistoryPage::default(), before);
            while let Some(row) = rows.next()? {
                if page.entries.len() == filter.limit as usize {
                    return Ok(HistoryPage { next: Some(last), ..page });
                }
                match readable(entry(db, row))?.filter(HistoryEntry::fits_its_seats) {
                    Some(entry) => page.entries.push(entry),
                    None => page.unreadable.push(lossy(row, 2)?),
                }
                last =
                    Place(row.get(9).unwrap_or(last.0), row.get(0).unwrap_or(last.1), row.get(1)?);
            }
            Ok(page)
        })
    }
}

impl HistoryEntry {
    fn fits_its_seats(&self) -> bool {
        let mut named = self.turn.iter().chain(self.winners.iter().flatten());
        self.scores.len() == self.players.len() && named.all(|s| s.index() < self.players.len())
    }
}

fn entry(db: &Connection, row: &Row) -> rusqlite::Result<HistoryEntry> {
    Ok(HistoryEntry {
        players: seats::seated(db, row.get(1)?)?,
        id: row.get(2)?,
        game: row.get(3)?,
        variant: row.get(4)?,
        scores: json(row, 5)?,
        turn: row.get::<_, Option<u8>>(6)?.map(checked).transpose()?,
        winners: json_or_null(row, 7)?,
        moves: row.get(8)?,
        played_at: row.get(9)?,
        foreknown: row.get(10)?,
        real_dice: row.get(11)?,
        daily: row.get(12)?,
        note: row.get(13)?,
    })
}
