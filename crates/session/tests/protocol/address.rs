//! Launch flags in a browser's address.

use serde_json::{Value, json};

use crate::Window;

fn start_at(window: &Window, address: &str) -> Result<Value, Value> {
    window.try_call("start_at", json!({ "address": address }))
}

#[test]
fn an_address_has_the_flags_of_the_command_line() {
    let window = Window::new();
    let state = start_at(&window, "pig?seats=Ann+Lee,%D0%AF&dice=5,1&target=50").unwrap();
    assert_eq!(state["players"][0]["name"], "Ann Lee");
    assert_eq!(state["players"][1]["name"], "Я");
    assert_eq!(state["view"]["target"], 50);
    assert_eq!(window.act(&state, "roll")["view"]["die"], 5);
    assert_eq!(start_at(&window, "Yahtzee?real-dice").unwrap()["real_dice"], true);
}

#[test]
fn a_map_is_given_as_its_rows() {
    let address = "arena?map=1d.2../#...../%23...../....../....../......";
    let rows = &start_at(&Window::new(), address).unwrap()["view"]["rows"];
    assert_eq!((&rows[1][0]["blocked"], &rows[2][0]["blocked"]), (&json!(true), &json!(true)));
    assert_eq!(rows[0][1]["weapon"]["damage"], 30);
}

#[test]
fn a_wrong_address_is_refused_with_its_cause() {
    let window = Window::new();
    assert_eq!(start_at(&window, "chess?seats=Ann").unwrap_err()["kind"], "unknown-game");
    for (address, cause) in [
        ("pig?colour=red", "unexpected argument 'colour' found"),
        ("pig?help", "unexpected argument 'help' found"),
        ("pig?target=many", "invalid value 'many' for 'target <N>': not a whole number"),
        ("arena?map=/etc/passwd", "a map has 6 to 12 rows"),
        (&format!("pig?dice={}", "1".repeat(70_000)), "the address is longer than 64 KiB"),
    ] {
        let failure = start_at(&window, address).unwrap_err();
        assert!(failure["detail"].as_str().unwrap().starts_with(cause), "{failure}");
    }
}

#[test]
fn a_game_that_nobody_has_moved_in_can_be_resumed_while_it_runs() {
    let window = Window::new();
    let state = start_at(&window, "arena?any-deal").unwrap();
    assert_eq!(window.call("resume", json!({ "id": state["ticket"]["id"] })), state);
}
