//! Listing, looking at and deleting saved games.

use hotseat_engine::Seat;
use hotseat_session::{Error, HistoryEntry};

use super::*;

#[test]
fn an_entry_tells_how_the_game_stands() {
    let mut session = Session::in_memory();
    let snapshot = run(&mut session, pig("a", "Ann,Bob"), "roll hold roll undo");
    let entry = session.library().history(&HistoryFilter::default()).unwrap().entries.remove(0);
    assert!(entry.played_at > 1_600_000_000_000);
    let expected = HistoryEntry {
        daily: None,
        note: None,
        id: "a".into(),
        game: "pig".into(),
        variant: None,
        players: snapshot.players,
        scores: vec![5, 0],
        turn: Some(Seat::SECOND),
        winners: None,
        moves: 2,
        played_at: entry.played_at,
        foreknown: true,
        real_dice: false,
    };
    assert_eq!(entry, expected);
}

#[test]
fn filters_combine() {
    let mut session = Session::in_memory();
    run(&mut session, pig("a", "Ann,Bob"), "roll roll roll");
    run(&mut session, pig("b", "Cy,ann"), "roll");
    run(&mut session, begin("c", "yahtzee", Value::Null, "Cy", seeded(1)), "roll");
    for (filter, expected) in [
        (json!({}), &["c", "b", "a"][..]),
        (json!({"game": "pig"}), &["b", "a"]),
        (json!({"player": " ANN"}), &["b", "a"]),
        (json!({"unfinished": true}), &["c", "b"]),
        (json!({"game": "pig", "player": "Cy", "unfinished": true}), &["b"]),
        (json!({"player": "Nobody"}), &[]),
    ] {
        assert_eq!(ids_of(&mut session, &serde_json::from_value(filter).unwrap()), expected);
    }
}

#[test]
fn pages_neither_skip_nor_repeat_while_games_are_added() {
    let mut session = Session::in_memory();
    for id in ["a", "b", "c", "d"] {
        run(&mut session, pig(id, "Ann,Bob"), "roll");
    }
    let first = HistoryFilter { limit: 2, ..HistoryFilter::default() };
    assert_eq!(ids_of(&mut session, &first), ["d", "c"]);
    let second = HistoryFilter { before: session.library().history(&first).unwrap().next, ..first };
    run(&mut session, pig("e", "Ann,Bob"), "roll");
    assert_eq!(ids_of(&mut session, &second), ["b", "a"]);
    assert_eq!(session.library().history(&second).unwrap().next, None);
}

#[test]
fn a_game_that_no_longer_replays_or_reads_breaks_no_list() {
    let folder = Folder::new();
    let mut session = folder.open();
    for id in ["a", "b", "c"] {
        run(&mut session, pig(id, "Ann,Bob"), "roll roll roll");
    }
    folder.sql("UPDATE moves SET step = 'fly' WHERE game = 1 AND number = 2");
    folder.sql("UPDATE games SET scores = '[', tallies = '' WHERE id = 'b'");
    assert_eq!(ids(&mut session), ["c", "a"]);
    assert_eq!(session.library().history(&HistoryFilter::default()).unwrap().unreadable, ["b"]);
    assert_eq!(session.library().statistics(ALL_TIME).unwrap().0.unreadable, 1);
    assert_eq!(session.library().statistics(ALL_TIME).unwrap().0.players[0].games[0].played, 2);
    assert!(session.resume(Some("a")).unwrap_err().to_string().starts_with("move 2"));
    assert!(matches!(session.resume(Some("b")), Err(Error::Game(_))));
    ["a", "b"].iter().for_each(|id| session.delete(id).unwrap());
    let page = session.library().history(&HistoryFilter::default()).unwrap();
    assert_eq!((page.entries.len(), page.unreadable.len()), (1, 0));
}

#[test]
fn a_look_shows_an_earlier_position_and_changes_nothing() {
    let mut session = Session::in_memory();
    let early = run(&mut session, pig("a", "Ann,Bob"), "roll");
    let won = play(&mut session, "roll roll");
    let look = session.position_after("a", 1).unwrap();
    assert_eq!((&look.view, &look.log, &look.wins), (&early.view, &early.log, &early.wins));
    assert_eq!(session.game_at(&look.ticket).err(), Some(Error::Stale));
    assert_eq!(session.position_after("a", 99).unwrap().winners, won.winners);
    assert_eq!(session.snapshot(), Some(won));

    play(&mut session, "undo");
    assert_eq!(session.position_after("a", 99).unwrap().log.len(), 2);
}

#[test]
fn deleting_the_running_game_ends_it() {
    let mut session = Session::in_memory();
    run(&mut session, pig("a", "Ann,Bob"), "roll");
    run(&mut session, pig("b", "Ann,Cy"), "roll");
    session.position_after("b", 0).unwrap();
    session.delete("b").unwrap();
    assert_eq!(session.snapshot(), None);
    assert_eq!(session.people().names().unwrap(), ["Ann", "Bob"]);
    let gone = Error::NoSuchGame { id: "b".into() };
    assert_eq!(session.position_after("b", 0), Err(gone.clone()));
    assert_eq!(session.delete("b"), Err(gone));
}
