//! The score pad: written, copied and corrected scores.

use hotseat_engine::Seat;
use serde_json::json;

use crate::*;

fn card(rules: &str, seats: usize, steps: &str) -> Match {
    with_real_dice("yahtzee", json!({ "rules": rules }), seats, steps)
}

fn pig(steps: &str) -> Match {
    with_real_dice("pig", json!({ "target": 30 }), 2, steps)
}

fn scores(game: &Match) -> Vec<u16> {
    game.position().scores()
}

#[test]
fn a_written_score_ends_the_turn_and_mixes_with_entered_dice() {
    let steps = "write fours 12; roll: 11666; score full-house; roll: 12345; write chance 22";
    let game = card("official", 2, steps);
    assert_eq!((scores(&game), turn(&game)), (vec![34, 25], Some(2)));
    assert_eq!(game.record_version(), 4);
    assert_eq!(card("official", 2, "roll: 11666; score chance").record_version(), 1);
}

#[test]
fn a_score_that_a_box_cannot_hold_is_refused_with_what_it_can() {
    let mut game = card("official", 1, "");
    for (step, cause) in [
        ("write twos 7", "Twos can hold only 0, 2, 4, 6, 8 or 10"),
        ("write full house 26", "Full House can hold only 0 or 25"),
        ("write chance 4", "Chance can hold only 5 to 30"),
        ("write chance 99999999999", "Chance can hold only 5 to 30"),
        ("write 3 of a kind 31", "Three of a Kind can hold only 0 or 5 to 30"),
        ("write chance -5", "the form is write BOX POINTS"),
        ("write chance 20.5", "the form is write BOX POINTS"),
        ("write 20", "the form is write BOX POINTS"),
        ("write", "the form is write BOX POINTS"),
        ("correct 1 ones 2", "Ones is still open, so there is nothing to correct"),
        ("copy 2 ones 2", "\"2\" is not a seat: give its name, or its number from 1 to 1"),
    ] {
        assert_eq!(refusal(&mut game, step), cause);
    }
}

#[test]
fn the_pad_needs_real_dice_in_play_and_in_a_record() {
    let cause = "scores can be written and corrected only in a game with real dice";
    let mut game = begin("yahtzee", json!({}), 1, "11666");
    play(&mut game, "roll; score chance");
    for step in ["write ones 2", "copy 1 ones 2", "correct 1 chance 30"] {
        assert_eq!(refusal(&mut game, step), cause);
    }
    let mut record = pig("write 8").record().clone();
    record.dice.real = false;
    assert_eq!(
        hotseat_games::replay(record).err().unwrap().to_string(),
        format!("move 1: {cause}")
    );
}

#[test]
fn steps_are_recorded_in_one_form_however_they_are_typed() {
    let steps = "WRITE  3 of a kind 20; write 9 25; write Yahtzee 50; write ch 15 EXTRA; \
        correct 1 three of a kind four of a kind 20; correct 1 8 1 5; correct 1 Full-House 0";
    let expected = "write three-of-a-kind 20; write full-house 25; write yahtzee 50; \
        write chance 15 extra; correct 1 three-of-a-kind four-of-a-kind 20; \
        correct 1 four-of-a-kind ones 5; correct 1 full-house 0";
    assert_eq!(card("free-joker", 1, steps).record().moves.join("; "), expected);
}

#[test]
fn an_extra_yahtzee_is_marked_unless_the_score_proves_it() {
    let total = |steps: &str| scores(&card("official", 1, steps))[0];
    assert_eq!(total("write sixes 30; write yahtzee 50"), 80);
    assert_eq!(total("write yahtzee 50; write sixes 30"), 180);
    assert_eq!(total("write yahtzee 0; write sixes 30"), 30);
    assert_eq!(total("write yahtzee 50; write fours 4; write chance 20"), 74);
    assert_eq!(total("write yahtzee 50; write fours 4; write chance 20 extra"), 174);

    let mut game = card("official", 1, "");
    assert!(refusal(&mut game, "write ones 5 extra").contains("filled before it"));
    play(&mut game, "write yahtzee 50");
    assert!(refusal(&mut game, "write chance 20 extra").ends_with("must go in Fours"));
    assert!(refusal(&mut game, "write chance 21 extra").contains("no extra Yahtzee scores 21"));
    let refused =
        refusal(&mut card("official", 1, "write yahtzee 50"), "write full-house 25 extra");
    assert!(refused.contains("by the joker rule"), "{refused}");
    assert!(refusal(&mut card("yatzy", 1, ""), "write ones 5 extra").contains("no extra Yahtzees"));
}

#[test]
fn a_correction_keeps_later_turns_and_undo_takes_it_back() {
    let mut game = card("official", 2, "write fours 12; write ones 3; write twos 4; roll: 11666");
    play(&mut game, "correct 1 fours sixes 18");
    assert_eq!((scores(&game), turn(&game)), (vec![22, 3], Some(2)));
    let event = json!({"kind": "corrected", "seat": 1, "from": "fours", "before": 12,
        "score_box": "sixes", "points": 18, "total": 22});
    assert_eq!(game.position().events(), [event]);
    assert_eq!(game.position().view()["roll"], json!([1, 1, 6, 6, 6]));
    game.undo().unwrap();
    assert_eq!((scores(&game), game.record().cursor), (vec![16, 3], 4));
}

#[test]
fn a_correction_after_the_end_can_change_the_winner() {
    let steps = "write 1 3; write 1 2; write 2 4; write 2 4; write 3 9; write 3 9";
    let mut game = card("three", 2, steps);
    assert_eq!(winners(&game), Some(vec![1]));
    assert_eq!(refusal(&mut game, "write ones 1"), "the game is over");
    play(&mut game, "correct 2 twos 8");
    assert_eq!(winners(&game), Some(vec![2]));
    assert_eq!(winners(&hotseat_games::replay(game.record().clone()).unwrap()), Some(vec![2]));
}

#[test]
fn an_emptied_box_is_played_again_even_after_the_end() {
    let mut game = card("three", 2, "write 1 3; write 1 2; write 2 4; correct 2 ones empty");
    assert_eq!((scores(&game), turn(&game)), (vec![7, 0], Some(2)));
    play(&mut game, "write 2 2; write 1 1; write 3 3; write 3 9; correct 1 twos empty");
    assert_eq!((scores(&game), turn(&game)), (vec![6, 12], Some(1)));

    let mut in_order = card("three-in-order", 1, "write 1 3; write 2 4");
    assert!(refusal(&mut in_order, "correct 1 ones empty").ends_with("4 in Twos, in turn 2"));
}

#[test]
fn later_bonuses_follow_a_corrected_yahtzee_box() {
    let mut game = card("official", 1, "write yahtzee 0; roll: 44444; score fours");
    play(&mut game, "correct 1 yahtzee 50");
    assert_eq!(scores(&game), [170]);
    play(&mut game, "correct 1 yahtzee 0");
    assert_eq!(scores(&game), [20]);
}

#[test]
fn a_correction_that_cannot_stand_names_the_later_entry() {
    let steps = "write yahtzee 50; write fours 8; roll: 44444; score full-house; write chance 22";
    let mut game = card("official", 1, steps);
    for (step, later) in [
        ("correct 1 full-house chance 9", "22 in Chance, in turn 4"),
        // The joker needed both of these boxes.
        ("correct 1 fours twos 8", "25 in Full House, in turn 3"),
        ("correct 1 yahtzee ones 5", "25 in Full House, in turn 3"),
    ] {
        let cause = format!("that cannot stand with a later entry: {later}");
        assert_eq!(refusal(&mut game, step), cause);
    }
    assert_eq!(refusal(&mut game, "correct 1 chance fours 8"), "Fours is already filled");
}

#[test]
fn paper_cards_are_copied_in_any_order_and_whoever_is_behind_plays() {
    let mut game = card("official", 3, "copy 3 ones 2; copy 1 sixes 30; copy 1 yahtzee 50");
    assert_eq!((scores(&game), turn(&game)), (vec![80, 0, 2], Some(2)));
    play(&mut game, "copy 2 chance 30; copy 2 twos 4; correct 1 sixes 30 extra");
    assert_eq!((scores(&game), turn(&game)), (vec![180, 34, 2], Some(3)));
    play(&mut game, "write twos 6");
    assert_eq!(turn(&game), Some(1));

    let mut ahead = card("three", 2, "copy 1 1 1; copy 1 2 2; copy 1 3 3; write 1 1; write 2 2");
    assert_eq!(turn(&ahead), Some(2));
    play(&mut ahead, "write 3 6");
    assert_eq!(winners(&ahead), Some(vec![2]));
}

#[test]
fn a_new_move_knows_whose_undone_turns_it_would_drop() {
    let mut game = card("official", 3, "write 1 1; write 1 2; roll: 11666; score 1; write 2 2");
    let mut undo = || {
        game.undo().unwrap();
        game.others_undone().into_iter().map(Seat::number).collect::<Vec<_>>()
    };
    assert_eq!([undo(), undo(), undo(), undo(), undo()], [&[][..], &[1], &[1], &[1, 3], &[2, 3]]);
}

#[test]
fn a_turn_of_pig_is_written_as_its_total_or_a_bust() {
    let mut game = pig("write 14; write bust; roll: 5; write 9; write 0");
    assert_eq!((scores(&game), turn(&game)), (vec![23, 0], Some(1)));
    assert_eq!(game.record().moves[4], "write bust");
    for total in [1, 13] {
        let cause = refusal(&mut game, &format!("write {total}"));
        assert_eq!(cause, "this turn can only be a bust, or total 2 to 12");
    }
    play(&mut game, "roll: 3");
    assert!(refusal(&mut game, "write 4").ends_with("total 3 or 5 to 12"));
    play(&mut game, "write 12");
    assert_eq!((scores(&game), winners(&game)), (vec![35, 0], Some(vec![1])));
}

#[test]
fn a_corrected_score_in_pig_can_give_a_win_or_take_it_back() {
    let mut game = pig("write 14; write 8; write 20");
    assert!(refusal(&mut game, "correct 2 30").ends_with("at most 29"));
    play(&mut game, "correct 1 24");
    assert_eq!((scores(&game), turn(&game)), (vec![24, 8], Some(2)));
    play(&mut game, "roll: 5");
    assert!(refusal(&mut game, "correct 2 25").ends_with("at most 24"));
    assert!(refusal(&mut game, "correct 1 36").ends_with("at most 35"));
    play(&mut game, "correct 1 31");
    assert_eq!((scores(&game), winners(&game)), (vec![31, 8], Some(vec![1])));
}
