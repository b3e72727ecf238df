//! The launch flags that say who plays, and with what handicap. Each error is a sentence for
//! whoever typed them.

use clap::{Arg, ArgAction, ArgMatches, value_parser};
use hotseat_engine::{Level, Name, Rules, Seat};

use crate::table::NewGame;
use crate::table::number_computers;

pub(crate) fn args(rules: &Rules) -> [Arg; 5] {
    let (fewest, most) = (*rules.seats.start(), *rules.seats.end());
    let flag =
        |name: &'static str, value: &'static str| Arg::new(name).long(name).value_name(value);
    let one_seat =
        |name, value| flag(name, value).action(ArgAction::Append).conflicts_with("seats");
    [
        flag("players", "N")
            .allow_negative_numbers(true)
            .value_parser(value_parser!(i64).range(fewest as i64..=most as i64))
            .help(format!("How many people play, {fewest} to {most} [default: {fewest}]"))
            .hide(fewest == most),
        flag("seats", "NAMES")
            .help("Who plays, in order: names, or easy, medium, hard or expert for the computer"),
        one_seat("person", "NAME").help(
            "In place of --seats, the next seat: a person, even one called Easy or \"Ann, Jr\"",
        ),
        one_seat("computer", "LEVEL")
            .value_parser(|text: &str| text.trim().parse::<Level>())
            .help("Together with --person, the next seat: the computer"),
        flag("handicap", "NAME=N")
            .action(ArgAction::Append)
            .help("Give a player points or life to begin with, as in Mia=15. Repeat it for others"),
    ]
}

pub(crate) fn numbered(seats: usize) -> Vec<String> {
    Seat::all().take(seats).map(|seat| Name::of_seat(seat).to_string()).collect()
}

/// The names and the levels. A computer player is called by its level: `Hard`, then `Hard 2`.
pub(crate) fn seats(
    rules: &Rules,
    flags: &ArgMatches,
) -> Result<(Vec<String>, Vec<Option<Level>>), String> {
    let count = flags.get_one::<i64>("players").map(|&count| count as usize);
    let (flag, seats): (_, Vec<_>) = match flags.get_one::<String>("seats") {
        Some(list) => {
            let seat = |text: &str| (text.to_owned(), text.parse().ok());
            ("--seats names", list.split(',').map(str::trim).map(seat).collect())
        }
        None => ("--person and --computer name", one_by_one(flags)),
    };
    if seats.is_empty() {
        return Ok((numbered(count.unwrap_or(*rules.seats.start())), Vec::new()));
    } else if let Some(count) = count.filter(|&count| count != seats.len()) {
        return Err(format!("--players is {count}, but {flag} {}", seats.len()));
    }
    rules.check_seats(seats.len()).map_err(|error| error.to_string())?;
    let named = |(typed, level): (String, Option<Level>)| {
        (level.map_or(typed, |it| it.name().into()), level)
    };
    let (names, levels): (Vec<_>, Vec<_>) = seats.into_iter().map(named).unzip();
    Ok((number_computers(&names, &levels), levels))
}

/// The seats of `--person` and `--computer`, in the order in which they were typed.
fn one_by_one(flags: &ArgMatches) -> Vec<(String, Option<Level>)> {
    let places = |flag| flags.indices_of(flag).into_iter().flatten();
    let people = flags.get_many::<String>("person").into_iter().flatten();
    let levels = flags.get_many::<Level>("computer").into_iter().flatten();
    let people = places("person").zip(people.map(|name| (name.clone(), None)));
    let levels = places("computer").zip(levels.map(|&level| (String::new(), Some(level))));
    let mut seats: Vec<_> = people.chain(levels).collect();
    seats.sort();
    seats.into_iter().map(|(_, seat)| seat).collect()
}

/// Each seat's handicap, for a game whose names and options have been checked.
pub(crate) fn handicaps(
    rules: &Rules,
    flags: &ArgMatches,
    game: &NewGame,
) -> Result<Vec<i64>, String> {
    let most = (rules.most_handicap)(&game.options).map_err(|error| error.to_string())?;
    let key = |name: &str| Name::new(name, Seat::FIRST).map(|name| name.key()).ok();
    let seat_of = |name: &str| game.names.iter().position(|seated| key(seated) == key(name));
    let mut handicaps = vec![None; game.names.len()];
    for given in flags.get_many::<String>("handicap").into_iter().flatten() {
        // A name may hold a comma, so `Mia=15,Leo=5` is a list only if it is no player's handicap.
        let is_one = given.rsplit_once('=').is_some_and(|(name, _)| seat_of(name).is_some());
        for item in given.splitn(if is_one { 1 } else { usize::MAX }, ',') {
            let (name, points) =
                item.rsplit_once('=').ok_or(format!("the handicap {item:?} is not like Mia=15"))?;
            let seat = seat_of(name).ok_or_else(|| {
                let (name, seated) = (name.trim(), game.names.join(", "));
                format!("there is a handicap for {name:?}, who is not at the table: {seated}")
            })?;
            let name = &game.names[seat];
            let points = points.trim().parse::<u16>().ok().filter(|&points| points <= most);
            let points =
                points.ok_or(format!("the handicap of {name} must be from 0 to {most}"))?;
            if handicaps[seat].replace(points).is_some() {
                return Err(format!("{name} is given two handicaps"));
            }
        }
    }
    let given = handicaps.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
    Ok(handicaps[..given].iter().map(|points| points.unwrap_or(0).into()).collect())
}
