//! Simulation agrees with theory, and the levels are as strong as they claim.

use hotseat_engine::{Simulation, Totals};
use serde_json::json;

use crate::*;

pub fn simulate(game: &str, options: Value, seats: &[&str], games: u64) -> Totals {
    let seats: Vec<_> = seats.iter().map(|&seat| seat.into()).collect();
    let simulation =
        Simulation { options: &options, seats: &seats, games, seed: Seed(1), progress: &|_| {} };
    (hotseat_games::find(game).unwrap().simulate)(&simulation).unwrap()
}

/// Three standard errors of a mean.
fn sampling_error(deviation: f64, games: u64) -> f64 {
    3.0 * deviation / (games as f64).sqrt()
}

#[test]
fn yahtzee_means_are_those_of_the_levels() {
    for (level, mean, games) in [
        ("easy", 180.0, 3_000),
        ("medium", 215.0, 3_000),
        ("hard", 240.0, 3_000),
        ("expert", 254.5877, 20_000),
    ] {
        let found = simulate("yahtzee", json!({}), &[level], games).scores[0] as f64 / games as f64;
        assert_near(found, mean, sampling_error(60.0, games), level);
    }
}

#[test]
fn expert_going_first_beats_holding_at_20_as_often_as_theory_says() {
    let games = 30_000;
    let wins = simulate("pig", json!({}), &["expert", "hold-20"], games).wins[0];
    assert_near(wins as f64 / games as f64, 0.571498, sampling_error(0.5, games), "the share");
}

#[test]
fn each_level_beats_the_one_below() {
    for (game, options, games) in [
        ("pig", json!({}), sampled(2_000)),
        ("yahtzee", json!({}), sampled(2_000)),
        ("arena", json!({"size": 8, "weapons": 3}), 60),
    ] {
        for [weak, strong] in [["easy", "medium"], ["medium", "hard"], ["hard", "expert"]] {
            let first = simulate(game, options.clone(), &[strong, weak], games).wins;
            let second = simulate(game, options.clone(), &[weak, strong], games).wins;
            let (won, lost) = (first[0] + second[1], first[1] + second[0]);
            assert!(
                won > 10 && 100 * won >= 55 * (won + lost),
                "{game}, {strong}: {won} to {lost}"
            );
            assert!(
                game != "arena" || strong != "expert" || lost == 0,
                "the expert lost a fair map"
            );
        }
    }
}

#[test]
fn two_medium_knights_nearly_always_meet() {
    assert!(simulate("arena", json!({}), &["medium", "medium"], 40).draws <= 8);
}
