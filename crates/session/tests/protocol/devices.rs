//! Three devices do everything that a family does, and exchange backups in any order.

use std::collections::BTreeSet;
use std::sync::atomic::AtomicI64;

use hotseat_engine::Record;
use hotseat_session::HistoryFilter;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::*;

const NAMES: [&str; 6] = ["Ann", "Bob", "bob", "Cy", "Anna", "Player 1"];
const DAYS: i32 = 3;

#[derive(Debug, Clone, Copy)]
enum Deed {
    Start,
    PlayOn,
    Undo,
    Correct,
    Rematch,
    TakeOver,
    Date,
    Delete,
    Rename,
    BeginNight,
    PlayNight,
    EndNight,
    Solve,
    BackUp,
    /// Another device's backup of this moment.
    Carry,
    /// Any backup that has ever been taken.
    Restore,
    RestoreCutShort,
}

/// The device, what it does, and numbers from which that picks its names, games and moves.
type Step = (usize, Deed, [usize; 3]);

fn steps() -> impl Strategy<Value = Vec<Step>> {
    use Deed::*;
    let deeds = vec![
        Start,
        PlayOn,
        PlayOn,
        PlayOn,
        Undo,
        Correct,
        Rematch,
        TakeOver,
        Date,
        Delete,
        Rename,
        Rename,
        BeginNight,
        PlayNight,
        PlayNight,
        PlayNight,
        PlayNight,
        EndNight,
        Solve,
        BackUp,
        Carry,
        Carry,
        Carry,
        Restore,
        RestoreCutShort,
    ];
    let numbers = proptest::array::uniform3(0..60_usize);
    proptest::collection::vec((0..3_usize, proptest::sample::select(deeds), numbers), 20..70)
}

/// What one device has, in a form that can be compared with another's.
#[derive(Clone)]
struct Possessions {
    games: Vec<Record>,
    /// For each night, when it was begun and the seeds of its finished games.
    nights: Vec<(Value, BTreeSet<u64>)>,
    days_solved: BTreeSet<i32>,
}

struct Family {
    devices: [Window; 3],
    backups: Vec<(Vec<u8>, Possessions)>,
}

impl Family {
    /// Each device's clock is a few minutes out.
    fn new() -> Self {
        let (time, count) = (Arc::new(AtomicI64::new(NOON)), Arc::new(AtomicU64::new(1)));
        let devices = [0, 200_000, -90_000].map(|skew| {
            let (time, count) = (Arc::clone(&time), Arc::clone(&count));
            let clock = Arc::new(move || skew + time.fetch_add(3_001, Ordering::Relaxed));
            let random = Arc::new(move || count.fetch_add(1, Ordering::Relaxed));
            let host = Host { games: GAMES, clock, random, ..Host::default() };
            Window::with(host, Arc::new(TempDir::new().unwrap()))
        });
        Self { devices, backups: Vec::new() }
    }

    fn step(&mut self, (device, deed, [a, b, c]): Step) {
        let window = self.devices[device].clone();
        let call = |command: &str, arguments: Value| allowed(window.try_call(command, arguments));
        let game = pick(&window.call("history", json!({"filter": {"limit": 4}}))["entries"], a);
        let night = pick(&window.call("unfinished_nights", json!({})), a);
        let resumed = || call("resume", json!({"id": game.as_ref()?["id"]}));
        let act = |state: Option<Value>, action: &str| allowed(window.try_act(&state?, action));
        let play = |state: Option<Value>| {
            let turns = ["write 4", "write 6", "write bust", "write 12", "write 12"];
            act(act(state, turns[b % 5]).filter(|_| c % 2 == 0), turns[c % 5])
        };
        let names = [NAMES[b % 6], if c % 7 == 0 { "Easy" } else { NAMES[c % 6] }];
        let levels = [None, (c % 7 == 0).then_some("easy")];
        let pig = json!({"game": "pig", "options": {"target": 10}});
        match deed {
            Deed::Start => {
                let mut setup = json!({"names": names, "levels": levels, "real_dice": true});
                (setup["game"], setup["options"]) = (pig["game"].clone(), pig["options"].clone());
                play(call("start", json!({"setup": setup})))
            }
            Deed::PlayOn => play(resumed()),
            Deed::Undo => act(resumed(), "undo"),
            Deed::Correct => act(resumed(), &format!("correct {} {}", 1 + b % 2, 2 + c % 10)),
            Deed::Rematch => act(resumed(), "rematch"),
            Deed::TakeOver => resumed().and_then(|state| {
                let seat = json!({"seat": 2, "to": "person", "newcomer": names[0]});
                allowed(window.hand_over(&state, json!([seat])))
            }),
            Deed::Date => game.and_then(|game| {
                call(
                    "set_date",
                    json!({"id": game["id"], "date": NOON - 1_000_000 * (1 + b as i64)}),
                )
            }),
            Deed::Delete => game.and_then(|game| call("discard", json!({"id": game["id"]}))),
            Deed::Rename => {
                call("rename", json!({"from": NAMES[a % 6], "to": names[0], "merge": c % 3 == 0}))
            }
            Deed::BeginNight => {
                let rounds = [&pig; 3];
                let setup =
                    json!({"names": names, "levels": levels, "rounds": rounds, "real_dice": true});
                call("begin_night", json!({"setup": setup}))
            }
            Deed::PlayNight => {
                play(night.and_then(|it| call("play_night", json!({"id": it["id"]}))))
            }
            Deed::EndNight => night.and_then(|night| call("end_night", json!({"id": night["id"]}))),
            Deed::Solve => Some(solve(&window, names[0], a as i32 % DAYS)),
            Deed::BackUp | Deed::Carry | Deed::Restore | Deed::RestoreCutShort => {
                self.exchange(device, deed, [a, b]);
                None
            }
        };
    }

    fn exchange(&mut self, device: usize, deed: Deed, [a, b]: [usize; 2]) {
        let from = if let Deed::BackUp = deed { device } else { (device + 1 + a % 2) % 3 };
        self.back_up(from);
        let window = &self.devices[device];
        match deed {
            Deed::Carry => self.restore(device, self.backups.len() - 1),
            Deed::Restore => self.restore(device, b % self.backups.len()),
            Deed::RestoreCutShort => {
                let db =
                    rusqlite::Connection::open(window.folder.path().join("hotseat.db")).unwrap();
                let table = ["person_ids", "games", "moves", "nights"][b % 4];
                let cut = format!(
                    "CREATE TRIGGER cut BEFORE INSERT ON {table} BEGIN SELECT raise(FAIL, ''); END"
                );
                let before = possessions(window);
                db.execute_batch(&cut).unwrap();
                _ = window.restore(&self.backups[self.backups.len() - 1].0);
                db.execute_batch("DROP TRIGGER cut").unwrap();
                assert_has_all(&possessions(window), &before);
            }
            _ => {}
        }
    }

    fn back_up(&mut self, device: usize) {
        let window = &self.devices[device];
        self.backups.push((window.back_up(), possessions(window)));
    }

    fn restore(&self, device: usize, backup: usize) {
        let (window, (bytes, theirs)) = (&self.devices[device], &self.backups[backup]);
        let ours = possessions(window);
        assert_eq!(window.restore(bytes).unwrap()["counts"]["left_out"], 0);
        let merged = possessions(window);
        assert_has_all(&merged, &ours);
        assert_has_all(&merged, theirs);

        let shown_once = shown(window);
        window.restore(bytes).unwrap();
        assert_eq!(shown(window), shown_once, "a second restore changes nothing");
    }
}

/// A deed may be against the rules, but must not meet a fault.
fn allowed(answer: Result<Value, Value>) -> Option<Value> {
    let is_fault = |error: &Value| {
        ["internal", "storage", "malformed", "bad-move"].iter().any(|it| error["kind"] == *it)
    };
    answer.inspect_err(|error| assert!(!is_fault(error), "{error}")).ok()
}

fn pick(list: &Value, number: usize) -> Option<Value> {
    let list = list.as_array().unwrap();
    list.get(number.checked_rem(list.len())?).cloned()
}

pub fn solve(window: &Window, person: &str, day: i32) -> Value {
    let layout = json!({"scores": [0, 0], "seat": 1, "turn_total": 2});
    let diagram =
        json!({"game": "pig", "options": {"target": 10}, "layout": layout, "handicaps": []});
    let kind = json!({"kind": "daily", "day": day});
    let arguments =
        json!({"person": person, "today": day, "kind": kind, "diagram": diagram, "choice": "roll"});
    window.call("try_puzzle", arguments)
}

fn days_solved(window: &Window, person: &Value) -> Vec<i32> {
    let practice = |day: &i32| window.call("practice", json!({"person": person, "today": day}));
    (0..DAYS).filter(|day| practice(day)["daily_solved"] == true).collect()
}

fn list(window: &Window, command: &str, arguments: Value) -> Vec<Value> {
    let mut answer = window.call(command, arguments);
    serde_json::from_value(if answer.is_array() { answer } else { answer["entries"].take() })
        .unwrap()
}

/// Every night that History or Home shows.
fn nights(window: &Window) -> Vec<Value> {
    let games = list(window, "history", json!({"filter": {"limit": 999}}));
    let tags = games.iter().flat_map(|game| game["nights"].as_array().unwrap().clone());
    let all = tags.chain(list(window, "unfinished_nights", json!({})));
    let ids: BTreeSet<_> = all.map(|night| night["id"].as_str().unwrap().to_owned()).collect();
    ids.iter().map(|id| window.call("night", json!({"id": id}))).collect()
}

fn possessions(window: &Window) -> Possessions {
    let mut session = Session::open(window.folder.path().into());
    let all = session
        .library()
        .history(&HistoryFilter { limit: 999, ..HistoryFilter::default() })
        .unwrap();
    let games: Vec<_> = all
        .entries
        .iter()
        .map(|it| session.library().load(&it.id).unwrap().record().clone())
        .collect();
    let results = |night: Value| {
        let rounds = night["progress"]["rounds"].as_array().unwrap();
        let counted = |game: &&Record| {
            rounds.iter().any(|it| it["game"] == game.id && it["points"].is_array())
        };
        (
            night["begun_at"].clone(),
            games.iter().filter(counted).map(|game| game.dice.seed.0).collect(),
        )
    };
    let people = list(window, "players", json!({}));
    Possessions {
        nights: nights(window).into_iter().map(results).collect(),
        days_solved: people.iter().flat_map(|person| days_solved(window, person)).collect(),
        games,
    }
}

fn assert_has_all(merged: &Possessions, part: &Possessions) {
    let copies = |seed: u64| merged.games.iter().filter(move |it| it.dice.seed.0 == seed);
    for game in &part.games {
        let has_moves = copies(game.dice.seed.0).any(|it| it.moves.starts_with(&game.moves));
        assert!(has_moves, "lost {game:?}");
    }
    // An undo or a correction on another device may have reopened a game.
    let is_over = |seed: &u64| {
        copies(*seed).all(|it| hotseat_games::replay(it.clone()).unwrap().places().is_some())
    };
    for (begun_at, results) in &part.nights {
        let has_results = |(other, theirs): &(Value, BTreeSet<u64>)| {
            other == begun_at
                && results.iter().filter(|it| is_over(it)).all(|it| theirs.contains(it))
        };
        let reopened = results.is_empty() || !results.iter().all(is_over);
        assert!(reopened || merged.nights.iter().any(has_results), "lost the night of {begun_at}");
    }
    assert!(merged.days_solved.is_superset(&part.days_solved));
}

/// Ids may differ between devices where a game or a night has gone two ways, and looks always may.
fn without_ids(value: &Value) -> Value {
    let is_local = |key: &str| ["id", "game", "person", "night", "nights", "looks"].contains(&key);
    match value {
        Value::Array(items) => items.iter().map(without_ids).collect(),
        Value::Object(object) => {
            let shared = object.iter().filter(|(key, _)| !is_local(key));
            shared.map(|(key, value)| (key.clone(), without_ids(value))).collect()
        }
        other => other.clone(),
    }
}

fn shown(window: &Window) -> Value {
    let sorted = |list: Vec<Value>| {
        let mut list: Vec<_> = list.iter().map(without_ids).collect();
        list.sort_by_key(Value::to_string);
        list
    };
    let people = list(window, "players", json!({}));
    json!({
        "games": sorted(list(window, "history", json!({"filter": {"limit": 999}}))),
        "dates": each(&window.call("history", json!({"filter": {"limit": 999}}))["entries"], "played_at"),
        "nights": sorted(nights(window)),
        "people": sorted(people.iter().map(|it| json!([it, days_solved(window, it)])).collect()),
        "statistics": without_ids(&window.call("statistics", json!({}))),
    })
}

fn cases() -> u32 {
    if std::env::var_os("HOTSEAT_FULL").is_some() { 200 } else { 24 }
}

proptest! {
    #![proptest_config(Config {
        cases: cases(),
        rng_seed: RngSeed::Fixed(25),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    })]

    #[test]
    fn nothing_is_lost_and_devices_that_have_had_everything_agree(steps in steps()) {
        let mut family = Family::new();
        steps.into_iter().for_each(|step| family.step(step));
        // The first device gathers everything, and hands it to the others.
        for (from, to) in [(1, 0), (2, 0), (0, 1), (0, 2)] {
            family.back_up(from);
            family.restore(to, family.backups.len() - 1);
        }
        let [first, second, third] = family.devices.each_ref().map(shown);
        for key in ["people", "games", "dates", "nights", "statistics"] {
            prop_assert_eq!(first[key].to_string(), second[key].to_string(), "{}", key);
            prop_assert_eq!(first[key].to_string(), third[key].to_string(), "{}", key);
        }
    }
}
