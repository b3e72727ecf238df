//! The launch flags as a browser's address has them: `pig?seats=Ann,Bob&dice=5,1&real-dice`.
//!
//! An address is turned into a command line, so that both have the same flags and the same checks.
//! It cannot name a file, so a flag that takes one takes its text, with `/` for each line break.

use std::path::Path;

use clap::Command;
use hotseat_engine::{Error as GameError, Face, Seed, steers_the_display};

use super::flags;
use super::flags::LaunchError;
use crate::error::Error;
use crate::solvers::{Solvers, questions};
use crate::table::NewGame;

const LONGEST: usize = 64 << 10;

pub(crate) fn new_game(solvers: &Solvers, address: String) -> Result<NewGame, Error> {
    if address.len() > LONGEST {
        let cause = format!("the address is longer than {} KiB", LONGEST >> 10);
        return Err(GameError::malformed(cause).into());
    }
    let (game, seed, listed) = read_address(solvers, address)?;
    Ok(NewGame { seed, listed, ..game })
}

questions!(
    /// The game, and the dice that its JSON leaves out. This needs no solver. It is a question so that
    /// the parser of command lines is not part of what a browser fetches before a first game.
    fn read_address(
        solvers: &Solvers,
        address: String,
    ) -> Result<(NewGame, Option<Seed>, Vec<Face>), Error> {
        let (game, query) = address.split_once('?').unwrap_or((&address, ""));
        let command = flags::commands().find(|it| it.get_name().eq_ignore_ascii_case(game));
        let command = command.ok_or_else(|| GameError::UnknownGame { game: game.into() })?;
        let new = parse(command, query)
            .map_err(|cause| GameError::malformed(cause.replace(steers_the_display, " ")))?;
        let (seed, listed) = (new.seed, new.listed.clone());
        Ok((new, seed, listed))
    }
);

fn parse(command: Command, query: &str) -> Result<NewGame, String> {
    let game = command.get_name().to_owned();
    let args = form_urlencoded::parse(query.as_bytes()).map(|(flag, value)| match &*value {
        "" => format!("--{flag}"),
        value => format!("--{flag}={value}"),
    });
    let command = command.no_binary_name(true).disable_help_flag(true);
    let flags = command.try_get_matches_from(args).map_err(without_usage)?;
    let rows = |text: &Path| Ok(text.to_string_lossy().replace('/', "\n"));
    flags::seated_game(&game, &flags, &rows).map_err(|error| match error {
        LaunchError::WrongCall(cause) | LaunchError::File { cause, .. } => cause,
    })
}

/// The first paragraph names the cause. The rest is advice for a terminal.
fn without_usage(error: clap::Error) -> String {
    let text = error.to_string();
    let cause = text.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
    cause.replace("'--", "'").split_whitespace().collect::<Vec<_>>().join(" ")
}
