//! The weapons' skills, and playing a battle out.

use hotseat_games::arena::Arena;
use serde_json::json;

use crate::*;

/// Seat 1 takes the weapon with the letter `own` and walks up to seat 2, who has taken `other`.
fn battle(own: char, other: char, moves: &str) -> Match {
    let mut map = vec!["......".to_owned(); 6];
    map[0] = format!("1{own}..{other}2");
    let options = json!({"rules": "tournament", "skills": true, "map": map});
    with_real_dice("arena", options, 2, &format!("right 1; left 1; right 2; {moves}"))
}

fn life(own: char, other: char, moves: &str) -> Vec<u16> {
    battle(own, other, moves).position().scores()
}

#[test]
fn the_spear_takes_the_first_blow_and_deals_four_times_after_defend() {
    assert_eq!(turn(&battle('d', 'a', "")), Some(2));
    assert_eq!(life('a', '.', "defend; attack; attack"), [95, 100 - 4 * 16]);
}

#[test]
fn the_spear_takes_the_first_blow_at_the_trumpet_too_and_every_preview_says_so() {
    let map = ["1.....", "......", "......", "......", "......", "....a2"];
    let options = json!({"rules": "tournament", "skills": true, "rounds": 3, "map": map});
    let mut game = with_real_dice("arena", options, 2, "right 2; left 1; down 1; right 1; down 1");
    let view = view::<Arena>(&game);
    assert_eq!(view.tournament.unwrap().first.number(), 2);
    assert_eq!(
        view.routes.iter().filter(|it| it.first.unwrap().number() == 1).count(),
        3,
        "onto the Dagger"
    );
    assert_eq!(view.routes.iter().filter(|it| it.is_weaker).count(), 3);
    play(&mut game, "up 1");
    assert_eq!(turn(&game), Some(2));
}

#[test]
fn the_swords_shield_halves_a_swing_unless_the_hammer_swings() {
    assert_eq!(life('b', 'c', "defend; swing: 6"), [100 - 26, 100]);
    assert_eq!(life('b', 'd', "defend; swing: 6"), [100 - 60, 100]);
    assert_eq!(life('c', 'd', "defend; attack"), [100 - 30, 100]);
}

#[test]
fn the_axe_alone_hits_on_a_three() {
    assert_eq!(life('c', 'd', "swing: 3; swing: 3; swing: 2"), [100, 100 - 52]);
}

#[test]
fn two_daggers_need_seven_plain_attacks_and_one_dagger_has_no_duel() {
    assert_eq!(winners(&battle('.', '.', &"attack;".repeat(7))), Some(vec![1]));
    assert_eq!(life('.', 'b', "attack"), [100, 90]);
}

#[test]
fn a_battle_is_played_out_in_one_step_once_the_die_cannot_turn_it() {
    assert!(refusal(&mut battle('c', 'd', ""), "play out").contains("die can still decide"));
    let mut game = battle('d', '.', "play out");
    assert_eq!((winners(&game), game.record().moves.len()), (Some(vec![1]), 4));
    game.undo().unwrap();
    assert_eq!(game.position().scores(), [100, 100]);
    assert!(game.concessions().iter().all(|it| it.choice.starts_with("resign")));
}

#[test]
fn only_skills_and_a_battle_played_out_need_a_newer_record() {
    let map = ["1d.2..", "......", "......", "......", "......", "......"];
    let mut classic = with_real_dice("arena", json!({"map": map}), 2, "right 2");
    assert_eq!(classic.record_version(), 1);
    play(&mut classic, "play out");
    assert_eq!([classic.record_version(), battle('a', 'b', "").record_version()], [8, 8]);
    assert_eq!(battle('a', 'b', "").variant().unwrap().key, "skills");
}
