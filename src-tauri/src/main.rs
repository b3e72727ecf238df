//! The window: a shell that carries commands between the UI and the session.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod commands;
mod errand;
mod records;
mod shared;
mod themes;

use std::path::Path;
use std::process::ExitCode;

use hotseat_session::Session;
use tauri::{DragDropEvent, Manager, WindowEvent};

use errand::Errand;
use shared::Shared;

fn main() -> ExitCode {
    let errand = Errand::parse(std::env::args_os(), Path::new("")).unwrap_or_else(|e| e.exit());
    let shared = Shared::new(Session::open(hotseat_session::data_dir()));
    shared.run(errand);

    let ran = tauri::Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .manage(shared)
        .invoke_handler(commands::handler())
        .on_window_event(|window, event| {
            if let WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) = event {
                window.state::<Shared>().send_on(Errand::Open(paths.clone()));
            }
        })
        .run(tauri::generate_context!());
    match ran {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: the window could not open: {error}");
            ExitCode::FAILURE
        }
    }
}
