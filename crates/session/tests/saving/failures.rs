//! A database that cannot be opened, is damaged, or is from a newer version.

use std::fs;

use hotseat_session::{Error, Notice};
use hotseat_store::Cause;

use super::*;

/// A file where the folder should be stops even the superuser.
fn blocked() -> (Folder, Session) {
    let folder = Folder::new();
    fs::write(folder.dir(), "").unwrap();
    let session = folder.open();
    (folder, session)
}

#[test]
fn play_goes_on_unsaved_and_everything_catches_up() {
    let (folder, mut session) = blocked();
    run(&mut session, pig("a", "Ann,Bob"), "roll roll roll");
    session.set_setting("theme", json!("dark")).unwrap();
    run(&mut session, pig("b", "Ann,Bob"), "roll");
    assert!(matches!(session.unsaved(), Some(Error::Storage { cause: Cause::Missing, .. })));
    assert_eq!(session.saved_id(), Some("b"));
    assert_eq!(json!(session.preferences())["theme"], "dark");
    assert!(matches!(
        session.library().history(&HistoryFilter::default()),
        Err(Error::Storage { .. })
    ));
    assert_eq!(session.take_notices(), []);

    fs::remove_file(folder.dir()).unwrap();
    session.retry_saving();
    assert_eq!(session.unsaved(), None);
    assert_eq!(session.take_notices(), [Notice::SavingAgain]);
    let mut other = folder.open();
    assert_eq!(ids(&mut other), ["b", "a"]);
    assert_eq!(json!(other.preferences())["theme"], "dark");
}

#[test]
fn an_unsaved_game_can_be_loaded_resumed_and_deleted() {
    let (folder, mut session) = blocked();
    for id in ["a", "b", "c"] {
        run(&mut session, pig(id, "Ann,Bob"), "roll");
    }
    assert_eq!(stored(&mut session, "a").cursor, 1);
    session.delete("c").unwrap();
    assert_eq!(session.resume(None).unwrap().ticket.id, "b");

    fs::remove_file(folder.dir()).unwrap();
    drop(session);
    assert_eq!(ids(&mut folder.open()), ["b", "a"]);
}

#[test]
fn a_failed_write_is_rolled_back_and_made_good_with_the_next_move() {
    let folder = Folder::new();
    let mut session = folder.open();
    run(&mut session, pig("a", "Ann,Bob"), "roll roll hold");
    let saved = running(&session);
    folder.sql("CREATE TRIGGER full BEFORE INSERT ON moves BEGIN SELECT raise(FAIL, 'full'); END");
    play(&mut session, "undo undo");
    play(&mut session, "hold");
    assert!(session.unsaved().unwrap().to_string().ends_with("full"));
    assert_eq!(stored(&mut folder.open(), "a").moves, saved.moves);

    folder.sql("DROP TRIGGER full");
    play(&mut session, "roll");
    assert_eq!(session.unsaved(), None);
    assert_eq!(stored(&mut folder.open(), "a"), running(&session));
    assert_eq!(session.take_notices(), [Notice::SavingAgain]);
}

#[test]
fn a_ticket_outlives_a_fork_that_a_late_save_makes() {
    let (folder, mut session) = blocked();
    let ticket = run(&mut session, pig("a", "Ann,Bob"), "roll").ticket;
    fs::remove_file(folder.dir()).unwrap();
    run(&mut folder.open(), pig("a", "Cy,Di"), "roll");
    session.retry_saving();
    session.game_at(&ticket).unwrap();
    assert_ne!(session.act(choice("hold")).unwrap().ticket.id, "a");
}

#[test]
fn each_damaged_database_is_set_aside_under_a_name_of_its_own() {
    let folder = Folder::new();
    drop(folder.open());
    let aside = ["first", "second"].map(|text| {
        fs::write(folder.database(), text.repeat(500)).unwrap();
        let mut session = folder.open();
        run(&mut session, pig("a", "Ann,Bob"), "roll");
        assert_eq!(session.unsaved(), None);
        let [Notice::SetAside { path }] = &session.take_notices()[..] else { panic!("no notice") };
        (path.clone(), text.repeat(500))
    });
    for (path, text) in aside {
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}

#[test]
fn a_log_that_has_lost_its_database_is_set_aside_too() {
    let folder = Folder::new();
    fs::create_dir(folder.dir()).unwrap();
    fs::write(folder.database(), "").unwrap();
    fs::write(folder.dir().join("hotseat.db-wal"), "commits").unwrap();
    assert!(matches!(folder.open().take_notices()[..], [Notice::SetAside { .. }]));
    assert_eq!(fs::read(folder.dir().join("hotseat-damaged-1.db-wal")).unwrap(), b"commits");
}

#[test]
fn after_damage_that_shows_later_the_running_game_is_saved_whole() {
    let folder = Folder::new();
    run(&mut folder.open(), pig("a", "Ann,Bob"), "roll");
    let root = "SELECT rootpage FROM sqlite_schema WHERE name = 'games_unfinished'";
    let db = Connection::open(folder.database()).unwrap();
    let page: usize = db.query_one(root, [], |row| row.get(0)).unwrap();
    drop(db);
    let mut bytes = fs::read(folder.database()).unwrap();
    bytes[(page - 1) * 4096..][..4096].fill(0xff);
    fs::write(folder.database(), bytes).unwrap();

    let mut session = folder.open();
    session.set_setting("theme", json!("dark")).unwrap();
    session.resume(Some("a")).unwrap();
    play(&mut session, "roll");
    assert_eq!(session.take_notices(), []);
    let unfinished = HistoryFilter { unfinished: true, ..HistoryFilter::default() };
    assert_eq!(ids_of(&mut session, &unfinished), ["a"]);
    assert!(matches!(session.take_notices()[..], [Notice::SetAside { .. }]));
    assert!(folder.dir().join("hotseat-damaged-1.db-wal").exists());

    let mut other = folder.open();
    assert_eq!(stored(&mut other, "a"), running(&session));
    assert_eq!(json!(other.preferences())["theme"], "dark");
}

#[cfg(unix)]
#[test]
fn a_database_that_is_deleted_during_play_is_made_again() {
    let folder = Folder::new();
    let mut session = folder.open();
    run(&mut session, pig("a", "Ann,Bob"), "roll");
    fs::remove_dir_all(folder.dir()).unwrap();
    play(&mut session, "roll");
    assert_eq!(stored(&mut folder.open(), "a"), running(&session));
}

#[test]
fn a_newer_database_is_left_untouched_and_told_of_once() {
    let folder = Folder::new();
    drop(folder.open());
    folder.sql("PRAGMA user_version = 999");
    let before = fs::read(folder.database()).unwrap();

    let mut session = folder.open();
    run(&mut session, pig("a", "Ann,Bob"), "roll roll");
    assert!(matches!(session.unsaved(), Some(Error::Storage { cause: Cause::Newer, .. })));
    assert_eq!(session.take_notices(), [Notice::NewerDatabase { path: folder.database() }]);
    drop(session);
    assert_eq!(fs::read(folder.database()).unwrap(), before);
}

#[test]
fn a_migration_by_a_newer_version_during_play_stops_all_writing() {
    let folder = Folder::new();
    let mut session = folder.open();
    run(&mut session, pig("a", "Ann,Bob"), "roll");
    folder.sql("PRAGMA user_version = 999");
    let files = [folder.database(), folder.dir().join("hotseat.db-wal")];
    let before = files.each_ref().map(|file| fs::read(file).unwrap());

    play(&mut session, "roll hold");
    assert!(session.unsaved().is_some());
    drop(session);
    assert!(files.map(|file| fs::read(file).unwrap()) == before);
}
