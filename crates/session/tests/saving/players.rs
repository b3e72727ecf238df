//! People: one for each name however it is typed, renamed and merged.

use hotseat_session::Error;

use super::*;

fn names(record: Record) -> Vec<String> {
    record.players.iter().map(|player| player.name.to_string()).collect()
}

fn played(session: &mut Session) -> Vec<(String, u32, u32)> {
    let players = session.library().statistics(ALL_TIME).unwrap().0.players;
    players.into_iter().map(|p| (p.name, p.games[0].played, p.games[0].wins)).collect()
}

#[test]
fn people_are_listed_once_each_and_most_recent_first() {
    let mut session = Session::in_memory();
    run(&mut session, pig("a", "Ann,Bob"), "roll");
    run(&mut session, pig("b", "Cy,ann "), "roll");
    assert_eq!(session.people().names().unwrap(), ["Ann", "Cy", "Bob"]);
    session.resume(Some("a")).unwrap();
    play(&mut session, "roll");
    assert_eq!(session.people().names().unwrap(), ["Ann", "Bob", "Cy"]);
}

#[test]
fn a_rename_shows_everywhere() {
    let mut session = Session::in_memory();
    run(&mut session, pig("a", "ann,Bob"), "roll roll roll");
    let ticket = run(&mut session, pig("b", "Bob,ANN"), "roll").ticket;
    session.position_after("a", 0).unwrap();
    session.people().rename("ann", "Ann", false).unwrap();
    session.people().rename("Ann", " Zoë ", false).unwrap();

    assert_eq!(names(stored(&mut session, "a")), ["Zoë", "Bob"]);
    assert_eq!(session.position_after("a", 0).unwrap().players[0].name.as_str(), "Zoë");
    assert_eq!(played(&mut session), [("Bob".into(), 1, 0), ("Zoë".into(), 1, 1)]);
    let filter = HistoryFilter { player: Some("zoë".into()), ..HistoryFilter::default() };
    assert_eq!(ids_of(&mut session, &filter), ["b", "a"]);
    session.game_at(&ticket).unwrap();
    let next = session.act(choice("hold")).unwrap();
    assert_eq!((next.ticket.id.as_str(), next.players[1].name.as_str()), ("b", "Zoë"));
}

#[test]
fn a_bad_or_taken_name_is_refused() {
    let mut session = Session::in_memory();
    run(&mut session, pig("a", "Ann,Bob"), "roll");
    assert!(matches!(session.people().rename("Ann", " ", true), Err(Error::Game(_))));
    let taken = Error::NameTaken { name: "Bob".into() };
    assert_eq!(session.people().rename("Ann", "bob", false), Err(taken));
    assert_eq!(session.people().names().unwrap(), ["Ann", "Bob"]);
}

#[test]
fn after_a_merge_a_game_of_both_keeps_its_two_names_and_counts_once() {
    let mut session = Session::in_memory();
    run(&mut session, pig("a", "Annie,Bob"), "roll roll roll");
    run(&mut session, pig("both", "Annie,Ann"), "roll roll roll");
    session.people().rename("Annie", "Ann", true).unwrap();

    assert_eq!(session.people().names().unwrap(), ["Ann", "Bob"]);
    assert_eq!(names(stored(&mut session, "a")), ["Ann", "Bob"]);
    assert_eq!(names(stored(&mut session, "both")), ["Annie", "Ann"]);
    assert_eq!(names(running(&session)), ["Annie", "Ann"]);
    assert_eq!(played(&mut session), [("Ann".into(), 2, 1), ("Bob".into(), 1, 0)]);
    assert_eq!(session.library().statistics(ALL_TIME).unwrap().0.head_to_head.len(), 1);

    session.people().rename("Ann", "Annie", false).unwrap();
    assert_eq!(names(stored(&mut session, "both")), ["Annie", "Ann"]);
    assert_eq!(played(&mut session)[0], ("Annie".into(), 2, 1));
}

#[test]
fn a_computer_seat_stays_nobody_s_when_its_level_changes() {
    use hotseat_engine::{Level, Seat};
    let mut session = Session::in_memory();
    let (names, levels) = (vec!["Ann".into(), "Robot".into()], vec![None, Some(Level::Easy)]);
    let new = hotseat_session::NewGame { game: "pig".into(), names, levels, ..Default::default() };
    session.start(new).unwrap();
    session
        .act(Action::HandOver {
            seats: vec![hotseat_engine::HandOver::new(Seat::SECOND, Some(Level::Hard))],
        })
        .unwrap();
    play(&mut session, "roll");
    assert_eq!(session.people().names().unwrap(), ["Ann"]);
}

fn carry(from: &mut Session, to: &mut Session) {
    let folder = Folder::new();
    from.backups().write(&folder.file("backup")).unwrap();
    to.backups().restore(&folder.file("backup")).unwrap();
}

fn everyone(session: &mut Session) -> Vec<(String, u32, u32)> {
    let mut all = played(session);
    all.sort();
    all
}

#[test]
fn a_person_is_one_on_devices_that_have_never_met_and_of_two_renames_the_later_stands() {
    let (here, there) = (Folder::new(), Folder::new());
    let (mut a, mut b) = (here.open_at(1_000), there.open_at(2_000));
    run(&mut a, pig("a", "Ann,Bob"), "roll roll roll");
    run(&mut b, pig("b", "ann,Bob"), "roll roll roll");
    a.people().rename("Ann", "Anna", false).unwrap();
    a.people().rename("Bob", "Rob", false).unwrap();
    b.people().rename("Bob", "Robert", false).unwrap();
    carry(&mut b, &mut a);
    carry(&mut a, &mut b);
    for session in [&mut a, &mut b] {
        assert_eq!(everyone(session), [("Anna".into(), 2, 2), ("Robert".into(), 2, 0)]);
    }
    assert_eq!(names(running(&b)), ["Anna", "Robert"]);
}

#[test]
fn people_who_swap_names_stay_two_and_a_name_that_was_given_up_is_a_new_person_s() {
    let (mut a, mut b) = (Session::in_memory(), Session::in_memory());
    run(&mut a, pig("a", "Ann,Bob"), "roll roll roll");
    carry(&mut a, &mut b);
    for (from, to) in [("Ann", "Cy"), ("Bob", "Ann")] {
        a.people().rename(from, to, false).unwrap();
    }
    run(&mut a, pig("b", "Bob,Cy"), "roll roll roll");
    carry(&mut a, &mut b);
    assert_eq!(everyone(&mut b), [("Ann".into(), 1, 0), ("Bob".into(), 1, 1), ("Cy".into(), 2, 1)]);
}

#[test]
fn claiming_player_1_s_games_on_one_device_leaves_those_of_another_alone() {
    let (here, there) = (Folder::new(), Folder::new());
    let (mut a, mut b) = (here.open_at(1_000), there.open_at(2_000));
    run(&mut a, pig("a", "Player 1,Bob"), "roll roll roll");
    run(&mut b, pig("b", "Player 1,Bob"), "roll roll roll");
    a.people().rename("Player 1", "Mum", false).unwrap();
    carry(&mut b, &mut a);
    assert_eq!(
        everyone(&mut a),
        [("Bob".into(), 2, 0), ("Mum".into(), 1, 1), ("Player 1".into(), 1, 1)]
    );
}

#[test]
fn a_rename_by_the_last_release_is_followed_into_its_older_backup() {
    let folder = Folder::new();
    let older = format!("{}/schema-7.db", super::fixture::FIXTURES);
    std::fs::create_dir(folder.dir()).unwrap();
    std::fs::copy(&older, folder.database()).unwrap();
    for table in ["people", "seats"] {
        folder.sql(&format!("UPDATE {table} SET name = 'Rob', key = 'rob' WHERE key = 'bob'"));
    }
    folder.sql("UPDATE looks SET key = 'rob' WHERE key = 'bob'");
    let mut session = folder.open();
    assert_eq!(session.backups().restore(older.as_ref()).unwrap().unchanged, 6);
    let mut other = Session::in_memory();
    run(&mut other, pig("new", "Bob,Ann"), "roll");
    carry(&mut other, &mut session);
    assert_eq!(session.people().names().unwrap(), ["Ann", "Rob", "Zoë"]);
}

#[test]
fn after_a_merge_there_is_one_bob_in_a_rematch_and_on_another_device() {
    let (mut session, mut other) = (Session::in_memory(), Session::in_memory());
    run(&mut session, pig("alone", "Bobby,Ann"), "roll roll roll");
    run(&mut session, pig("both", "Bobby,Bob"), "roll roll roll");
    carry(&mut session, &mut other);
    session.people().rename("Bobby", "bob", true).unwrap();
    session.act(Action::Rematch).unwrap();
    assert_eq!(names(running(&session)), ["Bob", "Player 1"]);
    assert_eq!(names(stored(&mut session, "alone")), ["Bob", "Ann"]);

    carry(&mut other, &mut session);
    carry(&mut session, &mut other);
    for session in [&mut session, &mut other] {
        assert_eq!(everyone(session), [("Ann".into(), 1, 0), ("Bob".into(), 2, 1)]);
    }
}

#[test]
fn a_rename_elsewhere_never_joins_two_people_who_are_apart_here() {
    let (mut there, mut here) = (Session::in_memory(), Session::in_memory());
    run(&mut there, pig("theirs", "Ann,Bob"), "roll");
    there.people().rename("Bob", "Robert", false).unwrap();
    run(&mut here, pig("ours", "Bob,Robert"), "roll roll roll");
    let restored = here.backups().merge(&there.backups().take().unwrap()).unwrap();
    assert_eq!(json!(restored.renamed), json!([{"from": "Bob", "to": "Robert 2"}]));

    let mut by_record = Session::in_memory();
    by_record.backups().merge(&there.backups().take().unwrap()).unwrap();
    by_record.library().import(here.library().load("ours").unwrap()).unwrap();
    carry(&mut here, &mut there);
    for session in [&mut here, &mut there] {
        assert_eq!(everyone(session), [("Robert".into(), 1, 0), ("Robert 2".into(), 1, 1)]);
    }
    assert_eq!(everyone(&mut by_record), [("Robert".into(), 1, 1), ("Robert 2".into(), 1, 0)]);
}
