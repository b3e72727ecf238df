//! The tournament with skills: exact values, and the balance that the skills are tuned for.

use hotseat_engine::{Choice, Solver};
use hotseat_games::arena::{Arena, ArenaSolver, Event, Move, Weapon};
use rand::RngExt;
use serde_json::json;

use crate::computers::simulate;
use crate::plain_battle::{Battles, fighters};
use crate::plain_tournament::Search;
use crate::*;

const FOUR: [Weapon; 4] = [Weapon::Spear, Weapon::Sword, Weapon::Axe, Weapon::Hammer];

fn options() -> Value {
    json!({"rules": "tournament", "skills": true})
}

#[test]
fn every_move_of_random_games_has_the_plain_solver_s_value() {
    let mut battles = Battles::default();
    let (first_strikes, mut pairs) =
        (battles.first_strikes(true), std::collections::BTreeSet::new());
    for seed in 0..300 {
        let mut options = options();
        (options["rounds"], options["size"], options["any_deal"]) =
            (json!(4), json!(6), json!(true));
        let mut game: Arena = opening(options, seed);
        let (mut plain, mut position) = Search::new(&game.map().rows(), 4, first_strikes);
        let (solver, mut rng) = (ArenaSolver::solve(&game), Seed(seed).deal_rng());
        while game.turn().seat().is_some() {
            let mut expected = Vec::new();
            if game.view().battle {
                let [own, other] = fighters(&game, true);
                pairs.insert((own.0, other.0));
                expected.extend(battles.moves([own, other]).iter().map(|it| (it.1, position)));
            } else {
                plain.walks(position, |_, _, chance, after| expected.push((chance, after)));
            }
            let choices = solver.choices(&mut (), &game);
            assert_eq!(choices.len(), expected.len());
            for (found, (chance, _)) in choices.iter().zip(&expected) {
                assert_near(
                    found.value,
                    *chance,
                    1e-11,
                    format!("{} with seed {seed}", found.choice),
                );
            }
            let index = rng.random_range(0..choices.len());
            position = expected[index].1;
            game.apply(&choices[index].choice, &[Face::ALL[rng.random_range(0..6)]]);
        }
    }
    assert_eq!(pairs.len(), 5 * 4 + 1, "every pair of weapons has met");
}

#[test]
fn each_weapon_has_one_that_beats_it_and_none_crushes_another() {
    let strikes = Battles::default().first_strikes(true);
    // Each earns the first blow half of the time.
    let chance = |own: Weapon, other: Weapon| {
        (strikes[own as usize][other as usize] + 1.0 - strikes[other as usize][own as usize]) / 2.0
    };
    for own in FOUR {
        let chances: Vec<_> =
            FOUR.into_iter().filter(|&it| it != own).map(|it| chance(own, it)).collect();
        println!("{own:?} wins {chances:.3?}");
        assert!(chances.iter().any(|&it| it <= 0.47), "{own:?} {chances:?}");
        assert!(chances.iter().all(|&it| it <= 0.75), "{own:?} {chances:?}");
    }
}

#[test]
fn experts_fight_with_every_weapon_and_each_skill_changes_their_battles() {
    const GAMES: u64 = 400;
    let mut battles = Battles::default();
    let (mut held, mut changed) = ([0; 5], [0; 5]);
    for seed in 0..GAMES {
        let mut game: Arena = opening(options(), seed);
        let (solver, mut rng) = (ArenaSolver::solve(&game), Seed(seed).deal_rng());
        let mut matters = [false; 5];
        while game.turn().seat().is_some() {
            let choice = Choice::best(solver.appeals(&mut (), &game, Level::Expert)).choice;
            for side in (0..2).filter(|_| game.view().battle) {
                // Without this fighter's skill, would the expert's move still be a best one?
                let mut without = fighters(&game, true);
                without[side].1 = false;
                let moves = battles.moves(without);
                let value = moves.iter().find(|it| it.0 == choice.to_string()).unwrap().1;
                matters[without[side].0 as usize] |= moves.iter().any(|it| it.1 > value + 1e-9);
            }
            let events = game.apply(&choice, &[Face::ALL[rng.random_range(0..6)]]);
            matters[Weapon::Spear as usize] |=
                events.iter().any(|it| matches!(it, Event::Charged { .. }));
        }
        for fighter in game.view().fighters {
            held[fighter.weapon.kind as usize] += 1;
            changed[fighter.weapon.kind as usize] +=
                u64::from(matters[fighter.weapon.kind as usize]);
        }
    }
    println!(
        "of {} knights, {held:?} hold each weapon, and its skill matters to {changed:?}",
        2 * GAMES
    );
    for weapon in FOUR.map(|it| it as usize) {
        // The map has one of each, so this counts the battles in which either expert holds it.
        assert!(100 * held[weapon] >= 15 * GAMES, "{held:?}");
        assert!(10 * changed[weapon] >= held[weapon], "{changed:?} of {held:?}");
    }
}

fn share(player: &str, against: &str) -> f64 {
    let games = sampled(3000);
    let wins =
        |seats: [&str; 2], seat: usize| simulate("arena", options(), &seats, games).wins[seat];
    (wins([player, against], 0) + wins([against, player], 1)) as f64 / (2 * games) as f64
}

#[test]
fn each_level_beats_the_one_below_and_medium_beats_the_heaviest_weapon() {
    for [weak, strong] in [["easy", "medium"], ["medium", "hard"], ["hard", "expert"]] {
        let share = share(strong, weak);
        println!("{strong} wins {share}");
        assert!(share >= 0.55, "{strong} wins {share}");
    }
    let share = share("heaviest", "medium");
    println!("heaviest wins {share}");
    assert!(share < 0.35, "{share}");
}

#[test]
fn a_battle_is_played_out_to_the_result_of_best_play() {
    let rule_sets =
        [json!({}), json!({"riposte": true}), json!({"rules": "tournament"}), options()];
    for mut options in rule_sets {
        (options["size"], options["any_deal"]) = (json!(6), json!(true));
        let (mut decided, mut defences) = (0, 0);
        for seed in 0..40 {
            let mut game: Arena = opening(options.clone(), seed);
            let (solver, mut rng) = (ArenaSolver::solve(&game), Seed(seed).deal_rng());
            while let Some(mover) = game.turn().seat() {
                let choices = solver.choices(&mut (), &game);
                let best = choices.iter().map(|it| it.value).fold(-1.0, f64::max);
                let is_certain = game.view().battle && best.fract() == 0.0;
                assert_eq!(game.check(&Move::PlayOut).is_ok(), is_certain, "{options} {seed}");
                if is_certain {
                    let mut end = game.clone();
                    let [Event::PlayedOut { blows, .. }] = &end.apply(&Move::PlayOut, &[])[..]
                    else {
                        panic!()
                    };
                    let winner = if best == 1.0 { mover } else { mover.other() };
                    assert_eq!(end.turn().winners(), Some(&[winner][..]));
                    decided += 1;
                    defences +=
                        blows.iter().filter(|it| matches!(it, Event::Defended { .. })).count();
                }
                let choice = choices[rng.random_range(0..choices.len())].choice;
                game.apply(&choice, &[Face::ALL[rng.random_range(0..6)]]);
            }
        }
        assert!(
            decided > 20
                && (defences > 0
                    || options.get("riposte").is_none() && options.get("rules").is_none())
        );
    }
}
