//! Loose typing is understood, and the rest is refused with its cause.

use std::io::{BufRead, BufReader};

use serde_json::json;

use crate::*;

#[test]
fn dice_and_boxes_may_be_typed_loosely() {
    let dice =
        ["D1 D2 D4", "d1,d2,d4", "D1D2D4", "1 2 4", "124", "  4 2 1 \r", "\u{feff}d4\td2;d1"];
    let boxes = ["9", "Full House", "full-house", "FULL", " fu \r", "fullhouse", "[9]"];
    for (dice, score_box) in dice.iter().zip(boxes) {
        let game = json("yahtzee --dice 1,2,5,3,5,5,2,2", format!("{dice}\n \r\n{score_box}\n"));
        assert_eq!(pick(&game, "cards refused"), json!([[{"full-house": 25}], 0]), "{dice}");
    }
}

#[test]
fn a_bad_line_gets_its_cause_and_the_question_again_and_changes_nothing() {
    const DICE: &str = "> [1] Dice to re-run:\n$ ";
    const BOX: &str = "> Category to add points to: ";
    let home = Home::new();
    home.write("map", MAP);
    let yahtzee = "yahtzee --seed 1 --dice 6666644444";
    let long = vec![b'1'; 4097];
    let cases: [(&str, &str, &[u8], &str, &str); 11] = [
        (yahtzee, "", b"D6", "there is no die D6", DICE),
        (yahtzee, "", b"D1 D1", "D1 is named twice", DICE),
        (yahtzee, "", b"\xff\xfe", "the line is not UTF-8 text", DICE),
        (yahtzee, "", &long, "the line is longer than 4 KiB", DICE),
        (yahtzee, "", b"chance", "first stop rolling", DICE),
        (yahtzee, "\n", b"", "a box is needed", BOX),
        (yahtzee, "\n", b"f", "could be Fours or Fives or Four of a Kind or Full House", BOX),
        (yahtzee, "\n12\n\n", b"yahtzee", "Yahtzee is already filled", BOX),
        (yahtzee, "\n12\n\n", b"chance", "this extra Yahtzee must go in Fours", BOX),
        ("pig", "", b"hold", "nothing to hold", "> [player 1] Roll:\n$ "),
        ("arena --map map", "", b"down 2", "a3 is blocked by a wall", "or c1:\n$ "),
    ];
    for (args, before, line, cause, question) in cases {
        let input = [before.as_bytes(), line, b"\n"].concat();
        let run = home.run(args, &input);
        assert!(run.err.contains(cause) && run.err.lines().count() == 1, "{cause}: {run:?}");
        assert!(run.out.ends_with(&format!("{question}\n")), "{cause}: {run:?}");

        let state = "turn scores dice rolls_left map";
        let after = home.json(args, &input);
        assert_eq!(pick(&after, state), pick(&home.json(args, before), state));
        assert_eq!(after["refused"], 1);
    }
}

#[test]
fn an_overlong_line_is_refused_before_it_ends_and_play_goes_on() {
    let home = Home::new();
    let mut child = home.piped("pig --dice 5 --json").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(&[b'r'; 5000]).unwrap();
    let refusal = BufReader::new(child.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(refusal, "> Refused: the line is longer than 4 KiB.");
    stdin
        .write_all(&[&[b'r'; 100_000][..], format!("\n{:>4096}\r\n", "roll").as_bytes()].concat())
        .unwrap();
    drop(stdin);
    let game = serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(pick(&game, "refused turn_total"), json!([1, 5]));
}

#[test]
fn typed_control_characters_never_reach_the_terminal() {
    let run = run("pig", "\x1b[2J\x07\u{9b}31m\n");
    assert!(!(run.out + &run.err).contains(|c: char| c.is_control() && c != '\n'));
}

#[test]
fn a_map_file_loads_however_it_was_saved() {
    let spaced: String = MAP.chars().flat_map(|c| [c, ' ']).collect();
    let home = Home::new();
    for (form, bytes) in [
        ("byte-order mark", format!("\u{feff}{MAP}").into_bytes()),
        ("CRLF", MAP.replace('\n', "  \r\n").into_bytes()),
        ("blank lines", format!("\n \n{MAP}\n\n").into_bytes()),
        ("spaces and capitals", spaced.to_uppercase().into_bytes()),
        ("UTF-16", utf16(&format!("\u{feff}{MAP}"), u16::to_le_bytes)),
        ("UTF-16, big end first", utf16(&format!("\u{feff}{MAP}"), u16::to_be_bytes)),
    ] {
        home.write("map", bytes);
        assert_eq!(
            home.json("arena --map map", "")["map"],
            json!(MAP.lines().collect::<Vec<_>>()),
            "{form}"
        );
    }
}

#[test]
fn a_bad_map_file_fails_with_its_cause() {
    let home = Home::new();
    for (bytes, cause) in [
        (MAP.replace('#', "x").into_bytes(), "row 3, column 1 (a3): 'x' is none of"),
        (vec![b'\n'; (64 << 10) + 1], "larger than 64 KiB"),
        (vec![0x80, 0x81], "not text"),
    ] {
        home.write("map", bytes);
        let run = home.run("arena --map map", "");
        assert!(run.code == Some(1) && run.out.is_empty() && run.err.contains(cause), "{run:?}");
    }
    assert_eq!(home.run("arena --map missing", "").code, Some(1));
    #[cfg(unix)]
    assert!(home.run("arena --map /dev/zero", "").err.contains("larger than 64 KiB"));
}
