//! Hints, and the grades that statistics keep.

use std::time::Duration;

use hotseat_engine::Computer;

use super::*;

fn mean_losses(session: &mut Session) -> Vec<(String, usize, f64)> {
    let skill = session.library().statistics(ALL_TIME).unwrap().0.skill.into_iter();
    skill.map(|results| (results.name, results.overall.games, results.overall.mean_loss)).collect()
}

#[test]
fn a_hint_s_mark_is_saved_at_once_and_outlasts_an_undo() {
    let folder = Folder::new();
    let mut session = folder.open();
    run(&mut session, pig("hinted", "Ann,Bob"), "roll hold roll");
    let answer = session.act(Action::Hint).unwrap();
    assert_eq!((answer.hint.unwrap().choices.len(), answer.log.len()), (2, 0));
    let marks = |record: Record| record.players.iter().map(|p| p.assisted).collect::<Vec<_>>();
    assert_eq!(marks(stored(&mut folder.open(), "hinted")), [false, true]);
    play(&mut session, "hold undo");
    assert_eq!(marks(running(&session)), [false, true]);
}

#[test]
fn the_meter_marks_nothing_and_answers_no_old_ticket() {
    let mut session = Session::in_memory();
    let ticket = run(&mut session, pig("metered", "Ann,Bob"), "roll").ticket;
    let outlook = session.computer().outlook(session.game_at(&ticket).unwrap().position());
    assert!(outlook.values[0] > outlook.values[1]);
    assert!(!running(&session).players[0].assisted);
    play(&mut session, "hold");
    assert!(session.game_at(&ticket).is_err());
}

#[test]
fn statistics_take_in_a_game_once_it_is_graded() {
    let mut session = Session::in_memory();
    run(&mut session, pig("graded", "Ann,Bob"), "roll hold roll roll hold roll roll");
    assert_eq!(
        (session.library().statistics(ALL_TIME).unwrap().0.ungraded, mean_losses(&mut session)),
        (1, vec![])
    );

    assert!(!session.grade(Duration::MAX).unwrap());
    let seats = session.library().load("graded").unwrap().review(&Computer::default()).seats;
    let mean = |seat: usize| seats[seat].lost / f64::from(seats[seat].decisions);
    assert!(mean(0) > 0.0);
    assert_eq!(mean_losses(&mut session), [("Ann".into(), 1, mean(0)), ("Bob".into(), 1, mean(1))]);
    assert_eq!(session.library().statistics(ALL_TIME).unwrap().0.ungraded, 0);
}

#[test]
fn a_finished_game_that_is_played_otherwise_is_graded_afresh() {
    let mut session = Session::in_memory();
    let three = |dice| begin("again", "yahtzee", json!({"rules": "three"}), "Ann", listed(dice));
    session.open_game(three("11111 22222 34444")).unwrap();
    for step in ["roll", "score ones", "roll", "score twos", "roll", "score threes"] {
        session.act(choice(step)).unwrap();
    }
    session.grade(Duration::MAX).unwrap();
    let stopping_early = mean_losses(&mut session)[0].2;
    play(&mut session, "undo");
    for step in ["roll D2 D3 D4 D5", "score threes"] {
        session.act(choice(step)).unwrap();
    }
    assert_eq!(session.library().statistics(ALL_TIME).unwrap().0.ungraded, 1);
    session.grade(Duration::MAX).unwrap();
    assert!(mean_losses(&mut session)[0].2 < stopping_early);
}

#[test]
fn assisted_seats_and_unreadable_games_are_left_out_and_grading_ends() {
    let folder = Folder::new();
    let mut session = folder.open();
    run(&mut session, pig("spoilt", "Cy,Di"), "roll roll roll");
    run(&mut session, pig("assisted", "Ann,Bob"), "roll");
    session.act(Action::Hint).unwrap();
    for level in [Some(hotseat_engine::Level::Easy), None] {
        session
            .act(Action::HandOver {
                seats: vec![hotseat_engine::HandOver::new(hotseat_engine::Seat::FIRST, level)],
            })
            .unwrap();
    }
    play(&mut session, "hold roll roll roll");
    folder.sql("UPDATE moves SET step = 'fly' WHERE game = 1");
    assert!(session.grade(Duration::ZERO).unwrap(), "one game at least, and no more in no time");
    assert!(!session.grade(Duration::ZERO).unwrap());
    assert_eq!(mean_losses(&mut session), [("Bob".into(), 1, 0.0)]);
}

#[test]
fn a_hint_leaves_only_its_own_decision_out_of_the_skill() {
    let folder = Folder::new();
    let mut session = folder.open();
    run(&mut session, pig("hinted", "Ann,Bob"), "roll");
    session.act(Action::Hint).unwrap();
    play(&mut session, "hold roll roll hold roll roll");
    let game = folder.open().library().load("hinted").unwrap();
    assert_eq!(game.record().players[0].hinted, [2].into());
    assert_eq!(game.review(&Computer::default()).seats[0].decisions, 2);

    let mut other = Session::in_memory();
    let text = hotseat_session::record_file::write(&game);
    other.library().import(hotseat_session::record_file::parse(&text).unwrap()).unwrap();
    for session in [&mut session, &mut other] {
        session.grade(Duration::MAX).unwrap();
        let ann = session.library().statistics(ALL_TIME).unwrap().0.skill.remove(0);
        assert_eq!(
            (ann.name.as_str(), ann.overall.decisions, ann.overall.mean_loss),
            ("Ann", 1, 0.0)
        );
    }
}

#[test]
fn a_long_history_is_cut_into_twelve_stretches_oldest_first() {
    let folder = Folder::new();
    let mut session = folder.open();
    for number in 0..30 {
        let moves = if number < 15 { "roll hold roll roll roll" } else { "roll roll roll" };
        run(&mut session, pig(&format!("game-{number}"), "Ann,Bob"), moves);
    }
    folder.sql("UPDATE games SET played_at = number");
    session.grade(Duration::MAX).unwrap();
    let stretches = session.library().statistics(ALL_TIME).unwrap().0.skill.remove(0).stretches;
    assert_eq!((stretches.len(), stretches.iter().map(|s| s.games).sum()), (12, 30));
    assert!(stretches[0].mean_loss > 0.1);
    assert_eq!((stretches[11].mean_loss, stretches[11].until), (0.0, 30));
}

#[test]
fn the_trend_goes_by_the_games_dates() {
    let folder = Folder::new();
    run(&mut folder.open_at(2_000), pig("flawless", "Ann,Bob"), "roll roll roll");
    let mut session = folder.open_at(1_000);
    run(&mut session, pig("timid", "Ann,Bob"), "roll hold roll roll roll");
    session.grade(Duration::MAX).unwrap();
    let stretches = session.library().statistics(ALL_TIME).unwrap().0.skill.remove(0).stretches;
    assert!(stretches[0].mean_loss > 0.1 && stretches[1].mean_loss == 0.0);
}
