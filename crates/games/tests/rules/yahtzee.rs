use hotseat_games::yahtzee::{Offer, Yahtzee};
use serde_json::json;

use crate::*;

/// A solitaire game after turns such as `66666 yahtzee`, with `then` just rolled.
fn after(rules: &str, turns: &[&str], then: &str) -> Match {
    let listed: String = turns.iter().map(|turn| &turn[..5]).chain([then]).collect();
    let mut game = begin("yahtzee", json!({"rules": rules}), 1, &listed);
    for turn in turns {
        play(&mut game, &format!("roll; score {}", &turn[6..]));
    }
    if !then.is_empty() {
        play(&mut game, "roll");
    }
    game
}

fn total(game: &Match) -> u16 {
    game.position().scores()[0]
}

/// What the last of these turns adds to the total.
fn gain(rules: &str, turns: &[&str]) -> u16 {
    total(&after(rules, turns, "")) - total(&after(rules, &turns[..turns.len() - 1], ""))
}

fn allowed(game: &Match) -> Vec<String> {
    let moves = game.position().moves();
    moves.iter().filter_map(|choice| Some(choice.strip_prefix("score ")?.to_owned())).collect()
}

#[test]
fn each_yahtzee_box_scores_by_its_rule() {
    for (turn, points) in [
        ("11213 ones", 3),
        ("22213 twos", 6),
        ("12456 threes", 0),
        ("44441 fours", 16),
        ("55555 fives", 25),
        ("61616 sixes", 18),
        ("33345 three-of-a-kind", 18),
        ("33335 three-of-a-kind", 17),
        ("33445 three-of-a-kind", 0),
        ("22225 four-of-a-kind", 13),
        ("22222 four-of-a-kind", 10),
        ("22255 four-of-a-kind", 0),
        ("25252 full-house", 25),
        ("22225 full-house", 0),
        ("22222 full-house", 0),
        ("22553 full-house", 0),
        ("12334 small-straight", 30),
        ("12346 small-straight", 30),
        ("13456 small-straight", 30),
        ("23456 small-straight", 30),
        ("34466 small-straight", 0),
        ("12356 small-straight", 0),
        ("54321 large-straight", 40),
        ("23456 large-straight", 40),
        ("12346 large-straight", 0),
        ("11111 yahtzee", 50),
        ("11112 yahtzee", 0),
        ("13466 chance", 20),
    ] {
        assert_eq!(gain("official", &[turn]), points, "{turn}");
    }
}

#[test]
fn each_yatzy_box_scores_by_its_rule() {
    for (turn, points) in [
        ("33556 one-pair", 10),
        ("66612 one-pair", 12),
        ("12346 one-pair", 0),
        ("33556 two-pairs", 16),
        ("33355 two-pairs", 16),
        ("33335 two-pairs", 0),
        ("33335 three-of-a-kind", 9),
        ("44444 four-of-a-kind", 16),
        ("12345 small-straight", 15),
        ("23456 small-straight", 0),
        ("23456 large-straight", 20),
        ("12345 large-straight", 0),
        ("66655 full-house", 28),
        ("66666 full-house", 0),
        ("13466 chance", 20),
        ("22222 yatzy", 50),
    ] {
        assert_eq!(gain("yatzy", &[turn]), points, "{turn}");
    }
}

#[test]
fn exactly_63_earns_the_bonus_at_once_and_only_once() {
    let to_60 = ["66661 sixes", "55551 fives", "44441 fours"];
    let with = |more: &[&'static str]| [&to_60, more].concat();
    assert_eq!(gain("official", &with(&["21111 twos"])), 2);
    assert_eq!(gain("official", &with(&["31111 threes"])), 3 + 35);
    assert_eq!(gain("official", &with(&["31111 threes", "21111 twos"])), 2);
    assert_eq!(gain("yatzy", &with(&["31111 threes"])), 3 + 50);
}

#[test]
fn a_box_filled_with_0_is_filled() {
    let mut game = after("official", &["23456 ones"], "11111");
    let ones = &view::<Yahtzee>(&game).rows[0];
    assert_eq!((&ones.points, &ones.offer), (&vec![Some(0)], &None));
    assert_eq!(refusal(&mut game, "score ones"), "Ones is already filled");
}

#[test]
fn an_official_joker_must_take_its_own_upper_box() {
    let mut game = after("official", &["66666 yahtzee"], "44444");
    assert_eq!(allowed(&game), ["fours"]);
    assert_eq!(
        refusal(&mut game, "score chance"),
        "by the joker rule, this extra Yahtzee must go in Fours"
    );
    assert!(matches!(view::<Yahtzee>(&game).rows[0].offer, Some(Offer::Forbidden { .. })));
    play(&mut game, "score fours");
    assert_eq!(total(&game), 50 + 20 + 100);
}

#[test]
fn then_any_lower_box_at_its_full_value() {
    let before = ["66666 yahtzee", "41111 fours"];
    assert!(refusal(&mut after("official", &before, "44444"), "score ones").contains("lower box"));
    for (turn, points) in [
        ("44444 full-house", 25),
        ("44444 small-straight", 30),
        ("44444 large-straight", 40),
        ("44444 chance", 20),
    ] {
        assert_eq!(gain("official", &[&before[..], &[turn]].concat()), points + 100);
    }
}

#[test]
fn and_at_last_any_upper_box_for_0() {
    let lower = ["11256 7", "11256 8", "11256 9", "11256 10", "11256 11", "66666 12", "11256 13"];
    let turns = [&lower[..], &["41111 fours"]].concat();
    assert_eq!(
        allowed(&after("official", &turns, "44444")),
        ["ones", "twos", "threes", "fives", "sixes"]
    );
    assert_eq!(gain("official", &[&turns[..], &["44444 ones"]].concat()), 100);
}

#[test]
fn a_yahtzee_box_that_holds_0_gives_a_joker_but_no_100() {
    for rules in ["official", "free-joker"] {
        assert_eq!(gain(rules, &["12346 yahtzee", "41111 fours", "44444 large-straight"]), 40);
    }
}

#[test]
fn a_free_joker_goes_anywhere_but_counts_only_once_its_upper_box_is_filled() {
    assert_eq!(allowed(&after("free-joker", &["66666 yahtzee"], "44444")).len(), 12);
    assert_eq!(gain("free-joker", &["66666 yahtzee", "44444 large-straight"]), 100);
    assert_eq!(gain("free-joker", &["66666 yahtzee", "41111 fours", "44444 large-straight"]), 140);
}

#[test]
fn without_jokers_an_extra_yahtzee_is_nothing_special() {
    assert_eq!(gain("no-joker", &["66666 yahtzee", "41111 fours", "44444 large-straight"]), 0);
    assert_eq!(gain("yatzy", &["66666 yatzy", "41111 fours", "44444 full-house"]), 0);
}

#[test]
fn undoing_a_scored_yahtzee_opens_the_box_again() {
    let mut game = after("official", &["66666 yahtzee"], "");
    game.undo().unwrap();
    play(&mut game, "score sixes");
    assert_eq!(total(&game), 30);
}

#[test]
fn a_turn_is_one_to_three_rolls_of_at_least_one_die() {
    let mut game = begin("yahtzee", json!({}), 1, "12345 66 1");
    assert_eq!(refusal(&mut game, "score ones"), "the dice have not been rolled yet");
    assert_eq!(refusal(&mut game, "roll D1"), "the dice have not been rolled yet");
    play(&mut game, "roll");
    assert_eq!(refusal(&mut game, "roll"), "all five dice are kept, so there is nothing to roll");
    play(&mut game, "roll D4 D2; roll D5");
    assert_eq!(json!(view::<Yahtzee>(&game).roll), json!([1, 6, 3, 6, 1]));
    assert_eq!(refusal(&mut game, "roll D1"), "there are no rolls left in this turn");
    play(&mut game, "score chance");
    let view = view::<Yahtzee>(&game);
    assert_eq!(
        (view.roll, view.kept, view.rolls_left),
        (None, hotseat_games::yahtzee::PerDie::all(5, false), 3)
    );
}

#[test]
fn three_in_order_allows_only_the_next_box() {
    let mut game = after("three-in-order", &["11111 ones"], "33333");
    assert_eq!(
        refusal(&mut game, "score threes"),
        "the boxes are filled in order, and Twos is next"
    );
    assert_eq!(allowed(&after("three", &["11111 ones"], "33333")), ["twos", "threes"]);
}

#[test]
fn the_highest_total_wins_and_equal_totals_share() {
    let mut game = begin("yahtzee", json!({"rules": "three"}), 3, &"12333 12344 12333".repeat(3));
    for score_box in 1..=3 {
        assert_eq!(winners(&game), None);
        play(&mut game, &format!("roll; score {score_box};").repeat(3));
    }
    assert_eq!((game.position().scores(), winners(&game)), (vec![12, 6, 12], Some(vec![1, 3])));
}

#[test]
fn one_to_six_people_play() {
    for seats in [0, 7] {
        let error = try_begin("yahtzee", json!({}), seats, Dice::seeded(Seed(1))).err().unwrap();
        assert_eq!(error.to_string(), "the number of players must be from 1 to 6");
    }
}

#[test]
fn dice_and_boxes_may_be_typed_loosely() {
    let written = |typed: &str| {
        let mut game = after("official", &[], "12345");
        play(&mut game, typed);
        game.record().moves[1].split(':').next().unwrap().to_owned()
    };
    for dice in ["D1 D2 D4", "d1,d2,d4", "D1D2D4", "1 2 4", "124", " 4, 21\r", "d 1 d 2 d 4"] {
        assert_eq!(written(&format!("roll {dice}")), "roll D1 D2 D4", "{dice}");
    }
    for name in ["9", "[9]", "Full House", "full-house", "FULL_HOUSE", "fullhouse", "fu"] {
        assert_eq!(written(&format!("score {name}")), "score full-house", "{name}");
    }
    assert_eq!(written("score 3 of a kind"), "score three-of-a-kind");
}

#[test]
fn a_slip_is_named() {
    let mut game = after("official", &[], "12345");
    for (choice, cause) in [
        ("roll D6", "there is no die D6"),
        ("roll D12", "there is no die D12"),
        ("roll 0", "there is no die D0"),
        ("roll D1 d1", "D1 is named twice"),
        ("roll 1-3", "\"1-3\" does not name dice"),
        ("score 14", "\"14\" is not a box"),
        ("score 0", "\"0\" is not a box"),
        ("score one-pair", "\"one-pair\" is not a box"),
        ("score three", "\"three\" is ambiguous: it could be Threes or Three of a Kind"),
    ] {
        assert!(refusal(&mut game, choice).starts_with(cause), "{choice}");
    }
}
