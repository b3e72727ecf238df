//! Has the screen reader on Linux say what the page announces.
//!
//! Orca 43 reads WebKitGTK with a script of its own that has no code for live regions. It does
//! speak any notification that appears in a GTK program, so each announcement is made into one.

use tauri::{Result, WebviewWindow};

/// Must be called on the main thread.
#[cfg(target_os = "linux")]
pub fn say(window: &WebviewWindow, text: &str) -> Result<()> {
    use gtk::atk::{Role, StateType};
    use gtk::glib::translate::IntoGlib;
    use gtk::prelude::*;

    /// Orca asks for the words a moment after it is told of them, so a notification has to outlive
    /// the next few.
    const KEPT: usize = 12;

    // The label is never shown. It is there to give the words a place in the accessibility tree.
    let label = gtk::Label::builder().label(text).no_show_all(true).build();
    let container = window.default_vbox()?;
    container.add(&label);
    if let Some(accessible) = label.accessible() {
        accessible.set_role(Role::Notification);
        accessible.notify_state_change(StateType::Showing.into_glib() as u64, true);
    }
    let newest_first = container.children().into_iter().rev();
    for old in newest_first.filter(|child| child.is::<gtk::Label>()).skip(KEPT) {
        container.remove(&old);
    }
    Ok(())
}

/// The other systems' screen readers hear the page's live region.
#[cfg(not(target_os = "linux"))]
pub fn say(_: &WebviewWindow, _: &str) -> Result<()> {
    Ok(())
}
