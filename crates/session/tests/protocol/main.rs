//! The protocol as the window uses it, with a stand-in for the shell and one game more than Hotseat has.
#![cfg(test)]

mod address;
mod analysis;
mod cards;
mod commands;
mod devices;
mod links;
mod new_game;
mod night;
mod people;
mod practice;
mod solving;
mod straws;

use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use hotseat_engine::Rules;
use hotseat_games::{arena::Arena, pig::Pig, yahtzee::Yahtzee};
use hotseat_session::protocol::{
    self, AppEvent, AppState, Destination, FileKind, InputFile, Platform, SystemInfo, dispatch,
};
use hotseat_session::{Error, Host, Session};
use serde_json::{Value, json};
use tempfile::TempDir;

static GAMES: &[Rules] = &[
    Rules::taught::<Pig>(),
    Rules::taught::<Arena>(),
    Rules::taught::<Yahtzee>(),
    Rules::of::<straws::Straws>(),
];
const NOON: i64 = 1_800_014_400_000;

/// Keeps the events, and answers every file dialog with one path.
struct Shell {
    events: Arc<Mutex<Vec<Value>>>,
    file: PathBuf,
}

impl Platform for Shell {
    fn system(&self) -> SystemInfo {
        SystemInfo { system: "test".into(), languages: Vec::new() }
    }
    fn window(&self) -> Option<&dyn protocol::Window> {
        Some(self)
    }
    fn send(&self, event: AppEvent) {
        self.events.lock().unwrap().push(json!(event));
    }
    fn saving_failed(&self, _: &str) {}
    fn choose_file(&self, _: FileKind) -> Option<Box<dyn InputFile>> {
        Some(Box::new(self.file.clone()))
    }
    fn choose_files(&self, kind: FileKind) -> Option<Vec<Box<dyn InputFile>>> {
        Some(vec![self.choose_file(kind)?])
    }
    fn choose_destination(&self, _: FileKind, _: &str) -> Option<Destination> {
        Some(Destination::Path(self.file.clone()))
    }
}

impl protocol::Window for Shell {
    fn reveal(&self, _dark: bool) -> Result<(), Error> {
        panic!("no window")
    }
    fn set_full_screen(&self, _on: bool) -> Result<(), Error> {
        Ok(())
    }
    fn is_full_screen(&self) -> Result<bool, Error> {
        Ok(false)
    }
    fn close(&self) -> Result<(), Error> {
        Ok(())
    }
    fn give_up(&self, _: &str) {}
    fn say(&self, _: &str) -> Result<(), Error> {
        Ok(())
    }
}

#[derive(Clone)]
struct Window {
    app: Arc<AppState>,
    events: Arc<Mutex<Vec<Value>>>,
    folder: Arc<TempDir>,
}

impl Window {
    fn new() -> Self {
        Self::on(Arc::new(TempDir::new().unwrap()))
    }

    /// With a clock that stands still, and the same "random" numbers in every run.
    fn on(folder: Arc<TempDir>) -> Self {
        Self::counting_from(1, folder)
    }

    fn counting_from(first: u64, folder: Arc<TempDir>) -> Self {
        let count = AtomicU64::new(first);
        let random = Arc::new(move || count.fetch_add(1, Ordering::Relaxed));
        Self::with(
            Host { games: GAMES, clock: Arc::new(|| NOON), random, ..Host::default() },
            folder,
        )
    }

    fn with(host: Host, folder: Arc<TempDir>) -> Self {
        let session = Session::open_with(host, folder.path().into());
        let events = Arc::default();
        let shell = Shell { events: Arc::clone(&events), file: folder.path().join("chosen") };
        let window = Self { app: Arc::new(AppState::new(session, shell)), events, folder };
        window.call("boot", json!({}));
        window
    }

    fn try_call(&self, command: &str, arguments: Value) -> Result<Value, Value> {
        dispatch(&self.app, command, &arguments).map_err(|error| json!(error))
    }

    #[track_caller]
    fn call(&self, command: &str, arguments: Value) -> Value {
        self.try_call(command, arguments).unwrap()
    }

    /// `seats` has commas between names, and a level's name seats the computer.
    #[track_caller]
    fn start(&self, game: &str, seats: &str, real_dice: bool) -> Value {
        let names: Vec<_> = seats.split(',').collect();
        let levels: Vec<_> =
            names.iter().map(|name| name.parse::<hotseat_engine::Level>().ok()).collect();
        let setup = json!({"game": game, "options": null, "names": names, "levels": levels, "real_dice": real_dice});
        self.call("start", json!({"setup": setup}))
    }

    /// `action` is `undo`, `redo`, `hint`, `computer`, or a move as a record writes it.
    fn try_act(&self, state: &Value, action: &str) -> Result<Value, Value> {
        self.attempt(arguments(state, action))
    }

    /// Sends an action that needs no further dice, and returns the snapshot after it.
    fn attempt(&self, arguments: Value) -> Result<Value, Value> {
        let mut answer = self.try_call("attempt", arguments)?;
        assert_eq!(answer["kind"], "done", "{answer}");
        Ok(answer["state"].take())
    }

    #[track_caller]
    fn act(&self, state: &Value, action: &str) -> Value {
        self.try_act(state, action).unwrap()
    }

    /// Makes moves that have semicolons between them, and returns the last snapshot.
    #[track_caller]
    fn play(&self, state: &Value, moves: &str) -> Value {
        moves.split(';').fold(state.clone(), |state, step| self.act(&state, step.trim()))
    }

    /// Closes the app and opens it again. Its new "random" numbers are not those that it has used.
    fn restart(self) -> Self {
        self.app.close();
        Self::counting_from(1_000, self.folder)
    }

    fn back_up(&self) -> Vec<u8> {
        self.call("back_up", json!({"kind": ""}));
        let bytes = std::fs::read(self.folder.path().join("chosen")).unwrap();
        std::fs::remove_file(self.folder.path().join("chosen")).unwrap();
        bytes
    }

    fn restore(&self, backup: &[u8]) -> Result<Value, Value> {
        std::fs::write(self.folder.path().join("chosen"), backup).unwrap();
        let report = self.try_call("restore", json!({"kind": ""}));
        std::fs::remove_file(self.folder.path().join("chosen")).unwrap();
        report
    }

    fn take_events(&self) -> Vec<Value> {
        std::mem::take(&mut self.events.lock().unwrap())
    }
}

/// One key of each object in a list.
fn each(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}

fn arguments(state: &Value, action: &str) -> Value {
    let hotseat_engine::Step { choice, faces } = action.parse().unwrap();
    let action = match choice.as_str() {
        "undo" | "redo" | "hint" | "computer" | "rematch" => {
            json!({"kind": choice, "faces": faces})
        }
        _ => json!({"kind": "play", "choice": choice, "faces": faces}),
    };
    json!({"ticket": state["ticket"], "action": action})
}
