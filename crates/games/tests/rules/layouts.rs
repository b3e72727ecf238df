//! Positions that are set up by hand.

use hotseat_engine::{Diagram, Error};
use serde_json::json;

use super::*;

fn at(diagram: &Diagram, seats: usize) -> Result<Match, Error> {
    let names = (1..=seats).map(|seat| format!("Player {seat}")).collect();
    let setup =
        Setup { options: Value::Null, names, levels: Vec::new(), dice: Dice::seeded(Seed(1)) };
    Match::from_diagram(hotseat_games::find(&diagram.game)?, "set".into(), setup, diagram)
}

/// A view without what only shows how the position came about.
fn standing(game: &Match) -> Value {
    let mut view = game.position().view();
    for key in ["die", "last", "kept", "may_be_final", "unfair"] {
        view.as_object_mut().unwrap().remove(key);
    }
    for column in view.get_mut("columns").and_then(Value::as_array_mut).into_iter().flatten() {
        column["extra_yahtzees"].take();
    }
    json!([view, game.position().scores(), game.position().moves(), turn(game)])
}

#[test]
fn every_position_of_a_game_can_be_set_up_again() {
    let mut games = vec![
        ("pig", json!({"target": 30}), 2),
        ("pig", json!({"target": 30}), 5),
        ("arena", json!({"size": 6, "riposte": true, "any_deal": true}), 2),
        ("arena", json!({"size": 6, "draw_after": "never", "any_deal": true}), 2),
        ("arena", json!({"size": 8, "rules": "tournament", "rounds": 3, "any_deal": true}), 2),
    ];
    games.extend(
        hotseat_games::yahtzee::Card::every_built_in()
            .map(|it| ("yahtzee", json!({"rules": it}), 3)),
    );
    for (name, options, seats) in games {
        for seed in 0..6 {
            let listed = Face::parse_all(&"6".repeat(40 * (seed as usize % 2))).unwrap();
            let dice = Dice { listed, ..Dice::seeded(Seed(seed)) };
            let game = try_begin(name, options.clone(), seats, dice).unwrap();
            let mut game = game.with_handicaps(&[0, seed as i64]).unwrap();
            let mut picks = Seed(seed).faces(hotseat_engine::Seat::FIRST, 0).map(Face::index);
            while turn(&game).is_some() {
                let copy = at(&game.diagram_of(game.position()).unwrap(), seats).unwrap();
                assert_eq!(standing(&copy), standing(&game), "{:?}", game.record());
                let moves = game.position().moves();
                let yahtzee = moves.iter().find(|it| *it == "score yahtzee" && seed % 2 == 1);
                let pick = picks.by_ref().take(3).fold(0, |sum, face| 6 * sum + face);
                game.play(yahtzee.unwrap_or(&moves[pick % moves.len()]), &[]).unwrap();
            }
        }
    }
}

fn changed(game: &str, options: Value, changes: Value) -> Diagram {
    let opening = begin(game, options, 2, "");
    let mut diagram = opening.diagram_of(opening.position()).unwrap();
    for (pointer, value) in changes.as_object().unwrap() {
        *diagram.layout.pointer_mut(pointer).unwrap() = value.clone();
    }
    diagram
}

const MAP: [&str; 6] = ["1d.2..", "......", "#.....", "......", "......", ".....a"];

#[test]
fn a_position_that_cannot_occur_is_refused_with_the_cause() {
    let full = json!({"ones": 1, "twos": 2, "threes": 3});
    let cases = [
        ("pig", json!({}), json!({"/scores/1": 100}), "the score of seat 2 must be from 0 to 99"),
        ("pig", json!({}), json!({"/scores/0": -1}), "the score of seat 1 must be from 0 to 99"),
        (
            "pig",
            json!({}),
            json!({"/scores/0": 90, "/turn_total": 10}),
            "from 0 to 9, since more would have won",
        ),
        ("pig", json!({}), json!({"/turn_total": 1}), "a 1 ends the turn"),
        ("pig", json!({}), json!({"/seat": 3}), "seat 3 is to move, and has no score"),
        ("pig", json!({}), json!({"/scores": [0]}), "from 2 to 6"),
        ("pig", json!({}), json!({"/scores": [0, 0, 0]}), "the number of players must be 3"),
        ("yahtzee", json!({}), json!({"/cards/0/boxes": {"fours": 7}}), "Fours can hold only"),
        (
            "yahtzee",
            json!({}),
            json!({"/cards/0/boxes": {"one-pair": 4}}),
            "no box called \"one-pair\"",
        ),
        (
            "yahtzee",
            json!({"rules": "maxi-yatzy"}),
            json!({"/cards/0": {"boxes": {"ones": 1}, "extra_yahtzees": 0, "saved_rolls": 3}}),
            "at most 2 rolls",
        ),
        (
            "yahtzee",
            json!({}),
            json!({"/cards/0/extra_yahtzees": 1}),
            "only with a score in Yahtzee",
        ),
        (
            "yahtzee",
            json!({}),
            json!({"/cards/0": {"boxes": {"yahtzee": 50, "ones": 2}, "extra_yahtzees": 13}}),
            "at most 12",
        ),
        (
            "yahtzee",
            json!({"rules": "yatzy"}),
            json!({"/cards/0/extra_yahtzees": 1}),
            "no extra Yahtzees",
        ),
        (
            "yahtzee",
            json!({"rules": "three-in-order"}),
            json!({"/cards/0/boxes": {"twos": 2}}),
            "Ones is next",
        ),
        (
            "yahtzee",
            json!({"rules": "three"}),
            json!({"/cards/0/boxes": full, "/cards/1/boxes": full}),
            "the game is over",
        ),
        ("yahtzee", json!({}), json!({"/dice": [1, 2, 3, 4, 5], "/rolls_left": 3}), "0 to 2 rolls"),
        ("yahtzee", json!({}), json!({"/dice": [1, 2, 3, 4, 7]}), "position: dice"),
        ("yahtzee", json!({}), json!({"/cards": []}), "from 1 to 6"),
    ];
    let on_the_map = [
        (json!({"/width": 13}), "6 to 12 cells"),
        (json!({"/knights/0/cell": "g1"}), "g1 is not on the map"),
        (json!({"/walls": ["z99"]}), "z99 is not on the map"),
        (json!({"/knights/0/cell": "a3"}), "a3 is a wall"),
        (json!({"/knights/0/cell": "d1"}), "both knights stand on d1"),
        (json!({"/walls": ["e6", "f5"]}), "walls cut f6 off"),
        (json!({"/knights/0/weapon": "hammer"}), "only one Hammer"),
        (json!({"/knights/0/weapon": "axe"}), "here there are 1"),
        (json!({"/knights/1/life": 0}), "from 1 to 100"),
        (json!({"/knights/1/life": 50}), "until the battle begins"),
        (json!({"/knights/0/cell": "c1", "/knights/0/riposte": true}), "no ripostes"),
        (json!({"/rounds_left": 201}), "from 0 to 200"),
        (json!({"/rounds_left": 0}), "the game is over"),
        (json!({"/seat": 3}), "1 or 2"),
    ];
    let on_the_map =
        on_the_map.map(|(changes, cause)| ("arena", json!({"map": MAP}), changes, cause));
    for (game, options, changes, cause) in cases.into_iter().chain(on_the_map) {
        let refusal = at(&changed(game, options, changes), 2).err().expect(cause).to_string();
        assert!(refusal.contains(cause), "{refusal}, not {cause}");
    }
}

#[test]
fn a_game_from_a_set_position_replays_and_its_rematch_begins_at_the_opening() {
    let changes = json!({"/scores": [40, 90], "/seat": 2, "/turn_total": 8});
    let mut game = at(&changed("pig", json!({}), changes), 2).unwrap();
    play(&mut game, "hold");
    assert_eq!((game.position().scores(), game.record_version()), (vec![40, 98], 5));
    assert_eq!(hotseat_games::replay(game.record().clone()).unwrap().position().scores(), [40, 98]);
    for next in [Match::rematch, Match::return_match] {
        let next = next(&game, "next".into(), Seed(2), hotseat_engine::Rules::deal).unwrap();
        assert_eq!((next.position().scores(), next.record_version()), (vec![0, 0], 1));
    }
}

#[test]
fn a_drawn_map_is_a_map_file_if_a_game_can_begin_on_it() {
    let file = |changes| {
        let layout = changed("arena", json!({"map": MAP}), changes).layout;
        let layout: hotseat_games::arena::Layout = serde_json::from_value(layout).unwrap();
        layout.map_file().map_err(|error| error.to_string())
    };
    assert_eq!(file(json!({})), Ok(MAP.join("\n") + "\n"));
    for cell in ["b1", "c2"] {
        assert!(file(json!({"/knights/0/cell": cell})).unwrap_err().contains("a game's start"));
    }
    assert!(
        file(json!({"/weapons": {"a5": "axe", "b5": "axe"}})).unwrap_err().contains("only one Axe")
    );
}
