//! Games nights. They are played with real dice, so that a test decides each result.

use std::collections::BTreeSet;

use crate::*;

fn pig() -> Value {
    json!({"game": "pig", "options": {"target": 10}})
}

fn arena() -> Value {
    json!({"game": "arena", "options": {"size": 6, "any_deal": true}})
}

struct Night {
    window: Window,
    id: Value,
}

fn setup(names: &str, rounds: &[Value]) -> Value {
    let names: Vec<_> = names.split(',').collect();
    let levels: Vec<_> = names.iter().map(|it| it.parse::<hotseat_engine::Level>().ok()).collect();
    json!({"setup": {"names": names, "levels": levels, "rounds": rounds, "real_dice": true}})
}

fn seats(state: &Value) -> String {
    let names = each(&state["players"], "name");
    names.as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect::<Vec<_>>().join(",")
}

impl Night {
    fn of(names: &str, rounds: &[Value]) -> Self {
        let window = Window::new();
        let id = window.call("begin_night", setup(names, rounds))["id"].clone();
        Self { window, id }
    }

    fn call(&self, command: &str) -> Value {
        self.window.call(command, json!({"id": self.id}))
    }

    /// Opens the next game, checks who sits where, and makes the moves.
    #[track_caller]
    fn play(&self, who: &str, moves: &str) -> Value {
        let state = self.call("play_night");
        assert_eq!((seats(&state).as_str(), &state["night"]), (who, &self.id));
        self.window.play(&state, moves)
    }

    /// As in `1 Ann 2.5, 2 Bob 1`.
    fn standings(&self) -> String {
        let night = self.call("night");
        let line = |it: &Value| {
            let name = &night["players"][it["player"].as_u64().unwrap() as usize]["name"];
            format!("{} {} {}", it["place"], name.as_str().unwrap(), it["points"].as_f64().unwrap())
        };
        night["progress"]["standings"]
            .as_array()
            .unwrap()
            .iter()
            .map(line)
            .collect::<Vec<_>>()
            .join(", ")
    }

    fn is_over(&self) -> bool {
        let is_offered = self.window.call("unfinished_nights", json!({})) != json!([]);
        assert_eq!(self.call("night")["progress"]["next"].is_null(), !is_offered);
        !is_offered
    }

    /// The same night on a new device, by way of a backup.
    fn copied(&self) -> Self {
        let window = Window::new().restart();
        window.restore(&self.window.back_up()).unwrap();
        Self { window, id: self.id.clone() }
    }

    /// Merges the other device's backup, and returns the standings of each night that History lists.
    fn after_restoring(&self, other: &Self) -> Vec<(String, bool)> {
        self.window.restore(&other.window.back_up()).unwrap();
        let entries = self.window.call("history", json!({"filter": {}}))["entries"].take();
        let tags =
            entries.as_array().unwrap().iter().flat_map(|it| it["nights"].as_array().unwrap());
        let ids: BTreeSet<_> = tags.map(|tag| tag["id"].as_str().unwrap()).collect();
        let nights = ids.into_iter().map(|id| Self { window: self.window.clone(), id: id.into() });
        let summary = |it: Self| (it.standings(), it.call("night")["progress"]["next"].is_null());
        nights.map(summary).collect::<BTreeSet<_>>().into_iter().collect()
    }

    fn rename(&self, from: &str, to: &str) {
        self.window.call("rename", json!({"from": from, "to": to, "merge": true}));
    }

    fn resume(&self, state: &Value) -> Value {
        self.window.call("resume", json!({"id": state["ticket"]["id"]}))
    }

    fn discard(&self, state: &Value) {
        self.window.call("discard", json!({"id": state["ticket"]["id"]}));
    }
}

/// At a table of four: 12, 5, 0 and 5.
const FIRST_WINS: &str = "roll: 6; hold; roll: 5; hold; roll: 1; roll: 5; hold; roll: 6";

#[test]
fn places_earn_points_and_whoever_trails_starts() {
    let night = Night::of("Ann,Bob,Cy,Di", &[pig(), pig()]);
    let end = night.play("Ann,Bob,Cy,Di", FIRST_WINS);
    assert_eq!(end["places"], json!([1, 2, 4, 2]));
    assert_eq!(night.standings(), "1 Ann 3, 2 Bob 1.5, 2 Di 1.5, 4 Cy 0");
    assert!(!night.is_over());

    night.play("Cy,Di,Ann,Bob", FIRST_WINS);
    assert_eq!(night.standings(), "1 Ann 3, 1 Bob 3, 1 Cy 3, 1 Di 3");
    let standings = &night.call("night")["progress"]["standings"];
    assert_eq!(each(standings, "gained"), json!([0.0, 1.5, 3.0, 1.5]));
    assert_eq!(each(standings, "place_before"), json!([1, 2, 4, 2]));
    assert!(night.is_over());
    let refusal = night.window.try_call("play_night", json!({"id": night.id})).unwrap_err();
    assert_eq!(refusal["kind"], "night-over");
}

#[test]
fn a_knock_out_gives_byes_to_those_who_trail_and_ties_those_who_go_out_together() {
    let night = Night::of("A,B,C,D,E", &[pig(), arena()]);
    let banks = "roll: 2; hold; roll: 3; hold; roll: 4; hold; roll: 5; hold; roll: 6; roll: 6";
    night.play("A,B,C,D,E", banks);
    assert_eq!(night.standings(), "1 E 4, 2 D 3, 3 C 2, 4 B 1, 5 A 0");
    let first_stage = &night.call("night")["progress"]["rounds"][1]["bracket"][0];
    assert_eq!(each(first_stage, "bye"), json!([true, false, true, true]));

    night.play("D,E", "resign 2");
    night.play("A,D", "resign 2");
    assert_eq!(night.standings(), "1 E 4, 2 D 3, 3 C 2, 4 B 1, 5 A 0");
    night.play("B,C", "resign 1");
    night.play("A,C", "resign 2");
    assert_eq!(night.standings(), "1 C 5, 2 D 4.5, 3 A 4, 3 E 4, 5 B 2.5");
}

#[test]
fn a_drawn_knock_out_game_is_played_again_as_a_tournament_and_a_draw_of_two_stands() {
    let night = Night::of("Ann,Bob,Cy", &[arena()]);
    night.play("Bob,Cy", "draw");
    assert_eq!(night.play("Bob,Cy", "resign 1")["options"]["rules"], "tournament");
    assert_eq!(night.play("Ann,Cy", "resign 1")["options"]["rules"], Value::Null);
    assert_eq!(night.standings(), "1 Cy 2, 2 Ann 1, 3 Bob 0");

    let pair = Night::of("Ann,Bob", &[arena()]);
    pair.play("Ann,Bob", "draw");
    assert_eq!((pair.standings().as_str(), pair.is_over()), ("1 Ann 0.5, 1 Bob 0.5", true));
}

#[test]
fn an_undo_corrects_the_standings_and_keeps_the_later_games() {
    let night = Night::of("Ann,Bob", &[pig(), pig()]);
    let first = night.play("Ann,Bob", "roll: 6; roll: 6");
    night.play("Bob,Ann", "roll: 1; roll: 6; roll: 6");
    assert_eq!(night.standings(), "1 Ann 2, 2 Bob 0");

    let resumed = night.window.call("resume", json!({"id": first["ticket"]["id"]}));
    night.window.act(&resumed, "undo");
    assert_eq!((night.standings().as_str(), night.is_over()), ("1 Ann 1, 2 Bob 0", false));
    night.play("Ann,Bob", "roll: 1; roll: 6; roll: 6");
    assert_eq!((night.standings().as_str(), night.is_over()), ("1 Ann 1, 1 Bob 1", true));
}

#[test]
fn a_changed_semi_final_makes_a_new_final() {
    let night = Night::of("Ann,Bob,Cy", &[arena()]);
    let semi = night.play("Bob,Cy", "resign 1");
    night.play("Ann,Cy", "resign 1");
    let resumed = night.window.call("resume", json!({"id": semi["ticket"]["id"]}));
    night.window.play(&resumed, "undo; resign 2");
    night.play("Ann,Bob", "resign 2");
    assert_eq!(night.standings(), "1 Ann 2, 2 Bob 1, 3 Cy 0");
}

#[test]
fn a_deleted_game_is_played_again_unless_the_night_was_over() {
    let night = Night::of("Ann,Bob", &[pig(), pig()]);
    night.discard(&night.play("Ann,Bob", "roll: 6; roll: 6"));
    assert_eq!(night.standings(), "1 Ann 0, 1 Bob 0");
    let first = night.play("Ann,Bob", "roll: 6; roll: 6");
    let second = night.play("Bob,Ann", "roll: 6; roll: 6");

    night.discard(&first);
    assert_eq!((night.standings().as_str(), night.is_over()), ("1 Bob 1, 2 Ann 0", true));
    night.discard(&second);
    let refusal = night.window.try_call("night", json!({"id": night.id})).unwrap_err();
    assert_eq!(refusal["kind"], "no-such-night");
}

#[test]
fn a_night_goes_on_after_a_restart_with_its_handicaps_and_can_be_ended_early() {
    let mut round = pig();
    round["handicaps"] = json!([0, 4]);
    let Night { window, id } = Night::of("Ann,Mia", &[round.clone(), round, pig()]);
    let night = Night { window: window.restart(), id };
    assert_eq!(night.play("Ann,Mia", "roll: 6; roll: 6")["scores"], json!([12, 4]));
    night.play("Mia,Ann", "roll: 2");
    let night = Night { window: night.window.restart(), id: night.id };
    assert_eq!(night.play("Mia,Ann", "hold")["scores"], json!([6, 0]));

    night.call("end_night");
    assert_eq!((night.standings().as_str(), night.is_over()), ("1 Ann 1, 2 Mia 0", true));
    let history = night.window.call("history", json!({"filter": {}}));
    assert_eq!(each(&history["entries"], "night"), json!([night.id, night.id]));
}

#[test]
fn a_backup_holds_the_night_and_a_rename_reaches_it() {
    let night = Night::of("Ann,Bob", &[pig(), pig()]);
    night.play("Ann,Bob", "roll: 6; roll: 6");
    night.window.call("rename", json!({"from": "bob", "to": "Rob", "merge": false}));
    night.window.call("set_look", json!({"name": "Rob", "look": {"colour": 5, "portrait": "owl"}}));
    night.window.call("back_up", json!({"kind": ""}));

    let other = Window::new().restart();
    std::fs::copy(night.window.folder.path().join("chosen"), other.folder.path().join("chosen"))
        .unwrap();
    other.call("restore", json!({"kind": ""}));
    let restored = Night { window: other, id: night.id.clone() };
    assert_eq!(restored.call("night"), night.call("night"));
    restored.play("Rob,Ann", "roll: 6; roll: 6");
    restored.window.call("restore", json!({"kind": ""}));
    assert_eq!(restored.standings(), "1 Ann 1, 1 Rob 1", "the older copy changed nothing");
}

#[test]
fn a_night_goes_on_while_it_cannot_be_saved_and_is_saved_afterwards() {
    let night = Night::of("Ann,Bob", &[pig(), pig()]);
    let lock = rusqlite::Connection::open(night.window.folder.path().join("hotseat.db")).unwrap();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    night.play("Ann,Bob", "roll: 6; roll: 6");
    assert_eq!(night.window.take_events()[0]["unsaved"]["cause"], "locked");
    night.play("Bob,Ann", "roll: 6; roll: 6");
    assert_eq!(night.standings(), "1 Ann 1, 1 Bob 1");

    drop(lock);
    let night = Night { window: night.window.restart(), id: night.id };
    assert_eq!((night.standings().as_str(), night.is_over()), ("1 Ann 1, 1 Bob 1", true));
}

#[test]
fn the_awards_are_facts_of_the_reviews() {
    let night = Night::of("Ann,Bob", &[json!({"game": "pig", "options": {"target": 30}})]);
    let bust = "roll: 6; roll: 6; roll: 6; roll: 6; roll: 1";
    let end = night.play("Ann,Bob", &format!("{bust}; {}", ["roll: 5"; 6].join("; ")));
    let review = night.window.call("review", json!({"id": end["ticket"]["id"]}));
    let lowest = review["values"].as_array().unwrap().iter().map(|it| it[1].as_f64().unwrap());
    let values = review["values"].as_array().unwrap();
    let rise = |pair: &&[Value]| pair[1][1].as_f64().unwrap() - pair[0][1].as_f64().unwrap();
    let roll = values.windows(2).max_by(|a, b| rise(a).total_cmp(&rise(b))).unwrap();
    let (luck, best_roll) = (&review["seats"][1]["luck"], [&roll[0][1], &roll[1][1]]);
    let expected = json!([
        {"kind": "best-played", "player": 1, "best": 5, "decisions": 5},
        {"kind": "luckiest", "player": 1, "game": "pig", "measure": "chance", "luck": luck, "best_roll": best_roll},
        {"kind": "comeback", "player": 1, "game": "pig", "chance": lowest.fold(1.0, f64::min)},
    ]);
    assert_eq!(night.call("awards"), expected);
}

#[test]
fn a_night_that_cannot_be_played_is_refused_with_the_reason() {
    let window = Window::new();
    let refusal =
        |names, rounds: &[Value]| window.try_call("begin_night", setup(names, rounds)).unwrap_err();
    assert_eq!(refusal("Ann", &[pig()]), json!({"kind": "night-players", "min": 2, "max": 6}));
    assert_eq!(refusal("A,B,C,D,E,F,G", &[pig()])["kind"], "night-players");
    assert_eq!(refusal("Ann,Bob", &[]), json!({"kind": "night-length", "max": 12}));
    assert_eq!(refusal("Ann,ANN", &[pig()])["kind"], "repeated-name");
    for (round, names, cause) in [
        (json!({"game": "chess", "options": null}), "Ann,Bob", "unknown-game"),
        (json!({"game": "straws", "options": null}), "Ann,Bob", "seat-count"),
        (
            json!({"game": "arena", "options": {"draw_after": "never"}}),
            "Ann,easy,hard",
            "needs-a-person",
        ),
        (json!({"game": "pig", "options": null, "handicaps": [0, 51]}), "Ann,Bob", "handicap"),
    ] {
        let found = refusal(names, &[pig(), round]);
        assert_eq!((&found["number"], &found["cause"]["kind"]), (&json!(2), &json!(cause)));
    }
    assert_eq!(window.call("unfinished_nights", json!({})), json!([]));
}

#[test]
fn the_standings_follow_a_correction_and_written_scores_win_no_award_for_luck() {
    let night = Night::of("Ann,Bob", &[json!({"game": "yahtzee", "options": {"rules": "three"}})]);
    let steps = "write 1 5; write 1 0; write 2 10; write 2 10; write 3 15; write 3 15";
    let end = night.play("Ann,Bob", steps);
    assert_eq!(night.standings(), "1 Ann 1, 2 Bob 0");
    night.window.act(&end, "correct 1 twos 2");
    assert_eq!(night.standings(), "1 Bob 1, 2 Ann 0");
    let awards = each(&night.call("awards"), "kind");
    assert!(!awards.as_array().unwrap().contains(&json!("luckiest")), "{awards}");
}

const WIN: &str = "roll: 6; roll: 6";
const LOSE: &str = "roll: 1; roll: 6; roll: 6";

#[test]
fn a_night_that_was_finished_elsewhere_comes_back_with_its_own_games() {
    let a = Night::of("Ann,Bob", &[pig(), pig(), pig()]);
    a.play("Ann,Bob", WIN);
    a.play("Bob,Ann", "roll: 2");
    let b = a.copied();
    let stub = a.play("Bob,Ann", "roll: 3");
    b.play("Bob,Ann", LOSE);
    b.play("Bob,Ann", WIN);

    let finished = [("1 Ann 2, 2 Bob 1".to_owned(), true)];
    assert_eq!(
        (a.after_restoring(&b), b.after_restoring(&a)),
        (finished.to_vec(), finished.to_vec())
    );
    assert_eq!((a.is_over(), &a.resume(&stub)["night"]), (true, &Value::Null));
}

#[test]
fn a_rename_does_not_hide_a_game_that_was_played_elsewhere() {
    let a = Night::of("Ann,Bob", &[pig(), pig()]);
    a.play("Ann,Bob", WIN);
    let b = a.copied();
    b.play("Bob,Ann", LOSE);
    a.rename("Ann", "Anna");
    assert_eq!(a.after_restoring(&b), [("1 Anna 2, 2 Bob 0".into(), true)]);
}

#[test]
fn a_night_that_was_ended_on_one_device_and_played_on_at_another_is_kept_both_ways() {
    let a = Night::of("Ann,Bob", &[pig(), pig(), pig()]);
    a.play("Ann,Bob", WIN);
    let b = a.copied();
    a.play("Bob,Ann", WIN);
    b.call("end_night");
    b.rename("Bob", "Rob");
    let both = [("1 Ann 1, 1 Rob 1".into(), false), ("1 Ann 1, 2 Rob 0".into(), true)];
    for (here, there) in [(&a, &b), (&b, &a), (&a, &b)] {
        assert_eq!(here.after_restoring(there), both);
    }
    assert_eq!(a.standings(), "1 Ann 1, 1 Rob 1", "each device's own night keeps its address");
}

#[test]
fn an_ended_night_stands_when_its_unfinished_game_is_played_out() {
    let night = Night::of("Ann,Bob", &[pig(), pig(), pig()]);
    night.play("Ann,Bob", WIN);
    let left = night.play("Bob,Ann", "roll: 6");
    let before = night.copied();
    night.call("end_night");
    let home = night.window.call("history", json!({"filter": {"unfinished": true}}));
    assert_eq!(home["entries"][0]["nights"], json!([{"id": night.id, "begun_at": NOON}]));

    night.window.act(&night.resume(&left), "roll: 6");
    assert_eq!(night.after_restoring(&before), [("1 Ann 1, 2 Bob 0".into(), true)]);
}

#[test]
fn whoever_takes_over_the_computer_s_seat_has_its_point_and_its_place() {
    let night = Night::of("Ann,Mum,easy", &[arena(), pig()]);
    let semi = night.call("play_night");
    let take_over = |name| {
        night.window.hand_over(&semi, json!([{"seat": 2, "to": "person", "newcomer": name}]))
    };
    assert_eq!(take_over("ann").unwrap_err(), json!({"kind": "already-in-night", "name": "Ann"}));
    night.window.act(&take_over("Dad").unwrap(), "resign 1");
    night.play("Ann,Dad", "resign 1");
    assert_eq!(night.standings(), "1 Dad 2, 2 Ann 1, 3 Mum 0");
    assert_eq!(
        each(&night.play("Mum,Dad,Ann", "roll: 2")["players"], "level"),
        json!([null, null, null])
    );
}

#[test]
fn a_final_is_no_part_of_the_night_while_its_players_do_not_meet() {
    let night = Night::of("Ann,Bob,Cy", &[arena()]);
    let semi = night.play("Bob,Cy", "resign 1");
    let last = night.call("play_night");
    for (moves, belongs_to) in [("undo; resign 2", &Value::Null), ("undo; resign 1", &night.id)] {
        night.window.play(&night.resume(&semi), moves);
        assert_eq!(&night.resume(&last)["night"], belongs_to);
    }
}

#[test]
fn two_players_of_a_night_who_are_merged_keep_their_names_in_it_and_count_as_one() {
    let night = Night::of("Bobby,Bob", &[pig(), pig()]);
    night.play("Bobby,Bob", WIN);
    night.rename("Bobby", "Bob");
    night.play("Bob,Bobby", WIN);
    assert_eq!(night.window.call("players", json!({})), json!(["Bob"]));
}
