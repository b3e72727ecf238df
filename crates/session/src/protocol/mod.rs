//! The protocol between the UI and Rust: commands with their answers, and events.
//!
//! A command is one function in `commands/`. [`dispatch`] finds it by its name, and reads its
//! arguments by theirs. `cargo xtask types` writes the UI's client and Tauri's permissions from the
//! same list. A shell provides a [`Platform`], and carries the JSON both ways.

mod app_state;
mod command;
mod commands;
mod dispatch;
mod events;
#[cfg(test)]
mod generate;
mod launch_request;
mod platform;
#[cfg(test)]
mod typescript;

pub use app_state::AppState;
pub use dispatch::{answer, dispatch, is_instant};
pub use events::AppEvent;
pub use launch_request::LaunchRequest;
pub use platform::{Destination, FileKind, Platform, SystemInfo, Window};

pub use crate::files::input_file::InputFile;
