//! The database's file is replaced, emptied or corrupted behind Hotseat's back.

use std::fs;

#[cfg(unix)]
use hotseat_session::Notice;

use super::*;

/// A database with the games `x` and `y`: as a backup, and as a plain copy of `hotseat.db`.
fn other_databases() -> [Vec<u8>; 2] {
    let folder = Folder::new();
    let mut session = folder.open();
    run(&mut session, pig("x", "Cy,Di"), "roll");
    run(&mut session, pig("y", "Cy,Di"), "roll roll");
    session.backups().write(&folder.file("backup")).unwrap();
    drop(session);
    [folder.file("backup"), folder.database()].map(|file| fs::read(file).unwrap())
}

/// A copy of the data folder as a kill would leave it. The database's file is written last, as if
/// the folder had been copied to another machine.
fn as_after_a_crash(from: &Folder) -> Folder {
    let folder = Folder::new();
    fs::create_dir(folder.dir()).unwrap();
    for name in ["hotseat.db-wal", "hotseat.db"] {
        fs::write(folder.dir().join(name), fs::read(from.dir().join(name)).unwrap()).unwrap();
    }
    folder
}

fn play_many(session: &mut Session, prefix: &str, games: usize) {
    for number in 0..games {
        session
            .open_game(begin(
                &format!("{prefix}{number}"),
                "yahtzee",
                Value::Null,
                "Ann,Bob",
                seeded(1),
            ))
            .unwrap();
        wander(session, 60);
    }
}

#[test]
fn a_database_that_is_copied_in_after_a_crash_keeps_its_games() {
    for (bytes, games_before) in other_databases().iter().flat_map(|bytes| [(bytes, 1), (bytes, 4)])
    {
        let live = Folder::new();
        let mut crashing = live.open();
        play_many(&mut crashing, "a", games_before);
        let folder = as_after_a_crash(&live);
        fs::write(folder.database(), bytes).unwrap();

        let mut session = folder.open();
        assert_eq!(ids(&mut session), ["y", "x"]);
        let log = fs::read(session.take_replaced().unwrap()).unwrap();
        assert!(log == fs::read(live.dir().join("hotseat.db-wal")).unwrap());
    }
}

#[test]
fn an_older_copy_of_the_same_database_keeps_its_games_too() {
    let live = Folder::new();
    play_many(&mut live.open(), "old", 3);
    let copy = fs::read(live.database()).unwrap();
    let mut crashing = live.open();
    play_many(&mut crashing, "new", 6);
    let folder = as_after_a_crash(&live);
    fs::write(folder.database(), copy).unwrap();

    let mut session = folder.open();
    for id in ["old0", "old1", "old2"] {
        assert_eq!(stored(&mut session, id), stored(&mut crashing, id));
    }
    assert_eq!(session.take_notices(), []);
}

#[test]
fn a_database_s_own_log_is_never_taken_for_another_s() {
    let live = Folder::new();
    let mut session = live.open();
    for round in 0..8 {
        play_many(&mut session, &format!("{round}-"), 2);
        play(&mut session, "undo");
        if round % 2 == 1 {
            session.delete(&format!("{}-0", round - 1)).unwrap();
        }
        let folder = as_after_a_crash(&live);
        let mut recovered = folder.open();
        assert_eq!(
            recovered.library().history(&HistoryFilter::default()),
            session.library().history(&HistoryFilter::default())
        );
        assert_eq!(recovered.take_replaced(), None);
    }
}

#[cfg(unix)]
#[test]
fn a_database_that_is_moved_in_during_play_keeps_its_games_and_the_old_ones_can_be_restored() {
    for bytes in other_databases() {
        let folder = Folder::new();
        let mut session = folder.open();
        run(&mut session, pig("a", "Ann,Bob"), "roll");
        run(&mut session, pig("b", "Ann,Bob"), "roll");
        fs::write(folder.file("other"), bytes).unwrap();
        fs::rename(folder.file("other"), folder.database()).unwrap();

        play(&mut session, "roll");
        assert_eq!(session.unsaved(), None);
        assert_eq!(ids(&mut folder.open()), ["b", "y", "x"]);
        let rescued = session.take_replaced().unwrap();
        assert_eq!(session.backups().restore(&rescued).unwrap().added, 1);
        assert_eq!(stored(&mut session, "a").cursor, 1);
    }
}

#[cfg(unix)]
#[test]
fn a_database_that_is_copied_in_during_play_keeps_its_games() {
    for bytes in other_databases() {
        let folder = Folder::new();
        let mut session = folder.open();
        run(&mut session, pig("a", "Ann,Bob"), "roll");
        fs::write(folder.database(), bytes).unwrap();
        play(&mut session, "roll");
        assert!(session.take_replaced().is_some());
        drop(session);
        assert_eq!(ids(&mut folder.open()), ["a", "y", "x"]);
    }
}

#[cfg(unix)]
#[test]
fn a_database_that_is_copied_in_is_noticed_whoever_wrote_last_and_both_sets_of_games_can_be_had() {
    let source = Folder::new();
    play_many(&mut source.open(), "copied", 8);
    let copied = fs::read(source.database()).unwrap();
    // The second console's game is short, or long enough to fold the log into the file.
    for (second_games, moves_afterwards) in [(1, "roll"), (3, "roll"), (1, ""), (3, "")] {
        let folder = Folder::new();
        play_many(&mut folder.open(), "old", 6);
        let mut first = folder.open();
        run(&mut first, pig("first", "Ann,Bob"), "roll");
        play_many(&mut folder.open(), "second", second_games);
        fs::write(folder.database(), &copied).unwrap();
        play(&mut first, moves_afterwards);
        let told = first.take_replaced();
        drop(first);

        let mut session = folder.open();
        let rescued = told.or(session.take_replaced()).unwrap();
        assert_eq!(ids(&mut session).len(), 8 + usize::from(!moves_afterwards.is_empty()));
        assert_eq!(session.backups().restore(&rescued).unwrap().left_out, 0);
        let all = ids(&mut session);
        assert_eq!(all.len(), 8 + 6 + 1 + second_games);
        assert!(all.iter().all(|id| session.library().load(id).is_ok()));
        assert_eq!(session.take_notices(), []);
    }
}

#[test]
fn two_processes_that_fold_the_log_and_delete_games_raise_no_alarm_and_leave_no_spare() {
    let folder = Folder::new();
    let mut sessions = [folder.open(), folder.open()];
    for round in 0..6 {
        play_many(&mut sessions[round % 2], &format!("{round}-"), 2);
        folder.open().delete(&format!("{round}-0")).unwrap();
    }
    for mut session in sessions {
        assert_eq!((ids(&mut session).len(), session.take_replaced()), (6, None));
    }
    let mut left: Vec<_> =
        fs::read_dir(folder.dir()).unwrap().map(|it| it.unwrap().file_name()).collect();
    left.sort();
    assert_eq!(left, ["hotseat.db", "hotseat.lock"]);
}

#[cfg(unix)]
#[test]
fn a_database_that_is_copied_in_just_before_quitting_keeps_its_games() {
    for bytes in other_databases() {
        let folder = Folder::new();
        let mut session = folder.open();
        play_many(&mut session, "a", 1);
        fs::write(folder.database(), bytes).unwrap();
        drop(session);
        assert_eq!(ids(&mut folder.open()), ["y", "x"]);
    }
}

#[test]
fn a_backup_is_not_replaced_by_an_empty_one_nor_by_an_older_version_s() {
    let [with_games, _] = other_databases();
    let mut newer = with_games.clone();
    // The last byte of the schema's version.
    newer[63] += 1;
    for (earlier, games) in [(with_games, 0), (newer, 1)] {
        let folder = Folder::new();
        let mut session = folder.open();
        play_many(&mut session, "a", games);
        fs::write(folder.file("backup"), &earlier).unwrap();
        let refusal = session.backups().write(&folder.file("backup")).unwrap_err();
        assert_eq!(refusal, hotseat_session::Error::WouldLoseBackup);
        assert!(fs::read(folder.file("backup")).unwrap() == earlier);
    }
}

#[cfg(unix)]
#[test]
fn a_database_that_is_moved_away_from_its_log_during_play_can_be_restored_whole() {
    let folder = Folder::new();
    let mut session = folder.open();
    run(&mut session, pig("a", "Ann,Bob"), "roll");
    run(&mut session, pig("b", "Ann,Bob"), "roll");
    fs::rename(folder.database(), folder.file("elsewhere")).unwrap();

    play(&mut session, "roll");
    assert_eq!(session.unsaved(), None);
    assert_eq!(session.take_notices(), []);
    let rescued = session.take_replaced().unwrap();
    assert_eq!(session.backups().restore(&rescued).unwrap().added, 1);
    assert_eq!(stored(&mut session, "a").cursor, 1);
}

#[cfg(unix)]
#[test]
fn a_database_that_is_emptied_during_play_is_told_of_and_the_running_game_saved() {
    for moves_before in ["", "roll"] {
        let folder = Folder::new();
        run(&mut folder.open(), pig("a", "Ann,Bob"), "roll");
        let mut session = folder.open();
        session.resume(None).unwrap();
        play(&mut session, moves_before);
        fs::write(folder.database(), "").unwrap();

        play(&mut session, "hold");
        assert_eq!(session.unsaved(), None);
        assert!(matches!(session.take_notices()[..], [Notice::SetAside { .. }]));
        let record = running(&session);
        drop(session);
        assert_eq!(stored(&mut folder.open(), "a"), record);
    }
}

#[test]
fn whichever_bit_flips_in_the_schema_the_next_game_is_saved() {
    let [_, sound] = other_databases();
    // A migration can leave an earlier copy of a definition in a page's free space.
    let is_definition = |text: &[u8]| {
        ["\"game", "moves", "seats"]
            .iter()
            .any(|it| text == format!("CREATE TABLE {it}").as_bytes())
    };
    let definitions = sound.windows(18).enumerate().filter(|(_, text)| is_definition(text));
    let mut set_aside = 0;
    for byte in definitions.flat_map(|(start, _)| (start - 12..start + 200).step_by(5)) {
        let (folder, mut bytes) = (Folder::new(), sound.clone());
        bytes[byte] ^= 1 << (byte % 8);
        fs::create_dir(folder.dir()).unwrap();
        fs::write(folder.database(), bytes).unwrap();

        let mut session = folder.open();
        run(&mut session, pig("a", "Ann,Bob"), "roll roll");
        assert_eq!(session.unsaved(), None, "byte {byte}");
        assert_eq!(stored(&mut session, "a"), running(&session), "byte {byte}");
        set_aside += session.take_notices().len();
    }
    assert!(set_aside > 40, "only {set_aside} flips did any harm");
}
