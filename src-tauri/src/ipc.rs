//! Carries commands from the web view to the session's dispatcher, and events back.

use std::sync::{Mutex, PoisonError};

use hotseat_session::protocol::{self, AppEvent, AppState};
use serde::Deserialize;
use serde_json::Value;
use tauri::Manager;
use tauri::ipc::{Channel, Invoke, InvokeBody, InvokeError, JavaScriptChannelId};

use crate::backend::Backend;

/// Where events go. The UI names the channel in the `listener` argument of `boot`.
#[derive(Default)]
pub struct Listener(Mutex<Option<Channel<AppEvent>>>);

impl Listener {
    pub fn send(&self, event: AppEvent) {
        if let Some(channel) = &*self.0.lock().unwrap_or_else(PoisonError::into_inner) {
            // Sending fails only when the window has gone.
            _ = channel.send(event);
        }
    }
}

/// Tauri calls this on the window's thread, for every command that the capabilities allow.
pub fn handle(Invoke { message, resolver, .. }: Invoke) -> bool {
    let (webview, name) = (message.webview(), message.command().to_owned());
    let arguments = match message.payload() {
        InvokeBody::Json(arguments) => arguments.clone(),
        InvokeBody::Raw(_) => Value::Null,
    };
    if let Ok(id) = JavaScriptChannelId::deserialize(&arguments["listener"]) {
        let channel = id.channel_on(webview.clone());
        *webview.state::<Listener>().0.lock().unwrap_or_else(PoisonError::into_inner) =
            Some(channel);
    }

    let (backend, instant) = (webview.state::<Backend>(), protocol::is_instant(&name));
    let run = move |app: &AppState| {
        resolver.respond(protocol::dispatch(app, &name, &arguments).map_err(InvokeError::from));
    };
    match backend.state().filter(|_| instant) {
        Some(app) => run(app),
        None => backend.spawn(run),
    }
    true
}
