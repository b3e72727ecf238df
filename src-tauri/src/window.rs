//! The one window: opening it hidden, showing it, and keeping it on the app's own page.

use std::env::consts::{ARCH, OS};
use std::sync::atomic::{AtomicBool, Ordering};

use hotseat_session::protocol::{AppState, LaunchRequest};
use tauri::webview::{Color, NewWindowResponse};
use tauri::{
    AppHandle, DragDropEvent, Manager, Result, Url, WebviewWindow, WebviewWindowBuilder,
    WindowEvent,
};

use crate::backend::Backend;
use crate::placement::{self, Placement};

/// Near enough to the page of any dark theme.
const DARK_BACKDROP: Color = Color(0x1c, 0x18, 0x23, 0xff);

static REVEALED: AtomicBool = AtomicBool::new(false);

pub fn open(app: &AppHandle) -> Result<()> {
    let web_view = tauri::webview_version().unwrap_or_else(|error| error.to_string());
    log::info!("Hotseat {} on {OS} {ARCH}, web view {web_view}", env!("CARGO_PKG_VERSION"));

    let config = app.config().app.windows.first().ok_or(tauri::Error::WindowNotFound)?;
    let mut builder = WebviewWindowBuilder::from_config(app, config)?
        .on_navigation(may_go_to)
        .on_new_window(|_, _| NewWindowResponse::Deny);
    let last = Placement::last();
    if let Some(last) = last {
        builder = builder.inner_size(last.size.width.into(), last.size.height.into());
    }
    // `prevent_overflow` shrinks the window to fit the first monitor, even if it will open on
    // another. So we use it only if there is no saved placement that fits.
    let monitors = app.available_monitors()?;
    if !last.is_some_and(|last| last.fits(&monitors)) {
        builder = builder.prevent_overflow();
    }
    let window = builder.build()?;
    if let Some(last) = last {
        last.restore(&window)?;
    }
    placement::follow(&window);

    let backend = app.state::<Backend>().inner().clone();
    window.on_window_event(move |event| match event {
        WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) => {
            backend.launch(LaunchRequest::Open(paths.clone()));
        }
        WindowEvent::CloseRequested { api, .. }
            if !backend.state().is_none_or(AppState::may_quit) =>
        {
            api.prevent_close();
        }
        _ => {}
    });
    Ok(())
}

fn may_go_to(url: &Url) -> bool {
    let own = if cfg!(windows) { ("http", "tauri.localhost") } else { ("tauri", "localhost") };
    let allowed = (url.scheme(), url.authority()) == own;
    if !allowed {
        log::warn!("Refused to go to {url}");
    }
    allowed
}

pub fn reveal(window: &WebviewWindow, dark: bool) -> Result<()> {
    if dark {
        window.set_background_color(Some(DARK_BACKDROP))?;
    }
    window.show()?;
    REVEALED.store(true, Ordering::Relaxed);
    Ok(())
}

pub fn is_revealed() -> bool {
    REVEALED.load(Ordering::Relaxed)
}

/// A window that is still hidden comes to the front by itself, once it is drawn.
pub fn raise(app: &AppHandle) {
    for window in app.webview_windows().values().filter(|_| is_revealed()) {
        if let Err(error) = window.unminimize().and_then(|()| window.set_focus()) {
            log::warn!("The window did not come to the front: {error}");
        }
    }
}
