use hotseat_engine::Seat;
use hotseat_games::pig::{Event, Pig};
use serde_json::{Value, json};

use crate::*;

fn pig(listed: &str) -> Match {
    begin("pig", Value::Null, 2, listed)
}

/// Seat 1 has banked `faces`, seat 2 has rolled a 1, and `then` comes next.
fn banked(faces: &str, then: &str) -> Match {
    let mut game = pig(&format!("{faces}1{then}"));
    play(&mut game, &format!("{}hold; roll", "roll;".repeat(faces.len())));
    game
}

#[test]
fn both_start_at_0_and_seat_1_can_only_roll() {
    let mut game = pig("");
    assert_eq!((game.position().scores(), turn(&game)), (vec![0, 0], Some(1)));
    assert_eq!(game.position().moves(), ["roll"]);
    assert_eq!(refusal(&mut game, "hold"), "there is nothing to hold before the first roll");
}

#[test]
fn a_1_on_23_and_5_leaves_23_and_stays_in_view_with_what_it_cost() {
    let mut game = banked("6665", "51");
    play(&mut game, "roll; roll");
    let view = view::<Pig>(&game);
    assert_eq!((game.position().scores(), view.turn_total, turn(&game)), (vec![23, 0], 0, Some(2)));
    assert_eq!(view.die.unwrap().pips(), 1);
    assert_eq!(view.last, Some(Event::RolledOne { seat: Seat::FIRST, lost: 5 }));
}

#[test]
fn holding_10_on_25_gives_35_and_passes_the_turn() {
    let mut game = banked("55555", "46");
    play(&mut game, "roll; roll");
    assert_eq!(view::<Pig>(&game).hold, Some(35));
    play(&mut game, "hold");
    assert_eq!((game.position().scores(), turn(&game)), (vec![35, 0], Some(2)));
}

#[test]
fn reaching_the_target_wins_without_holding() {
    for (face, score) in [("5", 102), ("3", 100)] {
        let mut game = banked(&format!("{}43", "6".repeat(15)), face);
        assert_eq!(game.position().scores(), [97, 0]);
        play(&mut game, "roll");
        assert_eq!((game.position().scores(), winners(&game)), (vec![score, 0], Some(vec![1])));
        assert_eq!(refusal(&mut game, "roll"), "the game is over");
    }
}

#[test]
fn one_short_of_the_target_plays_on() {
    let mut game = begin("pig", json!({"target": 10}), 2, "54");
    play(&mut game, "roll; roll");
    assert_eq!(turn(&game), Some(1));
}

#[test]
fn the_head_start_is_seat_2s() {
    assert_eq!(begin("pig", json!({"head_start": 4}), 2, "").position().scores(), [0, 4]);
}

#[test]
fn moves_may_be_typed_loosely() {
    let mut game = pig("234");
    play(&mut game, "r; ROLL ;\tRoll\r; H");
    assert_eq!(game.record().moves, ["roll: 2", "roll: 3", "roll: 4", "hold"]);
    assert_eq!(refusal(&mut game, "rolls"), "\"rolls\" is not a move: type roll or hold");
}
