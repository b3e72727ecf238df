//! `backup` and `restore`.

use std::fs;

use serde_json::json;

use crate::live::Live;
use crate::*;

#[test]
fn a_backup_taken_during_play_is_restored_on_another_computer() {
    let (home, other) = (Home::new(), Home::new());
    home.play("yahtzee --seats Аня,hard --seed 1", "\nchance\n");
    let mut live = Live::start(home.command("pig --dice 5,4"));
    live.answer("roll");
    assert_eq!(home.run("backup all", "").out, "Backed up to all\n");
    let history = home.json("history", "");
    live.answer("roll");
    assert_eq!(live.finish().err, "");

    fs::copy(home.path("all"), other.path("all")).unwrap();
    assert!(other.run("restore all", "").out.starts_with("Games added: 2. "));
    assert_eq!(other.json("history", ""), history);
    assert_eq!(pick(&home.json("restore all", ""), "added updated unchanged"), json!([0, 0, 2]));
    assert_eq!(home.json("history", "")[0]["turn_total"], 9);
}

#[test]
fn a_wrong_file_is_named_with_the_cause() {
    let home = Home::new();
    home.write("game", home.export(&home.play("pig", "r\n")));
    home.run("backup all.hotseat-backup", "");
    for (args, cause) in [
        ("restore game", "\"game\": this is the record of one game"),
        ("restore missing", "\"missing\": "),
        ("backup game", "\"game\": there is already a file"),
        ("backup nowhere/all", "\"nowhere/all\": "),
        ("backup data/hotseat.db", "the database that Hotseat is using"),
        ("import all.hotseat-backup", "it is a backup"),
    ] {
        let run = home.run(args, "");
        assert!(run.code == Some(1) && run.err.contains(cause), "{args}: {run:?}");
    }
    assert_eq!(home.ids("").len(), 1);
}

#[test]
fn a_damaged_database_does_not_replace_the_last_good_backup() {
    for damaged_from in [0, 4096 * 3] {
        let home = Home::new();
        home.play("pig", "r\n");
        home.run("backup all", "");
        let good = fs::read(home.path("all")).unwrap();
        let mut bytes = fs::read(home.path("data/hotseat.db")).unwrap();
        bytes[damaged_from..][..4096].fill(0xff);
        home.write("data/hotseat.db", bytes);

        let run = home.run("backup all", "");
        assert!(run.code == Some(1) && run.err.contains("set aside"), "{run:?}");
        assert!(fs::read(home.path("all")).unwrap() == good);
        assert_eq!(home.json("restore all", "")["added"], 1);
    }
}
