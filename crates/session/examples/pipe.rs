//! A whole shell in one file: a command on each line of the input, and its answer on a line of the
//! output. The games are kept in memory. The UI's scenarios play against it, with no display.
//!
//! ```text
//! ["start_at", {"address": "pig?dice=5,1"}]
//! ```

use std::io;

use hotseat_session::Session;
use hotseat_session::protocol::{
    AppEvent, AppState, Destination, FileKind, InputFile, Platform, SystemInfo, Window, dispatch,
};
use serde_json::{Value, json};

struct Pipe;

impl Platform for Pipe {
    fn system(&self) -> SystemInfo {
        SystemInfo { system: String::new(), languages: Vec::new() }
    }
    fn window(&self) -> Option<&dyn Window> {
        None
    }
    fn send(&self, _: AppEvent) {}
    fn saving_failed(&self, _: &str) {}
    fn choose_file(&self, _: FileKind) -> Option<Box<dyn InputFile>> {
        None
    }
    fn choose_files(&self, _: FileKind) -> Option<Vec<Box<dyn InputFile>>> {
        None
    }
    fn choose_destination(&self, _: FileKind, _: &str) -> Option<Destination> {
        None
    }
}

fn main() -> io::Result<()> {
    let app = AppState::new(Session::in_memory(), Pipe);
    for line in io::stdin().lines() {
        let (command, arguments): (String, Value) = serde_json::from_str(&line?)?;
        println!("{}", json!(dispatch(&app, &command, &arguments)));
    }
    Ok(())
}
