//! The window's size and position, kept in the data folder.
//!
//! They are written as they change. Tauri's plugin writes them only on a clean exit, which logging
//! out is not, and takes the size of a full screen for the window's own.

use std::error::Error;
use std::path::PathBuf;
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use serde::{Deserialize, Serialize};
use tauri::{LogicalSize, Monitor, PhysicalPosition, WebviewWindow, WindowEvent};

/// A drag is a stream of events, and a window grows before it says that it is maximised.
const SETTLING: Duration = Duration::from_millis(300);
/// How far into the title bar a monitor must reach, for the window to be within the mouse's reach.
const GRIP: i64 = 32;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Placement {
    pub size: LogicalSize<u16>,
    position: PhysicalPosition<i32>,
    maximized: bool,
}

fn file() -> PathBuf {
    hotseat_session::data_dir().join("window.json")
}

impl Placement {
    pub fn last() -> Option<Self> {
        let last: Self = serde_json::from_slice(&fs::read(file()).ok()?).ok()?;
        (last.size.width > 0 && last.size.height > 0).then_some(last)
    }

    /// All but the size, which the window is built with.
    pub fn restore(self, window: &WebviewWindow) -> tauri::Result<()> {
        if window.available_monitors()?.iter().any(|monitor| self.is_on(monitor)) {
            window.set_position(self.position)?;
        }
        if self.maximized { window.maximize() } else { Ok(()) }
    }

    fn is_on(self, monitor: &Monitor) -> bool {
        let within = |at: i32, start: i32, length: u32| {
            (0..length.into()).contains(&(i64::from(at) + GRIP - i64::from(start)))
        };
        within(self.position.x, monitor.position().x, monitor.size().width)
            && within(self.position.y, monitor.position().y, monitor.size().height)
    }
}

pub fn follow(window: &WebviewWindow) {
    let (changed, changes) = mpsc::channel();
    let (closing, settled) = (window.clone(), window.clone());
    window.on_window_event(move |event| match event {
        WindowEvent::Moved(_) | WindowEvent::Resized(_) => _ = changed.send(()),
        WindowEvent::CloseRequested { .. } => remember(&closing),
        _ => {}
    });
    thread::spawn(move || {
        while changes.recv().is_ok() {
            while changes.recv_timeout(SETTLING).is_ok() {}
            remember(&settled);
        }
    });
}

fn remember(window: &WebviewWindow) {
    if let Err(error) = write(window) {
        log::warn!("The window's size and position were not saved: {error}");
    }
}

fn write(window: &WebviewWindow) -> Result<(), Box<dyn Error>> {
    if !window.is_visible()? || window.is_minimized()? || window.is_fullscreen()? {
        return Ok(());
    }
    let maximized = window.is_maximized()?;
    let placement = match Placement::last() {
        // The size to come back to is the one from before.
        Some(last) if maximized => Placement { maximized, ..last },
        _ => Placement {
            size: window.inner_size()?.to_logical(window.scale_factor()?),
            position: window.outer_position()?,
            maximized,
        },
    };
    Ok(fs::write(file(), serde_json::to_vec(&placement)?)?)
}
