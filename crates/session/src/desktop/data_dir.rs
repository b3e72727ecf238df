//! Where the window and the console keep their data.

use std::env;
use std::path::PathBuf;

use super::caller_folder::caller_folder;

const FOLDER: &str = if cfg!(any(windows, target_os = "macos")) { "Hotseat" } else { "hotseat" };

/// `HOTSEAT_DATA_DIR` if it is set, or else our folder in the system's local application data.
pub fn data_dir() -> PathBuf {
    match env::var_os("HOTSEAT_DATA_DIR") {
        Some(dir) if !dir.is_empty() => caller_folder().join(dir),
        _ => dirs::data_local_dir().unwrap_or_default().join(FOLDER),
    }
}
