//! A game keeps the date on which it was played, whatever is done to it afterwards.

use hotseat_session::{Error, record_file};

use super::*;

const DAY: i64 = 24 * 60 * 60 * 1000;
const THEN: i64 = 1_700_000_000_123;
const NOW: i64 = THEN + 60 * DAY;

fn date(session: &mut Session, id: &str) -> i64 {
    session.library().load(id).unwrap().record().played_at.unwrap()
}

fn steps(session: &mut Session, steps: &[&str]) {
    steps.iter().for_each(|step| drop(session.act(choice(step)).unwrap()));
}

/// Has the finished game `old` of 60 days ago, and the unfinished `new` of yesterday.
fn folder_with_an_old_game() -> Folder {
    let folder = Folder::new();
    let mut session = folder.open_at(THEN);
    session.open_game(begin("old", "yahtzee", json!({"rules": "three"}), "Ann", real())).unwrap();
    steps(&mut session, &["write ones 3", "write twos 6", "write threes 9"]);
    run(&mut folder.open_at(NOW - DAY), pig("new", "Ann,Bob"), "roll");
    folder
}

#[test]
fn a_correction_leaves_the_date_and_the_place_in_history_but_is_what_resume_takes() {
    let folder = folder_with_an_old_game();
    let mut session = folder.open_at(NOW);
    session.resume(Some("old")).unwrap();
    steps(&mut session, &["correct 1 ones 4"]);
    play(&mut session, "undo");
    steps(&mut session, &["correct 1 twos empty"]);
    assert_eq!(folder.open().resume(None).unwrap().ticket.id, "old");
    steps(&mut session, &["write twos 8"]);

    assert_eq!(
        (date(&mut session, "old"), ids(&mut session)),
        (THEN, vec!["new".into(), "old".into()])
    );
    assert_eq!(session.library().statistics(ALL_TIME).unwrap().1.high_scores[0].played_at, THEN);
    assert_eq!(session.library().statistics(NOW - DAY..NOW + DAY).unwrap().0.players, []);
}

#[test]
fn an_unfinished_game_has_the_date_of_its_last_turn() {
    let folder = folder_with_an_old_game();
    let mut session = folder.open_at(NOW);
    session.resume(Some("new")).unwrap();
    play(&mut session, "undo redo");
    assert_eq!(date(&mut session, "new"), NOW - DAY);
    play(&mut session, "roll");
    assert_eq!(date(&mut session, "new"), NOW);
}

#[test]
fn a_record_carries_the_date_and_the_people_without_a_higher_version() {
    let folder = folder_with_an_old_game();
    let text = record_file::write(&folder.open().library().load("new").unwrap());
    let json: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(
        (&json["version"], &json["played_at"]),
        (&json!(1), &json!("2024-01-12T22:13:20.123Z"))
    );
    assert_eq!(json["players"][0]["person"].as_str().unwrap().len(), 16);

    for (value, expected) in [
        (json["played_at"].clone(), NOW - DAY),
        (json!("2023-11-14"), 1_699_963_200_000),
        // Records could have anything under these keys before they had a meaning.
        (json!({"by": "another program"}), NOW),
    ] {
        let (other, mut json) = (Folder::new(), json.clone());
        (json["played_at"], json["players"][1]["person"]) = (value, json!([7]));
        let mut other = other.open_at(NOW);
        other.library().import(record_file::parse(&json.to_string()).unwrap()).unwrap();
        assert_eq!(date(&mut other, "new"), expected);
    }
}

#[test]
fn a_game_with_real_dice_takes_a_date_which_stands_on_every_device() {
    let (folder, other) = (folder_with_an_old_game(), Folder::new());
    let (mut session, mut other) = (folder.open_at(NOW), other.open_at(NOW));
    session.backups().write(&folder.file("before")).unwrap();
    assert_eq!(session.library().set_date("new", THEN), Err(Error::DateNeedsRealDice));
    assert_eq!(session.library().set_date("old", NOW + 1), Err(Error::DateOutOfRange));
    session.library().set_date("old", NOW).unwrap();
    assert_eq!(ids(&mut session), ["old", "new"]);
    session.backups().write(&folder.file("after")).unwrap();

    for backup in ["before", "after", "before"] {
        other.backups().restore(&folder.file(backup)).unwrap();
    }
    assert_eq!(date(&mut other, "old"), NOW);
}

#[test]
fn a_game_from_the_future_is_not_today_s_and_resume_is_not_stuck_on_it() {
    let folder = Folder::new();
    let mut ahead = folder.open_at(NOW + 9 * DAY);
    run(&mut ahead, pig("won", "Ann,Bob"), "roll roll roll");
    run(&mut ahead, pig("ahead", "Ann,Bob"), "roll");
    let mut session = folder.open_at(NOW);
    run(&mut session, pig("today", "Ann,Bob"), "roll");
    assert_eq!(session.library().statistics(NOW..NOW + DAY).unwrap().0.players, []);
    assert_eq!(folder.open().resume(None).unwrap().ticket.id, "today");
}
