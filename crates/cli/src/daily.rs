//! `--daily`: the day's game, and the lines about it that can be sent to a friend.

use clap::{Arg, ArgMatches};
use hotseat_engine::{Daily, DailyCard, Match, Seat};
use hotseat_session::{DailyTry, Error, Session};
use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use jiff::{Span, Timestamp};

use crate::dialogue;
use crate::failure::{Failure, wrong_call};
use crate::output::Output;

const DAY_ZERO: Date = date(1970, 1, 1);

pub fn arg() -> Arg {
    Arg::new("daily")
        .long("daily")
        .value_name("DATE")
        .num_args(0..=1)
        .value_parser(crate::date::day)
        .conflicts_with_all(["seed", "dice", "real-dice", "handicap"])
        .help("Play today's daily game, or that of an earlier day, as in 2026-03-14")
}

pub fn asked_for(flags: &ArgMatches) -> Result<Option<Daily>, Failure> {
    if !flags.try_contains_id("daily").unwrap_or(false) {
        return Ok(None);
    }
    let now = Timestamp::now();
    let today = TimeZone::system().to_datetime(now).date();
    let [day, today] = [flags.get_one("daily").copied().unwrap_or(today), today]
        .map(|day| (day - DAY_ZERO).get_days());
    Daily::new(day, today, now.as_millisecond()).map(Some).map_err(wrong_call)
}

/// As in `2026-03-14`, if this is a daily game.
pub fn date_of(game: &Match) -> Option<String> {
    let days = Span::new().try_days(game.record().dice.daily?.day).ok()?;
    Some(DAY_ZERO.checked_add(days).ok()?.to_string())
}

/// Says how a finished daily game compares, and nothing of any other game.
pub fn conclude(session: &mut Session, game: &Match, out: &mut Output) -> Result<(), Error> {
    let Some((daily, date)) = game.record().dice.daily.zip(date_of(game)) else { return Ok(()) };
    let report = game.daily_report(&session.computer())?;
    let tries = session.library().daily_tries(daily.day).unwrap_or_default();
    let (record, scores) = (game.record(), game.position().scores());
    out.say(format!("Hotseat daily {date}. Expert scores {} with these dice.", report.expert));
    for (seat, DailyCard { accuracy, squares }) in Seat::all().zip(&report.seats) {
        let counts = tries.iter().any(|it| it.counts && (&it.id, it.seat) == (&record.id, seat));
        let (name, score) = (dialogue::name(game, seat), scores[seat.index()]);
        let note = if counts { "" } else { " (for practice)" };
        out.say(format!("{name}: {score}, {:.0}% best moves{note}", 100.0 * accuracy));
        out.say(squares);
    }
    let others = tries.iter().filter(|it| it.counts && it.is_over && it.id != record.id);
    let others: Vec<_> =
        others.map(|DailyTry { name, score, .. }| format!("{name} {score}")).collect();
    if !others.is_empty() {
        out.say(format!("Also at home: {}.", others.join(", ")));
    }
    Ok(())
}
