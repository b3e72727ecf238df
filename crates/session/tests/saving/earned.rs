//! Daily games, ratings and medals, which all follow from the saved games.

use hotseat_engine::{Daily, Error as GameError, Level, Name, Seat};
use hotseat_session::{NewGame, record_file};

use super::*;

const DAY: i32 = 20_500;

fn daily(day: i32, today: i32, begun_at: i64, names: &str) -> Match {
    let dice = Dice::daily(Daily::new(day, today, begun_at).unwrap());
    begin(&format!("try-{day}-{begun_at}"), "yahtzee", Value::Null, names, dice)
}

fn finish(session: &mut Session, game: Match) {
    session.open_game(game).unwrap();
    wander(session, 10_000);
}

fn dice_after(game: &mut Match, moves: &str) -> Vec<Value> {
    moves.split(';').for_each(|choice| game.play(choice, &[]).unwrap());
    game.position().view()["roll"].as_array().unwrap().clone()
}

#[test]
fn a_daily_face_depends_only_on_the_day_the_round_the_roll_and_the_place() {
    let (mut one, mut two) = (daily(DAY, DAY, 1, "Ann"), daily(DAY, DAY + 9, 2, "Bob,Cy"));
    let first = dice_after(&mut one, "roll");
    assert_eq!(first, dice_after(&mut two, "roll"));
    assert_ne!(first, dice_after(&mut daily(DAY - 1, DAY, 1, "Ann"), "roll"));
    let second = dice_after(&mut one, "roll D1 D2 D3 D4 D5");
    assert_eq!(dice_after(&mut two, "roll D4 D5"), [&first[..3], &second[3..]].concat());
    assert_eq!(dice_after(&mut two, "score ones;roll"), first, "the second seat's first round");
    let next = dice_after(&mut one, "roll D2;score chance;roll");
    assert_eq!(dice_after(&mut two, "score twos;roll"), next);
    assert_ne!(next, first);
}

#[test]
fn a_daily_game_is_never_in_the_future_and_never_under_other_rules() {
    assert_eq!(Daily::new(DAY + 1, DAY, 0), Err(GameError::FutureDay));
    let text = record_file::write(&after(daily(DAY, DAY, 1, "Ann"), "roll"));
    assert_eq!(record_file::parse(&text).unwrap().record_version(), 6);
    for (from, to) in [
        ("official", "yatzy"),
        ("\"day\": 20500", "\"day\": 20501"),
        ("\"real\": false", "\"real\": true"),
    ] {
        let error = record_file::parse(&text.replace(from, to)).err().unwrap();
        assert!(error.to_string().contains("a daily game has"), "{error}");
    }
}

#[test]
fn only_a_first_try_on_the_day_itself_counts_and_only_without_help() {
    let mut session = Session::in_memory();
    run(&mut session, daily(DAY, DAY, 1, "Ann"), "roll");
    finish(&mut session, daily(DAY, DAY, 2, "ann,Bob"));
    finish(&mut session, daily(DAY, DAY + 1, 3, "Late"));
    session.open_game(daily(DAY, DAY, 4, "Hinted")).unwrap();
    session.act(Action::Forced).unwrap();
    session.act(Action::Hint).unwrap();
    run(&mut session, daily(DAY, DAY, 5, "Undone"), "roll");
    session.act(choice("score chance")).unwrap();
    play(&mut session, "undo");
    let tries = session.library().daily_tries(DAY).unwrap();
    let tries: Vec<_> = tries.iter().map(|it| (it.name.as_str(), it.is_over, it.counts)).collect();
    let spoilt = [("Late", true, false), ("Hinted", false, false), ("Undone", false, false)];
    assert_eq!(tries, [&[("Ann", false, true), ("Bob", true, true)][..], &spoilt].concat());
}

#[test]
fn a_streak_waits_for_today_and_follows_a_deletion() {
    let (mut session, ann) = (Session::in_memory(), Name::new("Ann", Seat::FIRST).unwrap());
    (DAY - 2..=DAY).for_each(|day| finish(&mut session, daily(day, day, 1, "Ann")));
    let streaks = [DAY, DAY + 1, DAY + 2].map(|day| session.library().daily_streak(&ann, day));
    assert_eq!(streaks, [Ok(3), Ok(3), Ok(0)]);
    session.delete(&format!("try-{}-1", DAY - 1)).unwrap();
    assert_eq!(session.library().daily_streak(&ann, DAY), Ok(1));
}

#[test]
fn the_expert_s_score_is_the_same_beside_every_try() {
    let mut session = Session::in_memory();
    let reports = ["Ann", "Bob,Cy"].map(|names| {
        finish(&mut session, daily(DAY, DAY, names.len() as i64, names));
        session.game().unwrap().daily_report(&session.computer()).unwrap()
    });
    let mut alone =
        NewGame { game: "yahtzee".into(), names: vec!["Expert".into()], ..NewGame::default() };
    (alone.levels, alone.daily) = (vec![Some(Level::Expert)], Daily::new(DAY, DAY, 0).ok());
    session.start(alone).unwrap();
    while session.act(Action::Computer { faces: Vec::new() }).is_ok() {}
    for report in reports {
        assert_eq!([report.expert], *session.snapshot().unwrap().scores);
        assert!(report.seats.iter().all(|card| card.squares.chars().count() == 13));
    }
}

#[test]
fn a_game_s_change_of_rating_is_that_of_the_statistics_and_follows_a_deletion() {
    let mut session = Session::in_memory();
    let mut ratings = Vec::new();
    let rating_of_ann = |session: &mut Session| {
        session.grade(std::time::Duration::MAX).unwrap();
        session.library().statistics(ALL_TIME).unwrap().0.ratings[0].rating
    };
    for seed in 0..23 {
        finish(
            &mut session,
            begin(&format!("g{seed}"), "pig", json!({"target": 100}), "Ann,Bob", seeded(seed)),
        );
        ratings.push(rating_of_ann(&mut session));
    }
    let change = session.library().rating_changes("g22").unwrap()[0];
    assert_eq!((change.before, change.after), (Some(ratings[21]), ratings[22]));
    assert_ne!(ratings[21], ratings[22]);
    session.delete("g22").unwrap();
    assert_eq!(rating_of_ann(&mut session), ratings[21]);
}

/// Ann plays Pig to 10 against Easy, with dice that she could not know, until she has won.
fn beat_easy(session: &mut Session, id: &str, hinted: bool) {
    for seed in 0.. {
        let (names, levels) = (vec!["Ann".into(), "Easy".into()], vec![None, Some(Level::Easy)]);
        let setup = Setup { options: json!({"target": 10}), names, levels, dice: seeded(seed) };
        let game = Match::new(hotseat_games::find("pig").unwrap(), id.into(), setup).unwrap();
        if Seed(seed).faces(Seat::FIRST, 0).take(2).all(|face| face.index() >= 4) {
            run(session, game, "roll");
            if hinted {
                session.act(Action::Hint).unwrap();
            }
            return assert_eq!(play(session, "roll").winners, Some(vec![Seat::FIRST]));
        }
    }
}

#[test]
fn a_medal_is_for_the_first_win_without_help_and_passes_on_when_that_is_deleted() {
    let mut session = Session::in_memory();
    let ids = ["helped", "first", "second"];
    ids.iter().for_each(|&id| beat_easy(&mut session, id, id == "helped"));
    assert_eq!(ids.map(|id| session.library().new_medals(id).unwrap().len()), [0, 1, 0]);
    session.delete("first").unwrap();
    let medals = session.library().statistics(ALL_TIME).unwrap().1.medals;
    assert_eq!(
        json!(medals),
        json!([{"name": "Ann", "game": "pig", "level": "easy", "id": "second"}])
    );
}
