//! Whole games, undo, real dice and `--json`.

use hotseat_session::{NewGame, Session};
use serde_json::json;

use crate::*;

#[test]
fn yahtzee_matches_its_four_transcripts_byte_for_byte() {
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/console/transcripts");
    for game in ["1-in-order", "2-any-order", "3-two-players", "4-all-boxes"] {
        let read =
            |ending| std::fs::read_to_string(folder.join(format!("{game}.{ending}"))).unwrap();
        for input in [read("in"), read("in").replace('\n', "\r\n")] {
            let run = run(&read("args"), input);
            assert_eq!((run.code, run.err.as_str()), (Some(0), ""), "{game}");
            assert_eq!(run.out, read("out"), "{game}");
        }
    }
}

#[test]
fn named_seats_appear_by_name_and_a_shared_win_names_both() {
    let run = run(
        &format!("yahtzee --rules three-in-order --seats Ann,Аня --dice {}", "12345".repeat(6)),
        "\n".repeat(6),
    );
    assert!(run.out.starts_with("> [Ann] Category: Ones\n> [Ann] Dice: D1:1"), "{}", run.out);
    assert!(run.out.contains("> Yahtzee score for Аня\n"));
    assert!(run.out.ends_with(">\n> Winner: Ann, Аня\n"));
}

#[test]
fn show_prints_the_card_with_what_each_open_box_would_score() {
    let out = run("yahtzee --dice 2,3,4,5,6,3,3,3,5,5", "\nones\nshow\n").out;
    let line = |label| out.lines().rfind(|line| line.contains(label)).unwrap().split_whitespace();
    assert!(line("Ones").eq([">", "[1]", "Ones", "0"]));
    assert!(line("Full").eq([">", "[9]", "Full", "House", "-", "would", "score", "25"]));
}

#[test]
fn pig_plays_to_its_end_and_reads_no_further() {
    let (args, input) = ("pig --target 10 --dice 5,1,3,6,4", "r\nROLL\n r \nh\nr\nr\nbanana\n");
    assert_eq!(
        pick(&json(args, input), "over winners turn scores refused turn_total"),
        json!([true, [1], null, [10, 3], 0, 0])
    );
    let out = run(args, input).out;
    assert!(out.contains("$ ROLL\n> [player 1] Die: 1. The turn is over, with 5 lost\n"), "{out}");
    assert!(out.ends_with("> Winner: Player 1\n"));
}

#[test]
fn the_arena_draws_its_map_and_plays_to_its_end() {
    let home = Home::new();
    home.write("map", MAP);
    let out = home.run("arena --map map", "").out;
    for line in [
        ">     a  b  c  d  e  f",
        ">  1  1 [d]<.> 2  .  .     #  wall",
        ">  2 [.] .  .  .  .  .    [ ] in reach",
        " d  Hammer (30) at b1",
    ] {
        assert!(out.contains(line), "{line}\n{out}");
    }
    assert_eq!(
        pick(
            &home.json("arena --map map", format!("r 2\na\nd\n{}", "a\n".repeat(9))),
            "winners scores damage battle map"
        ),
        json!([
            [1],
            [80, 0],
            [30, 10],
            true,
            [".o12..", "......", "#.....", "......", "......", ".....a"]
        ])
    );
}

#[test]
fn a_seed_gives_the_same_game_as_in_the_window() {
    let new = NewGame {
        game: "arena".into(),
        names: vec!["A".into(), "B".into()],
        seed: Some(hotseat_engine::Seed(u64::MAX)),
        ..NewGame::default()
    };
    let mut session = Session::in_memory();
    session.start(new).unwrap();
    let console = json(&format!("arena --seed {}", u64::MAX), "");
    assert_eq!(console["map"], session.game().unwrap().record().deal);
    assert_eq!(console["id"], json!(null));
}

#[test]
fn yahtzees_undo_passes_over_the_first_roll_to_the_last_choice() {
    let play = |input: &str| json("yahtzee --players 2 --dice 1,1,2,3,4,6,6,6,6,6", input);
    let rescored = play("\nones\nundo\nchance\n");
    assert_eq!(
        pick(&rescored, "cards assisted refused"),
        json!([[{"chance": 11}, {}], [false, false], 0])
    );
    assert_eq!(rescored["dice"], json!([6, 6, 6, 6, 6]));
    assert_eq!(
        pick(&play("\nones\nundo\nundo\n1\nundo\n"), "rolls_left assisted"),
        json!([2, [true, false]])
    );
    assert_eq!(play("undo\n")["refused"], 1);

    let (moves, state) = ("12\n\nchance\n\nyahtzee\n", "cards dice turn refused");
    let play = |input: &str| pick(&json("yahtzee --seed 1", input), state);
    assert_eq!(play(&format!("{moves}{}{}", "undo\n".repeat(5), "redo\n".repeat(5))), play(moves));
}

#[test]
fn undo_in_order_passes_over_the_unasked_box_too() {
    let play = |input| json("yahtzee --rules three-in-order --seed 1", input);
    assert_eq!(pick(&play("\nundo\n"), "cards rolls_left"), json!([[{}], 2]));
    assert_eq!(pick(&play("1\n1\nundo\n"), "cards rolls_left"), json!([[{}], 1]));
    assert_eq!(play("1\n1\nundo\nredo\n")["cards"], play("1\n1\n")["cards"]);
}

#[test]
fn real_dice_follow_the_listed_ones_and_a_slip_can_be_corrected() {
    let pig = json("pig --real-dice --dice 4", "r\nr\n7\n2 3\n1\nundo\nr\n6\nh\n");
    assert_eq!(pick(&pig, "scores refused assisted"), json!([[10, 0], 2, [false, false]]));
    let yahtzee = json("yahtzee --real-dice", "11111\nundo\n6 6 6 1 2\n45\n6,6\n\nyahtzee\n");
    assert_eq!(pick(&yahtzee, "scores refused assisted"), json!([[50], 0, [false]]));
}
