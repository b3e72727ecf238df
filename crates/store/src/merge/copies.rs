//! Merges two copies of one game, where the moves of one begin with those of the other.
//!
//! The copy that is *ahead* gives the moves, the cursor and who holds each seat. That is the one with
//! more moves, undone ones included, or else the one that was touched later. The marks of both stay.
//! The result is the same on either device, so devices that exchange backups come to agree.

use hotseat_engine::{Match, Player, Record};
use rusqlite::Connection;

use crate::column::Json;
use crate::error::Error;
use crate::games::bookmark::longer_tallies;
use crate::games::{Bookmark, Provenance, rows, seats};
use crate::nights;

pub(crate) struct StoredCopy {
    pub record: Record,
    pub stored: Bookmark,
    pub from: Provenance,
}

/// Where a game that is being merged comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    /// A record does not say when it was touched, so only more moves put it ahead.
    Record,
    /// Like a record, but it also goes on from where the stored game stands after an undo.
    Link,
    Backup,
}

impl StoredCopy {
    /// Returns `None` for a game that cannot be read.
    pub fn load(db: &Connection, number: i64) -> Result<Option<Self>, Error> {
        let loaded = rows::load(db, number).and_then(|(record, stored)| {
            Ok(Self { record, stored, from: Provenance::of(db, number)? })
        });
        match loaded {
            Err(Error::Unreadable(_)) => Ok(None),
            loaded => loaded.map(Some),
        }
    }

    /// Merges another copy into this one. Returns whether that changed anything that players see.
    pub fn merge(
        &self,
        db: &Connection,
        game: &Match,
        theirs: &Provenance,
        source: Source,
    ) -> Result<bool, Error> {
        let (ours, record) = (&self.from, game.record());
        let progress =
            |it: &Record, from: &Provenance| (it.moves.len(), from.dates.touched_at, it.cursor);
        let they_are_ahead = match source {
            Source::Record | Source::Link => record.moves.len() > self.record.moves.len(),
            Source::Backup => progress(record, theirs) > progress(&self.record, ours),
        };
        let mut merged = if they_are_ahead { joined(theirs, ours) } else { joined(ours, theirs) };
        if source != Source::Backup {
            keep_people(&mut merged.players, &ours.players);
            if !they_are_ahead && record.played_at.is_none() {
                merged.dates = ours.dates;
            }
        }
        let has_moved = they_are_ahead
            && (record.moves.len(), record.cursor) != (self.record.moves.len(), self.record.cursor);
        if has_moved {
            rows::write_moves(db, &self.stored, game, &merged.tallies)?;
        }
        // Moves that were made with the dice known count as such, and those made without do not.
        let known = |it: &Record| (it.moves.len(), it.dice.seed_given);
        let takes_their_dice = record.dice.seed_given != self.record.dice.seed_given
            && known(record) > known(&self.record)
            && (has_moved || source == Source::Backup);
        if takes_their_dice {
            rows::write_dice(db, self.stored.number, &record.dice)?;
        }
        Ok(self.write(db, &merged)? || has_moved || takes_their_dice)
    }

    /// Treats the undone moves as gone, as the next move in play would.
    pub fn drop_undone(&mut self) {
        self.record.moves.truncate(self.record.cursor);
        self.stored.played_after(self.record.cursor);
    }

    /// Deletes this copy, all of whose moves `into` has, and gives that its marks and its nights.
    pub fn dissolve(&self, db: &Connection, into: &Self) -> Result<(), Error> {
        into.write(db, &joined(&into.from, &self.from))?;
        nights::replace_game(db, &self.record.id, &into.record.id)?;
        db.execute("DELETE FROM games WHERE number = ?", [self.stored.number])?;
        Ok(())
    }

    /// Writes what differs. Returns whether the seats, the date or the note did.
    fn write(&self, db: &Connection, merged: &Provenance) -> Result<bool, Error> {
        let (ours, number) = (&self.from, self.stored.number);
        if merged.players != ours.players {
            seats::write(db, number, &merged.players)?;
            db.execute("UPDATE games SET searched = FALSE WHERE number = ?", [number])?;
        }
        if merged.dates != ours.dates {
            rows::write_dates(db, number, merged.dates)?;
        }
        if merged.tallies != ours.tallies {
            let sql = "UPDATE games SET tallies = ? WHERE number = ?";
            db.execute(sql, (Json(&merged.tallies), number))?;
        }
        if merged.follows != ours.follows {
            db.execute("UPDATE setups SET follows = ? WHERE game = ?", (&merged.follows, number))?;
        }
        if merged.note != ours.note {
            rows::write_note(db, number, &merged.note)?;
        }
        Ok(merged.note.1 != ours.note.1
            || merged.players != ours.players
            || merged.dates.played_at != ours.dates.played_at)
    }
}

fn joined(ahead: &Provenance, behind: &Provenance) -> Provenance {
    // Before people had ids, a rename or a merge rewrote their seats. Such a seat knows better.
    let is_rewritten = |from: &Provenance, seat: usize| {
        let Player { name, person, .. } = &from.players[seat];
        person.is_none() || from.first_names.get(seat).is_some_and(|it| it.key() != name.key())
    };
    let mut players = ahead.players.clone();
    for (seat, (player, other)) in players.iter_mut().zip(&behind.players).enumerate() {
        let are_others = player.is_person() && other.is_person() && player.person != other.person;
        if are_others && is_rewritten(behind, seat) && !is_rewritten(ahead, seat) {
            (player.name, player.person) = (other.name.clone(), other.person.clone());
        }
        seats::add_marks(player, other);
    }
    Provenance {
        players,
        dates: ahead.dates.with_date_of(behind.dates),
        tallies: longer_tallies(&ahead.tallies, &behind.tallies),
        follows: ahead.follows.clone().or(behind.follows.clone()),
        note: (&ahead.note).max(&behind.note).clone(),
        ..ahead.clone()
    }
}

fn keep_people(players: &mut [Player], stored: &[Player]) {
    for (player, stored) in players.iter_mut().zip(stored) {
        if player.is_person() && stored.is_person() {
            (player.name, player.person) = (stored.name.clone(), stored.person.clone());
        }
    }
}
