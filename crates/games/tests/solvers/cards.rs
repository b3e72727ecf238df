//! The solver on random cards, against the plain one and against playing them out.

use hotseat_engine::{Choice, Computer, DealRng, Seat, Solver};
use hotseat_games::yahtzee::{CardFile, Column, Entry, Instructions, Yahtzee, YahtzeeSolver};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use serde_json::json;

use crate::*;

fn random_lower_box(number: usize, rng: &mut DealRng) -> Value {
    let mut fits = [
        json!({}),
        json!({"alike": [2]}),
        json!({"alike": [2, 2]}),
        json!({"alike": [3, 2]}),
        json!({"alike": [4]}),
        json!({"run": 3}),
        json!({"run": 5}),
        json!({"faces": ["246", "1155"]}),
    ];
    let mut written = fits[rng.random_range(0..fits.len())].take();
    // Names that a careless parser would trip over.
    let names = ["3 of: a,kind", "<b>Über</b>", "1s", "Keep on", "saved extra", "🎲", "a-b", "B"];
    written["name"] =
        format!("{} {}", names[number % names.len()], "x".repeat(number / names.len())).into();
    written["scores"] = [json!("all"), json!("matching"), json!(0), json!(25), json!(300)]
        .choose(rng)
        .unwrap()
        .clone();
    written["plus"] = json!([0, 0, 10].choose(rng));
    written["first_roll"] = json!([0, 0, 7].choose(rng));
    written["or_all_alike"] = rng.random_bool(0.3).into();
    written
}

/// It has `faces` upper boxes and `lower` others, and may use every key of the format.
fn random_card(faces: usize, lower: usize, rng: &mut DealRng) -> Card {
    let (dice, in_order) = (rng.random_range(5..=6), rng.random_bool(0.2));
    let mut pips = [1, 2, 3, 4, 5, 6];
    pips.shuffle(rng);
    let upper =
        pips[..faces].iter().map(|face| json!({"name": format!("Face {face}"), "face": face}));
    let mut boxes: Vec<_> = upper.chain((0..lower).map(|it| random_lower_box(it, rng))).collect();
    let mut file = json!({
        "name": "Random",
        "dice": dice,
        "rolls": rng.random_range(1..=4),
        "saved_rolls": rng.random_bool(0.4),
        "in_order": in_order,
    });
    if lower > 0 && rng.random_bool(0.7) {
        boxes[faces] = json!({"name": "All", "alike": [dice], "scores": 50, "first_roll": rng.random_range(0..2)});
        let jokers =
            if faces == 6 && !in_order { &["none", "free", "forced"][..] } else { &["none"] };
        file["extra"] = json!({"points": 400, "joker": jokers.choose(rng), "only_in_own_box": rng.random_bool(0.4)});
    }
    if faces > 0 && rng.random_bool(0.8) {
        let needs = rng.random_range(1..=4 * pips[..faces].iter().sum::<usize>());
        file["upper_bonus"] = json!({"needs": needs, "points": 40});
    }
    boxes.shuffle(rng);
    file["box"] = boxes.into();
    Card::new(serde_json::from_value::<CardFile>(file).unwrap()).unwrap()
}

/// A column of the card with only `open` boxes left, whose Yahtzee box, if filled, holds a score.
fn late_column(card: &Card, open: usize, rng: &mut DealRng) -> Column {
    let (mut column, mut boxes) = (Column::new(card.clone()), card.boxes().to_vec());
    if !card.in_order {
        boxes.shuffle(rng);
    }
    for score_box in &boxes[open.min(boxes.len())..].to_vec() {
        let score_box =
            if card.in_order { &card.boxes()[column.filled_count()] } else { score_box };
        let holds = &card.holds(score_box).all;
        column.write(score_box, Entry { points: holds[holds.len() / 2], yahtzee_bonus: 0 });
    }
    column.saved_rolls = card.most_saved(column.filled_count()).min(1);
    column
}

proptest! {
    #![proptest_config(Config { cases: 40, rng_seed: RngSeed::Fixed(28), failure_persistence: None, ..Config::default() })]

    #[test]
    fn random_cards_agree_with_the_plain_solver(seed: u64, is_small: bool) {
        let mut rng = Seed(seed).deal_rng();
        let (faces, lower) = if is_small { (rng.random_range(0..=1), 2) } else { (6, rng.random_range(1..=8)) };
        let card = random_card(faces, lower, &mut rng);
        let open = if card.saved_rolls && card.rolls > 2 { 2 } else { 3 };
        let (column, mut plain) = (late_column(&card, open, &mut rng), plain::Yahtzee::default());
        plain.still_to_come(&column);
        let instructions = Vec::from_iter(Instructions::available());
        let solver = YahtzeeSolver::with(&card, *instructions.choose(&mut rng).unwrap());
        for (column, to_come) in plain.known.values() {
            let expected = f64::from(column.total()) + to_come;
            assert_near(solver.expected(column), expected, 1e-3, format!("{column:?}"));
        }
    }
}

proptest! {
    #![proptest_config(Config { cases: 16, rng_seed: RngSeed::Fixed(28), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_card_plays_to_its_end_and_its_review_adds_up(seed: u64, faces in 0..=6_usize, lower in 1..=12_usize) {
        let (card, computer) = (random_card(faces, lower, &mut Seed(seed).deal_rng()), Computer::default());
        // Many sixes make for jokers and extra Yahtzees.
        let dice = Dice { listed: vec![Face::ALL[5]; 40], ..Dice::seeded(Seed(seed)) };
        let mut game = begin("yahtzee", json!({"rules": card}), &[Some(Level::Easy), Some(Level::Expert)], dice);
        while let Some(choice) = game.computer_move(&computer) {
            let position = game.position().of::<Yahtzee>().unwrap().0;
            if let Some(why) = game.record().cursor.is_multiple_of(5).then(|| computer.why(position, Some(&choice))).flatten() {
                let parts: f64 = why.reason.parts.iter().map(|it| it.better).sum();
                assert_near(parts, why.better.value, 0.02, format!("{why:?}"));
            }
            game.play(&choice, &[]).unwrap();
        }
        let game = hotseat_games::replay(game.record().clone()).unwrap();
        let review = game.review(&computer);
        for (account, score) in review.seats.iter().zip(game.position().scores()) {
            assert_near(account.result, score.into(), 1e-6, "the result");
            assert_near(account.start + account.luck - account.lost, account.result, 0.01, format!("{card:?}"));
        }
        for chances in review.chances.unwrap() {
            assert_near(chances.iter().sum(), 1.0, 1e-4, format!("the chances of {card:?}"));
        }
    }
}

#[test]
fn a_large_card_is_estimated_until_ten_boxes_are_open_and_says_so() {
    let computer = Computer::default();
    let mut game = begin(
        "yahtzee",
        json!({"rules": "maxi-yatzy"}),
        &[Some(Level::Expert)],
        Dice::seeded(Seed(1)),
    );
    while let Some(choice) = game.computer_move(&computer) {
        let rows = game.position().of::<Yahtzee>().unwrap().0.view().rows;
        let open = rows.iter().filter(|row| row.points[0].is_none()).count();
        assert_eq!(computer.outlook(game.position()).exact, open <= 10);
        game.play(&choice, &[]).unwrap();
    }
    assert!(!game.review(&computer).exact);
}

/// Without saved rolls there is one exact value to compare with, and it takes no table of ours.
#[test]
fn the_estimate_for_six_dice_without_saved_rolls_is_near_the_exact_value() {
    let rules =
        Card::new(CardFile { saved_rolls: false, ..(*card("maxi-yatzy")).clone() }).unwrap();
    let game: Yahtzee = opening(json!({"rules": rules}), 0);
    assert_near(
        YahtzeeSolver::solve(&game).values(&mut <_>::default(), &game)[0],
        394.558,
        6.0,
        "the estimate",
    );
}

#[test]
fn estimated_parts_agree_with_playing_the_game_out() {
    const GAMES: u32 = 3000;
    let card = card_file("yatzy-saved-rolls.toml");
    let filled = [
        ("ones", 3),
        ("twos", 6),
        ("threes", 9),
        ("one-pair", 12),
        ("two-pairs", 18),
        ("chance", 22),
        ("small-straight", 0),
    ];
    let start = Yahtzee::described(&card, &filled, &Face::parse_all("12556").unwrap(), 4).unwrap();
    let (solver, mut memo) = (YahtzeeSolver::solve(&start), <_>::default());
    let parts =
        solver.expected_after(&start, &Choice::best(solver.choices(&mut memo, &start)).choice);
    assert!(!parts.exact);
    let (mut faces, mut means) = (Seed(1).faces(Seat::FIRST, 0), [0.0; 16]);
    for _ in 0..GAMES {
        let mut game = start.clone();
        while game.turn().seat().is_some() {
            let choice = Choice::best(solver.choices(&mut memo, &game)).choice;
            game.apply(&choice, &Vec::from_iter(faces.by_ref().take(game.check(&choice).unwrap())));
        }
        let view = game.view();
        let points =
            view.rows.iter().map(|row| row.points[0].unwrap()).chain([view.columns[0].upper_bonus]);
        means
            .iter_mut()
            .zip(points)
            .for_each(|(mean, it)| *mean += f64::from(it) / f64::from(GAMES));
    }
    for (index, (&part, mean)) in
        parts.boxes.iter().chain([&parts.upper_bonus]).zip(means).enumerate()
    {
        assert_near(part, mean, 3.0, format!("part {index}"));
    }
}

#[test]
fn stopping_early_is_explained_by_the_rolls_that_it_saves() {
    let game = Yahtzee::described(&card("maxi-yatzy"), &[], &Face::parse_all("123456").unwrap(), 2)
        .unwrap();
    let why = Computer::default().why(&game, Some("roll D1")).unwrap();
    assert_eq!(why.better.name, "score full-straight");
    assert_eq!(why.sentences[0].id, "yahtzee-why-saves-rolls");
}

#[test]
fn a_puzzle_is_on_the_last_card_unless_that_has_none() {
    let (rules, computer) = (hotseat_games::find("yahtzee").unwrap(), Computer::default());
    let card_of = |last: Value| {
        rules.puzzle(&computer, &json!({"rules": last}), Seed(1)).unwrap().options["rules"].take()
    };
    assert_eq!(card_of("generala".into())["name"], "Generala");
    assert_eq!(
        card_of(json!({"name": "Dull", "rolls": 1, "box": [{"name": "Any", "scores": 1}]})),
        "official"
    );
}
