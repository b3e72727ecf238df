//! The arena in the console.

mod dialogue;
mod drawing;

use clap::{ArgMatches, Command};
use hotseat_engine::{Game, Solver};
use hotseat_games::arena::{Arena, ArenaSolver, Move, Outcome, RuleSet};
use serde_json::json;

pub use self::dialogue::no_fair_map;
use crate::console_game::{
    ConsoleGame, Finding, best_value, moves_by_value, opening, with_options,
};
use crate::dialogue::Dialogue;
use crate::failure::Failure;
use crate::figures::{CHANCE_DECIMALS, percent};

impl ConsoleGame for Arena {
    fn dialogue() -> Box<dyn Dialogue> {
        Box::new(dialogue::ArenaDialogue::default())
    }

    fn solve_command() -> Command {
        with_a_known_map().about("Win, draw or loss, and how soon; or in a tournament the chance")
    }

    fn solve(flags: &ArgMatches) -> Result<Finding, Failure> {
        let arena = opening::<Self>(flags)?;
        if arena.rule_set() == RuleSet::Tournament {
            let value = best_value(&arena, CHANCE_DECIMALS);
            let words = format!("With best play, seat 1 wins {} of games.", percent(value));
            return Ok(Finding { object: json!({"value": value}), words });
        }
        let outcome = ArenaSolver::solve(&arena).outcome(&arena);
        Ok(Finding {
            object: json!({"value": outcome.value(), "moves": outcome.moves()}),
            words: format!("With best play, seat 1 {}.", in_words(outcome)),
        })
    }

    fn advise_command() -> Command {
        with_a_known_map().about("By outcome, or in a tournament by the chance of winning")
    }

    fn advise(flags: &ArgMatches) -> Result<Vec<Finding>, Failure> {
        let arena = opening::<Self>(flags)?;
        if arena.rule_set() == RuleSet::Tournament {
            return Ok(moves_by_value(&arena, CHANCE_DECIMALS));
        }
        let mut outcomes = ArenaSolver::solve(&arena).outcomes(&arena);
        outcomes.sort_by_key(|(_, outcome)| -outcome.rank());
        let finding = |(choice, outcome): (Move, Outcome)| Finding {
            object: json!({"move": choice.to_string(), "value": outcome.value(), "moves": outcome.moves()}),
            words: in_words(outcome),
        };
        Ok(outcomes.into_iter().map(finding).collect())
    }
}

/// Requires a map or a seed. Without either, the answer would be about a map that nobody has seen.
fn with_a_known_map() -> Command {
    with_options(Arena::ID).mut_arg("map", |map| map.required_unless_present("seed"))
}

fn in_words(outcome: Outcome) -> String {
    let moves = |count| if count == 1 { "1 move".into() } else { format!("{count} moves") };
    match outcome {
        Outcome::Win(count) => format!("wins, with the battle in {}", moves(count)),
        Outcome::Draw => "draws".into(),
        Outcome::Loss(count) => format!("loses, with the battle in {}", moves(count)),
    }
}
