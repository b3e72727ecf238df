//! What must hold in any game. A new game is covered as soon as it is in the list.

use hotseat_engine::{FlagKind, Record, Rules};
use hotseat_games::GAMES;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::*;

const LONGEST_GAME: usize = 5_000;

/// A game with random seats and options, drawn from what the game says that it accepts.
fn random_game(rules: &'static Rules, seed: u64) -> Match {
    let mut rng = Seed(!seed).deal_rng();
    let mut options = json!({});
    for flag in (rules.flags)() {
        let option = flag.name.replace('-', "_");
        let limit = (rules.limits)(&options).unwrap().into_iter().find(|l| l.option == option);
        options[&option] = match (flag.kind, limit) {
            (_, Some(limit)) => rng.random_range(limit.min..=limit.max).into(),
            (FlagKind::Switch, _) => rng.random::<bool>().into(),
            (FlagKind::OneOf(words), _) => (*words.choose(&mut rng).unwrap()).into(),
            _ => Value::Null,
        };
        if (rules.complete)(&options).is_err() {
            // It is an option of another rule set.
            options.as_object_mut().unwrap().remove(&option);
        }
    }
    let seats = rng.random_range(rules.seats.clone());
    try_begin(rules.id, options, seats, Dice::seeded(Seed(seed))).unwrap()
}

/// Plays at random, and calls `each` before every move and at the end.
fn play_out(game: &mut Match, seed: u64, mut each: impl FnMut(&mut Match)) {
    let mut rng = Seed(seed).deal_rng();
    for _ in 0..LONGEST_GAME {
        each(game);
        let Some(choice) = game.position().moves().choose(&mut rng).cloned() else { return };
        play(game, &choice);
    }
    panic!("the game did not end");
}

fn seen(game: &Match) -> impl PartialEq + std::fmt::Debug + use<> {
    let position = game.position();
    (position.view(), position.events(), position.turn(), position.moves())
}

/// Text that is near to some game's notation, or nothing like any.
fn attempts() -> impl Strategy<Value = Vec<String>> {
    let near =
        "(roll|hold|score|up|left|attack|defend|swing|[a-m]) ?(D?[0-9]{1,3} ?|ones|chance|s){0,3}";
    prop::collection::vec(prop_oneof![4 => near, 1 => "\\PC{0,12}", 1 => any::<String>()], 12)
}

proptest! {
    #![proptest_config(Config {
        cases: 40,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn random_play_ends(seed: u64) {
        for rules in GAMES {
            let mut game = random_game(rules, seed);
            play_out(&mut game, seed, |_| {});
            prop_assert!(winners(&game).is_some());
        }
    }

    #[test]
    fn a_move_is_either_listed_as_legal_or_refused_with_no_change(seed: u64, texts in attempts()) {
        for rules in GAMES {
            let mut texts = texts.iter().cycle();
            play_out(&mut random_game(rules, seed), seed, |game| {
                let (before, record, legal) = (seen(game), game.record().clone(), game.position().moves());
                if game.play(texts.next().unwrap(), &[]).is_ok() {
                    let written = game.record().moves.last().unwrap().split(':').next().unwrap();
                    assert!(legal.iter().any(|choice| choice == written), "{written}");
                } else {
                    assert_eq!((seen(game), game.record()), (before, &record));
                }
            });
        }
    }

    #[test]
    fn replaying_the_record_gives_the_same_position(seed: u64, undos in 0..4) {
        for rules in GAMES {
            let mut game = random_game(rules, seed);
            play_out(&mut game, seed, |_| {});
            (0..undos).for_each(|_| _ = game.undo());
            let text = serde_json::to_string(game.record()).unwrap();
            let again = hotseat_games::replay(serde_json::from_str::<Record>(&text).unwrap()).unwrap();
            prop_assert_eq!((seen(&again), again.record()), (seen(&game), game.record()));
        }
    }

    #[test]
    fn undo_then_redo_is_the_identity_and_the_same_move_gives_the_same_dice(seed: u64) {
        for rules in GAMES {
            play_out(&mut random_game(rules, seed), seed, |game| {
                let before = seen(game);
                let Some(step) = game.record().moves.last().cloned() else { return };
                game.undo().unwrap();
                game.redo().unwrap();
                assert_eq!(seen(game), before);
                game.undo().unwrap();
                play(game, step.split(':').next().unwrap());
                assert_eq!(seen(game), before);
            });
        }
    }
}

/// Any change in a game's behaviour, its deal included, shows as a change in these files.
#[test]
fn stored_playthroughs() {
    for rules in GAMES {
        let dice = Dice::seeded(Seed(3));
        let mut game = try_begin(rules.id, Value::Null, *rules.seats.start(), dice).unwrap();
        let mut lines = vec![format!("deal {}", game.record().deal)];
        play_out(&mut game, 3, |game| {
            let step = game.record().moves.last().map_or("start", String::as_str);
            let position = game.position();
            lines.push(format!("{step:<32} {:?} {:?}", position.scores(), position.turn()));
        });
        insta::assert_snapshot!(rules.id, lines.join("\n"));
    }
}
