//! The review of games with real dice grades only what it knows.

use hotseat_engine::{Computer, Grade, Review};
use serde_json::json;

use crate::*;

fn review(game: &str, seats: usize, steps: &str) -> Review {
    let review = played(game, json!({}), seats, steps).review(&Computer::default());
    for it in &review.seats {
        assert_near(it.start + it.luck - it.lost + it.gained, it.result, 1e-3, steps);
    }
    review
}

fn graded(review: &Review) -> Vec<(usize, Grade)> {
    review.moves.iter().map(|it| (it.number, it.decision.grade)).collect()
}

#[test]
fn written_turns_have_no_grade_and_are_told_apart_within_luck() {
    let steps = "write yahtzee 0; roll: 11666; score full-house; roll: 23456; write chance 20";
    let yahtzee = review("yahtzee", 2, steps);
    assert_eq!(graded(&yahtzee), [(3, Grade::Best)]);
    assert!(yahtzee.seats[0].written < -30.0 && yahtzee.seats[1].written == 0.0);

    let pig = review("pig", 2, "write 20; roll: 2; hold; write bust; correct 1 12");
    assert_eq!(graded(&pig), [(3, Grade::Mistake)]);
    assert_near(
        pig.seats[0].written,
        -pig.seats[1].written,
        1e-9,
        "one's gain is the other's loss",
    );
}

#[test]
fn a_first_roll_and_then_the_final_five_are_not_two_blunders() {
    let review = review("yahtzee", 1, "roll: 66612; roll D1 D2 D3 D4 D5: 66622; score full-house");
    assert_eq!((graded(&review), review.seats[0].lost), (vec![(3, Grade::Best)], 0.0));
}

#[test]
fn five_new_dice_are_graded_only_if_any_roll_was_an_error() {
    let after = |faces| review("yahtzee", 1, &format!("roll: 23456; roll D1 D2 D3 D4 D5: {faces}"));
    assert_eq!(graded(&after("66623")), [(2, Grade::Blunder)]);
    assert_eq!(graded(&after("65432")), []);
}

#[test]
fn a_box_that_was_corrected_is_not_graded() {
    let slip = "roll: 66612; roll D4 D5: 22; score yahtzee";
    assert_eq!(graded(&review("yahtzee", 1, slip)), [(2, Grade::Best), (3, Grade::Blunder)]);
    let mended = format!("{slip}; write ones 3; correct 1 yahtzee full-house 25");
    assert_eq!(graded(&review("yahtzee", 1, &mended)), [(2, Grade::Best)]);
}

#[test]
fn the_chances_hold_while_one_card_is_far_ahead_of_another() {
    let boxes = [
        "1 3", "2 6", "3 9", "4 12", "5 15", "6 18", "7 25", "8 25", "9 25", "10 30", "11 40",
        "12 50", "13 25",
    ];
    let copied: String = boxes.map(|score| format!("copy 2 {score};")).concat();
    let review = review("yahtzee", 2, &format!("{copied} roll: 11234; score ones"));
    for chances in review.chances.as_ref().unwrap() {
        assert_near(chances[0] + chances[1], 1.0, 1e-6, "the chances");
    }
    assert!(review.chances.unwrap().last().unwrap()[1] > 0.8);
}
