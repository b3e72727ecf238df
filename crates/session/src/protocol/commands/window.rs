//! Commands that only control the window. They run on the window's own thread, so none of them may
//! lock the session.

use crate::error::Error;
use crate::protocol::command::commands;
use crate::protocol::{AppState, Window};

commands!(
    /// Shows the window, which starts hidden. If the page will be `dark`, so is the window until
    /// the page is painted, or it would flash white.
    fn reveal(app: &AppState, dark: Option<bool>) -> Result<(), Error> {
        window(app)?.reveal(dark.unwrap_or_default())
    }

    /// Ends the program with a message, because the UI could not draw its first screen.
    fn give_up(app: &AppState, reason: String) -> Result<(), Error> {
        window(app)?.give_up(&format!("The first screen could not be drawn: {reason}"));
        Ok(())
    }

    fn set_full_screen(app: &AppState, on: bool) -> Result<(), Error> {
        window(app)?.set_full_screen(on)
    }

    fn is_full_screen(app: &AppState) -> Result<bool, Error> {
        window(app)?.is_full_screen()
    }

    /// Does what the window's own close button does.
    fn quit(app: &AppState) -> Result<(), Error> {
        window(app)?.close()
    }

    /// Has the screen reader say something, on a system where the page's live region is not heard.
    fn say(app: &AppState, text: String) -> Result<(), Error> {
        window(app)?.say(&text)
    }
);

fn window(app: &AppState) -> Result<&dyn Window, Error> {
    app.platform.window().ok_or_else(|| Error::Internal { detail: "there is no window".into() })
}
