//! A game as a `.hotseat` file, in the format that `docs/reference/records.md` specifies.

use std::path::Path;

use hotseat_engine::{Match, Record, RecordVersion};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use struson::reader::{JsonReader, JsonStreamReader, ReaderError, ReaderSettings};

use super::input_file::InputFile;
use super::text_file::TextFileError;
use super::{record_layout, text_file};
use crate::error::Error;
pub use crate::error::record::RecordError;
use crate::error::record::{DEEPEST, MOST_BYTES, invalid, not_a_record, plainly};

pub const EXTENSION: &str = "hotseat";
pub(crate) const BACKUP_EXTENSION: &str = "hotseat-backup";

const FORMAT: &str = "hotseat";
/// A record is written in the lowest version that holds its game.
const NEWEST_VERSION: u32 = RecordVersion::LATEST as u32;

const LONGEST_ID: usize = 64;
/// Limits memory use, since a replay keeps the position after every move.
const MOST_MOVES: usize = 100_000;
/// The limit for a record with `"long": true`. About as many moves as fit into the largest file.
const MOST_MOVES_IF_LONG: usize = 300_000;
/// Limits replay time, since a replay searches the listed faces at every move.
const MOST_MOVES_TIMES_LISTED: usize = 100_000_000;
/// Limits the options and the deal, which take many times their text's size once parsed as JSON.
pub(crate) const MOST_TREE_BYTES: usize = 64 << 10;

impl From<TextFileError> for RecordError {
    fn from(error: TextFileError) -> Self {
        match error {
            TextFileError::Unreadable(error) => Self::Unreadable { detail: error.to_string() },
            TextFileError::TooLarge { .. } => Self::TooLarge,
            TextFileError::NotText => Self::NotText,
        }
    }
}

#[derive(Serialize)]
struct File<'a> {
    format: &'static str,
    version: u32,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    long: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    played_at: Option<String>,
    #[serde(flatten)]
    record: &'a Record,
}

impl<'a> File<'a> {
    fn of(game: &'a Match) -> Self {
        let record = game.record();
        let long = record.moves.len() > MOST_MOVES;
        let played_at = record.played_at.and_then(|it| Timestamp::from_millisecond(it).ok());
        let (version, played_at) = (game.record_version(), played_at.map(|it| it.to_string()));
        Self { format: FORMAT, version, long, played_at, record }
    }
}

/// The text of a game's record. A huge game may exceed the limits that [`parse`] enforces: use
/// [`export`] to check for that.
pub fn write(game: &Match) -> String {
    record_layout::to_string(&File::of(game))
}

/// The text of a game's record, or an error if it would be too long to import again.
pub fn export(game: &Match) -> Result<String, Error> {
    if_it_fits(game, write(game))
}

/// Like [`export`], with no spaces or line breaks between the values.
pub(crate) fn export_compact(game: &Match) -> Result<String, Error> {
    if_it_fits(game, serde_json::to_string(&File::of(game)).map_err(Error::internal)?)
}

fn if_it_fits(game: &Match, text: String) -> Result<String, Error> {
    let fits = text.len() <= MOST_BYTES && check_length(game.record(), true).is_ok();
    if fits { Ok(text) } else { Err(Error::TooLongToExport) }
}

pub fn read(path: &Path) -> Result<Match, RecordError> {
    read_input(&path.to_owned())
}

pub(crate) fn read_input(file: &dyn InputFile) -> Result<Match, RecordError> {
    let is_backup = Path::new(&file.name()).extension().is_some_and(|it| it == BACKUP_EXTENSION);
    match text_file::read_input(file, MOST_BYTES) {
        Err(TextFileError::NotText | TextFileError::TooLarge { .. }) if is_backup => {
            Err(not_a_record("it is a backup, so restore it instead"))
        }
        text => parse(&text?),
    }
}

/// Replays a record through the rules. Nothing in it is trusted.
pub fn parse(text: &str) -> Result<Match, RecordError> {
    if text.len() > MOST_BYTES {
        return Err(RecordError::TooLarge);
    }
    let text = text.trim_start_matches('\u{feff}');
    check_depth(text)?;
    let Header { long, played_at, .. } = check_header(text)?;
    let long = long.is_some_and(|long| long.get() == "true");
    let record = Record { played_at: played_at.and_then(date), ..from_str(text)? };
    check_id(&record.id)?;
    check_length(&record, long)?;
    hotseat_games::replay(record).map_err(invalid)
}

/// An error names the key that is wrong, as in `players[0].badge: invalid type`.
pub(crate) fn from_str<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, RecordError> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut reader).map_err(|error| {
        if error.inner().is_data() {
            not_a_record(&plainly(&error.to_string()))
        } else {
            error.into_inner().into()
        }
    })?;
    reader.end()?;
    Ok(value)
}

/// serde_json's own limit is fixed at 128, and does not reach into the keys that it skips. Any
/// other fault in the text is left for serde_json to name.
fn check_depth(text: &str) -> Result<(), RecordError> {
    let settings = ReaderSettings {
        max_nesting_depth: Some(DEEPEST),
        track_path: false,
        ..Default::default()
    };
    match JsonStreamReader::new_custom(text.as_bytes(), settings).skip_value() {
        Err(ReaderError::MaxNestingDepthExceeded { .. }) => Err(RecordError::TooDeep),
        _ => Ok(()),
    }
}

/// The keys that are checked first, since a later version may change the format of all the others.
#[derive(Deserialize)]
struct Header<'a> {
    format: Option<String>,
    version: Option<u32>,
    /// Anything but `true` is ignored, like any key that an earlier version did not know.
    #[serde(borrow)]
    long: Option<&'a RawValue>,
    /// So is anything but a time or a day.
    #[serde(borrow)]
    played_at: Option<&'a RawValue>,
    #[serde(borrow)]
    options: Option<&'a RawValue>,
    #[serde(borrow)]
    deal: Option<&'a RawValue>,
}

/// In Unix milliseconds. A day without a time is taken at noon, which is that day in most zones.
fn date(json: &RawValue) -> Option<i64> {
    let text: &str = serde_json::from_str(json.get()).ok()?;
    let time = text.parse::<Timestamp>().or_else(|_| format!("{text}T12:00Z").parse());
    Some(time.ok()?.as_millisecond())
}

fn check_header(text: &str) -> Result<Header<'_>, RecordError> {
    match text.trim_start().chars().next() {
        Some('{') => {}
        Some(_) => return Err(not_a_record("a record is a JSON object, and begins with {")),
        None => return Err(not_a_record("the file is empty")),
    }
    let header @ Header { version, options, deal, .. } = from_str(text)?;
    if header.format.as_deref() != Some(FORMAT) {
        return Err(not_a_record(&format!("\"format\" must be {FORMAT:?}")));
    }
    match version {
        None | Some(0) => return Err(not_a_record("\"version\" must be a number from 1 up")),
        Some(1..=NEWEST_VERSION) => {}
        Some(version) => return Err(RecordError::NewerVersion { version }),
    }
    if [options, deal].into_iter().flatten().any(|tree| tree.get().len() > MOST_TREE_BYTES) {
        let most = MOST_TREE_BYTES >> 10;
        return Err(not_a_record(&format!("the options or the deal take more than {most} KiB")));
    }
    Ok(header)
}

/// An id must be safe to type as a command-line argument and to use in an exported file's name.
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

fn check_length(record: &Record, long: bool) -> Result<(), RecordError> {
    let (moves, listed) = (record.moves.len(), record.dice.listed.len());
    let most = if long { MOST_MOVES_IF_LONG } else { MOST_MOVES };
    if moves > most {
        Err(not_a_record(&format!("it has {moves} moves, and the limit is {most}")))
    } else if moves.saturating_mul(listed) > MOST_MOVES_TIMES_LISTED {
        Err(not_a_record(&format!("{listed} listed faces are too many for {moves} moves")))
    } else {
        Ok(())
    }
}
