//! Record files: what is written, and what is made of files that people have touched.
#![cfg(test)]

use hotseat_engine::{Error as GameError, Match, steers_the_display};
use hotseat_session::record_file::{self, RecordError};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

/// Written by version 1 and never to be rewritten: every later version must open them.
const PIG: &str = include_str!("records/1/pig.hotseat");
const ARENA: &str = include_str!("records/1/arena.hotseat");
const YAHTZEE: &str = include_str!("records/1/yahtzee.hotseat");
const UNDONE: &str = include_str!("records/1/undone.hotseat");
/// The same for version 2.
const TOURNAMENT: &str = include_str!("records/2/tournament.hotseat");
const RESIGNED: &str = include_str!("records/2/resigned.hotseat");
/// And for version 3.
const FAMILY: &str = include_str!("records/3/family.hotseat");
/// And for version 4.
const PAD: &str = include_str!("records/4/pad.hotseat");
/// And for version 6. It also pins the daily dice, which must be the same in every version.
const DAILY: &str = include_str!("records/6/daily.hotseat");
/// And for version 7. It is not among [`RECORDS`], since a card may have no unknown keys.
const CARD: &str = include_str!("records/7/card.hotseat");
/// And for version 8. It also pins the blows of a battle that is played out.
const SKILLS: &str = include_str!("records/8/skills.hotseat");
const RECORDS: [&str; 10] =
    [PIG, ARENA, YAHTZEE, UNDONE, TOURNAMENT, RESIGNED, FAMILY, PAD, DAILY, SKILLS];

fn open(text: &str) -> Match {
    record_file::parse(text).unwrap()
}

#[track_caller]
fn refusal(text: &str) -> RecordError {
    record_file::parse(text).err().expect("the record is refused")
}

fn read(bytes: &[u8]) -> Result<Match, RecordError> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    record_file::read(file.path())
}

/// The record with the value at a JSON pointer replaced, or added at the top.
fn with(text: &str, pointer: &str, value: Value) -> String {
    let mut record: Value = serde_json::from_str(text).unwrap();
    match record.pointer_mut(pointer) {
        Some(place) => *place = value,
        None => record[&pointer[1..]] = value,
    }
    record.to_string()
}

#[test]
fn the_records_of_every_version_open_at_their_positions() {
    let outcome = |text| {
        let game = open(text);
        json!([game.position().scores(), game.position().turn().winners(), game.can_redo()])
    };
    assert_eq!(outcome(PIG), json!([[16, 12], [1], false]));
    assert_eq!(outcome(ARENA), json!([[0, 55], [2], false]));
    assert_eq!(outcome(YAHTZEE), json!([[101, 40], [1], false]));
    assert_eq!(outcome(UNDONE), json!([[0, 0, 0], null, true]));
    assert_eq!(outcome(TOURNAMENT), json!([[60, 0], [1], false]));
    assert_eq!(outcome(RESIGNED), json!([[100, 100], [1], false]));
    assert_eq!(outcome(FAMILY), json!([[6, 11, 0], [2], false]));
    assert_eq!(outcome(PAD), json!([[183, 41], null, false]));
    assert_eq!(outcome(CARD), json!([[239], [1], false]));
    assert_eq!(outcome(SKILLS), json!([[48, 0], [1], false]));
}

#[test]
fn a_record_is_written_as_it_was_read() {
    for text in RECORDS.into_iter().chain([CARD]) {
        assert_eq!(record_file::write(&open(text)), text);
    }
}

#[test]
fn the_example_in_the_specification_is_a_real_record() {
    assert!(include_str!("../../../docs/reference/records.md").contains(PIG));
}

#[test]
fn however_an_editor_saved_it_the_game_is_the_same() {
    let utf16 = |text: &str, to_bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
    };
    for text in RECORDS {
        let mut sorted: Value = serde_json::from_str(text).unwrap();
        sorted.sort_all_objects();
        let crlf = text.replace('\n', "\r\n");
        let variants = [
            format!("\u{feff}{text}").into_bytes(),
            utf16(&crlf, u16::to_le_bytes),
            utf16(&crlf, u16::to_be_bytes),
            crlf.into_bytes(),
            text.replace("  ", "\t").into_bytes(),
            sorted.to_string().into_bytes(),
            text.replace('{', r#"{"note": [1, {"by": null}], "#).into_bytes(),
        ];
        for bytes in variants {
            assert_eq!(read(&bytes).unwrap().record(), open(text).record());
        }
    }
}

#[test]
fn an_illegal_move_is_refused_with_its_number_and_the_reason() {
    let hold = refusal(&with(PIG, "/moves/0", "hold".into()));
    assert_eq!(hold.to_string(), "move 1: there is nothing to hold before the first roll");
    let cause = GameError::BadMove { number: 2, cause: GameError::WrongDice.into() };
    let loaded = with(&with(PIG, "/moves/1", "roll: 1".into()), "/cursor", 0.into());
    assert_eq!(refusal(&loaded), RecordError::Invalid { cause });
}

#[test]
fn other_files_are_told_from_records() {
    let version = |version| with(PIG, "/version", version);
    let other_format = with(PIG, "/format", "chess".into());
    let cut_short = &PIG[..PIG.len() / 2];
    for text in
        ["", "roll", "{}", r#"["hotseat", 1]"#, cut_short, &other_format, &version(0.into())]
    {
        assert!(matches!(refusal(text), RecordError::NotARecord { .. }), "{text}");
    }
    assert_eq!(read(b"{\xff\xfe\xfd").err(), Some(RecordError::NotText));
    let missing = record_file::read("no such file".as_ref());
    assert!(matches!(missing, Err(RecordError::Unreadable { .. })));
}

#[test]
fn a_number_in_quotes_is_refused_in_plain_words() {
    for pointer in ["/version", "/cursor", "/options/target", "/players/0/badge"] {
        let message = refusal(&with(PIG, pointer, "1".into())).to_string();
        assert!(message.contains(r#"string "1", expected a whole number"#), "{message}");
    }
}

#[test]
fn a_newer_version_is_named_whatever_else_it_holds() {
    let newer = refusal(r#"{"moves": 7, "format": "hotseat", "version": 99}"#);
    assert_eq!(json!(newer), json!({ "kind": "newer-version", "version": 99 }));
}

#[test]
fn a_file_may_have_4_mib_and_no_more() {
    let padded = |size: usize| PIG.to_owned() + &" ".repeat(size - PIG.len());
    assert!(read(padded(4 << 20).as_bytes()).is_ok());
    assert_eq!(read(padded((4 << 20) + 1).as_bytes()).err(), Some(RecordError::TooLarge));
    assert_eq!(refusal(&padded((4 << 20) + 1)), RecordError::TooLarge);
}

#[test]
fn nesting_stops_at_32_even_in_an_unknown_key() {
    let nested = |depth| with(PIG, "/note", (1..depth).fold(json!(0), |inner, _| json!([inner])));
    assert!(record_file::parse(&nested(32)).is_ok());
    assert_eq!(refusal(&nested(33)), RecordError::TooDeep);
    assert_eq!(refusal(&"[".repeat(1 << 20)), RecordError::TooDeep);
    let quoted = with(PIG, "/note", format!("\\\"{}", "[".repeat(40)).into());
    assert!(record_file::parse(&quoted).is_ok());
}

#[test]
fn an_id_is_safe_as_a_file_name_and_as_an_argument() {
    let long = "a".repeat(65);
    for id in ["", "../x", "a/b", "a\\b", "-rf", "a b", "a\u{1b}", "é", "NUL", "com1", &long] {
        let refusal = refusal(&with(PIG, "/id", id.into()));
        assert!(refusal.to_string().contains(" id "), "{id:?}: {refusal}");
    }
    assert_eq!(open(&with(PIG, "/id", "Final_2-b".into())).record().id, "Final_2-b");
}

#[test]
fn a_record_that_would_be_costly_to_replay_is_refused_beforehand() {
    let real = with(PIG, "/dice", json!({ "seed": "1", "real": true }));
    let ones = |count| with(&real, "/moves", json!(vec!["roll: 1"; count]));
    assert_eq!(open(&ones(100_000)).record().moves.len(), 100_000);
    assert!(refusal(&ones(100_001)).to_string().contains("the limit is 100000"));
    let listed = with(&ones(20_000), "/dice", json!({ "seed": "1", "listed": vec![1; 20_000] }));
    assert!(refusal(&listed).to_string().contains("listed faces are too many"));
    let options = with(PIG, "/options", json!({ "note": vec![0; 40_000] }));
    assert!(refusal(&options).to_string().contains("64 KiB"));
}

#[test]
fn whatever_is_exported_can_be_imported() {
    let real = with(PIG, "/dice", json!({ "seed": "1", "real": true }));
    let mut game = open(&with(&real, "/moves", json!(vec!["roll: 1"; 11])));
    let mut lengthen = |moves: usize| {
        while game.record().moves.len() < moves {
            game.play("roll", &hotseat_engine::Face::ALL[..1]).unwrap();
        }
        record_file::export(&game)
    };
    assert!(!lengthen(100_000).unwrap().contains("long"));
    assert_eq!(open(&lengthen(100_001).unwrap()).record().cursor, 100_001);
    assert_eq!(lengthen(300_000), Err(hotseat_session::Error::TooLongToExport));
}

#[test]
fn a_wrong_value_is_refused_with_its_key() {
    for (pointer, key) in [
        ("/options/target", "options: target: "),
        ("/players/1/badge", "players[1].badge: "),
        ("/dice/real", "dice.real: "),
        ("/version", "version: "),
    ] {
        let message = refusal(&with(PIG, pointer, "n/a".into())).to_string();
        assert!(message.contains(key), "{message}");
    }
}

#[test]
fn a_message_quotes_little_and_nothing_that_a_terminal_would_obey() {
    let text = Value::from("\u{1b}[2J\u{9b}".repeat(5000));
    for pointer in ["/id", "/game", "/cursor", "/options/rules", "/moves/0", "/players/0/name"] {
        let message = refusal(&with(YAHTZEE, pointer, text.clone())).to_string();
        assert!(message.len() < 1000 && !message.contains(steers_the_display), "{message:?}");
    }
}

fn pointers(value: &Value, pointer: String) -> Vec<String> {
    let children: Vec<_> = match value {
        Value::Array(items) => (0..).map(|index: usize| index.to_string()).zip(items).collect(),
        Value::Object(entries) => entries.iter().map(|(key, item)| (key.clone(), item)).collect(),
        _ => Vec::new(),
    };
    let below = children.into_iter().flat_map(|(key, v)| pointers(v, format!("{pointer}/{key}")));
    below.chain([pointer.clone()]).collect()
}

fn any_value() -> impl Strategy<Value = Value> {
    let odd = [json!(null), json!(true), json!([]), json!({}), json!(0.5), json!(u64::MAX)];
    let moves = &["roll", "roll: 6", "hold", "up 3", "attack", "score chance", "roll D1: 1"][..];
    prop_oneof![
        select(odd.to_vec()),
        (-1..300).prop_map(Value::from),
        select(moves).prop_map(Value::from),
        any::<Vec<char>>().prop_map(|text| String::from_iter(text).into()),
    ]
}

/// Whatever is let in can be shown and written, and comes back the same.
fn check_refused_or_sound(text: &str) {
    match record_file::parse(text) {
        Ok(game) => {
            assert!(game.position().view().is_object());
            let written = record_file::write(&game);
            assert!(!written.contains(|c| c != '\n' && steers_the_display(c)));
            assert_eq!(open(&written).record(), game.record());
        }
        Err(error) => assert!(!error.to_string().contains(steers_the_display), "{error:?}"),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_record_with_changed_bytes_is_refused_or_sound(
        text in select(&RECORDS[..]),
        edits in prop::collection::vec((any::<Index>(), 0..4_usize, any::<Option<u8>>()), 1..4),
    ) {
        let mut bytes = text.as_bytes().to_vec();
        for (place, cut, put) in edits {
            let start = place.index(bytes.len() - cut);
            bytes.splice(start..start + cut, put);
        }
        check_refused_or_sound(&String::from_utf8_lossy(&bytes));
    }

    #[test]
    fn a_record_with_a_changed_value_is_refused_or_sound(
        text in select(&RECORDS[..]),
        place in any::<Index>(),
        value in any_value(),
    ) {
        let pointers = pointers(&serde_json::from_str(text).unwrap(), String::new());
        check_refused_or_sound(&with(text, &pointers[place.index(pointers.len())], value));
    }
}
