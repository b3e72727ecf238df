//! What the commands need from the shell: `src-tauri` on a desktop, and `crates/web` in a browser.

use std::path::PathBuf;

use serde::Serialize;
use ts_rs::TS;

use super::AppEvent;
use crate::error::Error;
use crate::files::input_file::InputFile;

#[derive(Serialize, TS)]
pub struct SystemInfo {
    /// `linux`, `macos` or `windows`. Empty in a browser.
    pub system: String,
    /// The user's languages in order of preference. Not every web view reports them itself.
    pub languages: Vec<String>,
}

/// The files that a dialog lists.
#[derive(Clone, Copy)]
pub struct FileKind<'a> {
    /// Such as "Hotseat game", in the player's language.
    pub label: &'a str,
    pub extension: &'a str,
}

/// Where a file that Hotseat writes is to go.
pub enum Destination {
    Path(PathBuf),
    /// The shell hands the bytes to the player, and nothing is overwritten.
    Download {
        name: String,
        deliver: fn(name: &str, bytes: &[u8]),
    },
}

pub trait Platform: Send + Sync + 'static {
    fn system(&self) -> SystemInfo;
    /// `None` in a browser, which looks after its own window.
    fn window(&self) -> Option<&dyn Window>;
    /// Passes an event to the UI. The session is locked meanwhile, so this must not block.
    fn send(&self, event: AppEvent);
    /// Saving has begun to fail. The shell is to call
    /// [`AppState::retry_saving`](super::AppState::retry_saving) now and then, until that succeeds.
    fn saving_failed(&self, cause: &str);

    /// All three `choose_` methods block until the player has chosen, and return `None` on cancel.
    fn choose_file(&self, kind: FileKind) -> Option<Box<dyn InputFile>>;
    fn choose_files(&self, kind: FileKind) -> Option<Vec<Box<dyn InputFile>>>;
    /// `name` is the one to suggest, without its extension.
    fn choose_destination(&self, kind: FileKind, name: &str) -> Option<Destination>;
}

pub trait Window {
    fn reveal(&self, dark: bool) -> Result<(), Error>;
    fn set_full_screen(&self, on: bool) -> Result<(), Error>;
    fn is_full_screen(&self) -> Result<bool, Error>;
    fn close(&self) -> Result<(), Error>;
    /// Ends the program with a message.
    fn give_up(&self, reason: &str);
    /// Has the screen reader say something.
    fn say(&self, text: &str) -> Result<(), Error>;
}
