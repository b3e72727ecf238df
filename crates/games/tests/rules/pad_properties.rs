//! What must hold of Yahtzee's score pad on every card.

use std::collections::BTreeSet;

use hotseat_games::yahtzee::{Card, Event, Offer, Roll, ScoreBox, Yahtzee};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use serde_json::json;

use crate::*;

fn table(rules: &Card, seats: usize) -> Match {
    with_real_dice("yahtzee", json!({ "rules": rules }), seats, "")
}

/// A turn as it was really played.
struct Played {
    seat: usize,
    faces: String,
    score_box: ScoreBox,
    points: u16,
    extra: bool,
}

impl Played {
    fn with_dice(&self) -> String {
        format!("roll: {}; score {}", self.faces, self.score_box.id)
    }

    fn score(&self) -> String {
        format!("{} {}{}", self.score_box.id, self.points, if self.extra { " extra" } else { "" })
    }
}

/// A random game with entered dice. One roll in four is five alike, to bring out the joker rules.
fn random_game(rules: &Card, seats: usize, seed: u64) -> (Match, Vec<Played>) {
    let (mut game, mut turns, mut rng) = (table(rules, seats), Vec::new(), Seed(seed).deal_rng());
    while let Some(seat) = turn(&game) {
        let mut faces: String = (0..5).map(|_| rng.random_range('1'..='6')).collect();
        if rng.random_ratio(1, 4) {
            faces = faces[..1].repeat(5);
        }
        play(&mut game, &format!("roll: {faces}"));
        let view = view::<Yahtzee>(&game);
        let allowed: Vec<_> = (view.rows.iter())
            .filter_map(|row| match row.offer {
                Some(Offer::Allowed(entry)) => Some((row.rules.score_box.clone(), entry.points)),
                _ => None,
            })
            .collect();
        let (score_box, points) = allowed.choose(&mut rng).unwrap().clone();
        play(&mut game, &format!("score {}", score_box.id));
        turns.push(Played {
            seat: seat.into(),
            faces,
            score_box,
            points,
            extra: view.extra_yahtzee,
        });
    }
    (game, turns)
}

/// Those on which a score says all that there is to say of its turn.
fn cards() -> impl Iterator<Item = Card> {
    Card::every_built_in().filter(|card| !card.saved_rolls && !card.has_first_roll_points())
}

/// For each open box, the scores that `write` takes are those that entering some dice offers.
fn check_what_the_boxes_take(game: &Match) {
    let mut by_dice = BTreeSet::new();
    for faces in Roll::every(5) {
        let (_, rolled) = game.position().after("roll", &faces).unwrap();
        for row in rolled.of::<Yahtzee>().unwrap().0.view().rows {
            if let Some(Offer::Allowed(entry)) = row.offer {
                by_dice.insert((row.rules.score_box.id.clone(), entry.points, entry.yahtzee_bonus));
            }
        }
    }
    let mut written = BTreeSet::new();
    for row in view::<Yahtzee>(game).rows {
        for (points, mark) in (0..=70).flat_map(|points| [(points, ""), (points, "extra")]) {
            let step = format!("write {} {points} {mark}", row.rules.score_box.id.clone());
            let Ok((_, after)) = game.position().after(&step, &[]) else { continue };
            let bonus = after.of::<Yahtzee>().unwrap().1.iter().find_map(|event| match event {
                Event::YahtzeeBonus { points, .. } => Some(*points),
                _ => None,
            });
            assert!(row.holds.contains(&points), "{step}");
            assert!(bonus.is_none() || row.holds_as_extra.contains(&points), "{step}");
            written.insert((row.rules.score_box.id.clone(), points, bonus.unwrap_or(0)));
        }
    }
    assert_eq!(written, by_dice);
}

#[test]
fn an_empty_card_takes_exactly_the_scores_that_some_dice_give() {
    cards().for_each(|rules| check_what_the_boxes_take(&table(&rules, 1)));
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(16), failure_persistence: None, ..Config::default() })]

    #[test]
    fn so_does_a_card_in_mid_game(seed: u64, filled in 1..13_usize) {
        for rules in &Vec::from_iter(cards()) {
            let (mut game, turns) = (table(rules, 1), random_game(rules, 1, seed).1);
            turns[..filled % turns.len()].iter().for_each(|it| play(&mut game, &it.with_dice()));
            check_what_the_boxes_take(&game);
        }
    }

    #[test]
    fn a_game_with_corrections_has_the_cards_of_the_same_game_entered_rightly(
        seed: u64,
        seats in 1..=4_usize,
    ) {
        let mut corrections = 0;
        for rules in &Vec::from_iter(cards()) {
            let (right, turns) = random_game(rules, seats, seed);
            let (mut game, mut rng) = (table(rules, seats), Seed(!seed).deal_rng());
            // Slips that have not been noticed yet: the box that was filled, and the turn meant.
            let mut slips: Vec<(ScoreBox, &Played)> = Vec::new();
            let mut correct = |game: &mut Match, (wrong, meant): (ScoreBox, &Played)| {
                play(game, &format!("correct {} {} {}", meant.seat, wrong.id, meant.score()));
                corrections += 1;
            };
            for meant in &turns {
                // A slip is noticed by chance, or when its box or a joker is needed.
                let is_own = |slip: &(_, &Played)| slip.1.seat == meant.seat;
                let is_needed = meant.faces == meant.faces[..1].repeat(5)
                    || slips.iter().any(|slip| is_own(slip) && slip.0 == meant.score_box);
                if is_needed || rng.random_ratio(1, 4) {
                    slips.extract_if(.., |slip| is_own(slip)).for_each(|it| correct(&mut game, it));
                }

                let rows = view::<Yahtzee>(&game).rows;
                let is_owed = |it: &ScoreBox| slips.iter().any(|(_, s)| s.seat == meant.seat && s.score_box == *it);
                let open = rows.iter().filter(|row| row.points[meant.seat - 1].is_none());
                let open: Vec<_> = open.filter(|row| !is_owed(&row.rules.score_box)).collect();
                let wrong = open.choose(&mut rng).unwrap();
                let slip = format!("write {} {}", wrong.rules.score_box.id, wrong.holds[wrong.holds.len() / 2]);
                if rng.random_ratio(1, 3) && game.play(&slip, &[]).is_ok() {
                    slips.push((wrong.rules.score_box.clone(), meant));
                } else if rng.random() {
                    play(&mut game, &meant.with_dice());
                } else {
                    play(&mut game, &format!("write {}", meant.score()));
                }
            }
            slips.into_iter().for_each(|slip| correct(&mut game, slip));
            let game = hotseat_games::replay(game.record().clone()).unwrap();
            prop_assert_eq!(view::<Yahtzee>(&game), view::<Yahtzee>(&right));
            prop_assert_eq!(winners(&game), winners(&right));
        }
        prop_assert!(corrections > 0);
    }

    #[test]
    fn a_game_that_is_taken_over_from_paper_ends_the_same(seed: u64, seats in 1..=4_usize) {
        for rules in &Vec::from_iter(cards()) {
            let (right, turns) = random_game(rules, seats, seed);
            let (mut game, mut rng) = (table(rules, seats), Seed(!seed).deal_rng());
            let (on_paper, later) = turns.split_at(rng.random_range(0..turns.len()));
            let mut on_paper: Vec<_> = on_paper.iter().collect();
            if !rules.in_order {
                on_paper.shuffle(&mut rng);
                on_paper.sort_by_key(|it| it.extra);
            }
            on_paper.iter().for_each(|it| play(&mut game, &format!("copy {} {}", it.seat, it.score())));
            later.iter().for_each(|it| play(&mut game, &it.with_dice()));
            prop_assert_eq!(game.position().scores(), right.position().scores());
        }
    }
}
