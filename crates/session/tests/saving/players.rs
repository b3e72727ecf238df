//! People: one for each name however it is typed, renamed and merged.

use hotseat_session::Error;

use super::*;

fn names(record: Record) -> Vec<String> {
    record.players.iter().map(|player| player.name.to_string()).collect()
}

fn played(session: &mut Session) -> Vec<(String, u32, u32)> {
    let players = session.statistics().unwrap().players;
    players.into_iter().map(|p| (p.name, p.games[0].played, p.games[0].wins)).collect()
}

#[test]
fn people_are_listed_once_each_and_most_recent_first() {
    let mut session = Session::in_memory();
    run(&mut session, pig("a", "Ann,Bob"), "roll");
    run(&mut session, pig("b", "Cy,ann "), "roll");
    assert_eq!(session.players().unwrap(), ["Ann", "Cy", "Bob"]);
    session.resume(Some("a")).unwrap();
    play(&mut session, "roll");
    assert_eq!(session.players().unwrap(), ["Ann", "Bob", "Cy"]);
}

#[test]
fn a_rename_shows_everywhere() {
    let mut session = Session::in_memory();
    run(&mut session, pig("a", "ann,Bob"), "roll roll roll");
    let ticket = run(&mut session, pig("b", "Bob,ANN"), "roll").ticket;
    session.look("a", 0).unwrap();
    session.rename_player("ann", "Ann", false).unwrap();
    session.rename_player("Ann", " Zoë ", false).unwrap();

    assert_eq!(names(stored(&mut session, "a")), ["Zoë", "Bob"]);
    assert_eq!(session.look("a", 0).unwrap().players[0].name.as_str(), "Zoë");
    assert_eq!(played(&mut session), [("Bob".into(), 1, 0), ("Zoë".into(), 1, 1)]);
    let filter = HistoryFilter { player: Some("zoë".into()), ..HistoryFilter::default() };
    assert_eq!(ids_of(&mut session, &filter), ["b", "a"]);
    let next = session.answer(&ticket, choice("hold")).unwrap();
    assert_eq!((next.ticket.id.as_str(), next.players[1].name.as_str()), ("b", "Zoë"));
}

#[test]
fn a_bad_or_taken_name_is_refused() {
    let mut session = Session::in_memory();
    run(&mut session, pig("a", "Ann,Bob"), "roll");
    assert!(matches!(session.rename_player("Ann", " ", true), Err(Error::Game(_))));
    let taken = Error::NameTaken { name: "Bob".into() };
    assert_eq!(session.rename_player("Ann", "bob", false), Err(taken));
    assert_eq!(session.players().unwrap(), ["Ann", "Bob"]);
}

#[test]
fn after_a_merge_a_game_of_both_keeps_its_two_names_and_counts_once() {
    let mut session = Session::in_memory();
    run(&mut session, pig("a", "Annie,Bob"), "roll roll roll");
    run(&mut session, pig("both", "Annie,Ann"), "roll roll roll");
    session.rename_player("Annie", "Ann", true).unwrap();

    assert_eq!(session.players().unwrap(), ["Ann", "Bob"]);
    assert_eq!(names(stored(&mut session, "a")), ["Ann", "Bob"]);
    assert_eq!(names(stored(&mut session, "both")), ["Annie", "Ann"]);
    assert_eq!(names(running(&session)), ["Annie", "Ann"]);
    assert_eq!(played(&mut session), [("Ann".into(), 2, 1), ("Bob".into(), 1, 0)]);
    assert_eq!(session.statistics().unwrap().head_to_head.len(), 1);

    session.rename_player("Ann", "Annie", false).unwrap();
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
    session.act(Action::HandOver { seat: Seat::SECOND, level: Some(Level::Hard) }).unwrap();
    play(&mut session, "roll");
    assert_eq!(session.players().unwrap(), ["Ann"]);
}
