//! Measures the coach and Yahtzee's expert, for the benchmark. Prints a name and a figure on each
//! line: milliseconds, or for `miscalibration` percentage points.

#[path = "../tests/solvers/calibration.rs"]
mod calibration;

use std::hint::black_box;
use std::time::Instant;

use hotseat_engine::{Computer, Dice, Error, Face, Level, Match, Seed, Setup};
use serde_json::{Value, json};

const CALIBRATION_GAMES: u64 = 50_000;

fn time<T>(name: &str, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let done = black_box(work());
    println!("{name} {}", 1e3 * start.elapsed().as_secs_f64());
    done
}

fn begin(
    game: &str,
    options: &Value,
    seats: usize,
    level: Level,
    dice: Dice,
) -> Result<Match, Error> {
    let names = (1..=seats).map(|seat| seat.to_string()).collect();
    let setup = Setup { options: options.clone(), names, levels: vec![Some(level); seats], dice };
    Match::new(hotseat_games::find(game)?, "bench".into(), setup)
}

/// Has solved the game, and nothing that is kept from its closing turns.
fn ready_for(game: &Match) -> Computer {
    let computer = Computer::default();
    computer.outlook(&*game.shared_position(0));
    computer
}

fn reviews(name: &str, options: &Value, seats: usize) -> Result<(), Error> {
    let player = Computer::default();
    for seed in 0..9 {
        let mut game = begin(name, options, seats, Level::Medium, Dice::seeded(Seed(seed)))?;
        while let Some(choice) = game.computer_move(&player) {
            game.play(&choice, &[])?;
        }
        let computer = ready_for(&game);
        time(&format!("review-{name}-{seats}"), || game.review(&computer));
    }
    Ok(())
}

/// Explains every decision of a few games. The first reason of each works out Yahtzee's parts.
fn reasons(name: &str, options: &Value, seats: usize) -> Result<(), Error> {
    let (rules, player) = (hotseat_games::find(name)?, Computer::default());
    for seed in 0..3 {
        let mut game = begin(name, options, seats, Level::Medium, Dice::seeded(Seed(seed)))?;
        let (computer, mut label) = (ready_for(&game), format!("first-reason-{name}-{seats}"));
        while let Some(choice) = game.computer_move(&player) {
            if time(&label, || rules.why(&computer, game.position(), Some(&choice))).is_ok() {
                label = "reason".into();
            }
            game.play(&choice, &[])?;
        }
    }
    Ok(())
}

fn decisions(rules: &str, seats: usize) -> Result<(), Error> {
    let options = &json!({"rules": rules});
    for seed in 0..10 {
        let mut game = begin("yahtzee", options, seats, Level::Expert, Dice::seeded(Seed(seed)))?;
        let computer = time(&format!("getting-ready-{rules}"), || ready_for(&game));
        while let Some(choice) = time("decision", || game.computer_move(&computer)) {
            game.play(&choice, &[])?;
        }
    }
    Ok(())
}

/// The most cards that the closing turns can lead to: four upper boxes are open, the bonus is in
/// reach, and an extra Yahtzee would earn 100.
fn hardest_decision() -> Result<(), Error> {
    let dice = Dice { real: true, ..Dice::seeded(Seed(0)) };
    let mut game = begin("yahtzee", &json!({}), 2, Level::Expert, dice)?;
    for score_box in [12, 1, 2, 7, 8, 9, 10, 11, 13] {
        for _seat in 0..2 {
            let faces = if score_box == 12 { "66666" } else { "11122" };
            game.play("roll", &Face::parse_all(faces)?)?;
            game.play(&format!("score {score_box}"), &[])?;
        }
    }
    game.play("roll", &Face::parse_all("13456")?)?;
    game.play("score 3", &[])?;
    game.play("roll", &Face::parse_all("13456")?)?;
    for _ in 0..5 {
        let computer = ready_for(&game);
        time("hardest-decision", || game.computer_move(&computer));
    }
    Ok(())
}

fn main() -> Result<(), Error> {
    let (usual, yatzy) = (json!({}), json!({"rules": "yatzy"}));
    reviews("pig", &usual, 2)?;
    reviews("arena", &usual, 2)?;
    reviews("yahtzee", &usual, 2)?;
    reviews("yahtzee", &yatzy, 6)?;
    reasons("pig", &usual, 2)?;
    reasons("arena", &usual, 2)?;
    reasons("arena", &json!({"rules": "tournament"}), 2)?;
    reasons("yahtzee", &usual, 2)?;
    reasons("yahtzee", &yatzy, 6)?;
    decisions("official", 2)?;
    decisions("yatzy", 6)?;
    hardest_decision()?;
    if std::env::args().any(|arg| arg == "--calibration") {
        for (rules, experts) in
            [("official", &[true, false][..]), ("yatzy", &[true, false]), ("official", &[true; 4])]
        {
            for tenth in calibration::tenths(rules, experts, CALIBRATION_GAMES) {
                let off = 100.0 * (tenth.won() - tenth.estimated()).abs();
                println!("miscalibration-{rules}-{} {off}", experts.len());
            }
        }
    }
    Ok(())
}
