//! `stats --records`: the high scores, and each person's record against the computer.

use std::io::{self, Write};

use hotseat_session::{AgainstComputer, HighScore, HighScores};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::table;

pub fn write(records: &HighScores, out: &mut impl Write) -> io::Result<()> {
    let zone = TimeZone::system();
    let high_score = |HighScore { game, variant, name, score, played_at, .. }: &HighScore| {
        let day =
            zone.to_datetime(Timestamp::from_millisecond(*played_at).unwrap_or_default()).date();
        [format!("{game} {variant}"), name.clone(), day.to_string(), score.to_string()]
    };
    writeln!(out, "High scores")?;
    match records.high_scores.as_slice() {
        [] => writeln!(out, "  None yet. A game with help or with its dice given sets none.")?,
        all => {
            table::write(out, ["Game", "Player", "Date", "Score"], 3, all.iter().map(high_score))?
        }
    }

    let record = |AgainstComputer { name, level, wins, losses, draws }: &AgainstComputer| {
        let [wins, losses, draws] = [wins, losses, draws].map(u32::to_string);
        [name.clone(), level.name().into(), wins, losses, draws]
    };
    writeln!(out, "\nAgainst the computer")?;
    match records.against_computer.as_slice() {
        [] => writeln!(out, "  Nobody has finished a game against it yet."),
        all => table::write(
            out,
            ["Player", "Level", "Won", "Lost", "Drawn"],
            2,
            all.iter().map(record),
        ),
    }
}
