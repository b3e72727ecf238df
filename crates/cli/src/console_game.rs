//! What a game provides to the console: its dialogue, its reasons, and its parts of `solve` and `advise`.

use std::path::Path;

use clap::{ArgMatches, Command};
use hotseat_engine::{Choice, Game, Memo, Solver, Teach, Why};
use hotseat_session::launch;
use serde_json::{Value, json};

use crate::dialogue::{Dialogue, downcast};
use crate::failure::{Failure, wrong_call};
use crate::figures::{ESTIMATE_DECIMALS, percent, rounded};

pub trait ConsoleGame: Teach {
    fn dialogue() -> Box<dyn Dialogue>;
    /// The game's subcommand of `solve`.
    fn solve_command() -> Command;
    /// The value of the opening for seat 1.
    fn solve(flags: &ArgMatches) -> Result<Finding, Failure>;
    /// The game's subcommand of `advise`.
    fn advise_command() -> Command;
    /// The position that those flags describe.
    fn to_advise_on(flags: &ArgMatches) -> Result<Self, Failure>;
    /// Every legal move, best first. Each object has a `move` and a `value`.
    fn advise(&self, solver: &Self::Solver, memo: &mut Memo<Self>) -> Vec<(Self::Move, Finding)>;
    /// Words for what the window draws beside a reason.
    fn illustrate(_why: &Why<Self::Reason>) -> Vec<String> {
        Vec::new()
    }
    /// The keys that `advise --why` adds to a move's object.
    fn figures(&self, _solver: &Self::Solver, _choice: &Self::Move) -> Vec<(&'static str, Value)> {
        Vec::new()
    }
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

/// Advice for a game whose moves have a value, and perhaps a chance of winning besides.
pub fn moves_by_value<G: Game>(
    game: &G,
    solver: &G::Solver,
    memo: &mut Memo<G>,
    decimals: i32,
) -> Vec<(G::Move, Finding)> {
    let mut choices = solver.choices(memo, game);
    choices.sort_by(|a, b| b.value.total_cmp(&a.value));
    let finding = |Choice { choice, value }| {
        let (name, value) = (game.plan(&choice).to_string(), rounded(value, decimals));
        let (mut object, mut words) =
            (json!({"move": name, "value": value}), format!("{value:.4}"));
        if let Some(chance) = solver.forecast(memo, game, &choice).chance {
            object["chance"] = rounded(chance, ESTIMATE_DECIMALS).into();
            words += &format!(", an estimated {} to win", percent(chance));
        }
        (choice, Finding { object, words })
    };
    choices.into_iter().map(finding).collect()
}

/// The moves that a reason compares, in quotation marks.
pub fn compared<Reason>(why: &Why<Reason>) -> [String; 2] {
    [&why.better, &why.worse].map(|it| format!("\"{}\"", it.name))
}
