//! Arguments that several commands take.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, ValueHint, value_parser};

pub fn json(help: &'static str) -> Arg {
    Arg::new("json").long("json").action(ArgAction::SetTrue).help(help)
}

pub fn id(help: &'static str) -> Arg {
    Arg::new("id").value_name("ID").help(help)
}

pub fn given_id(flags: &ArgMatches) -> Option<&str> {
    flags.get_one::<String>("id").map(|id| id.trim())
}

pub fn file(help: &'static str) -> Arg {
    let file = Arg::new("file").value_name("FILE").required(true).help(help);
    file.value_hint(ValueHint::FilePath).value_parser(value_parser!(PathBuf))
}
