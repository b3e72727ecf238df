//! Saved games, through the session as front ends use it.
#![cfg(test)]

mod autosave;
mod backup;
mod coach;
mod dates;
mod earned;
mod failures;
mod fixture;
mod history;
mod import;
mod players;
mod statistics;
mod tampering;

use std::sync::Arc;

use hotseat_engine::{Dice, Face, Match, Record, Seed, Setup};
use hotseat_session::{ALL_TIME, Action, HistoryFilter, Host, Session, Snapshot};
use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn dir(&self) -> std::path::PathBuf {
        self.0.path().join("data")
    }

    fn database(&self) -> std::path::PathBuf {
        self.dir().join("hotseat.db")
    }

    fn open(&self) -> Session {
        Session::open(self.dir())
    }

    /// With a clock that stands still at this time.
    fn open_at(&self, now: i64) -> Session {
        Session::open_with(Host { clock: Arc::new(move || now), ..Host::default() }, self.dir())
    }

    /// Beside the data folder.
    fn file(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    fn sql(&self, sql: &str) {
        Connection::open(self.database()).unwrap().execute_batch(sql).unwrap();
    }
}

fn begin(id: &str, game: &str, options: Value, names: &str, dice: Dice) -> Match {
    let names = names.split(',').map(String::from).collect();
    Match::new(
        hotseat_games::find(game).unwrap(),
        id.into(),
        Setup { options, names, levels: Vec::new(), dice },
    )
    .unwrap()
}

fn seeded(seed: u64) -> Dice {
    Dice::seeded(Seed(seed))
}

fn real() -> Dice {
    Dice { real: true, ..seeded(1) }
}

fn listed(faces: &str) -> Dice {
    Dice { listed: Face::parse_all(faces).unwrap(), ..seeded(1) }
}

/// Pig to 10, in which the first seat wins by `roll roll roll`.
fn pig(id: &str, names: &str) -> Match {
    begin(id, "pig", json!({"target": 10}), names, listed("5 4 3 3 2 6 6 6"))
}

fn after(mut game: Match, moves: &str) -> Match {
    moves.split_whitespace().for_each(|choice| game.play(choice, &[]).unwrap());
    game
}

fn choice(choice: &str) -> Action {
    Action::Play { choice: choice.into(), faces: Vec::new() }
}

/// Makes moves that have spaces between them, `undo` and `redo` among them.
#[track_caller]
fn play(session: &mut Session, moves: &str) -> Snapshot {
    for word in moves.split_whitespace() {
        let action = match word {
            "undo" => Action::Undo,
            "redo" => Action::Redo,
            word => choice(word),
        };
        session.act(action).unwrap();
    }
    session.snapshot().unwrap()
}

#[track_caller]
fn run(session: &mut Session, game: Match, moves: &str) -> Snapshot {
    session.open_game(game).unwrap();
    play(session, moves)
}

/// Makes up to `most` legal moves, the same ones in every run.
fn wander(session: &mut Session, most: usize) {
    for _ in 0..most {
        let game = session.game().unwrap();
        let moves = game.position().moves();
        let scattered = (game.record().cursor as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
        let Some(index) = (scattered as usize).checked_rem(moves.len()) else { return };
        session.act(choice(&moves[index])).unwrap();
    }
}

/// A record without what only saving gives it: its date, and its people's ids.
fn as_played(game: &Match) -> Record {
    let mut record = Record { played_at: None, ..game.record().clone() };
    record.players.iter_mut().for_each(|player| player.person = None);
    record
}

fn running(session: &Session) -> Record {
    as_played(session.game().unwrap())
}

#[track_caller]
fn stored(session: &mut Session, id: &str) -> Record {
    as_played(&session.library().load(id).unwrap())
}

fn ids(session: &mut Session) -> Vec<String> {
    ids_of(session, &HistoryFilter::default())
}

fn ids_of(session: &mut Session, filter: &HistoryFilter) -> Vec<String> {
    session.library().history(filter).unwrap().entries.into_iter().map(|entry| entry.id).collect()
}
