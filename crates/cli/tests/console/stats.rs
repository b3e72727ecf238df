//! Statistics, in words and as JSON.

use serde_json::json;

use crate::*;

fn rolled(statistics: &Value) -> u64 {
    statistics["dice"]["counts"].as_array().unwrap().iter().filter_map(Value::as_u64).sum()
}

#[test]
fn with_no_games_the_statistics_say_so() {
    let out = run("stats", "").out;
    assert!(out.contains("No game has been finished") && out.contains("Too few dice"), "{out}");
}

#[test]
fn results_are_by_person_and_given_dice_set_no_best() {
    let home = Home::new();
    home.play("pig --target 10 --dice 6,6 --seats Ann,李明", "r\nr\n");
    home.play("pig --target 10 --dice 1,6,6 --seats 李明,Ann", "r\nr\nr\n");
    home.play("yahtzee --rules three-in-order --seats Ann --dice 111112222233333", "\n\n\n");
    let expected = "\
Finished games
  Player  Game            Played  Won  Drawn
  Ann     pig                  2    2      0
  Ann     yahtzee, alone       1    -      -
  李明    pig                  2    0      0

Head to head
  Player  Against  Game  Won  Lost  Drawn
  Ann     李明     pig     2     0      0

Scores
  Player  Game     Rules           Played  Marked  Mean  Best
  Ann     yahtzee  three-in-order       1       1  30.0     -
";
    let out = home.run("stats", "").out;
    assert!(out.starts_with(expected), "{out}");
    let statistics = home.json("stats", "");
    assert_eq!(statistics["head_to_head"][0]["wins"], json!([2, 0]));
    assert_eq!(rolled(&statistics), 0);
}

#[test]
fn the_dice_are_judged_in_plain_words() {
    let (here, there) = (Home::new(), Home::new());
    let record = here.export(&here.play("pig --target 200 --seed 1", &"r\n".repeat(60)));
    assert_eq!(rolled(&here.json("stats", "")), 0);

    there.write("game", record.replace(r#""seed_given": true"#, r#""seed_given": false"#));
    there.run("import game", "");
    assert_eq!(rolled(&there.json("stats", "")), 60);
    let out = there.run("stats", "").out;
    assert!(out.contains("each face about 10,") && out.contains("They look fair"), "{out}");
}
