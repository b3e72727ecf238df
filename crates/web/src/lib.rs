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
use crate::database::PrivateDatabase;

#[wasm_bindgen]
pub struct Shell {
    app: Option<AppState>,
}

#[wasm_bindgen]
impl Shell {
    pub fn create() -> Self {
        // A panic stops WebAssembly for good, and the error that JavaScript gets has no message.
        std::panic::set_hook(Box::new(|panic| worker::crashed(&panic.to_string())));
        Self { app: None }
    }

    /// Begins a session on the files as they are now, since another tab may have changed them. An
    /// earlier session goes on instead for as long as it has moves that it cannot save.
    pub fn open(&mut self) {
        if self.app.as_ref().is_some_and(|app| !app.retry_saving()) {
            return;
        }
        // The file system allows one connection, so the old one has to close first.
        self.app = None;
        let host = Host {
            games: hotseat_games::GAMES,
            clock: Arc::new(|| js_sys::Date::now() as i64),
            random: Arc::new(worker::random),
        };
        self.app = Some(AppState::new(Session::new(host, PrivateDatabase::default()), Browser));
    }

    /// Lets go of the files, so that another tab can open them.
    pub fn release(&self) -> Result<(), JsError> {
        self.app.as_ref().inspect(|app| app.release_database());
        Ok(file_system::release()?)
    }

    /// Runs a command. Its arguments and its answer are JSON, and so is the `Failure` that it throws.
    pub fn call(&self, command: &str, arguments: &str) -> Result<String, String> {
        let answer = self.app.as_ref().ok_or(Error::Stale).and_then(|app| {
            let unreadable =
                |error: serde_json::Error| Error::Internal { detail: error.to_string() };
            dispatch(app, command, &serde_json::from_str(arguments).map_err(unreadable)?)
        });
        answer.map(|value| value.to_string()).map_err(|failure| json!(failure).to_string())
    }

    /// Returns whether all is saved.
    #[wasm_bindgen(js_name = retrySaving)]
    pub fn retry_saving(&self) -> bool {
        self.app.as_ref().is_none_or(AppState::retry_saving)
    }
}
