//! Autosave, and the commands that list, resume, export, import and replay games.

use hotseat_engine::steers_the_display;
use serde_json::json;

use crate::*;

const WON: &str = "pig --target 10 --dice 6,6 --seats Ann,Bob";

fn edited(record: &str, edit: impl FnOnce(&mut Value)) -> String {
    let mut record = serde_json::from_str(record).unwrap();
    edit(&mut record);
    record.to_string()
}

#[track_caller]
fn assert_fails(run: Run, cause: &str) {
    assert!(run.code == Some(1) && run.out.is_empty() && run.err.contains(cause), "{run:?}");
}

#[test]
fn a_game_in_which_nobody_moved_is_not_saved() {
    let home = Home::new();
    for game in ["pig", "arena", "yahtzee"] {
        assert_eq!(home.json(game, "show\nnonsense\n")["id"], json!(null), "{game}");
    }
    assert_eq!(home.json("history", ""), json!([]));
    assert_fails(home.run("resume", ""), "unfinished");
}

#[test]
fn a_resumed_game_goes_on_as_if_it_had_never_stopped() {
    let home = Home::new();
    home.write("map", MAP);
    let games = [
        ("pig --seed 3 --dice 4,5", "r\nr\nundo\n", "redo\nh\nr\nr\nundo\nundo\nr\n"),
        ("arena --map map", "down 1\ndown 2\n", "undo\nundo\nredo\nleft 1\n"),
        ("yahtzee --seed 3 --players 2", "12\n\nchance\n345\n", "undo\n1\n\nones\n"),
        ("yahtzee --real-dice", "12345\n12\n66\n", "3\n6\nsixes\n11111\n"),
    ];
    for (args, before, after) in games {
        let id = home.play(args, before);
        let unbroken = Home::new();
        unbroken.write("map", MAP);
        let mut expected = unbroken.json(args, format!("{before}{after}"));
        expected["id"] = id.into();
        assert_eq!(home.json("resume", after), expected, "{args}");
    }
}

#[test]
fn resume_takes_the_last_played_unfinished_game_or_the_one_named() {
    let home = Home::new();
    let [first, second] = [(); 2].map(|()| home.play("pig --dice 5,4", "r\n"));
    home.play(WON, "r\nr\n");
    assert_eq!(home.play("resume", ""), second);
    assert_eq!(home.json(&format!("resume {first}"), "r\n")["turn_total"], 9);
    assert_eq!(home.play("resume", ""), first);
    assert!(home.run("resume", "").out.contains("with 9 at risk"));
    assert_fails(home.run("resume nothing", ""), "nothing");
    assert_fails(home.run("export nothing", ""), "nothing");
}

#[test]
fn the_automatic_roll_keeps_moves_that_can_be_redone() {
    let home = Home::new();
    let id = home.play("yahtzee --seed 1", "12\n34\n");
    let other = Home::new();
    other.write("game", edited(&home.export(&id), |record| record["cursor"] = 0.into()));
    other.run("import game", "");
    assert_eq!(other.json("resume", "redo\nredo\n"), home.json("resume", ""));
}

#[test]
fn history_lists_the_objects_that_the_games_ended_with_newest_first() {
    let home = Home::new();
    let played = [(WON, "r\nr\n"), ("yahtzee --seats Ann", "12\n"), ("pig --dice 5", "r\n")]
        .map(|(args, input)| home.json(args, input));
    let mut listed = home.json("history", "");
    for game in listed.as_array_mut().unwrap() {
        let time = game.as_object_mut().unwrap().remove("played_at").unwrap();
        assert!(time.as_str().unwrap().parse::<jiff::Timestamp>().is_ok());
    }
    assert_eq!(listed, json!([played[2], played[1], played[0]]));

    let [won, yahtzee, begun] = played.each_ref().map(|game| game["id"].as_str().unwrap());
    assert_eq!(home.ids("--limit 1"), [begun]);
    assert_eq!(home.ids("--limit 0"), [""; 0]);
    assert_eq!(home.ids("--game PIG"), [begun, won]);
    assert_eq!(home.ids("--player ann"), [yahtzee, won]);
    assert_eq!(home.ids("--unfinished"), [begun, yahtzee]);
    let table = home.run("history", "").out;
    assert!(table.ends_with("pig      Ann 12, Bob 0: Ann won (dice given)\n"), "{table}");
    assert_eq!(home.run("history --json --csv", "").code, Some(2));
}

#[test]
fn a_history_of_several_pages_has_every_game_once() {
    let record = {
        let home = Home::new();
        home.export(&home.play(WON, "r\n"))
    };
    let home = Home::new();
    let mut ids: Vec<_> = (0..410).map(|number| format!("game-{number}")).collect();
    ids.iter().for_each(|id| home.write(id, edited(&record, |r| r["id"] = id.as_str().into())));
    home.run(&format!("import {}", ids.join(" ")), "");
    ids.reverse();
    assert_eq!(home.ids(""), ids);
    assert_eq!(home.ids("--limit 201"), ids[..201]);

    for flags in ["", "--json", "--csv"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run: Run =
            home.command(&format!("history {flags}")).stdout(writer).output().unwrap().into();
        assert_eq!((run.code, run.err.as_str()), (Some(0), ""), "a closed pipe with {flags}");
    }
}

#[test]
fn in_csv_a_name_stays_text() {
    let home = Home::new();
    home.play("yahtzee --seats =1+1,@A1,-2,a;=B1,\"Zoë\",+1", "12\n");
    home.play("pig --target 10 --dice 6,6 --seats =1+1,Bob", "r\nr\n");
    let text = home.run("history --csv", "").out;
    let rows: Vec<std::collections::HashMap<String, String>> =
        csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect();
    assert_eq!(
        [&rows[0]["winners"], &rows[0]["score_1"], &rows[0]["over"]],
        ["'=1+1", "12", "true"]
    );
    let names: Vec<_> = (1..=6).map(|seat| &rows[1][&format!("player_{seat}")]).collect();
    assert_eq!(names, ["'=1+1", "'@A1", "'-2", "a;'=B1", "\"Zoë\"", "'+1"]);
}

#[test]
fn export_and_import_carry_a_game_to_another_computer() {
    let (here, there) = (Home::new(), Home::new());
    let id = here.play("yahtzee --players 2", "12\n\nchance\n3\nundo\n");
    there.write("game.hotseat", here.export(&id));
    assert_eq!(there.run("import game.hotseat", "").out, format!("{id}\n"));
    assert_eq!(there.export(&id), here.export(&id));
    assert_eq!(there.json("resume", "redo\n45\n"), here.json("resume", "redo\n45\n"));
}

#[test]
fn importing_a_known_game_keeps_the_longer_and_overwrites_nothing() {
    let home = Home::new();
    let id = home.play("pig --dice 5,4,3", "r\n");
    home.write("short", home.export(&id));
    home.play("resume", "r\n");
    home.write("long", home.export(&id));
    home.write("other", edited(&home.export(&id), |record| record["moves"][1] = "hold".into()));

    let fresh = Home::new();
    let files = ["short", "long", "short", "other"].map(|name| home.path(name));
    let run: Run = fresh.command("import").args(files).output().unwrap().into();
    let ids: Vec<_> = run.out.lines().collect();
    assert_eq!(ids[..3], [&id; 3]);
    assert_eq!(fresh.moves(&id), ["roll: 5", "roll: 4"]);
    assert_eq!(fresh.moves(ids[3]), ["roll: 5", "hold"]);
}

#[test]
fn one_bad_file_among_several_imports_nothing() {
    let (here, there) = (Home::new(), Home::new());
    let record = here.export(&here.play(WON, "r\nr\n"));
    there.write("good", &record);
    there.write("bad", record.replacen("roll: 6", "hold", 1));
    assert_fails(there.run("import good bad", ""), "\"bad\": move 1: there is nothing to hold");
    assert_fails(there.run("import good missing", ""), "missing");
    assert_eq!(there.json("history", ""), json!([]));
}

#[test]
fn replay_shows_the_game_and_touches_no_data_folder() {
    let (here, there) = (Home::new(), Home::new());
    here.write("map", MAP);
    let games = [
        (WON, "r\nr\n", ["Die: 6. Turn total: 12", "> Winner: Ann\n"]),
        ("arena --map map", "down 1\n", ["Moves from a1 to a2", "Player 2 is to play\n"]),
        ("yahtzee --dice 1,2,3,4,5", "\nchance\n", ["Chance score: 15", "Player 1 is to play\n"]),
    ];
    for (args, input, [told, last]) in games {
        let played = here.json(args, input);
        there.write("game", here.export(played["id"].as_str().unwrap()));
        assert_eq!(there.json("replay game", ""), played);
        let out = there.run("replay game", "").out;
        assert!(out.contains(told) && out.ends_with(last), "{out}");
    }
    assert!(!there.path("data").exists());
}

#[test]
fn no_control_character_from_a_record_is_printed() {
    let home = Home::new();
    let record = home.export(&home.play("arena --seed 1", "u 1\nd 1\n"));
    let places = ["/id", "/game", "/players/0/name", "/moves/0", "/deal/0", "/options/draw_after"];
    for place in places {
        for control in ["\u{1b}[2J", "\u{9b}2J", "\u{85}", "\u{202e}", "\u{7f}", "\r"] {
            let spoil = |record: &mut Value| {
                let value = record.pointer_mut(place).unwrap();
                *value = format!("{}{control}", value.as_str().unwrap_or_default()).into();
            };
            let other = Home::new();
            other.write("game", edited(&record, spoil));
            let mut runs = vec![other.run("replay game", ""), other.run("import game", "")];
            if runs[1].code == Some(0) {
                let export = format!("export {}", runs[1].out);
                let commands = ["replay game --json", "history", "history --json", &export];
                runs.extend(commands.map(|args| other.run(args, "")));
            }
            for Run { out, err, code } in runs {
                let printed = (out + &err).replace('\n', "");
                assert!(matches!(code, Some(0 | 1)), "{printed}");
                assert!(!printed.contains(steers_the_display), "{printed:?}");
            }
        }
    }
}

#[test]
fn a_replay_tells_the_computer_s_moves_too() {
    let home = Home::new();
    let id = home.play("pig --seats Ann,expert --target 10 --dice 1,3,4,5", "r\n");
    home.write("game.hotseat", home.export(&id));
    let run = home.run("replay game.hotseat", "");
    assert_eq!((run.code, run.out.matches("Die: ").count()), (Some(0), 4), "{run:?}");
}

#[test]
fn a_limit_of_nothing_does_not_claim_that_there_are_no_games() {
    let home = Home::new();
    home.play("pig", "r\n");
    assert_eq!(home.run("history --limit 0", "").out, "");
}
