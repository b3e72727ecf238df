use hotseat_games::arena::{Arena, Weapon};
use serde_json::{Value, json};

use crate::*;

fn on(map: &str, mut options: Value) -> Match {
    options["map"] = map.split(' ').collect();
    begin("arena", options, 2, "")
}

fn field() -> Match {
    on("1ad... ...... #..... ...... ...... .....2", json!({}))
}

/// Seat 1 has the hammer and strikes first; seat 2 has the dagger.
fn battle(riposte: bool) -> Match {
    let mut game = on("1d.2.. ...... ...... ...... ...... ......", json!({"riposte": riposte}));
    play(&mut game, "right 2");
    game
}

fn lying(game: &Match) -> Vec<(String, Weapon, u16)> {
    let tiles = view::<Arena>(game).rows.into_iter().flatten();
    tiles.filter_map(|t| t.weapon.map(|w| (t.cell.to_string(), w.kind, w.damage))).collect()
}

fn held(game: &Match) -> Weapon {
    view::<Arena>(game).fighters[0].weapon.kind
}

#[test]
fn each_weapon_has_its_letter_and_damage() {
    let game = on("1..... oabcd. ...... ...... ...... .....2", json!({}));
    let damage: Vec<_> = lying(&game).into_iter().map(|(_, kind, n)| (kind.name(), n)).collect();
    assert_eq!(damage, [("Dagger", 10), ("Spear", 16), ("Sword", 20), ("Axe", 26), ("Hammer", 30)]);
    assert_eq!(held(&game), Weapon::Dagger);
}

#[test]
fn a_move_is_one_to_three_cells_in_a_line_over_open_ground() {
    let mut game = field();
    assert_eq!(game.position().moves(), ["down 1", "right 1", "right 2", "right 3"]);
    for (choice, cause) in [
        ("right 4", "a move needs a distance of 1 to 3 cells"),
        ("right 0", "a move needs a distance of 1 to 3 cells"),
        ("right", "a move needs a distance of 1 to 3 cells"),
        ("down 2", "a3 is blocked by a wall"),
        ("down 3", "a3 is blocked by a wall"),
        ("up 1", "that move leaves the map"),
        ("b2", "b2 is not in a straight line from a1"),
        ("a1", "you already stand on a1, and there is no passing"),
        ("g1", "\"g1\" is not a cell of this map"),
        ("a0", "\"a0\" is not a cell of this map"),
        ("attack", "the battle has not begun: move beside the other player first"),
    ] {
        assert_eq!(refusal(&mut game, choice), cause);
    }
    assert!(refusal(&mut game, "right -1").contains("is not a move"));
}

#[test]
fn moves_may_be_typed_loosely() {
    for (typed, written) in [
        ("d1", "right 3"),
        ("d 1", "down 1"),
        ("R 2", "right 2"),
        ("r2", "right 2"),
        (" Right  3\r", "right 3"),
        ("2 right", "right 2"),
        ("C1", "right 2"),
        ("c 1", "right 2"),
    ] {
        let mut game = field();
        play(&mut game, typed);
        assert_eq!(game.record().moves, [written], "{typed}");
    }
}

#[test]
fn the_map_does_not_wrap() {
    let mut game = on("....1. 2..... ...... ...... ...... ......", json!({}));
    play(&mut game, "right 1");
    assert!(!view::<Arena>(&game).battle);
    assert_eq!(refusal(&mut game, "left 1"), "that move leaves the map");
    play(&mut game, "down 1");
    assert_eq!(refusal(&mut game, "right 1"), "that move leaves the map");
}

#[test]
fn two_weapons_on_one_path_make_two_swaps_and_the_dropped_ones_stay() {
    let mut game = field();
    let preview = view::<Arena>(&game).routes.pop().unwrap();
    play(&mut game, &preview.choice);
    assert_eq!((held(&game), preview.weapon.kind), (Weapon::Hammer, Weapon::Hammer));
    assert_eq!(lying(&game), [("b1".into(), Weapon::Dagger, 10), ("c1".into(), Weapon::Spear, 16)]);
    play(&mut game, "up 1; left 1");
    assert_eq!(view::<Arena>(&game).fighters[0].weapon.damage, 16);
}

#[test]
fn leaving_a_cell_swaps_nothing() {
    let mut game = field();
    play(&mut game, "right 1; up 1; down 1");
    assert_eq!((held(&game), lying(&game)[0].1), (Weapon::Spear, Weapon::Dagger));
}

#[test]
fn a_move_ends_beside_the_other_player_after_its_swap_and_the_mover_strikes_first() {
    let mut game = on("1.d... ...... ..2... ...... ...... ......", json!({}));
    play(&mut game, "right 1; up 1");
    assert!(!view::<Arena>(&game).battle, "a corner is no contact");
    assert_eq!(refusal(&mut game, "right 2"), "the move has to end at c1, where the battle begins");
    play(&mut game, "right 1");
    assert_eq!(
        (view::<Arena>(&game).battle, turn(&game), held(&game)),
        (true, Some(1), Weapon::Hammer)
    );
    assert_eq!(refusal(&mut game, "left 1"), "the battle has begun: attack or defend");
}

#[test]
fn thirty_rounds_without_a_battle_are_a_draw_unless_never() {
    let map = "1..... ...... ...... ...... ...... .....2";
    let two_rounds = "down 1; up 1; up 1; down 1;";
    let mut game = on(map, json!({}));
    play(&mut game, &two_rounds.repeat(14));
    play(&mut game, "down 1; up 1; up 1");
    assert_eq!(view::<Arena>(&game).rounds_left, Some(1));
    play(&mut game, "down 1");
    assert_eq!(winners(&game), Some(vec![]));

    let mut game = on(map, json!({"draw_after": "never"}));
    play(&mut game, &two_rounds.repeat(150));
    assert_eq!(turn(&game), Some(1));
}

#[test]
fn contact_on_the_very_last_move_is_a_battle() {
    let mut game = on("1..... ...... ...... ...... 2..... ......", json!({"draw_after": 10}));
    play(&mut game, &"right 1; down 1; left 1; up 1;".repeat(4));
    play(&mut game, "right 1; right 1; right 1; right 1");
    assert_eq!(winners(&game), Some(vec![]));
    game.undo().unwrap();
    game.undo().unwrap();
    play(&mut game, "down 1; up 2; attack");
    assert_eq!((game.position().scores(), turn(&game)), (vec![90, 100], Some(1)));
}

#[test]
fn life_stops_at_0_and_the_game_ends() {
    let mut game = battle(false);
    assert_eq!(view::<Arena>(&game).fighters.map(|f| f.blows_to_win), [4, 10]);
    play(&mut game, &"a;".repeat(6));
    assert_eq!(game.position().scores(), [70, 10]);
    play(&mut game, "attack");
    assert_eq!((game.position().scores(), winners(&game)), (vec![70, 0], Some(vec![1])));
}

#[test]
fn a_shield_stays_up_until_it_halves_one_attack() {
    let mut game = battle(false);
    play(&mut game, "attack; defend; d");
    assert_eq!(refusal(&mut game, "defend"), "your shield is already up");
    play(&mut game, "attack; attack");
    assert_eq!(game.position().scores(), [95, 55]);
    play(&mut game, "attack; attack");
    assert_eq!(game.position().scores(), [85, 25]);
}

#[test]
fn a_riposte_doubles_one_attack_and_does_not_stack() {
    let mut game = battle(true);
    play(&mut game, "defend; attack; defend; attack");
    assert_eq!(view::<Arena>(&game).fighters[0].blow, 60);
    play(&mut game, "attack; attack; attack");
    assert_eq!(game.position().scores(), [80, 10]);
}

#[test]
fn a_doubled_attack_on_a_shield_is_halved_again() {
    let mut game = battle(true);
    play(&mut game, "defend; attack; defend; defend; attack");
    assert_eq!(game.position().scores(), [95, 70]);
}
