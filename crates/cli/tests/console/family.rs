//! Pig for more than two, handicaps, names that `--seats` cannot hold, `rules` and the records.

use serde_json::json;

use crate::*;

#[test]
fn pig_goes_round_a_table_of_four_and_places_everyone() {
    let home = Home::new();
    let end = home.json("pig --players 4 --target 10 --dice 6,5,1,5,6", "r\nh\nr\nh\nr\nr\nh\nr\n");
    assert_eq!((&end["scores"], &end["winners"]), (&json!([12, 5, 0, 5]), &json!([1])));
    assert_eq!(end["places"], json!([1, 2, 4, 2]));
    assert!(home.export(end["id"].as_str().unwrap()).contains("\"version\": 3"));
    assert!(home.run("pig --players 3 --dice 5", "r\nhint\n").out.contains("are estimates"));
    assert_eq!(home.run("pig --players 7", "").code, Some(2));
}

#[test]
fn a_handicap_is_added_in_each_game_and_needs_a_newer_record() {
    let home = Home::new();
    for (flags, first_move, scores) in [
        ("pig --head-start 4 --dice 1", "roll", [0, 19]),
        ("yahtzee --dice 12346", "124", [0, 15]),
        ("arena --seed 1", "resign", [100, 115]),
    ] {
        let flags = format!("{flags} --seats Ann,Mia --handicap mia=15");
        let state = home.json(&flags, format!("{first_move}\n"));
        assert_eq!((&state["scores"], &state["handicaps"]), (&json!(scores), &json!([0, 15])));
        let record = home.export(state["id"].as_str().unwrap());
        assert!(
            record.contains("\"version\": 3") && record.contains("\"handicap\": 15"),
            "{record}"
        );
        home.write("game.hotseat", record);
        assert_eq!(home.json("replay game.hotseat", "")["scores"], json!(scores));
    }
    assert!(home.run("history", "").out.contains("Mia 19 (handicap 15)"));
    assert!(home.run("yahtzee --seats Mia --handicap Mia=15", "show\n").out.contains("Handicap"));
    let several =
        home.json("pig --seats Ann,Bob,easy --handicap Ann=5,Bob=6 --handicap Easy=7", "");
    assert_eq!(several["scores"], json!([5, 6, 7]));
}

#[test]
fn a_bad_handicap_is_refused_with_the_reason() {
    let home = Home::new();
    for (flags, reason) in [
        ("pig --handicap Mia=51", "the handicap of Mia must be from 0 to 50"),
        ("pig --target 20 --handicap Mia=11", "from 0 to 10"),
        ("pig --head-start 50 --handicap Mia=50", "from 0 to 49"),
        ("arena --handicap Mia=101", "from 0 to 100"),
        ("yahtzee --handicap Mia=-1", "from 0 to 100"),
        ("yahtzee --handicap Mia=lots", "from 0 to 100"),
        ("pig --handicap Leo=5", "\"Leo\", who is not at the table: Ann, Mia"),
        ("pig --handicap 15", "is not like Mia=15"),
        ("pig --handicap Mia=5 --handicap MIA=6", "Mia is given two handicaps"),
    ] {
        let run = home.run(&format!("{flags} --seats Ann,Mia"), "");
        assert!(run.code == Some(2) && run.err.contains(reason), "{flags}: {run:?}");
    }
}

#[test]
fn a_person_may_be_called_easy_or_have_a_comma() {
    let state = Home::new()
        .json("pig --person Ann,Jr --computer easy --person Easy --handicap Ann,Jr=3", "");
    assert_eq!(state["seats"], json!(["Ann,Jr", "Easy 2", "Easy"]));
    assert_eq!(
        (&state["levels"], &state["scores"]),
        (&json!([null, "easy", null]), &json!([3, 0, 0]))
    );
}

#[test]
fn two_spellings_of_one_name_and_a_name_that_shows_nothing_are_refused() {
    for (seats, reason) in
        [("Straße,STRASSE", "repeats"), ("Ann,\u{3164}", "is empty"), ("Ann,\u{2800}", "is empty")]
    {
        let run = Home::new().run(&format!("pig --seats {seats}"), "");
        assert!(run.code == Some(2) && run.err.contains(reason), "{run:?}");
    }
}

#[test]
fn rules_tells_those_of_the_game_in_play() {
    for (flags, told) in [
        ("pig --target 50", "reach 50 wins"),
        ("arena --seed 1", "a draw"),
        ("arena --seed 1 --rules tournament", "a trumpet"),
        ("yahtzee --rules yatzy", "a bonus of 50"),
    ] {
        let run = Home::new().run(flags, "rules\n");
        assert!(run.out.contains(told) && run.err.is_empty(), "{run:?}");
    }
}

#[test]
fn the_records_list_high_scores_and_results_against_the_computer() {
    let home = Home::new();
    home.play("pig --seats Ann,easy --target 10 --dice 6,6", "r\nr\n");
    home.play("yahtzee --rules three-in-order --real-dice --seats Ann", &"11123\n\n".repeat(3));
    let text = home.run("stats --records --period today", "").out;
    let lines: Vec<_> =
        text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>()).collect();
    assert!(matches!(lines[2][..], ["yahtzee", "three-in-order", "Ann", _, "8"]), "{text}");
    assert_eq!(lines[6], ["Ann", "Easy", "1", "0", "0"]);
    assert_eq!(home.json("stats --period month", "")["high_scores"][0]["score"], 8);
    assert!(home.run("stats", "").out.contains("yahtzee, alone"));
}

#[test]
fn with_no_command_a_pipe_gets_the_help_and_no_menu() {
    let run = Home::new().run("", "1\n");
    assert!(run.code == Some(2) && run.out.is_empty() && run.err.contains("Usage:"), "{run:?}");
}
