//! Commands that only control the window. They run on the window's own thread, so none of them may
//! lock the session.

use crate::Error;
use crate::protocol::AppState;
use crate::protocol::command::commands;

commands!(
    /// Shows the window. It starts hidden, so that a dark theme never flashes white.
    fn reveal(app: &AppState) -> Result<(), Error> {
        app.platform.reveal()
    }

    /// Ends the program with a message, because the UI could not draw its first screen.
    fn give_up(app: &AppState, reason: String) -> Result<(), Error> {
        app.platform.give_up(&format!("The first screen could not be drawn: {reason}"));
        Ok(())
    }

    fn toggle_fullscreen(app: &AppState) -> Result<(), Error> {
        app.platform.toggle_fullscreen()
    }

    /// Does what the window's own close button does.
    fn quit(app: &AppState) -> Result<(), Error> {
        app.platform.close()
    }

    /// Has the screen reader say something, on a system where the page's live region is not heard.
    fn say(app: &AppState, text: String) -> Result<(), Error> {
        app.platform.say(&text)
    }
);
