//! The player's own themes.

use crate::Error;
use crate::own_themes::{self, PickedTheme};
use crate::protocol::command::commands;
use crate::protocol::{AppState, FileKind};

commands!(
    /// The names of the player's own themes.
    fn themes(app: &AppState) -> Result<Vec<String>, Error> {
        Ok(app.platform.themes().names())
    }

    /// The CSS of an own theme.
    fn theme(app: &AppState, name: String) -> Result<String, Error> {
        app.platform.themes().read(&name).map_err(Error::file)
    }

    /// Asks for a stylesheet and reads it. Returns null if the player cancels.
    fn pick_theme(app: &AppState, kind: String) -> Result<Option<PickedTheme>, Error> {
        let chosen = app.platform.choose_file(FileKind { label: &kind, extension: "css" });
        let Some(file) = chosen else { return Ok(None) };
        app.refuse_own_database(&*file)?;
        Ok(Some(PickedTheme::read(&*file)))
    }

    /// Adds an own theme. Returns the name that it got.
    fn keep_theme(app: &AppState, name: String, css: String) -> Result<String, Error> {
        own_themes::keep(&*app.platform.themes(), &name, &css).map_err(Error::file)
    }

    fn remove_theme(app: &AppState, name: String) -> Result<(), Error> {
        app.platform.themes().remove(&name).map_err(Error::file)
    }
);
