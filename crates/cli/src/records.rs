//! `export`, `share`, `import` and `replay`: games as record files and as links.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::{ArgMatches, Command};
use hotseat_engine::Match;
use hotseat_session::links::{self, Shared};
use hotseat_session::{Session, record_file};

use crate::failure::Failure;
use crate::output::Output;
use crate::{args, dialogue, games, saving, summary};

pub fn commands() -> [Command; 4] {
    let file = args::file("A record, as export writes it, or a link or a code, as share prints it");
    [
        Command::new("export")
            .about("Print a saved game as a record")
            .arg(args::id("The game, as history lists it").required(true)),
        Command::new("share")
            .about("Print a link that holds a saved game, or its code if no site is set")
            .arg(args::id("The game, as history lists it").required(true)),
        Command::new("import")
            .about("Add records to the saved games, and print each game's id")
            .arg(file.clone().num_args(1..)),
        Command::new("replay")
            .about("Check a record and show its game, saving nothing")
            .args([file, args::json("Print only the object for the game as it stands")]),
    ]
}

pub fn export(session: &mut Session, flags: &ArgMatches) -> Result<(), Failure> {
    let game = session.library().load(args::given_id(flags).unwrap_or_default())?;
    Ok(io::stdout().write_all(record_file::export(&game)?.as_bytes())?)
}

pub fn share(session: &mut Session, flags: &ArgMatches) -> Result<(), Failure> {
    let game = session.library().load(args::given_id(flags).unwrap_or_default())?;
    Ok(writeln!(io::stdout(), "{}", session.link(Shared::Game(game.into()))?)?)
}

pub fn import(flags: &ArgMatches) -> Result<(), Failure> {
    // We check every file before we store any. A file may be a pipe, so we read it only once. We
    // keep only its record, which takes far less memory than the replayed game.
    let records =
        files(flags).map(|path| Ok((read(path)?.record().clone(), as_link(path).is_some())));
    let records = records.collect::<Result<Vec<_>, Failure>>()?;
    saving::with_saved_games(|session| {
        // If printing fails, as on a closed pipe, we finish the import before reporting the error.
        let mut printed = Ok(());
        for (record, is_linked) in records {
            let game = hotseat_games::replay(record).map_err(hotseat_session::Error::from)?;
            let library = session.library();
            let id =
                if is_linked { library.import_link(game)?.id } else { library.import(game)? };
            printed = printed.and_then(|()| writeln!(io::stdout(), "{id}"));
        }
        Ok(printed?)
    })
}

pub fn replay(flags: &ArgMatches) -> Result<(), Failure> {
    let game = read(files(flags).next().expect("the file is a required argument"))?;
    if flags.get_flag("json") {
        let id = Some(game.record().id.as_str());
        Ok(summary::print(&summary::summary(&game, id, 0))?)
    } else {
        Ok(retell(game)?)
    }
}

fn files(flags: &ArgMatches) -> impl Iterator<Item = &PathBuf> {
    flags.get_many("file").into_iter().flatten()
}

/// An argument is a link if it has a code in it, and no file has that name.
fn as_link(argument: &Path) -> Option<&str> {
    argument.to_str().filter(|text| links::is_in(text) && !argument.exists())
}

pub fn read(path: &Path) -> Result<Match, Failure> {
    if let Some(link) = as_link(path) {
        return Ok(Shared::game_in(link).map_err(hotseat_session::Error::from)?);
    }
    record_file::read(path)
        .map_err(|cause| Failure::Record { path: path.into(), cause: cause.into() })
}

/// Prints the moves that are not undone, as they appeared during play but without the questions.
fn retell(game: Match) -> io::Result<()> {
    const CHECKED: &str = "the record has been replayed once";
    let standing = game.record().cursor;
    let opening = hotseat_engine::Record { cursor: 0, ..game.record().clone() };
    drop(game);
    let mut game = hotseat_games::replay(opening).expect(CHECKED);

    let (mut dialogue, mut out) = (games::dialogue(&game.record().game), Output::new(false));
    dialogue::say_handicaps(&game, &mut out);
    dialogue.show(&game, &mut out);
    for _ in 0..standing {
        game.step_forward().expect(CHECKED);
        dialogue.report(&game, &mut out);
        out.flush()?;
    }
    match game.position().turn().seat() {
        Some(seat) => {
            if standing > 0 {
                out.say("");
                dialogue.show(&game, &mut out);
            }
            out.say(format!("Unfinished: {} is to play", dialogue::name(&game, seat)));
        }
        None => dialogue.conclude(&game, &mut out),
    }
    out.flush()
}
