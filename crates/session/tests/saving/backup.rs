//! A backup holds everything, and restoring it overwrites nothing.

use std::fs;

use hotseat_engine::{Level, Seat};
use hotseat_session::{BackupError, Error};

use super::fixture::{FIXTURES, contents, fill};
use super::*;

fn counts(session: &mut Session, backup: &std::path::Path) -> [usize; 5] {
    let done = session.backups().restore(backup).unwrap();
    [done.added, done.updated, done.unchanged, done.left_out, done.settings]
}

#[test]
fn a_backup_taken_during_play_restores_games_people_dates_and_settings() {
    let folder = Folder::new();
    let (mut session, backup) = (folder.open(), folder.file("backup"));
    fill(&mut session);
    run(&mut session, pig("merged", "Kim,Lee"), "roll roll roll");
    session.people().rename("Kim", "Lee", true).unwrap();
    session.people().rename("Bob", "Rob", false).unwrap();
    run(&mut session, pig("handed", "Ivy,Jo"), "roll undo roll");
    session
        .act(Action::HandOver {
            seats: vec![hotseat_engine::HandOver::new(Seat::SECOND, Some(Level::Easy))],
        })
        .unwrap();
    folder.sql("UPDATE games SET played_at = 1000 * number");
    folder.open().backups().write(&backup).unwrap();
    let bytes = fs::read(&backup).unwrap();

    let mut other = Session::in_memory();
    assert_eq!(counts(&mut other, &backup), [8, 0, 0, 0, 2]);
    assert_eq!(contents(&mut other), contents(&mut session));
    let all = HistoryFilter::default();
    assert_eq!(other.library().history(&all), session.library().history(&all));

    assert_eq!(counts(&mut other, &backup), [0, 0, 8, 0, 0]);
    assert_eq!(other.library().history(&all), session.library().history(&all));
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
    old.people().rename("Ann", "Anne", false).unwrap();
    for (session, theme) in [(&mut old, "flatly"), (&mut session, "darkly")] {
        session.set_setting("theme", json!(theme)).unwrap();
    }
    old.set_setting("meter", json!("on")).unwrap();
    old.set_setting("size", json!("175")).unwrap();
    there.sql("UPDATE games SET played_at = 10 * number, touched_at = 10 * number");
    here.sql("UPDATE games SET played_at = 10 * number + 5, touched_at = 10 * number + 5");
    old.backups().write(&there.file("backup")).unwrap();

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
    assert_eq!(
        Value::from(session.backups().take().unwrap().store().settings().unwrap()),
        json!({"theme": "darkly", "meter": "on"})
    );
    assert_eq!(counts(&mut session, &there.file("backup")), [0, 0, 4, 0, 0]);
}

#[test]
fn a_database_of_any_released_schema_restores_whole() {
    let mut expected = Session::in_memory();
    fill(&mut expected);
    for schema in 1..=8 {
        let mut session = Session::in_memory();
        session.backups().restore(format!("{FIXTURES}/schema-{schema}.db").as_ref()).unwrap();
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
    play(&mut session, "roll hold");
    assert!(session.unsaved().is_some());
    session.backups().write(&folder.file("backup")).unwrap();
    drop(other);

    let mut restored = Session::in_memory();
    restored.backups().restore(&folder.file("backup")).unwrap();
    assert_eq!(stored(&mut restored, "a"), running(&session));
}

#[test]
fn a_spoilt_game_is_left_out_and_named() {
    let folder = Folder::new();
    let mut session = folder.open();
    for id in ["illegal", "unreadable", "sound"] {
        run(&mut session, pig(id, "Ann,Bob"), "roll");
    }
    folder.sql(
        "UPDATE moves SET step = 'fly' WHERE game = 1; UPDATE setups SET dice = '' WHERE game = 2",
    );
    session.backups().write(&folder.file("backup")).unwrap();
    let done = Session::in_memory().backups().restore(&folder.file("backup")).unwrap();
    let named = done.left_out_games.iter().map(|it| (&*it.id, &*it.entry.as_ref().unwrap().game));
    assert!(named.eq([("illegal", "pig"), ("unreadable", "pig")]));
    assert_eq!((done.added, done.left_out), (1, 2));
}

#[test]
fn a_file_that_is_no_backup_is_refused_with_the_reason_and_changes_nothing() {
    let folder = Folder::new();
    let (mut source, file) = (Session::in_memory(), folder.file("file"));
    fill(&mut source);
    source.backups().write(&file).unwrap();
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
            session.backups().restore(&file),
            Err(Error::BadBackup { problem }),
            "{} bytes",
            bytes.len()
        );
        assert_eq!(contents(&mut session), before);
    }
    assert_eq!(session.backups().restore(&folder.database()), Err(Error::OwnDatabase));
}

#[test]
fn a_backup_replaces_only_an_earlier_backup() {
    let folder = Folder::new();
    let (mut session, backup, notes) = (folder.open(), folder.file("backup"), folder.file("notes"));
    session.backups().write(&backup).unwrap();
    run(&mut session, pig("a", "Ann,Bob"), "roll");
    session.backups().write(&backup).unwrap();
    assert_eq!(counts(&mut Session::in_memory(), &backup)[0], 1);

    fs::write(&notes, "Buy milk").unwrap();
    assert_eq!(session.backups().write(&notes), Err(Error::WouldOverwrite));
    assert_eq!(fs::read_to_string(notes).unwrap(), "Buy milk");
    for own in ["hotseat.db", "hotseat.db-wal"] {
        assert_eq!(session.backups().write(&folder.dir().join(own)), Err(Error::OwnDatabase));
    }
}

#[test]
fn a_restore_that_is_cut_short_and_run_again_gives_the_history_of_an_unbroken_one() {
    let there = Folder::new();
    for number in 0..4 {
        let mut long = begin(&format!("old-{number}"), "pig", Value::Null, "Cy,Di", real());
        (0..3_000).for_each(|_| long.play("roll", &Face::ALL[..1]).unwrap());
        there.open_at(number).library().import(long).unwrap();
    }
    there.open().backups().write(&there.file("backup")).unwrap();

    let [broken, unbroken] = [true, false].map(|is_cut| {
        let here = Folder::new();
        let mut session = here.open_at(1_000);
        run(&mut session, pig("recent", "Ann,Bob"), "roll");
        if is_cut {
            here.sql(
                "CREATE TRIGGER cut BEFORE INSERT ON games WHEN new.id = 'old-3'
                 BEGIN SELECT raise(FAIL, 'cut'); END",
            );
            assert!(session.backups().restore(&there.file("backup")).is_err());
            assert_eq!(ids(&mut session), ["recent", "old-1", "old-0"]);
            here.sql("DROP TRIGGER cut");
        }
        session.backups().restore(&there.file("backup")).unwrap();
        assert_eq!(session.resume(None).unwrap().ticket.id, "recent");
        session.library().history(&HistoryFilter::default()).unwrap()
    });
    assert_eq!((broken.entries.len(), &broken), (5, &unbroken));
}

#[test]
fn a_game_that_went_two_ways_is_two_games_however_often_backups_go_back_and_forth() {
    let folders = [Folder::new(), Folder::new()];
    let mut sessions = folders.each_ref().map(Folder::open);
    run(&mut sessions[0], pig("a", "Ann,Bob"), "roll roll");
    run(&mut sessions[1], pig("a", "Ann,Bob"), "roll hold");
    for from in [0, 1, 0, 1] {
        sessions[from].backups().write(&folders[from].file("backup")).unwrap();
        sessions[1 - from].backups().restore(&folders[from].file("backup")).unwrap();
    }
    assert_eq!(sessions.map(|mut session| ids(&mut session).len()), [2, 2]);
}

#[test]
fn an_undo_travels_in_a_backup_and_an_older_backup_does_not_redo_it() {
    let (there, here) = (Folder::new(), Folder::new());
    let (mut old, mut session) = (there.open(), here.open());
    run(&mut old, pig("a", "Ann,Bob"), "roll roll roll");
    old.backups().write(&there.file("before")).unwrap();
    play(&mut old, "undo");
    old.backups().write(&there.file("after")).unwrap();
    for (backup, cursor) in [("before", 3), ("after", 2), ("before", 2)] {
        session.backups().restore(&there.file(backup)).unwrap();
        assert_eq!(stored(&mut session, "a").cursor, cursor);
    }
}

#[test]
fn own_themes_come_back_with_the_choice_of_one_and_overwrite_none() {
    let (there, here) = (Folder::new(), Folder::new());
    for (folder, css) in [(&there, "theirs"), (&here, "ours")] {
        fs::create_dir_all(folder.dir().join("themes")).unwrap();
        fs::write(folder.dir().join("themes/Mist.css"), css).unwrap();
    }
    let (mut old, mut session) = (there.open(), here.open());
    old.set_setting("theme", json!("own:Mist")).unwrap();
    old.backups().write(&there.file("backup")).unwrap();

    let added = [(); 2].map(|()| session.backups().restore(&there.file("backup")).unwrap().themes);
    let css = ["Mist", "Mist 2"]
        .map(|it| fs::read_to_string(here.dir().join(format!("themes/{it}.css"))).unwrap());
    assert_eq!((added, css), ([1, 0], ["ours", "theirs"].map(String::from)));
    assert_eq!(json!(session.preferences())["theme"], "own:Mist 2");
}

#[test]
fn the_next_backup_clears_what_a_killed_one_left_but_not_a_running_one_s_file() {
    let folder = Folder::new();
    let [killed, running] =
        ["killed", "running"].map(|it| folder.file(&format!(".hotseat-unfinished-{it}")));
    fs::write(&killed, "half").unwrap();
    let held = fs::File::create(&running).unwrap();
    held.lock().unwrap();
    folder.open().backups().write(&folder.file("backup")).unwrap();
    assert_eq!([killed.exists(), running.exists()], [false, true]);
}
