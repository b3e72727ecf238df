//! Handles fatal errors. We log the error and show a message, so that the player is never left with
//! a blank or hidden window.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::{self, Command, Stdio};
use std::time::Duration;
use std::{env, panic, thread};

use crate::{log_file, terminal, window};

const TITLE: &str = "Hotseat cannot go on";
/// If this environment variable is set, the program only shows its text in a dialog and exits.
const MESSAGE: &str = "HOTSEAT_FAILURE_MESSAGE";
/// How long the web view may take to draw its first page. It allows for a cold start on a slow
/// disk.
const PATIENCE: Duration = Duration::from_secs(30);

/// Arranges for [`give_up`] to be called if there is no display, if the window does not appear in
/// time, or on a panic that is on the main thread or comes before the window appears.
pub fn keep_watch() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        usual(panic);
        // Once the window shows, a panic on another thread fails only one command, and the UI
        // reports that.
        if !window::is_revealed() || thread::current().name() == Some("main") {
            give_up(panic);
        }
        log::error!("{panic}");
    }));
    #[cfg(target_os = "linux")]
    if gtk::init().is_err() {
        give_up("There is no display to open a window on. hotseat-cli plays in the console.");
    }
    tauri::async_runtime::spawn(async {
        tokio::time::sleep(PATIENCE).await;
        if !window::is_revealed() {
            give_up(format!("The web view drew nothing in {} seconds.", PATIENCE.as_secs()));
        }
    });
}

pub fn give_up(reason: impl Display) -> ! {
    log::error!("{reason}");
    let message = format!("{reason}\n\nThe log is {}", log_file::path().display());
    terminal::attach();
    _ = writeln!(io::stderr(), "error: {message}");
    // A new process shows the message, because this one's event loop may be what failed.
    _ = env::current_exe().and_then(|program| {
        let mut command = Command::new(program);
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        command.env(MESSAGE, message).spawn()
    });
    process::exit(1)
}

/// If [`give_up`] started this process, shows its message and exits. Otherwise does nothing.
pub fn show_if_sent_to() {
    if let Ok(message) = env::var(MESSAGE) {
        show(&message);
        process::exit(1);
    }
}

/// Uses GTK directly, because `rfd` would hang if there is no display.
#[cfg(target_os = "linux")]
fn show(message: &str) {
    use gtk::prelude::DialogExt;

    if gtk::init().is_ok() {
        let dialog = gtk::MessageDialog::builder().title(TITLE).text(message);
        dialog.message_type(gtk::MessageType::Error).buttons(gtk::ButtonsType::Close).build().run();
    }
}

#[cfg(not(target_os = "linux"))]
fn show(message: &str) {
    let dialog = rfd::MessageDialog::new().set_title(TITLE).set_description(message);
    dialog.set_level(rfd::MessageLevel::Error).show();
}
