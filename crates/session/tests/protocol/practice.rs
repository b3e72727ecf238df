//! Practice: a person's mistakes, when they come back, their weak spots, and the daily puzzle.

use super::*;

/// On this day, the daily puzzle is of Pig.
const DAY: i32 = 20_808;

impl Window {
    /// Ann holds at each of `totals` in turn while Bob throws ones, and then Bob wins in one turn.
    fn lose_at_pig(&self, totals: &[u8]) -> Value {
        let timid = totals.iter().map(|total| format!("roll: {total}; hold; roll: 1;"));
        let moves = timid.collect::<String>() + "roll: 1" + &"; roll: 6".repeat(17);
        self.play(&self.start("pig", "Ann,Bob", true), &moves)
    }

    fn practice(&self, person: &str, today: i32) -> Value {
        while self.call("find_mistakes", json!({"person": person})) != 0 {}
        self.call("practice", json!({"person": person, "today": today}))
    }

    fn puzzle(&self, person: &str, today: i32, kind: &str) -> Value {
        self.call("puzzle", json!({"person": person, "today": today, "set": {"kind": kind}}))
    }

    fn answer(&self, puzzle: &Value, today: i32, choice: Option<&str>) -> Value {
        let (kind, diagram) = (&puzzle["kind"], &puzzle["diagram"]);
        self.call("try_puzzle", json!({"person": "Ann", "today": today, "kind": kind, "diagram": diagram, "choice": choice}))
    }
}

fn counts(practice: &Value) -> Value {
    json!([practice["due"], practice["waiting"], practice["learnt"], practice["next_in"]])
}

#[test]
fn a_mistake_comes_back_at_growing_intervals_until_it_is_learnt() {
    let window = Window::new();
    window.lose_at_pig(&[2]);
    assert_eq!(counts(&window.practice("Ann", DAY)), json!([1, 0, 0, null]));
    let puzzle = window.puzzle("Ann", DAY, "own");
    assert_eq!(puzzle["diagram"]["layout"], json!({"scores": [0, 0], "seat": 1, "turn_total": 2}));
    assert_eq!(each(&puzzle["state"]["players"], "name"), json!(["Ann", "Player 2"]));

    // Only the first try of the day counts.
    assert_eq!(window.answer(&puzzle, DAY, Some("hold"))["grade"], "mistake");
    assert_eq!(window.answer(&puzzle, DAY, Some("roll"))["grade"], "best");
    assert_eq!(counts(&window.practice("Ann", DAY)), json!([0, 1, 0, 1]));
    assert_eq!(window.puzzle("Ann", DAY, "own"), Value::Null);

    let (window, mut today) = (window.restart(), DAY + 1);
    for wait in [2, 5, 14] {
        window.answer(&window.puzzle("Ann", today, "own"), today, Some("roll"));
        assert_eq!(counts(&window.practice("Ann", today)), json!([0, 1, 0, wait]));
        assert_eq!(window.practice("Ann", today + wait - 1)["due"], 0);
        today += wait;
    }
    assert_eq!(window.practice("Ann", today - 400)["due"], 1, "after a clock that was far ahead");
    window.answer(&puzzle, today, Some("roll"));
    assert_eq!(counts(&window.practice("Ann", today + 400)), json!([0, 0, 1, null]));
}

#[test]
fn asking_for_the_answer_is_a_miss() {
    let window = Window::new();
    window.lose_at_pig(&[2]);
    window.practice("Ann", DAY);
    let puzzle = window.puzzle("Ann", DAY, "own");
    window.answer(&puzzle, DAY, Some("roll"));
    assert_eq!(window.answer(&puzzle, DAY + 2, None)["played"]["name"], "roll");
    assert_eq!(window.practice("Ann", DAY + 2)["next_in"], 1);
}

#[test]
fn a_weak_spot_has_its_cost_a_game_and_its_trend() {
    let window = Window::new();
    let games = [&[2, 3][..], &[2, 4], &[5], &[]].map(|totals| window.lose_at_pig(totals));
    let lost = games.each_ref().map(|state| {
        let review = window.call("review", json!({"id": state["ticket"]["id"]}));
        review["seats"][0]["lost"].as_f64().unwrap()
    });
    let practice = window.practice("ann", DAY);
    let [spot] = &practice["weak_spots"].as_array().unwrap()[..] else { panic!("{practice}") };
    assert_eq!(json!([spot["name"], spot["errors"], spot["due"]]), json!(["holding-early", 5, 4]));
    let expected = [lost.iter().sum::<f64>() / 4.0, (lost[0] + lost[1]) / 2.0, lost[2] / 2.0];
    for (found, expected) in
        [&spot["cost"], &spot["trend"][0], &spot["trend"][1]].iter().zip(expected)
    {
        assert!((found.as_f64().unwrap() - expected).abs() < 1e-9, "{found}, not {expected}");
    }
    assert_eq!(
        each(&window.practice("Bob", DAY)["weak_spots"], "name"),
        json!(["rolling-too-long"])
    );

    window.call("discard", json!({"id": games[2]["ticket"]["id"]}));
    assert_eq!(window.practice("Ann", DAY)["weak_spots"][0]["errors"], 4);
}

#[test]
fn a_hinted_move_is_no_mistake_and_a_changed_game_is_searched_again() {
    let window = Window::new();
    let to_win = "; roll: 6".repeat(17);
    let state =
        window.play(&window.start("pig", "Ann,Bob", true), &format!("roll: 2; hint; hold{to_win}"));
    assert_eq!(window.practice("Ann", DAY)["due"], 0);
    window.play(&state, &format!("undo; roll: 1; roll: 3; hold{to_win}"));
    assert_eq!(window.practice("Ann", DAY)["due"], 1);
}

#[test]
fn progress_follows_a_rename_and_a_backup() {
    let window = Window::new();
    window.lose_at_pig(&[2, 3]);
    window.practice("Ann", DAY);
    window.answer(&window.puzzle("Ann", DAY, "own"), DAY, Some("roll"));
    window.answer(&window.puzzle("Ann", DAY, "daily"), DAY, None);
    let before = window.practice("Ann", DAY);
    assert_eq!((counts(&before), &before["daily_solved"]), (json!([1, 1, 0, 2]), &json!(false)));
    window.call("rename", json!({"from": "Ann", "to": "Anna", "merge": false}));
    assert_eq!(window.practice("Anna", DAY), before);

    window.call("back_up", json!({"kind": ""}));
    let other = Window::counting_from(500, Arc::new(TempDir::new().unwrap()));
    std::fs::copy(window.folder.path().join("chosen"), other.folder.path().join("chosen")).unwrap();
    other.call("restore", json!({"kind": ""}));
    assert_eq!(other.practice("Anna", DAY), before);
}

#[test]
fn the_daily_puzzle_is_the_same_for_everyone_and_counts_a_run_of_days() {
    let (window, other) =
        (Window::new(), Window::counting_from(77, Arc::new(TempDir::new().unwrap())));
    for (today, game) in (DAY..).zip(["pig", "arena", "yahtzee"]) {
        let puzzle = window.puzzle("Ann", today, "daily");
        assert_eq!(puzzle["diagram"], other.puzzle("Bob", today, "daily")["diagram"]);
        assert_eq!(
            (&puzzle["diagram"]["game"], puzzle["wins_in"] == 3),
            (&json!(game), game == "arena")
        );
        let analysis = window.call("analyse", json!({"diagram": puzzle["diagram"]}));
        window.answer(&puzzle, today, analysis["moves"][0]["choice"]["choice"].as_str());
        window.answer(&puzzle, today + 5, None);
    }
    let streak = |today| window.practice("Ann", today)["daily_streak"].clone();
    assert_eq!([DAY + 2, DAY + 3, DAY + 4].map(streak), [3, 3, 0]);
}

#[test]
fn a_streak_that_was_earned_without_a_name_can_be_claimed() {
    let window = Window::new();
    for day in 0..3 {
        crate::devices::solve(&window, "Player 1", day);
    }
    window.act(&window.start("pig", "Ann,Player 1", true), "roll: 2");
    window.call("claim_streak", json!({"name": "ann"}));
    let streak = |person| {
        window.call("practice", json!({"person": person, "today": 2}))["daily_streak"].take()
    };
    assert_eq!(["Ann", "Player 1"].map(streak), [3, 0]);
    assert_eq!(window.call("players", json!({})), json!(["Player 1", "Ann"]), "the game stays");
}

#[test]
fn a_move_that_gives_away_points_is_not_blamed_on_playing_for_points() {
    let window = Window::new();
    let setup = json!({"game": "yahtzee", "options": {"rules": "three"}, "names": ["Ann", "Bob"], "real_dice": true});
    let moves = "roll: 11456; score ones; roll: 11456; score ones;
        roll: 14563; roll D1 D2 D3: 456; score twos; write twos 4; write threes 3; write threes 6";
    let id =
        window.play(&window.call("start", json!({"setup": setup})), moves)["ticket"]["id"].take();
    let review = window.call("review", json!({"id": id}));
    let stop = review["moves"].as_array().unwrap().iter().find(|it| it["number"] == 7).unwrap();
    assert!(
        stop["chance_lost"].as_f64() > Some(0.06) && stop["lost"].as_f64() > Some(2.0),
        "{stop}"
    );

    let spots = each(&window.practice("Ann", DAY)["weak_spots"], "name").to_string();
    assert!(spots.contains("stopping-early") && !spots.contains("ignoring-the-race"), "{spots}");
    let at = json!({"kind": "game", "id": id, "moves": 6});
    let why = window.call("why", json!({"at": at, "choice": "score twos"}));
    assert_eq!(
        why["sentences"].as_array().unwrap().last().unwrap()["id"],
        "yahtzee-why-stops-early"
    );
}
