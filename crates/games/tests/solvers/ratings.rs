//! A rating names the level that played, whatever the dice did.

use hotseat_engine::{Computer, Par, Rating};
use rayon::prelude::*;
use serde_json::json;

use crate::*;

/// The levels play each other. Returns each one's par in each of ten games.
fn ten_games(
    game: &str,
    options: &Value,
    levels: &[Level],
    first_seed: u64,
    computer: &Computer,
) -> Vec<Vec<Par>> {
    let mut pars = vec![Vec::new(); levels.len()];
    for number in 0..10 {
        let mut seats: Vec<_> = (0..levels.len()).collect();
        seats.rotate_left(number % levels.len());
        let seated: Vec<_> = seats.iter().map(|&it| Some(levels[it])).collect();
        let dice = Dice::seeded(Seed(first_seed + number as u64));
        let mut game = begin(game, options.clone(), &seated, dice);
        while let Some(choice) = game.computer_move(computer) {
            game.play(&choice, &[]).unwrap();
        }
        seats
            .iter()
            .zip(game.losses(computer))
            .for_each(|(&it, losses)| pars[it].extend(losses.par));
    }
    pars
}

fn names_the_level(game: &str, options: Value, trials: u64) {
    for levels in PAIRS {
        let ratings: Vec<Vec<_>> = (0..trials as usize)
            .into_par_iter()
            .with_min_len(trials as usize / 2)
            .map_init(Computer::default, |computer, trial| {
                let pars = ten_games(game, &options, levels, 10 * trial as u64, computer);
                pars.iter().map(|pars| Rating::of(pars).unwrap()).collect()
            })
            .collect();
        for (index, &level) in levels.iter().enumerate() {
            let share = |is: &dyn Fn(&Rating) -> bool| {
                ratings.iter().filter(|it| is(&it[index])).count() as f64 / trials as f64
            };
            let off = |it: &Rating| (f64::from(it.rating) - Rating::place_of(level)).abs();
            let (named, covered) =
                (share(&|it| it.plays_like == level), share(&|it| off(it) <= it.margin.into()));
            println!(
                "{game}, {level} of {}: named {named}, within the margin {covered}",
                levels.len()
            );
            assert!(named >= 0.9 && covered >= 0.8, "{game}, {level}: {named}, {covered}");
        }
    }
}

const PAIRS: [&[Level]; 2] = [&[Level::Easy, Level::Medium], &[Level::Hard, Level::Expert]];

#[test]
fn ten_games_of_pig_name_the_level() {
    names_the_level("pig", json!({}), 400);
}

#[test]
fn ten_games_of_yahtzee_name_the_level() {
    names_the_level("yahtzee", json!({}), sampled(80));
}

#[test]
fn ten_tournaments_name_the_level() {
    names_the_level("arena", json!({"rules": "tournament"}), sampled(240));
}

#[test]
fn the_classic_arena_has_no_rating() {
    let pars = ten_games("arena", &json!({"size": 6}), PAIRS[0], 1, &Computer::default());
    assert_eq!(pars, [[], []]);
}
