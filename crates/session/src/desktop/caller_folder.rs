//! The folder in which the player started the program.

use std::env;
use std::path::PathBuf;

/// What a relative path from the player is joined to. That is the empty path, which stands for the
/// current folder, except in an AppImage: its launcher moves into the image, where WebKit needs to
/// stay, and leaves the player's folder in `OWD`.
pub fn caller_folder() -> PathBuf {
    let image = env::var_os("APPDIR").and_then(|image| PathBuf::from(image).canonicalize().ok());
    let inside =
        image.is_some_and(|image| env::current_dir().is_ok_and(|at| at.starts_with(image)));
    env::var_os("OWD").filter(|_| inside).unwrap_or_default().into()
}
