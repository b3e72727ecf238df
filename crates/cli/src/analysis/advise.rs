//! Every legal move in a described position, best first.

use std::io;

use clap::{Arg, ArgMatches, Command, value_parser};
use hotseat_engine::{Face, Game, Solver};
use hotseat_games::arena::{Arena, ArenaSolver};
use hotseat_games::pig::{self, Pig};
use hotseat_games::yahtzee::Yahtzee;
use serde_json::{Value, json};

use super::solve::{in_words, needing_a_map};
use super::{CHANCE_DECIMALS, SCORE_DECIMALS, opening, rounded, typed, with_options, wrong_call};
use crate::failure::Failure;
use crate::{summary, table};

pub fn command() -> Command {
    let flag = |name, value, help| Arg::new(name).long(name).value_name(value).help(help);
    let number = |name, default: i64, help| {
        let number = flag(name, "N", help).value_parser(value_parser!(i64));
        number.allow_negative_numbers(true).default_value(default.to_string())
    };
    let pig = Command::new(Pig::ID).about("By the chance of winning").args([
        number("target", pig::Options::default().target, "The score that wins"),
        number("score", 0, "The banked score of the player to act"),
        number("opponent", 0, "The other player's score"),
        number("turn-total", 0, "The points at risk"),
    ]);
    let yahtzee = with_options(Yahtzee::ID).about("By the expected final total").args([
        flag("card", "BOXES", "The filled boxes, as in ones=3,yahtzee=50"),
        flag("dice", "FACES", "The five dice, as in 11666").required(true),
        flag("rolls-left", "N", "0, 1 or 2").value_parser(value_parser!(u8)).default_value("2"),
    ]);
    Command::new("advise")
        .about("List the legal moves in a position with their values, best first")
        .subcommand_required(true)
        .subcommands([pig, needing_a_map(with_options(Arena::ID)).about("By outcome"), yahtzee])
}

/// A choice as JSON, and its value in words.
type Advice = (Value, String);

pub fn run(game: &str, flags: &ArgMatches) -> Result<(), Failure> {
    let advice = match game {
        Pig::ID => {
            let number = |name| flags.get_one(name).copied().unwrap_or(0);
            let [target, score, opponent, total] =
                ["target", "score", "opponent", "turn-total"].map(number);
            let game = Pig::described(target, score, opponent, total).map_err(wrong_call)?;
            by_value(&game, CHANCE_DECIMALS)
        }
        Yahtzee::ID => by_value(&yahtzee(flags)?, SCORE_DECIMALS),
        _ => by_outcome(typed(&opening(game, flags)?)),
    };
    if flags.get_flag("json") {
        let choices: Value = advice.into_iter().map(|(choice, _)| choice).collect();
        return Ok(summary::print(&json!({"choices": choices}))?);
    }
    let row = |(choice, value): Advice| [choice["move"].as_str().unwrap_or_default().into(), value];
    let labels = if game == Arena::ID { 2 } else { 1 };
    Ok(table::write(&mut io::stdout(), ["Move", "Value"], labels, advice.into_iter().map(row))?)
}

fn by_value<G: Game>(game: &G, decimals: i32) -> Vec<Advice> {
    let mut choices = G::Solver::solve(game).choices(&mut Default::default(), game);
    choices.sort_by(|a, b| b.value.total_cmp(&a.value));
    let advice = choices.into_iter().map(|choice| {
        let value = rounded(choice.value, decimals);
        (
            json!({"move": game.plan(&choice.choice).to_string(), "value": value}),
            format!("{value:.4}"),
        )
    });
    advice.collect()
}

fn by_outcome(arena: &Arena) -> Vec<Advice> {
    let mut outcomes = ArenaSolver::solve(arena).outcomes(arena);
    outcomes.sort_by_key(|(_, outcome)| -outcome.rank());
    let advice = outcomes.into_iter().map(|(choice, outcome)| {
        let (value, moves) = (outcome.value(), outcome.moves());
        (json!({"move": choice.to_string(), "value": value, "moves": moves}), in_words(outcome))
    });
    advice.collect()
}

fn yahtzee(flags: &ArgMatches) -> Result<Yahtzee, Failure> {
    let rules = typed::<Yahtzee>(&opening(Yahtzee::ID, flags)?).view().rules;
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
