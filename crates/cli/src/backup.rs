//! `backup` and `restore`: all games, people and settings in one file.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::{ArgMatches, Command};
use hotseat_session::{Error, LeftOut, Restored, Session};
use serde_json::json;

use crate::failure::Failure;
use crate::output::printable;
use crate::{args, history, saving, summary};

pub fn commands() -> [Command; 2] {
    [
        Command::new("backup")
            .about("Write all games, people, own themes and settings to one file, even during play")
            .arg(args::file("Where to write it. Only an earlier backup is ever replaced")),
        Command::new("restore")
            .about("Merge a backup into what is here, losing nothing of either")
            .args([args::file("A backup"), args::json("Print the counts as one object")]),
    ]
}

pub fn back_up(session: &mut Session, flags: &ArgMatches) -> Result<(), Failure> {
    // A damaged database has been replaced by an empty one. Backing that up could overwrite the
    // last good backup.
    saving::ensure_nothing_was_set_aside(session)?;
    let path = given_path(flags);
    session.backups().write(path).map_err(about(path))?;
    Ok(writeln!(io::stdout(), "Backed up to {}", printable(&path.to_string_lossy()))?)
}

pub fn restore(session: &mut Session, flags: &ArgMatches) -> Result<(), Failure> {
    let path = given_path(flags);
    let restored = session.backups().restore(path).map_err(about(path))?;
    if flags.get_flag("json") {
        return Ok(summary::print(&json!(restored))?);
    }
    let Restored { added, updated, unchanged, left_out, settings, nights, themes, .. } = restored;
    let mut out = io::stdout();
    writeln!(
        out,
        "Games added: {added}. Brought up to date: {updated}. Here already: {unchanged}."
    )?;
    if left_out > 0 {
        writeln!(
            out,
            "Games left out, because they cannot be read or break the rules: {left_out}."
        )?;
    }
    for LeftOut { id, entry } in &restored.left_out_games {
        let about = entry.as_ref().map(|it| format!("  {}  {}", it.game, history::standing(it)));
        writeln!(out, "  {}", printable(&format!("{id}{}", about.unwrap_or_default())))?;
    }
    if restored.parted > 0 {
        let parted = restored.parted;
        writeln!(out, "Games that went two ways, of which both versions are kept: {parted}.")?;
    }
    for person in &restored.renamed {
        writeln!(out, "{} is now {}.", person.from, person.to)?;
    }
    if nights > 0 {
        writeln!(out, "Games nights added or brought up to date: {nights}.")?;
    }
    if themes > 0 {
        writeln!(out, "Own themes added: {themes}.")?;
    }
    Ok(writeln!(out, "Settings added: {settings}.")?)
}

fn given_path(flags: &ArgMatches) -> &PathBuf {
    flags.get_one("file").expect("the file is a required argument")
}

fn about(path: &Path) -> impl Fn(Error) -> Failure {
    |cause| Failure::File { path: path.into(), cause: cause.into() }
}
