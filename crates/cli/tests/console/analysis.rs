//! The solvers' commands, and games with the computer in them.

use serde_json::json;

use crate::*;

#[test]
fn solve_gives_each_games_value() {
    let home = Home::new();
    home.write("map", MAP);
    assert_eq!(
        home.json("solve yahtzee --rules official --threads 1", ""),
        json!({"value": 254.5877, "exact": true})
    );
    assert_eq!(home.json("solve pig --head-start 4", ""), json!({"value": 0.501594743}));
    assert_eq!(home.json("solve arena --map map", ""), json!({"value": 1, "moves": 1}));
    assert!(!home.path("data").exists());
}

#[test]
fn advise_lists_the_choices_best_first() {
    let first = |args: &str| json(&format!("advise {args}"), "")["choices"][0].clone();
    let best = first("yahtzee --rules free-joker --dice 11666 --rolls-left 2");
    assert_eq!(
        (&best["move"], (best["value"].as_f64().unwrap() * 100.0).round()),
        (&json!("keep 666"), 26512.0)
    );
    assert_eq!(
        first("pig --score 41 --opponent 49 --turn-total 22"),
        json!({"move": "hold", "value": 0.602304702})
    );
    assert_eq!(first("pig --score 41 --opponent 49 --turn-total 27")["move"], "roll");
}

#[test]
fn a_position_that_cannot_occur_is_refused_with_its_cause() {
    for (args, cause) in [
        ("advise yahtzee --dice 11666 --card ones=7", "no dice score 7 in Ones"),
        ("advise yahtzee --dice 11666 --card full-house=24", "no dice score 24 in Full House"),
        ("advise yahtzee --dice 11666 --card ones=1,ones=2", "Ones is already filled"),
        ("advise yahtzee --dice 11666 --card ones", "is not like ones=3"),
        ("advise yahtzee --dice 1166", "five dice, not 4"),
        ("advise yahtzee --dice 11666 --rolls-left 3", "0 to 2 rolls are left"),
        ("advise yahtzee --dice 11666 --rules three-in-order --card twos=2", "Ones is next"),
        ("advise yahtzee --dice 11666 --rules three --card 1=1,2=2,3=3", "the card is full"),
        ("advise pig --score 100", "score must be from 0 to 99"),
        ("advise pig --score 90 --turn-total 10", "turn-total must be from 0 to 9"),
        ("advise pig --turn-total 1", "cannot occur"),
        ("simulate pig --seats expert,max-score", "nor hold-20"),
        ("simulate arena --seats easy,easy --draw-after never", "needs a person"),
        ("arena --seats easy,easy --draw-after never", "needs a person"),
    ] {
        let run = run(args, "");
        assert!(run.code == Some(2) && run.err.contains(cause), "{args}: {run:?}");
    }
}

#[test]
fn deal_prints_the_maps_that_games_with_those_seeds_have() {
    let printed = run("deal --seed 7 --count 2 --size 7", "").out;
    let maps: Vec<Vec<_>> = printed.split("\n\n").map(|map| map.lines().collect()).collect();
    assert_eq!(
        json!(maps),
        json!([7, 8].map(|n| json(&format!("arena --seed {n} --size 7"), "")["map"].clone()))
    );
}

#[test]
fn simulate_gives_the_same_result_on_any_number_of_threads() {
    for game in [
        "pig --seats easy,hard",
        "yahtzee --seats medium,max-score",
        "arena --seats easy,hard --size 6 --weapons 2",
    ] {
        let on =
            |threads| json(&format!("simulate {game} --games 70 --seed 3 --threads {threads}"), "");
        let (result, count) = (on(1), |n: &Value| n.as_u64().unwrap());
        assert_eq!(result, on(3));
        assert_eq!(
            result["wins"].as_array().unwrap().iter().map(count).sum::<u64>()
                + count(&result["draws"]),
            70
        );
    }
}

#[test]
fn computers_play_each_game_to_its_end_the_same_way_for_a_seed() {
    for game in ["pig", "yahtzee", "arena --size 7"] {
        let play =
            || pick(&json(&format!("{game} --seats HARD,hard --seed 2"), ""), "over seats scores");
        let result = play();
        assert_eq!((&result[0], &result[1]), (&json!(true), &json!(["Hard", "Hard 2"])));
        assert_eq!(result, play());
    }
}

#[test]
fn undo_and_redo_pass_over_the_computers_moves_and_mark_nobody() {
    let play = |input| {
        pick(
            &json("pig --seats Ann,expert --dice 5,6,6,6,6", input),
            "turn scores turn_total assisted",
        )
    };
    assert_eq!(play("r\nh\nundo\n"), json!([1, [0, 0], 5, [false, false]]));
    assert_eq!(play("r\nh\nundo\nredo\n"), json!([1, [5, 24], 0, [false, false]]));
}

#[test]
fn the_computer_takes_over_a_seat_and_is_no_known_person() {
    let home = Home::new();
    home.json("pig --seats Ann,easy --dice 5", "r\n");
    let game = home.json("resume", "computer expert\n");
    assert_eq!(
        pick(&game, "over levels assisted"),
        json!([true, ["expert", "easy"], [true, false]])
    );
    assert_eq!(home.json("history", "")[0]["levels"], game["levels"]);
    let people = home.json("stats", "")["players"].clone();
    assert_eq!((people.as_array().unwrap().len(), &people[0]["name"]), (1, &json!("Ann")));
}
