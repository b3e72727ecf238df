//! The window's size and position, kept in the data folder.
//!
//! We save them whenever they change. Tauri's window-state plugin saves them only on a clean exit,
//! so it loses them when the player logs out. It also saves the full-screen size as the window's
//! own.

use std::error::Error;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tauri::{LogicalSize, Monitor, PhysicalPosition, WebviewWindow, WindowEvent};
use tokio::sync::mpsc;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

/// We save only once the events have stopped for this long. A drag sends a stream of them, and a
/// window that is being maximised reports its new size before it reports being maximised.
const SETTLING: Duration = Duration::from_millis(300);
/// The point this many pixels right of and below the window's corner must be on a monitor, so that
/// the player can grab the title bar.
const GRIP: i64 = 32;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Placement {
    pub size: LogicalSize<u16>,
    position: PhysicalPosition<i32>,
    /// The scale of the monitor that `position` was measured on. Older files have none.
    scale: Option<f64>,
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

    /// Whether the window can be restored as it was: its title bar is on a monitor, and some
    /// monitor is large enough for it. They may be different monitors, because Wayland does not
    /// tell us the window's real position.
    pub fn fits(self, monitors: &[Monitor]) -> bool {
        let holds = |monitor: &Monitor| {
            let room = monitor.work_area().size.to_logical::<u16>(monitor.scale_factor());
            self.size.width <= room.width && self.size.height <= room.height
        };
        monitors.iter().any(|monitor| self.is_on(monitor)) && monitors.iter().any(holds)
    }

    pub fn restore(self, window: &WebviewWindow) -> tauri::Result<()> {
        let monitors = window.available_monitors()?;
        if let Some(monitor) = monitors.iter().find(|monitor| self.is_on(monitor)) {
            // Only Windows lays its monitors out in physical pixels. Elsewhere Tauri would convert
            // them by the scale of the monitor that the window is on now, which may be another.
            if cfg!(windows) {
                window.set_position(self.position)?;
            } else {
                let scale = self.scale.filter(|scale| scale.is_normal() && *scale > 0.0);
                let scale = scale.unwrap_or(monitor.scale_factor());
                window.set_position(self.position.to_logical::<f64>(scale))?;
            }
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
    let (changed, mut changes) = mpsc::unbounded_channel();
    let (closing, settled) = (window.clone(), window.clone());
    window.on_window_event(move |event| match event {
        WindowEvent::Moved(_) | WindowEvent::Resized(_) => _ = changed.send(()),
        WindowEvent::CloseRequested { .. } => remember(&closing),
        _ => {}
    });
    tauri::async_runtime::spawn(async move {
        while changes.recv().await.is_some() {
            while let Ok(Some(())) = timeout(SETTLING, changes.recv()).await {}
            let window = settled.clone();
            _ = spawn_blocking(move || remember(&window)).await;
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
    let (maximized, scale) = (window.is_maximized()?, window.scale_factor()?);
    let placement = match Placement::last() {
        // Keep the earlier size and position, which the window returns to when it is unmaximised.
        Some(last) if maximized => Placement { maximized, ..last },
        _ => Placement {
            // The page's size. On Wayland the window's own includes its frame and shadow.
            size: window.as_ref().size()?.to_logical(scale),
            position: window.outer_position()?,
            scale: Some(scale),
            maximized,
        },
    };
    Ok(fs::write(file(), serde_json::to_vec(&placement)?)?)
}
