//! `hint` and `review`.

use serde_json::json;

use crate::*;

#[track_caller]
fn assert_says(run: &Run, lines: &str) {
    assert!(run.out.contains(lines) && run.err.is_empty(), "{}{}", run.out, run.err);
}

#[test]
fn a_hint_speaks_each_game_s_terms() {
    assert_says(
        &run("yahtzee --dice 11666", "hint\n"),
        "> Best: keep 6 6 6 (re-run D1 D2), 265.1 expected\n\
         > Next: keep 1 6 6 6 (re-run D2), 261.3 expected, 3.8 less\n\
         > If you stop now: score 25 in Full House, 253.9 expected, 11.2 less\n",
    );
    assert_says(
        &run("pig --dice 6", "r\nhint\n"),
        "> Best: roll, 55.0% to win\n> Next: hold, 51.3% to win, 3.6% less\n",
    );
    let home = Home::new();
    home.write("map", MAP);
    assert_says(
        &home.run("arena --map map", "hint\n"),
        "> Best: right 2 (to c1), wins in 1 move\n",
    );
}

#[test]
fn a_hint_marks_its_player_once_and_changes_no_move() {
    let home = Home::new();
    let told = home.run("pig --seats Ann,Bob --dice 6", "hint\nr\nhint\nhint\n");
    assert_says(&told, "$ hint\n> There is no choice to make here");
    assert_eq!(told.out.matches("Ann's game is now marked as assisted").count(), 1);
    let record: Value = serde_json::from_str(&home.export(&home.ids("")[0])).unwrap();
    let marks = [0, 1].map(|seat| record["players"][seat]["assisted"].clone());
    assert_eq!((json!(marks), &record["moves"]), (json!([true, false]), &json!(["roll: 6"])));
    assert_eq!(json("pig --dice 6", "hint\nr\nhint\n")["refused"], 0);
}

#[test]
fn a_hint_names_a_box_for_one_who_has_done_rolling() {
    let full_house = "score 25 in Full House, 253.9 expected, 11.2 less\n";
    let stopped = run("yahtzee --dice 11666", "\nhint\n");
    assert_says(&stopped, &format!("> Best box, unless you undo to roll on: {full_house}"));
    let real = run("yahtzee --real-dice", "11666\nhint\n");
    assert_says(&real, &format!("> If these are your final dice: {full_house}"));
}

const PIG: (&str, &str) =
    ("pig --seats Ann,Bob --target 10 --dice 2,6,1,5,3", "r\nh\nr\nr\nr\nr\n");

#[test]
fn a_review_is_the_same_by_id_and_by_file_and_adds_up() {
    let home = Home::new();
    let id = home.play(PIG.0, PIG.1);
    home.write("game.hotseat", home.export(&id));
    let review = home.json(&format!("review {id}"), "");
    assert_eq!(review, home.json("review game.hotseat", ""));

    let number = |seat: usize, key: &str| review["seats"][seat][key].as_f64().unwrap();
    let start = home.json("solve pig --target 10", "")["value"].as_f64().unwrap();
    let result = start + number(0, "luck") - number(0, "lost") + number(1, "lost");
    assert!((result - 1.0).abs() < 1e-8, "{review}");

    let advice = home.json("advise pig --target 10 --turn-total 2", "");
    let [best, held] = [0, 1].map(|rank| advice["choices"][rank]["value"].clone());
    let first = pick(&review["moves"][0], "number seat move value best best_value grade");
    assert_eq!(first, json!([2, 1, "hold", held, "roll", best, "blunder"]));
}

#[test]
fn a_review_in_words_has_the_course_the_grades_and_the_sum() {
    let home = Home::new();
    let id = home.play(PIG.0, PIG.1);
    let expected = "\
Chance of winning
  Player  Move by move   From      To
  Ann     ▆▆▃▂▇▇█       70.9%  100.0%
  Bob     ▃▃▆▇▂▂▁       29.1%    0.0%

Decisions
  Move  Player  Played  Grade    Better  Value   Lost
  2     Ann     hold    blunder  roll    30.9%  43.9%
  4     Bob     roll    best             83.2%
  6     Ann     roll    best             86.6%

Luck and skill
  Player  Start    Luck  Own choices  Opponent's  Result
  Ann     70.9%  +73.0%       -43.9%        0.0%  100.0%
  Bob     29.1%  -73.0%         0.0%      +43.9%    0.0%
";
    assert_eq!(home.run(&format!("review {id}"), "").out, expected);
}

#[test]
fn a_review_of_what_is_not_there_names_it() {
    for (given, cause) in
        [("nothing", "no saved game with the id"), ("gone.hotseat", "gone.hotseat")]
    {
        let run = run(&format!("review {given}"), "");
        assert!(run.code == Some(1) && run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn statistics_have_the_mean_loss_per_decision() {
    let home = Home::new();
    let id = home.play(PIG.0, PIG.1);
    let lost = home.json(&format!("review {id}"), "")["seats"][0]["lost"].as_f64().unwrap();
    let ann = &home.json("stats --grade-all", "")["skill"][0];
    assert_eq!(pick(ann, "name game games decisions"), json!(["Ann", "pig", 1, 2]));
    assert!((ann["mean_loss"].as_f64().unwrap() - lost / 2.0).abs() < 1e-8);
    assert_says(&home.run("stats", ""), "Mean loss per decision\n");
}

#[test]
fn a_slip_in_the_computer_s_real_dice_is_taken_back_alone() {
    let home = Home::new();
    let game = home.json("pig --seats Ann,expert --real-dice", "r\n4\nh\n6\n2\nundo\n3\n");
    assert_eq!(pick(&game, "refused assisted"), json!([0, [false, false]]));
    assert_eq!(home.moves(game["id"].as_str().unwrap()), ["roll: 4", "hold", "roll: 6", "roll: 3"]);
}

/// Zed can win outright with 19 in Chance, though rolling on would give more points on average.
fn at_a_certain_win() -> Home {
    let home = Home::new();
    home.write("end.hotseat", include_str!("certain-win.hotseat"));
    assert_eq!(home.run("import end.hotseat", "").code, Some(0));
    home
}

#[test]
fn a_hint_leads_with_the_win() {
    let out = at_a_certain_win().run("resume end", "hint\n").out;
    let lines: Vec<_> = out.split("$ hint\n").nth(1).unwrap().lines().collect();
    assert!(lines[0].starts_with("> For the win: score 19 in Chance"), "{out}");
    assert!(lines[0].contains("100.0% to win"), "{out}");
    assert!(lines[1].starts_with("> Most points: keep none"), "{out}");
}

#[test]
fn risking_a_certain_win_for_points_is_a_blunder() {
    let last_move = |input: &str| {
        let home = at_a_certain_win();
        assert_eq!(home.json("resume end", input)["refused"], 0);
        let mut review = home.json("review end", "");
        review["moves"].as_array_mut().unwrap().pop().unwrap()
    };
    let keys = "grade graded_by_chance better";
    let risked = last_move("keep none\n11243\n");
    assert_eq!(pick(&risked, keys), json!(["blunder", true, "score chance"]));
    assert_eq!(pick(&risked, "best lost"), json!(["keep", 0.0]));
    assert_eq!(last_move("score chance\n")["grade"], "best");
}

#[test]
fn whatever_a_hint_says_can_be_typed() {
    let home = Home::new();
    home.write("map", MAP);
    for (game, before, moves_before) in [
        ("yahtzee --dice 11666", "", 1),
        ("yahtzee --dice 12345", "\n", 1),
        ("yahtzee --dice 1124611246 --rules yatzy --players 2", "12345\n", 2),
        ("arena --map map", "", 0),
        ("arena --map map --rules tournament", "c1\n", 1),
        ("pig --dice 6", "r\n", 1),
    ] {
        let out = home.run(game, format!("{before}hint\n")).out;
        let lines = out.split("hint\n").nth(1).expect(game).lines();
        let named: Vec<_> =
            lines.filter_map(|line| Some(line.split_once(": ")?.1.split_once(", ")?.0)).collect();
        assert!(named.len() >= 2, "{out}");
        for typed in named.iter().flat_map(|it| [it, it.split(" (").next().unwrap()]) {
            let id = home.play(game, &format!("{before}{typed}\n"));
            assert!(home.moves(&id).len() > moves_before, "{typed}");
        }
    }
    let wrong = run("yahtzee --dice 11666", "keep 4 4\nscore 30 in sixes\n").err;
    assert_eq!(
        wrong,
        "> Refused: the dice do not show 4 4.\n> Refused: these dice score 18 in Sixes.\n"
    );
}

#[test]
fn a_hint_says_when_a_battle_is_lost_either_way() {
    let home = Home::new();
    home.write("map", MAP);
    let lost = "> Against best play, this game is lost either way.\n";
    assert_says(&home.run("arena --map map", "c1\na\nhint\n"), lost);
    assert!(!home.run("arena --map map", "c1\nhint\n").out.contains(lost));
}
