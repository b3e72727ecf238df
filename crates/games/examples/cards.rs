//! Measures the solver on other cards beside the official one, for the benchmark. Prints a name and a
//! figure on each line: milliseconds, or for `maxi-mean` points.
//!
//! With a number as its argument, it plays that many games of Maxi Yatzy for `maxi-mean` instead.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use hotseat_engine::{Choice, Computer, Dice, Face, Game, Level, Match, Seat, Seed, Setup, Solver};
use hotseat_games::yahtzee::{Card, CardFile, Options, Yahtzee, YahtzeeSolver};
use rayon::prelude::*;
use serde_json::json;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    1e3 * start.elapsed().as_secs_f64()
}

fn opening(rules: Card) -> Outcome<Yahtzee> {
    Ok(Yahtzee::start(&Options { rules }, (), 1)?)
}

fn maxi() -> Outcome<Card> {
    Ok(Card::built_in("maxi-yatzy").ok_or("no such card")?)
}

fn main() -> Outcome {
    if let Some(games) = std::env::args().nth(1) {
        return experts_mean(games.parse()?);
    }
    for seed in 0..7 {
        let official = opening(Card::default())?;
        println!("official {}", milliseconds(|| YahtzeeSolver::solve(&official)));
        for faces in 0..=6 {
            let game = opening(slow_card(faces)?)?;
            println!("faces-{faces} {}", milliseconds(|| YahtzeeSolver::solve(&game)));
        }
        waits(seed)?;
    }
    Ok(())
}

/// A card of 13 boxes that is as slow as we could make it: it has extra Yahtzees and points for the
/// first roll, and nearly every roll scores in each lower box.
fn slow_card(faces: usize) -> Outcome<Card> {
    let upper = (7 - faces..=6).map(|face| json!({"name": format!("Face {face}"), "face": face}));
    let alike = json!({"name": "Alike", "alike": [5], "scores": 50});
    let lower = (faces..12).map(|plus| {
        json!({"name": format!("Pair {plus}"), "alike": [2], "scores": "all", "plus": plus, "first_roll": 5})
    });
    let boxes: Vec<_> = upper.chain([alike]).chain(lower).collect();
    let needs = (7 - faces..=6).sum::<usize>() * 3;
    let bonus = (faces > 0).then(|| json!({"needs": needs, "points": 35}));
    let extra = json!({"points": 100, "joker": if faces == 6 { "forced" } else { "none" }});
    let file = json!({"name": "Slow", "upper_bonus": bonus, "extra": extra, "box": boxes});
    Ok(Card::new(serde_json::from_value::<CardFile>(file)?)?)
}

/// Asks for a hint at every decision of a game for two.
fn waits(seed: u64) -> Outcome {
    let (names, levels) = (vec!["A".into(), "B".into()], vec![Some(Level::Expert); 2]);
    let setup =
        Setup { options: json!({"rules": maxi()?}), names, levels, dice: Dice::seeded(Seed(seed)) };
    let mut game = Match::new(hotseat_games::find(Yahtzee::ID)?, "timed".into(), setup)?;
    let (computer, mut waits) = (Computer::default(), Vec::new());
    while game.computer_to_move().is_some() {
        if game.position().has_choice() {
            waits.push(milliseconds(|| computer.hint(game.position())));
        }
        let choice = game.position().forced_move().or_else(|| game.computer_move(&computer));
        game.play(&choice.ok_or("the game goes on")?, &[])?;
    }
    println!("maxi-first-hint {}", waits[0]);
    println!("maxi-longest-wait {}", waits[1..].iter().copied().fold(0.0, f64::max));
    Ok(())
}

/// Prints each game's final score less its luck. That has the same mean as the score, since luck is 0
/// on average, and varies far less. A game stops once its value is exact.
fn experts_mean(games: u64) -> Outcome {
    let start = opening(maxi()?)?;
    let solver = YahtzeeSolver::solve(&start);
    black_box(solver.values(&mut <_>::default(), &start));
    let play = |seed: u64| {
        let (mut game, mut memo, mut luck) = (start.clone(), <_>::default(), 0.0);
        let mut faces = Seed(seed).faces(Seat::FIRST, 0);
        loop {
            let best = Choice::best(solver.choices(&mut memo, &game));
            if YahtzeeSolver::scale(&game).exact {
                return best.value - luck;
            }
            let dice = game.check(&best.choice).unwrap_or(0);
            let mut value_after = |faces: &[Face]| {
                let mut next = game.clone();
                next.apply(&best.choice, faces);
                solver.values(&mut memo, &next)[0]
            };
            let rolled: Vec<_> = faces.by_ref().take(dice).collect();
            if dice > 0 {
                // Before a turn the value is only the fitted one, so there we average over the rolls.
                let is_first = game.moves().len() == 1;
                let mean =
                    if is_first { mean_over_rolls(dice, &mut value_after) } else { best.value };
                luck += value_after(&rolled) - mean;
            }
            game.apply(&best.choice, &rolled);
        }
    };
    for score in (0..games).into_par_iter().map(play).collect::<Vec<_>>() {
        println!("maxi-mean {score}");
    }
    Ok(())
}

fn mean_over_rolls(dice: usize, mut value: impl FnMut(&[Face]) -> f64) -> f64 {
    let factorial = |n: usize| (1..=n).product::<usize>() as f64;
    let weighted = hotseat_games::yahtzee::Roll::every(dice).map(|roll| {
        let repeats: f64 =
            Face::ALL.iter().map(|&face| factorial(roll.count(face).into())).product();
        factorial(dice) / repeats * value(&roll)
    });
    weighted.sum::<f64>() / 6_f64.powi(dice as i32)
}
