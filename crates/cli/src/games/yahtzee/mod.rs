//! Yahtzee in the console.

mod card;
mod dialogue;
mod plans;
mod rules;

use clap::{Arg, ArgMatches, Command, value_parser};
use hotseat_engine::{Face, Game};
use hotseat_games::yahtzee::Yahtzee;
use serde_json::json;

use crate::console_game::{
    ConsoleGame, Finding, best_value, moves_by_value, opening, with_options,
};
use crate::dialogue::Dialogue;
use crate::failure::{Failure, wrong_call};
use crate::figures::SCORE_DECIMALS;

impl ConsoleGame for Yahtzee {
    fn dialogue() -> Box<dyn Dialogue> {
        Box::new(dialogue::YahtzeeDialogue::default())
    }

    fn solve_command() -> Command {
        with_options(Self::ID).about("The expected final total")
    }

    fn solve(flags: &ArgMatches) -> Result<Finding, Failure> {
        let value = best_value(&opening::<Self>(flags)?, SCORE_DECIMALS);
        let words = format!("With best play, the expected total is {value}.");
        Ok(Finding { object: json!({"value": value}), words })
    }

    fn advise_command() -> Command {
        let flag = |name, value, help| Arg::new(name).long(name).value_name(value).help(help);
        with_options(Self::ID).about("By the expected final total").args([
            flag("card", "BOXES", "The filled boxes, as in ones=3,yahtzee=50"),
            flag("dice", "FACES", "The five dice, as in 11666").required(true),
            flag("rolls-left", "N", "0, 1 or 2").value_parser(value_parser!(u8)).default_value("2"),
        ])
    }

    fn advise(flags: &ArgMatches) -> Result<Vec<Finding>, Failure> {
        Ok(moves_by_value(&described(flags)?, SCORE_DECIMALS))
    }
}

fn described(flags: &ArgMatches) -> Result<Yahtzee, Failure> {
    let rules = opening::<Yahtzee>(flags)?.view().rules;
    let text = |name| flags.get_one::<String>(name).map_or("", String::as_str);
    let mut filled = Vec::new();
    for entry in text("card").split(',').filter(|entry| !entry.trim().is_empty()) {
        let parts =
            entry.split_once('=').and_then(|(name, n)| Some((name, n.trim().parse().ok()?)));
        filled.push(parts.ok_or_else(|| wrong_call(format!("{entry:?} is not like ones=3")))?);
    }
    let dice = Face::parse_all(text("dice")).map_err(wrong_call)?;
    let rolls_left = flags.get_one("rolls-left").copied().unwrap_or(0);
    Yahtzee::described(rules, &filled, &dice, rolls_left).map_err(wrong_call)
}
