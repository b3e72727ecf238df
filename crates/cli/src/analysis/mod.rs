//! `solve`, `advise`, `deal` and `simulate`. None of them touches the saved games.

mod advise;
mod deal;
mod simulate;
mod solve;

use std::path::Path;

use clap::{Arg, ArgMatches, Command, value_parser};
use hotseat_engine::{Game, Match};
use hotseat_session::launch::{self, LaunchError};

use crate::args;
use crate::failure::Failure;

pub fn commands() -> [Command; 4] {
    let threads = Arg::new("threads")
        .long("threads")
        .value_name("N")
        .value_parser(value_parser!(u16).range(1..=1024))
        .help("How many threads to use [default: one for each core]");
    [solve::command(), advise::command(), deal::command(), simulate::command()].map(|command| {
        command.args([args::json("Print one JSON object"), threads.clone()].map(|a| a.global(true)))
    })
}

pub fn run(command: &str, flags: &ArgMatches) -> Result<(), Failure> {
    let (game, flags) = flags.subcommand().unwrap_or(("", flags));
    if let Some(&threads) = flags.get_one::<u16>("threads") {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into());
        pool.build_global().map_err(|error| Failure::Other(error.to_string()))?;
    }
    match command {
        "solve" => solve::run(game, flags),
        "advise" => advise::run(game, flags),
        "deal" => deal::run(flags),
        _ => simulate::run(game, flags),
    }
}

fn wrong_call(cause: impl ToString) -> Failure {
    LaunchError::WrongCall(cause.to_string()).into()
}

/// A subcommand with a game's options and a seed, but no seats.
fn with_options(game: &'static str) -> Command {
    let rules = hotseat_games::find(game).expect("the id is a game's own");
    Command::new(game).args(launch::option_args(rules)).arg(launch::seed_arg())
}

/// The opening of the game that [`with_options`] describes.
fn opening(game: &str, flags: &ArgMatches) -> Result<Match, Failure> {
    launch::unseated(game, flags, Path::new(""))?.begin().map_err(wrong_call)
}

fn typed<G: Game>(game: &Match) -> &G {
    game.position().of::<G>().expect("the game was begun by its id").0
}

/// Keeps digits that mean nothing out of the output.
pub fn rounded(value: f64, decimals: i32) -> f64 {
    (value * 10_f64.powi(decimals)).round() / 10_f64.powi(decimals)
}

const CHANCE_DECIMALS: i32 = 9;
const SCORE_DECIMALS: i32 = 4;
