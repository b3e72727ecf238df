//! The puzzles that the solvers make.

use std::collections::HashSet;

use hotseat_engine::{Computer, Grade};

use super::*;

#[test]
fn a_puzzle_has_one_clearly_best_move_and_in_the_arena_that_wins_in_three() {
    for rules in hotseat_games::GAMES {
        let (computer, mut seen) = (Computer::default(), HashSet::new());
        for seed in 0..30 {
            let diagram = rules.puzzle(&computer, Seed(seed)).unwrap();
            let position = rules.position(&diagram).unwrap();
            let choices = computer.hint(&*position).unwrap().choices;
            let grade =
                |index: usize| computer.judge(&*position, &choices[index].choice).unwrap().grade;
            assert!(grade(0) == Grade::Best && grade(1) >= Grade::Mistake, "{diagram:?}");
            if rules.id == "arena" {
                assert_eq!((choices[0].value, choices[0].forecast.moves), (1.0, Some(3)));
            }
            seen.insert(diagram.layout.to_string());
        }
        assert_eq!(seen.len(), 30, "{}", rules.id);
    }
}

/// The daily puzzle is the same for everyone only if every build makes these.
#[test]
fn a_seed_always_gives_the_same_puzzle() {
    let computer = Computer::default();
    let puzzles =
        hotseat_games::GAMES.iter().map(|rules| rules.puzzle(&computer, Seed(20_814)).unwrap());
    let lines: Vec<_> = puzzles.map(|puzzle| puzzle.layout.to_string()).collect();
    insta::assert_snapshot!(lines.join("\n"));
}
