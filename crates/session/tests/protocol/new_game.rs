//! A game for three that the engine, the store and the session know nothing of gets all they offer.

use hotseat_engine::{Seed, Simulation};

use crate::*;

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn its_option_has_a_flag_and_a_limit() {
    let window = Window::new();
    let listing = window.call("describe", json!({"game": "straws"}));
    assert_eq!(listing["limits"], json!([{"option": "pile", "min": 2, "max": 40}]));
    assert_eq!((GAMES[3].flags)()[0].help, "Straws, 2 to 40 [default: 20]");
    let setup = json!({"game": "straws", "options": {"pile": 41}, "names": ["A", "B", "C"]});
    assert_eq!(
        window.try_call("start", json!({"setup": setup})).unwrap_err()["kind"],
        "out-of-range"
    );
}

#[test]
fn it_is_saved_undone_and_resumed_after_a_restart() {
    let window = Window::new();
    let mut state = window.start("straws", "Ann,Bob,Cy", true);
    for action in ["roll: 6", "take", "roll: 4", "undo"] {
        state = window.act(&state, action);
    }
    window.app.close();

    let window = Window::on(window.folder);
    let entry = window.call("history", json!({"filter": {}}))["entries"][0].clone();
    assert_eq!((&entry["scores"], &entry["played_at"]), (&json!([6, 1, 0]), &json!(NOON)));
    let resumed = window.call("resume", json!({"id": entry["id"]}));
    assert_eq!(window.act(&resumed, "redo")["scores"], json!([6, 1, 4]));
}

#[test]
fn its_hint_finds_the_better_move() {
    let window = Window::new();
    let mut state = window.start("straws", "Ann,Bob,Cy", true);
    for _ in 0..3 {
        state = window.act(&state, "roll: 6");
    }
    // With two straws left, a roll wins unless it is a 1, and taking one hands Bob the game.
    let lines = window.act(&state, "hint")["hint_lines"].clone();
    let told = |line: &Value| json!([line["role"], line["choice"]["name"], line["grade"]]);
    assert_eq!(
        [told(&lines[0]), told(&lines[1])],
        [json!(["best", "roll", "best"]), json!(["next", "take", "blunder"])]
    );
    assert!((number(&lines[1]["cost"]) - 5.0 / 6.0).abs() < 1e-12);
}

#[test]
fn a_blunder_is_credited_to_the_opponent_whom_it_helps() {
    let window = Window::new();
    let mut state = window.start("straws", "Ann,Bob,Cy", true);
    for action in ["roll: 6", "roll: 6", "roll: 6"] {
        state = window.act(&state, action);
    }
    let gained = |state: &Value| {
        let review = window.call("review", json!({"id": state["ticket"]["id"]}));
        [0, 1, 2].map(|seat| number(&review["seats"][seat]["gained"]))
    };
    let (before, after) = (gained(&state), gained(&window.act(&state, "take")));
    for (seat, share) in [0.0, 5.0 / 6.0, 0.0].into_iter().enumerate() {
        assert!((after[seat] - before[seat] - share).abs() < 1e-12, "seat {seat}");
    }
}

#[test]
fn computers_finish_it_and_the_review_s_sums_hold() {
    let window = Window::new();
    let mut most_lost: f64 = 0.0;
    for _ in 0..30 {
        let mut state = window.start("straws", "easy,expert,easy", false);
        assert_eq!(state["players"][2]["name"], "easy 2");
        while !state["turn"].is_null() {
            state = window.act(&state, "computer");
        }
        let review = window.call("review", json!({"id": state["ticket"]["id"]}));
        let part = |seat: usize, name: &str| number(&review["seats"][seat][name]);
        for seat in 0..3 {
            let sum = part(seat, "start") + part(seat, "luck") - part(seat, "lost")
                + part(seat, "gained");
            assert!((sum - f64::from(state["winners"] == json!([seat + 1]))).abs() < 1e-9);
        }
        // Dice and mistakes only move chances from one seat to another.
        let total = |name| (0..3).map(|seat| part(seat, name)).sum::<f64>();
        assert!(total("luck").abs() < 1e-9 && (total("lost") - total("gained")).abs() < 1e-9);
        assert_eq!(part(1, "lost"), 0.0);
        most_lost = most_lost.max(total("lost"));
    }
    assert!(most_lost > 0.05, "the easy players must err, or the sums prove nothing");
}

#[test]
fn its_moves_are_graded_by_its_own_thresholds() {
    let window = Window::new();
    let mut state = window.start("straws", "Ann,Bob,Cy", false);
    while !state["turn"].is_null() {
        state = window.act(&state, "take");
    }
    let review = window.call("review", json!({"id": state["ticket"]["id"]}));
    // By the usual thresholds these would be inaccuracies.
    let moves = review["moves"].as_array().unwrap().iter();
    let close: Vec<_> =
        moves.filter(|each| (0.01..0.02).contains(&number(&each["lost"]))).collect();
    assert!(!close.is_empty() && close.iter().all(|each| each["grade"] == "mistake"), "{review}");
}

#[test]
fn its_solver_s_chances_are_those_of_a_simulation() {
    let window = Window::new();
    let state = window.start("straws", "Ann,Bob,Cy", false);
    let outlook = window.call("outlook", json!({"ticket": state["ticket"]}));
    let (seats, games) = (vec!["expert".into(); 3], 20_000);
    let simulation = Simulation {
        options: &Value::Null,
        seats: &seats,
        games,
        seed: Seed(1),
        progress: &|_| {},
    };
    for (seat, wins) in (GAMES[3].simulate)(&simulation).unwrap().wins.into_iter().enumerate() {
        assert!((wins as f64 / games as f64 - number(&outlook["values"][seat])).abs() < 0.011);
    }
}
