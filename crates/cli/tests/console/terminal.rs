//! The console on a pseudo-terminal.

use rexpect::session::{PtySession, spawn_command};

use crate::*;

fn open(home: &Home, args: &str, no_color: &str) -> PtySession {
    let mut command = home.command(args);
    command.env("TERM", "xterm").env("NO_COLOR", no_color);
    spawn_command(command, Some(60_000)).unwrap()
}

fn press(terminal: &mut PtySession, keys: &str) {
    terminal.send(keys).unwrap();
    terminal.flush().unwrap();
}

#[test]
fn lines_can_be_edited_and_recalled() {
    let home = Home::new();
    let mut terminal = open(&home, "pig --dice 5,4", "1");
    terminal.exp_string("$ ").unwrap();
    press(&mut terminal, "ollx\x7f\x01r\r");
    terminal.exp_string("Turn total: 5").unwrap();
    terminal.exp_string("$ ").unwrap();
    press(&mut terminal, "\x1b[A\r");
    terminal.exp_string("Turn total: 9").unwrap();
}

#[test]
fn colour_is_for_terminals_without_no_color() {
    for (no_color, coloured) in [("", true), ("1", false)] {
        let home = Home::new();
        let opening = open(&home, "pig", no_color).exp_string("Roll:").unwrap();
        assert_eq!(opening.contains("\x1b[1m"), coloured, "{opening:?}");
    }
}

#[test]
fn ctrl_c_and_ctrl_d_are_clean_exits() {
    for key in ["\x03", "\x04"] {
        let home = Home::new();
        let mut terminal = open(&home, "yahtzee", "1");
        terminal.exp_string("$ ").unwrap();
        press(&mut terminal, key);
        assert!(!terminal.exp_eof().unwrap().contains("error"));
        let status = terminal.process().wait().unwrap();
        assert!(matches!(status, rexpect::process::WaitStatus::Exited(_, 0)), "{status:?}");
    }
}

#[test]
fn quitting_an_unfinished_game_says_how_to_resume_it() {
    let home = Home::new();
    let mut terminal = open(&home, "pig --dice 5", "1");
    for keys in ["roll\r", "quit\r"] {
        terminal.exp_string("$ ").unwrap();
        press(&mut terminal, keys);
    }
    let parting = terminal.exp_eof().unwrap();
    assert!(parting.contains(&format!("hotseat-cli resume {}", home.ids("")[0])), "{parting:?}");
}

#[test]
fn quitting_with_unsaved_moves_asks_where_to_write_the_record() {
    let home = Home::new();
    home.write("data", "in the way");
    let mut terminal = open(&home, "pig --dice 5", "1");
    for (awaited, keys) in [
        ("Roll:", "roll\r"),
        ("hold for", "quit\r"),
        ("Move 1 could not", "data\r"),
        ("Refused", "game\r"),
    ] {
        terminal.exp_string(awaited).unwrap();
        terminal.exp_string("$ ").unwrap();
        press(&mut terminal, keys);
    }
    assert!(terminal.exp_eof().unwrap().contains("hotseat-cli import game"));
    assert_eq!(home.json("replay game", "")["turn_total"], 5);
}

fn converse(terminal: &mut PtySession, lines: &[(&str, &str)]) {
    for (awaited, keys) in lines {
        terminal.exp_string(awaited).unwrap();
        terminal.exp_string("$ ").unwrap();
        press(terminal, keys);
    }
}

#[test]
fn with_no_command_a_menu_begins_a_game_or_continues_one() {
    let home = Home::new();
    home.play("pig --seats Ann,Bob --dice 5", "roll\n");
    let mut terminal = open(&home, "", "1");
    converse(&mut terminal, &[("[4] Continue pig. Ann 0, Bob 0", "5\r"), ("from 1 to 4", "4\r")]);
    terminal.exp_string("hold for a score of 5").unwrap();

    let mut terminal = open(&home, "", "1");
    converse(
        &mut terminal,
        &[("[1] Play Pig", "pig\r"), ("Who plays?", "Cy,cy\r"), ("repeats", "Cy,Di,easy\r")],
    );
    terminal.exp_string("Easy: 0").unwrap();
}

#[test]
fn yahtzee_shows_what_each_open_box_would_score() {
    let home = Home::new();
    let opening = open(&home, "yahtzee --dice 33355", "1").exp_string("Dice to re-run").unwrap();
    let words = opening.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(words.contains("[3] Threes 9") && words.contains("[9] Full House 25"), "{opening}");
}

#[test]
fn a_move_that_would_erase_others_turns_asks_first_and_the_end_waits_for_corrections() {
    let home = Home::new();
    let mut terminal = open(&home, "pig --real-dice --target 10 --seats Ann,Bob", "1");
    let steps = ["write 4\r", "write 5\r", "undo\r", "undo\r", "write 6\r"];
    converse(&mut terminal, &steps.map(|keys| ("Roll:", keys)));
    terminal.exp_string("the undone turns of Bob").unwrap();
    terminal.exp_string("yes or no: ").unwrap();
    press(&mut terminal, "no\r");
    converse(&mut terminal, &["redo\r", "redo\r", "write 6\r"].map(|keys| ("Roll:", keys)));
    converse(&mut terminal, &[("Correct a score", "correct bob 7\r"), ("Correct a score", "\r")]);
    terminal.exp_eof().unwrap();
    assert_eq!(home.json("history", "")[0]["scores"], serde_json::json!([10, 7]));
}
