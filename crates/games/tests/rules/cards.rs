//! Cards as data: reading them, telling them apart, and the rules that only the newer ones have.

use hotseat_games::yahtzee::{BoxView, Card, CardFile, Roll, Thrown, Yahtzee};
use serde_json::json;

use crate::*;

fn card_file(name: &str) -> Card {
    let path = format!("{}/tests/reference/cards/{name}.toml", env!("CARGO_MANIFEST_DIR"));
    Card::read(&std::fs::read_to_string(path).unwrap()).unwrap()
}

fn with_boxes(head: &str, boxes: &[&str]) -> String {
    format!("name = 'Ours'\n{head}\nbox = [\n{}\n]", boxes.join(",\n"))
}

fn total(game: &Match) -> u16 {
    game.position().scores()[0]
}

#[test]
fn a_bad_card_is_refused_with_the_line_and_the_cause() {
    const ONES: &str = "{ name = 'Ones', face = 1 }";
    let of_the_card = [
        ("colour = 'red'", "no key called \"colour\""),
        ("dice = 7", "dice must be from 5 to 6"),
        ("rolls = -1", "rolls must be from 1 to 5"),
        ("rolls = 'three'", "invalid type"),
        (
            "upper_bonus = { needs = 6, points = 35 }",
            "cannot be reached: the boxes with a face hold at most 5",
        ),
        ("upper_bonus = { needs = 3, points = 99999 }", "upper_bonus.points must be from 0 to 500"),
        ("upper_bonus = { needs = 3, point = 1 }", "no key called \"point\""),
        ("extra = { points = 100 }", "exactly one box that asks for all 5 dice alike"),
    ];
    let of_a_box = [
        ("{ name = 'A', scores = 1, colour = 1 }", "no key called \"colour\""),
        ("{ name = 'A', alike = [3, 3], scores = 1 }", "no 5 dice can fit \"A\""),
        ("{ name = 'A', run = 6, scores = 1 }", "no 5 dice can fit"),
        ("{ name = 'A', faces = ['123456'], scores = 1 }", "no 5 dice can fit"),
        ("{ name = 'A', faces = ['127'], scores = 1 }", "\"127\" is not a set of faces"),
        ("{ name = ' ONES ', scores = 1 }", "two boxes are called \"ONES\""),
        ("{ name = 'A', id = 'on-es', scores = 1 }", "two boxes have ids"),
        ("{ name = 'A', face = 1 }", "two boxes count the 1s"),
        ("{ name = 'A', face = 2, plus = 1 }", "it has no plus"),
        ("{ name = 'A', run = 3, alike = [2], scores = 1 }", "at most one of"),
        ("{ name = 'A' }", "\"A\" needs scores"),
        ("{ name = 'A', scores = 'some' }", "\"all\" or \"matching\""),
        ("{ name = 'A', scores = 501 }", "scores must be from 0 to 500"),
        ("{ name = '12', scores = 1 }", "mistaken for a number or a command"),
        ("{ name = 'Undo', scores = 1 }", "mistaken for a number or a command"),
        ("{ name = \"A\\u001b[2J\", scores = 1 }", "control character"),
    ];
    let cases = of_the_card.map(|(head, cause)| (with_boxes(head, &[ONES]), 2, cause));
    let others = of_a_box.map(|(second, cause)| (with_boxes("", &[ONES, second]), 5, cause));
    let joker =
        with_boxes("extra = { joker = 'free' }", &["{ name = 'A', alike = [5], scores = 1 }"]);
    let whole = [
        (joker, 2, "all six"),
        (with_boxes("", &[ONES; 25]), 3, "1 to 24 boxes"),
        (String::new(), 1, "a name of 1 to 40"),
    ];
    for (text, line, cause) in cases.into_iter().chain(others).chain(whole) {
        let refusal = Card::read(&text).unwrap_err().to_string();
        assert!(
            refusal.starts_with(&format!("line {line}: ")) && refusal.contains(cause),
            "{refusal}, not {cause}"
        );
    }
}

#[test]
fn a_card_is_the_same_after_it_is_written_and_read_and_each_example_fits_its_box() {
    for card in Card::every_built_in().chain(["house", "top-down", "yacht-dice"].map(card_file)) {
        assert_eq!(Card::read(&card.to_toml()).unwrap(), card);
        assert_eq!(serde_json::from_value::<Card>(json!(card)).unwrap(), card);
        assert!(card.boxes().iter().all(|it| BoxView::of(it).example_points > 0), "{card:?}");
    }
}

#[test]
fn matching_dice_are_the_highest_that_fit() {
    let card = Card::built_in("maxi-yatzy").unwrap();
    for (id, dice, points) in [
        ("full-house", "333555", 21),
        ("two-pairs", "114466", 20),
        ("two-pairs", "666612", 0),
        ("tower", "222266", 20),
        ("villa", "666666", 0),
        ("small-straight", "123456", 15),
    ] {
        let faces = Face::parse_all(dice).unwrap();
        let roll = Roll::from_fn(6, |die| faces[die]);
        assert_eq!(
            card.box_with_id(id).unwrap().points(roll, Thrown::default()),
            points,
            "{id} {dice}"
        );
    }
}

#[test]
fn cards_with_the_same_rules_count_as_one_whatever_their_names_and_order() {
    for key in ["official", "yacht", "generala", "maxi-yatzy"] {
        assert_eq!(card_file(key).variant(), key.into());
    }
    let house = card_file("house");
    let changed = |change: &dyn Fn(&mut CardFile)| {
        let mut file = (*house).clone();
        change(&mut file);
        Card::new(file).unwrap().variant()
    };
    let same = changed(&|file| {
        file.boxes[9].run = None;
        file.boxes[9].faces = Some(vec!["12345".into(), "23456".into()]);
        file.boxes.reverse();
        (file.name, file.boxes[0].name) = ("Yatzy".into(), "Bingo".into());
    });
    // The database keeps this key, so it must never change.
    assert_eq!(
        (&*same.key, &*house.variant().key),
        ("card-cabc285f2d043b8b", "card-cabc285f2d043b8b")
    );
    assert_eq!(same.name.unwrap(), "Yatzy 2");
    assert_ne!(changed(&|file| file.boxes[8].or_all_alike = false).key, same.key);
    assert_ne!(changed(&|file| file.rolls = 3).key, same.key);
}

#[test]
fn a_record_names_the_six_oldest_cards_and_carries_any_other() {
    for (index, key) in Card::keys().into_iter().enumerate() {
        let game = begin("yahtzee", json!({"rules": key}), 1, "");
        let rules = &game.record().options["rules"];
        match index {
            0..6 => assert_eq!((rules, game.record_version()), (&json!(key), 1)),
            _ => assert!(rules["box"].is_array() && game.record_version() == 7),
        }
    }
}

#[test]
fn a_further_kniffel_earns_50_in_its_own_box_and_is_otherwise_a_joker_without_a_bonus() {
    let mut game = with_real_dice(
        "yahtzee",
        json!({"rules": "kniffel"}),
        1,
        "roll: 44444; score kniffel; roll: 55555",
    );
    assert!(refusal(&mut game, "score chance").contains("must go in Fives"));
    play(&mut game, "score fives");
    assert_eq!(total(&game), 50 + 25 + 50);
    play(&mut game, "roll: 55555; score large-straight");
    assert_eq!(total(&game), 125 + 40);
}

#[test]
fn generala_gives_5_more_on_the_first_roll_only() {
    let mut game =
        with_real_dice("yahtzee", json!({"rules": "generala"}), 1, "roll: 34561; score straight");
    assert_eq!(total(&game), 25);
    play(&mut game, "roll: 22231; roll D5: 3; score full-house; write four of a kind 45");
    assert_eq!(total(&game), 25 + 30 + 45);
}

#[test]
fn unused_rolls_are_saved_and_the_pad_is_told_how_many() {
    let mut game = with_real_dice(
        "yahtzee",
        json!({"rules": "maxi-yatzy"}),
        1,
        "roll: 123456; score full-straight",
    );
    let rolls = |game: &Match| view::<Yahtzee>(game).rolls_left;
    assert_eq!(rolls(&game), 5);
    play(&mut game, "roll: 111111; roll D6: 2; roll D6: 2; roll D6: 2; score ones");
    assert_eq!(rolls(&game), 4);
    play(&mut game, "write twos 8");
    assert_eq!(rolls(&game), 4);
    assert!(refusal(&mut game, "write threes 9 saved 4").contains("at most 3"));
    play(&mut game, "write threes 9 saved 3; correct 1 saved 8");
    assert_eq!(rolls(&game), 11);
    play(&mut game, "correct 1 threes empty");
    assert_eq!(rolls(&game), 3 + 6);
}

#[test]
fn an_extra_yahtzee_can_be_marked_without_its_box_and_never_counts_twice() {
    let mut game = with_real_dice("yahtzee", json!({}), 1, "");
    assert!(refusal(&mut game, "correct 1 extras 1").contains("only with a score in Yahtzee"));
    play(&mut game, "write yahtzee 50; correct 1 extras 1; write sixes 30");
    assert_eq!((total(&game), game.record_version()), (50 + 100 + 30, 7));
    play(&mut game, "correct 1 sixes 30 extra");
    assert_eq!(total(&game), 180);
    assert!(refusal(&mut game, "correct 1 extras 0").contains("already hold 1"));
    play(&mut game, "correct 1 extras 2; correct 1 yahtzee 0");
    assert_eq!(total(&game), 30);
}

#[test]
fn boxes_of_any_name_can_be_typed_and_their_steps_replay() {
    let names = ["Two", "Pairs", "Two Pairs", "1s", "Oma's: 3,4!", "Шанс"];
    let boxes = names.map(|name| json!({"name": name, "scores": 300}));
    let options = json!({"rules": {"name": "Ours", "box": boxes}});
    let mut game = with_real_dice(
        "yahtzee",
        options,
        1,
        "write two 300; correct 1 1 2 300; write 1S 300; write шанс 300",
    );
    game.play("write Oma's: 3,4! 300", &[]).unwrap();
    let moves = [
        "write two 300",
        "correct 1 two pairs 300",
        "write 1s 300",
        "write шанс 300",
        "write oma's-3-4! 300",
    ];
    assert_eq!(game.record().moves, moves);
    let again = hotseat_games::replay(game.record().clone()).unwrap();
    assert_eq!(view::<Yahtzee>(&again), view::<Yahtzee>(&game));
    assert_eq!(
        json!(view::<Yahtzee>(&game).rows[3].rules.score_box),
        json!({"id": "1s", "name": "1s"})
    );
}
