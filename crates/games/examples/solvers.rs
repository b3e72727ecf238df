//! Times each fast solver beside its plain one, for the benchmark. Prints a name and milliseconds
//! on each line.

#[allow(dead_code, reason = "the answers are the tests' business")]
#[path = "../tests/solvers/plain.rs"]
mod plain;
#[allow(dead_code, reason = "only the first blows are needed")]
#[path = "../tests/solvers/plain_battle.rs"]
mod plain_battle;
#[path = "../tests/solvers/plain_tournament.rs"]
mod plain_tournament;

use std::hint::black_box;
use std::time::Instant;

use hotseat_engine::{Error, Game, Seed, Solver};
use hotseat_games::arena::{self, Arena, ArenaSolver, RuleSet};
use hotseat_games::pig::{Pig, PigSolver};
use hotseat_games::yahtzee::{self, Instructions, YahtzeeSolver};
use serde_json::json;

fn time<T>(name: &str, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let done = black_box(work());
    println!("{name} {}", 1e3 * start.elapsed().as_secs_f64());
    done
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
    instruction_sets();
    tournaments("tournament", false)?;
    tournaments("skills", true)?;
    even_deals()
}

/// The search for a map that is even between ordinary players, under each rule set.
fn even_deals() -> Result<(), Error> {
    let rules = hotseat_games::find(Arena::ID)?;
    let tournament = arena::Options { rules: RuleSet::Tournament, ..Default::default() };
    let skills = arena::Options { skills: true, ..tournament.clone() };
    for (name, options) in
        [("classic", <_>::default()), ("tournament", tournament), ("skills", skills)]
    {
        for source in 0..41 {
            time(&format!("even-{name}"), || rules.even_deal(&json!(options), Seed(source)))?;
        }
    }
    Ok(())
}

/// Solves Yahtzee with each set of vector instructions that this machine has, in turns.
fn instruction_sets() {
    let card = yahtzee::Card::built_in("free-joker").unwrap_or_default();
    for instructions in (0..7).flat_map(|_| Instructions::available()) {
        let name = format!("{instructions:?}");
        let name = name.split('(').next().unwrap_or_default();
        time(name, || YahtzeeSolver::with(&card, instructions));
    }
}

/// Each solver starts afresh, and values every first move of a default map.
fn tournaments(name: &str, skills: bool) -> Result<(), Error> {
    let first_strikes = plain_battle::Battles::default().first_strikes(skills);
    let options = arena::Options { rules: RuleSet::Tournament, skills, ..Default::default() };
    for seed in 0..21 {
        let deal =
            time(&format!("deal-{name}"), || Arena::deal(&options, &mut Seed(seed).deal_rng()))?;
        let map = Arena::start(&options, deal, 2)?;
        time(name, || ArenaSolver::solve(&map).choices(&mut (), &map));
        time(&format!("plain-{name}"), || {
            let (rows, rounds) = (map.map().rows(), options.rounds as u8);
            let (mut search, opening) = plain_tournament::Search::new(&rows, rounds, first_strikes);
            search.walks(opening, |_, _, chance, _| _ = black_box(chance));
        });
    }
    Ok(())
}
