//! The window: a shell that carries commands between the UI and the session.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod backend;
mod command_line;
mod failure;
mod ipc;
mod log_file;
mod menu;
mod placement;
#[cfg(target_os = "linux")]
mod renderer;
mod shell;
mod single_instance;
mod speech;
mod terminal;
mod window;

use tauri::{AppHandle, Manager, RunEvent};

use backend::Backend;
use shell::Shell;

fn main() {
    #[cfg(target_os = "linux")]
    renderer::choose();
    failure::show_if_sent_to();
    let request = command_line::parse(std::env::args_os(), &hotseat_session::caller_folder())
        .unwrap_or_else(|wrong_call| wrong_call.exit());
    hotseat_session::survive_a_file_size_limit();
    log_file::start();
    failure::keep_watch();

    let mut context = tauri::generate_context!();
    let mut builder = tauri::Builder::default();
    if cfg!(target_os = "macos") {
        builder = builder.menu(menu::build).on_menu_event(menu::on_event);
    }
    let app = builder
        .plugin(single_instance::plugin(context.config_mut()))
        .plugin(tauri_plugin_dialog::init())
        .manage(Backend::default())
        .manage(ipc::Listener::default())
        .invoke_handler(ipc::handle)
        // Only the first launch gets this far. A second one has handed its request over by now.
        .setup(|app| {
            app.state::<Backend>().open(Shell(app.handle().clone()), request);
            window::open(app.handle()).unwrap_or_else(|error| failure::give_up(error));
            Ok(())
        })
        .build(context);
    app.unwrap_or_else(|error| failure::give_up(error)).run(on_event);
}

fn on_event(app: &AppHandle, event: RunEvent) {
    match event {
        // Tauri exits without running destructors, so we have to close the session here.
        RunEvent::Exit => _ = app.state::<Backend>().state().inspect(|state| state.close()),
        // macOS hands over a record in an event, and not on the command line.
        #[cfg(target_os = "macos")]
        RunEvent::Opened { urls } => {
            let paths: Vec<_> = urls.iter().filter_map(|url| url.to_file_path().ok()).collect();
            if !paths.is_empty() {
                app.state::<Backend>()
                    .launch(hotseat_session::protocol::LaunchRequest::Open(paths));
            }
            window::raise(app);
        }
        _ => {}
    }
}
