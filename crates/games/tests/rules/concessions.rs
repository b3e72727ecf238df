//! Resigning, and agreeing a draw.

use hotseat_engine::{Level, Seat};
use serde_json::json;

use crate::*;

fn arena(rules: &str) -> Match {
    let map = ["1d.2..", "......", "......", "......", "......", "......"];
    begin("arena", json!({"rules": rules, "map": map}), 2, "")
}

fn offered(game: &Match) -> Vec<String> {
    game.concessions().into_iter().map(|concession| concession.choice).collect()
}

#[test]
fn either_player_can_resign_at_any_time_and_undo_takes_it_back() {
    for rules in ["classic", "tournament"] {
        for (moves, winner) in
            [("Resign", 2), ("resign 2", 1), ("down 1; resign", 1), ("c1; attack; resign 1", 2)]
        {
            let mut game = arena(rules);
            play(&mut game, moves);
            assert_eq!((winners(&game), offered(&game)), (Some(vec![winner]), vec![]), "{moves}");
            let replayed = hotseat_games::replay(game.record().clone()).unwrap();
            assert_eq!(winners(&replayed), Some(vec![winner]));
            game.undo().unwrap();
            assert_eq!(winners(&game), None);
        }
    }
}

#[test]
fn only_the_classic_game_can_be_agreed_drawn() {
    assert_eq!(offered(&arena("tournament")), ["resign 1", "resign 2"]);
    let mut game = arena("classic");
    assert_eq!(offered(&game), ["resign 1", "resign 2", "draw"]);
    play(&mut game, "c1; draw");
    assert_eq!(winners(&game), Some(vec![]));
}

#[test]
fn no_shortened_word_ends_a_game() {
    for text in ["r", "res", "dr", "dra", "resign 3", "resign 0", "draw 1"] {
        refusal(&mut arena("classic"), text);
    }
}

#[test]
fn nobody_concedes_for_the_computer() {
    let mut game = arena("classic");
    game.hand_over(&[hotseat_engine::HandOver::new(Seat::SECOND, Some(Level::Easy))]).unwrap();
    assert_eq!(offered(&game), ["resign 1"]);
    for choice in ["draw", "resign 2"] {
        assert!(refusal(&mut game, choice).starts_with("the computer plays on"));
    }
    play(&mut game, "down 1");
    assert!(offered(&game).is_empty());
}

#[test]
fn a_record_needs_version_2_only_for_what_is_new_even_if_that_is_undone() {
    assert_eq!(arena("tournament").record_version(), 2);
    let mut game = arena("classic");
    play(&mut game, "down 1");
    assert_eq!(game.record_version(), 1);
    play(&mut game, "resign");
    game.undo().unwrap();
    assert_eq!(game.record_version(), 2);
    play(&mut game, "down 1");
    assert_eq!(game.record_version(), 1);
}
