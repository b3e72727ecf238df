//! Pig in the console.

mod dialogue;

use clap::{Arg, ArgMatches, Command, value_parser};
use hotseat_engine::Game;
use hotseat_games::pig::{Move, Options, Pig, PigSolver};
use serde_json::json;

use crate::console_game::{
    ConsoleGame, Finding, best_value, moves_by_value, opening, with_options,
};
use crate::dialogue::Dialogue;
use crate::failure::{Failure, wrong_call};
use crate::figures::CHANCE_DECIMALS;

impl ConsoleGame for Pig {
    fn dialogue() -> Box<dyn Dialogue> {
        Box::new(dialogue::PigDialogue)
    }

    fn solve_command() -> Command {
        with_options(Self::ID).about("The chance of winning")
    }

    fn solve(flags: &ArgMatches) -> Result<Finding, Failure> {
        let value = best_value(&opening::<Self>(flags)?, CHANCE_DECIMALS);
        let words = format!("With best play, seat 1's chance of winning is {value}.");
        Ok(Finding { object: json!({"value": value}), words })
    }

    fn advise_command() -> Command {
        let number = |name, default: i64, help| {
            let flag = Arg::new(name).long(name).value_name("N").help(help);
            flag.value_parser(value_parser!(i64))
                .allow_negative_numbers(true)
                .default_value(default.to_string())
        };
        Command::new(Self::ID).about("By the chance of winning").args([
            number("target", Options::default().target, "The score that wins"),
            number("score", 0, "The banked score of the player to act"),
            number("opponent", 0, "The other player's score"),
            number("turn-total", 0, "The points at risk"),
        ])
    }

    fn to_advise_on(flags: &ArgMatches) -> Result<Self, Failure> {
        let number = |name| flags.get_one(name).copied().unwrap_or(0);
        let [target, score, opponent, total] =
            ["target", "score", "opponent", "turn-total"].map(number);
        Self::described(target, score, opponent, total).map_err(wrong_call)
    }

    fn advise(&self, solver: &PigSolver, memo: &mut ()) -> Vec<(Move, Finding)> {
        moves_by_value(self, solver, memo, CHANCE_DECIMALS)
    }
}
