//! Every legal move in a described position, best first.

use std::io;

use clap::{ArgMatches, Command};
use serde_json::{Value, json};

use crate::console_game::Finding;
use crate::failure::Failure;
use crate::{games, summary, table};

pub fn command() -> Command {
    Command::new("advise")
        .about("List the legal moves in a position with their values, best first")
        .subcommand_required(true)
        .subcommands(games::ALL.iter().map(|game| (game.advise_command)()))
}

pub fn run(game: &str, flags: &ArgMatches) -> Result<(), Failure> {
    let advice = (games::find(game).advise)(flags)?;
    if flags.get_flag("json") {
        let choices: Value = advice.into_iter().map(|finding| finding.object).collect();
        return Ok(summary::print(&json!({"choices": choices}))?);
    }
    // Numbers are aligned right, and words left.
    let numeric = advice.iter().all(|finding| finding.words.parse::<f64>().is_ok());
    let row =
        |Finding { object, words }| [object["move"].as_str().unwrap_or_default().into(), words];
    let labels = if numeric { 1 } else { 2 };
    Ok(table::write(&mut io::stdout(), ["Move", "Value"], labels, advice.into_iter().map(row))?)
}
