//! The arena in the console.

mod dialogue;
mod drawing;

use clap::{ArgMatches, Command};
use hotseat_engine::{Game, Solver, Why};
use hotseat_games::arena::{Arena, ArenaSolver, Line, Move, Outcome, Reason, RuleSet};
use serde_json::json;

pub use self::dialogue::no_fair_map;
use crate::console_game::{
    ConsoleGame, Finding, best_value, compared, moves_by_value, opening, with_options,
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

    fn to_advise_on(flags: &ArgMatches) -> Result<Self, Failure> {
        opening(flags)
    }

    fn advise(&self, solver: &ArenaSolver, memo: &mut ()) -> Vec<(Move, Finding)> {
        if self.rule_set() == RuleSet::Tournament {
            return moves_by_value(self, solver, memo, CHANCE_DECIMALS);
        }
        let mut outcomes = solver.outcomes(self);
        outcomes.sort_by_key(|(_, outcome)| -outcome.rank());
        let finding = |(choice, outcome): (Move, Outcome)| {
            let (name, value, moves) = (choice.to_string(), outcome.value(), outcome.moves());
            let object = json!({"move": name, "value": value, "moves": moves});
            (choice, Finding { object, words: in_words(outcome) })
        };
        outcomes.into_iter().map(finding).collect()
    }

    fn illustrate(why: &Why<Reason>) -> Vec<String> {
        let Reason::Map { lines, .. } = &why.reason else { return Vec::new() };
        let to_a_battle = lines.iter().zip(compared(why)).filter(|(line, _)| line.battle.is_some());
        let in_words = |(line, name): (&Line, String)| {
            let walkers = ["you", "they"].into_iter().cycle().zip(&line.walks);
            let cells: Vec<_> = walkers.map(|(who, walk)| format!("{who} {}", walk.to)).collect();
            format!("Best play from {name}: {}.", cells.join(", "))
        };
        to_a_battle.map(in_words).collect()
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
