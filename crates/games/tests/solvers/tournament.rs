//! The arena's tournament: its values, fair deals, levels and reviews.

use hotseat_engine::{Computer, Grade, Measure, Solver};
use hotseat_games::arena::{Arena, ArenaSolver, Weapon};
use rand::RngExt;
use serde_json::json;

use crate::computers::simulate;
use crate::plain_battle::{Battles, fighters};
use crate::plain_tournament::Search;
use crate::*;

fn tournament(mut options: Value, seed: u64) -> Arena {
    options["rules"] = "tournament".into();
    opening(options, seed)
}

fn first_seat_s_chance(game: &Arena) -> f64 {
    ArenaSolver::solve(game).values(&mut (), game)[0]
}

fn make(game: &mut Arena, moves: &[&str]) {
    moves.iter().for_each(|text| _ = game.apply(&game.parse(text).unwrap(), &[]));
}

#[test]
fn the_reference_maps() {
    let cases: Vec<_> = include_str!("../reference/tournament.jsonl").lines().collect();
    assert_eq!(cases.len(), 28);
    for line in cases {
        let case: Value = serde_json::from_str(line).unwrap();
        let game = tournament(json!({"map": case["map"], "rounds": case["rounds"]}), 0);
        assert_near(first_seat_s_chance(&game), case["value"].as_f64().unwrap(), 1e-8, line);
    }
}

/// By the weapon of the knight who acts first, and then by the other's.
const FIRST_STRIKES: [[f64; 5]; 5] = [
    [0.551918, 0.228733, 0.092262, 0.035714, 0.0],
    [0.878720, 0.583333, 0.315476, 0.178571, 0.125],
    [0.964286, 0.821429, 0.642857, 0.357143, 0.357143],
    [1.0, 0.916667, 0.75, 0.642857, 0.607143],
    [1.0, 1.0, 0.821429, 0.642857, 0.625],
];

/// A map has only one of each weapon, so two knights can hold the same one only if it is a Dagger.
/// The plain solver gives the rest of the diagonal.
#[test]
fn the_reference_battles() {
    let plain = Battles::default().first_strikes(false);
    for (own, other) in
        Weapon::ALL.into_iter().flat_map(|own| Weapon::ALL.map(|other| (own, other)))
    {
        let (expected, what) = (FIRST_STRIKES[own as usize][other as usize], (own, other));
        assert_near(plain[own as usize][other as usize], expected, 1e-6, format!("{what:?}"));
        if own == other && own != Weapon::Dagger {
            continue;
        }
        let lying = |weapon: Weapon| if weapon == Weapon::Dagger { '.' } else { weapon.letter() };
        let mut map = vec!["......".to_owned(); 6];
        map[0] = format!("1{}..{}2", lying(own), lying(other));
        let mut game = tournament(json!({"map": map}), 0);
        make(&mut game, &["right 1", "left 1", "right 2"]);
        assert_near(first_seat_s_chance(&game), expected, 1e-6, format!("{what:?}"));
    }
}

#[test]
fn every_move_of_random_games_has_the_plain_solver_s_value() {
    let mut battles = Battles::default();
    let first_strikes = battles.first_strikes(false);
    let (mut trumpets, mut contacts) = (0, 0);
    for seed in 0..60 {
        let (rounds, size, weapons) = (3 + seed as u8 % 3, 6 + seed % 2, seed % 5);
        let options = json!({"rounds": rounds, "size": size, "weapons": weapons, "any_deal": true});
        let mut game = tournament(options, seed);
        let (mut plain, mut position) = Search::new(&game.map().rows(), rounds, first_strikes);
        let (solver, mut rng) = (ArenaSolver::solve(&game), Seed(seed).deal_rng());
        while game.turn().seat().is_some() {
            let (view, mut expected) = (game.view(), Vec::new());
            if view.battle {
                let moves = battles.moves(fighters(&game, false));
                expected
                    .extend(moves.iter().map(|&(name, chance)| (name.into(), chance, position)));
            } else {
                plain.walks(position, |way, steps, chance, after| {
                    expected.push((format!("{way} {steps}"), chance, after));
                });
            }
            let choices = solver.choices(&mut (), &game);
            assert_eq!(choices.len(), expected.len());
            for (found, (name, chance, _)) in choices.iter().zip(&expected) {
                assert_eq!(found.choice.to_string(), *name);
                assert_near(found.value, *chance, 1e-11, format!("{name} with seed {seed}"));
            }
            let index = rng.random_range(0..choices.len());
            position = expected[index].2;
            game.apply(&choices[index].choice, &[Face::ALL[rng.random_range(0..6)]]);
        }
        *if game.view().rounds_left == Some(0) { &mut trumpets } else { &mut contacts } += 1;
    }
    assert!(trumpets > 5 && contacts > 5, "{trumpets} and {contacts}");
}

#[test]
fn deals_give_seat_1_from_35_to_65_percent_unless_any_will_do() {
    let unfair = |any_deal: bool| {
        let chance = |seed| first_seat_s_chance(&tournament(json!({"any_deal": any_deal}), seed));
        (0..40).filter(|&seed| !(0.35..=0.65).contains(&chance(seed))).count()
    };
    assert_eq!(unfair(false), 0);
    assert!(unfair(true) > 4);
}

/// The share of games that `level` wins, with each seating equally often.
fn share(level: &str, against: &str) -> f64 {
    let games = sampled(400);
    let wins = |seats: [&str; 2], seat: usize| {
        let totals = simulate("arena", json!({"rules": "tournament"}), &seats, games);
        assert_eq!(totals.draws, 0);
        totals.wins[seat]
    };
    (wins([level, against], 0) + wins([against, level], 1)) as f64 / (2 * games) as f64
}

#[test]
fn each_level_beats_the_one_below_and_easy_can_beat_the_expert() {
    for [weak, strong] in [["easy", "medium"], ["medium", "hard"], ["hard", "expert"]] {
        let share = share(strong, weak);
        assert!(share >= 0.55, "{strong} wins {share}");
    }
    assert!(share("easy", "expert") >= 0.1);
}

#[test]
fn the_expert_uses_all_three_battle_moves() {
    let totals = simulate("arena", json!({"rules": "tournament"}), &["expert", "hard"], 100);
    let all: u64 = totals.moves[0].values().sum();
    for name in ["attack", "swing", "defend"] {
        assert!(10 * totals.moves[0][name] > all, "{:?}", totals.moves);
    }
}

#[test]
fn a_review_grades_by_chance_and_counts_the_die_as_luck() {
    let map = ["1b..d2", "......", "......", "......", "......", "......"];
    let moves = "b1; e1; d1; swing: 1";
    let game = played("arena", json!({"rules": "tournament", "map": map}), 2, moves);
    let review = game.review(&Computer::default());
    assert_eq!(review.measure, Measure::Chance);
    let swing = &review.moves[3].decision;
    assert_eq!((&*swing.best.name, swing.grade), ("attack", Grade::Mistake));
    assert_near(swing.best.value, FIRST_STRIKES[2][4], 1e-6, "a Sword against the Hammer");
    assert!(review.seats[0].luck < 0.0);
}

#[test]
fn a_concession_has_no_grade_but_the_accounts_still_add_up() {
    let (computer, map) =
        (Computer::default(), ["1d.2..", "......", "......", "......", "......", "......"]);
    // Seat 1 has a sure win, and is about to throw it away or be given it.
    for (rules, moves, conceded) in [
        ("classic", "c1; resign", 2.0),
        ("classic", "c1; attack; draw", 1.0),
        ("classic", "c1; resign 2", 0.0),
        ("classic", "c1; attack; play out", 0.0),
        ("tournament", "c1; attack; resign 1", 1.0),
    ] {
        let game = played("arena", json!({"rules": rules, "map": map}), 2, moves);
        let (review, last) = (game.review(&computer), game.record().moves.len());
        let [first, second] = &review.seats[..] else { panic!("there are two seats") };
        assert_eq!([first.conceded, first.lost, second.gained], [conceded; 3], "{moves}");
        for account in [first, second] {
            assert_eq!(account.luck, 0.0);
            assert_eq!(account.start - account.lost + account.gained, account.result);
        }
        assert_eq!(review.moves.len(), last - 1);
        assert_eq!(game.losses(&computer)[0].lost, 0.0);
        assert!(game.try_again(&computer, 1, "resign").is_err());
    }
}
