//! `note`: shows or changes the note on a game.

use std::io::{self, Write};

use clap::{Arg, ArgMatches, Command};
use hotseat_session::Session;

use crate::args;
use crate::failure::Failure;

pub fn command() -> Command {
    let text = Arg::new("text").value_name("TEXT").help("The new note. An empty one removes it");
    Command::new("note")
        .about("Show the note on a game, or write one")
        .args([args::id("The game, as history lists it").required(true), text])
}

pub fn run(session: &mut Session, flags: &ArgMatches) -> Result<(), Failure> {
    let id = args::given_id(flags).unwrap_or_default();
    if let Some(text) = flags.get_one::<String>("text") {
        session.library().set_note(id, text)?;
    }
    let note = &session.library().game(id)?.record().note;
    Ok(note.as_ref().map_or(Ok(()), |note| writeln!(io::stdout(), "{}", note.as_str()))?)
}
