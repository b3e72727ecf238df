//! `history`: the saved games, newest first, as a table, as JSON or as CSV.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};
use hotseat_engine::Seat;
use hotseat_session::{Error, HistoryCsv, HistoryEntry, HistoryFilter, Session, output_file};
use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use icu_locale_core::Locale;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::failure::Failure;
use crate::output::{self, printable};
use crate::saving::read_undamaged;
use crate::{args, summary};

/// How many games we load at a time, which bounds the memory that a long history takes.
const PAGE: usize = 200;

pub fn command() -> Command {
    let flag = |name: &'static str, help: &'static str| Arg::new(name).long(name).help(help);
    let games = PossibleValuesParser::new(hotseat_games::GAMES.iter().map(|rules| rules.id));
    Command::new("history").about("List the saved games, newest first").args([
        flag("limit", "List at most this many")
            .value_name("N")
            .allow_negative_numbers(true)
            .value_parser(value_parser!(usize)),
        flag("game", "List only this game")
            .value_name("GAME")
            .ignore_case(true)
            .value_parser(games),
        flag("player", "List only this person's games").value_name("NAME"),
        flag("unfinished", "List only games that can be resumed").action(ArgAction::SetTrue),
        args::json("Print a list of objects, like those that games end with"),
        flag("csv", "Print a row for each game, or write them to a file that Excel opens")
            .value_name("FILE")
            .num_args(0..=1)
            .value_hint(ValueHint::FilePath)
            .value_parser(value_parser!(PathBuf))
            .conflicts_with("json"),
    ])
}

pub fn list(session: &mut Session, flags: &ArgMatches) -> Result<(), Failure> {
    let filter = HistoryFilter {
        game: flags.get_one::<String>("game").map(|game| game.to_lowercase()),
        player: flags.get_one("player").cloned(),
        unfinished: flags.get_flag("unfinished"),
        ..HistoryFilter::default()
    };
    let limit = flags.get_one("limit").copied().unwrap_or(usize::MAX);
    let history = History { session, filter, limit };
    let mut out = BufWriter::new(io::stdout().lock());
    if flags.get_flag("json") {
        write_json(history, &mut out)?;
    } else if let Some(path) = flags.get_one::<PathBuf>("csv") {
        write_spreadsheet(history, path)?;
    } else if flags.contains_id("csv") {
        write_csv(history, HistoryCsv::plain(&mut out)?)?;
    } else {
        write_table(history, &mut out)?;
    }
    Ok(out.flush()?)
}

struct History<'a> {
    session: &'a mut Session,
    filter: HistoryFilter,
    limit: usize,
}

impl History<'_> {
    /// Calls `visitor` with each entry and its index, a page at a time. Returns the number of
    /// entries.
    fn visit(
        mut self,
        mut visitor: impl FnMut(&mut Session, usize, HistoryEntry) -> Result<(), Failure>,
    ) -> Result<usize, Failure> {
        let mut seen = 0;
        while seen < self.limit {
            self.filter.limit = PAGE.min(self.limit - seen) as u32;
            let page =
                read_undamaged(self.session, |session| session.library().history(&self.filter))??;
            for id in page.unreadable {
                output::complain(&format!("warning: {id} is left out: it cannot be read"));
            }
            for entry in page.entries {
                visitor(self.session, seen, entry)?;
                seen += 1;
            }
            self.filter.before = page.next;
            if self.filter.before.is_none() {
                break;
            }
        }
        Ok(seen)
    }
}

fn played_at(entry: &HistoryEntry) -> Timestamp {
    Timestamp::from_millisecond(entry.played_at).unwrap_or_default()
}

fn winners(entry: &HistoryEntry) -> Vec<&str> {
    entry.winners.iter().flatten().map(|&seat| name(entry, seat)).collect()
}

fn name(entry: &HistoryEntry, seat: Seat) -> &str {
    entry.players[seat.index()].name.as_str()
}

fn write_json(history: History, out: &mut impl Write) -> Result<(), Failure> {
    let mut before = "";
    write!(out, "[")?;
    history.visit(|session, _, entry| {
        let game = match read_undamaged(session, |session| session.library().load(&entry.id))? {
            Ok(game) => game,
            // Skip a game that is corrupt or has just been deleted, and carry on with the rest.
            Err(error @ (Error::Game(_) | Error::NoSuchGame { .. })) => {
                output::complain(&format!("warning: {} is left out: {error}", entry.id));
                return Ok(());
            }
            Err(error) => return Err(error.into()),
        };
        let mut object = summary::summary(&game, Some(&entry.id), 0);
        object["played_at"] = format!("{:.0}", played_at(&entry)).into();
        Ok(write!(out, "{}{object}", std::mem::replace(&mut before, ",\n "))?)
    })?;
    Ok(writeln!(out, "]")?)
}

fn write_table(history: History, out: &mut impl Write) -> Result<(), Failure> {
    let (zone, wants_any) = (TimeZone::system(), history.limit > 0);
    // The widths are fixed, so that we can print each row without measuring all of them first.
    let mut row = |id: &str, time: &str, game: &str, rest: &str| {
        writeln!(out, "{}", printable(&format!("{id:12}  {time:16}  {game:7}  {rest}")))
    };
    let count = history.visit(|_, index, entry| {
        if index == 0 {
            row("Id", "Last played", "Game", "Scores and result")?;
        }
        let time = zone.to_datetime(played_at(&entry)).strftime("%Y-%m-%d %H:%M").to_string();
        Ok(row(&entry.id, &time, &entry.game, &standing(&entry))?)
    })?;
    if count == 0 && wants_any {
        writeln!(out, "No saved games to list.")?;
    }
    Ok(())
}

/// As in `Ann 104, Bob 87 (assisted): Ann won`.
pub fn standing(entry: &HistoryEntry) -> String {
    let scores = entry.players.iter().zip(&entry.scores).map(|(player, score)| {
        let handicap = (player.handicap > 0).then(|| format!(" (handicap {})", player.handicap));
        let assisted = if player.assisted { " (assisted)" } else { "" };
        format!("{} {score}{}{assisted}", player.name, handicap.unwrap_or_default())
    });
    let result = match (entry.turn, winners(entry).as_slice()) {
        (Some(seat), _) => format!("{} to play", name(entry, seat)),
        (None, _) if entry.players.len() == 1 => "finished".into(),
        (None, []) => "a draw".into(),
        (None, winners) => format!("{} won", winners.join(" and ")),
    };
    let foreknown = if entry.foreknown { " (dice given)" } else { "" };
    // Where only the win counts, another rule set makes another game.
    let contested = hotseat_games::find(&entry.game).is_ok_and(|it| it.measure.is_contested());
    let rules = entry.variant.as_ref().filter(|_| contested).map(|rules| format!(" ({rules})"));
    let rules = rules.unwrap_or_default();
    format!("{}: {result}{rules}{foreknown}", scores.collect::<Vec<_>>().join(", "))
}

fn write_spreadsheet(history: History, path: &Path) -> Result<(), Failure> {
    let about = |cause: Error| Failure::File { path: path.into(), cause: cause.into() };
    history.session.refuse_own_database(path).map_err(about)?;
    let mut bytes = Vec::new();
    write_csv(history, HistoryCsv::for_excel(&mut bytes, writes_a_decimal_comma())?)?;
    output_file::write(path, &bytes).map_err(|error| about(Error::file(error)))
}

/// Whether the system's language does.
fn writes_a_decimal_comma() -> bool {
    let locale = sys_locale::get_locale().and_then(|name| name.parse::<Locale>().ok());
    let format = locale.and_then(|it| DecimalFormatter::try_new(it.into(), <_>::default()).ok());
    let half = "0.5".parse::<Decimal>().unwrap_or_default();
    format.is_some_and(|format| format.format(&half).to_string().contains(','))
}

fn write_csv(history: History, mut csv: HistoryCsv<impl Write>) -> Result<(), Failure> {
    history.visit(|_, _, entry| Ok(csv.add(&entry)?))?;
    Ok(csv.finish()?)
}
