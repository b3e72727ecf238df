//! When the window cannot work: a line in the log and a message, never a blank or hidden window.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::{self, Command, Stdio};
use std::time::Duration;
use std::{env, panic, thread};

use crate::{log_file, terminal, window};

const TITLE: &str = "Hotseat cannot go on";
/// Makes a run of the program show this text, and do nothing else.
const MESSAGE: &str = "HOTSEAT_FAILURE_MESSAGE";
/// Long enough for a cold start from a slow disk.
const PATIENCE: Duration = Duration::from_secs(30);

pub fn keep_watch() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        usual(panic);
        // Any other panic fails one command, which the UI then reports.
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
    // A new process shows it, since the event loop of this one may be the very thing that failed.
    _ = env::current_exe().and_then(|program| {
        let mut command = Command::new(program);
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        command.env(MESSAGE, message).spawn()
    });
    process::exit(1)
}

/// Does not return in a process that [`give_up`] started.
pub fn show_if_sent_to() {
    if let Ok(message) = env::var(MESSAGE) {
        show(&message);
        process::exit(1);
    }
}

/// `rfd` would wait for ever where there is no display.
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
