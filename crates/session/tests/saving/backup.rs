//! A backup holds everything, and restoring it overwrites nothing.

use std::fs;

use hotseat_engine::{Level, Seat};
use hotseat_session::{BackupError, Error};

use super::fixture::{FIXTURES, contents, fill};
use super::*;

fn counts(session: &mut Session, backup: &std::path::Path) -> [usize; 5] {
    let done = session.restore(backup).unwrap();
    [done.added, done.updated, done.unchanged, done.left_out, done.settings]
}

#[test]
fn a_backup_taken_during_play_restores_games_people_dates_and_settings() {
    let folder = Folder::new();
    let (mut session, backup) = (folder.open(), folder.file("backup"));
    fill(&mut session);
    run(&mut session, pig("merged", "Kim,Lee"), "roll roll roll");
    session.rename_player("Kim", "Lee", true).unwrap();
    session.rename_player("Bob", "Rob", false).unwrap();
    run(&mut session, pig("handed", "Ivy,Jo"), "roll undo roll");
    session.act(Action::HandOver { seat: Seat::SECOND, level: Some(Level::Easy) }).unwrap();
    folder.sql("UPDATE games SET played_at = 1000 * number");
    folder.open().back_up(&backup).unwrap();
    let bytes = fs::read(&backup).unwrap();

    let mut other = Session::in_memory();
    assert_eq!(counts(&mut other, &backup), [8, 0, 0, 0, 2]);
    assert_eq!(contents(&mut other), contents(&mut session));
    let all = HistoryFilter::default();
    assert_eq!(other.history(&all), session.history(&all));

    assert_eq!(counts(&mut other, &backup), [0, 0, 8, 0, 0]);
    assert_eq!(other.history(&all), session.history(&all));
    assert!(fs::read(&backup).unwrap() == bytes);
}

#[test]
fn restoring_merges_as_importing_does_and_keeps_history_in_order() {
    let (there, here) = (Folder::new(), Folder::new());
    let (mut old, mut session) = (there.open(), here.open());
    for (id, in_backup, mine) in [
        ("longer", "roll roll", "roll"),
        ("shorter", "roll", "roll roll"),
        ("parted", "roll roll", "roll hold"),
    ] {
        run(&mut old, pig(id, "Ann,Bob"), in_backup);
        run(&mut session, pig(id, "Ann,Bob"), mine);
    }
    run(&mut old, pig("only-there", "Cy,Di"), "roll");
    old.rename_player("Ann", "Anne", false).unwrap();
    for (session, theme) in [(&mut old, "flatly"), (&mut session, "darkly")] {
        session.set_setting("theme", json!(theme)).unwrap();
    }
    old.set_setting("sound", json!("off")).unwrap();
    there.sql("UPDATE games SET played_at = 10 * number");
    here.sql("UPDATE games SET played_at = 10 * number + 5");
    old.back_up(&there.file("backup")).unwrap();

    assert_eq!(counts(&mut session, &there.file("backup")), [2, 1, 1, 0, 1]);
    let listed = ids(&mut session);
    assert_eq!(listed, ["only-there", "parted", &listed[2], "shorter", "longer"]);
    let moves = listed.iter().map(|id| stored(&mut session, id).moves.join(" "));
    assert!(moves.skip(1).eq([
        "roll: 5 hold",
        "roll: 5 roll: 4",
        "roll: 5 roll: 4",
        "roll: 5 roll: 4"
    ]));
    assert_eq!(Value::from(session.settings()), json!({"theme": "darkly", "sound": "off"}));
    assert_eq!(counts(&mut session, &there.file("backup")), [0, 0, 4, 0, 0]);
}

#[test]
fn a_database_of_any_released_schema_restores_whole() {
    let mut expected = Session::in_memory();
    fill(&mut expected);
    for schema in 1..=5 {
        let mut session = Session::in_memory();
        session.restore(format!("{FIXTURES}/schema-{schema}.db").as_ref()).unwrap();
        assert_eq!(contents(&mut session), contents(&mut expected));
    }
}

#[test]
fn a_backup_holds_the_moves_that_could_not_be_saved() {
    let folder = Folder::new();
    let mut session = folder.open();
    run(&mut session, pig("a", "Ann,Bob"), "roll");
    let other = Connection::open(folder.database()).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert!(play(&mut session, "roll hold").unsaved.is_some());
    session.back_up(&folder.file("backup")).unwrap();
    drop(other);

    let mut restored = Session::in_memory();
    restored.restore(&folder.file("backup")).unwrap();
    assert_eq!(stored(&mut restored, "a"), running(&session));
}

#[test]
fn a_spoilt_game_is_left_out_and_counted() {
    let folder = Folder::new();
    let mut session = folder.open();
    for id in ["illegal", "unreadable", "sound"] {
        run(&mut session, pig(id, "Ann,Bob"), "roll");
    }
    folder.sql(
        "UPDATE moves SET step = 'fly' WHERE game = 1; UPDATE setups SET dice = '' WHERE game = 2",
    );
    session.back_up(&folder.file("backup")).unwrap();
    assert_eq!(counts(&mut Session::in_memory(), &folder.file("backup")), [1, 0, 0, 2, 0]);
}

#[test]
fn a_file_that_is_no_backup_is_refused_with_the_reason_and_changes_nothing() {
    let folder = Folder::new();
    let (mut source, file) = (Session::in_memory(), folder.file("file"));
    fill(&mut source);
    source.back_up(&file).unwrap();
    let good = fs::read(&file).unwrap();
    let after_sql = |sql: &str, start: &[u8]| {
        fs::write(&file, start).unwrap();
        Connection::open(&file).unwrap().execute_batch(sql).unwrap();
        fs::read(&file).unwrap()
    };
    let mut torn = good.clone();
    torn[good.len() - 4096..].fill(0xff);

    let mut session = folder.open();
    run(&mut session, pig("a", "Ann,Bob"), "roll");
    let before = contents(&mut session);
    for (bytes, problem) in [
        (Vec::new(), BackupError::Empty),
        (b"Buy milk".into(), BackupError::NotABackup),
        (after_sql("CREATE TABLE notes (text)", &[]), BackupError::NotABackup),
        (hotseat_session::record_file::write(&pig("b", "Cy,Di")).into(), BackupError::Record),
        (good[..40].into(), BackupError::Damaged),
        (good[..good.len() - 1000].into(), BackupError::Damaged),
        (good[..good.len() - 4096].into(), BackupError::Damaged),
        (torn, BackupError::Damaged),
        (after_sql("DROP TABLE settings", &good), BackupError::Damaged),
        (after_sql("PRAGMA user_version = 999", &good), BackupError::Newer),
    ] {
        fs::write(&file, &bytes).unwrap();
        assert_eq!(
            session.restore(&file),
            Err(Error::BadBackup { problem }),
            "{} bytes",
            bytes.len()
        );
        assert_eq!(contents(&mut session), before);
    }
    assert_eq!(session.restore(&folder.database()), Err(Error::OwnDatabase));
}

#[test]
fn a_backup_replaces_only_an_earlier_backup() {
    let folder = Folder::new();
    let (mut session, backup, notes) = (folder.open(), folder.file("backup"), folder.file("notes"));
    session.back_up(&backup).unwrap();
    run(&mut session, pig("a", "Ann,Bob"), "roll");
    session.back_up(&backup).unwrap();
    assert_eq!(counts(&mut Session::in_memory(), &backup)[0], 1);

    fs::write(&notes, "Buy milk").unwrap();
    assert_eq!(session.back_up(&notes), Err(Error::WouldOverwrite));
    assert_eq!(fs::read_to_string(notes).unwrap(), "Buy milk");
    for own in ["hotseat.db", "hotseat.db-wal"] {
        assert_eq!(session.back_up(&folder.dir().join(own)), Err(Error::OwnDatabase));
    }
}
