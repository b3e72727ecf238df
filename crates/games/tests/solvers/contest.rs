//! Yahtzee for the win. The benchmark measures the same over many more games.

use hotseat_engine::Computer;
use serde_json::json;

use crate::computers::simulate;
use crate::*;

const LAST_TURN: &str = "
    roll: 3 3 3 4 4; score threes; roll: 3 3 3 4 4; score threes;
    roll: 2 2 2 2 4; score twos;   roll: 2 2 4 4 4; score twos;";

#[test]
fn the_chance_in_the_last_turn_is_exact() {
    // Ann has 17 and her ones. Bob has 13, so he needs 4 more than she scores there.
    let moves = format!("{LAST_TURN} roll: 4 4 4 4 4; score ones");
    let game = played("yahtzee", json!({"rules": "three"}), 2, &moves);
    let one = 91.0 / 216.0_f64;
    let (five, four) = (one.powi(5), 5.0 * one.powi(4) * (1.0 - one));
    let chances = Computer::default().outlook(game.position()).chances.unwrap();
    assert_near(chances[1], five + four / 2.0, 1e-5, "five ones win, and four tie");
}

/// Both cards full but for chance, with Ann's filled as Bob's is, and then `last` in her chance.
fn only_chance_left(last: &str) -> String {
    let boxes = (1..=12).map(|number| format!("roll: 1 2 2 4 6; score {number};").repeat(2));
    format!("{} roll: {last}; score chance;", boxes.collect::<String>())
}

#[test]
fn far_behind_the_expert_gambles_and_far_ahead_it_takes_what_it_needs() {
    let computer = Computer::default();
    let for_the_win = |ann, bob| {
        let moves = only_chance_left(ann) + bob;
        let hint = computer.hint(played("yahtzee", json!({}), 2, &moves).position()).unwrap();
        (hint.choices[0].name.clone(), hint.for_the_win.map(|appraisal| appraisal.name))
    };
    // For points, fives are kept. Against 29 only sixes will do.
    let behind = for_the_win("6 6 6 6 5", "roll: 6 6 6 5 5");
    assert_eq!(behind, ("score chance".into(), Some("keep 666".into())));
    // For points, threes are rolled again. Against 23 that only risks the game.
    let ahead = for_the_win("6 6 6 3 2", "roll: 6 6 6 3 1; roll D5: 3");
    assert_eq!(ahead, ("keep 666".into(), Some("score chance".into())));
}

#[test]
fn the_expert_beats_a_player_for_points() {
    let (games, options) = (sampled(10_000), json!({"rules": "yatzy"}));
    let first = simulate("yahtzee", options.clone(), &["expert", "max-score"], games).wins;
    let second = simulate("yahtzee", options, &["max-score", "expert"], games).wins;
    // Both seatings have the same dice, so a player for points would come out exactly level.
    let lead = (first[0] + second[1]) as f64 - (first[1] + second[0]) as f64;
    assert!(lead / (4 * games) as f64 >= 0.01, "{first:?} and {second:?}");
}

#[test]
fn the_estimate_is_calibrated_in_every_tenth() {
    for tenth in calibration::tenths("official", &[true, false], sampled(8_000)) {
        assert_near(tenth.won(), tenth.estimated(), widened(0.02), "the share of wins");
    }
}
