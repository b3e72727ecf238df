//! The solvers, against published values, plain solvers and simulation.
#![cfg(test)]

mod against_plain;
mod calibration;
mod cards;
mod coach;
mod computers;
mod contest;
mod even_deals;
mod handicaps;
mod pad;
mod pig_tables;
mod plain;
mod plain_battle;
mod plain_tournament;
mod puzzles;
mod ratings;
mod reasons;
mod reference;
mod skills;
mod tournament;

use hotseat_engine::{Dice, Face, Game, Level, Match, Seed, Setup};
use hotseat_games::yahtzee::Card;
use serde_json::Value;

/// The share of a long simulation that is played: a quarter, or all in `cargo xtask test --full`.
fn sampled_share() -> f64 {
    if std::env::var("HOTSEAT_FULL").as_deref() == Ok("1") { 1.0 } else { 0.25 }
}

/// How many of a long simulation's games to play.
fn sampled(games: u64) -> u64 {
    (games as f64 * sampled_share()) as u64
}

/// A long simulation's margin for chance, which doubles when a quarter of its games are played.
fn widened(margin: f64) -> f64 {
    margin / sampled_share().sqrt()
}

fn opening<G: Game>(options: Value, seed: u64) -> G {
    let options = serde_json::from_value(options).unwrap();
    let deal = G::deal(&options, &mut Seed(seed).deal_rng()).unwrap();
    G::start(&options, deal, *G::SEATS.start()).unwrap()
}

fn card(key: &str) -> Card {
    Card::built_in(key).unwrap()
}

fn card_file(name: &str) -> Card {
    let path = format!("{}/tests/reference/cards/{name}", env!("CARGO_MANIFEST_DIR"));
    Card::read(&std::fs::read_to_string(path).unwrap()).unwrap()
}

/// The six cards that have a published best score, or cases in `yahtzee.jsonl`.
fn oldest_cards() -> impl Iterator<Item = Card> {
    Card::every_built_in().take(6)
}

#[track_caller]
fn assert_near(found: f64, expected: f64, within: f64, what: impl std::fmt::Display) {
    assert!((found - expected).abs() <= within, "{what}: {found}, not {expected}");
}

fn begin(game: &str, options: Value, levels: &[Option<Level>], dice: Dice) -> Match {
    let names = (1..=levels.len()).map(|seat| format!("Player {seat}")).collect();
    let setup = Setup { options, names, levels: levels.into(), dice };
    Match::new(hotseat_games::find(game).unwrap(), "test".into(), setup).unwrap()
}

/// People with real dice. Semicolons part the moves, each as a record writes it.
fn played(game: &str, options: Value, seats: usize, moves: &str) -> Match {
    let dice = Dice { real: true, ..Dice::seeded(Seed(1)) };
    let mut game = begin(game, options, &vec![None; seats], dice);
    for step in moves.split(';').filter(|step| !step.trim().is_empty()) {
        let (choice, faces) = step.split_once(':').unwrap_or((step, ""));
        game.play(choice, &Face::parse_all(faces).unwrap()).unwrap();
    }
    game
}
