//! Each fast solver, state by state, against its plain one.

use hotseat_engine::{Choice, Solver};
use hotseat_games::arena::{Arena, ArenaSolver, Weapon};
use hotseat_games::pig::{Pig, PigSolver};
use hotseat_games::yahtzee::{Column, Entry, Instructions, YahtzeeSolver};
use rand::seq::IndexedRandom;
use serde_json::json;

use crate::*;

#[test]
fn pig_in_every_position_of_short_games() {
    for target in [10, 11, 30] {
        let solver = PigSolver::solve(&opening(json!({"target": target}), 0));
        for (own, others) in (0..).zip(plain::pig(target as usize)) {
            for (other, totals) in (0..).zip(others) {
                for (total, expected) in (0..).zip(totals).filter(|&(total, _)| total != 1) {
                    let game = Pig::described(target, own, other, total).unwrap();
                    let found = Choice::best(solver.choices(&mut (), &game)).value;
                    assert_near(found, expected, 1e-6, format!("{game:?}"));
                }
            }
        }
    }
}

#[test]
fn yahtzee_on_every_card_of_short_endgames_with_every_instruction_set() {
    for rules in oldest_cards().chain([card("kniffel")]) {
        let solvers: Vec<_> =
            Instructions::available().map(|i| YahtzeeSolver::with(&rules, i)).collect();
        let mut plain = plain::Yahtzee::default();
        for open in [
            &["ones", "twos", "threes"][..],
            &["sixes", "yahtzee", "kniffel", "large-straight"],
            &["fours", "fives", "yahtzee", "kniffel"],
            &["yatzy", "two-pairs", "full-house"],
        ] {
            let mut column = Column::new(rules.clone());
            for filled in rules.boxes().iter().filter(|it| !open.contains(&&*it.id)) {
                let points = filled.face().map_or(0, |face| 3 * face.pips());
                column.write(filled, Entry { points, yahtzee_bonus: 0 });
            }
            plain.still_to_come(&column);
        }
        assert!(plain.known.len() >= 3);
        for (card, to_come) in plain.known.values() {
            for solver in &solvers {
                let expected = f64::from(card.total()) + to_come;
                assert_near(solver.expected(card), expected, 1e-4, format!("{card:?}"));
            }
        }
    }
}

#[test]
fn the_arena_in_every_position_of_small_maps() {
    for seed in 0..6 {
        let options = json!({"size": 6, "blocked": seed + 3, "weapons": 2, "any_deal": true});
        let dealt: Arena = opening(options, seed);
        let (solver, rows) = (ArenaSolver::solve(&dealt), dealt.map().rows());
        let plain = plain::Arena::solve(&rows);
        let mut seen = std::collections::HashSet::new();
        let count = plain.cells.len();

        // Positions are reached through the real rules, one legal move after another.
        let mut frontier: Vec<Arena> =
            vec![opening(json!({"map": rows, "draw_after": "never"}), 0)];
        while let Some(game) = frontier.pop() {
            let (view, seat) = (game.view(), game.turn().seat().unwrap());
            let [own, other] = [seat, seat.other()].map(|seat| &view.fighters[seat.index()]);
            let lying = view.rows.iter().flatten().filter_map(|tile| tile.weapon);
            let weapons: Vec<Weapon> =
                [own.weapon, other.weapon].into_iter().chain(lying).map(|w| w.kind).collect();
            let arrangement = plain.arrangements.iter().position(|a| *a == weapons).unwrap();
            let [mover, other] = [own.cell, other.cell].map(|cell| {
                plain
                    .cells
                    .iter()
                    .position(|&at| at == (cell.row.into(), cell.column.into()))
                    .unwrap()
            });
            if view.battle || !seen.insert((arrangement, mover, other)) {
                continue;
            }
            let outcome = solver.outcome(&game);
            let found = i16::from(outcome.value()) * outcome.moves() as i16;
            assert_eq!(found, plain.result(arrangement, mover, other), "{game:?}");
            let best = solver.outcomes(&game).into_iter().map(|(_, outcome)| outcome);
            assert_eq!(best.max_by_key(|outcome| outcome.rank()), Some(outcome));
            frontier.extend(game.moves().iter().map(|choice| {
                let mut next = game.clone();
                next.apply(choice, &[]);
                next
            }));
        }
        assert!(seen.len() > plain.arrangements.len() * count * count / 2, "seed {seed}");
    }
}

#[test]
fn the_battle_in_random_positions_with_and_without_riposte() {
    fn wins(game: &Arena) -> bool {
        game.turn().seat().is_some()
            && game.moves().iter().any(|choice| {
                let mut next = game.clone();
                next.apply(choice, &[]);
                !wins(&next)
            })
    }
    let mut rng = Seed(1).deal_rng();
    for (riposte, weapons) in
        [false, true].into_iter().flat_map(|r| ["1dc2..", "1bd2..", "1ca2.."].map(|w| (r, w)))
    {
        let map = [&weapons[..2], "..", &weapons[2..4]].concat();
        let map: Vec<&str> = [map.as_str()].into_iter().chain(["......"; 5]).collect();
        let mut opened: Arena = opening(json!({"map": map, "riposte": riposte}), 0);
        let solver = ArenaSolver::solve(&opened);
        for text in ["right 1", "left 1", "right 2"] {
            opened.apply(&opened.parse(text).unwrap(), &[]);
        }
        for _ in 0..10 {
            let mut game = opened.clone();
            while game.turn().seat().is_some() {
                assert_eq!(solver.outcome(&game).value() > 0, wins(&game), "{game:?}");
                game.apply(game.moves().choose(&mut rng).unwrap(), &[]);
            }
        }
    }
}
