//! The console: the same games as the window, for people at a terminal and for scripts.

mod args;
mod dialogue;
mod failure;
mod input;
mod manual;
mod output;
mod play;
mod summary;

use std::process::ExitCode;

use clap::ArgMatches;
use hotseat_session::{Session, launch};

use failure::Failure;

fn main() -> ExitCode {
    match run(&args::command().get_matches()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn run(matches: &ArgMatches) -> Result<(), Failure> {
    let Some((command, flags)) = matches.subcommand() else { return Ok(()) };
    match command {
        "completions" => manual::completions(flags),
        "man" => manual::man(flags),
        game => {
            let mut session = Session::default();
            session.start(launch::new_game(game, flags)?)?;
            play::play(session, flags.get_flag("json"))
        }
    }
}
