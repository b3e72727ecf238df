//! An import loses no move and no mark, and adds no needless copy.

use super::*;

fn file(moves: &str) -> Match {
    after(pig("a", "Ann,Bob"), moves)
}

fn holding(moves: &str) -> Session {
    let mut session = Session::in_memory();
    run(&mut session, pig("a", "Ann,Bob"), moves);
    session
}

#[test]
fn the_same_game_or_a_shorter_one_changes_nothing() {
    let mut session = holding("roll hold roll hold undo");
    let before = (stored(&mut session, "a"), session.snapshot());
    for moves in ["roll", "roll hold roll", "roll hold roll hold"] {
        assert_eq!(session.library().import(file(moves)).unwrap(), "a");
        assert_eq!((stored(&mut session, "a"), session.snapshot()), before, "{moves}");
    }
    assert_eq!(ids(&mut session), ["a"]);
}

#[test]
fn a_longer_game_replaces_and_the_running_one_is_reloaded() {
    let mut session = holding("roll");
    assert_eq!(session.library().import(file("roll hold roll")).unwrap(), "a");
    assert_eq!(&running(&session), file("roll hold roll").record());
    assert_eq!(play(&mut session, "hold").ticket.id, "a");
    assert_eq!(ids(&mut session), ["a"]);
}

#[test]
fn marks_are_never_lost() {
    let mut session = holding("roll undo redo hold roll");
    let mut shorter = file("roll hold roll");
    shorter.undo().unwrap();
    session.library().import(shorter).unwrap();
    session.library().import(file("roll hold roll hold")).unwrap();
    let record = stored(&mut session, "a");
    assert!(record.players.iter().all(|player| player.assisted));
    assert_eq!(record.cursor, 4);
}

#[test]
fn any_other_game_with_the_id_is_a_new_entry_but_only_once() {
    let mut session = holding("roll hold undo");
    let kept = stored(&mut session, "a");
    let others: [fn() -> Match; 3] = [
        || file("roll roll"),
        || after(pig("a", "Cy,Di"), "roll"),
        || begin("a", "pig", json!({"target": 10}), "Ann,Bob", seeded(2)),
    ];
    for other in others {
        let id = session.library().import(other()).unwrap();
        assert_ne!(id, "a");
        assert_eq!(session.library().import(other()).unwrap(), id);
        assert_eq!(stored(&mut session, &id), Record { id, ..other().record().clone() });
    }
    assert_eq!((ids(&mut session).len(), stored(&mut session, "a")), (4, kept));
}

#[test]
fn a_record_from_before_a_rename_is_still_the_same_game() {
    let mut session = holding("roll");
    session.people().rename("Ann", "Anne", false).unwrap();
    assert_eq!(session.library().import(file("roll roll")).unwrap(), "a");
    assert_eq!(session.people().names().unwrap(), ["Anne", "Bob"]);
}

#[test]
fn an_id_that_is_unfit_to_print_or_type_is_replaced() {
    let mut session = Session::in_memory();
    for id in ["", "--json", "../a", "a\u{1b}[2J"] {
        let kept = session.library().import(after(pig(id, "Ann,Bob"), "roll")).unwrap();
        assert_eq!(kept.chars().filter(char::is_ascii_alphanumeric).count(), 12);
    }
}

#[test]
fn among_many_copies_with_one_id_each_record_finds_its_own() {
    // Real dice let two records part at any move.
    let copy = |names: &str, number: usize, length: usize| {
        let mut game = begin("a", "pig", Value::Null, names, Dice { real: true, ..seeded(1) });
        for place in 0..length {
            game.play("roll", &[Face::ALL[number / 6_usize.pow(place as u32) % 6]]).unwrap();
        }
        game
    };
    let mut session = Session::in_memory();
    let kept: Vec<_> =
        (0..36).map(|n| session.library().import(copy("Ann,Bob", n, 3)).unwrap()).collect();
    session.people().rename("Bob", "Rob", false).unwrap();
    for (number, id) in kept.iter().enumerate() {
        for (names, length) in [("Ann,Bob", 2), ("ann,Rob", 3), ("Ann,Bob", 5), ("Ann,Rob", 4)] {
            assert_eq!(&session.library().import(copy(names, number, length)).unwrap(), id);
        }
    }
    assert!(!kept.contains(&session.library().import(copy("Ann,Cy", 0, 3)).unwrap()));
    assert!(kept.iter().all(|id| stored(&mut session, id).cursor == 5));
    assert_eq!(ids(&mut session).len(), 37);
}
