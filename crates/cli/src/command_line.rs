//! The command line.

use clap::Command;
use hotseat_session::launch;

use crate::args::{id, json};
use crate::dialogue::{COMMANDS, MORE_COMMANDS};
use crate::{analysis, backup, daily, date, games, history, manual, note, records, review, stats};

const EXAMPLES: &str = "\
With no command, a terminal gets a menu.

Examples:
  hotseat-cli yahtzee --seats Ann,Bob
  hotseat-cli pig --seats Ann,hard
  hotseat-cli pig --seats Mum,Dad,Mia --handicap Mia=15
  hotseat-cli arena --riposte --seed 7
  hotseat-cli arena --rules tournament --seats Ann,easy
  hotseat-cli yahtzee --real-dice
  hotseat-cli yahtzee --daily
  hotseat-cli resume
  hotseat-cli history --limit 10
  hotseat-cli review game.hotseat
  hotseat-cli backup games.hotseat-backup
  hotseat-cli advise yahtzee --dice 11666 --rolls-left 2
  hotseat-cli simulate pig --seats expert,hold-20 --games 100000
  printf 'roll\\nhold\\n' | hotseat-cli pig --dice 5 --json";

const JSON_IN_PLAY: &str = "Print no prompts, and one object when the game or the input ends";

pub fn command() -> Command {
    let games = launch::commands().map(|game| {
        let moves = games::dialogue(game.get_name()).moves().join("\n  ");
        let more = MORE_COMMANDS.join("\n  ");
        let has_a_daily = hotseat_games::find(game.get_name()).is_ok_and(|it| it.has_a_daily);
        game.args(has_a_daily.then(daily::arg))
            .arg(json(JSON_IN_PLAY))
            .after_help(format!("What to type:\n  {moves}\n  {more}\n  {COMMANDS}"))
    });
    let resume = Command::new("resume")
        .about("Continue a saved game")
        .arg(id("The game, as history lists it [default: the unfinished game touched last]"))
        .arg(json(JSON_IN_PLAY));
    Command::new("hotseat-cli")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .after_help(EXAMPLES)
        .max_term_width(100)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(games)
        .subcommands([
            resume,
            history::command(),
            date::command(),
            note::command(),
            review::command(),
            stats::command(),
        ])
        .subcommands(records::commands())
        .subcommands(backup::commands())
        .subcommands(analysis::commands())
        .subcommands(manual::commands())
}
