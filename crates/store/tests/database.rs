//! Opening the database, and what a move costs in it.
#![cfg(test)]

use std::sync::Barrier;
use std::{fs, thread};

use hotseat_engine::{Dice, Face, Match, Seed, Setup};
use hotseat_store::{Error, Files, HistoryFilter, Store};
use rusqlite::Connection;
use serde_json::Value;
use tempfile::TempDir;

fn folder() -> (TempDir, Files) {
    let folder = TempDir::new().unwrap();
    let files = Files::in_folder(folder.path().to_owned());
    (folder, files)
}

/// Pig never ends while every roll is a 1.
fn pig(id: &str, moves: usize) -> Match {
    let dice = Dice { real: true, ..Dice::seeded(Seed(1)) };
    let setup = Setup {
        options: Value::Null,
        names: vec!["Ann".into(), "Bob".into()],
        levels: Vec::new(),
        dice,
    };
    let mut game = Match::new(hotseat_games::find("pig").unwrap(), id.into(), setup).unwrap();
    (0..moves).for_each(|_| game.play("roll", &Face::ALL[..1]).unwrap());
    game
}

#[test]
fn all_who_create_the_database_at_once_succeed() {
    let (_folder, files) = folder();
    let start = Barrier::new(8);
    thread::scope(|scope| {
        for id in 0..8 {
            let (files, start) = (&files, &start);
            scope.spawn(move || {
                start.wait();
                Store::open(files).unwrap().insert(&pig(&id.to_string(), 1), None, 0).unwrap();
            });
        }
    });
    let page = Store::open(&files).unwrap().history(&HistoryFilter::default()).unwrap();
    assert_eq!(page.entries.len(), 8);
}

#[test]
fn a_move_writes_about_two_pages_however_long_the_game() {
    for length in [1, 20_000] {
        let (folder, files) = folder();
        let store = Store::open(&files).unwrap();
        let mut game = pig("a", length);
        let mut stored = store.insert(&game, None, 0).unwrap().unwrap();
        let logged = || fs::metadata(folder.path().join("hotseat.db-wal")).unwrap().len() / 4096;
        let before = logged();
        for _ in 0..100 {
            game.play("roll", &Face::ALL[..1]).unwrap();
            stored.complete(&mut game);
            stored = store.update(&stored, &game, 0).unwrap().unwrap();
        }
        let pages = logged() - before;
        assert!((100..=210).contains(&pages), "{pages} pages after {length} moves");
    }
}

#[test]
fn a_bookmark_does_not_fit_a_game_that_was_deleted_and_stored_again() {
    let store = Store::in_memory().unwrap();
    let stored = store.insert(&pig("a", 1), None, 0).unwrap().unwrap();
    store.delete("a").unwrap();
    store.insert(&pig("a", 5), None, 0).unwrap();
    assert!(store.update(&stored, &pig("a", 2), 0).unwrap().is_none());
    assert_eq!(store.load("a").unwrap().unwrap().0.cursor, 5);
}

#[test]
fn another_program_s_database_is_not_written_to() {
    let (_folder, files) = folder();
    Connection::open(files.database()).unwrap().execute("CREATE TABLE notes (text)", []).unwrap();
    let before = fs::read(files.database()).unwrap();
    assert!(matches!(Store::open(&files), Err(Error::Damaged)));
    assert_eq!(fs::read(files.database()).unwrap(), before);
}

#[test]
fn the_second_to_find_damage_leaves_the_new_database_alone() {
    let (_folder, files) = folder();
    fs::write(files.database(), "damaged").unwrap();
    let damaged = files.id();
    assert!(files.set_aside(damaged).unwrap().is_some());
    let store = Store::open(&files).unwrap();
    assert_eq!(files.set_aside(damaged).unwrap(), None);
    assert!(!store.is_stale());
}
