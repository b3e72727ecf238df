//! The value of a game before its first move.

use std::io::{self, Write};

use clap::{ArgMatches, Command};
use hotseat_engine::{Choice, Game, Match, Solver};
use hotseat_games::arena::{Arena, ArenaSolver, Outcome};
use hotseat_games::{pig::Pig, yahtzee::Yahtzee};
use serde_json::json;

use super::{CHANCE_DECIMALS, SCORE_DECIMALS, opening, rounded, typed, with_options};
use crate::failure::Failure;
use crate::summary;

pub fn command() -> Command {
    Command::new("solve")
        .about("Solve a game, and print its value for seat 1 with best play")
        .subcommand_required(true)
        .subcommand(with_options(Pig::ID).about("The chance of winning"))
        .subcommand(needing_a_map(with_options(Arena::ID)).about("Win, draw or loss, and how soon"))
        .subcommand(with_options(Yahtzee::ID).about("The expected final total"))
}

/// A map from the system's seed would be one that nobody has seen.
pub fn needing_a_map(command: Command) -> Command {
    command.mut_arg("map", |map| map.required_unless_present("seed"))
}

pub fn in_words(outcome: Outcome) -> String {
    let moves = |count| if count == 1 { "1 move".into() } else { format!("{count} moves") };
    match outcome {
        Outcome::Win(count) => format!("wins, with the battle in {}", moves(count)),
        Outcome::Draw => "draws".into(),
        Outcome::Loss(count) => format!("loses, with the battle in {}", moves(count)),
    }
}

fn value<G: Game>(game: &Match, decimals: i32) -> f64 {
    let game = typed::<G>(game);
    let choices = G::Solver::solve(game).choices(&mut Default::default(), game);
    rounded(Choice::best(choices).value, decimals)
}

pub fn run(game: &str, flags: &ArgMatches) -> Result<(), Failure> {
    let opening = opening(game, flags)?;
    let (object, words) = match game {
        Pig::ID => {
            let value = value::<Pig>(&opening, CHANCE_DECIMALS);
            (
                json!({"value": value}),
                format!("With best play, seat 1's chance of winning is {value}."),
            )
        }
        Yahtzee::ID => {
            let value = value::<Yahtzee>(&opening, SCORE_DECIMALS);
            (json!({"value": value}), format!("With best play, the expected total is {value}."))
        }
        _ => {
            let outcome = ArenaSolver::solve(typed(&opening)).outcome(typed(&opening));
            let words = format!("With best play, seat 1 {}.", in_words(outcome));
            (json!({"value": outcome.value(), "moves": outcome.moves()}), words)
        }
    };
    Ok(if flags.get_flag("json") {
        summary::print(&object)
    } else {
        writeln!(io::stdout(), "{words}")
    }?)
}
