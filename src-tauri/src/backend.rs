//! Runs the session's work on other threads, so that the window's own thread never waits for it.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use hotseat_session::Session;
use hotseat_session::protocol::{AppState, LaunchRequest, Platform};
use tauri::async_runtime::handle;
use tokio::sync::Notify;

const RETRY_EVERY: Duration = Duration::from_secs(1);

#[derive(Clone, Default)]
pub struct Backend {
    state: Arc<OnceLock<AppState>>,
    saving_failed: Arc<Notify>,
}

impl Backend {
    /// Opens the database on another thread while the web view starts. Commands wait until that is
    /// done and `request` has run, so that a game named on the command line is the first screen,
    /// rather than Home.
    pub fn open(&self, platform: impl Platform, request: Option<LaunchRequest>) {
        let state = Arc::clone(&self.state);
        handle().inner().spawn_blocking(move || {
            state.get_or_init(|| {
                let app = AppState::new(Session::open(hotseat_session::data_dir()), platform);
                if let Some(request) = request {
                    request.run(&app);
                }
                app
            });
        });
        handle().inner().spawn(self.clone().keep_saving());
    }

    /// Returns `None` while the database is still being opened.
    pub fn state(&self) -> Option<&AppState> {
        self.state.get()
    }

    /// Does `work` on a thread that may block.
    pub fn spawn(&self, work: impl FnOnce(&AppState) + Send + 'static) {
        let state = Arc::clone(&self.state);
        handle().inner().spawn_blocking(move || work(state.wait()));
    }

    pub fn launch(&self, request: LaunchRequest) {
        self.spawn(|app| request.run(app));
    }

    /// Starts retrying the save every second until it succeeds. No timer runs while saving works.
    pub fn saving_failed(&self) {
        self.saving_failed.notify_one();
    }

    async fn keep_saving(self) {
        loop {
            self.saving_failed.notified().await;
            let mut saved = false;
            while !saved {
                tokio::time::sleep(RETRY_EVERY).await;
                let state = Arc::clone(&self.state);
                let retry = tokio::task::spawn_blocking(move || state.wait().retry_saving());
                saved = retry.await.unwrap_or(false);
            }
        }
    }
}
