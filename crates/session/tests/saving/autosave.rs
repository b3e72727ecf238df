//! Every change is stored before it is answered, and comes back as it was.

use hotseat_games::GAMES;
use hotseat_session::{Error, Notice};

use super::*;

#[test]
fn after_every_change_another_process_sees_the_same_record() {
    let folder = Folder::new();
    let (mut session, mut other) = (folder.open(), folder.open());
    for rules in GAMES {
        let dice = Dice { seed: Seed(u64::MAX), ..listed("2 3 4 5 6 6 1 2 3 4 5 6 1 1") };
        session.open_game(begin(rules.id, rules.id, Value::Null, "Ann,Bob", dice)).unwrap();
        for step in "go go go undo undo redo go go undo undo undo go go".split(' ') {
            match step {
                "go" => wander(&mut session, 1),
                step => drop(play(&mut session, step)),
            }
            assert_eq!(stored(&mut other, rules.id), running(&session), "{}", rules.id);
        }
    }
}

#[test]
fn a_resumed_game_has_its_undo_history_and_the_same_dice_to_come() {
    let folder = Folder::new();
    let (mut first, mut unbroken) = (folder.open(), Session::in_memory());
    for session in [&mut first, &mut unbroken] {
        session.open_game(begin("a", "yahtzee", Value::Null, "Ann,Bob", seeded(7))).unwrap();
        wander(session, 9);
        play(session, "undo undo");
    }
    let left = first.snapshot().unwrap();
    drop(first);

    let mut second = folder.open();
    let resumed = second.resume(None).unwrap();
    assert_eq!(Snapshot { ticket: left.ticket.clone(), ..resumed }, left);
    for session in [&mut second, &mut unbroken] {
        play(session, "redo");
        wander(session, 20);
    }
    assert_eq!(running(&second), running(&unbroken));
}

#[test]
fn a_forced_move_alone_stores_no_game_and_an_undo_passes_over_it() {
    let mut session = Session::in_memory();
    session.open_game(begin("a", "yahtzee", Value::Null, "Ann,Bob", seeded(1))).unwrap();
    session.act(Action::Forced).unwrap();
    assert_eq!((ids(&mut session), session.act(Action::Forced)), (vec![], Err(Error::Stale)));

    session.act(choice("score chance")).unwrap();
    session.act(Action::Forced).unwrap();
    session.act(Action::UndoChosen).unwrap();
    let record = stored(&mut session, "a");
    assert_eq!((record.cursor, record.players.iter().any(|player| player.assisted)), (1, false));
}

#[test]
fn a_game_is_first_stored_by_a_move_that_a_person_chose() {
    let mut session = Session::in_memory();
    session.open_game(pig("a", "Ann,Bob")).unwrap();
    assert_eq!(session.saved_id(), None);
    assert_eq!((ids(&mut session), session.people().names().unwrap()), (vec![], vec![]));

    play(&mut session, "roll hold roll");
    assert_eq!(session.saved_id(), Some("a"));
    assert_eq!(ids(&mut session), ["a"]);
    assert_eq!(stored(&mut session, "a").cursor, 3);

    // A rematch carries the tally of wins, so it is stored before any move.
    session.act(Action::Rematch).unwrap();
    assert_eq!((session.saved_id().is_some(), ids(&mut session).len()), (true, 2));
}

#[test]
fn resume_takes_the_last_played_unfinished_game_or_any_by_id() {
    let mut session = Session::in_memory();
    assert_eq!(session.resume(None), Err(Error::NothingToResume));
    run(&mut session, pig("a", "Ann,Bob"), "roll");
    run(&mut session, pig("b", "Ann,Bob"), "roll");
    let won = run(&mut session, pig("c", "Ann,Bob"), "roll roll roll");

    let resumed = session.resume(None).unwrap();
    assert_eq!(resumed.ticket.id, "b");
    assert!(resumed.ticket.revision > won.ticket.revision);
    session.resume(Some("a")).unwrap();
    play(&mut session, "roll");
    assert_eq!(session.resume(Some("c")).unwrap().winners, won.winners);
    assert_eq!(session.resume(None).unwrap().ticket.id, "a");
    assert_eq!(session.resume(Some("z")), Err(Error::NoSuchGame { id: "z".into() }));
    assert_eq!(session.saved_id(), Some("a"));
}

#[test]
fn the_later_of_two_processes_in_one_game_forks_and_overwrites_nothing() {
    let folder = Folder::new();
    let (mut first, mut second) = (folder.open(), folder.open());
    run(&mut first, pig("a", "Ann,Bob"), "roll");
    second.resume(None).unwrap();
    play(&mut first, "roll");
    let id = play(&mut second, "hold roll").ticket.id;

    assert_eq!(second.take_notices(), [Notice::Forked { id: id.clone() }]);
    assert_eq!(stored(&mut first, &id), running(&second));
    play(&mut first, "hold");
    assert_eq!(stored(&mut second, "a"), running(&first));
    assert_eq!(first.take_notices(), []);
}

#[test]
fn a_game_that_another_process_deleted_goes_on_under_a_new_id() {
    let folder = Folder::new();
    let mut session = folder.open();
    run(&mut session, pig("a", "Ann,Bob"), "roll");
    folder.open().delete("a").unwrap();
    let id = play(&mut session, "roll").ticket.id;
    assert_ne!(id, "a");
    assert_eq!(session.take_notices(), [Notice::Forked { id: id.clone() }]);
    assert_eq!(ids(&mut session), [id]);
}

#[test]
fn settings_are_kept_removed_and_bounded() {
    let folder = Folder::new();
    let mut session = folder.open();
    session.set_setting("seats", json!(["Ann", "Bob"])).unwrap();
    session.set_setting("theme", json!("dark")).unwrap();
    session.set_setting("theme", Value::Null).unwrap();
    assert!(session.set_setting("large", "x".repeat(70_000).into()).is_err());
    assert!(session.set_setting(&"k".repeat(200), json!(1)).is_err());
    assert_eq!(
        Value::from(folder.open().backups().take().unwrap().store().settings().unwrap()),
        json!({"seats": ["Ann", "Bob"]})
    );

    let mut session = Session::in_memory();
    let taken = (0..300).filter(|key| session.set_setting(&key.to_string(), json!(1)).is_ok());
    assert_eq!(taken.count(), 256);
}
