//! The window: a shell that carries commands between the UI and the session.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod commands;

use std::process::ExitCode;

use hotseat_session::launch::{self, LaunchError};
use hotseat_session::Session;

fn main() -> ExitCode {
    let session = match launched_session() {
        Ok(session) => session,
        Err(error) => {
            eprintln!("error: {error}");
            return error.exit_code().into();
        }
    };
    let ran = tauri::Builder::default()
        .manage(commands::Shared::new(session))
        .invoke_handler(commands::handler())
        .run(tauri::generate_context!());
    match ran {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: the window could not open: {error}");
            ExitCode::FAILURE
        }
    }
}

fn launched_session() -> Result<Session, LaunchError> {
    let matches = clap::Command::new("hotseat")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .subcommands(launch::commands())
        .get_matches();
    let mut session = Session::default();
    if let Some((game, flags)) = matches.subcommand() {
        let new = launch::new_game(game, flags)?;
        session.start(new).map_err(|error| LaunchError::WrongCall(error.to_string()))?;
    }
    Ok(session)
}
