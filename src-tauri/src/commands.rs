//! The commands that the UI may call. Each only translates to and from the session.

use std::sync::{Arc, Mutex, PoisonError};

use hotseat_session::{Action, Error, Listing, NewGame, Session, Snapshot, Ticket};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tauri::ipc::{Invoke, InvokeBody, Request};
use tauri::{State, WebviewWindow};

pub fn handler() -> impl Fn(Invoke) -> bool {
    tauri::generate_handler![boot, reveal, describe, start, act]
}

pub struct Shared(Arc<Mutex<Session>>);

impl Shared {
    pub fn new(session: Session) -> Self {
        Self(Arc::new(Mutex::new(session)))
    }

    /// Works on the session on the blocking pool, so that the window never waits for it.
    async fn with<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Session) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let session = Arc::clone(&self.0);
        let task = move || work(&mut session.lock().unwrap_or_else(PoisonError::into_inner));
        tauri::async_runtime::spawn_blocking(task).await.map_err(malformed)?
    }
}

/// Tauri would answer malformed arguments with a bare string. Reading them here keeps that typed.
fn arguments<T: DeserializeOwned>(request: &Request) -> Result<T, Error> {
    match request.body() {
        InvokeBody::Json(body) => T::deserialize(body).map_err(malformed),
        InvokeBody::Raw(_) => Err(malformed("the arguments are not JSON")),
    }
}

fn malformed(detail: impl ToString) -> Error {
    hotseat_engine::Error::malformed(detail).into()
}

#[derive(Serialize)]
struct Boot {
    listings: Vec<Listing>,
    running: Option<Snapshot>,
}

#[tauri::command]
async fn boot(shared: State<'_, Shared>) -> Result<Boot, Error> {
    shared.with(|session| Ok(Boot { listings: Listing::all()?, running: session.snapshot() })).await
}

/// The window starts hidden, so that a dark theme never flashes white.
#[tauri::command]
async fn reveal(window: WebviewWindow) -> Result<(), Error> {
    window.show().map_err(malformed)
}

#[tauri::command]
async fn describe(request: Request<'_>) -> Result<Listing, Error> {
    #[derive(Deserialize)]
    struct Arguments {
        game: String,
        options: Value,
    }
    let Arguments { game, options } = arguments(&request)?;
    Ok(Listing::of(&game, &options)?)
}

#[tauri::command]
async fn start(shared: State<'_, Shared>, request: Request<'_>) -> Result<Snapshot, Error> {
    let new: NewGame = arguments(&request)?;
    shared.with(|session| session.start(new)).await
}

#[tauri::command]
async fn act(shared: State<'_, Shared>, request: Request<'_>) -> Result<Snapshot, Error> {
    #[derive(Deserialize)]
    struct Arguments {
        ticket: Ticket,
        action: Action,
    }
    let Arguments { ticket, action } = arguments(&request)?;
    shared.with(move |session| session.answer(&ticket, action)).await
}
