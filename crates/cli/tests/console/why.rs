//! `why`, `--why` and `--opponent-card`.

use super::*;

#[test]
fn why_explains_a_hint_and_gives_nothing_away_without_one() {
    let home = Home::new();
    let out = home.run("pig --dice 6,5", "roll\nwhy\nquit\n").out;
    assert!(out.contains("Type hint first") && !out.contains("assisted"), "{out}");
    let out = home.run("pig --dice 6,5", "roll\nhint\nwhy\nroll\nwhy\nquit\n").out;
    let reason = "> Out of six rolls, one loses your 6 and the other five gain 20 \
                  together. You have more to gain than to lose: at 0 against 0, roll until this turn has 21.\n";
    assert_eq!(
        (out.matches(reason).count(), out.matches("Type hint first").count()),
        (1, 1),
        "{out}"
    );
}

#[test]
fn the_exception_in_pig_is_told_as_it_is() {
    let why = |total| {
        let advice =
            json(&format!("advise pig --score 41 --opponent 49 --turn-total {total} --why"), "");
        advice["choices"][0]["why"].as_str().unwrap().to_owned()
    };
    assert!(why(26).ends_with("hold as soon as this turn has 22."), "{}", why(26));
    assert!(why(28).ends_with("hold now."), "{}", why(28));
    assert!(why(27).ends_with("roll until this turn has 28."), "{}", why(27));
}

#[test]
fn each_choice_of_yahtzee_has_its_points_by_box_and_its_chance_of_the_bonus() {
    for (rules, boxes, bonus) in [("official", 13, 35.0), ("three", 3, 1.0)] {
        let call = format!("advise yahtzee --rules {rules} --card ones=2 --dice 55123");
        let (plain, advice) = (json(&call, ""), json(&format!("{call} --why"), ""));
        assert_eq!(plain["choices"][0].as_object().unwrap().len(), 2);
        for (choice, plain) in
            advice["choices"].as_array().unwrap().iter().zip(plain["choices"].as_array().unwrap())
        {
            assert_eq!(pick(choice, "move value"), pick(plain, "move value"));
            let (by_box, number) =
                (choice["by_box"].as_object().unwrap(), |it: &Value| it.as_f64().unwrap());
            assert_eq!((by_box.len(), number(&by_box["ones"])), (boxes + 2, 2.0));
            assert!(
                (by_box.values().map(number).sum::<f64>() - number(&choice["value"])).abs() < 0.01
            );
            assert!(
                (number(&by_box["upper-bonus"]) - bonus * number(&choice["bonus_chance"])).abs()
                    < 0.001
            );
        }
    }
}

#[test]
fn the_only_legal_box_has_its_figures_too() {
    let call =
        "advise yahtzee --why --rules three --card ones=3,twos=6 --dice 33312 --rolls-left 0";
    let choice = json(call, "")["choices"][0].take();
    assert_eq!((&choice["by_box"]["threes"], choice["why"].is_string()), (&9.0.into(), true));
}

/// The catalogue fails a debug build if a message or one of its values is missing.
#[test]
fn every_reason_of_whole_games_can_be_said() {
    for game in ["pig", "arena --riposte", "arena --rules tournament", "yahtzee"] {
        let home = Home::new();
        let id = home.play(&format!("{game} --seats easy,easy --seed 3"), "");
        let moves = home.json(&format!("review {id} --why"), "")["moves"].take();
        let reasons: Vec<_> =
            moves.as_array().unwrap().iter().flat_map(|it| it["why"].as_str()).collect();
        assert!(!reasons.is_empty() && !reasons.concat().contains('{'), "{reasons:?}");
    }
}

#[test]
fn advice_against_opponents_has_their_chances_and_refuses_cards_that_cannot_meet() {
    let call = "advise yahtzee --rules three --card ones=3,twos=6 --dice 33312 --rolls-left 0";
    let chance = |cards| json(&format!("{call} {cards}"), "")["choices"][0]["chance"].clone();
    let (beaten, level) =
        ("--opponent-card ones=1,twos=2,threes=3", "--opponent-card ones=3,twos=6,threes=9");
    assert_eq!([chance(beaten.into()), chance(format!("{beaten} {level}"))], [1.0, 0.5]);
    for (cards, cause) in [
        (
            "--opponent-card ones=1".into(),
            "opponent 1: players take turns, so an opponent has 2 or 3 boxes filled, not 1",
        ),
        (format!("{beaten} --opponent-card ones=1,twos=3"), "opponent 2: no dice score 3 in Twos"),
        (format!("{beaten} ").repeat(6), "opponent 6: the number of players must be from 1 to 6"),
    ] {
        let run = run(&format!("{call} {cards}"), "");
        assert!(run.code == Some(2) && run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn a_review_says_why_of_each_error_and_of_no_best_move() {
    let home = Home::new();
    let id = home.play("yahtzee --real-dice", "55126\n\nfives\n66666\n\nyahtzee\nquit\n");
    let moves = home.json(&format!("review {id} --why"), "")["moves"].take();
    let why = moves[0]["why"].as_str().unwrap();
    assert!(why.starts_with("10 in Fives is 5 short of par"), "{why}");
    assert_eq!((&moves[1]["grade"], moves[1].get("why")), (&"best".into(), None));
    assert!(home.run(&format!("review {id} --why"), "").out.contains(why));
    assert!(!home.run(&format!("review {id}"), "").out.contains(why));
}

#[test]
fn a_player_who_is_behind_is_never_told_to_play_safe() {
    let card = "ones=3,twos=6,threes=9,fours=12,fives=15,sixes=18,three-of-a-kind=20,\
                four-of-a-kind=20,full-house=25,small-straight=30,large-straight=40,yahtzee=0";
    let call =
        format!("advise yahtzee --why --dice 12346 --card {card} --opponent-card {card},chance=28");
    let advice = json(&call, "").to_string();
    assert!(advice.contains("big luck") && !advice.contains("count on"), "{advice}");
}
