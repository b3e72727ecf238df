//! A game as a `.hotseat` file, in the format that `docs/records.md` specifies.

use std::path::Path;

use hotseat_engine::{Match, Record, steers_the_display};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;
use ts_rs::TS;

use crate::text_file::{self, TextFileError};

pub const EXTENSION: &str = "hotseat";

const FORMAT: &str = "hotseat";
const VERSION: u32 = 1;

const MOST_BYTES: usize = 4 << 20;
const DEEPEST: usize = 32;
const LONGEST_ID: usize = 64;
/// A replay keeps the position after every move.
const MOST_MOVES: usize = 100_000;
/// A replay looks through the listed faces at every move.
const MOST_MOVES_TIMES_LISTED: usize = 100_000_000;
/// The options and the deal are read into trees, which take many times the room of their text.
const MOST_TREE_BYTES: usize = 64 << 10;

#[derive(Debug, Clone, PartialEq, thiserror::Error, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum RecordError {
    #[error("{detail}")]
    Unreadable { detail: String },
    #[error("the file is larger than {} MiB", MOST_BYTES >> 20)]
    TooLarge,
    #[error("the file is not text in UTF-8 or UTF-16")]
    NotText,
    #[error("the file is nested deeper than {DEEPEST} levels")]
    TooDeep,
    #[error("not a Hotseat record: {detail}")]
    NotARecord { detail: String },
    #[error("the record is of version {version}, which needs a newer Hotseat")]
    NewerVersion { version: u32 },
    #[error("{cause}")]
    Invalid { cause: hotseat_engine::Error },
}

impl From<TextFileError> for RecordError {
    fn from(error: TextFileError) -> Self {
        match error {
            TextFileError::Unreadable(error) => Self::Unreadable { detail: error.to_string() },
            TextFileError::TooLarge { .. } => Self::TooLarge,
            TextFileError::NotText => Self::NotText,
        }
    }
}

impl From<serde_json::Error> for RecordError {
    fn from(error: serde_json::Error) -> Self {
        not_a_record(&plainly(&error.to_string()))
    }
}

fn not_a_record(detail: &str) -> RecordError {
    RecordError::NotARecord { detail: abridged(detail) }
}

fn invalid(cause: hotseat_engine::Error) -> RecordError {
    use hotseat_engine::Error::{Malformed, UnknownGame};
    let cause = match cause {
        UnknownGame { game } => UnknownGame { game: abridged(&game) },
        Malformed { detail } => Malformed { detail: abridged(&plainly(&detail)) },
        cause => cause,
    };
    RecordError::Invalid { cause }
}

/// Serde names Rust's types, which mean nothing to someone who has edited a file.
fn plainly(message: &str) -> String {
    ["u8", "u16", "u32", "usize", "i64"].iter().fold(message.to_owned(), |message, integer| {
        message.replace(&format!("expected {integer}"), "expected a whole number in range")
    })
}

/// A message may quote megabytes of the file. Its end stays, since that tells the place.
fn abridged(text: &str) -> String {
    const KEPT_AT_EACH_END: usize = 100;
    let mut starts = text.char_indices().map(|(start, _)| start);
    let text = match (starts.nth(KEPT_AT_EACH_END), starts.nth_back(KEPT_AT_EACH_END)) {
        (Some(head), Some(tail)) => &format!("{}…{}", &text[..head], &text[tail..]),
        _ => text,
    };
    text.replace(steers_the_display, "\u{fffd}")
}

/// One key a line, and one line for each move, player and row of a map.
pub fn write(game: &Match) -> String {
    let Ok(Value::Object(record)) = serde_json::to_value(game.record()) else {
        unreachable!("a record serialises as a JSON object")
    };
    let header = [("format".to_owned(), FORMAT.into()), ("version".to_owned(), VERSION.into())];
    let entries = header.into_iter().chain(record).map(|(key, value)| match value {
        Value::Array(items) if !items.is_empty() => {
            format!("  \"{key}\": [\n    {}\n  ]", join(items.iter().map(inline), ",\n    "))
        }
        value => format!("  \"{key}\": {}", inline(&value)),
    });
    format!("{{\n{}\n}}\n", join(entries, ",\n"))
}

fn inline(value: &Value) -> String {
    match value {
        Value::Array(items) => format!("[{}]", join(items.iter().map(inline), ", ")),
        Value::Object(entries) => {
            let entry = |(key, value)| format!("\"{key}\": {}", inline(value));
            format!("{{ {} }}", join(entries.iter().map(entry), ", "))
        }
        // JSON lets most control characters stand as they are, and a record may go to a terminal.
        _ => (value.to_string().chars())
            .map(|c| if steers_the_display(c) { format!("\\u{:04x}", c as u32) } else { c.into() })
            .collect(),
    }
}

fn join(parts: impl Iterator<Item = String>, between: &str) -> String {
    parts.collect::<Vec<_>>().join(between)
}

pub fn read(path: &Path) -> Result<Match, RecordError> {
    parse(&text_file::read(path, MOST_BYTES)?)
}

/// Replays a record through the rules. Nothing in it is trusted.
pub fn parse(text: &str) -> Result<Match, RecordError> {
    if text.len() > MOST_BYTES {
        return Err(RecordError::TooLarge);
    }
    let text = text.trim_start_matches('\u{feff}');
    check_depth(text)?;
    check_header(text)?;
    let record: Record = serde_json::from_str(text)?;
    check_id(&record.id)?;
    check_length(&record)?;
    hotseat_games::replay(record).map_err(invalid)
}

/// The parser's own limit is fixed at 128, and does not reach into the keys that it skips.
fn check_depth(text: &str) -> Result<(), RecordError> {
    let (mut depth, mut in_string) = (0_usize, false);
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => in_string = !in_string,
            b'\\' if in_string => _ = bytes.next(),
            _ if in_string => {}
            b'[' | b'{' if depth == DEEPEST => return Err(RecordError::TooDeep),
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}

/// What is judged before the rest is read, since a later version may change all of the rest.
#[derive(Deserialize)]
struct Header<'a> {
    format: Option<String>,
    version: Option<u32>,
    #[serde(borrow)]
    options: Option<&'a RawValue>,
    #[serde(borrow)]
    deal: Option<&'a RawValue>,
}

fn check_header(text: &str) -> Result<(), RecordError> {
    match text.trim_start().chars().next() {
        Some('{') => {}
        Some(_) => return Err(not_a_record("a record is a JSON object, and begins with {")),
        None => return Err(not_a_record("the file is empty")),
    }
    let Header { format, version, options, deal } = serde_json::from_str(text)?;
    if format.as_deref() != Some(FORMAT) {
        return Err(not_a_record(&format!("\"format\" must be {FORMAT:?}")));
    }
    match version {
        None | Some(0) => return Err(not_a_record("\"version\" must be a number from 1 up")),
        Some(1..=VERSION) => {}
        Some(version) => return Err(RecordError::NewerVersion { version }),
    }
    if [options, deal].into_iter().flatten().any(|tree| tree.get().len() > MOST_TREE_BYTES) {
        let most = MOST_TREE_BYTES >> 10;
        return Err(not_a_record(&format!("the options or the deal take more than {most} KiB")));
    }
    Ok(())
}

/// An id is typed as an argument and names an exported file.
fn check_id(id: &str) -> Result<(), RecordError> {
    let plain = id.len() <= LONGEST_ID
        && id.starts_with(|c: char| c.is_ascii_alphanumeric())
        && id.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'));
    if !plain {
        let rule = "letters, digits, - and _, and begins with a letter or a digit";
        return Err(not_a_record(&format!("an id is 1 to {LONGEST_ID} {rule}")));
    }
    match id.to_ascii_lowercase().as_bytes() {
        b"con" | b"prn" | b"aux" | b"nul" => {}
        [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9'] => {}
        _ => return Ok(()),
    }
    Err(not_a_record(&format!("the id {id:?} is the name of a device on Windows")))
}

fn check_length(record: &Record) -> Result<(), RecordError> {
    let (moves, listed) = (record.moves.len(), record.dice.listed.len());
    if moves > MOST_MOVES {
        Err(not_a_record(&format!("it has {moves} moves, and the limit is {MOST_MOVES}")))
    } else if moves.saturating_mul(listed) > MOST_MOVES_TIMES_LISTED {
        Err(not_a_record(&format!("{listed} listed faces are too many for {moves} moves")))
    } else {
        Ok(())
    }
}
