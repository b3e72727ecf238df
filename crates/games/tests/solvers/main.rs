//! The solvers, against published values, plain solvers and simulation.
#![cfg(test)]

mod against_plain;
mod computers;
mod plain;
mod reference;

use hotseat_engine::{Game, Seed};
use serde_json::Value;

fn opening<G: Game>(options: Value, seed: u64) -> G {
    let options = serde_json::from_value(options).unwrap();
    let deal = G::deal(&options, &mut Seed(seed).deal_rng()).unwrap();
    G::start(&options, deal, *G::SEATS.start()).unwrap()
}

#[track_caller]
fn assert_near(found: f64, expected: f64, within: f64, what: impl std::fmt::Display) {
    assert!((found - expected).abs() <= within, "{what}: {found}, not {expected}");
}
