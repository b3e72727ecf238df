//! Who is who: looks, who holds a seat, handicaps, records and bests.

use crate::*;

fn colours(state: &Value) -> Value {
    each(&state["looks"], "colour")
}

impl Window {
    pub fn hand_over(&self, state: &Value, seats: Value) -> Result<Value, Value> {
        let action = json!({"kind": "hand-over", "seats": seats});
        self.attempt(json!({"ticket": state["ticket"], "action": action}))
    }

    /// A game with real dice.
    fn begin(&self, game: &str, options: Value, names: &[&str], handicaps: &[i64]) -> Value {
        let levels: Vec<_> =
            names.iter().map(|it| it.parse::<hotseat_engine::Level>().ok()).collect();
        let setup = json!({"game": game, "options": options, "names": names, "levels": levels, "handicaps": handicaps, "real_dice": true});
        self.call("start", json!({"setup": setup}))
    }

    fn short_pig(&self, names: &[&str]) -> Value {
        self.begin("pig", json!({"target": 10}), names, &[])
    }

    fn statistics(&self) -> Value {
        self.call("statistics", json!({}))
    }

    /// Plays three boxes alone, for `ones` ones and nothing else. Returns the bests that this set.
    fn score(&self, name: &str, ones: usize, handicap: i64) -> Value {
        let state = self.begin("yahtzee", json!({"rules": "three"}), &[name], &[handicap]);
        let dice = [vec!["1"; ones], vec!["6"; 5 - ones]].concat().join(" ");
        let turns = ["ones", "twos", "threes"].map(|name| format!("roll: {dice}; score {name}"));
        let end = self.play(&state, &turns.join(";"));
        self.call("new_bests", json!({"id": end["ticket"]["id"]}))
    }
}

#[test]
fn people_keep_their_looks_in_every_game_and_a_newcomer_gets_a_new_one() {
    let window = Window::new();
    let first = window.short_pig(&["Ann", "Bob"]);
    assert_eq!(window.act(&first, "roll: 2")["looks"], first["looks"]);
    let window = window.restart();
    let second = window.short_pig(&["Cy", "easy", "bob", "Ann"]);
    assert_eq!(colours(&second), json!([3, 4, 2, 1]));
    assert_eq!(second["looks"][3], first["looks"][0]);
    window.act(&second, "roll: 2");
    let history = window.call("history", json!({"filter": {}}));
    assert_eq!(each(&history["entries"], "looks"), json!([second["looks"], first["looks"]]));
}

#[test]
fn a_clash_is_settled_for_that_table_alone() {
    let window = Window::new();
    let look = json!({"colour": 4, "portrait": "lion"});
    for name in ["Ann", "Bob"] {
        window.call("set_look", json!({"name": name, "look": look}));
    }
    window.call("set_look", json!({"name": "Cy", "look": {"colour": 1, "portrait": "fox"}}));
    let together = window.short_pig(&["Bob", "Ann", "Cy"]);
    assert_eq!(colours(&together), json!([2, 4, 1]));
    assert_eq!(each(&together["looks"], "portrait"), json!(["cat", "lion", "fox"]));
    window.act(&together, "roll: 2");
    assert_eq!(window.short_pig(&["Cy", "Bob"])["looks"][1], look);

    let no_colour = json!({"name": "Ann", "look": {"colour": 7, "portrait": "lion"}});
    assert_eq!(window.try_call("set_look", no_colour).unwrap_err()["kind"], "malformed");
}

#[test]
fn the_level_that_played_is_the_one_named_and_the_weakest_is_the_one_beaten() {
    let window = Window::new();
    let state = window.play(&window.short_pig(&["Ann", "expert"]), "roll: 1; computer: 1");
    let state = window.hand_over(&state, json!([{"seat": 2, "to": "easy"}])).unwrap();
    assert_eq!(each(&state["players"], "name"), json!(["Ann", "Easy"]));
    let state = window.play(&state, "roll: 1; computer: 1");
    let state = window.hand_over(&state, json!([{"seat": 2, "to": "hard"}])).unwrap();
    window.play(&state, "roll: 6; roll: 6");

    let window = window.restart();
    let saved = &window.call("history", json!({"filter": {}}))["entries"][0]["players"][1];
    assert_eq!(saved["name"], "Hard");
    let held = json!([{"holder": "expert", "until": 2}, {"holder": "easy", "until": 4}]);
    assert_eq!(saved["held_before"], held);
    let record = json!([{"name": "Ann", "level": "easy", "wins": 1, "losses": 0, "draws": 0}]);
    assert_eq!(window.statistics()["against_computer"], record);
}

#[test]
fn whoever_takes_over_the_computer_s_seat_plays_under_their_own_name() {
    let window = Window::new();
    let state = window.act(&window.short_pig(&["Ann", "hard"]), "roll: 1");
    let take_over =
        |name| window.hand_over(&state, json!([{"seat": 2, "to": "person", "newcomer": name}]));
    assert_eq!(take_over("ANN").unwrap_err()["kind"], "repeated-name");
    window.play(&take_over("Ivy").unwrap(), "roll: 6; roll: 6");
    assert_eq!(window.call("players", json!({})), json!(["Ann", "Ivy"]));
    assert_eq!(window.statistics()["head_to_head"][0]["wins"], json!([0, 1]));
}

#[test]
fn a_rematch_gives_back_seats_and_keeps_handicaps_and_is_saved_with_its_tally() {
    let window = Window::new();
    let state = window.begin("pig", json!({"target": 10}), &["Ivy", "Mia"], &[0, 5]);
    let state = window.hand_over(&state, json!([{"seat": 1, "to": "easy"}])).unwrap();
    let next = window.play(&state, "computer: 1; roll: 5; rematch");
    let next = window.restart().call("resume", json!({"id": next["ticket"]["id"]}));
    assert_eq!(each(&next["players"], "name"), json!(["Mia", "Ivy"]));
    assert_eq!(each(&next["players"], "level"), json!([null, null]));
    assert_eq!((&next["scores"], &next["wins"]), (&json!([5, 0]), &json!([1, 0])));
}

#[test]
fn the_tallies_of_later_rematches_follow_a_correction() {
    let window = Window::new();
    let options = json!({"rules": "three"});
    let card = "write 1 5; write 1 0; write 2 10; write 2 10; write 3 15; write 3 15";
    let first = window.play(&window.begin("yahtzee", options, &["Ann", "Bob"], &[]), card);
    let third = window.play(&first, &format!("rematch; {card}; rematch"));
    assert_eq!(third["wins"], json!([1, 1]));

    let resume = |state: &Value| window.call("resume", json!({"id": state["ticket"]["id"]}));
    let corrected = window.act(&resume(&first), "correct 1 twos 2");
    assert_eq!((&corrected["wins"], &resume(&third)["wins"]), (&json!([0, 1]), &json!([0, 2])));
    window.act(&resume(&first), "undo");
    assert_eq!(resume(&third)["wins"], json!([1, 1]));
}

#[test]
fn a_rename_outlasts_the_person_s_last_game_in_a_set_up() {
    let window = Window::new();
    let game = window.act(&window.short_pig(&["Ann", "Bob"]), "roll: 2");
    let setups = json!({"pig": {"game": "pig", "options": null, "names": ["Ann", "Bob"]}});
    window.call("remember", json!({"key": "setups", "value": setups}));
    window.call("rename", json!({"from": "Ann", "to": "Anna", "merge": false}));
    window.call("discard", json!({"id": game["ticket"]["id"]}));
    let window = window.restart();
    assert_eq!(window.call("players", json!({})), json!([]));
    let remembered = &window.call("boot", json!({}))["settings"]["setups"]["pig"];
    assert_eq!(remembered, &json!({"game": "pig", "options": null, "names": ["Anna", "Bob"]}));
}

#[test]
fn the_tally_counts_draws() {
    let window = Window::new();
    let state = window.begin("arena", json!({"size": 6, "any_deal": true}), &["Ann", "Bob"], &[]);
    let state = window.play(&state, "draw; rematch; draw; rematch; resign 1");
    let state = window.restart().call("resume", json!({"id": state["ticket"]["id"]}));
    assert_eq!((&state["wins"], &state["draws"]), (&json!([0, 1]), &json!(2)));
}

#[test]
fn seats_are_handed_over_all_or_none() {
    let window = Window::new();
    let options = json!({"size": 6, "any_deal": true, "draw_after": "never"});
    let state = window.begin("arena", options, &["Ann", "Bob"], &[]);
    let both = json!([{"seat": 1, "to": "easy"}, {"seat": 2, "to": "easy"}]);
    assert_eq!(window.hand_over(&state, both).unwrap_err()["kind"], "needs-a-person");
    assert_eq!(each(&window.act(&state, "draw")["players"], "level"), json!([null, null]));
}

#[test]
fn a_merge_says_which_games_count_for_one_of_the_two_and_leaves_no_twins_in_a_set_up() {
    let window = Window::new();
    window.play(&window.short_pig(&["Kim", "Lee"]), "roll: 6; roll: 6");
    window.play(&window.short_pig(&["Kim", "Ann"]), "roll: 6; roll: 6");
    let setups = json!({"pig": {"game": "pig", "options": null, "names": ["Kim", "Lee"]}});
    window.call("remember", json!({"key": "setups", "value": setups}));
    assert_eq!(window.call("games_together", json!({"one": "Kim", "other": "lee"})), 1);

    let settings = window.call("rename", json!({"from": "Kim", "to": "Lee", "merge": true}));
    assert_eq!(settings["setups"]["pig"]["names"], json!(["Player 1", "Lee"]));
    let history = window.call("history", json!({"filter": {}}));
    assert_eq!(each(&history["entries"], "merged"), json!([[], [1]]));
}

#[test]
fn a_best_is_announced_when_it_beats_an_earlier_one_and_never_with_a_handicap() {
    let window = Window::new();
    let best = |of_everyone, score, before| json!([{"seat": 1, "of_everyone": of_everyone, "score": score, "before": before}]);
    assert_eq!(window.score("Ann", 3, 0), json!([]));
    assert_eq!(window.score("Bob", 1, 0), json!([]));
    assert_eq!(window.score("Bob", 3, 0), best(false, 3, 1));
    assert_eq!(window.score("Bob", 5, 20), json!([]));
    assert_eq!(window.score("Bob", 4, 0), best(true, 4, 3));

    let statistics = window.statistics();
    assert_eq!(each(&statistics["high_scores"], "score"), json!([4, 3, 3, 1]));
    assert_eq!(each(&statistics["high_scores"], "name"), json!(["Bob", "Ann", "Bob", "Bob"]));
    assert_eq!(statistics["high_scores"][0]["played_at"], NOON);
    let bob = &statistics["scores"][1];
    assert_eq!((&bob["best"], &bob["mean"], &bob["marked"]), (&json!(4), &json!(3.25), &json!(1)));
    assert_eq!(statistics["players"][0]["games"][0]["by_variant"][0]["alone"], 4);
}

#[test]
fn the_statistics_of_a_period_leave_out_earlier_games() {
    let window = Window::new();
    window.score("Ann", 3, 0);
    let since = |since: i64| window.call("statistics", json!({"period": [since, since + 1]}));
    assert_eq!(since(NOON), window.statistics());
    let later = since(NOON + 1);
    assert_eq!((&later["players"], &later["high_scores"]), (&json!([]), &json!([])));
}
