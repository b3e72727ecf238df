//! The folder in which the player started the program.

use std::env;
use std::path::PathBuf;

/// The folder that a relative path from the player is resolved against. Normally this is the empty
/// path, which means the current folder. An AppImage's launcher, however, changes into the image,
/// where WebKit needs to stay, and puts the player's folder in `OWD`.
pub fn caller_folder() -> PathBuf {
    let image = env::var_os("APPDIR").and_then(|image| PathBuf::from(image).canonicalize().ok());
    let inside =
        image.is_some_and(|image| env::current_dir().is_ok_and(|at| at.starts_with(image)));
    env::var_os("OWD").filter(|_| inside).unwrap_or_default().into()
}
