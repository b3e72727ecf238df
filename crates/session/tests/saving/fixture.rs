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
    let mut history = session.library().history(&HistoryFilter::default()).unwrap().entries;
    history.iter_mut().for_each(|entry| entry.played_at = 0);
    let records: Vec<_> = history.iter().map(|entry| stored(session, &entry.id)).collect();
    json!({
        "history": history,
        "records": records,
        "players": session.people().names().unwrap(),
        "statistics": session.library().statistics(ALL_TIME).unwrap().0,
        "settings": session.backups().take().unwrap().store().settings().unwrap(),
    })
}

#[test]
fn every_schema_s_database_opens_whole_and_takes_a_move() {
    (1..=10).for_each(|schema| opens_whole_and_takes_a_move(&format!("schema-{schema}.db")));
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

/// Release 315a3cc took `Straße` and `STRASSE` for two people, and U+3164 for a name.
#[test]
fn names_that_a_release_told_apart_open_whole_and_are_now_one_person() {
    let folder = Folder::new();
    fs::create_dir(folder.dir()).unwrap();
    fs::write(folder.database(), fs::read(format!("{FIXTURES}/schema-3.db")).unwrap()).unwrap();
    for (before, name) in [("ann", "Straße"), ("bob", "STRASSE"), ("zoë", "\u{3164}")] {
        let key = name.replace('\u{3164}', "\u{1160}").to_lowercase();
        for table in ["people", "seats"] {
            folder.sql(&format!(
                "UPDATE {table} SET name = '{name}', key = '{key}' WHERE key = '{before}'"
            ));
        }
    }
    let mut session = folder.open();
    assert_eq!(session.people().names().unwrap(), ["Straße", "\u{3164}"]);
    assert_eq!(session.library().statistics(ALL_TIME).unwrap().0.players[0].games.len(), 3);
    let filter = HistoryFilter { player: Some("strasse".into()), ..HistoryFilter::default() };
    assert_eq!(ids_of(&mut session, &filter).len(), 6);

    let mut other = Session::in_memory();
    for id in ids(&mut session) {
        let text = hotseat_session::record_file::write(&session.library().load(&id).unwrap());
        other.library().import(hotseat_session::record_file::parse(&text).unwrap()).unwrap();
        assert_eq!(stored(&mut other, &id), stored(&mut session, &id));
    }
    session.people().rename("\u{3164}", "Zoë", false).unwrap();
    assert_eq!(session.people().names().unwrap(), ["Straße", "Zoë"]);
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
