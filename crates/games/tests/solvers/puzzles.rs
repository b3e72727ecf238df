//! The puzzles that the solvers make.

use std::collections::HashSet;

use hotseat_engine::{Computer, Grade};

use super::*;

#[test]
fn a_puzzle_has_one_clearly_best_move_and_in_the_arena_that_wins_in_three() {
    for rules in hotseat_games::GAMES {
        let (computer, mut seen) = (Computer::default(), HashSet::new());
        for seed in 0..30 {
            let diagram = rules.puzzle(&computer, &Value::Null, Seed(seed)).unwrap();
            let position = rules.position(&diagram).unwrap();
            let choices = computer.hint(&*position).unwrap().choices;
            let grade =
                |index: usize| computer.judge(&*position, &choices[index].choice).unwrap().grade;
            let is_clear = match rules.id {
                "pig" => choices[0].value - choices[1].value >= 0.005,
                _ => grade(1) >= Grade::Mistake,
            };
            assert!(grade(0) == Grade::Best && is_clear, "{diagram:?}");
            if rules.id == "arena" {
                assert_eq!((choices[0].value, choices[0].forecast.moves), (1.0, Some(3)));
            }
            seen.insert(diagram.layout.to_string());
        }
        assert_eq!(seen.len(), 30, "{}", rules.id);
    }
}

#[test]
fn the_answer_to_a_puzzle_of_pig_cannot_be_guessed_even_from_the_turn_total() {
    let (rules, computer) = (hotseat_games::find("pig").unwrap(), Computer::default());
    let answer = |seed| {
        let diagram = rules.puzzle(&computer, &Value::Null, Seed(seed)).unwrap();
        let hint = computer.hint(&*rules.position(&diagram).unwrap()).unwrap();
        (diagram.layout["turn_total"].as_u64().unwrap(), hint.choices[0].name == "hold")
    };
    let answers: Vec<_> = (0..200).map(answer).collect();
    let right =
        |from: u64| answers.iter().filter(|&&(total, holds)| holds == (total >= from)).count();
    assert!((80..=120).contains(&right(0)), "{} of 200 are to hold", right(0));
    let best_guess = (0..100).map(right).max().unwrap();
    assert!(best_guess < 150, "a fixed point to hold gets {best_guess} of 200");
}

/// The daily puzzle is the same for everyone only if every build makes these.
#[test]
fn a_seed_always_gives_the_same_puzzle() {
    let computer = Computer::default();
    let puzzles = hotseat_games::GAMES
        .iter()
        .map(|rules| rules.puzzle(&computer, &Value::Null, Seed(20_814)).unwrap());
    let lines: Vec<_> = puzzles.map(|puzzle| puzzle.layout.to_string()).collect();
    insta::assert_snapshot!(lines.join("\n"));
}
