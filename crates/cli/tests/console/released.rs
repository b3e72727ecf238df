//! The console still answers as the last release did, so that scripts written for it keep working.
//!
//! `released/calls.txt` has the calls, and `released/answers.jsonl` what release 315a3cc answered.
//! To record a release, name its console in `HOTSEAT_RELEASED_CLI` and run the ignored test here.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Value, json};

use crate::{Home, MAP};

/// Processors round the Yahtzee solver's 32-bit numbers differently.
const ROUNDING: f64 = 0.002;

fn file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/console/released").join(name)
}

fn furnished_home() -> Home {
    let home = Home::new();
    home.write("map.txt", MAP);
    home.write("bad.txt", "1x2\n");
    let records = Path::new(env!("CARGO_MANIFEST_DIR")).join("../session/tests/records/1");
    for record in fs::read_dir(records).unwrap().map(Result::unwrap) {
        home.write(record.file_name().to_str().unwrap(), fs::read(record.path()).unwrap());
    }
    home
}

/// Hides what differs from run to run: times, and the ids of new games.
fn steady(text: &str, new_ids: &[String]) -> String {
    static TIME: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\d{4}-\d\d-\d\d[ T]\d\d:\d\d(:\d\dZ)?|\b1\d{12}\b").unwrap());
    let text = new_ids.iter().fold(text.to_owned(), |text, id| text.replace(id, "new-game-id0"));
    TIME.replace_all(&text, "0").replace("hotseat-cli.exe", "hotseat-cli")
}

/// Makes every call with `program`, or with the console under test.
fn answers(program: Option<&Path>) -> Vec<Value> {
    let calls = fs::read_to_string(file("calls.txt")).unwrap();
    let mut answers = Vec::new();
    for group in calls.split("\n\n") {
        let home = furnished_home();
        let recorded = ["7hn0c5tw8rfe", "k3v9x2m7qa4d", "w8d2e5q9hx3t", "p1zs6gy4jb0m"];
        let runs: Vec<_> = group
            .lines()
            .filter(|line| !line.starts_with('#'))
            .map(|call| {
                let (args, input) = call.split_once(" < ").unwrap_or((call, ""));
                let command = match program {
                    Some(program) => home.furnish(Command::new(program), args),
                    None => home.command(args),
                };
                (call, Home::feed(command, input.replace('|', "\n")))
            })
            .collect();
        let mut new_ids = home.ids("");
        new_ids.retain(|id| !recorded.contains(&id.as_str()));
        answers.extend(runs.into_iter().map(|(call, run)| {
            let out = steady(&run.out, &new_ids);
            let out = serde_json::from_str(&out).unwrap_or(Value::String(out));
            // An error may be reworded, but not go missing or appear from nowhere.
            json!({ "call": call, "code": run.code, "complains": !run.err.is_empty(), "out": out })
        }));
    }
    answers
}

/// Whether `now` says all that `then` did. An object may have gained keys.
fn keeps(then: &Value, now: &Value) -> bool {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => {
            then.iter().all(|(key, value)| now.get(key).is_some_and(|now| keeps(value, now)))
        }
        (Value::Array(then), Value::Array(now)) => {
            then.len() == now.len() && then.iter().zip(now).all(|(then, now)| keeps(then, now))
        }
        (Value::Number(a), Value::Number(b)) if a.is_f64() && b.is_f64() => {
            (a.as_f64().unwrap() - b.as_f64().unwrap()).abs() < ROUNDING
        }
        _ => then == now,
    }
}

/// The flags and commands that a page of help names.
fn offered(help: &Value) -> Vec<&str> {
    static NAME: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?m)--[a-z-]+|^  [a-z]+  ").unwrap());
    NAME.find_iter(help.as_str().unwrap()).map(|name| name.as_str().trim()).collect()
}

#[test]
fn every_call_is_answered_as_the_release_answered_it() {
    let released = fs::read_to_string(file("answers.jsonl")).unwrap();
    let current = answers(None);
    assert_eq!(released.lines().count(), current.len(), "calls.txt has changed");
    for (line, mut now) in released.lines().zip(current) {
        let mut then: Value = serde_json::from_str(line).unwrap();
        if then["call"].as_str().unwrap().ends_with("--help") {
            let (before, after) = (then["out"].take(), now["out"].take());
            let mut gone = offered(&before);
            gone.retain(|name| !offered(&after).contains(name));
            assert!(gone.is_empty(), "{} no longer offers {gone:?}", then["call"]);
        }
        assert!(keeps(&then, &now), "released: {then:#}\nnow: {now:#}");
    }
}

#[test]
fn an_answer_may_gain_a_key_and_nothing_else() {
    let then = json!({ "scores": [1, 2], "value": 0.5 });
    assert!(keeps(&then, &json!({ "scores": [1, 2], "value": 0.5001, "more": true })));
    for now in [
        json!({ "value": 0.5 }),
        json!({ "scores": [1, 2, 3], "value": 0.5 }),
        json!({ "scores": [2, 1], "value": 0.5 }),
        json!({ "scores": [1, 2], "value": 0.51 }),
        json!({ "scores": [1, 2], "value": "0.5" }),
    ] {
        assert!(!keeps(&then, &now), "{now}");
    }
}

#[test]
#[ignore = "records the answers of a released console"]
fn record_the_answers() {
    let program = PathBuf::from(std::env::var_os("HOTSEAT_RELEASED_CLI").unwrap());
    let lines: String = answers(Some(&program)).iter().map(|each| format!("{each}\n")).collect();
    fs::write(file("answers.jsonl"), lines).unwrap();
}
