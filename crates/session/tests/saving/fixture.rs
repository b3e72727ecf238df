//! Databases that released versions wrote, which every later version must open whole.

use std::fs;

use super::*;

pub const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

pub fn fill(session: &mut Session) {
    for (seed, game) in (1..).zip(["pig", "arena", "yahtzee"]) {
        let id = format!("{game}-finished");
        session.open_game(begin(&id, game, Value::Null, "Ann,Bob", seeded(seed))).unwrap();
        wander(session, 10_000);
        assert!(session.snapshot().unwrap().winners.is_some());

        let dice = Dice { seed: Seed(u64::MAX - seed), ..listed("6 5 4") };
        session.open_game(begin(game, game, Value::Null, "Zoë,ann", dice)).unwrap();
        wander(session, 8);
        play(session, "undo undo undo");
    }
    session.set_setting("theme", json!("dark")).unwrap();
    session.set_setting("last", json!({"names": ["Ann", "Bob"], "target": 50})).unwrap();
}

pub fn contents(session: &mut Session) -> Value {
    let mut history = session.history(&HistoryFilter::default()).unwrap().entries;
    history.iter_mut().for_each(|entry| entry.played_at = 0);
    let records: Vec<_> = history.iter().map(|entry| stored(session, &entry.id)).collect();
    json!({
        "history": history,
        "records": records,
        "players": session.players().unwrap(),
        "statistics": session.statistics().unwrap(),
        "settings": session.settings(),
    })
}

#[test]
fn every_schema_s_database_opens_whole_and_takes_a_move() {
    ["schema-1.db", "schema-2.db", "schema-3.db", "schema-4.db"]
        .into_iter()
        .for_each(opens_whole_and_takes_a_move);
}

fn opens_whole_and_takes_a_move(fixture: &str) {
    let folder = Folder::new();
    fs::create_dir(folder.dir()).unwrap();
    fs::write(folder.database(), fs::read(format!("{FIXTURES}/{fixture}")).unwrap()).unwrap();
    let (mut session, mut expected) = (folder.open(), Session::in_memory());
    fill(&mut expected);
    assert_eq!(contents(&mut session), contents(&mut expected));

    session.resume(None).unwrap();
    wander(&mut session, 1);
    assert_eq!(stored(&mut folder.open(), "yahtzee"), running(&session));
    assert_eq!(session.take_notices(), []);
}

#[test]
#[ignore = "writes the fixture of a new schema"]
fn write_the_fixture() {
    let folder = Folder::new();
    fill(&mut folder.open());
    let db = Connection::open(folder.database()).unwrap();
    let version: u32 = db.pragma_query_value(None, "user_version", |row| row.get(0)).unwrap();
    let fixture = format!("{FIXTURES}/schema-{version}.db");
    assert!(!fs::exists(&fixture).unwrap(), "a fixture is never written again");
    fs::copy(folder.database(), fixture).unwrap();
}
