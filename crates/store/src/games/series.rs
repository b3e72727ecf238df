//! Keeps the tally of a series of rematches true when the result of one of its games changes.
//!
//! Each seat stores its player's wins and draws in the earlier games, since those may be deleted.

use std::collections::HashSet;

use hotseat_engine::Seat;
use rusqlite::{Connection, OptionalExtension, params};

use super::seats;
use crate::column::json_or_null;
use crate::error::{Error, readable};

/// Brings up to date the rematches of the game with this origin, then their rematches, and so on.
pub(crate) fn retally_after(db: &Connection, origin: &str) -> Result<(), Error> {
    let (mut changed, mut seen) = (vec![origin.to_owned()], HashSet::new());
    while let Some(origin) = changed.pop() {
        let rematches: Vec<(i64, String)> = db
            .prepare_cached(
                "SELECT number, coalesce(imported_as, id) FROM setups
                 JOIN games ON number = setups.game WHERE follows = ?",
            )?
            .query_map([&origin], |row| row.try_into())?
            .collect::<Result<_, _>>()?;
        for (rematch, its_origin) in rematches {
            if seen.insert(rematch) && retally(db, rematch, &origin)? {
                changed.push(its_origin);
            }
        }
    }
    Ok(())
}

/// Works a rematch's tally out from the game that it follows. Returns whether that changed it.
fn retally(db: &Connection, rematch: i64, follows: &str) -> Result<bool, Error> {
    // If the earlier game has gone different ways, every device must pick the same one.
    let mut select = db.prepare_cached(
        "SELECT number, winners FROM games
         WHERE id = ?1 OR number IN (SELECT game FROM setups WHERE imported_as = ?1)
         ORDER BY winners IS NULL, touched_at DESC LIMIT 1",
    )?;
    let earlier = select.query_one([follows], |row| {
        Ok((seats::as_typed(db, row.get(0)?)?, json_or_null::<Vec<Seat>>(row, 1)?))
    });
    let Some((players, winners)) = readable(earlier.optional())?.flatten() else {
        return Ok(false);
    };

    let draws = players.iter().map(|player| player.earlier_draws).max().unwrap_or(0);
    let draws = draws.saturating_add(winners.as_ref().is_some_and(Vec::is_empty).into());
    let mut update = db.prepare_cached(
        "UPDATE seats SET earlier_wins = ?1, earlier_draws = ?2
         WHERE game = ?3 AND badge = ?4 AND (earlier_wins, earlier_draws) <> (?1, ?2)",
    )?;
    let mut changed = 0;
    for (seat, player) in Seat::all().zip(&players) {
        let won = winners.as_ref().is_some_and(|winners| winners.contains(&seat));
        let wins = player.earlier_wins.saturating_add(won.into());
        changed += update.execute(params![wins, draws, rematch, player.badge])?;
    }
    Ok(changed > 0)
}
