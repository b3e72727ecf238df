//! Times each fast solver beside its plain one, for the benchmark. Prints a name and milliseconds
//! on each line.

#[allow(dead_code, reason = "the answers are the tests' business")]
#[path = "../tests/solvers/plain.rs"]
mod plain;

use std::hint::black_box;
use std::time::Instant;

use hotseat_engine::{Error, Game, Seed, Solver};
use hotseat_games::arena::{self, Arena, ArenaSolver};
use hotseat_games::pig::{Pig, PigSolver};

fn time<T>(name: &str, work: impl FnOnce() -> T) {
    let start = Instant::now();
    black_box(work());
    println!("{name} {}", 1e3 * start.elapsed().as_secs_f64());
}

fn main() -> Result<(), Error> {
    let pig = Pig::start(&Default::default(), (), 2)?;
    let options = arena::Options { any_deal: true, ..Default::default() };
    for seed in 0..5 {
        time("pig", || PigSolver::solve(&pig));
        time("plain-pig", || plain::pig(100));
        let map = Arena::start(&options, Arena::deal(&options, &mut Seed(seed).deal_rng())?, 2)?;
        time("arena", || ArenaSolver::solve(&map));
        time("plain-arena", || plain::Arena::solve(&map.map().rows()));
    }
    Ok(())
}
