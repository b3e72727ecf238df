//! Pig for three to six, whose values are estimates.

use hotseat_engine::{Choice, Computer, Seat, Solver, Turn};
use hotseat_games::pig::{Options, Pig, PigSolver};
use rayon::prelude::*;
use serde_json::json;

use crate::calibration::{Tenth, merge, tally};
use crate::computers::simulate;
use crate::*;

/// Every seat's estimates in games between experts.
fn tenths(seats: usize, games: u64) -> [Tenth; 10] {
    let opening = Pig::start(&Options::default(), (), seats).unwrap();
    let solver = PigSolver::solve(&opening);
    let play = |number: u64| {
        let mut dice: Vec<_> =
            Seat::all().take(seats).map(|it| Seed(number).faces(it, 0)).collect();
        let (mut game, mut estimates) = (opening.clone(), Vec::new());
        while let Turn::Of(seat) = game.turn() {
            // Asking at every move would take three times as long, and tell no more.
            if game.view().turn_total.is_multiple_of(8) {
                estimates.push(solver.values(&mut (), &game));
            }
            let choice = Choice::best(solver.appeals(&mut (), &game, Level::Expert)).choice;
            let count = game.check(&choice).unwrap();
            game.apply(&choice, &dice[seat.index()].by_ref().take(count).collect::<Vec<_>>());
        }
        tally(&estimates, game.turn().winners().unwrap())
    };
    (0..games).into_par_iter().map(play).reduce(Default::default, merge)
}

#[test]
fn the_estimates_come_true_within_two_points_in_each_tenth() {
    for seats in [3, 4, 6] {
        // With fewer games, chance alone would move the higher tenths by a point or more.
        for tenth in tenths(seats, sampled(40_000)) {
            println!("{seats} seats: {:.3} estimated, {:.3} won", tenth.estimated(), tenth.won());
            assert_near(tenth.won(), tenth.estimated(), widened(0.02), format!("{seats} seats"));
        }
    }
}

/// The shares to beat are those of playing the best move for two players against the leader.
#[test]
fn the_expert_beats_holding_at_20_as_often_as_the_simple_policy() {
    for (seats, to_beat) in [(3, 0.395), (4, 0.322), (6, 0.250)] {
        let games = 48_000 / seats as u64;
        let wins = |seat: usize| {
            let mut table = vec!["hold-20"; seats];
            table[seat] = "expert";
            simulate("pig", json!({}), &table, games).wins[seat]
        };
        let share = (0..seats).map(wins).sum::<u64>() as f64 / 48_000.0;
        println!("{seats} seats: {share:.4}");
        assert!(share >= to_beat, "{seats} seats: {share}");
    }
}

#[test]
fn at_a_table_of_four_each_level_wins_more_than_the_one_below() {
    let mut wins = [0; 4];
    for first in 0..4 {
        let mut table = Level::ALL.map(Level::key);
        table.rotate_right(first);
        let mut won = simulate("pig", json!({}), &table, 1_500).wins;
        won.rotate_left(first);
        wins.iter_mut().zip(won).for_each(|(sum, won)| *sum += won);
    }
    assert!(wins.is_sorted_by(|weak, strong| weak < strong), "{wins:?}");
}

#[test]
fn the_review_says_that_it_estimates_and_its_sums_hold() {
    let computer = Computer::default();
    for (seed, seats) in (0..12).zip((3..=6).cycle()) {
        let levels = vec![Some(Level::Easy); seats];
        let mut game = begin("pig", json!({"target": 50}), &levels, Dice::seeded(Seed(seed)));
        while let Some(choice) = game.computer_move(&computer) {
            game.play(&choice, &[]).unwrap();
        }
        let review = game.review(&computer);
        assert!(!review.exact);
        for values in &review.values {
            assert_near(values.iter().sum(), 1.0, 1e-9, "the chances");
        }
        for it in &review.seats {
            assert_near(it.start + it.luck - it.lost + it.gained, it.result, 1e-9, "the account");
        }
        let net: f64 = review.seats.iter().map(|it| it.gained - it.lost).sum();
        assert_near(net, 0.0, 1e-9, "what was lost and gained");
    }
}

#[test]
fn the_expert_s_moves_are_the_ones_that_the_review_calls_best() {
    let computer = Computer::default();
    for seed in 0..20 {
        let mut game = begin("pig", json!({}), &[Some(Level::Expert); 4], Dice::seeded(Seed(seed)));
        while let Some(choice) = game.computer_move(&computer) {
            game.play(&choice, &[]).unwrap();
        }
        assert!(game.losses(&computer).iter().all(|losses| losses.lost < 1e-9), "seed {seed}");
    }
}

#[test]
fn a_player_far_behind_rolls_on_where_the_leader_holds() {
    let turn = "roll: 6; roll: 6; roll: 6; roll: 6";
    let best = |moves: &str| {
        let game = played("pig", json!({}), 3, moves);
        Computer::default().hint(game.position()).unwrap().choices[0].choice.clone()
    };
    let lead = format!("{turn}; {turn}; {turn}; hold");
    assert_eq!(best(&format!("{lead}; {turn}")), "roll");
    assert_eq!(best(&format!("{turn}; hold; roll: 1; roll: 1; {turn}")), "hold");
}
