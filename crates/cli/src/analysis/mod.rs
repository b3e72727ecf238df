//! `solve`, `advise`, `deal` and `simulate`. None of them touches the saved games.

mod advise;
mod deal;
mod simulate;
mod solve;

use clap::{Arg, ArgMatches, Command, value_parser};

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
        "simulate" => simulate::run(game, flags),
        other => unreachable!("{other} is not among `commands`"),
    }
}
