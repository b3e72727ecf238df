//! The flags that begin a game, the same for the window, the console and a browser's address.

use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};
use hotseat_engine::{Face, Flag, FlagKind, Rules, Seed};
use hotseat_games::GAMES;
use serde_json::{Map, Value};

use super::seat_flags;
use crate::files::text_file;
use crate::files::text_file::TextFileError;
use crate::table::NewGame;

const OPTION_FILE_LIMIT: usize = 64 << 10;

/// Gives the text that the value of a flag such as `--map` stands for.
pub(crate) type ReadFile<'a> = &'a dyn Fn(&Path) -> Result<String, TextFileError>;

#[derive(Debug, thiserror::Error)]
pub enum LaunchError {
    #[error("{0}")]
    WrongCall(String),
    #[error("{path:?}: {cause}")]
    File { path: PathBuf, cause: String },
}

impl LaunchError {
    pub fn exit_code(&self) -> u8 {
        match self {
            Self::WrongCall(_) => 2,
            Self::File { .. } => 1,
        }
    }
}

/// The window's command line. It is here so that the console can write its man pages too.
pub fn window() -> Command {
    let files = Arg::new("file")
        .value_name("FILE")
        .num_args(1..)
        .value_hint(ValueHint::FilePath)
        .value_parser(value_parser!(PathBuf))
        .help("A .hotseat record to import and open");
    Command::new("hotseat")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Pig, a weapon arena and Yahtzee for people at one computer")
        .args_conflicts_with_subcommands(true)
        .subcommands(commands())
        .arg(files)
}

/// A subcommand for each game.
pub fn commands() -> impl Iterator<Item = Command> {
    GAMES.iter().map(|rules| {
        let command = Command::new(rules.id).about(rules.about).args(option_args(rules));
        command.args(seat_flags::args(rules)).args(dice_args())
    })
}

pub fn option_args(rules: &Rules) -> impl Iterator<Item = Arg> {
    (rules.flags)().into_iter().map(|Flag { name, kind, help }| {
        let arg = Arg::new(name).long(name).help(help.clone());
        match kind {
            FlagKind::Switch => arg.action(ArgAction::SetTrue),
            FlagKind::Number => {
                arg.value_name("N").allow_negative_numbers(true).value_parser(number)
            }
            FlagKind::NumberOr(word) => arg
                .value_name(format!("N|{word}"))
                .allow_negative_numbers(true)
                .value_parser(move |text: &str| match text.eq_ignore_ascii_case(word) {
                    true => Ok(Value::from(word)),
                    false => number(text).map_err(|error| format!("{error}, nor {word}")),
                }),
            FlagKind::OneOf(words) => arg
                .value_name("NAME")
                .ignore_case(true)
                .value_parser(PossibleValuesParser::new(words)),
            FlagKind::NameOrFile { names, .. } => {
                let help = format!("{help} [names: {}]", names.join(", "));
                let arg = arg.value_name("NAME|FILE").value_hint(ValueHint::FilePath).help(help);
                arg.value_parser(value_parser!(PathBuf))
            }
            FlagKind::File { replaces, .. } => arg
                .value_name("FILE")
                .value_hint(ValueHint::FilePath)
                .value_parser(value_parser!(PathBuf))
                .conflicts_with_all(replaces),
        }
    })
}

/// A number that overflows becomes `i64::MAX`, so that the later range check refuses it with a
/// message that states the range.
fn number(text: &str) -> Result<Value, String> {
    use std::num::IntErrorKind::{NegOverflow, PosOverflow};
    match text.trim().parse::<i64>() {
        Ok(number) => Ok(number.into()),
        Err(error) if matches!(error.kind(), PosOverflow | NegOverflow) => Ok(i64::MAX.into()),
        Err(_) => Err("not a whole number".into()),
    }
}

pub fn seed_arg() -> Arg {
    Arg::new("seed")
        .long("seed")
        .value_name("N")
        .allow_negative_numbers(true)
        .value_parser(|text: &str| {
            text.parse().map(Seed).map_err(|_| format!("a seed is from 0 to {}", u64::MAX))
        })
        .help("The seed of the dice and the deal: the same seed gives the same game")
}

fn dice_args() -> [Arg; 3] {
    [
        seed_arg(),
        Arg::new("dice")
            .long("dice")
            .value_name("FACES")
            .value_parser(listed_faces)
            .help("Roll these faces first, in order, as in 2,4,1"),
        Arg::new("real-dice")
            .long("real-dice")
            .action(ArgAction::SetTrue)
            .help("Roll real dice and enter their faces, or write down the scores"),
    ]
}

/// If the list has commas, each item must be one face: `1,12` is a typo, not three faces.
fn listed_faces(text: &str) -> Result<Vec<Face>, hotseat_engine::Error> {
    let too_long = |part: &&str| text.contains(',') && part.len() > 1;
    match text.split([',', ' ']).find(too_long) {
        Some(part) => Err(hotseat_engine::Error::NoSuchFace { text: part.into() }),
        None => Face::parse_all(text),
    }
}

/// The game that a subcommand of [`commands`] asks for, checked so that it is sure to start.
/// A file among the flags is relative to `folder`.
pub fn new_game(game: &str, flags: &ArgMatches, folder: &Path) -> Result<NewGame, LaunchError> {
    seated_game(game, flags, &in_folder(folder))
}

fn in_folder(folder: &Path) -> impl Fn(&Path) -> Result<String, TextFileError> {
    move |path| text_file::read(&folder.join(path), OPTION_FILE_LIMIT)
}

pub(crate) fn seated_game(
    game: &str,
    flags: &ArgMatches,
    read_file: ReadFile,
) -> Result<NewGame, LaunchError> {
    let rules = hotseat_games::find(game).map_err(wrong_call)?;
    let (names, levels) = seat_flags::seats(rules, flags).map_err(LaunchError::WrongCall)?;
    let mut new = NewGame {
        names,
        levels,
        real_dice: flags.get_flag("real-dice"),
        listed: flags.get_one("dice").cloned().unwrap_or_default(),
        ..unseated_game(game, flags, read_file)?
    };
    rules.check(&new.options, &new.names, &new.levels).map_err(wrong_call)?;
    new.handicaps = seat_flags::handicaps(rules, flags, &new).map_err(LaunchError::WrongCall)?;
    Ok(new)
}

/// Like [`new_game`], for a command that has only [`option_args`] and [`seed_arg`]. The game gets
/// the fewest players that it allows, with default names.
pub fn unseated(game: &str, flags: &ArgMatches, folder: &Path) -> Result<NewGame, LaunchError> {
    unseated_game(game, flags, &in_folder(folder))
}

fn unseated_game(
    game: &str,
    flags: &ArgMatches,
    read_file: ReadFile,
) -> Result<NewGame, LaunchError> {
    let rules = hotseat_games::find(game).map_err(wrong_call)?;
    Ok(NewGame {
        game: game.to_owned(),
        names: seat_flags::numbered(*rules.seats.start()),
        options: options(rules, flags, read_file)?,
        seed: flags.get_one("seed").copied(),
        ..NewGame::default()
    })
}

fn wrong_call(error: hotseat_engine::Error) -> LaunchError {
    LaunchError::WrongCall(error.to_string())
}

fn options(rules: &Rules, flags: &ArgMatches, read_file: ReadFile) -> Result<Value, LaunchError> {
    let mut options = Map::new();
    for Flag { name, kind, .. } in (rules.flags)() {
        let value = match kind {
            FlagKind::Switch => flags.get_flag(name).then_some(true.into()),
            FlagKind::Number | FlagKind::NumberOr(_) => flags.get_one(name).cloned(),
            FlagKind::OneOf(_) => flags.get_one::<String>(name).map(|w| w.to_lowercase().into()),
            FlagKind::File { read, .. } => {
                let Some(path) = flags.get_one::<PathBuf>(name) else { continue };
                Some(from_file(path, read_file(path), read)?)
            }
            FlagKind::NameOrFile { names, read } => {
                let Some(path) = flags.get_one::<PathBuf>(name) else { continue };
                Some(name_or_file(name, path, &names, read_file, read)?)
            }
        };
        options.extend(value.map(|value| (name.replace('-', "_"), value)));
    }
    Ok(options.into())
}

type ReadOption = fn(&str) -> Result<Value, hotseat_engine::Error>;

fn from_file(
    path: &Path,
    text: Result<String, TextFileError>,
    read: ReadOption,
) -> Result<Value, LaunchError> {
    let bad = |cause: String| LaunchError::File { path: path.into(), cause };
    read(&text.map_err(|error| bad(error.to_string()))?).map_err(|error| bad(error.to_string()))
}

/// A name comes before a file that is called the same. A bare word that is neither was probably meant
/// as a name.
fn name_or_file(
    flag: &str,
    given: &Path,
    names: &[&str],
    read_file: ReadFile,
    read: ReadOption,
) -> Result<Value, LaunchError> {
    let word = given.to_string_lossy();
    if let Some(&name) = names.iter().find(|name| name.eq_ignore_ascii_case(&word)) {
        return Ok(name.into());
    }
    let text = read_file(given);
    // An address has a file's text in the place of its name.
    let is_no_file = text
        .as_ref()
        .map_or_else(|it| matches!(it, TextFileError::Unreadable(_)), |text| *text == word);
    if is_no_file && !word.contains(['.', '/', '\\', '=']) {
        let names = names.join(", ");
        return Err(LaunchError::WrongCall(format!(
            "{flag} takes a file or one of {names}, not {word:?}"
        )));
    }
    from_file(given, text, read)
}
