//! The solvers take handicaps into account.

use hotseat_engine::{Choice, Computer, Seat, Solver};
use hotseat_games::arena::{Arena, ArenaSolver};
use rand::seq::IndexedRandom;
use serde_json::json;

use crate::plain_battle::{Battles, fighters};
use crate::*;

fn helped(game: &str, options: Value, handicaps: &[i64]) -> Match {
    let game = begin(game, options, &[None, None], Dice::seeded(Seed(1)));
    game.with_handicaps(handicaps).unwrap()
}

#[test]
fn in_pig_a_handicap_of_seat_2_is_worth_as_much_as_the_head_start() {
    let values = Computer::default().outlook(helped("pig", json!({}), &[0, 4]).position()).values;
    assert_near(values[0], 0.501594743, 1e-9, "seat 1");
}

#[test]
fn in_yahtzee_it_adds_to_the_expected_total_and_to_the_chance() {
    let outlook = |handicaps: &[i64]| {
        Computer::default()
            .outlook(helped("yahtzee", json!({"rules": "three"}), handicaps).position())
    };
    let (even, helped) = (outlook(&[]), outlook(&[0, 5]));
    assert_near(helped.values[1], even.values[1] + 5.0, 1e-9, "the total");
    assert!(helped.chances.unwrap()[1] > even.chances.unwrap()[1] + 0.2);
}

fn small_map(mut options: Value, seed: u64, handicaps: [u16; 2]) -> Arena {
    for (key, value) in [("size", 6), ("blocked", 9), ("weapons", 3)] {
        options[key] = value.into();
    }
    options["any_deal"] = true.into();
    let mut game: Arena = opening(options, seed);
    Seat::all().zip(handicaps).for_each(|(seat, handicap)| game.give_handicap(seat, handicap));
    game
}

fn after(game: &Arena, choice: &<Arena as Game>::Move) -> Arena {
    let mut next = game.clone();
    next.apply(choice, &[]);
    next
}

const HANDICAPS: [[u16; 2]; 4] = [[0, 15], [40, 0], [100, 7], [0, 100]];

/// The mover's chance, by trying every walk under the real rules.
fn plain_chance(game: &Arena, battles: &mut Battles) -> f64 {
    if game.view().battle {
        return battles.chance(fighters(game, false));
    }
    let seat = game.turn().seat().unwrap();
    let value = |next: Arena| match plain_chance(&next, battles) {
        chance if next.turn().seat() == Some(seat) => chance,
        chance => 1.0 - chance,
    };
    game.moves().iter().map(|choice| after(game, choice)).map(value).fold(0.0, f64::max)
}

#[test]
fn in_a_tournament_the_values_are_those_of_a_plain_search() {
    let mut battles = Battles::default();
    for (seed, handicaps) in (0..).zip(HANDICAPS) {
        let mut game = small_map(json!({"rules": "tournament", "rounds": 3}), seed, handicaps);
        let solver = ArenaSolver::solve(&game);
        // The first walk is left out, since it would make the plain search six times as long.
        game = after(&game, &game.moves()[0]);
        while !game.view().battle {
            let best = Choice::best(solver.choices(&mut (), &game));
            assert_near(best.value, plain_chance(&game, &mut battles), 1e-9, format!("{game:?}"));
            game = after(&game, &game.moves()[0]);
        }
    }
}

#[test]
fn under_the_classic_rules_each_outcome_follows_from_those_after_it() {
    let mut rng = Seed(1).deal_rng();
    for (seed, handicaps) in (0..).zip(HANDICAPS) {
        let opening = small_map(json!({"draw_after": "never"}), seed, handicaps);
        let solver = ArenaSolver::solve(&opening);
        assert!(!solver.covers(&small_map(json!({"draw_after": "never"}), seed, [0, 0])));
        for _ in 0..40 {
            let mut game = opening.clone();
            while !game.view().battle {
                // Whoever makes contact moves again, and the battle is solved from the real lives.
                let value = |next: Arena| {
                    solver.outcome(&next).value() * if next.view().battle { 1 } else { -1 }
                };
                let moves = game.moves();
                let best = moves.iter().map(|choice| value(after(&game, choice))).max();
                assert_eq!(Some(solver.outcome(&game).value()), best, "{game:?}");
                game = after(&game, moves.choose(&mut rng).unwrap());
            }
        }
    }
}
