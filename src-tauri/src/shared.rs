//! The session as the commands share it, and the news that the UI gets without asking.

use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use hotseat_session::{Error, Notice, Session};
use serde::Serialize;
use tauri::async_runtime::spawn_blocking;
use tauri::ipc::Channel;

use crate::errand::Errand;
use crate::records::Opened;

#[derive(Clone, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum News {
    Opened {
        opened: Opened,
    },
    /// Why saving fails, or nothing once it works again.
    Saving {
        unsaved: Option<String>,
    },
    Notice {
        notice: Notice,
    },
}

/// The database opens on first use, off the main thread and while the web view starts.
#[derive(Clone)]
pub struct Shared(Arc<LazyLock<Mutex<Desk>>>);

struct Desk {
    session: Session,
    listener: Option<Channel<News>>,
    /// News from before the UI began to listen.
    waiting: Vec<News>,
    told_unsaved: Option<String>,
}

impl Desk {
    fn spread_news(&mut self) {
        let notices = self.session.take_notices().into_iter();
        self.waiting.extend(notices.map(|notice| News::Notice { notice }));
        if self.session.unsaved() != self.told_unsaved.as_deref() {
            self.told_unsaved = self.session.unsaved().map(String::from);
            if let Some(cause) = &self.told_unsaved {
                log::warn!("The game is not being saved: {cause}");
            }
            self.waiting.push(News::Saving { unsaved: self.told_unsaved.clone() });
        }
        if let Some(listener) = &self.listener {
            // Sending fails only when the window has gone.
            self.waiting.drain(..).for_each(|news| _ = listener.send(news));
        }
    }
}

impl Shared {
    pub fn new() -> Self {
        Self(Arc::new(LazyLock::new(|| {
            let session = Session::open(hotseat_session::data_dir());
            Mutex::new(Desk { session, listener: None, waiting: Vec::new(), told_unsaved: None })
        })))
    }

    fn desk(&self) -> MutexGuard<'_, Desk> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Gives the news so far, and sends all later news to `listener`.
    pub fn listen(&self, listener: Channel<News>) -> Vec<News> {
        let mut desk = self.desk();
        desk.spread_news();
        desk.listener = Some(listener);
        std::mem::take(&mut desk.waiting)
    }

    pub fn run(&self, errand: Errand) {
        let mut desk = self.desk();
        let opened = errand.carry_out(&mut desk.session);
        desk.waiting.extend(opened.map(|opened| News::Opened { opened }));
        desk.spread_news();
    }

    /// Closes the database, after a last try at any moves that are not saved yet. SQLite then
    /// folds its log into `hotseat.db`, which leaves the games in that one file.
    pub fn close(&self) {
        self.desk().session = Session::in_memory();
    }

    /// Runs an errand without making the caller, the window's own thread, wait.
    pub fn send_on(&self, errand: Errand) {
        let shared = self.clone();
        spawn_blocking(move || shared.run(errand));
    }

    /// Works on the session on the blocking pool, so that the window never waits for it.
    pub async fn with<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Session) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let shared = self.clone();
        blocking(move || {
            let mut desk = shared.desk();
            let result = work(&mut desk.session);
            desk.spread_news();
            result
        })
        .await?
    }
}

pub async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Error> {
    spawn_blocking(work).await.map_err(malformed)
}

pub fn malformed(detail: impl ToString) -> Error {
    hotseat_engine::Error::malformed(detail).into()
}
