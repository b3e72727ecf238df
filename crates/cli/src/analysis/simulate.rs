//! Many games between computer players.

use std::io::{self, Write};
use std::path::Path;

use clap::{Arg, ArgMatches, Command, value_parser};
use hotseat_engine::{Rules, Seed, Simulation};
use hotseat_games::GAMES;
use hotseat_session::launch;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::json;

use crate::console_game::with_options;
use crate::failure::{Failure, wrong_call};
use crate::figures::{SCORE_DECIMALS, percent, rounded};
use crate::{summary, table};

pub fn command() -> Command {
    let games = Arg::new("games").long("games").value_name("N").default_value("1000");
    let games = games.value_parser(value_parser!(u64).range(1..=1 << 40)).help("How many to play");
    let of_game = |rules: &Rules| {
        let others: String =
            (rules.yardsticks)().iter().map(|name| format!(", or {name}")).collect();
        let seats = Arg::new("seats").long("seats").value_name("LEVELS").required(true);
        let seats = seats.help(format!("In order: easy, medium, hard or expert{others}"));
        let command = with_options(rules.id).mut_arg("seed", |seed| seed.default_value("0"));
        command.args([seats, games.clone()])
    };
    Command::new("simulate")
        .about("Play many games between computer players, and count the results")
        .subcommand_required(true)
        .subcommands(GAMES.iter().map(of_game))
}

pub fn run(game: &str, flags: &ArgMatches) -> Result<(), Failure> {
    let rules = hotseat_games::find(game).map_err(wrong_call)?;
    let new = launch::unseated(game, flags, Path::new(""))?;
    let seats = flags.get_one::<String>("seats").map_or("", String::as_str).split(',');
    let seats: Vec<String> = seats.map(|seat| seat.trim().into()).collect();
    rules.check_seats(seats.len()).map_err(wrong_call)?;
    let games = flags.get_one("games").copied().unwrap_or(1);

    // The progress bar draws on standard error, and only if that is a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len}, {eta} left");
    let bar = ProgressBar::new(games).with_style(style.expect("the template is valid"));
    let bar = bar.with_finish(ProgressFinish::AndClear);
    let (options, seed) = (&new.options, new.seed.unwrap_or(Seed(0)));
    let simulation = Simulation { options, seats: &seats, games, seed, progress: &|n| bar.inc(n) };
    let totals = (rules.simulate)(&simulation).map_err(wrong_call)?;
    drop(bar);

    let mean = |&sum: &u64| rounded(sum as f64 / games as f64, SCORE_DECIMALS);
    let means: Vec<_> = totals.scores.iter().map(mean).collect();
    if flags.get_flag("json") {
        let object = json!({
            "games": games,
            "wins": totals.wins,
            "draws": totals.draws,
            "mean_scores": means,
            "moves": totals.moves,
        });
        return Ok(summary::print(&object)?);
    }
    let rows = seats.iter().cloned().zip(totals.wins).zip(means).map(|((seat, wins), mean)| {
        let share = format!("{:.2}%", 100.0 * wins as f64 / games as f64);
        [seat, wins.to_string(), share, format!("{mean:.2}")]
    });
    table::write(&mut io::stdout(), ["Seat", "Wins", "Share", "Mean score"], 1, rows)?;
    writeln!(io::stdout(), "  Games: {games}. Draws and shared wins: {}.", totals.draws)?;
    for (seat, moves) in seats.iter().zip(totals.moves).filter(|(_, moves)| !moves.is_empty()) {
        let all: u64 = moves.values().sum();
        let share = |(name, count)| format!("{name} {}", percent(count as f64 / all as f64));
        let shares: Vec<_> = moves.into_iter().map(share).collect();
        writeln!(io::stdout(), "  Moves of {seat}: {}.", shares.join(", "))?;
    }
    Ok(())
}
