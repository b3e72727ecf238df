//! The value of a game before its first move.

use std::io::{self, Write};

use clap::{ArgMatches, Command};

use crate::failure::Failure;
use crate::{games, summary};

pub fn command() -> Command {
    Command::new("solve")
        .about("Solve a game, and print its value for seat 1 with best play")
        .subcommand_required(true)
        .subcommands(games::ALL.iter().map(|game| (game.solve_command)()))
}

pub fn run(game: &str, flags: &ArgMatches) -> Result<(), Failure> {
    let finding = (games::find(game).solve)(flags)?;
    if flags.get_flag("json") {
        return Ok(summary::print(&finding.object)?);
    }
    Ok(writeln!(io::stdout(), "{}", finding.words)?)
}
