//! On Linux we use GLib's `Application` to find the first process on the D-Bus session bus, and to
//! send it the command line of a later one.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

use gtk::gio::{Application, ApplicationFlags, Cancellable, SimpleAction};
use gtk::glib;
use gtk::prelude::*;
use tauri::plugin::{Builder, TauriPlugin};
use tauri::{AppHandle, Wry};

const ACTION: &str = "launch";

/// The command line, and the folder that it was given in.
type Launch = (Vec<OsString>, PathBuf);
type OnLaunch = fn(&AppHandle, Vec<OsString>, PathBuf);

/// The first launch calls `on_launch` for each later one.
pub fn plugin(name: String, on_launch: OnLaunch) -> TauriPlugin<Wry> {
    let builder = Builder::new("single-instance").setup(move |app, _| {
        // If D-Bus fails, open a window anyway. Two windows can safely share the saved games.
        if let Err(error) = listen_or_hand_over(app.clone(), &name, on_launch) {
            log::warn!("Opening without regard to any other window: {error}");
        }
        Ok(())
    });
    builder.build()
}

fn listen_or_hand_over(app: AppHandle, name: &str, on_launch: OnLaunch) -> Result<(), glib::Error> {
    let action = SimpleAction::new(ACTION, Some(&Launch::static_variant_type()));
    action.connect_activate(move |_, launch| {
        if let Some((args, folder)) = launch.and_then(|launch| launch.get::<Launch>()) {
            on_launch(&app, args, folder);
        }
    });
    let instance = Application::new(Some(name), ApplicationFlags::empty());
    instance.add_action(&action);
    instance.register(Cancellable::NONE)?;
    if !instance.is_remote() {
        // Leak the instance, because dropping it would stop it listening.
        std::mem::forget(instance);
        return Ok(());
    }

    let folder = env::current_dir().unwrap_or_default().join(hotseat_session::caller_folder());
    let launch: Launch = (env::args_os().collect(), folder);
    instance.activate_action(ACTION, Some(&launch.to_variant()));
    instance.dbus_connection().map_or(Ok(()), |bus| bus.flush_sync(Cancellable::NONE))?;
    // Without this the desktop would show a busy pointer while it waits for our window.
    gtk::gdk::notify_startup_complete();
    gtk::gdk::Display::default().inspect(|display| display.flush());
    std::process::exit(0)
}
