//! The score pad: `write`, `copy` and `correct`.

use serde_json::json;

use crate::*;

const THREE: &str = "yahtzee --rules three --real-dice --seats Ann,Bob";
const WHOLE_GAME: &str = "write 1 3\nwrite 1 2\nwrite 2 4\nwrite 2 4\nwrite 3 9\nwrite 3 9\n";

#[test]
fn a_score_is_written_in_place_of_a_roll_at_any_question() {
    let input = "write twos 7\nwrite twos 6\n11666\nwrite ones 2\n11333\n\nwrite threes 9\n";
    let run = run(THREE, input);
    assert_eq!(run.err, "> Refused: Twos can hold only 0, 2, 4, 6, 8 or 10.\n");
    assert!(run.out.contains("> [Ann] Category Twos score: 6\n"), "{}", run.out);
    assert_eq!(pick(&json(THREE, input), "scores refused"), json!([[15, 2], 1]));

    let pig = json("pig --real-dice", "write 14\nwrite bust\nr\nwrite 6\ncorrect player 2 9\n");
    assert_eq!(pig["scores"], json!([20, 9]));
}

#[test]
fn a_box_that_is_typed_for_the_faces_points_to_write() {
    assert!(run(THREE, "twos 6\n").err.contains("Or type write fours 12"));
}

#[test]
fn a_seat_is_its_number_or_its_name() {
    let home = Home::new();
    let mut command = home.command("yahtzee --real-dice --json --seats");
    command.arg("Ann,Ann Marie,Зоя");
    let input = "copy ann  MARIE ones 2\ncopy зоя ones 3\ncopy Ann ones 1\n\
        correct 2 ones full house 25\ncorrect Ann ones 4\ncorrect Cy ones 2\n";
    let run = Home::feed(command, input);
    assert_eq!(serde_json::from_str::<Value>(&run.out).unwrap()["scores"], json!([4, 25, 3]));
    assert!(run.err.contains("\"Cy\" is not a seat"), "{}", run.err);
}

#[test]
fn a_correction_after_the_end_reaches_the_history_and_the_statistics() {
    let home = Home::new();
    let end = home.json(THREE, format!("{WHOLE_GAME}correct Bob twos 8\n"));
    assert_eq!(pick(&end, "scores winners"), json!([[16, 19], [2]]));
    let wins = || {
        let stats = home.json("stats", "");
        assert_eq!(stats["dice"]["counts"], json!([0, 0, 0, 0, 0, 0]));
        stats["players"].clone()
    };
    let bob_won = wins();

    let resume = format!("resume {}", end["id"].as_str().unwrap());
    let out = home.run(&resume, "correct ann ones 5\ncorrect ann threes 15\n").out;
    assert!(out.contains("> [Ann] Corrected Threes from 9 to 15. Total: 24"), "{out}");
    assert!(out.ends_with("> Winner: Ann\n"), "{out}");
    assert_eq!(home.json("history", "")[0]["winners"], json!([1]));
    assert_ne!(wins(), bob_won);
    assert_eq!(home.json(&resume, "undo\nundo\n")["winners"], json!([2]));
    assert_eq!(wins(), bob_won);
}

#[test]
fn a_score_can_be_corrected_but_not_written_while_the_computer_waits_for_its_dice() {
    let input = "write ones 3\nwrite ones 5\ncorrect 1 ones 2\nundo\ncorrect 1 ones 4\n";
    let game = json("yahtzee --rules three --real-dice --seats Ann,hard", input);
    assert_eq!(pick(&game, "scores refused"), json!([[4, 0], 1]));
}

#[test]
fn the_app_s_own_dice_cannot_be_corrected() {
    let run = run("yahtzee --dice 11666", "write ones 5\n");
    assert!(run.err.contains("only in a game with real dice"), "{}", run.err);
}

#[test]
fn one_redo_brings_back_one_written_score() {
    let input = "write 1 3\nwrite 1 2\nwrite 2 4\nundo\nundo\nundo\nredo\n";
    assert_eq!(json(THREE, input)["scores"], json!([3, 0]));
}

#[test]
fn a_review_shows_written_scores_apart_from_luck() {
    let home = Home::new();
    let out = home.run(&format!("review {}", home.play(THREE, WHOLE_GAME)), "").out;
    let table = out.split_once("Luck and skill\n").unwrap().1;
    let rows: Vec<Vec<_>> = table.lines().map(|row| row.split_whitespace().collect()).collect();
    assert_eq!(rows[0][..4], ["Player", "Start", "Luck", "Written"]);
    let [start, luck, written, own, result] =
        [1, 2, 3, 4, 5].map(|it| rows[1][it].parse::<f64>().unwrap());
    assert_eq!((luck, own, result), (0.0, 0.0, 16.0));
    assert!((start + written - result).abs() < 0.11, "{table}");
}

#[test]
fn a_paper_game_is_given_its_date_and_keeps_it_in_its_record() {
    let (home, other) = (Home::new(), Home::new());
    let id = home.play(THREE, WHOLE_GAME);
    for (day, code) in [("14.3.2020", 2), ("2999-01-01", 1), ("2020-03-14", 0)] {
        assert_eq!(home.run(&format!("date {id} {day}"), "").code, Some(code));
    }
    other.write("game.hotseat", home.export(&id));
    other.run("import game.hotseat", "");
    assert!(other.run("history", "").out.contains(" 2020-03-14 "));
    assert_eq!(other.json("stats --period month", "")["players"], json!([]));
}
