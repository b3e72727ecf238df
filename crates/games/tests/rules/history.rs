//! Dice, undo, rematches and replay: written once in the engine, shown here on real games.

use hotseat_engine::{Error, Record};
use serde_json::{Value, json};

use crate::*;

fn assisted(game: &Match) -> Vec<bool> {
    game.record().players.iter().map(|player| player.assisted).collect()
}

fn seeded_pig(seed: u64) -> Match {
    try_begin("pig", Value::Null, 2, Dice::seeded(Seed(seed))).unwrap()
}

fn last_move(game: &Match) -> &str {
    &game.record().moves[game.record().cursor - 1]
}

#[test]
fn a_seeded_1_that_is_taken_back_does_not_pass_to_the_opponent() {
    let rolls = |seed: &u64| {
        let mut game = seeded_pig(*seed);
        play(&mut game, "roll; roll; roll");
        game.record().moves.clone()
    };
    let seed =
        (0..).find(|seed| rolls(seed).iter().map(|m| m == "roll: 1").eq([false, true, false]));
    let mut game = seeded_pig(seed.unwrap());
    play(&mut game, "roll; roll");
    game.undo().unwrap();
    play(&mut game, "hold; roll");
    assert_eq!(last_move(&game), rolls(&seed.unwrap())[2]);
    play(&mut game, "hold; roll");
    assert_eq!(last_move(&game), "roll: 1");
}

#[test]
fn nor_does_a_listed_1() {
    let mut game = begin("pig", Value::Null, 2, "513");
    play(&mut game, "roll; roll");
    game.undo().unwrap();
    play(&mut game, "hold; roll; hold; roll");
    assert_eq!(game.record().moves, ["roll: 5", "hold", "roll: 3", "hold", "roll: 1"]);
    assert_eq!(hotseat_games::replay(game.record().clone()).unwrap().record(), game.record());
}

#[test]
fn the_seeds_faces_follow_the_listed_ones() {
    let mut listed = begin("yahtzee", Value::Null, 1, "66");
    let mut seeded = begin("yahtzee", Value::Null, 1, "");
    play(&mut listed, "roll");
    play(&mut seeded, "roll");
    assert_eq!(last_move(&listed), format!("roll: 6 6 {}", &last_move(&seeded)[6..11]));
}

#[test]
fn taking_back_a_roll_marks_its_player_for_good_and_a_hold_does_not() {
    let mut game = begin("pig", Value::Null, 2, "54");
    play(&mut game, "roll; hold");
    game.undo().unwrap();
    assert_eq!(assisted(&game), [false, false]);
    play(&mut game, "hold; roll");
    game.undo().unwrap();
    game.redo().unwrap();
    assert_eq!(assisted(&game), [false, true]);
}

#[test]
fn real_dice_are_typed_in_and_correcting_them_marks_nobody() {
    let dice = Dice { real: true, listed: Face::parse_all("66").unwrap(), ..Dice::seeded(Seed(1)) };
    let mut game = try_begin("yahtzee", Value::Null, 1, dice).unwrap();
    assert_eq!(game.faces_to_type("roll"), Ok(3));
    assert_eq!(game.play("roll", &[]), Err(Error::FaceCount { needed: 3, given: 0 }));
    game.play("roll", &Face::parse_all("123").unwrap()).unwrap();
    assert_eq!(last_move(&game), "roll: 6 6 1 2 3");
    game.undo().unwrap();
    assert_eq!(assisted(&game), [false]);
}

#[test]
fn undo_passes_over_a_forced_roll_unmarked() {
    let mut game = begin("yahtzee", Value::Null, 2, "");
    play(&mut game, "roll");
    assert_eq!(game.undo_chosen(), Err(Error::NothingToUndo));
    play(&mut game, "score chance; roll");
    game.undo_chosen().unwrap();
    assert_eq!((game.record().cursor, assisted(&game)), (1, vec![false, false]));
}

#[test]
fn a_new_move_clears_redo() {
    let mut game = begin("pig", Value::Null, 2, "55");
    assert_eq!(game.undo(), Err(Error::NothingToUndo));
    play(&mut game, "roll; roll");
    game.undo().unwrap();
    play(&mut game, "hold");
    assert_eq!(game.redo(), Err(Error::NothingToRedo));
}

#[test]
fn a_rematch_moves_the_players_round_and_keeps_only_options_badges_and_wins() {
    let mut game = begin("pig", json!({"target": 10}), 2, "66");
    play(&mut game, "roll; roll");
    game.undo().unwrap();
    game.redo().unwrap();
    let next = game.rematch("next".into(), Seed(2), hotseat_engine::Rules::deal).unwrap();
    let record = next.record();
    let players = record.players.iter().map(|p| (p.name.as_str(), p.badge, p.assisted));
    assert_eq!(players.collect::<Vec<_>>(), [("Bob", 2, false), ("Ann", 1, false)]);
    assert_eq!((next.wins(), &record.dice), (vec![0, 1], &Dice::seeded(Seed(2))));
    assert!(record.moves.is_empty());
    assert_eq!(next.position().view(), game.position_after(0).unwrap().view());
}

#[test]
fn a_record_is_not_trusted() {
    let mut game = begin("pig", Value::Null, 2, "54");
    play(&mut game, "roll; hold; roll");
    let refused = |change: fn(&mut Record)| {
        let mut record = game.record().clone();
        change(&mut record);
        hotseat_games::replay(record).err().unwrap().to_string()
    };
    assert_eq!(
        refused(|record| record.moves[2] = "hold".into()),
        "move 3: there is nothing to hold before the first roll"
    );
    assert_eq!(
        refused(|record| record.moves[0] = "roll: 6".into()),
        "move 1: these are not the dice that the game's seed and list give"
    );
    assert_eq!(
        refused(|record| record.moves[0] = "roll".into()),
        "move 1: this move takes 1 face, not 0"
    );
    assert_eq!(refused(|record| record.cursor = 4), "the cursor is past the last move");
    assert_eq!(
        refused(|record| record.players[1].badge = 1),
        "the badges must be 1 to 2, once each"
    );
    assert_eq!(
        refused(|record| record.options["target"] = 5.into()),
        "target must be from 10 to 200"
    );
}
