//! Commands and events.

use rusqlite::Connection;

use crate::*;

fn kinds(events: Vec<Value>) -> Vec<Value> {
    events.into_iter().map(|event| event["kind"].clone()).collect()
}

/// Holds the database's write lock until it is dropped.
fn lock(window: &Window) -> Connection {
    let other = Connection::open(window.folder.path().join("hotseat.db")).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    other
}

#[test]
fn a_bad_argument_is_named_and_a_panic_is_hotseat_s_own_fault() {
    let window = Window::new();
    let refusal = window.try_call("history", json!({"filter": {"limit": "all"}})).unwrap_err();
    assert_eq!(refusal["kind"], "malformed");
    assert!(refusal["detail"].as_str().unwrap().starts_with("filter: limit: "), "{refusal}");
    assert_eq!(
        window.try_call("reveal", json!({})),
        Err(json!({"kind": "internal", "detail": "no window"}))
    );
}

#[test]
fn a_roll_of_real_dice_is_answered_with_the_dice_to_roll() {
    let window = Window::new();
    let state = window.start("yahtzee", "expert,Ann", true);
    let asked = |state: &Value| window.call("attempt", arguments(state, "computer"));
    assert_eq!(asked(&state), json!({"kind": "needs-faces", "count": 5, "dice": []}));
    assert_eq!(window.try_act(&state, "computer: 6 6").unwrap_err()["kind"], "face-count");

    let question = asked(&window.act(&state, "computer: 6 6 1 6 6"));
    let dice = [6, 6, 1, 6, 6].map(|face| json!({"face": face, "thrown": face == 1}));
    assert_eq!(question, json!({"kind": "needs-faces", "count": 1, "dice": dice}));
}

#[test]
fn once_saving_fails_moves_leave_the_database_to_the_retries() {
    let window = Window::new();
    let (state, lock) = (window.start("pig", "Ann,Bob", true), lock(&window));
    let state = window.act(&state, "roll: 2");
    assert!(!window.app.retry_saving());

    drop(lock);
    window.act(&state, "roll: 3");
    let mut other = Session::open(window.folder.path().into());
    assert!(other.library().history(&Default::default()).unwrap().entries.is_empty());
    assert!(window.app.retry_saving());
    assert_eq!(window.call("history", json!({"filter": {}}))["entries"][0]["moves"], 2);
    assert_eq!(kinds(window.take_events()), ["saving", "notice", "saving"]);
}

#[test]
fn quitting_names_the_unsaved_moves_and_a_second_try_goes_through() {
    let window = Window::new();
    let state = window.act(&window.start("pig", "Ann,Bob", true), "roll: 2");
    assert!(window.app.may_quit());
    let lock = lock(&window);
    let state = window.act(&window.act(&state, "roll: 3"), "hold");

    assert!(!window.app.may_quit());
    let game = window.take_events().pop().unwrap()["games"][0].clone();
    assert_eq!((&game["id"], &game["moves"]), (&state["ticket"]["id"], &json!(2)));
    window.call("export", json!({"id": game["id"], "kind": "Game"}));
    let record = hotseat_session::record_file::read(&window.folder.path().join("chosen")).unwrap();
    assert_eq!(record.record().moves, ["roll: 2", "roll: 3", "hold"]);
    assert!(window.app.may_quit());

    window.call("stay", json!({}));
    assert!(!window.app.may_quit());
    window.call("stay", json!({}));
    drop(lock);
    assert!(window.app.may_quit(), "the last try saves them");
}

#[test]
fn settings_have_defaults_and_keep_what_this_version_does_not_know() {
    let window = Window::new();
    for (key, value) in [("mode", json!("sepia")), ("sound", json!("off")), ("later", json!([1]))] {
        window.call("remember", json!({"key": key, "value": value}));
    }
    window.app.close();
    let settings = Window::on(window.folder.clone()).call("boot", json!({}))["settings"].clone();
    let known = ["mode", "sound", "size", "later"].map(|key| settings[key].clone());
    assert_eq!(json!(known), json!(["system", "off", "100", [1]]));
    assert_eq!(
        Session::open(window.folder.path().into())
            .backups()
            .take()
            .unwrap()
            .store()
            .settings()
            .unwrap()["mode"],
        "sepia"
    );
}

#[test]
fn names_are_one_person_by_the_engine_s_rule_in_set_ups_and_suggestions() {
    let window = Window::new();
    window.act(&window.start("pig", "Zoë Ann,Bob", false), "roll");
    let decomposed = " zoe\u{308}  ANN";
    let table = window.call("table_of", json!({"names": [decomposed], "levels": []}));
    assert_eq!(table[0]["name"], "Zoë Ann");

    let setups = json!({"pig": {"game": "pig", "options": null, "names": [decomposed, "Bob"]}});
    window.call("remember", json!({"key": "setups", "value": setups}));
    let settings = window.call("rename", json!({"from": "Zoë Ann", "to": "Zo", "merge": false}));
    assert_eq!(settings["setups"]["pig"]["names"], json!(["Zo", "Bob"]));
}

#[test]
fn a_restore_hands_back_the_running_game_if_the_backup_had_more_of_it() {
    // The two have the same "random" numbers, and so begin the same game.
    let (ahead, behind) = (Window::new(), Window::new());
    let [state, _] = [&ahead, &behind].map(|w| w.act(&w.start("pig", "Ann,Bob", true), "roll: 2"));
    ahead.act(&state, "hold");
    assert_eq!(ahead.call("back_up", json!({"kind": "Backup"}))["name"], "chosen");
    std::fs::copy(ahead.folder.path().join("chosen"), behind.folder.path().join("chosen")).unwrap();

    let report = behind.call("restore", json!({"kind": "Backup"}));
    assert_eq!(behind.act(&report["running"], "roll: 4")["scores"], json!([2, 0]));
    assert_eq!(behind.call("restore", json!({"kind": "Backup"}))["running"], Value::Null);
}
