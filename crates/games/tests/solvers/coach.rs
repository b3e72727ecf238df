//! Hints and reviews.

use hotseat_engine::{Computer, Error, Grade, HintRole, Measure, Review};
use rand::RngExt;
use serde_json::json;

use crate::*;

fn at_random(game: &str, options: &Value, seats: usize, seed: u64) -> Match {
    let mut game = begin(game, options.clone(), &vec![None; seats], Dice::seeded(Seed(seed)));
    let mut rng = Seed(!seed).deal_rng();
    while let moves @ [_, ..] = game.position().moves().as_slice() {
        game.play(&moves[rng.random_range(0..moves.len())], &[]).unwrap();
    }
    game
}

fn by_computers(game: &str, options: &Value, levels: &[Level], seed: u64, by: &Computer) -> Match {
    let levels: Vec<_> = levels.iter().copied().map(Some).collect();
    let mut game = begin(game, options.clone(), &levels, Dice::seeded(Seed(seed)));
    while let Some(choice) = game.computer_move(by) {
        game.play(&choice, &[]).unwrap();
    }
    game
}

/// Taken from the rules, and from no solver.
fn result(game: &Match, measure: Measure, seat: usize) -> f64 {
    let turn = game.position().turn();
    match (measure, turn.winners().unwrap()) {
        (Measure::Points, _) => game.position().scores()[seat].into(),
        (_, []) => 0.0,
        (_, [winner]) if winner.index() == seat => 1.0,
        (Measure::Chance, _) => 0.0,
        (Measure::Outcome, _) => -1.0,
    }
}

fn assert_adds_up(game: &Match, review: &Review) {
    for (seat, account) in review.seats.iter().enumerate() {
        let lost_by = |own: bool| -> f64 {
            let moves = review.moves.iter().filter(|m| (m.decision.seat.index() == seat) == own);
            moves.map(|graded| graded.decision.lost).sum()
        };
        // With more than two seats, what one gives away is shared among the others.
        let gained = match review.seats.len() {
            _ if review.measure == Measure::Points => 0.0,
            2 => lost_by(false),
            _ => account.gained,
        };
        assert_near(account.lost, lost_by(true), 1e-9, "lost");
        assert_near(account.gained, gained, 1e-9, "gained");
        let sum = account.start + account.luck - account.lost + gained;
        assert_near(sum, result(game, review.measure, seat), 1e-9, "the sum");
    }
}

/// So luck is no remainder that would make anything add up.
fn assert_no_luck_without_dice(game: &Match, review: &Review) {
    let precision = if review.measure == Measure::Points { 1e-3 } else { 1e-9 };
    for (index, step) in game.record().moves.iter().enumerate().filter(|(_, s)| !s.contains(':')) {
        let seat = game.position_after(index).unwrap().turn().seat().unwrap().index();
        let graded = review.moves.iter().find(|graded| graded.number == index + 1);
        let expected = review.values[index][seat] - graded.map_or(0.0, |m| m.decision.lost);
        assert_near(review.values[index + 1][seat], expected, precision, step);
    }
}

#[test]
fn luck_and_skill_add_up_to_the_result_of_random_games() {
    let small = json!({"size": 6, "weapons": 2, "any_deal": true, "draw_after": 10});
    let riposte = json!({"size": 6, "weapons": 3, "riposte": true, "draw_after": 60});
    let every_game = hotseat_games::GAMES.iter().flat_map(|rules| {
        [*rules.seats.start(), *rules.seats.end()].map(|seats| (rules.id, json!({}), seats, 2))
    });
    for (name, options, seats, games) in every_game.chain([
        ("pig", json!({}), 2, 30),
        ("pig", json!({"target": 20, "head_start": 7}), 2, 30),
        ("arena", small, 2, 40),
        ("arena", riposte, 2, 30),
        ("arena", json!({"rules": "tournament", "size": 7, "rounds": 4}), 2, 40),
        ("yahtzee", json!({}), 1, 20),
        ("yahtzee", json!({"rules": "free-joker"}), 3, 6),
        ("yahtzee", json!({"rules": "yatzy"}), 1, 6),
        ("yahtzee", json!({"rules": "three-in-order"}), 6, 6),
    ]) {
        let computer = Computer::default();
        for seed in 0..games {
            let game = at_random(name, &options, seats, seed);
            let review = game.review(&computer);
            assert_adds_up(&game, &review);
            assert_no_luck_without_dice(&game, &review);
            assert_eq!(review.chances.is_some(), !review.measure.is_contested() && seats > 1);
            for chances in review.chances.iter().flatten() {
                assert_near(chances.iter().sum(), 1.0, 1e-9, "the chances");
            }
            for (account, losses) in review.seats.iter().zip(game.losses(&computer)) {
                assert_eq!((account.decisions, account.lost), (losses.decisions, losses.lost));
            }
        }
    }
}

#[test]
fn luck_averages_zero_however_badly_a_game_is_played() {
    for (name, options, levels, games) in [
        ("pig", json!({"target": 40}), &[Level::Easy, Level::Expert][..], 3_000),
        ("yahtzee", json!({}), &[Level::Easy], 600),
        ("arena", json!({"rules": "tournament", "rounds": 3}), &[Level::Easy; 2], 1_000),
    ] {
        let computer = Computer::default();
        let account = |seed| {
            by_computers(name, &options, levels, seed, &computer).review(&computer).seats.remove(0)
        };
        let accounts: Vec<_> = (0..games).map(account).collect();
        let mean = |of: fn(&hotseat_engine::Account) -> f64| {
            accounts.iter().map(of).sum::<f64>() / games as f64
        };
        let error = 3.0 * (mean(|account| account.luck.powi(2)) / games as f64).sqrt();
        assert_near(mean(|account| account.luck), 0.0, error, name);
        assert!(mean(|account| account.lost) > 2.0 * error, "skill must not pass for luck");
    }
}

#[test]
fn a_best_player_loses_nothing_by_decisions() {
    let arena = json!({"size": 7, "weapons": 3, "riposte": true});
    let every_game =
        hotseat_games::GAMES.iter().map(|rules| (rules.id, json!({}), *rules.seats.start()));
    for (name, options, seats) in
        every_game.chain([("arena", arena, 2), ("arena", json!({"rules": "tournament"}), 2)])
    {
        let levels = &[vec![Level::Expert], vec![Level::Easy; seats - 1]].concat();
        let computer = Computer::default();
        for seed in 0..10 {
            let review = by_computers(name, &options, levels, seed, &computer).review(&computer);
            assert!(review.seats[0].decisions > 0);
            assert_eq!(review.seats[0].lost, 0.0, "{name}");
        }
    }
}

#[test]
fn the_expert_gives_up_points_for_the_win_and_that_is_no_mistake() {
    let (computer, mut most_given_up) = (Computer::default(), 0.0);
    for seed in 0..20 {
        let game = by_computers("yahtzee", &json!({}), &[Level::Expert; 2], seed, &computer);
        for graded in game.review(&computer).moves {
            assert_eq!(graded.decision.grade, Grade::Best);
            assert_eq!(graded.decision.for_the_win, graded.decision.lost >= 0.001);
            most_given_up = graded.decision.lost.max(most_given_up);
        }
    }
    assert!(Measure::Points.grade(most_given_up) >= Grade::Mistake);
}

#[test]
fn a_hint_has_verhoeff_s_values_and_marks_only_its_player() {
    let mut game = played("yahtzee", json!({"rules": "free-joker"}), 2, "roll: 6 1 6 1 6");
    game.mark_hinted().unwrap();
    let hint = Computer::default().hint(game.position()).unwrap();
    let best = &hint.choices[0];
    assert_eq!((&*best.name, &*best.choice), ("keep 666", "roll D2 D4"));
    assert_near(best.value, 265.12, 0.005, "keep 666");
    let full_house = hint.choices.iter().find(|choice| choice.name == "score full-house").unwrap();
    assert_near(full_house.value, 253.91, 0.005, "the full house");
    assert!(hint.choices.is_sorted_by(|a, b| a.value >= b.value));
    assert_eq!(game.record().players.iter().map(|p| p.assisted).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn a_hint_s_lines_add_the_best_box_or_a_move_to_avoid_and_name_no_move_twice() {
    let computer = Computer::default();
    let roles = |game: &mut Match, has_stopped| -> Vec<_> {
        let lines = computer.hint(game.position()).unwrap().lines(game, has_stopped);
        assert!(lines.iter().all(|a| lines.iter().filter(|b| b.choice == a.choice).count() == 1));
        lines.into_iter().map(|line| line.role).collect()
    };
    use HintRole::*;
    let yahtzee = |moves| played("yahtzee", json!({}), 1, moves);
    assert_eq!(roles(&mut yahtzee("roll: 6 1 6 1 6"), false), [Best, Next, IfFinalDice]);
    assert_eq!(roles(&mut yahtzee("roll: 6 1 6 1 6"), true), [Best, Next, IfStopping]);
    assert_eq!(roles(&mut yahtzee("roll: 6 1 6 1 6; roll D2: 2"), false), [Best, Next, IfStopping]);
    assert_eq!(roles(&mut yahtzee("roll: 6 6 6 6 6"), false), [Best, Next]);

    let (mut avoided, mut for_the_win) = (0, 0);
    for (name, seed) in hotseat_games::GAMES.iter().flat_map(|rules| [(rules.id, 1), (rules.id, 2)])
    {
        let mut game = at_random(name, &json!({}), 2, seed);
        while game.undo().is_ok() {
            let roles = if game.can_hint() { roles(&mut game, false) } else { Vec::new() };
            avoided += roles.iter().filter(|role| matches!(role, Avoid { .. })).count();
            for_the_win += usize::from(roles.contains(&ForTheWin));
        }
    }
    assert!(avoided > 0 && for_the_win > 0);
}

#[test]
fn with_no_choice_there_is_no_hint_and_no_mark() {
    let mut game = played("pig", json!({}), 2, "");
    assert_eq!(game.mark_hinted(), Err(Error::NoChoice));
    let mut computers =
        begin("arena", json!({}), &[Some(Level::Easy), None], Dice::seeded(Seed(1)));
    assert_eq!(computers.mark_hinted(), Err(Error::ComputersTurn));
    assert!([game, computers].iter().all(|game| !game.record().players[0].assisted));
}

#[test]
fn grades_follow_the_thresholds_and_a_first_roll_has_none() {
    let moves =
        "roll: 2; hold; roll: 6; roll: 6; hold; roll: 6; roll: 6; roll: 6; roll: 6; roll: 1";
    let review = played("pig", json!({}), 2, moves).review(&Computer::default());
    let grades: Vec<_> = review.moves.iter().map(|m| (m.number, m.decision.grade)).collect();
    use Grade::*;
    let expected = [(2, Mistake), (4, Best), (5, Inaccuracy), (7, Best), (8, Best), (9, Best)];
    assert_eq!(grades[..6], expected);
    assert_eq!((grades[6], &*review.moves[6].decision.best.name), ((10, Inaccuracy), "hold"));
    assert_eq!(Measure::Points.thresholds().map(|t| Measure::Points.grade(t))[2], Blunder);
}

#[test]
fn either_of_two_dice_with_one_face_is_the_same_keep() {
    let computer = Computer::default();
    let lost = |moves| played("yahtzee", json!({}), 1, moves).review(&computer).seats[0].lost;
    assert_eq!(lost("roll: 2 3 3 4 5; roll D2: 1"), 0.0);
    assert_eq!(lost("roll: 2 3 3 4 5; roll D3: 1"), 0.0);
}

#[test]
fn real_dice_entered_once_have_only_their_box_graded() {
    let computer = Computer::default();
    let once = played("yahtzee", json!({}), 1, "roll: 1 1 6 6 6; score full-house");
    let review = once.review(&computer);
    assert_eq!((review.moves[0].decision.grade, review.seats[0].lost), (Grade::Best, 0.0));
    assert!(matches!(once.try_again(&computer, 2, "roll D1 D2"), Err(Error::Refused(_))));

    let wrong_box = played("yahtzee", json!({}), 1, "roll: 1 1 6 6 6; score yahtzee");
    assert_eq!(wrong_box.review(&computer).moves[0].decision.best.name, "score full-house");

    let twice = played("yahtzee", json!({}), 1, "roll: 1 2 6 6 6; roll D2: 1; score full-house");
    assert_eq!(twice.review(&computer).moves[1].decision.best.name, "keep 666");

    let dice = Dice { listed: Face::parse_all("11666").unwrap(), ..Dice::seeded(Seed(1)) };
    let mut rolled_here = begin("yahtzee", json!({}), &[None], dice);
    ["roll", "score full-house"].iter().for_each(|choice| rolled_here.play(choice, &[]).unwrap());
    assert_near(rolled_here.review(&computer).seats[0].lost, 11.2, 0.05, "the app's dice");
}

#[test]
fn trying_again_judges_another_move_in_the_same_position() {
    let (game, computer) = (played("pig", json!({}), 2, "roll: 2; hold"), Computer::default());
    let judged = |number, choice| game.try_again(&computer, number, choice).map(|d| d.grade);
    assert_eq!((judged(2, "roll"), judged(2, "hold")), (Ok(Grade::Best), Ok(Grade::Mistake)));
    for (number, choice) in [(0, "roll"), (3, "roll"), (1, "hold"), (2, "fly")] {
        assert!(judged(number, choice).is_err());
    }
}

#[test]
fn a_summary_counts_the_grades_and_ranks_the_errors() {
    let moves = "roll: 6; roll: 6; roll: 6; hold; roll: 2; hold; roll: 2; hold";
    let summary = played("pig", json!({}), 2, moves).review(&Computer::default()).summary;
    assert_eq!((summary.seats[0].accuracy, summary.seats[0].grades), (Some(0.5), [2, 1, 1, 0]));
    assert_eq!((&summary.seats[0].errors, &summary.seats[1].errors), (&vec![8, 4], &vec![6]));

    let moves = "roll: 2; hold; roll: 6; roll: 1; roll: 5; roll: 3";
    let game = played("pig", json!({"target": 10}), 2, moves);
    let turn = game.review(&Computer::default()).summary.turning_point.unwrap();
    assert_eq!((turn.number, turn.seat.number()), (4, 2));
    assert!(turn.before > 0.75 && turn.after < 0.3, "{turn:?}");
}
