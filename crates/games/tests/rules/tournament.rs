//! The arena's tournament rules.

use hotseat_engine::Seat;
use hotseat_games::arena::{Arena, Event};
use serde_json::json;

use crate::*;

fn on(map: &str, faces: &str) -> Match {
    let map: Vec<_> = map.split(' ').collect();
    begin("arena", json!({"rules": "tournament", "rounds": 3, "map": map}), 2, faces)
}

/// Seat 1 has the Spear (16) and acts first. Seat 2 has the Dagger (10).
fn battle(faces: &str) -> Match {
    let mut game = on("1a.2.. ...... ...... ...... ...... ......", faces);
    play(&mut game, "right 2");
    game
}

fn life(game: &Match) -> Vec<u16> {
    game.position().scores()
}

fn last_event(game: &Match) -> Event {
    game.position().of::<Arena>().unwrap().1.last().unwrap().clone()
}

const CORNERS: &str = "1..... ...... ...... ...... ...... .....2";

#[test]
fn the_trumpet_gives_the_first_move_to_the_knight_nearer_the_middle() {
    for (last_round, first, tie) in [
        ("right 2; left 1", Seat::FIRST, false),
        ("right 1; left 2", Seat::SECOND, false),
        ("right 1; left 1", Seat::FIRST, true),
        // The middle is two cells wide, so three steps along the edge are no nearer than two.
        ("right 2; left 3", Seat::FIRST, true),
    ] {
        let mut game = on(CORNERS, "");
        play(&mut game, "right 1; left 1; left 1; right 1");
        assert!(!view::<Arena>(&game).battle);
        play(&mut game, last_round);
        assert_eq!(last_event(&game), Event::Trumpet { seat: first, tie }, "{last_round}");
        assert_eq!(turn(&game), Some(first.number()));
        assert_eq!(game.position().moves(), ["attack", "swing", "defend"]);
        assert_eq!(refusal(&mut game, "down 1"), "the battle has begun: attack, swing or defend");
    }
}

#[test]
fn the_distance_is_from_the_exact_centre_through_walls() {
    for map in [
        CORNERS,
        "1...... ..###.. ..#.#.. ..#.... ....... ......2",
        &["1.....", "......", "......", "......", "......", "......", ".....2"].join(" "),
    ] {
        let rows = view::<Arena>(&on(map, "")).rows;
        let (height, width) = (rows.len() as i32, rows[0].len() as i32);
        let nearest = (width + 1) % 2 + (height + 1) % 2;
        for tile in rows.iter().flatten() {
            let (x, y) = (i32::from(tile.cell.column), i32::from(tile.cell.row));
            let distance = (2 * x + 1 - width).abs() + (2 * y + 1 - height).abs();
            assert_eq!(2 * i32::from(tile.steps.unwrap()) + nearest, distance, "{}", tile.cell);
        }
    }
}

#[test]
fn contact_on_the_last_move_comes_before_the_trumpet() {
    let mut game = on(CORNERS, "");
    play(&mut game, "right 2; up 1; down 1; up 1; down 1");
    let routes = view::<Arena>(&game).routes;
    let route = |choice| routes.iter().find(|route| route.choice == choice).unwrap();
    let [contact, short] = ["left 3", "left 1"].map(route).map(|r| (r.battle, r.trumpet, r.first));
    assert_eq!(contact, (true, false, Some(Seat::SECOND)));
    assert_eq!(short, (false, true, Some(Seat::FIRST)));
    play(&mut game, "left 3");
    assert_eq!((last_event(&game), turn(&game)), (Event::Met { seat: Seat::SECOND }, Some(2)));
}

#[test]
fn a_route_is_exposed_if_the_other_knight_could_walk_up_to_its_end() {
    let mut game = on(CORNERS, "");
    play(&mut game, "right 2; up 1");
    let routes = view::<Arena>(&game).routes;
    let exposed = routes.iter().filter(|route| route.exposed).map(|route| route.to.to_string());
    // From f5 the other knight reaches f2 and c5.
    assert_eq!(exposed.collect::<Vec<_>>(), ["c4", "f1"]);
}

#[test]
fn a_swing_deals_double_on_4_to_6_and_otherwise_misses() {
    let after = |face: u8| {
        let mut game = battle(&face.to_string());
        play(&mut game, "s");
        assert_eq!((&*game.record().moves[1], turn(&game)), (&*format!("swing: {face}"), Some(2)));
        life(&game)[1]
    };
    assert_eq!([1, 2, 3, 4, 5, 6].map(after), [100, 100, 100, 68, 68, 68]);
}

#[test]
fn a_shield_halves_an_attack_but_not_a_swing_and_doubles_its_owner_s_next_blow() {
    for (moves, faces, expected) in [
        ("defend; attack", "", [95, 100]),
        ("defend; swing", "4", [80, 100]),
        ("defend; attack; attack", "", [95, 68]),
        ("defend; attack; swing", "6", [95, 36]),
        ("defend; defend; attack", "", [100, 84]),
        ("defend; defend; swing; attack", "5", [80, 36]),
        // A miss uses the shield up too.
        ("defend; attack; swing; attack; attack", "1", [85, 84]),
    ] {
        let mut game = battle(faces);
        play(&mut game, moves);
        assert_eq!(life(&game), expected, "{moves}");
    }
}

#[test]
fn a_defence_must_be_followed_by_a_blow_even_if_the_shield_was_hit() {
    let mut game = battle("");
    play(&mut game, "defend; attack");
    assert_eq!(game.position().moves(), ["attack", "swing"]);
    assert_eq!(refusal(&mut game, "defend"), "your shield is already up");
}

#[test]
fn the_view_says_what_each_blow_would_deal() {
    for moves in ["", "defend", "defend; attack", "defend; defend"] {
        for (choice, face) in [("attack", ""), ("swing", "6")] {
            let mut game = battle(face);
            play(&mut game, moves);
            let (before, mover) = (view::<Arena>(&game), usize::from(turn(&game).unwrap()) - 1);
            let tournament = before.tournament.unwrap();
            let promised =
                if face.is_empty() { before.fighters[mover].blow } else { tournament.swing };
            play(&mut game, choice);
            assert_eq!(before.fighters[1 - mover].life - life(&game)[1 - mover], promised);
            assert_eq!(tournament.hitting_faces, Face::parse_all("456").unwrap());
            assert_eq!(tournament.hit_percent, 50);
        }
    }
}

#[test]
fn each_rule_set_refuses_the_other_s_options_and_moves() {
    let refused = |options| try_begin("arena", options, 2, Dice::seeded(Seed(1))).err();
    for (options, cause) in [
        (json!({"rounds": 6}), "rounds is an option of the tournament rules only"),
        (
            json!({"rules": "tournament", "riposte": true}),
            "riposte is an option of the classic rules only",
        ),
        (
            json!({"rules": "tournament", "draw_after": 30}),
            "draw-after is an option of the classic rules only",
        ),
        (json!({"rules": "tournament", "rounds": 2}), "rounds must be from 3 to 8"),
        (json!({"rules": "tournament", "rounds": 9}), "rounds must be from 3 to 8"),
    ] {
        assert_eq!(refused(options).unwrap().to_string(), cause);
    }
    assert_eq!(refused(json!({"rules": "tournament", "riposte": false, "size": 6})), None);
    assert_eq!(refusal(&mut battle(""), "draw"), "the tournament rules have no draws");
    let mut classic = begin("arena", json!({"rules": "classic", "size": 6}), 2, "");
    assert_eq!(refusal(&mut classic, "swing"), "only the tournament rules have a swing");
}

#[test]
fn a_return_match_keeps_the_map_and_exchanges_the_sides() {
    for options in [json!({"size": 6}), json!({"size": 6, "rules": "tournament"})] {
        let mut game = begin("arena", options, 2, "");
        play(&mut game, "resign 2");
        let back = game.return_match("back".into(), Seed(2), hotseat_engine::Rules::deal).unwrap();
        assert_eq!(back.position().view(), game.position_after(0).unwrap().view());
        let seated: Vec<_> =
            back.record().players.iter().map(|p| (p.name.as_str(), p.earlier_wins)).collect();
        assert_eq!(seated, [("Bob", 0), ("Ann", 1)]);
        assert_ne!(
            back.rematch("new".into(), Seed(3), hotseat_engine::Rules::deal).unwrap().record().deal,
            game.record().deal
        );
    }
}
