//! Card files and notes in the console.

use serde_json::json;

use crate::*;

const CARD: &str = r#"name = "=Ours"
saved_rolls = true
box = [
  { name = "Sixes", face = 6 },
  { name = "Keepers in a row", run = 3, scores = 20, first_roll = 5 },
]
"#;

#[test]
fn a_card_file_is_played_and_its_record_replays_after_the_file_has_changed() {
    let home = Home::new();
    home.write("ours.toml", CARD);
    let game = home.json("yahtzee --rules ours.toml --dice 1235566666", "\nkeepers\n\nsixes\n");
    assert_eq!(pick(&game, "scores cards"), json!([[55], [{"sixes": 30, "keepers-in-a-row": 25}]]));
    home.write("ours.toml", CARD.replace("20", "21"));
    home.write("game.hotseat", home.export(game["id"].as_str().unwrap()));
    assert_eq!(home.json("replay game.hotseat", "")["scores"], json!([55]));

    home.play("yahtzee --rules ours.toml --dice 1235566666", "\n2\n\n1\n");
    let scores = home.json("stats", "")["scores"].take();
    let scores =
        Vec::from_iter(scores.as_array().unwrap().iter().map(|it| pick(it, "variant mean")));
    assert_eq!(json!(scores), json!([["=Ours", 55.0], ["=Ours 2", 56.0]]));
    assert!(home.run("history --csv", "").out.contains(",'=Ours,"));
}

#[test]
fn a_card_gives_the_same_values_however_its_file_was_saved() {
    let home = Home::new();
    let windows = format!("\u{feff}{}", CARD.replace('\n', "\r\n"));
    let solved =
        [CARD.into(), utf16(&windows, u16::to_le_bytes), windows.into()].map(|bytes: Vec<u8>| {
            home.write("card", bytes);
            home.json("solve yahtzee --rules card", "")
        });
    assert_eq!(solved[0]["exact"], true);
    assert!(solved.iter().all(|it| *it == solved[0]));
}

#[test]
fn a_bad_card_fails_with_its_line_and_an_unknown_name_is_a_wrong_call() {
    let home = Home::new();
    home.write("bad.toml", CARD.replace("run = 3", "run = 6"));
    for (rules, code, cause) in [
        ("bad.toml", 1, "line 5: no 5 dice can fit"),
        ("gone.toml", 1, "gone.toml"),
        ("knifel", 2, "kniffel, yacht"),
    ] {
        let run = home.run(&format!("simulate yahtzee --seats easy --rules {rules}"), "");
        assert!(run.code == Some(code) && run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn rolls_left_include_saved_ones_and_an_estimate_says_so() {
    let advise = "advise yahtzee --rules MAXI-YATZY --card ones=4 --dice 123456 --rolls-left";
    let advice = json(&format!("{advise} 4"), "");
    assert_eq!(
        (&advice["exact"], &advice["choices"][0]["move"]),
        (&json!(false), &json!("score full-straight"))
    );
    let refused = run(&format!("{advise} 5"), "");
    assert!(refused.code == Some(2) && refused.err.contains("0 to 4 rolls"), "{refused:?}");
}

#[test]
fn a_note_travels_with_its_game_and_the_latest_one_stands() {
    let (home, other) = (Home::new(), Home::new());
    let id = home.play("pig --dice 3", "r\n");
    let note = |home: &Home, text: &str| home.run(&format!("note {id} {text}"), "").out;
    assert_eq!((note(&home, ""), note(&home, "Lake")), (String::new(), "Lake\n".into()));
    other.write("game", home.export(&id));
    other.run("import game", "");
    assert_eq!(note(&other, ""), "Lake\n");

    note(&other, "Sea");
    other.run("import game", "");
    other.run(&format!("backup {}", home.path("backup").display()), "");
    assert_eq!(home.json("restore backup", "")["updated"], 1);
    assert_eq!([note(&home, ""), note(&other, "")], ["Sea\n"; 2]);
    assert!(home.run(&format!("note {id} {}", "x".repeat(501)), "").err.contains("at most 500"));
}
