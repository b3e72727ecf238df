//! The command line.

use clap::{Arg, ArgAction, Command};
use hotseat_session::launch;

use crate::{dialogue, manual};

const EXAMPLES: &str = "\
Examples:
  hotseat-cli yahtzee --seats Ann,Bob
  hotseat-cli pig --target 50
  hotseat-cli arena --riposte --seed 7
  hotseat-cli yahtzee --real-dice
  printf 'roll\\nhold\\n' | hotseat-cli pig --dice 5 --json";

pub fn command() -> Command {
    let games = launch::commands().map(|game| {
        let moves = dialogue::of(game.get_name()).moves().join("\n  ");
        game.arg(json("Print no prompts, and one object when the game or the input ends"))
            .after_help(format!("What to type:\n  {moves}\n  {}", dialogue::COMMANDS))
    });
    Command::new("hotseat-cli")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .after_help(EXAMPLES)
        .max_term_width(100)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(games)
        .subcommands(manual::commands())
}

pub fn json(help: &'static str) -> Arg {
    Arg::new("json").long("json").action(ArgAction::SetTrue).help(help)
}
