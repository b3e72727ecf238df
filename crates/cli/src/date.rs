//! `date`: gives a game with real dice the day on which it was played.

use std::io::{self, Write};

use clap::{Arg, ArgMatches, Command};
use hotseat_session::{Error, Session};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::args;
use crate::failure::Failure;

pub fn day(text: &str) -> Result<Date, &'static str> {
    text.trim().parse().map_err(|_| "not a day like 2026-03-14")
}

pub fn command() -> Command {
    let day = Arg::new("day")
        .value_name("DAY")
        .required(true)
        .value_parser(day)
        .help("The day on which it was played, as in 2026-03-14");
    Command::new("date")
        .about("Give a game with real dice its date")
        .args([args::id("The game, as history lists it").required(true), day])
}

pub fn set(session: &mut Session, flags: &ArgMatches) -> Result<(), Failure> {
    let day: Date = *flags.get_one("day").expect("the day is a required argument");
    let id = args::given_id(flags).unwrap_or_default();
    let (zone, now) = (TimeZone::system(), Timestamp::now());
    // The game keeps its time of day, so that those of one evening stay in their order.
    let before = session
        .library()
        .load(id)?
        .record()
        .played_at
        .and_then(|it| Timestamp::from_millisecond(it).ok());
    let time = zone.to_datetime(before.unwrap_or(now)).time();
    let date = zone.to_timestamp(day.to_datetime(time)).map_err(|_| Error::DateOutOfRange)?;
    let date = if day == zone.to_datetime(now).date() { date.min(now) } else { date };
    session.library().set_date(id, date.as_millisecond())?;
    Ok(writeln!(io::stdout(), "{id} was played on {day}.")?)
}
