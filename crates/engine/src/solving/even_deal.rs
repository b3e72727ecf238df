//! Finds a seed whose deal is even between ordinary players, and not only between perfect ones.
//!
//! Two `medium` players play each candidate again and again. Most uneven deals show it within a few
//! dozen games, so only the one that is taken gets all of them.

use serde_json::Value;

use super::computer::require_solvers;
use super::simulate::{Policy, Totals, play_out};
use crate::game::json::to_json;
use crate::game::options::read_options;
use crate::game::{Error, Game, GameOptions, Level, Memo, Seed, Solver};

/// After this many decided games, the first seat's share of them may be this far from a half.
const TRIALS: [(u64, f64); 3] = [(24, 0.25), (72, 0.15), (200, 0.11)];
/// A deal that needs more games than this for each decided one is dull as well as hard to judge.
const MOST_GAMES_PER_DECIDED: u64 = 4;
/// Some options allow no even deal. The one that came nearest is then taken.
const CANDIDATES: u64 = 24;

/// Returns one of the seeds that follow from `source`, with its deal.
pub(crate) fn even_deal<G: Game>(options: &Value, source: Seed) -> Result<(Seed, Value), Error> {
    require_solvers();
    let options: G::Options = read_options(options)?;
    let deal_with = |options, seed: Seed| G::deal(options, &mut seed.deal_rng());
    let as_it_comes = || Ok((source, to_json(&deal_with(&options, source)?)));
    let Some(any_deal) = options.with_any_deal() else { return as_it_comes() };
    let (mut nearest, mut least_off) = (None, f64::INFINITY);
    for seed in (0..CANDIDATES).map(|number| source.of_game(number)) {
        // Fairness is checked here, so that one solution serves for that and for the trials.
        let deal = deal_with(&any_deal, seed)?;
        let written = to_json(&deal);
        let opening = G::start(&options, deal, *G::SEATS.start())?;
        let solver = G::Solver::solve(&opening);
        if !solver.is_fair(&opening) {
            continue;
        }
        match imbalance(&opening, &solver, seed) {
            None => return Ok((seed, written)),
            Some(off) if off < least_off => (nearest, least_off) = (Some((seed, written)), off),
            Some(_) => {}
        }
    }
    nearest.map_or_else(as_it_comes, Ok)
}

/// How far the first seat's share is from a half, or nothing if the opening passes every trial.
fn imbalance<G: Game>(opening: &G, solver: &G::Solver, seed: Seed) -> Option<f64> {
    let mut memo = Memo::<G>::default();
    let seats = *G::SEATS.start();
    let policies: Vec<_> = (0..seats).map(|_| Policy::Level(Level::Medium)).collect();
    let (mut totals, mut games) = (Totals::new(seats), 0);
    for (decided, leeway) in TRIALS {
        while games - totals.draws < decided && games < MOST_GAMES_PER_DECIDED * decided {
            play_out(
                opening.clone(),
                solver,
                &mut memo,
                &policies,
                seed.of_game(games),
                &mut totals,
            );
            games += 1;
        }
        let off = (totals.wins[0] as f64 / decided as f64 - 0.5).abs();
        if games - totals.draws < decided {
            return Some(0.5);
        } else if off > leeway {
            return Some(off);
        }
    }
    None
}
