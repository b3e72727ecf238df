//! The console: the same games as the window, for people at a terminal and for scripts.

mod analysis;
mod args;
mod backup;
mod catalogue;
mod command_line;
mod console_game;
mod daily;
mod date;
mod dialogue;
mod failure;
mod figures;
mod games;
mod hint;
mod history;
mod input;
mod manual;
mod menu;
mod note;
mod output;
mod pad;
mod play;
mod records;
mod review;
mod saving;
mod stats;
mod stats_records;
mod summary;
mod table;
mod unsaved;
mod why;

use std::path::Path;
use std::process::ExitCode;

use clap::ArgMatches;
use hotseat_session::launch;

use failure::Failure;
use saving::with_saved_games;

fn main() -> ExitCode {
    let outcome = match std::env::args_os().len() {
        1 if output::is_a_terminal() => from_the_menu(),
        _ => run(&command_line::command().get_matches()),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn from_the_menu() -> Result<(), Failure> {
    let mut chosen = None;
    with_saved_games(|session| menu::choose(session).map(|matches| chosen = matches))?;
    chosen.as_ref().map_or(Ok(()), run)
}

fn run(matches: &ArgMatches) -> Result<(), Failure> {
    let Some((command, flags)) = matches.subcommand() else { return Ok(()) };
    match command {
        "history" => with_saved_games(|session| history::list(session, flags)),
        "stats" => with_saved_games(|session| stats::show(session, flags)),
        "note" => with_saved_games(|session| note::run(session, flags)),
        "date" => with_saved_games(|session| date::set(session, flags)),
        "export" => with_saved_games(|session| records::export(session, flags)),
        "share" => with_saved_games(|session| records::share(session, flags)),
        "import" => records::import(flags),
        "backup" => with_saved_games(|session| backup::back_up(session, flags)),
        "restore" => with_saved_games(|session| backup::restore(session, flags)),
        "replay" => records::replay(flags),
        "review" => review::run(flags),
        "solve" | "advise" | "deal" | "simulate" => analysis::run(command, flags),
        "completions" => manual::completions(command_line::command(), flags),
        "man" => manual::man(command_line::command(), flags),
        "resume" => with_saved_games(|session| {
            session.resume(args::given_id(flags))?;
            play::play(session, flags.get_flag("json"))
        }),
        game => {
            let mut new = launch::new_game(game, flags, Path::new(""))?;
            new.daily = daily::asked_for(flags)?;
            if new.daily.is_some() {
                // Other rules than the usual ones are a wrong call, like a wrong flag.
                new.clone().begin().map_err(failure::wrong_call)?;
            }
            with_saved_games(|session| {
                session.start(new)?;
                play::play(session, flags.get_flag("json"))
            })
        }
    }
}
