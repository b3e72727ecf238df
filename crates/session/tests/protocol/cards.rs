//! The players' own cards.

use super::*;

fn card(name: &str, points: u16) -> Value {
    json!({"name": name, "dice": 5, "rolls": 3, "box": [{"name": "Any", "scores": points}]})
}

fn own(window: &Window) -> Vec<Value> {
    let cards = window.call("cards", json!({}));
    let own = cards.as_array().unwrap().iter().filter(|it| it["card"]["key"].is_null());
    own.map(|it| it["file"].clone()).collect()
}

#[test]
fn a_card_replaces_only_the_one_that_was_edited_and_a_taken_name_gets_a_number() {
    let window = Window::new();
    let keep =
        |rules, replaces| window.call("keep_card", json!({"rules": rules, "replaces": replaces}));
    keep(card("Ours", 1), Value::Null);
    keep(card("Ours", 1), Value::Null);
    keep(card("ours", 2), Value::Null);
    keep(card("Ours", 3), card("Ours", 1));
    keep(card("Ours", 3), card("Ours", 3));
    keep(card("Kniffel", 4), Value::Null);
    let kept = [card("Kniffel 2", 4), card("Ours", 3), card("ours 2", 2)];
    assert_eq!(own(&Window::on(window.folder.clone())), kept);
    window.call("remove_card", json!({"file": kept[1]}));
    assert_eq!(own(&window), [kept[0].clone(), kept[2].clone()]);
}

#[test]
fn a_restore_adds_the_cards_of_a_backup_and_overwrites_none() {
    let (tablet, laptop) = (Window::new(), Window::new());
    tablet.call("keep_card", json!({"rules": card("Ours", 1)}));
    laptop.call("keep_card", json!({"rules": card("Ours", 2)}));
    tablet.call("back_up", json!({"kind": ""}));
    std::fs::copy(tablet.folder.path().join("chosen"), laptop.folder.path().join("chosen"))
        .unwrap();
    laptop.call("restore", json!({"kind": ""}));
    let restored = own(&laptop);
    assert!(restored.len() == 2 && [1, 2].iter().all(|&it| restored.contains(&card("Ours", it))));
}

#[test]
fn a_card_that_cannot_be_played_still_shows_its_sound_boxes() {
    let boxes = json!([{"name": "7", "face": 6}, {"name": "Long", "run": 6, "scores": 1}]);
    let checked = Window::new().call("check_card", json!({"file": {"name": "Ours", "box": boxes}}));
    assert_eq!(
        (&checked["problem"]["kind"], &checked["problem"]["in_box"]),
        (&json!("nothing-fits"), &json!(1))
    );
    assert_eq!(checked["boxes"][0]["score_box"], json!({"id": "box-1", "name": "7"}));
    assert!(checked["rules"].is_null() && checked["boxes"][1].is_null());
}
