//! The saved games as CSV, a row for each.

use std::io::{self, Write};

use csv::{Terminator, WriterBuilder};
use jiff::Timestamp;

use crate::HistoryEntry;

const GAME_COLUMNS: [&str; 9] =
    ["id", "played_at", "game", "variant", "over", "winners", "moves", "foreknown", "real_dice"];
const SEAT_COLUMNS: [&str; 3] = ["player", "score", "assisted"];

pub struct HistoryCsv<W: Write> {
    csv: csv::Writer<W>,
    columns: usize,
}

impl<W: Write> HistoryCsv<W> {
    /// Bare UTF-8 with commas, for programs.
    pub fn plain(out: W) -> io::Result<Self> {
        Self::begin(csv::Writer::from_writer(out))
    }

    /// CSV as Excel saves it. Excel reads a file as UTF-8 only if it has a byte-order mark, and
    /// expects semicolons between columns in countries that write a decimal comma.
    pub fn for_excel(mut out: W, decimal_comma: bool) -> io::Result<Self> {
        write!(out, "\u{feff}")?;
        let separator = if decimal_comma { b';' } else { b',' };
        let mut format = WriterBuilder::new();
        Self::begin(format.delimiter(separator).terminator(Terminator::CRLF).from_writer(out))
    }

    fn begin(mut csv: csv::Writer<W>) -> io::Result<Self> {
        let seats = hotseat_games::GAMES.iter().map(|rules| *rules.seats.end()).max().unwrap_or(0);
        let mut header = GAME_COLUMNS.map(String::from).to_vec();
        for seat in 1..=seats {
            header.extend(SEAT_COLUMNS.map(|column| format!("{column}_{seat}")));
        }
        csv.write_record(&header).map_err(io_error)?;
        Ok(Self { csv, columns: header.len() })
    }

    pub fn add(&mut self, entry: &HistoryEntry) -> io::Result<()> {
        let winners = entry.winners.iter().flatten();
        let winners: Vec<_> =
            winners.map(|seat| entry.players[seat.index()].name.as_str()).collect();
        let mut row = vec![
            entry.id.clone(),
            format!("{:.0}", Timestamp::from_millisecond(entry.played_at).unwrap_or_default()),
            entry.game.clone(),
            as_text(entry.variant.as_deref().unwrap_or_default()),
            entry.turn.is_none().to_string(),
            as_text(&winners.join(", ")),
            entry.moves.to_string(),
            entry.foreknown.to_string(),
            entry.real_dice.to_string(),
        ];
        for (player, score) in entry.players.iter().zip(&entry.scores) {
            let name = as_text(player.name.as_str());
            row.extend([name, score.to_string(), player.assisted.to_string()]);
        }
        row.resize(self.columns, String::new());
        self.csv.write_record(&row).map_err(io_error)
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.csv.flush()
    }
}

/// Adds a `'` wherever a spreadsheet would see a formula. That includes the text after each
/// semicolon, since some spreadsheets start a new cell there.
fn as_text(cell: &str) -> String {
    const FORMULA: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let guard = |part: &str| {
        let formula = part.trim_start_matches([' ', '"']).starts_with(FORMULA);
        format!("{}{part}", if formula { "'" } else { "" })
    };
    cell.split_inclusive(';').map(guard).collect()
}

/// Keeps the I/O error's kind. The `csv` crate's own conversion would hide a closed pipe.
fn io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}
