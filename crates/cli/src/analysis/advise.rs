//! Every legal move in a described position, best first.

use std::io::{self, Write};

use clap::{ArgMatches, Command};
use serde_json::{Value, json};

use crate::console_game::Finding;
use crate::failure::Failure;
use crate::{games, summary, table, why};

/// In words, `--why` explains the move that wins most often, and this many from the top.
const EXPLAINED: usize = 3;

pub fn command() -> Command {
    Command::new("advise")
        .about("List the legal moves in a position with their values, best first")
        .subcommand_required(true)
        .arg(why::flag("Say why one move is better than another").global(true))
        .subcommands(games::ALL.iter().map(|game| (game.advise_command)()))
}

pub fn run(game: &str, flags: &ArgMatches) -> Result<(), Failure> {
    let why::Advice { moves: advice, exact } = (games::find(game).advise)(flags)?;
    if flags.get_flag("json") {
        let choices: Value = advice.into_iter().map(|finding| finding.object).collect();
        let mut object = json!({"choices": choices});
        if !exact {
            object["exact"] = false.into();
        }
        return Ok(summary::print(&object)?);
    }
    // Numbers are aligned right, and words left.
    let numeric = advice.iter().all(|finding| finding.words.parse::<f64>().is_ok());
    let name = |finding: &Finding| finding.object["move"].as_str().unwrap_or_default().to_owned();
    let (labels, rows) = (if numeric { 1 } else { 2 }, advice.iter());
    let mut out = io::stdout().lock();
    table::write(
        &mut out,
        ["Move", if exact { "Value" } else { "Estimate" }],
        labels,
        rows.map(|it| [name(it), it.words.clone()]),
    )?;

    let mut said = Vec::new();
    let chances = advice.iter().rev().filter_map(|it| Some((it.object["chance"].as_f64()?, it)));
    let wins_most = chances.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, finding)| finding);
    for finding in wins_most.into_iter().chain(advice.iter().take(EXPLAINED)) {
        // A good move is explained against a worse one, which would then say the same again.
        if let Some(why) = finding.object["why"].as_str().filter(|why| !said.contains(why)) {
            writeln!(out, "\n{why}")?;
            said.push(why);
        }
    }
    Ok(())
}
