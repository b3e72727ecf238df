//! The browser's shell. It runs in a worker, and carries commands between the page and the session
//! as `src-tauri` does for the window. `ui/web/worker` is its other half.
#![cfg(target_family = "wasm")]

mod browser;
mod database;
mod file_system;
mod themes;
mod upload;
mod worker;

use std::sync::Arc;

use hotseat_session::protocol::{AppState, dispatch};
use hotseat_session::{Error, Host, Session};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::browser::Browser;
use crate::database::BrowserDatabase;

#[wasm_bindgen]
pub struct Shell {
    app: Option<AppState>,
}

#[wasm_bindgen]
impl Shell {
    pub fn create() -> Result<Self, JsError> {
        // A panic stops WebAssembly for good, and the error that JavaScript gets has no message.
        std::panic::set_hook(Box::new(|panic| worker::crashed(&panic.to_string())));
        file_system::install()?;
        Ok(Self { app: None })
    }

    /// Ends the session, so that its files can be replaced.
    pub fn close(&mut self) {
        self.app = None;
    }

    /// Begins a session, and merges into it the games and themes in each of the other folders.
    pub fn open(&mut self, other_folders: Vec<String>) {
        let mut session = Session::new(host(), BrowserDatabase::new(""));
        for folder in other_folders {
            let backup = Session::new(host(), BrowserDatabase::new(&folder)).backups().take();
            if backup.and_then(|backup| session.backups().merge(&backup)).is_err() {
                BrowserDatabase::new(&folder).hand_to_the_player();
            }
        }
        self.app = Some(AppState::new(session, Browser));
    }

    /// Runs a command. Its arguments and its answer are JSON, and so is the `Failure` that it throws.
    pub fn call(&self, command: &str, arguments: &str) -> Result<String, String> {
        let answer = self.app.as_ref().ok_or(Error::Stale).and_then(|app| {
            dispatch(app, command, &serde_json::from_str(arguments).map_err(Error::internal)?)
        });
        answer.map(|value| value.to_string()).map_err(|failure| json!(failure).to_string())
    }
}

fn host() -> Host {
    Host {
        games: hotseat_games::GAMES,
        clock: Arc::new(|| js_sys::Date::now() as i64),
        random: Arc::new(worker::random),
        computes_correctly: || unreachable!("the solvers' worker checks that"),
        solver_worker: Some(Arc::new(Browser)),
    }
}
