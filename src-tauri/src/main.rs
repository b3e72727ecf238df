//! The window: a shell that carries commands between the UI and the session.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod commands;
mod errand;
mod failure;
mod log_file;
mod placement;
mod records;
#[cfg(target_os = "linux")]
mod renderer;
mod shared;
mod single_instance;
mod speech;
mod terminal;
mod themes;
mod window;

use tauri::{AppHandle, Manager, RunEvent};

use errand::Errand;
use shared::Shared;

fn main() {
    #[cfg(target_os = "linux")]
    renderer::choose();
    failure::show_if_sent_to();
    let errand = Errand::parse(std::env::args_os(), &hotseat_session::caller_folder())
        .unwrap_or_else(|bad_call| bad_call.exit());
    hotseat_session::survive_a_file_size_limit();
    log_file::start();
    failure::keep_watch();

    let mut context = tauri::generate_context!();
    // Tauri's default menu is kept: macOS alone gets it, and needs its Edit for copy and paste.
    let app = tauri::Builder::default()
        .plugin(single_instance::plugin(context.config_mut()))
        .plugin(tauri_plugin_dialog::init())
        .manage(Shared::new())
        .invoke_handler(commands::handler())
        // Not sooner, for a second launch must leave its errand to the first.
        .setup(|app| {
            app.state::<Shared>().send_on(errand);
            window::open(app.handle()).unwrap_or_else(|error| failure::give_up(error));
            Ok(())
        })
        .build(context);
    app.unwrap_or_else(|error| failure::give_up(error)).run(hear);
}

fn hear(app: &AppHandle, event: RunEvent) {
    match event {
        // Tauri ends the process without dropping anything.
        RunEvent::Exit => app.state::<Shared>().close(),
        // macOS hands over a record in an event, and not on the command line.
        #[cfg(target_os = "macos")]
        RunEvent::Opened { urls } => {
            let paths: Vec<_> = urls.iter().filter_map(|url| url.to_file_path().ok()).collect();
            if !paths.is_empty() {
                app.state::<Shared>().send_on(Errand::Open(paths));
            }
            window::raise(app);
        }
        _ => {}
    }
}
