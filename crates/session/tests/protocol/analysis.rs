//! Reasons, the analysis board, and games from a set position.

use super::*;

fn pig_at(scores: [u16; 2], turn_total: u16) -> Value {
    let layout = json!({"scores": scores, "seat": 1, "turn_total": turn_total});
    json!({"game": "pig", "options": {}, "layout": layout, "handicaps": []})
}

#[test]
fn a_position_of_a_game_is_analysed_and_explained_without_marking_anyone() {
    let window = Window::new();
    let state =
        window.play(&window.start("yahtzee", "Ann", true), "roll: 1 1 6 6 6; score full-house");
    let at = json!({"kind": "game", "id": state["ticket"]["id"], "moves": 1});
    // With real dice, five faces and then a score are taken for the turn's last roll.
    let diagram = window.call("diagram", at.clone());
    assert_eq!(diagram["layout"]["rolls_left"], 0);
    let analysis = window.call("analyse", json!({"diagram": diagram}));
    assert_eq!(analysis["moves"][0]["choice"]["name"], "score full-house");
    assert_eq!([0, 12].map(|rank| &analysis["moves"][rank]["grade"]), ["best", "blunder"]);

    let why = window.call("why", json!({"at": at, "choice": "score chance"}));
    assert_eq!(
        [&why["better"]["name"], &why["worse"]["name"]],
        ["score full-house", "score chance"]
    );
    let same = json!({"at": {"kind": "diagram", "diagram": diagram}, "choice": "score chance"});
    assert_eq!(window.call("why", same), why);
    assert_eq!(
        window.call("history", json!({"filter": {}}))["entries"][0]["players"][0]["assisted"],
        false
    );

    let refused = |moves, choice| {
        let at = json!({"kind": "game", "id": state["ticket"]["id"], "moves": moves});
        window.try_call("why", json!({"at": at, "choice": choice})).unwrap_err()["kind"].clone()
    };
    assert_eq!([refused(0, None), refused(1, Some("roll D1"))], ["no-choice", "refused"]);
}

#[test]
fn a_game_from_a_set_position_is_saved_and_stays_out_of_the_statistics() {
    let window = Window::new();
    let card = json!({"boxes": {"ones": 5, "twos": 10}, "extra_yahtzees": 0});
    let layout = json!({"cards": [card], "dice": [3, 3, 3, 3, 3], "rolls_left": 2});
    let diagram = json!({"game": "yahtzee", "options": {"rules": "three"}, "layout": layout, "handicaps": []});
    let before = window.call("statistics", json!({}));
    let state =
        window.call("start_from", json!({"diagram": diagram, "names": ["Ann"], "levels": []}));
    let id = window.play(&state, "roll D1; score threes")["ticket"]["id"].clone();

    let window = window.restart();
    assert_eq!(window.call("history", json!({"filter": {}}))["entries"][0]["set_position"], true);
    assert_eq!(
        window.call("review", json!({"id": id}))["moves"][0]["better"]["name"],
        "score threes"
    );
    assert_eq!(window.call("grade", json!({})), false);
    assert_eq!(window.call("statistics", json!({})), before);
    window.call("find_mistakes", json!({"person": "Ann"}));
    assert_eq!(window.call("practice", json!({"person": "Ann", "today": 0}))["due"], 0);

    window.call("export", json!({"id": id, "kind": ""}));
    let text = std::fs::read_to_string(window.folder.path().join("chosen")).unwrap();
    assert!(text.contains("\"version\": 5"), "{text}");
    assert!(hotseat_session::record_file::parse(&text).unwrap().is_from_a_set_position());
}

#[test]
fn the_computer_plays_on_from_a_set_position_and_an_impossible_one_is_refused() {
    let window = Window::new();
    let start = |diagram| {
        let setup =
            json!({"diagram": diagram, "names": ["Expert", "Ann"], "levels": ["expert", null]});
        window.try_call("start_from", setup)
    };
    let state = start(pig_at([41, 49], 28)).unwrap();
    assert_eq!(window.act(&state, "computer")["scores"], json!([69, 49]));
    assert_eq!(start(pig_at([41, 49], 1)).unwrap_err()["reason"]["kind"], "total-of-one");
    let straws = window.try_call("opening", json!({"game": "straws", "options": null}));
    assert_eq!(straws.unwrap_err()["detail"], "this game has no lessons");
}

#[test]
fn computers_alone_play_on_from_a_position_only_if_that_has_a_limit_whatever_its_options_say() {
    let window = Window::new();
    for (draw_after, rounds_left, is_allowed) in
        [(json!(30), json!(null), false), (json!("never"), json!(5), true)]
    {
        let options = json!({"size": 6, "any_deal": true, "draw_after": draw_after});
        let mut diagram = window.call("opening", json!({"game": "arena", "options": options}));
        diagram["layout"]["rounds_left"] = rounds_left;
        let start = |levels: Value| {
            window.try_call(
                "start_from",
                json!({"diagram": diagram, "names": ["A", "B"], "levels": levels}),
            )
        };
        let state = start(json!([null, "easy"])).unwrap();
        let handed_over = window.hand_over(&state, json!([{"seat": 1, "to": "easy"}]));
        for answer in [handed_over, start(json!(["easy", "easy"]))] {
            assert_eq!(answer.err(), (!is_allowed).then(|| json!({"kind": "needs-a-person"})));
        }
    }
}

#[test]
fn a_machine_that_computes_wrongly_plays_and_saves_but_judges_nobody() {
    let host = Host { computes_correctly: || false, ..Host::default() };
    let window = Window::with(host, Arc::new(TempDir::new().unwrap()));
    let state =
        window.play(&window.start("pig", "Ann,easy", true), "roll: 1; computer: 1; roll: 2");
    let review = window.try_call("review", json!({"id": state["ticket"]["id"]}));
    for refusal in [window.try_act(&state, "hint"), review] {
        assert_eq!(refusal, Err(json!({"kind": "wrong-arithmetic"})));
    }
}
