//! Passing a game to another device by its link, and back.

use super::*;

impl Window {
    fn share(&self, state: &Value) -> String {
        let what = json!({"kind": "game", "id": state["ticket"]["id"]});
        self.call("share", json!({"what": what})).as_str().unwrap().into()
    }

    fn go_on_from(&self, link: &str) -> Value {
        self.call("resume", json!({"id": self.keep(link, &[])["id"], "unsaved": null}))
    }

    fn keep(&self, link: &str, strangers: &[u8]) -> Value {
        self.call("keep_link", json!({"code": link, "strangers": strangers}))
    }

    /// One key of each saved game.
    fn saved(&self, key: &str) -> Value {
        each(&self.call("history", json!({"filter": {}}))["entries"], key)
    }

    /// Scores a first roll in each of these boxes.
    fn fill(&self, state: &Value, boxes: &str) -> Value {
        let turn = |state, name| self.play(&state, &format!("roll; score {name}"));
        boxes.split(' ').fold(state.clone(), turn)
    }
}

const UPPER: &str = "ones twos threes fours fives sixes";
const LOWER: &str =
    "three-of-a-kind four-of-a-kind full-house small-straight large-straight chance yahtzee";

fn two_devices() -> (Window, Window) {
    (Window::new(), Window::counting_from(500, Arc::new(TempDir::new().unwrap())))
}

#[test]
fn a_links_game_is_replayed_and_reviewed_with_nothing_stored() {
    let (ours, theirs) = two_devices();
    let state = ours.fill(&ours.start("yahtzee", "Ann,Bob", false), "ones twos threes");
    let id = theirs.call("open_link", json!({"text": ours.share(&state)}))["id"].take();

    let seen = theirs.call("position_after", json!({"id": id, "moves": 99}));
    assert_eq!([&seen["view"], &seen["scores"]], [&state["view"], &state["scores"]]);
    assert_eq!(seen["ticket"]["id"], id);
    let review = |window: &Window, id: &Value| window.call("review", json!({"id": id}));
    assert_eq!(review(&theirs, &id), review(&ours, &state["ticket"]["id"]));
    assert_eq!([theirs.saved("id"), theirs.call("people", json!({}))], [json!([]), json!([])]);
    assert_eq!(theirs.share(&seen), id, "it is passed on as it came");
}

#[test]
fn a_game_that_comes_back_further_on_continues_the_stored_one_and_sets_no_records() {
    let (ours, theirs) = two_devices();
    let begun = ours.fill(&ours.start("yahtzee", "Ann", false), UPPER);
    let finished = theirs.fill(&theirs.go_on_from(&ours.share(&begun)), LOWER);
    assert_eq!(ours.saved("foreknown"), json!([false]), "sharing alone marks nothing");

    let back = ours.go_on_from(&theirs.share(&finished));
    assert_eq!(
        [&back["ticket"]["id"], &back["scores"]],
        [&begun["ticket"]["id"], &finished["scores"]]
    );
    for window in [ours.restart(), theirs] {
        assert_eq!(
            [window.saved("foreknown"), window.saved("moves")],
            [json!([true]), json!([26])]
        );
        assert_eq!(window.call("statistics", json!({}))["high_scores"], json!([]));
    }
}

#[test]
fn a_game_that_was_finished_at_home_keeps_its_record_whatever_became_of_its_link() {
    let (ours, theirs) = two_devices();
    let begun = ours.fill(&ours.start("yahtzee", "Ann", false), UPPER);
    let link = ours.share(&begun);
    theirs.go_on_from(&link);
    let finished = ours.fill(&ours.go_on_from(&link), LOWER);

    assert_eq!(ours.keep(&link, &[])["is_further_on"], true);
    ours.restore(&theirs.back_up()).unwrap();
    theirs.go_on_from(&ours.share(&finished));
    for window in [ours, theirs] {
        assert_eq!(
            [window.saved("foreknown"), window.saved("moves")],
            [json!([false]), json!([26])]
        );
        assert_ne!(window.call("statistics", json!({}))["high_scores"], json!([]));
    }
}

#[test]
fn a_link_leaves_out_undone_moves_and_comes_back_in_their_place() {
    let (ours, theirs) = two_devices();
    let undone = ours.play(&ours.start("yahtzee", "Ann", false), "roll; score ones; undo");
    let there = theirs.go_on_from(&ours.share(&undone));
    assert_eq!(there["redo"], Value::Null);
    assert_ne!(
        ours.go_on_from(&ours.share(&undone))["redo"],
        Value::Null,
        "nothing new, nothing lost"
    );

    let further = theirs.act(&there, "score chance");
    assert_eq!(ours.go_on_from(&theirs.share(&further))["view"], further["view"]);
    assert_eq!(ours.restart().saved("moves"), json!([2]));
}

#[test]
fn a_game_that_was_shared_before_its_first_move_comes_back_too() {
    let (ours, theirs) = two_devices();
    let link = ours.share(&ours.start("yahtzee", "Ann,Bob", false));
    let further = theirs.fill(&theirs.go_on_from(&link), "chance");
    assert_eq!(ours.go_on_from(&theirs.share(&further))["scores"], further["scores"]);
}

#[test]
fn copies_that_have_gone_different_ways_are_both_kept() {
    let (ours, theirs) = two_devices();
    let rolled = ours.act(&ours.start("yahtzee", "Ann", false), "roll");
    let there =
        theirs.fill(&theirs.act(&theirs.go_on_from(&ours.share(&rolled)), "score ones"), "twos");
    ours.act(&rolled, "score chance");
    assert_eq!(ours.keep(&theirs.share(&there), &[])["has_parted"], true);
    assert_eq!(ours.saved("moves"), json!([4, 2]));
}

#[test]
fn another_familys_mum_is_kept_apart_and_her_game_still_goes_back_to_her() {
    let (ours, theirs) = two_devices();
    theirs.act(&theirs.start("pig", "mum,Cy", false), "roll");
    let link = ours.share(&ours.act(&ours.start("yahtzee", "Ann,Mum", false), "roll"));
    let namesakes = |window: &Window| window.call("namesakes_in", json!({"code": link}));
    assert_eq!([namesakes(&ours), namesakes(&theirs)], [json!([]), json!([2])]);

    theirs.keep(&link, &[2]);
    let further = theirs.act(&theirs.go_on_from(&link), "score chance");
    assert_eq!(each(&further["players"], "name"), json!(["Ann", "Mum 2"]));
    let back = ours.go_on_from(&theirs.share(&further));
    assert_eq!(each(&back["players"], "name"), json!(["Ann", "Mum"]));
    assert_eq!(ours.saved("moves"), json!([2]));
    assert_eq!(ours.call("people", json!({})).as_array().unwrap().len(), 2);
}

#[test]
fn real_dice_give_nothing_away() {
    let (ours, theirs) = two_devices();
    theirs.go_on_from(&ours.share(&ours.act(&ours.start("pig", "Ann,Bob", true), "roll: 4")));
    assert_eq!(theirs.saved("foreknown"), json!([false]));
}

#[test]
fn trying_someones_dice_is_a_game_of_its_own_with_the_same_rolls() {
    let (ours, theirs) = two_devices();
    let played = ours.fill(&ours.start("yahtzee", "Ann,Bob", false), "chance chance");
    let id = theirs.call("open_link", json!({"text": ours.share(&played)}))["id"].take();
    let seats = json!({"id": id, "names": ["Cy", "Di"], "levels": [], "today": 0});
    let tried = theirs.fill(&theirs.call("start_with_dice_of", seats), "chance chance");

    assert_eq!(tried["scores"], played["scores"]);
    assert_eq!(each(&tried["players"], "name"), json!(["Cy", "Di"]));
    assert_ne!(tried["ticket"]["id"], played["ticket"]["id"]);
    assert_eq!(theirs.saved("foreknown"), json!([true]));
}

#[test]
fn trying_the_dice_of_a_daily_game_is_a_try_at_that_day() {
    let (ours, theirs) = two_devices();
    let daily =
        ours.call("start_daily", json!({"game": "yahtzee", "names": ["Ann"], "today": 20_833}));
    let id = theirs.call("open_link", json!({"text": ours.share(&daily)}))["id"].take();
    let seats = json!({"id": id, "names": ["Cy"], "levels": [], "today": 20_833});
    let tried = theirs.call("start_with_dice_of", seats);
    assert_eq!(tried["daily"], 20_833);
    assert_eq!(theirs.act(&tried, "roll")["view"], ours.act(&daily, "roll")["view"]);
}

#[test]
fn a_position_a_puzzle_and_a_card_come_out_as_they_went_in() {
    let (ours, theirs) = two_devices();
    let diagram = ours.call("opening", json!({"game": "arena", "options": null}));
    let mut file = ours.call("cards", json!({}))[0]["file"].take();
    file["name"] = json!("<b>Oma's</b>");
    for what in [
        json!({"kind": "position", "diagram": diagram}),
        json!({"kind": "puzzle", "diagram": diagram}),
        json!({"kind": "card", "file": file}),
    ] {
        let link = ours.call("share", json!({"what": what}));
        assert_eq!(theirs.call("open_link", json!({"text": link})), what);
        let refusal =
            theirs.try_call("keep_link", json!({"code": link, "strangers": []})).unwrap_err();
        assert_eq!(refusal["problem"]["kind"], "not-a-game");
    }
}

#[test]
fn a_link_leads_to_the_site_of_the_settings() {
    let window = Window::new();
    let state = window.start("pig", "Ann,Bob", false);
    let code = window.share(&state);
    for (typed, site) in [
        (" games.example/hotseat/#history\n", "https://games.example/hotseat/"),
        ("HTTP://hotseat2:8080", "http://hotseat2:8080/"),
    ] {
        assert_eq!(window.call("set_site", json!({"address": typed})), site);
        assert_eq!(window.share(&state), format!("{site}#{code}"));
        window.call("open_link", json!({"text": window.share(&state)}));
    }
    for wrong in ["javascript://x", "two words", "https://", "/hotseat"] {
        let refusal = window.try_call("set_site", json!({"address": wrong})).unwrap_err();
        assert_eq!(refusal["kind"], "not-an-address", "{wrong}");
    }
    window.call("set_site", json!({"address": " "}));
    assert_eq!(window.share(&state), code);
}

#[test]
fn people_keep_their_edges_through_a_rename_and_a_restore_leaves_edges_alone() {
    let (ours, theirs) = two_devices();
    let table = |names| json!([{"names": names, "edges": ["left", "top"], "night": null}]);
    ours.call("remember", json!({"key": "tables", "value": table(["Ann", "Bob"])}));
    ours.act(&ours.start("pig", "Ann,Bob", false), "roll");
    let settings = ours.call("rename", json!({"from": "Ann", "to": "Anna", "merge": false}));
    assert_eq!(settings["tables"], table(["Anna", "Bob"]));
    assert_eq!(theirs.restore(&ours.back_up()).unwrap()["settings"]["tables"], json!([]));
}
