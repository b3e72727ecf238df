//! Shell completions and man pages, made from the command line's own description.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};
use clap_complete::Shell;
use hotseat_session::launch;

use crate::failure::Failure;

pub fn commands() -> [Command; 2] {
    let shell = Arg::new("shell").value_name("SHELL").value_parser(value_parser!(Shell));
    let folder = Arg::new("dir")
        .long("dir")
        .value_name("FOLDER")
        .value_hint(ValueHint::DirPath)
        .value_parser(value_parser!(PathBuf))
        .help("Write a page for every command into this folder instead");
    let window = Arg::new("window")
        .long("window")
        .action(ArgAction::SetTrue)
        .help("For hotseat, the window, and not for hotseat-cli");
    [
        Command::new("completions")
            .about("Print completions for a shell")
            .args([shell.required(true), window.clone()]),
        Command::new("man").about("Print the man page").args([folder, window]),
    ]
}

fn described(console: Command, flags: &ArgMatches) -> Command {
    if flags.get_flag("window") { launch::window() } else { console }
}

pub fn completions(console: Command, flags: &ArgMatches) -> Result<(), Failure> {
    // Generate into a buffer, because the generator would panic if it wrote to a closed pipe.
    let mut script = Vec::new();
    if let Some(&shell) = flags.get_one::<Shell>("shell") {
        let mut command = described(console, flags);
        let name = command.get_name().to_owned();
        clap_complete::generate(shell, &mut command, name, &mut script);
    }
    Ok(io::stdout().write_all(&script)?)
}

pub fn man(console: Command, flags: &ArgMatches) -> Result<(), Failure> {
    let command = described(console, flags).disable_help_subcommand(true);
    match flags.get_one::<PathBuf>("dir") {
        Some(folder) => std::fs::create_dir_all(folder)
            .and_then(|()| clap_mangen::generate_to(command, folder))
            .map_err(|error| Failure::Other(format!("{folder:?}: {error}"))),
        None => Ok(clap_mangen::Man::new(command).render(&mut io::stdout())?),
    }
}
