//! What a game provides to the console: its dialogue, and its parts of `solve` and `advise`.

use std::path::Path;

use clap::{ArgMatches, Command};
use hotseat_engine::{Choice, Game, Solver};
use hotseat_session::launch;
use serde_json::{Value, json};

use crate::dialogue::{Dialogue, downcast};
use crate::failure::{Failure, wrong_call};
use crate::figures::rounded;

pub trait ConsoleGame: Game {
    fn dialogue() -> Box<dyn Dialogue>;
    /// The game's subcommand of `solve`.
    fn solve_command() -> Command;
    /// The value of the opening for seat 1.
    fn solve(flags: &ArgMatches) -> Result<Finding, Failure>;
    /// The game's subcommand of `advise`.
    fn advise_command() -> Command;
    /// Every legal move, best first. Each object has a `move` and a `value`.
    fn advise(flags: &ArgMatches) -> Result<Vec<Finding>, Failure>;
}

/// A result for `--json`, and the same in words.
pub struct Finding {
    pub object: Value,
    pub words: String,
}

/// A subcommand with a game's options and a seed, but no seats.
pub fn with_options(game: &'static str) -> Command {
    let rules = hotseat_games::find(game).expect("the id is a game's own");
    Command::new(game).args(launch::option_args(rules)).arg(launch::seed_arg())
}

/// The opening position that the flags of [`with_options`] describe.
pub fn opening<G: Game>(flags: &ArgMatches) -> Result<G, Failure> {
    let game = launch::unseated(G::ID, flags, Path::new(""))?.begin().map_err(wrong_call)?;
    Ok(downcast::<G>(game.position()).0.clone())
}

/// The value of the best move.
pub fn best_value<G: Game>(game: &G, decimals: i32) -> f64 {
    let choices = G::Solver::solve(game).choices(&mut Default::default(), game);
    rounded(Choice::best(choices).value, decimals)
}

/// Advice for a game whose moves have a value and nothing more.
pub fn moves_by_value<G: Game>(game: &G, decimals: i32) -> Vec<Finding> {
    let mut choices = G::Solver::solve(game).choices(&mut Default::default(), game);
    choices.sort_by(|a, b| b.value.total_cmp(&a.value));
    let finding = |choice: Choice<G::Move>| {
        let (name, value) =
            (game.plan(&choice.choice).to_string(), rounded(choice.value, decimals));
        Finding { object: json!({"move": name, "value": value}), words: format!("{value:.4}") }
    };
    choices.into_iter().map(finding).collect()
}
