//! `yahtzee --daily`, and the ratings.

use crate::Home;

const BOXES: &str = "ones twos threes fours fives sixes three-of-a-kind four-of-a-kind full-house \
    small-straight large-straight yahtzee chance";

fn whole_game() -> String {
    BOXES.split_whitespace().map(|name| format!("\n{name}\n")).collect()
}

#[test]
fn a_day_s_game_is_the_same_everywhere_and_ends_with_lines_for_a_friend() {
    let [one, other] =
        [(); 2].map(|()| Home::new().json("yahtzee --daily 2026-03-14", whole_game()));
    assert_eq!((&one["daily"], &one["over"]), (&"2026-03-14".into(), &true.into()));
    assert_eq!(one["scores"], other["scores"]);

    let out = Home::new().run("yahtzee --daily 2026-03-14 --seats Ann", whole_game()).out;
    let line = format!("Ann: {}, ", one["scores"][0]);
    assert!(
        out.contains("Hotseat daily 2026-03-14. Expert scores ") && out.contains(&line),
        "{out}"
    );
    assert!(out.contains("% best moves (for practice)"), "{out}");
}

#[test]
fn a_future_day_and_another_game_than_everyone_s_are_wrong_calls() {
    for (flags, cause) in [
        ("2999-01-01", "has not come yet"),
        ("2026-02-30", "not a day like"),
        ("--rules yatzy", "the usual rules"),
        ("--seed 1", "cannot be used with"),
    ] {
        let run = Home::new().run(&format!("yahtzee --daily {flags}"), "");
        assert!(run.code == Some(2) && run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn stats_has_a_rating_for_each_person_and_game() {
    let home = Home::new();
    home.json("yahtzee --daily 2026-03-14 --seats Ann", whole_game());
    let ratings = &home.json("stats --grade-all", "")["ratings"];
    let [name, game, level] = ["name", "game", "plays_like"].map(|key| ratings[0][key].as_str());
    assert_eq!([name, game, level], ["Ann", "yahtzee", "easy"].map(Some));
    assert!(ratings[0]["rating"].as_u64().unwrap() < 800 && ratings[1].is_null());
}
