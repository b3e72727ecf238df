//! The rules of every game, played through the engine as front ends play them.
#![cfg(test)]

mod arena;
mod arena_maps;
mod cards;
mod concessions;
mod every_game;
mod history;
mod layouts;
mod pad;
mod pad_properties;
mod pig;
mod skills;
mod tournament;
mod yahtzee;

use hotseat_engine::{Dice, Face, Game, Match, Seed, Setup, Step};
use serde_json::Value;

fn try_begin(
    game: &str,
    options: Value,
    seats: usize,
    dice: Dice,
) -> Result<Match, hotseat_engine::Error> {
    let names = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus"][..seats].iter().map(|&n| n.into());
    Match::new(
        hotseat_games::find(game)?,
        "test".into(),
        Setup { options, names: names.collect(), levels: Vec::new(), dice },
    )
}

/// A game whose first faces are `listed`.
fn begin(game: &str, options: Value, seats: usize, listed: &str) -> Match {
    let dice = Dice { listed: Face::parse_all(listed).unwrap(), ..Dice::seeded(Seed(1)) };
    try_begin(game, options, seats, dice).unwrap()
}

/// People with real dice, after some steps as a record writes them.
#[track_caller]
fn with_real_dice(game: &str, options: Value, seats: usize, steps: &str) -> Match {
    let dice = Dice { real: true, ..Dice::seeded(Seed(1)) };
    let mut game = try_begin(game, options, seats, dice).unwrap();
    play(&mut game, steps);
    game
}

/// Plays moves that have semicolons between them.
#[track_caller]
fn play(game: &mut Match, moves: &str) {
    for choice in moves.split(';').filter(|choice| !choice.trim().is_empty()) {
        let Step { choice, faces } = choice.parse().unwrap();
        game.play(&choice, &faces).unwrap_or_else(|error| panic!("{choice}: {error}"));
    }
}

/// Why a move is refused. Checks that the attempt changed nothing.
#[track_caller]
fn refusal(game: &mut Match, choice: &str) -> String {
    let before = game.record().clone();
    let error = game.play(choice, &[]).expect_err(choice);
    assert_eq!(game.record(), &before);
    error.to_string()
}

fn view<G: Game>(game: &Match) -> G::View {
    game.position().of::<G>().unwrap().0.view()
}

fn turn(game: &Match) -> Option<u8> {
    game.position().turn().seat().map(|seat| seat.number())
}

fn winners(game: &Match) -> Option<Vec<u8>> {
    Some(game.position().turn().winners()?.iter().map(|seat| seat.number()).collect())
}
