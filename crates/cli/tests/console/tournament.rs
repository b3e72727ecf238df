//! The arena's tournament rules, resigning and agreeing a draw.

use serde_json::json;

use crate::*;

const TOURNAMENT: &str = "arena --rules tournament --map map --seats Ann,Bob";
const CLASSIC: &str = "arena --map map --seats Ann,Bob";

fn home() -> Home {
    let home = Home::new();
    home.write("map", MAP);
    home
}

#[track_caller]
fn assert_says(run: &Run, lines: &[&str]) {
    let mut rest = run.out.as_str();
    for line in lines {
        rest = rest.split_once(line).unwrap_or_else(|| panic!("{line:?} in {}", run.out)).1;
    }
}

#[test]
fn a_game_is_told_from_the_race_to_the_fourfold_blow() {
    let moves = "b1\nd2\na1\nd3\na2\nd4\ns\ndefend\na\nswing\n";
    let run = home().run(&format!("{TOURNAMENT} --rounds 3 --dice 2,6"), moves);
    assert_says(
        &run,
        &[
            "Rounds to the trumpet: 3",
            "Ann: Dagger (10), 10 blows to win, 4 from the middle\n",
            "2 from the middle, first at the trumpet",
            "The trumpet sounds, and the knights march to the middle!",
            "[Bob] Was nearer, and acts first",
            "[Bob] Attack for 10, swing for 20 on 4 5 6, or defend:",
            "[Bob] Swings, rolls a 2 and misses",
            "[Ann] Raises a shield. The next blow is doubled",
            "[Ann] Attack for 60, or swing for 120 on 4 5 6 (your shield is up):",
            "[Ann] Swings, rolls a 6 and lands a fourfold blow for 120. Bob has 0 life left",
            "Winner: Ann",
        ],
    );
}

#[test]
fn a_swing_asks_for_a_real_die() {
    let object = home().json(&format!("{TOURNAMENT} --real-dice"), "c1\ns\n7\n4\n");
    assert_eq!(pick(&object, "rules scores refused"), json!(["tournament", [100, 40], 1]));
}

#[test]
fn the_analysis_commands_give_chances() {
    let (home, flags) = (Home::new(), "--rules tournament --rounds 4 --seed 2");
    home.write("dealt", home.run(&format!("deal {flags}"), "").out);
    let value = home.json(&format!("solve arena {flags}"), "")["value"].take();
    assert!((0.35..=0.65).contains(&value.as_f64().unwrap()));
    let advice = home.json("advise arena --rules tournament --rounds 4 --map dealt", "");
    assert_eq!(advice["choices"][0]["value"], value);

    let simulate = |threads| {
        home.json(
            &format!("simulate arena {flags} --seats easy,hard --games 50 --threads {threads}"),
            "",
        )
    };
    let totals = simulate(1);
    assert_eq!((&totals, &totals["draws"]), (&simulate(2), &json!(0)));
    assert!(totals["moves"][1]["swing"].as_u64().unwrap() > 0);
}

#[test]
fn every_command_refuses_the_options_of_the_other_rule_set() {
    for command in
        ["arena", "solve arena", "advise arena", "deal", "simulate arena --seats easy,easy"]
    {
        for (flags, cause) in [
            ("--rounds 6", "rounds is an option of the tournament rules only"),
            ("--rules tournament --riposte", "riposte is an option of the classic rules only"),
            ("--rules tournament --draw-after 30", "draw-after is an option of the classic rules"),
            ("--rules tournament --rounds 9", "rounds must be from 3 to 8"),
        ] {
            let run = run(&format!("{command} --seed 1 {flags}"), "");
            assert!(run.code == Some(2) && run.err.contains(cause), "{command} {flags}: {run:?}");
        }
    }
}

#[test]
fn a_draw_or_the_other_s_resignation_needs_the_other_s_yes() {
    let home = home();
    for (input, expected) in [
        ("resign\n", json!([true, [2], 0])),
        ("draw\nmaybe\nYes\n", json!([true, [], 1])),
        ("draw\nno\n", json!([false, [], 0])),
        ("draw\nundo\nyes\n", json!([false, [], 1])),
        ("resign 2\ny\n", json!([true, [1], 0])),
    ] {
        assert_eq!(pick(&home.json(CLASSIC, input), "over winners refused"), expected, "{input}");
    }
    let run = home.run("arena --map map --seats Ann,easy", "draw\n");
    assert!(run.err.contains("the computer plays on"), "{run:?}");
}

#[test]
fn only_a_record_that_needs_it_has_version_2_and_each_comes_back_the_same() {
    let home = home();
    for (game, input, version) in [
        (CLASSIC, "c1\n", 1),
        (&format!("{CLASSIC} --rules classic"), "c1\n", 1),
        (CLASSIC, "c1\nresign\n", 2),
        (TOURNAMENT, "c1\ns\n", 2),
    ] {
        let id = home.play(game, input);
        let text = home.export(&id);
        let record: Value = serde_json::from_str(&text).unwrap();
        assert_eq!(record["version"], version, "{game}");
        assert_eq!(record["options"].get("rules").is_some(), game == TOURNAMENT);
        let other = Home::new();
        other.write("game.hotseat", &text);
        assert_eq!(other.run("import game.hotseat", "").code, Some(0));
        assert_eq!(other.export(&id), text);
    }
}

#[test]
fn statistics_keep_the_rule_sets_apart() {
    let home = home();
    home.play(CLASSIC, "c1\nresign 2\ny\n");
    home.play(TOURNAMENT, "down 1\nresign 1\ny\n");
    let stats = home.json("stats --grade-all", "");
    let ann = &stats["players"][0]["games"][0];
    assert_eq!(pick(ann, "game played wins"), json!(["arena", 2, 1]));
    let parts = |entry: &Value, keys| -> Value {
        entry.as_array().unwrap().iter().map(|part| pick(part, keys)).collect()
    };
    assert_eq!(parts(&ann["by_variant"], "variant wins"), json!([[null, 1], ["tournament", 0]]));
    assert_eq!(
        parts(&stats["head_to_head"][0]["by_variant"], "variant wins"),
        json!([[null, [1, 0]], ["tournament", [0, 1]]])
    );
    assert_eq!(
        parts(&stats["skill"], "variant measure"),
        json!([[null, "outcome"], ["tournament", "chance"]])
    );
    assert_says(&home.run("history", ""), &["Bob won (tournament)\n", "Ann won\n"]);
    assert_eq!(stats["scores"], json!([]));
    assert_says(&home.run("stats", ""), &["arena  ", "arena tournament", "Mean loss", "%"]);
}

#[test]
fn skills_are_told_and_counted_apart_and_a_decided_battle_is_played_out() {
    let home = Home::new();
    home.write("map", "1b..c2\n......\n......\n......\n......\n......\n");
    let flags = "arena --rules tournament --skills --map map --dice 6,6 --seats Ann,Bob";
    let told = home.run(flags, "r 1\nl 1\nr 2\nplay out\ndefend\nswing\nswing\ndefend\nplay out\n");
    for line in [
        "Sword, Parry: its shield",
        "Parry! Swings, rolls a 6 and hits for 26, halved",
        "Winner: Ann",
    ] {
        assert!(told.out.contains(line), "{line}: {}", told.out);
    }
    assert_eq!(
        home.json("stats", "")["players"][0]["games"][0]["by_variant"][0]["variant"],
        "skills"
    );
    assert_eq!(run("arena --skills", "").code, Some(2));
}

#[test]
fn without_a_seed_deal_chooses_maps_and_names_their_seeds() {
    let chosen = json("deal --rules tournament --count 2", "");
    for index in 0..2 {
        let seed = chosen["seeds"][index].as_str().unwrap();
        assert_eq!(
            json(&format!("deal --rules tournament --seed {seed}"), "")["maps"][0],
            chosen["maps"][index]
        );
    }
}
