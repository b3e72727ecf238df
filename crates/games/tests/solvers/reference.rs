//! Published values, and those of solvers that were written apart from Hotseat.

use std::collections::HashMap;

use hotseat_engine::{Face, Solver};
use hotseat_games::arena::{Arena, ArenaSolver, Outcome};
use hotseat_games::pig::{Pig, PigSolver};
use hotseat_games::yahtzee::{Column, Instructions, LastTurns, Yahtzee, YahtzeeSolver};
use serde_json::json;

use crate::*;

fn cases(text: &str) -> impl Iterator<Item = Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap())
}

fn assert_choices(found: HashMap<String, f64>, case: &Value, within: f64) {
    let expected = case["choices"].as_object().unwrap();
    assert_eq!(found.len(), expected.len(), "{case}");
    for (choice, value) in expected {
        assert_near(found[choice], value.as_f64().unwrap(), within, format!("{choice} in {case}"));
    }
}

fn yahtzee_choices(
    card: &Card,
    solver: &YahtzeeSolver,
    memo: &mut LastTurns,
    case: &Value,
) -> HashMap<String, f64> {
    let filled = case["card"].as_object().unwrap().iter();
    let filled: Vec<_> =
        filled.map(|(name, n)| (name.as_str(), n.as_u64().unwrap() as u16)).collect();
    let dice = Face::parse_all(case["dice"].as_str().unwrap()).unwrap();
    let game = Yahtzee::described(card, &filled, &dice, case["rolls_left"].as_u64().unwrap() as u8)
        .unwrap();
    assert!(YahtzeeSolver::scale(&game).exact);
    solver
        .choices(memo, &game)
        .iter()
        .map(|it| (game.plan(&it.choice).to_string(), it.value))
        .collect()
}

#[test]
fn card_files_from_the_start_and_in_mid_game() {
    let (mut checked, all) = (0, Vec::from_iter(cases(include_str!("../reference/cards.jsonl"))));
    for (file, best) in [
        ("official.toml", 254.587729),
        ("yacht.toml", 166.955068),
        ("yacht-dice.toml", 191.774369),
        ("generala.toml", 151.898955),
        ("house.toml", 183.950650),
        ("top-down.toml", 184.501710),
        ("yatzy-saved-rolls.toml", 280.411),
        ("maxi-yatzy.toml", 496.633),
    ] {
        let card = card_file(file);
        let game: Yahtzee = opening(json!({"rules": card}), 0);
        let (solver, mut memo) = (YahtzeeSolver::solve(&game), LastTurns::default());
        let exact = YahtzeeSolver::scale(&game).exact;
        assert_eq!(exact, !card.saved_rolls, "{file}");
        assert_near(
            solver.values(&mut memo, &game)[0],
            best,
            if exact { 1e-4 } else { 0.015 * best },
            file,
        );
        for case in all.iter().filter(|case| case["rules"] == file) {
            // A case lists only the best eight.
            let (mut found, listed) = (
                yahtzee_choices(&card, &solver, &mut memo, case),
                case["choices"].as_object().unwrap(),
            );
            let eighth = listed.values().map(|it| it.as_f64().unwrap()).fold(f64::MAX, f64::min);
            found.retain(|choice, value| listed.contains_key(choice) || *value > eighth + 1e-3);
            assert_choices(found, case, 1e-3);
            checked += 1;
        }
    }
    assert_eq!(checked, all.len());
}

#[test]
fn yahtzee_under_every_rule_set_and_instruction_set() {
    let best = [254.587729, 254.589609, 245.870775, 248.439989, 15.215186, 12.638889];
    let mut checked = 0;
    for (rules, best) in oldest_cards().zip(best) {
        for instructions in Instructions::available() {
            let solver = YahtzeeSolver::with(&rules, instructions);
            assert_near(solver.expected(&Column::new(rules.clone())), best, 4e-5, &rules.name);
            let mut memo = Default::default();
            for case in cases(include_str!("../reference/yahtzee.jsonl"))
                .filter(|c| c["rules"] == rules.key().unwrap())
            {
                assert_choices(yahtzee_choices(&rules, &solver, &mut memo, &case), &case, 2e-4);
                checked += 1;
            }
        }
    }
    assert_eq!(checked, 100 * Instructions::available().count());
}

#[test]
fn pig_from_the_start_and_in_mid_game() {
    let solver = PigSolver::solve(&opening(json!({}), 0));
    for (head_start, chance) in [(0, 0.530592725), (4, 1.0 - 0.498405257)] {
        let game = opening(json!({"head_start": head_start}), 0);
        assert_near(solver.choices(&mut (), &game)[0].value, chance, 1e-9, head_start);
    }
    for case in cases(include_str!("../reference/pig.jsonl")) {
        let [score, opponent, total] =
            ["score", "opponent", "turn_total"].map(|key| case[key].as_i64().unwrap());
        let choices =
            solver.choices(&mut (), &Pig::described(100, score, opponent, total).unwrap());
        assert_choices(
            choices.iter().map(|c| (c.choice.to_string(), c.value)).collect(),
            &case,
            1e-8,
        );
    }
}

fn outcome(options: Value) -> Outcome {
    let game: Arena = opening(options, 0);
    ArenaSolver::solve(&game).outcome(&game)
}

#[test]
fn the_arena_on_sixty_maps() {
    for case in cases(include_str!("../reference/arena.jsonl")) {
        let found = outcome(json!({"map": case["map"]}));
        assert_eq!(
            json!([found.value(), found.moves()]),
            json!([case["value"], case["moves"]]),
            "{case}"
        );
    }
}

#[test]
fn a_win_counts_only_if_it_fits_before_the_draw() {
    let case = cases(include_str!("../reference/arena.jsonl")).nth(1).unwrap();
    let mut game: Arena = opening(json!({"map": case["map"], "draw_after": 10}), 0);
    let solver = ArenaSolver::solve(&game);
    // Each there and back uses up four of the 20 moves.
    for expected in [Outcome::Loss(16), Outcome::Loss(16), Outcome::Draw] {
        assert_eq!(solver.outcome(&game), expected);
        for text in ["right 1", "up 1", "left 1", "down 1"] {
            game.apply(&game.parse(text).unwrap(), &[]);
        }
    }
}

#[test]
fn deals_are_fair_unless_any_will_do() {
    let decided = |any_deal: bool| {
        let map =
            |seed| opening::<Arena>(json!({"size": 8, "any_deal": any_deal}), seed).map().rows();
        (0..30).filter(|&seed| outcome(json!({"map": map(seed)})) != Outcome::Draw).count()
    };
    assert_eq!(decided(false), 0);
    assert!(decided(true) > 0);
}
